sources += files(
  'assets.c',
  'buf.c',
  'error.c',
  'facts.c',
  'file.c',
  'mem.c',
  'number.c',
  'order.c',
  'reader.c',
  'text.c',
  'words.c',
  'yaml.c',
)
