folders = [
  '-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
  '-DBUILD_FOLDER="@0@"'.format(meson.project_build_root()),
]

absence = files('absence.c')

shell_tests = declare_dependency(
  dependencies: [cli, pty],
  link_with: static_library('shell', 'shell.c', absence, c_args: folders, dependencies: [cli, pty]),
)

foreach name : ['crew', 'fishing', 'layers', 'manual', 'options', 'play', 'scripts']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', c_args: folders, dependencies: shell_tests),
    depends: name in ['crew', 'options'] ? [] : [thorp, completions, manual],
    suite: 'cli',
    timeout: 120,
  )
endforeach

executable('print_hashes', 'print_hashes.c', dependencies: sim)
