foreach name : ['json', 'pictures', 'text']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      'dumping.c',
      c_args: '-DJSON_MANUAL="@0@"'.format(meson.project_source_root() / 'man/thorp-json.5.md'),
      dependencies: [reading, report, jansson],
    ),
    suite: 'report',
    timeout: 120,
  )
endforeach

test(
  'story',
  executable(
    'test_story',
    'test_story.c',
    'dumping.c',
    '../support/history.c',
    dependencies: [reading, report, store, jansson],
  ),
  suite: 'report',
  timeout: 120,
)
