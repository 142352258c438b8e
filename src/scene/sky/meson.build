scene_sources += files('aurora.c', 'clouds.c', 'rainfall.c')
