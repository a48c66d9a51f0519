format: 1
title: {en: "Test early, and undo exactly", zh: 早判断，撤干净}
about:
  en: Where a test belongs, and when to copy a state instead of undoing a move.
  zh: 判断该写在哪里；状态什么时候复制，什么时候撤销。
problem: queens
algorithm: dfs
board: "4"
off: [mirror]
on: [m2-late-test]
panes: [board, code]
pages:
  - goto: fail
    say:
      en: This program calls itself for every column, and looks for an attack on the way in. Its answers are right. So does it matter where the test is written?
      zh: 这个程序对每一列都先递归，进了函数才判断是否冲突。答案是对的。那么判断写在哪里，还有区别吗？
  - panes: [board, tree]
    play: {event: enter, where: {row: 2, column: 3}}
    say:
      en: Each bad square takes a choice, a call, a test, a return and an undo. Follow two of them with `PgDn`.
      zh: 每个放不了的格子，都要经历选择、调用、判断、返回、撤销。按 `PgDn` 跟着看两个。
  - off: [m2-late-test]
    panes: [board, code]
    goto: {cut: diagonal}
    say:
      en: Move the test into the loop, and a bad square costs one `continue`. Nothing is placed, so nothing has to be taken back.
      zh: 把判断挪进循环，放不了的格子只花一个 `continue`。什么都没放，也就不用撤销。
  - panes: [board, tree]
    goto: end
    ask:
      question:
        en: Tested early, the search makes {nodes} calls and refuses {cuts} squares. How many calls does the late test make?
        zh: 早判断时，搜索调用了 {nodes} 次，拒绝了 {cuts} 个格子。晚判断要调用多少次？
      answer: "{page1.nodes}"
      because:
        en: Every refusal becomes a call. The tree gains one layer of useless leaves.
        zh: 每次拒绝都变成一次调用，整棵树多长出一圈没用的叶子。
  - on: [m1-no-undo]
    panes: [board, code]
    goto: {cut: diagonal, where: {row: 1, column: 2}}
    say:
      en: Undoing is cheap, but it must be exact. This undo forgets `b`, so a queen that has left still guards her diagonal. The search finds {total.solutions} solutions, not {page3.solutions}.
      zh: 撤销很省事，但必须撤干净。这里漏了 `b`，已经拿走的皇后还占着那条斜线，结果找到 {total.solutions} 个解，而不是 {page3.solutions} 个。
  - problem: knapsack
    board: |
      9 4
      4 6   3 5   5 7   2 3
    off: [all]
    on: [too-heavy]
    panes: [board, code]
    goto: back
    ask:
      question:
        en: Going back restores the weight and the value, yet no line undoes them. Why?
        zh: 回溯之后重量和价值都复原了，却没有哪一行去撤销它们。为什么？
      choices:
        - {en: Each call has its own copy, zh: 每层调用各有一份副本}
        - {en: "take[i] = 0 does it", zh: "take[i] = 0 顺带撤销了"}
      answer: 1
      because:
        en: w and v are passed by value. A copy cannot be undone wrongly.
        zh: w 和 v 是按值传递的。用副本，就不存在撤销写错的问题。
  - problem: queens
    algorithm: dfs
    board: "8"
    off: [mirror]
    panes: [board, stack]
    goto: {event: enter, nth: 3}
    say:
      en: Copying this board would write 64 squares at each of {total.nodes} nodes, where an undo writes three. A later lesson squeezes it into bit masks, and then a copy is three integers.
      zh: 复制这个棋盘，{total.nodes} 个结点每个都要写 64 格，而撤销只改三处。后面的课会把它压成位掩码，那时复制也只是三个整数。
  - board: "10"
    panes: [board, prunings]
    show: [mistakes]
    goto: end
    toggles: [m2-late-test]
    say:
      en: "Ten queens: {nodes} calls, or {on.m2-late-test} with the late test. Press `5` to try it. Remember: test before the call; copy a state of a few words, and undo a larger one."
      zh: 10 皇后：早判断 {nodes} 次调用，晚判断 {on.m2-late-test} 次，按 `5` 试试。记住：先判断再递归；状态小就复制，状态大就撤销。
expect: {solutions: 2, nodes: 61}
