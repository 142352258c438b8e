# Sim's tests may set a scene by calling its rules directly.
trial = declare_dependency(
  include_directories: sim_internals,
  dependencies: [lore, testing],
  link_with: static_library(
    'trial',
    'trial.c',
    'faults.c',
    'politics/pair.c',
    'land_faults.c',
    'wishful.c',
    include_directories: sim_internals,
    dependencies: [lore, testing],
  ),
)

foreach source : [
  'companion/test_companion.c',
  'companion/test_wonders.c',
  'land/test_climates.c',
  'land/test_country.c',
  'land/test_land.c',
  'land/test_survey.c',
  'politics/test_dealings.c',
  'politics/test_raids.c',
  'politics/test_reeves.c',
  'saving/test_blocks.c',
  'saving/test_numbers.c',
  'saving/test_snapshots.c',
  'test_automaton.c',
  'test_buildings.c',
  'test_commands.c',
  'test_economy.c',
  'test_eras.c',
  'test_exactness.c',
  'test_fingerprints.c',
  'test_fish.c',
  'test_fortunes.c',
  'test_invariants.c',
  'test_keeping.c',
  'test_lasting.c',
  'test_marriages.c',
  'test_nature.c',
  'test_tables.c',
  'test_towns.c',
  'test_transport.c',
  'test_wishes.c',
  'test_visitors.c',
]
  name = source.split('test_')[1].split('.')[0]
  test(
    name,
    executable('test_' + name, source, dependencies: trial),
    suite: 'sim',
    timeout: 300,
  )
endforeach

shapes = executable('test_shapes', 'land/test_shapes.c', dependencies: trial)
test('shapes', shapes, args: '4', suite: 'sim', timeout: 300)
test('many_shapes', shapes, args: '200', suite: 'slow', timeout: 1800)
