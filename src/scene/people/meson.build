scene_sources += files(
  'contrast.c',
  'crowd.c',
  'dress.c',
  'figure.c',
  'lifted.c',
  'people.c',
  'poses.c',
)
