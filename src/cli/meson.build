sources += files(
  'check.c',
  'cli.c',
  'commands.c',
  'compare.c',
  'estimate.c',
  'learn.c',
  'list.c',
  'new.c',
  'options.c',
  'solve.c',
  'trace.c',
  'watch.c',
)
