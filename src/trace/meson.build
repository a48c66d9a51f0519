sources += files(
  'dump.c',
  'line.c',
  'record.c',
  'replay.c',
  'spool.c',
  'trace.c',
)
