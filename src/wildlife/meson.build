wildlife = declare_dependency(
  dependencies: sim,
  link_with: static_library(
    'wildlife',
    'fireflies.c',
    'flowers.c',
    'lake.c',
    'locator.c',
    'meadow.c',
    'motion.c',
    'sky.c',
    'water.c',
    'wildlife.c',
    dependencies: sim,
  ),
)
