scene_sources += files(
  'backdrop.c',
  'lighting.c',
  'stamps.c',
)
