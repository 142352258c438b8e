fishing = declare_dependency(
  dependencies: [base],
  link_with: static_library(
    'fishing',
    'date.c',
    'derby.c',
    'fight.c',
    'rules.c',
    'run_format.c',
    'run_parse.c',
    dependencies: [base],
  ),
)
