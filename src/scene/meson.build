scene_sources = files('canvas.c', 'framing.c', 'look.c', 'scene.c')
subdir('art')
subdir('backdrop')
subdir('buildings')
subdir('colour')
subdir('events')
subdir('far')
subdir('nature')
subdir('people')
subdir('sky')
subdir('terrain')
subdir('town')
subdir('vehicles')
subdir('ways')
subdir('works')

scene = declare_dependency(
  dependencies: [wildlife],
  link_with: static_library('scene', scene_sources, dependencies: [wildlife]),
)
