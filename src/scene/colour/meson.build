scene_sources += files(
  'colours.c',
  'palette.c',
  'rgb.c',
)
