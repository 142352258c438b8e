
test(
  'creatures',
  executable('test_creatures', 'test_creatures.c', dependencies: [scene, testing]),
  suite: 'scene',
  timeout: 300,
)
