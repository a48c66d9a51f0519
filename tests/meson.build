support = static_library('support',
  'support.c',
  'oracles/queens.c',
  'oracles/sticks.c',
  'oracles/sums.c',
  'oracles/knapsack.c',
  'oracles/cheese.c',
  'oracles/landscape.c',
  'oracles/tsp.c',
  'oracles/haywire.c',
  'oracles/balance.c',
  'oracles/sudoku.c',
  'oracles/tiles.c',
  'oracles/booksort.c',
  'oracles/pancakes.c',
  'oracles/knights.c',
  'oracles/egyptian.c',
  'oracles/cake.c',
  dependencies: [core, cmocka], build_by_default: false)

foreach name : [
  'contract',
  'deepening',
  'dfs',
  'local',
  'mitm',
]
  test(name,
    executable('test_' + name, 'test_' + name + '.c',
      link_with: support, dependencies: [core, cmocka], build_by_default: false),
    env: {'SEARCHLAB': program.full_path(), 'LC_ALL': 'C', 'NO_COLOR': ''},
    depends: program,
    timeout: 400)
endforeach
