scene_sources += files('contrast.c', 'crowd.c', 'dress.c', 'figure.c', 'people.c', 'poses.c')
