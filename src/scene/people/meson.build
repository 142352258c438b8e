scene_sources += files(
  'crowd.c',
  'dress.c',
  'figure.c',
  'lifted.c',
  'people.c',
  'pointers.c',
  'poses.c',
)
