scene_sources += files(
  'buildings.c',
  'ferries.c',
  'fixtures.c',
  'jetty.c',
  'mason.c',
  'occasions.c',
  'ornaments.c',
)
