# The menu's problem list. The level with no list takes every problem that the others leave.
basic:
  name: {en: Basic, zh: 基础}
  problems: [queens, cheese, rewrite, eight-puzzle, sticks, cake]
advanced:
  name: {en: Advanced, zh: 提高}
  problems:
    [egyptian, knights, pancakes, hockey, balanced-subsets, birds, doudizhu, cryptarithm, mayan,
     target-sudoku, exact-cover, sudoku, rescue, superstring, balance-point, haywire]
challenge:
  name: {en: Challenge, zh: 挑战}
  problems: [treasure, mechanism, booksort, path-budget]
other:
  name: {en: Worked examples and models, zh: 例题与模型}
