scene_sources += files(
  'basic.c',
  'palette.c',
  'pens.c',
  'rgb.c',
  'role_tables.c',
  'theme.c',
  'themes.c',
)
subdir('tables')
