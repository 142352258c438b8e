scene_sources += files(
  'cover.c',
  'ground.c',
  'local_season.c',
  'mountains.c',
  'outcrops.c',
  'ripples.c',
)
