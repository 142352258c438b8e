scene_sources += files(
  'building_colours.c',
  'colours.c',
  'creature_colours.c',
  'ground_colours.c',
  'interface_colours.c',
  'northern_colours.c',
  'palette.c',
  'people_colours.c',
  'plant_colours.c',
  'rgb.c',
  'sky_colours.c',
  'southern_colours.c',
)
