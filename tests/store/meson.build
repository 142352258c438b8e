rig_libraries = [scratch, store, testing]
rig = declare_dependency(
  compile_args: '-DSAMPLE_PATH="@0@"'.format(meson.current_source_dir() / 'format-1.thorp'),
  include_directories: include_directories('../../src'),
  dependencies: rig_libraries,
  link_with: static_library(
    'rig',
    'rig.c',
    include_directories: '../../src',
    dependencies: rig_libraries,
  ),
)

# These tests commit thousands of times, and would spend most of their time waiting for a disk.
quick_folder = import('fs').is_dir('/dev/shm') ? '/dev/shm' : '/tmp'

foreach name : [
  'copies',
  'damage',
  'folder',
  'format_1',
  'history',
  'processes',
  'time',
  'unsaved',
]
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: rig),
    env: {'TMPDIR': quick_folder},
    suite: 'store',
    timeout: 300,
  )
endforeach

run_target('format-1', command: executable('make_format_1', 'make_format_1.c', dependencies: rig))
