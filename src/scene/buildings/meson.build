scene_sources += files(
  'buildings.c',
  'facade.c',
  'fixtures.c',
  'jetty.c',
  'mason.c',
)
