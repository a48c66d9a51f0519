format: 1
title: {en: From Dijkstra to A*, zh: 从 Dijkstra 到 A*}
about:
  en: Pop the cheapest; then add a guess of what is left, and watch the wave point at the goal.
  zh: 每次取代价最小的；再加上对剩余代价的估计，波就朝着终点去了。
problem: grid
algorithm: dijkstra
set: {queue: heap, ties: oldest}
board: |
  ..........
  ..........
  .....444..
  ...S.444.G
  .....444..
  .....444..
  ..........
panes: [board, queue]
pages:
  - say:
      en: A step costs 1, but a step into the swamp costs 4. Is it cheaper to wade through or to walk round? BFS cannot tell, because it only counts steps.
      zh: 平地走一步花 1，踏进沼泽花 4。是直接趟过去便宜，还是绕路便宜？BFS 答不了，它只会数步数。
  - goto: {event: push, where: {state: "(3,5)"}}
    say:
      en: Dijkstra keeps the queue sorted by g, the cost so far. This swamp cell has g = {g}, so cells pushed after it will still leave before it. Whatever is popped has its final g.
      zh: Dijkstra 让队列按已花的代价 g 排序。这格沼泽的 g = {g}，比它晚入队的格子也会先出队。一个点出队时，它的 g 就定下来了。
  - goto: end
    say:
      en: Round is cheaper, at {answer}. But it took {nodes} pops, and many were on the far left. Dijkstra has no idea where the goal is.
      zh: 绕路更便宜，代价 {answer}。可是出队了 {nodes} 次，不少都在最左边：Dijkstra 根本不知道终点在哪个方向。
  - algorithm: astar
    set: {queue: heap}
    panes: [board, queue]
    goto: {event: pop, nth: 2}
    ask: h
    say:
      en: "A* adds h, the cost left if there were no swamp: rows plus columns to G, which is at (3,9)."
      zh: A* 再加上 h：假装没有沼泽时还要花多少，也就是到 G 的行差加列差。G 在 (3,9)。
  - goto: {event: pop, nth: 4}
    ask: next-pop
    say:
      en: A* pops the least f = g + h, the best that a route through the cell could cost. Any cell that ties will do.
      zh: A* 先取 f = g + h 最小的，f 就是经过这一格的路最少可能花多少。并列的选哪个都算对。
  - panes: [board]
    versus: {off: [estimate]}
    goto: solution
    play: end
    say:
      en: On the left, A* has reached G. On the right h is 0, which is Dijkstra. In the same number of steps it has only spread round S. Go on, and see how much it floods before it finds G.
      zh: 左边的 A* 已经到了 G。右边令 h = 0，就是 Dijkstra：同样多的步数，它还只在 S 周围打转。继续往下，看它要搜多大一片才找到 G。
  - goto: end
    panes: [board, prunings]
    toggles: [estimate]
    say:
      en: The same {answer}, in {nodes} pops instead of {page3.nodes}. h never overestimates, so nothing cheaper can be left in the queue. Press `2` to set h to 0, and Dijkstra is back, ties aside.
      zh: 答案还是 {answer}，出队却从 {page3.nodes} 次降到 {nodes} 次。h 从不高估，队列里不可能还藏着更短的路。按 `2` 令 h = 0，就退回了 Dijkstra（只是并列时的先后不同）。
  - board: |
      ...............
      .......#.......
      .......#.......
      ....S..#..G....
      .......#.......
      ...............
    off: [estimate]
    set: {ties: oldest}
    panes: [board, queue]
    goto: {event: pop, nth: 9}
    play: {event: pop, nth: 20}
    say:
      en: "With h = 0, equal costs and ties to the oldest, the heap pops one layer after another, in the order pushed. This is BFS, step for step: {total.nodes} pops."
      zh: 令 h = 0，每步代价相同，相等时先进先出，堆就一层一层地按入队顺序出队。这与 BFS 一步不差：共 {total.nodes} 次。
  - algorithm: astar
    board-random: 256
    panes: [board]
    versus: {off: [estimate]}
    goto: end
    say:
      en: "On a map of 256 by 256, A* (left) pops {nodes} cells and Dijkstra (right) {off.estimate}. Remember: order by g + h, never overestimate, and stop when the goal is popped, not when it is pushed."
      zh: 换成 256×256 的地图，左边的 A* 出队 {nodes} 次，右边的 Dijkstra 要 {off.estimate} 次。记住：按 g + h 排序，h 不能高估，终点出队（而不是入队）才停。
expect: {answer: 10}
