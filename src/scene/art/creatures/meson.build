scene_sources += files(
  'climate_creature_art.c',
  'companion_art.c',
  'creature_art.c',
  'farm_creature_art.c',
  'wild_creature_art.c',
)
