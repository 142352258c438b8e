foreach name : ['chance', 'grid', 'span', 'text']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: [base, testing]), suite: 'base')
endforeach
