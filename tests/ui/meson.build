foreach name : [
  'afar',
  'bars',
  'brightness',
  'companion',
  'company',
  'describing',
  'director',
  'effects',
  'eras',
  'keyboards',
  'monkey',
  'naming',
  'panels',
  'steevie',
  'tools',
  'wording',
]
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      '../support/player.c',
      include_directories: '../../src/ui',
      dependencies: [ui, testing],
    ),
    suite: 'ui',
    timeout: 300,
  )
endforeach

test(
  'years',
  executable(
    'test_years',
    'test_years.c',
    '../support/player.c',
    include_directories: '../../src/ui',
    dependencies: [ui, store, testing],
  ),
  suite: 'ui',
  timeout: 300,
)

test(
  'yours',
  executable(
    'test_yours',
    'test_yours.c',
    '../sim/wishful.c',
    '../support/player.c',
    include_directories: ['../../src/ui', sim_internals],
    dependencies: [ui, testing],
  ),
  suite: 'ui',
  timeout: 300,
)

test(
  'legends',
  executable(
    'test_legends',
    'test_legends.c',
    '../support/history.c',
    '../support/player.c',
    include_directories: '../../src/ui',
    dependencies: [ui, store, testing],
  ),
  suite: 'ui',
  timeout: 300,
)

test(
  'typing',
  executable('test_typing', 'test_typing.c', dependencies: pty),
  depends: thorp,
  suite: 'ui',
  timeout: 300,
)

foreach name : ['derby_screen', 'fishing_panel']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: [ui, testing]), suite: 'ui')
endforeach

test(
  'neighbours',
  executable(
    'test_neighbours',
    'test_neighbours.c',
    '../support/player.c',
    include_directories: ['../../src/ui', '../sim'],
    dependencies: [ui, trial],
  ),
  suite: 'ui',
  timeout: 300,
)
