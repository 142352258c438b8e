scene_sources += files(
  'building_art.c',
  'creature_art.c',
  'crop_art.c',
  'hold_art.c',
  'people_art.c',
  'terrain_art.c',
  'tree_art.c',
)
