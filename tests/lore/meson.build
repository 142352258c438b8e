reading = declare_dependency(
  include_directories: include_directories('../../src/lore'),
  dependencies: [testing, lore],
  link_with: static_library('reading', 'reading.c', dependencies: [testing, lore]),
)

foreach name : ['almanac', 'cards', 'chronicle', 'companion', 'country', 'digest', 'editions', 'eras', 'names', 'politics', 'teller', 'terms', 'words', 'yours']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: reading),
    suite: 'lore',
    timeout: 120,
  )
endforeach

test(
  'legends',
  executable('test_legends', 'test_legends.c', '../support/history.c', dependencies: [reading, store]),
  suite: 'lore',
  timeout: 120,
)
