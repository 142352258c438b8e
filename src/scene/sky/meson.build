scene_sources += files(
  'clouds.c',
  'rainfall.c',
)
