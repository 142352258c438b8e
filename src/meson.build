# Each layer is a static library, and declares a dependency named after itself.
foreach layer : [
  'base',
  'sim',
  'wildlife',
  'fishing',
  'wire',
  'lore',
  'scene',
  'sound',
  'store',
  'report',
  'ui',
  'reader',
  'term',
  'cli',
  'host',
]
  subdir(layer)
endforeach
