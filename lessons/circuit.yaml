format: 1
title: {en: "0-1 BFS: a queue with two ends", zh: 0-1 BFS：两头都能进的队列}
about:
  en: When every move costs 0 or 1, a deque stays sorted without a heap.
  zh: 边权只有 0 和 1 时，双端队列不用堆也能保持有序。
problem: circuit
algorithm: zero-one
board: |
  3 5
  \//\/
  /\///
  \////
panes: [board, queue]
pages:
  - say:
      en: How few tiles must be turned to wire the top left corner to G? Think of the corners as places. Crossing a tile along its wire is free, and against it costs one turn.
      zh: 最少转几个元件，才能把左上角接到 G？把格点看成点：顺着导线穿过元件不花代价，逆着就要转一次，代价为 1。
  - goto: {event: pop, nth: 2}
    play: {event: pop}
    say:
      en: A plain queue counts moves, not turns. So use a deque. A free move is as good as the node just popped, and goes to the front. A paid one goes to the back.
      zh: 普通队列数的是步数，不是旋转次数，所以改用双端队列：免费的一步和刚出队的点一样好，放队首；花了 1 的放队尾。
  - goto: {event: pop, where: {state: "(2,2)"}}
    ask: end
    say:
      en: Corners are named (row, column), from 0. Look at the tile between these two.
      zh: 格点记作（行, 列），从 0 数起。看看两个格点之间的那个元件。
  - goto: {event: push, where: {state: "(1,3)", g: "0"}}
    say:
      en: The deque holds only two values of g, the lower in front, so it is always sorted. But {state} was pushed with g = {old-g}, and here is a way with {g}. A push is not final; a pop is.
      zh: 队列里至多两种 g，小的在前，所以始终有序。不过 {state} 先以 g = {old-g} 入过队，现在又找到了 {g}。入队不算数，出队才算定下来。
  - goto: end
    panes: [board, prunings]
    toggles: [seen]
    say:
      en: "The answer is {answer}, in {nodes} nodes. A star marks a turned tile. Press `1` to drop the visited table: every route to a corner is then searched afresh, {off.seen} nodes in all."
      zh: 答案是 {answer}，共 {nodes} 个结点，带星号的是转过的元件。按 `1` 关掉判重：到同一个格点的每条路都要重搜一遍，共 {off.seen} 个结点。
  - on: [mark-on-push]
    panes: [board, queue]
    goto: {cut: mark-on-push}
    say:
      en: Mark a corner when it is pushed, as plain BFS does, and that cheaper way is refused. The answer becomes {total.answer} instead of {page1.answer}.
      zh: 要是照搬普通 BFS，入队时就打标记，这条更省的路就被拒绝了，答案从 {page1.answer} 变成 {total.answer}。
  - off: [mark-on-push]
    board: |
      2 3
      \/\
      /\/
    panes: [board, prunings]
    goto: {cut: parity}
    say:
      en: "Only every other corner can be reached at all, like a bishop's squares. If rows + columns is odd, answer at once; without this test it takes {off.parity} nodes to find out."
      zh: 只有一半的格点走得到，就像国际象棋里的象。行数加列数是奇数就直接输出无解；不判的话，要搜 {off.parity} 个结点才知道。
  - board-random: 500
    panes: [board]
    goto: end
    say:
      en: "At the judge's size: {answer} turns, in {nodes} nodes, with no heap and no log factor. Remember: 0 to the front, 1 to the back, and final only when popped."
      zh: 题目的最大规模：转 {answer} 次，{nodes} 个结点，没有堆，也就没有 log。记住：0 进队首，1 进队尾，出队才算定。
