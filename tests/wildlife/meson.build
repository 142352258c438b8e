test(
  'wildlife',
  executable('test_wildlife', 'test_wildlife.c', dependencies: [wildlife, testing]),
  suite: 'wildlife',
  timeout: 300,
)
