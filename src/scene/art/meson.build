scene_sources += files(
  'building_art.c',
  'creature_art.c',
)
