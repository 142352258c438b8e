testing = declare_dependency(
  include_directories: include_directories('.'),
  dependencies: dependency('cmocka'),
)

# Each folder is a suite.
foreach suite : [
  'base',
  'sim',
  'wildlife',
  'fishing',
  'lore',
  'scene',
  'store',
  'report',
  'ui',
  'term',
  'cli',
]
  subdir(suite)
endforeach

subdir('benchmarks')
