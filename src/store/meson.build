sqlite = dependency('sqlite3')

store = declare_dependency(
  dependencies: [sim, sqlite],
  link_with: static_library(
    'store',
    'file/anchor.c',
    'file/database.c',
    'file/file.c',
    'file/salvage.c',
    'file/tables.c',
    'folder/folder.c',
    'folder/numbered.c',
    'history/playback.c',
    'history/timeline.c',
    'keeper/commands.c',
    'keeper/file.c',
    'keeper/lease.c',
    'keeper/open.c',
    'keeper/rejoin.c',
    'keeper/share.c',
    'keeper/snapshots.c',
    'keeper/time.c',
    dependencies: [sim, sqlite],
  ),
)
