reader = declare_dependency(
  dependencies: lore,
  link_with: static_library('reader', 'news.c', 'reader.c', 'transcript.c', dependencies: lore),
)
ui = declare_dependency(dependencies: [ui, reader])
