scene_sources += files(
  'launch.c',
  'motion.c',
  'picture_painter.c',
  'works.c',
)
