scene_sources += files('backdrop.c', 'changes.c', 'lighting.c')
