# Each page is written in Markdown, as NAME.SECTION.md.
written_pages = [
  'thorp.6',
]

pages = {}
foreach page : written_pages
  pages += {page: files(page + '.md')}
endforeach

lowdown = find_program('lowdown')
foreach page, markdown : pages
  name = page.split('.')[0]
  section = page.split('.')[1]
  custom_target(
    input: markdown,
    output: page,
    command: [
      lowdown,
      ['-s', '-tman', '--out-no-smarty', '--parse-no-metadata'],
      ['-M', 'title=' + name.to_upper(), '-M', 'section=' + section],
      ['-M', 'source=thorp ' + meson.project_version(), '-M', 'date= '],
      ['-o', '@OUTPUT@', '@INPUT@'],
    ],
    install: true,
    install_dir: get_option('mandir') / 'man' + section,
  )
endforeach
