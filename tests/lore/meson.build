reading = declare_dependency(
  dependencies: [testing, lore],
  link_with: static_library('reading', 'reading.c', dependencies: [testing, lore]),
)

foreach name : ['almanac', 'cards', 'chronicle', 'digest', 'names', 'terms', 'words']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: reading),
    suite: 'lore',
    timeout: 120,
  )
endforeach
