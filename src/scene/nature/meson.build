scene_sources += files(
  'creatures.c',
  'fields.c',
  'plants.c',
)
