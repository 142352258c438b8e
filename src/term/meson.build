# ncursesw's compiler flags would lower _XOPEN_SOURCE.
ncursesw = dependency('ncursesw').partial_dependency(link_args: true, includes: true)
term_libraries = [base, ncursesw, dependency('termkey'), dependency('threads')]

term = declare_dependency(
  dependencies: term_libraries,
  link_with: static_library(
    'term',
    'decoder.c',
    'keyboard.c',
    'leaving.c',
    'line.c',
    'outbox.c',
    'pacing.c',
    'painter.c',
    'pan.c',
    'signals.c',
    'splitter.c',
    'strokes.c',
    'term.c',
    'terminfo.c',
    dependencies: term_libraries,
  ),
)
