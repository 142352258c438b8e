# Worlds that releases saved. These files never change.
test(
  'released_worlds',
  executable(
    'test_released_worlds',
    'test_format_1.c',
    'inventory.c',
    c_args: '-DWORLDS_FOLDER="@0@"'.format(meson.current_source_dir() / 'format_1'),
    dependencies: [shell_tests, trial],
  ),
  depends: thorp,
  suite: 'worlds',
  timeout: 120,
)
