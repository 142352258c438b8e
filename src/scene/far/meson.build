scene_sources += files(
  'clouds.c',
  'far.c',
  'ground.c',
  'picture.c',
  'projection.c',
  'ranges.c',
  'relief.c',
  'roads.c',
  'town_art.c',
  'towns.c',
  'traffic.c',
  'woods.c',
)
