sources += files(
  'knapsack.c',
  'queens.c',
  'registry.c',
  'sticks.c',
  'tiles.c',
  'tiles_input.c',
  'tiles_view.c',
)
