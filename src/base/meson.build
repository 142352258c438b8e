utf8proc = dependency('libutf8proc')

base = declare_dependency(
  include_directories: headers,
  link_with: static_library(
    'base',
    'ansi.c',
    'arithmetic.c',
    'dice.c',
    'error.c',
    'glyph.c',
    'grid.c',
    'log.c',
    'memory.c',
    'noise.c',
    'rarity.c',
    'span.c',
    'text.c',
    'unicode.c',
    dependencies: utf8proc,
    include_directories: headers,
  ),
)
