# `meson test --benchmark -v` prints these. Each is a program that times something and reports it.

benchmark(
  'whole program',
  executable(
    'whole_program',
    'whole_program.c',
    absence,
    c_args: '-DTHORP_PATH="@0@"'.format(thorp.full_path()),
    include_directories: '..',
    dependencies: cli,
  ),
  depends: thorp,
  timeout: 0,
)

benchmark(
  'sitting there',
  executable(
    'sitting',
    'sitting.c',
    absence,
    c_args: '-DTHORP_PATH="@0@"'.format(thorp.full_path()),
    include_directories: '..',
    dependencies: cli,
  ),
  depends: thorp,
  timeout: 0,
)

benchmark(
  'past',
  executable(
    'past',
    'past.c',
    '../support/player.c',
    c_args: '-DTHORP_PATH="@0@"'.format(thorp.full_path()),
    include_directories: ['..', '../../src/ui'],
    dependencies: cli,
  ),
  depends: thorp,
  timeout: 0,
)

benchmark('fishing frame', executable('fishing_frame', 'fishing_frame.c', dependencies: [angler, ui]))
benchmark(
  'keys',
  executable(
    'keys',
    'keys.c',
    '../support/player.c',
    absence,
    include_directories: ['..', '../../src/ui'],
    dependencies: cli,
  ),
  timeout: 0,
)
benchmark('world file', executable('world_file', 'world_file.c', dependencies: rig), timeout: 120)
benchmark('wildlife', executable('wildlife', 'wildlife.c', dependencies: lore), timeout: 120)
benchmark('scene_frame', executable('scene_frame', 'scene_frame.c', dependencies: scene))
benchmark('fast-forward', executable('fast_forward', 'fast_forward.c', dependencies: cli), timeout: 0)
benchmark('month', executable('month', 'month.c', 'dealings.c', dependencies: lore), timeout: 0)
benchmark('eras', executable('eras', 'eras.c', dependencies: sim), timeout: 0)

if can_host
  benchmark(
    'hosting',
    executable('hosting', 'hosting.c', dependencies: hosted, link_depends: programs),
    depends: programs,
    timeout: 0,
  )
endif
