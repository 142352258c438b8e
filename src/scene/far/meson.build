scene_sources += files(
  'clouds.c',
  'far.c',
  'picture.c',
  'projection.c',
  'relief.c',
  'tint.c',
  'traffic.c',
)
subdir('painters')
