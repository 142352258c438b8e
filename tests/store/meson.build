rig_libraries = [store, testing]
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
    suite: 'store',
    timeout: 300,
  )
endforeach

run_target('format-1', command: executable('make_format_1', 'make_format_1.c', dependencies: rig))
