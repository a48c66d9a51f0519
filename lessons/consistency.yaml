format: 1
title: {en: "Admissible or consistent?", zh: 可采纳与一致}
about:
  en: What A* needs of h to be right, and what more it needs to pop each state only once.
  zh: h 满足什么条件 A* 才正确；再满足什么条件，每个点才只出队一次。
problem: graph
algorithm: astar
board: |
  S T
  S > A 1
  S > B 3
  A > B 1
  B > T 3
  A = 4
panes: [board, queue]
pages:
  - say:
      en: Dijkstra never looks at a popped vertex again. May A* do the same? Here no h is above the true distance to T, so h is `admissible`. A is exact, and the rest say 0.
      zh: Dijkstra 里，出过队的点就不用再管了。A* 也能这样吗？这张图里每个 h 都不超过到 T 的真实距离，称为`可采纳`：A 估得准，其余都是 0。
  - goto: {event: push, where: {state: B}}
    ask: next-pop
    say:
      en: The best route is S, A, B, T. But A* goes by g + h.
      zh: 最短路是 S、A、B、T。不过 A* 只看 g + h。
  - goto: {event: pop, where: {state: A}}
    play: {event: push}
    say:
      en: B left too soon, with g = 3, because along A→B the estimate falls by 4 while the edge costs 1. Now A finds the cheaper way, and B must be reopened.
      zh: B 带着 g = 3 过早出队了，因为沿 A→B 走，边权只有 1，估价却掉了 4。现在 A 找到了更短的路，B 必须重新入队。
  - panes: [board, spread]
    goto: end
    say:
      en: B is in the tree twice, and so is T. T was first pushed with 6, so stopping at a push would be wrong too. With reopening the answer is right, {answer}, in {nodes} pops.
      zh: B 在树上出现了两次，T 也是。T 第一次入队时是 6，所以入队就停也是错的。允许重新打开，答案才对：{answer}，出队 {nodes} 次。
  - on: [m4-never-reopen]
    panes: [board, prunings]
    goto: {cut: m4-never-reopen}
    toggles: [estimate]
    say:
      en: Copy Dijkstra's "skip it if it was popped", and the answer becomes {total.answer}. Now press `2` to set h to 0. The same code is right again, since 0 never falls.
      zh: 照抄 Dijkstra 的“出过队就跳过”，答案就成了 {total.answer}。再按 `2` 令 h = 0：同样的代码又对了，因为 0 不会往下掉。
    expect: {answer: 6}
  - board: |
      S T
      S > A 1
      S > B 3
      A > B 1
      B > T 3
      S = 4
      A = 4
      B = 3
    panes: [board, spread]
    goto: end
    say:
      en: This h is `consistent`. Along no edge does it fall by more than the cost, so f never falls, and a first pop is final. The shortcut is still on, and gives {answer}.
      zh: 这个 h 是`一致`的：沿任何一条边，h 的下降都不超过边权，所以 f 只增不减，第一次出队就是最优。那个偷懒的写法还开着，答案照样是 {answer}。
    expect: {answer: 5}
  - off: [m4-never-reopen]
    on: [m3-overestimate]
    board: |
      S T
      S > A 1
      S > B 3
      A > B 1
      B > T 3
      A = 7
    panes: [board, queue]
    goto: solution
    say:
      en: And if h is not even admissible? A claims 7 when the truth is 4, so it is still waiting when T is popped with {g}. No reopening can mend that.
      zh: 要是连可采纳都不满足呢？A 明明只差 4 却报 7，T 带着 {g} 出队时它还在排队。这就不是重新打开能补救的了。
    expect: {answer: 6}
  - problem: tiles
    algorithm: astar
    board-random: 40
    panes: [board, queue]
    goto: end
    say:
      en: "Manhattan distance changes by 1 a move, so it is consistent: {answer} moves here, in {nodes} pops. Remember: admissible makes A* right if you reopen; consistent means you never need to."
      zh: 曼哈顿距离每步只变 1，所以是一致的：这一局 {answer} 步，出队 {nodes} 次。记住：可采纳加上允许重新打开，A* 才正确；一致则根本不会重新打开。
expect: {answer: 5, nodes: 5}
