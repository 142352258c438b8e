reader = declare_dependency(
  dependencies: lore,
  link_with: static_library('reader', 'news.c', 'phrasing.c', 'reader.c', 'transcript.c', dependencies: lore),
)
