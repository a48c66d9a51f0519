format: 1
title: {en: The k-th shortest path, zh: 第 k 短路}
about:
  en: With a perfect h and no visited marks, A* lists the walks to the goal in order.
  zh: h 完全准确又不判重时，A* 会按长度依次给出每一条路。
problem: kth-path
board: |
  5 8
  1 2 1
  1 3 2
  2 3 2
  3 2 1
  3 4 2
  2 4 6
  4 5 1
  5 5 1
  1 4 3
panes: [board, queue]
pages:
  - say:
      en: The shortest way from 1 to 4 is easy. What about the third shortest? Walks may repeat vertices, so there are infinitely many, and we need them in order.
      zh: 从 1 到 4 的最短路好求，第三短的呢？路可以重复经过点，所以有无穷多条，我们得按长度一条条数出来。
  - goto: iteration
    play: {event: iteration}
    say:
      en: First run Dijkstra from vertex 4, against the arrows. That gives every vertex its exact distance to the goal, the best h there could be. Vertex 5 never gets one.
      zh: 先从 4 号点沿反向边跑一遍 Dijkstra，得到每个点到终点的准确距离，这是最好的 h。5 号点到不了终点，没有 h。
  - goto: {event: pop}
    ask: f
    say:
      en: Now A* from vertex 1. Since h is exact, f is the length of a real walk, the best one that starts this way.
      zh: 再从 1 号点跑 A*。h 是准确的，所以 f 就是一条真实的路的长度：以这一段开头的最短的那条。
  - goto: solution
    play: {event: solution}
    say:
      en: The goal's first pop is the shortest walk. Do not stop, and refuse no duplicates, since a second way to a vertex is a different walk. The next pop of the goal is the second shortest.
      zh: 终点第一次出队是最短路。别停，也别判重，因为到同一个点的另一种走法就是另一条路。终点再出队，就是次短路。
  - goto: end
    panes: [board, prunings]
    toggles: [stranded]
    say:
      en: "The third walk has length {answer}, after {nodes} pops in all. Press `3` to let vertex 5 into the queue: nothing good can come of its loop, and the pops rise to {off.stranded}."
      zh: 第三短的路长为 {answer}，总共出队 {nodes} 次。按 `3` 允许 5 号点入队：在它的自环上转圈毫无用处，出队却增加到 {off.stranded} 次。
  - board: |
      7 12
      1 2 1  1 2 1  2 3 1  2 3 1  3 4 1  3 4 1
      4 5 1  4 5 1  5 6 1  5 6 1  6 7 1  6 7 1
      1 7 2
    panes: [board, prunings]
    goto: {cut: cap}
    say:
      en: All 64 walks tie here, and only two are wanted. No vertex needs more than k pops, but that is a rule you must write. It gives {total.nodes} pops instead of {off.cap}.
      zh: 这里 64 条路一样长，而我们只要前两条。每个点出队 k 次就够了，但这条限制得自己写上：有它出队 {total.nodes} 次，没有就是 {off.cap} 次。
  - board-random: 300
    on: [surplus]
    panes: [queue, prunings]
    goto: {cut: surplus}
    say:
      en: "300 vertices, and k = {k}. Each entry is a whole walk, so once k are known, longer ones need not be pushed: {total.cuts.surplus} are refused. Remember: reverse Dijkstra, then the goal's k-th pop."
      zh: 300 个点，k = {k}。队列里每一项都代表一条完整的路，凑够 k 条后更长的就不必入队，共省下 {total.cuts.surplus} 项。记住：先反向 Dijkstra，再等终点第 k 次出队。
expect: {answer: 7}
