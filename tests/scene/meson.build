scene_tests = [
  'companion',
  'creatures',
  'eras',
  'far',
  'frames',
  'keepsakes',
  'landscape',
  'palette',
  'people',
  'pictures',
  'terrain',
  'themes',
  'vehicles',
  'works',
]
foreach name : scene_tests
  test(
    'scene_' + name,
    executable(
      'test_' + name,
      ['test_' + name + '.c', 'studio.c'],
      include_directories: '../../src/scene',
      dependencies: [scene, easel],
    ),
    suite: 'scene',
    timeout: 300,
  )
endforeach
