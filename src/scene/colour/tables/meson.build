scene_sources += files(
  'building_colours.c',
  'colours.c',
  'creature_colours.c',
  'ground_colours.c',
  'interface_colours.c',
  'northern_colours.c',
  'people_colours.c',
  'plant_colours.c',
  'sky_colours.c',
  'southern_colours.c',
  'work_colours.c',
)
