# Sim's tests may set a scene by calling its rules directly.
trial = declare_dependency(
  include_directories: sim_internals,
  dependencies: [sim, testing],
  link_with: static_library(
    'trial',
    'trial.c',
    'faults.c',
    include_directories: sim_internals,
    dependencies: [sim, testing],
  ),
)

foreach name : [
  'automaton',
  'blocks',
  'buildings',
  'climates',
  'commands',
  'country',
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
  'tables',
  'towns',
]
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: trial),
    suite: 'sim',
    timeout: 300,
  )
endforeach
