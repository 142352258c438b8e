scene_sources += files(
  'banner_art.c',
  'crop_art.c',
  'great_tree_art.c',
  'keepsake_art.c',
  'light_art.c',
  'occasion_art.c',
  'ornament_art.c',
  'pageant_art.c',
  'terrain_art.c',
  'tree_art.c',
  'way_art.c',
  'wonder_art.c',
)
subdir('buildings')
subdir('creatures')
subdir('houses')
subdir('people')
