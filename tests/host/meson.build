if not can_host
  subdir_done()
endif

hosted = declare_dependency(
  dependencies: [host, shell_tests],
  link_with: static_library('hosted', 'hosted.c', dependencies: shell_tests),
)

# These drive the real OpenSSH client, and are skipped without it. Confinement leaves no room for a
# sanitizer, so they are also in the suite that those builds leave out.
foreach name : ['coming_in', 'limits', 'own_things', 'safety', 'together']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: hosted, link_depends: programs),
    depends: programs,
    suite: ['host', 'ssh'],
    timeout: 300,
  )
endforeach

test(
  'room',
  executable('test_room', 'test_room.c', dependencies: [angler, host, scratch]),
  suite: 'host',
)
