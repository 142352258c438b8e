scene_sources += files('occasions.c', 'pageants.c', 'wonders.c')
