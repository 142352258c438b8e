scene_sources += files('banners.c', 'keepsakes.c', 'ornaments.c')
