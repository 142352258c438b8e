scene_sources += files(
  'clouds.c',
  'far.c',
  'picture.c',
  'projection.c',
  'relief.c',
  'traffic.c',
)
subdir('painters')
