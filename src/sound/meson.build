sound = declare_dependency(
  dependencies: scene,
  link_with: static_library(
    'sound',
    'beds.c',
    'calls.c',
    'soundscape.c',
    'synth.c',
    'tune.c',
    'voices.c',
    dependencies: [scene, compiler.find_library('m', required: false)],
  ),
)
