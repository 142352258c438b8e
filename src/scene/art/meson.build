scene_sources += files(
  'building_art.c',
  'creature_art.c',
  'crop_art.c',
  'hold_art.c',
  'northern_buildings.c',
  'occasion_art.c',
  'ornament_art.c',
  'people_art.c',
  'southern_buildings.c',
  'temperate_buildings.c',
  'terrain_art.c',
  'tree_art.c',
)
