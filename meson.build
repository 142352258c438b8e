project(
  'thorp',
  'c',
  version: '2.0.0',
  meson_version: '>=1.0.0',
  default_options: [
    'b_staticpic=false', # the layers go only into programs, and calls within one can be inlined
    'buildtype=debugoptimized',
    'c_std=c11',
    'warning_level=3',
  ],
)

compiler = meson.get_compiler('c')
# Linux needs this to declare POSIX. macOS and the BSDs ignore it and declare everything, whereas
# _XOPEN_SOURCE would make them hide SIGWINCH.
add_project_arguments('-D_GNU_SOURCE', language: 'c')
add_project_arguments(
  compiler.get_supported_arguments(
    '-Wcast-qual',
    '-Wconversion',
    '-Wdouble-promotion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    # clang takes every enum for unsigned, and would object each time one is used as a number.
    compiler.get_id() == 'clang' ? '-Wno-sign-conversion' : '-Wsign-conversion',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-format-truncation', # snprintf is used in order to cut text to fit
  ),
  language: 'c',
)

headers = include_directories('include')

subdir('src')

# The tables of art and words hold many pointers. Packed, the list of them is 400 kB less to read at
# each start. The linker and the C library must both know that form, so it is tried out.
link_options = ['-Wl,-z,pack-relative-relocs']
trial = '#include <stdio.h>\nint main(void) { return puts("") == EOF; }'
can_pack = (
  not meson.is_cross_build()
  and compiler.get_linker_id() == 'ld.bfd'
  and compiler.has_multi_link_arguments(link_options)
  and compiler.run(trial, args: link_options, name: 'packed relocations').returncode() == 0
)

thorp = executable(
  'thorp',
  'src/cli/main.c',
  link_args: can_pack ? link_options : [],
  c_args: '-DTHORP_VERSION="@0@"'.format(meson.project_version()),
  dependencies: cli,
  install: true,
)

programs = [thorp]
if can_host
  programs += executable('thorp-host', 'src/host/main.c', dependencies: host, install: true)
endif
alias_target('programs', programs)

subdir('man')
alias_target('installed', programs, manual, completions)

subdir('tests')
