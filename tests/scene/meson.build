
test(
  'creatures',
  executable('test_creatures', 'test_creatures.c', dependencies: [scene, testing]),
  suite: 'scene',
  timeout: 300,
)
foreach name : ['palette', 'pictures', 'people', 'companion', 'eras', 'keepsakes', 'landscape', 'terrain', 'works', 'frames', 'far', 'vehicles', 'themes']
  test(
    'scene_' + name,
    executable(
      'test_' + name,
      ['test_' + name + '.c', 'studio.c'],
      include_directories: '../../src/scene',
      dependencies: [scene, easel],
    ),
    suite: 'scene',
    timeout: 120,
  )
endforeach
