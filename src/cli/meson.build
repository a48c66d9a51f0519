sources += files(
  'cli.c',
  'commands.c',
  'list.c',
  'options.c',
  'solve.c',
)
