# Sim's tests may set a scene by calling its rules directly.
trial = declare_dependency(
  include_directories: sim_internals,
  dependencies: [lore, testing],
  link_with: static_library(
    'trial',
    'trial.c',
    'faults.c',
    'land_faults.c',
    include_directories: sim_internals,
    dependencies: [lore, testing],
  ),
)

foreach name : [
  'automaton',
  'blocks',
  'buildings',
  'climates',
  'commands',
  'country',
  'economy',
  'eras',
  'exactness',
  'fingerprints',
  'fish',
  'fortunes',
  'invariants',
  'land',
  'keeping',
  'marriages',
  'nature',
  'numbers',
  'snapshots',
  'survey',
  'tables',
  'towns',
  'transport',
]
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: trial),
    suite: 'sim',
    timeout: 300,
  )
endforeach

shapes = executable('test_shapes', 'test_shapes.c', dependencies: trial)
test('shapes', shapes, args: '4', suite: 'sim', timeout: 300)
test('many_shapes', shapes, args: '200', suite: 'slow', timeout: 1800)
