scene_sources += files(
  'ground.c',
  'local_season.c',
  'outcrops.c',
  'ripples.c',
  'roads.c',
)
