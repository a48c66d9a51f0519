format: 1
title: {en: Dancing links, zh: 舞蹈链}
about:
  en: A node that is taken out of a list remembers its place, and that is all that backtracking needs.
  zh: 从链表里摘下的结点还记得自己的位置，回溯靠这一点就够了。
problem: exact-cover
algorithm: dlx
panes: [links, board]
pages:
  - say:
      en: Which rows give every column exactly one 1? To search, we must strike rows out and put them back, fast. So each 1 becomes a numbered node, linked to its neighbours. Every list is a ring.
      zh: 选哪几行，能让每一列恰好有一个 1？搜索时要不停地删行、恢复。于是把每个 1 做成带编号的结点，与上下左右相连；每条链表都首尾相接。
  - goto: branch
    play: {event: unlink, nth: 3}
    panes: [links, undo]
    say:
      en: "Some row must cover A, and only one may. So `cover` A: its header leaves the ring, and its rows leave every other column. Watch each line close up, while the arrows show that the node keeps its own pointers."
      zh: A 列必须由某一行覆盖，而且只能有一行。所以先删除 A 列：列首离开横向链表，它的各行离开其他列。注意竖线绕过了结点，而结点自己的指针（箭头）没有变。
  - goto: {event: unlink, where: {x: 19}}
    ask: column
    panes: [links, board]
    say:
      en: Taking r2 has covered D and G too. The sizes along the bottom were kept up to date at each unlink.
      zh: 选了 r2，D 列和 G 列也跟着删除。每摘一个结点，底下的行数都随之更新。
  - goto: {event: branch, where: {c: E}}
    panes: [links, undo]
    ask: next-relink
    say:
      en: Two rows in, column E had none left, which is a dead end. Everything must come back, in exactly the reverse of the order in the undo stack.
      zh: 选了两行之后 E 列空了，走不通。现在要全部恢复，顺序与撤销栈里记的严格相反。
  - goto: {event: back}
    play: {event: back}
    say:
      en: "Nothing was copied or saved. `D[U[x]] = x` works because, in reverse order, each node finds its old neighbours side by side again. Even the stack is only for show: the loops just run backwards."
      zh: 没有复制，也没有备份。`D[U[x]] = x` 之所以对，是因为逆序恢复时，它原来的两个邻居恰好又挨在一起。连这个栈都只是画给人看的：程序只要把循环倒过来写。
  - goto: solution
    panes: [board, tree, prunings]
    toggles: [fewest-first]
    say:
      en: Rows 1, 4 and 5, in {nodes} nodes. Press `1` to branch on the first column instead of the smallest. It costs little here, but a large matrix can then take for ever.
      zh: 答案是第 1、4、5 行，共 {nodes} 个结点。按 `1` 改成总在第一列上分支：这里差别很小，矩阵一大就可能永远搜不完。
  - board: |
      A B C D E
      A C D
      C
      A C E
      B D E
      A B E
      A E
    on: [m7-same-order]
    show: [mistakes]
    panes: [links, board]
    goto: solution
    say:
      en: "The classic bug: a row's columns are uncovered left to right, as they were covered. Nodes come back to the wrong neighbours. This matrix has no cover at all, yet the search reports one, with A twice."
      zh: 经典错误：恢复一行的各列时仍然从左到右。结点接回了错误的邻居。这个矩阵本来无解，搜索却报告了一个“解”，A 列被覆盖了两次。
    expect: {answer: 1 5}
  - problem: sudoku
    algorithm: dlx
    board: "400002010100470069780000200800040000003609000000000000000050800000900005690001007"
    panes: [board, matrix]
    show: []
    goto: end
    say:
      en: "The same code on a sudoku's matrix of {rows} rows takes {nodes} nodes, against {off.fewest-first} without fewest rows first. Remember: a node keeps its pointers, and you restore in exact reverse."
      zh: 同一份代码用在数独的 {rows} 行矩阵上，只要 {nodes} 个结点；不选最少的列则要 {off.fewest-first} 个。记住：摘下的结点保留指针，恢复必须严格逆序。
expect: {answer: 1 4 5, nodes: 6}
