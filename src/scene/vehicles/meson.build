scene_sources += files('ferries.c', 'vehicles.c')
