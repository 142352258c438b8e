scene_sources += files(
  'far.c', 'overview.c',
)
