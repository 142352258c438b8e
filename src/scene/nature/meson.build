scene_sources += files(
  'creatures.c',
  'fields.c',
  'great_trees.c',
  'plants.c',
)
