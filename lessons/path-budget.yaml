format: 1
title: {en: Walks on a budget, zh: 魔法猪学院：能买几条路}
about:
  en: The k shortest walks when k is the answer, and the budget is the only way to prune.
  zh: k 本身就是答案的 k 短路：剪枝只能靠预算。
problem: path-budget
algorithm: astar
board: |
  3 5 14.5
  1 2 1
  2 1 1.5
  2 3 2
  1 3 4
  3 2 1
panes: [board]
pages:
  - say:
      en: Each different walk from 1 to 3 may be bought once, and we have 14.5 to spend. How many can we get? A cheaper walk is never a worse buy, so take them in order of cost.
      zh: 从 1 到 3 的每条不同的路都只能选一次，总能量 14.5，最多能选几条？便宜的总不会更差，所以从短到长依次选。
  - panes: [board, queue]
    goto: solution
    play: solution
    say:
      en: A* lists them in that order, with h from a backward Dijkstra and no visited marks. Each pop of vertex 3 is a walk, paid for from the bar.
      zh: 反向 Dijkstra 求出 h，再跑不判重的 A*，路就按这个顺序出来了。3 号点每出队一次就是一条路，花费记在下面的横条上。
  - goto: {event: solution, where: {solutions: 3}}
    panes: [board]
    ask: price
    say:
      en: The third walk goes round 1→2→1 first. That circle can be repeated for ever, so only the budget can end the search.
      zh: 第三条路先绕了一圈 1→2→1。这个圈想绕几次都行，所以只有能量用完，搜索才会停。
  - on: [pass-goal]
    panes: [board, prunings]
    board: |
      3 5 19
      1 2 1
      2 1 4
      2 3 2
      1 3 9
      3 2 1
    goto: {event: solution, nth: 2}
    toggles: [pass-goal]
    say:
      en: Unlike the k-th shortest path, a walk here ends when it first arrives. Keep the edge 3→2 and this false walk is sold too. Press `3` to drop the edge.
      zh: 和普通的 k 短路不同，这题一到终点就结束。留着 3→2 这条边，就会多出这样一条不合法的路。按 `3` 把它删掉。
  - off: [pass-goal]
    on: [strict-budget]
    board: |
      2 2 3.3
      1 2 1.1
      1 2 2.2
    panes: [board, prunings]
    goto: fail
    say:
      en: Spending everything is allowed, so both walks fit. A test with < refuses this one. So would doubles, where 1.1 + 2.2 > 3.3. Scale the costs to integers, or allow a slack.
      zh: 能量刚好用完是允许的，两条都该选上。写成 < 就会丢掉这一条；用 double 也会，因为那里 1.1 + 2.2 > 3.3。要么放大成整数，要么留 eps。
    expect: {answer: 1}
  - off: [strict-budget]
    on: [surplus]
    board-random: 300
    panes: [queue, prunings]
    goto: {cut: surplus}
    say:
      en: We do not know k, so pops cannot be capped. But each entry is a whole walk, and once the known ones overspend, no dearer one need be pushed. That refuses {total.cuts.surplus} here.
      zh: k 事先不知道，没法限制出队次数。但队列里每一项都是一条完整的路，已知的路加起来一超支，更贵的就不必入队。这里省下 {total.cuts.surplus} 项。
  - algorithm: dijkstra
    board: |
      3 4 30
      1 2 1
      2 1 1.5
      2 3 2
      1 3 4
    panes: [board, queue]
    goto: {event: push, nth: 4}
    play: {event: solution, nth: 2}
    say:
      en: A* still pops every vertex of every walk. Instead, label each edge with what it adds to the shortest way. A walk is then just its detours; swap the last one, or add one, to get the next walks.
      zh: A* 得把每条路上的点挨个出队。换个记法：给每条边标上走它要多花多少，最短路树上的边都是 +0。一条路只需记它走过的非树边；换掉最后一条，或再添一条，就得到后继。
  - board-random: 300
    panes: [board, queue]
    goto: fail
    say:
      en: "With the detours in persistent heaps, each pop is a whole walk: {solutions} walks in {nodes} pops, where A* took {page6.nodes}. Remember: cheapest first, stop at the goal, and count money exactly."
      zh: 非树边用可持久化堆维护，出队一次就是一整条路：{solutions} 条路只出队 {nodes} 次，A* 要 {page6.nodes} 次。记住：从短到长选，到终点就停，小心浮点误差。
