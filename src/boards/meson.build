sources += files(
  'bars.c',
  'binary.c',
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
