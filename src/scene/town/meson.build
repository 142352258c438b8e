scene_sources += files(
  'banners.c',
  'buildings.c',
  'facade.c',
  'ferries.c',
  'fixtures.c',
  'jetty.c',
  'keepsakes.c',
  'mason.c',
  'occasions.c',
  'ornaments.c',
  'pageants.c',
  'wonders.c',
)
