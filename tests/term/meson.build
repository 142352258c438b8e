foreach name : ['decoder', 'display', 'pacing']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      include_directories: '../../src',
      dependencies: [easel, scene],
    ),
    suite: 'term',
  )
endforeach

foreach name : ['leaving', 'stalls', 'terminals']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', 'visit.c', dependencies: pty),
    depends: thorp,
    suite: 'term',
    timeout: 120,
  )
endforeach

# It is skipped without an OpenSSH server.
test(
  'ssh',
  executable('test_ssh', 'test_ssh.c', 'relay.c', 'visit.c', dependencies: [lore, pty]),
  depends: thorp,
  suite: 'ssh',
  is_parallel: false,
  timeout: 300,
)

test(
  'recipes',
  executable(
    'test_recipes',
    'test_recipes.c',
    'visit.c',
    c_args: '-DRECIPES_PAGE="@0@"'.format(meson.project_source_root() / 'man/thorp-recipes.7.md'),
    dependencies: pty,
  ),
  depends: thorp,
  suite: 'slow',
  timeout: 300,
)
