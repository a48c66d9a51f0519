sources += files(
  'ansi.c',
  'canvas.c',
  'theme.c',
)
