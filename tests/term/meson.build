foreach name : ['decoder', 'pacing', 'painter']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      include_directories: '../../src',
      dependencies: [term, pty],
    ),
    suite: 'term',
  )
endforeach
