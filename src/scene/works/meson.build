scene_sources += files(
  'launch.c',
  'materials.c',
  'motion.c',
  'picture_painter.c',
  'pictures.c',
  'works.c',
)
