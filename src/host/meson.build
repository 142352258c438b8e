# thorp-host needs Linux, libssh and libseccomp. Without them, thorp is built alone.
libssh = dependency('libssh', version: '>=0.10', required: false)
libseccomp = dependency('libseccomp', required: false)
can_host = host_machine.system() == 'linux' and libssh.found() and libseccomp.found()
if not can_host
  subdir_done()
endif

host_libraries = [wire, libssh, libseccomp, utf8proc, dependency('sqlite3')]

host = declare_dependency(
  dependencies: host_libraries,
  include_directories: include_directories('.'),
  link_with: static_library(
    'host',
    'confine/confine.c',
    'confine/landlock.c',
    'confine/seccomp.c',
    'control.c',
    'limit.c',
    'listener/call.c',
    'listener/door.c',
    'listener/game.c',
    'listener/listener.c',
    'listener/world_hold.c',
    'room/admission.c',
    'room/board.c',
    'room/chat.c',
    'room/ledger.c',
    'room/names.c',
    'room/orders.c',
    'room/room.c',
    'room/serve.c',
    'ssh/channel.c',
    'ssh/connection.c',
    'ssh/login.c',
    'ssh/nursery.c',
    'system.c',
    dependencies: host_libraries,
  ),
)
