rig_libraries = [scratch, store, testing]
sample = '-DSAMPLE_PATH="@0@"'.format(meson.current_source_dir() / 'format-1.thorp')
rig = declare_dependency(
  compile_args: sample,
  include_directories: include_directories('../../src'),
  dependencies: rig_libraries,
  link_with: static_library(
    'rig',
    'annalist.c',
    'child.c',
    'rig.c',
    c_args: sample,
    include_directories: '../../src',
    dependencies: rig_libraries,
  ),
)

# These tests commit thousands of times, and would spend most of their time waiting for a disk.
quick_folder = import('fs').is_dir('/dev/shm') ? '/dev/shm' : '/tmp'

foreach name : [
  'clocks',
  'copies',
  'damage',
  'disk',
  'folder',
  'history',
  'past',
  'past_repair',
  'processes',
  'sightings',
  'time',
  'upgrade',
  'upgrade_races',
  'visits',
]
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: rig),
    env: {'TMPDIR': quick_folder},
    suite: 'store',
    timeout: 300,
  )
endforeach
