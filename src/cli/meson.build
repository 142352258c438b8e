cli_libraries = [report, store, term, ui, dependency('threads')]

cli = declare_dependency(
  dependencies: cli_libraries,
  link_with: static_library(
    'cli',
    'clock.c',
    'crew.c',
    'derby.c',
    'derby_files.c',
    'derby_verify.c',
    'help.c',
    'interrupt.c',
    'loop.c',
    'meter.c',
    'option_table.c',
    'options.c',
    'play.c',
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
