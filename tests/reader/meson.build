test(
  'reader',
  executable('test_reader', 'test_reader.c', dependencies: [reader, testing]),
  suite: 'reader',
)

test(
  'reader_play',
  executable('test_reader_play', 'test_reader_play.c', dependencies: pty),
  depends: thorp,
  suite: 'reader',
  timeout: 120,
)
