scene_sources += files(
  'people.c',
  'poses.c',
)
