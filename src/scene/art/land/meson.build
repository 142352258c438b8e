scene_sources += files(
  'crop_art.c',
  'great_tree_art.c',
  'terrain_art.c',
  'tree_art.c',
  'way_art.c',
)
