# ncursesw's compiler flags would change which of the C library's functions are declared.
ncursesw = dependency('ncursesw', version: '>=6.1').partial_dependency(
  link_args: true,
  includes: true,
)
term_libraries = [base, ncursesw, dependency('termkey'), dependency('threads')]

display_terminfo = custom_target(
  input: 'output/display.terminfo',
  output: 'display_terminfo.h',
  command: [
    find_program('embed-terminfo'),
    find_program('tic'),
    find_program('infocmp'),
    '@INPUT@',
    '@PRIVATE_DIR@',
  ],
  capture: true,
)

term = declare_dependency(
  dependencies: term_libraries,
  link_with: static_library(
    'term',
    'input/decoder.c',
    'input/keyboard.c',
    'input/kitty.c',
    'input/splitter.c',
    'leaving.c',
    'output/capture.c',
    'output/display.c',
    'output/outbox.c',
    'output/pacing.c',
    'output/pen_table.c',
    'output/shorthand.c',
    'output/terminfo.c',
    'questions.c',
    'signals.c',
    'term.c',
    'tty.c',
    display_terminfo,
    c_args: '-DNCURSES_WIDECHAR=1',
    dependencies: term_libraries,
  ),
)
