scene_sources += files(
  'companion.c',
  'creatures.c',
  'fields.c',
  'great_trees.c',
  'plants.c',
)
