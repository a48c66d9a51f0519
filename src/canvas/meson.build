sources += files(
  'ansi.c',
  'canvas.c',
  'cast.c',
  'svg.c',
  'theme.c',
)
