sources += files(
  'check.c',
  'cli.c',
  'commands.c',
  'list.c',
  'options.c',
  'solve.c',
  'watch.c',
)
