sources += files(
  'dot.c',
  'handout.c',
  'reel.c',
)
