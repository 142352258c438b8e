test('wire', executable('test_wire', 'test_wire.c', dependencies: [wire, scratch, testing]), suite: 'wire')
