sources += files(
  'bars.c',
  'cells.c',
  'chips.c',
  'columns.c',
  'picture.c',
  'points.c',
  'shelf.c',
  'sum.c',
  'tiers.c',
  'wires.c',
)
