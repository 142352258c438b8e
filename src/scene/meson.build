scene = declare_dependency(
  dependencies: [wildlife],
  link_with: static_library(
    'scene',
    'canvas.c',
    'colours.c',
    'look.c',
    'palette.c',
    'rgb.c',
    dependencies: [wildlife],
  ),
)
