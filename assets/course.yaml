# The chapters of the course, and their lessons in order. Each id names a file in lessons/.
# A newcomer starts at the first.
- title: {en: Start here, zh: 从这里开始}
  lessons:
    - tour
- title: {en: First steps, zh: 入门}
  lessons:
    - permutations
    - maze-paths
    - lakes
    - knight-moves
    - combinations
    - skiing
    - kittens
- title: {en: Backtracking, zh: 回溯}
  lessons:
    - backtracking
    - four-parts
- title: {en: Six ways to prune, zh: 剪枝六法}
  lessons:
    - feasibility
    - test-early
    - optimality
    - redundancy
    - ordering
    - memo
    - bounds
    - six-prunings
    - sticks
    - cake
- title: {en: Deepening and estimates, zh: 迭代加深与估价}
  lessons:
    - deepening
    - idastar
    - three-ways
    - parity
    - egyptian
    - knights
    - pancakes
    - booksort
- title: {en: Queues, zh: 队列搜索}
  lessons:
    - bfs
    - jugs
    - cantor
    - zobrist
    - magic-board
    - rescue
    - superstring
    - circuit
    - astar
    - consistency
    - two-way
    - mechanism
    - kth-path
    - path-budget
    - jump-points
- title: {en: Meet in the middle, zh: 折半搜索}
  lessons:
    - hockey
    - gifts
    - four-sum
    - coins
    - balanced-subsets
- title: {en: Bits and covers, zh: 位运算与覆盖}
  lessons:
    - subsets
    - birds
    - dancing-links
    - sudoku-cover
    - queens-cover
    - pentominoes
    - repeated-cover
    - cells-or-digits
    - propagation
    - target-sudoku
- title: {en: Taking chances, zh: 随机化搜索}
  lessons:
    - annealing
    - tsp
    - haywire
    - balance-point
    - restarts
    - lin-kernighan
    - held-karp
- title: {en: Your own code, zh: 你自己的程序}
  lessons:
    - own-code
- title: {en: Contest problems, zh: 例题精讲}
  lessons:
    - cryptarithm
    - doudizhu
    - mayan
    - treasure
- title: {en: The lab, zh: 实验室}
  lessons:
    - which-pruning
    - choosing-h
    - choosing-algorithm
    - estimating
    - twelve-mistakes
- title: {en: Exercises, zh: 课堂练习}
  lessons:
    - exercises
- title: {en: Beyond the basics, zh: 拓展提高}
  lessons:
    - smaller-trees
    - pattern-databases
    - less-work
    - sticks-counting
    - edit-distance
    - backjumping
