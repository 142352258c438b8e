scene_sources += files(
  'buildings.c',
  'fixtures.c',
  'jetty.c',
  'occasions.c',
  'ornaments.c',
)
