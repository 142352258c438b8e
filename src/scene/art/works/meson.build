scene_sources += files('work_art.c', 'work_materials.c')
