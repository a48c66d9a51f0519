sources += files(
  'cheese.c',
  'knapsack.c',
  'queens.c',
  'cake.c',
  'registry.c',
  'route.c',
  'route_view.c',
  'sticks.c',
  'tiles.c',
  'tiles_input.c',
  'tiles_view.c',
)
