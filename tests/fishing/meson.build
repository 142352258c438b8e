# A simulated player, for the tests of other layers too.
angler = declare_dependency(
  sources: files('../support/angler.c'),
  dependencies: [fishing, testing],
  compile_args: '-DSAMPLE_RUN="@0@"'.format(meson.current_source_dir() / 'format-1.derby'),
)

foreach name : ['derby', 'fight']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: angler), suite: 'fishing')
endforeach
