scene_sources += files(
  'green_houses.c',
  'house_art.c',
  'pasture_houses.c',
  'relic_houses.c',
  'sail_houses.c',
  'stars_houses.c',
  'steam_houses.c',
  'stone_houses.c',
)
