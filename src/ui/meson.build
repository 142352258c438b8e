ui = declare_dependency(
  dependencies: [lore, scene],
  link_with: static_library(
    'ui',
    'card_panel.c',
    'keys.c',
    'panel.c',
    dependencies: [lore, scene],
  ),
)
