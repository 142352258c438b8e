wire = declare_dependency(
  dependencies: [fishing],
  link_with: static_library(
    'wire',
    'company.c',
    'message.c',
    'order.c',
    'place.c',
    'stream.c',
    'wire.c',
    dependencies: [fishing],
  ),
)
