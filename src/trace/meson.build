sources += files(
  'dump.c',
  'line.c',
  'replay.c',
  'spool.c',
  'trace.c',
)
