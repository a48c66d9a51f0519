format: 1
title: {en: "Backtracking: choose, recurse, undo", zh: 回溯：选择、递归、撤销}
about:
  en: Four queens, one row at a time, and what to do when a row has no safe square.
  zh: 一行一行地放四个皇后；放不下去的时候该怎么办。
problem: queens
algorithm: dfs
board: "4"
off: [mirror]
panes: [board, tree]
pages:
  - say:
      en: Can four queens stand on this board with none attacking another? Each row must hold exactly one, so the only question is which column.
      zh: 这个棋盘上能放下四个互不攻击的皇后吗？每行恰好放一个，所以要决定的只是放在哪一列。
  - goto: iteration
    play: {event: enter, nth: 2}
    say:
      en: Each level of the tree is a row, and each branch a column. The search takes the first column that is safe, and goes straight down. Keep pressing `PgDn`.
      zh: 搜索树的一层对应一行，一个分支对应一列。搜索选第一个安全的列，立刻往下走。请连续按 `PgDn`。
  - play: back
    say:
      en: Now every square of row 3 is attacked. There is no need to start over. The search takes back only its last choice, and that is backtracking.
      zh: 现在第 3 行的每一格都受到攻击。不必从头再来，只要撤销最近的一次选择，这就是回溯。
  - goto: enter
    ask: next-move
    say:
      en: The second queen has moved on to column {column}. Look at row 3 on the board.
      zh: 第二个皇后换到了第 {column} 列。看看棋盘的第 3 行。
  - panes: [board, code]
    goto: back
    play: {event: enter}
    say:
      en: "In code it is three lines: choose, recurse, undo. The undo must reverse exactly what the choice did, so that the next column starts from the same board."
      zh: 写成代码就是三行：选择、递归、撤销。撤销必须与选择严格对应，下一列才能从同一个局面开始。
  - panes: [board, tree, stack]
    goto: solution
    say:
      en: A solution, after {nodes} nodes. The bright path is the call stack, and it is all that the search has to remember.
      zh: 走了 {nodes} 个结点，找到一个解。高亮的路径就是递归栈，搜索只需要记住它。
  - panes: [board, tree, prunings]
    goto: end
    toggles: [all]
    say:
      en: The whole search takes {nodes} nodes, because an attacked square is never entered. Press `0` to switch both tests off. The answer stays, and the tree grows to {off.all}.
      zh: 受攻击的格子从不进入，所以全程只有 {nodes} 个结点。按 `0` 关掉两个判断：答案不变，树却长到 {off.all} 个结点。
  - board: "13"
    panes: [board, tree]
    goto: end
    say:
      en: "The same three lines on the contest's largest board: {solutions} solutions in {nodes} nodes. Press `←` to step back from the end. Remember: choose, recurse, undo."
      zh: 同样三行代码，换成题目的最大规模：{solutions} 个解，{nodes} 个结点。按 `←` 可以从结尾倒着看。记住：选择、递归、撤销。
    expect: {solutions: 73712, nodes: 4674890}
expect: {solutions: 2, nodes: 17}
