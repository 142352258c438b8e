testing = declare_dependency(
  include_directories: include_directories('.'),
  dependencies: dependency('cmocka'),
)

scratch = declare_dependency(
  include_directories: include_directories('.'),
  link_with: static_library('scratch', 'support/scratch.c', dependencies: base),
)

# Runs the real program on a pseudo-terminal.
pty_libraries = [base, scratch, testing, dependency('vterm')]
pty = declare_dependency(
  dependencies: pty_libraries,
  link_with: static_library(
    'pty',
    'support/emulator.c',
    'support/job.c',
    'support/pty.c',
    'support/pty_fishing.c',
    c_args: '-DTHORP_PATH="@0@"'.format(thorp.full_path()),
    dependencies: pty_libraries,
  ),
)

# Paints grids onto an emulated terminal.
easel = declare_dependency(
  sources: 'support/easel.c',
  include_directories: '../src',
  dependencies: [term, pty],
)

# Each folder is a suite.
foreach suite : [
  'base',
  'sim',
  'wildlife',
  'fishing',
  'wire',
  'lore',
  'scene',
  'sound',
  'store',
  'report',
  'ui',
  'reader',
  'term',
  'cli',
  'host',
  'worlds',
]
  subdir(suite)
endforeach

subdir('benchmarks')
subdir('fuzz')
