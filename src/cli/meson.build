cli_libraries = [report, store, term, ui, jansson, dependency('threads')]

cli = declare_dependency(
  dependencies: cli_libraries,
  link_with: static_library(
    'cli',
    'clock.c',
    'crew.c',
    'derby.c',
    'derby_files.c',
    'derby_verify.c',
    'dump.c',
    'help.c',
    'interrupt.c',
    'loop.c',
    'meter.c',
    'option_table.c',
    'options.c',
    'play.c',
    'play_time.c',
    'review.c',
    'script.c',
    'task.c',
    'values.c',
    'verify.c',
    'viewer.c',
    'window.c',
    dependencies: cli_libraries,
  ),
)

write_completions = executable('write_completions', 'write_completions.c', dependencies: cli)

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
