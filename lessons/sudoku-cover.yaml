format: 1
title: {en: Sudoku as an exact cover, zh: 把数独建模成精确覆盖}
about:
  en: Rows are choices and columns are demands. Once you have said which, the search is already written.
  zh: 行是决策，列是限制。把这两样说清楚，搜索就不用再写了。
problem: sudoku
algorithm: dlx
board: |
  1 0 0 4
  0 4 1 0
  0 0 4 0
  4 0 0 1
panes: [board, links]
pages:
  - say:
      en: Where are the 0s and 1s in a sudoku? Ask two things. What can I do? Write a digit in a cell; each such choice is a `row`. What must happen exactly once? Each such demand is a `column`.
      zh: 数独里哪来的 01 矩阵？问自己两个问题。我能做什么？在某格填某数，每种决策是一`行`。什么事必须恰好发生一次？每条这样的限制是一`列`。
  - goto: enter
    play: {event: cover, nth: 3}
    say:
      en: "One choice meets four demands: its cell gets a digit (r3c2), and that digit appears in its row (r3#1), its column (c2#1) and its box (b3#1). Press `PgDn`, and watch the board light up each in turn."
      zh: 一个决策满足四条限制：这一格有了数（r3c2），这个数出现在所在的行（r3#1）、列（c2#1）和宫（b3#1）。按 `PgDn`，看盘面依次亮起这几处。
  - goto: unlink
    say:
      en: No code knows the rules of sudoku. The choice {owner} goes only because it shares column {c} with a choice that is being made. That is a pencil mark being rubbed out.
      zh: 没有哪一行代码懂数独的规则。{owner} 被删掉，只是因为它和正在做的决策都占 {c} 列。这就相当于擦掉一个候选数。
  - board: "0000000000000000"
    set: {goal: count}
    panes: [board]
    ask:
      question:
        en: How many columns has the matrix of the empty 4 × 4 grid?
        zh: 空的 4 × 4 数独，矩阵有多少列？
      answer: "{columns}"
      because:
        en: 16 cells, and 4 digits for each of 4 rows, 4 columns and 4 boxes.
        zh: 16 个格子，再加 4 行、4 列、4 宫各 4 个数。
    say:
      en: Clues only remove rows and columns. With none, there are 16 cells × 4 digits = {rows} rows.
      zh: 已知数的作用只是删去一些行和列。一个都没有时，共 16 格 × 4 个数 = {rows} 行。
  - goto: end
    panes: [board, tree]
    say:
      en: Each exact cover is one filled grid, so counting covers counts grids. There are {solutions}.
      zh: 每个精确覆盖对应一个填满的盘面，所以数覆盖就是数盘面：一共 {solutions} 个。
    expect: {solutions: 288}
  - board: "000000000000000000000000000000000000000000000000000000000000000000000000000000000"
    set: {goal: first}
    panes: [board, matrix]
    goto: {event: enter, nth: 20}
    say:
      en: The empty 9 × 9 grid gives {rows} × {columns}, with only four 1s in a row. The four stripes are the four kinds of demand. Press `Space` and watch them thin out.
      zh: 空的 9 × 9 数独是 {rows} × {columns}，每行只有四个 1。从左到右的四片就是四类限制。按`空格`，看它们逐渐变稀。
  - board: "209000000000300006040100002000080600006000509800000000608000043790006000403001000"
    panes: [board, prunings]
    goto: end
    toggles: [fewest-first]
    say:
      en: "A contest puzzle of 23 clues: {nodes} nodes for {blanks} blanks. Press `1`, and it takes {off.fewest-first}. Remember: a row for each choice, a column for each thing that must happen exactly once."
      zh: 一道 23 个已知数的比赛题：{blanks} 个空格只用了 {nodes} 个结点；按 `1` 关掉则要 {off.fewest-first} 个。记住：每种决策一行，每条“恰好一次”的限制一列。
