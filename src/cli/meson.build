# It is loaded when sound is asked for, so only its header is needed here.
libao = dependency('ao', required: false)

cli_libraries = [sound, dependency('dl'), libao.partial_dependency(compile_args: true)]
cli_libraries += [reader, report, store, term, ui, wire, jansson, dependency('inih'), dependency('threads')]

cli = declare_dependency(
  dependencies: cli_libraries,
  include_directories: include_directories('.'),
  link_with: static_library(
    'cli',
    'derby/board.c',
    'derby/derby.c',
    'derby/run_files.c',
    'derby/verify.c',
    'hosting/owner.c',
    'hosting/visit_request.c',
    'hosting/visitor.c',
    'options/help.c',
    'options/nearest.c',
    'options/option_table.c',
    'options/options.c',
    'options/values.c',
    'play/changes.c',
    'play/long_spans.c',
    'play/play.c',
    'play/review.c',
    'play/time_lapse.c',
    'play/visit.c',
    'screen/broadcast.c',
    'screen/land_maker.c',
    'screen/loop.c',
    'screen/picture.c',
    'screen/viewer.c',
    'screen/window.c',
    'script/dump.c',
    'script/meter.c',
    'script/script.c',
    'script/sound_dump.c',
    'script/verify.c',
    'settings/settings.c',
    'settings/text_file.c',
    'settings/theme_file.c',
    'system/audio.c',
    'system/clock.c',
    'system/heap.c',
    'system/interrupt.c',
    'system/pool.c',
    'system/speaker.c',
    'system/thread.c',
    'task.c',
    c_args: libao.found() ? ['-DHAVE_LIBAO'] : [],
    dependencies: cli_libraries,
  ),
)

write_completions = executable(
  'write_completions',
  'options/write_completions.c',
  dependencies: cli,
)

completions = []
foreach shell, place : {
  'bash': ['bash-completion/completions', 'thorp.bash'],
  'zsh': ['zsh/site-functions', '_thorp'],
  'fish': ['fish/vendor_completions.d', 'thorp.fish'],
}
  completions += custom_target(
    output: place[1],
    command: [write_completions, shell],
    capture: true,
    install: true,
    install_dir: get_option('datadir') / place[0],
  )
endforeach
