sqlite = dependency('sqlite3')

store = declare_dependency(
  dependencies: [sim, sqlite],
  link_with: static_library(
    'store',
    'anchor.c',
    'database.c',
    'file.c',
    'folder.c',
    'keeper_commands.c',
    'keeper_file.c',
    'keeper_lease.c',
    'keeper_open.c',
    'keeper_rejoin.c',
    'keeper_share.c',
    'keeper_snapshots.c',
    'keeper_time.c',
    'numbered.c',
    'playback.c',
    'salvage.c',
    'tables.c',
    'timeline.c',
    dependencies: [sim, sqlite],
  ),
)
