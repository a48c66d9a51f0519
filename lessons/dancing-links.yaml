format: 1
title: {en: Dancing links, zh: 舞蹈链}
about:
  en: A node that is taken out of a list remembers its place, and that is all that backtracking needs.
  zh: 链表结点被摘下后还记得自己的位置，回溯靠这一点就够了。
problem: exact-cover
algorithm: dfs
panes: [board]
pages:
  - say:
      en: Which rows together give every column exactly one 1? We first solve it as on paper. Some row must cover column A, so it has to be r2 or r4.
      zh: 选哪几行，能让每一列恰好有一个 1？先像在纸上那样做。A 列总得有一行来覆盖，所以 r2 和 r4 必须选一个。
  - goto: enter
    say:
      en: Try r2. It `covers` columns A, D and G, so we draw a line down each. Any other row with a 1 on those lines would cover a column twice, so we strike it out.
      zh: 先试 r2。它`覆盖`了 A、D、G 三列，各画一条竖线。别的行只要在这些竖线上有 1，就会把一列覆盖两次，所以都划掉。
  - goto: enter
    play: solution
    say:
      en: After r3, column E has no row left. We must go back, and restore the rows that we struck out. The search does little else, so striking out and restoring must both be fast.
      zh: 再选 r3，E 列就没有行可用了，只好回溯，把划掉的行恢复。整个搜索几乎就是在划掉和恢复，所以这两件事都必须快。
  - algorithm: dlx
    panes: [ring, board]
    goto: enter
    say:
      en: To make them fast, each 1 becomes a numbered `node`. A column's nodes and its `header` are linked in a ring. Each points up to the one before it, and down to the next.
      zh: 为此把每个 1 做成带编号的`链表结点`（不是搜索树结点）。一列的链表结点和`列首`连成一个环，各自向上指着前一个，向下指着后一个。
  - goto: unlink
    say:
      en: To strike out r6, its node 22 must leave column E. Its two neighbours now point at each other. Node 22 itself is not changed, so it still points at both of them.
      zh: 要划掉 r6，它的链表结点 22 就得离开 E 列：让两个邻居直接相连即可。22 自己的指针没有改，仍然指着这两个邻居。
  - goto: {event: relink, where: {x: 22}}
    panes: [ring, undo]
    say:
      en: Later, the search goes back. Node 22 follows its own two pointers, and makes both neighbours point at it again. Nothing was copied or saved. Programs often shorten `up` and `down` to U and D.
      zh: 回溯时，22 顺着自己的两个指针找到邻居，让它们重新指向自己。整个过程不用复制，也不用备份。程序里常把 `up`、`down` 简写成 U、D。
  - goto: start
    panes: [links, board]
    say:
      en: Here are all the rings at once, drawn straight. Each column is a ring, and so is each row. The headers form one more, which starts at the root, 0.
      zh: 现在把所有的环拉直了画在一起。每一列是一个环，每一行也是一个环；各列首再连成一个环，从表头 0 开始。
  - goto: branch
    play: {event: unlink, nth: 3}
    panes: [links, ring]
    say:
      en: To cover A, its header leaves the ring of headers, and its rows leave every other column. Each node that leaves steps aside, and its arrows show that it keeps its pointers.
      zh: 覆盖 A 列时，列首离开列首的环，这一列的各行离开其他列。摘下的链表结点挪到一旁，箭头表示它的指针没有变。
  - goto: {event: unlink, where: {x: 19}}
    ask: column
    panes: [links, board]
    say:
      en: Taking r2 has covered D and G too. The search picks the column with the fewest rows, and the bottom line counts them.
      zh: 选了 r2，D 列和 G 列也被覆盖了。搜索总是挑行数最少的列，各列的行数写在最下面。
  - goto: {event: branch, where: {c: E}}
    panes: [links, undo]
    ask: next-relink
    say:
      en: Column E is a dead end. A node can return only when its old neighbours are side by side again, so the nodes return in exactly the reverse order.
      zh: E 列走不通。只有原来的两个邻居重新挨在一起，链表结点才能接回去，所以恢复的顺序必须与摘下时严格相反。
  - goto: end
    panes: [board, tree, prunings]
    toggles: [fewest-first]
    say:
      en: The answer is rows 1, 4 and 5, and the search tree has {nodes} nodes. Press `1` to branch on the first column, not the smallest. That costs little here, but a great deal on a large matrix.
      zh: 答案是第 1、4、5 行，共 {nodes} 个搜索树结点。按 `1` 改成总在第一列上分支：这里差别很小，矩阵一大就可能永远搜不完。
    expect: {answer: 1 4 5, nodes: 6}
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
      zh: 经典错误：恢复一行的各列时仍然从左到右。链表结点接回了错误的邻居。这个矩阵本来无解，搜索却报告了一个“解”，A 列被覆盖了两次。
    expect: {answer: 1 5}
  - problem: sudoku
    algorithm: dlx
    board: "400002010100470069780000200800040000003609000000000000000050800000900005690001007"
    panes: [board, matrix]
    show: []
    goto: end
    say:
      en: "The same code on a sudoku's matrix of {rows} rows makes a tree of {nodes} nodes, against {off.fewest-first} without fewest rows first. Remember: a node keeps its pointers, and you restore in exact reverse."
      zh: 同一份代码用在数独的 {rows} 行矩阵上，只要 {nodes} 个搜索树结点；不选最少的列则要 {off.fewest-first} 个。记住：摘下的链表结点保留指针，恢复必须严格逆序。
expect: {answer: 1 4 5, nodes: 6}
