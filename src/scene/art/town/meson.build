scene_sources += files(
  'banner_art.c',
  'keepsake_art.c',
  'light_art.c',
  'ornament_art.c',
)
