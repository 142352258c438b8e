scene_sources += files('town_silhouettes.c', 'work_silhouettes.c')
