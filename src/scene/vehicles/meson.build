scene_sources += files(
  'vehicle_art.c',
  'vehicles.c',
)
