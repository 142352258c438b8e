scene_sources += files('hold_art.c', 'people_art.c', 'wardrobes.c')
