folders = [
  '-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
  '-DBUILD_FOLDER="@0@"'.format(meson.project_build_root()),
]

absence = files('absence.c')

shell_tests = declare_dependency(
  dependencies: [cli, pty],
  link_with: static_library('shell', 'shell.c', absence, c_args: folders, dependencies: [cli, pty]),
)

foreach name : ['fishing', 'layers', 'manual', 'options', 'play', 'readme', 'run', 'saving', 'scripts', 'settings', 'sharing']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', c_args: folders, dependencies: shell_tests),
    depends: name == 'options' ? [] : [programs, completions, manual],
    suite: 'cli',
    timeout: 120,
  )
endforeach

test(
  'sleep',
  executable('test_sleep', 'test_sleep.c', dependencies: pty),
  depends: thorp,
  suite: 'slow',
  timeout: 300,
)

# It needs only the sim, which keeps its build under ThreadSanitizer short.
test(
  'pool',
  executable(
    'test_pool',
    'test_pool.c',
    '../../src/cli/system/pool.c',
    '../../src/cli/system/thread.c',
    dependencies: [sim, testing, dependency('threads')],
  ),
  suite: 'cli',
  timeout: 120,
)

test(
  'time_lapse',
  executable('test_time_lapse', 'test_time_lapse.c', dependencies: [cli, testing]),
  suite: 'cli',
)

executable('print_hashes', 'print_hashes.c', dependencies: sim)
