jansson = dependency('jansson', version: '>=2.13')

report = declare_dependency(
  dependencies: [lore, scene, wire],
  link_with: static_library(
    'report',
    'almanac.c',
    'banner.c',
    'book/book.c',
    'book/plates.c',
    'book/style.c',
    'chronicle.c',
    'creatures.c',
    'digest.c',
    'hosting.c',
    'legend.c',
    'map.c',
    'output.c',
    'pictures/drawing.c',
    'pictures/file.c',
    'pictures/markup.c',
    'pictures/shapes.c',
    'pictures/svg.c',
    'report.c',
    'scene.c',
    'status.c',
    'worlds.c',
    'yours.c',
    dependencies: [lore, scene, jansson],
  ),
)

almanac_writer = executable('almanac_writer', 'almanac_writer.c', dependencies: lore)
