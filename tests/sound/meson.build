foreach name : ['soundscape', 'synth']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      '../scene/studio.c',
      include_directories: '../../src/scene',
      dependencies: [sound, testing, compiler.find_library('m', required: false)],
    ),
    suite: 'sound',
    timeout: 120,
  )
endforeach
