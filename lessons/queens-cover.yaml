format: 1
title: {en: Queens and secondary columns, zh: 皇后与次要列}
about:
  en: A diagonal holds at most one queen, not exactly one. One small change to the links says so.
  zh: 一条斜线是“至多一个”皇后，不是“恰好一个”。链表只需改一处就能表达。
problem: queens
algorithm: dlx
board: "4"
off: [mirror]
panes: [board, choice]
pages:
  - say:
      en: Are the queens an exact cover? A square is a row of the matrix. It uses a rank R, a file F and two diagonals A and B. Every rank and file needs exactly one queen. What about the diagonals?
      zh: 皇后问题是精确覆盖吗？每个格子是矩阵的一行，它占用棋盘的一行 R、一列 F 和两条斜线 A、B。每行每列都恰好要一个皇后，那斜线呢？
  - on: [primary-diagonals]
    panes: [board, tree]
    ask:
      question:
        en: Suppose that every diagonal must be covered too. How many solutions will the search find?
        zh: 假如要求每条斜线也必须被覆盖，搜索会找到几个解？
      answer: "{total.solutions}"
      because:
        en: Four queens stand on four diagonals each way, and there are seven.
        zh: 四个皇后在每个方向上只占四条斜线，而斜线有七条。
    say:
      en: First try the obvious model, in which all columns are alike.
      zh: 先试最直接的建模：所有的列一视同仁。
    expect: {solutions: 0}
  - off: [primary-diagonals]
    panes: [board, links]
    goto: {event: cover, where: {c: B4}}
    play: {event: unlink, nth: 3}
    say:
      en: So diagonals are `secondary`, shown in brackets. Their headers stay out of the ring, so the search never branches on one, and may leave some over. But a row that touches one still covers it, clearing the diagonal.
      zh: 所以斜线是`次要列`（加括号的）：列首不接入表头的横向链表，于是从不在它上面分支，剩着也算有解。但选中的行碰到它时照样删除，同一斜线上的格子就此清空。
  - board: "6"
    goto: {event: enter, nth: 3}
    panes: [board]
    ask: column-ahead
    say:
      en: Ranks and files are now on equal terms. Count the free squares in each.
      zh: 现在棋盘的行和列地位相同。数一数各行（R）各列（F）还剩几个空位。
  - board: "8"
    goto: end
    panes: [board, prunings]
    toggles: [fewest-first]
    say:
      en: Eight queens take {nodes} nodes. Press `2` to branch on the first column instead. That is rank by rank, so you get the {off.fewest-first} nodes of plain backtracking.
      zh: 八皇后用了 {nodes} 个搜索树结点。按 `2` 改成总选第一列，也就是逐行放置，结点数正好是普通回溯的 {off.fewest-first}。
    expect: {solutions: 92, off.fewest-first: 2057}
  - board: "11"
    goto: end
    panes: [board, prunings]
    say:
      en: "Eleven queens: {nodes} nodes against {off.fewest-first}. But a node costs dozens of unlinks, so bit masks are still faster. Remember: exactly once is a primary column, at most once a secondary."
      zh: 十一皇后只要 {nodes} 个搜索树结点，逐行放置要 {off.fewest-first} 个。不过每个搜索树结点要摘几十次指针，位运算仍然更快。记住：“恰好一次”是主要列，“至多一次”是次要列。
    expect: {solutions: 2680}
