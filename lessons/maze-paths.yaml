format: 1
title: {en: "Maze paths: undo the mark", zh: 迷宫：标记要擦掉}
about: {en: "Count the walks through a maze, and see why stepping back must take the mark away.", zh: 数一数迷宫有几种走法，看看后退时为什么要擦掉标记。}
problem: maze-paths
pages:
  - panes: [board]
    goto: iteration
    play: solution
    say:
      en: How many walks lead to G without entering a square twice? We mark each square as we enter it, and never enter a marked one.
      zh: 不重复经过同一格，走到 G 有多少种走法？每走进一格就给它打上标记，有标记的格子不再进去。
  - panes: [board, code]
    play: solution
    say:
      en: When we step back from a square, we take its mark away. The mark only means "on the present path", and a different walk may need that square.
      zh: 从一格退回去时，要擦掉它的标记。标记只表示“在当前这条路上”，别的走法还可能要经过这一格。
  - panes: [board, tree]
    on: [no-undo]
    goto: {event: back, where: {depth: 1}}
    say:
      en: This search forgets to take the marks away. They block every later walk, so it counts {total.solutions} walks and not {page1.solutions}.
      zh: 这次搜索忘了擦掉标记。留下的标记挡住了后面的走法，结果只数出 {total.solutions} 种，而不是 {page1.solutions} 种。
expect: {answer: 7}
