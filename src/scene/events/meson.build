scene_sources += files(
  'motes.c',
  'occasions.c',
  'pageants.c',
  'raids.c',
  'wonders.c',
)
