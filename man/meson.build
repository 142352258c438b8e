# Each page is written in Markdown, as NAME.SECTION.md.
written_pages = [
  'thorp-guide.7',
  'thorp-accessibility.7',
  'thorp-commands.7',
  'thorp-companion.7',
  'thorp-derby.5',
  'thorp-eras.7',
  'thorp-extending.7',
  'thorp-fishing.7',
  'thorp-history.7',
  'thorp-host.8',
  'thorp-internals.7',
  'thorp-internals-host.7',
  'thorp-internals-land.7',
  'thorp-internals-output.7',
  'thorp-internals-saving.7',
  'thorp-internals-sim.7',
  'thorp-json.5',
  'thorp-keys.7',
  'thorp-lands.7',
  'thorp-neighbours.7',
  'thorp-recipes.7',
  'thorp-repair.7',
  'thorp-speed.7',
  'thorp-terminals.7',
  'thorp-time.7',
  'thorp-visiting.7',
  'thorp-yours.7',
  'thorp.5',
  'thorp.6',
]

almanac = custom_target(output: 'thorp-almanac.7.md', command: almanac_writer, capture: true)

pages = {'thorp-almanac.7': almanac}
foreach page : written_pages
  pages += {page: files(page + '.md')}
endforeach

lowdown = find_program('lowdown')
manual = []
foreach page, markdown : pages
  name = page.split('.')[0]
  section = page.split('.')[1]
  manual += custom_target(
    input: markdown,
    output: page,
    command: [
      ['sh', '-c', '"$@" | sed -f "$0" | grep .', files('layout.sed')],
      [lowdown, '-s', '-tman', '--out-no-smarty', '--parse-no-metadata'],
      ['-M', 'title=' + name.to_upper(), '-M', 'section=' + section],
      ['-M', 'source=thorp ' + meson.project_version(), '-M', 'date= '],
      '@INPUT@',
    ],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man' + section,
  )
endforeach

# man looks in section 5 before 6, so without this `man thorp` would show the world file's page.
install_symlink('thorp.1', pointing_to: '../man6/thorp.6', install_dir: get_option('mandir') / 'man1')
