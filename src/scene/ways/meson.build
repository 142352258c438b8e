scene_sources += files('rails.c', 'roads.c', 'walls.c')
