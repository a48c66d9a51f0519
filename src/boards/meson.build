sources += files(
  'bars.c',
  'cells.c',
  'chips.c',
  'picture.c',
  'points.c',
  'tiers.c',
)
