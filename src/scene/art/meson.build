scene_sources += files(
  'building_art.c',
  'crop_art.c',
  'era_buildings.c',
  'northern_buildings.c',
  'occasion_art.c',
  'ornament_art.c',
  'light_art.c',
  'pageant_art.c',
  'southern_buildings.c',
  'temperate_buildings.c',
  'terrain_art.c',
  'tree_art.c',
  'way_art.c',
)
subdir('creatures')
subdir('houses')
subdir('people')
