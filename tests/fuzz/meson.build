# Each NAME.c is a libFuzzer target, with any samples in NAME/ and words in NAME.dict.
# `.ci/run fuzz` builds and runs them. Without libFuzzer they are only compiled.
fuzz_targets = [
  'commands',
  'derby_runs',
  'moments',
  'options',
  'terminal_input',
  'settings',
  'snapshots',
  'times',
  'visit_requests',
  'wire_lines',
]
if can_host
  fuzz_targets += ['room']
endif

fuzzing = get_option('c_args').contains('-fsanitize=fuzzer-no-link')
foreach name : fuzz_targets
  build_target(
    'fuzz-' + name,
    name + '.c',
    target_type: fuzzing ? 'executable' : 'static_library',
    include_directories: include_directories('..'),
    dependencies: name == 'room' ? host : cli,
    link_args: fuzzing ? ['-fsanitize=fuzzer'] : [],
  )
endforeach
