scene_sources += files(
  'ground.c',
  'ranges.c',
  'rivers.c',
  'roads.c',
  'towns.c',
  'uprights.c',
  'ways.c',
  'woods.c',
)
