scene_sources += files(
  'building_art.c',
  'era_buildings.c',
  'northern_buildings.c',
  'southern_buildings.c',
  'temperate_buildings.c',
)
