scene_sources += files('occasion_art.c', 'pageant_art.c', 'wonder_art.c')
