scene_sources += files(
  'overview.c',
)
