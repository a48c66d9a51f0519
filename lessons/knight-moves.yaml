format: 1
title: {en: "A knight's moves: the queue", zh: 马的遍历：队列}
about: {en: Breadth-first search fills a table of distances one layer at a time., zh: 广度优先搜索一层一层地填出距离表。}
problem: knight-moves
pages:
  - panes: [board, queue]
    goto: pop
    play: {event: iteration}
    say:
      en: How few jumps does the knight need to reach each square? Its own square gets 0. Each square one jump away gets 1, and waits in a line called the `queue`.
      zh: 马到每一格最少要跳几步？它所在的格子写 0。跳一步能到的格子写 1，并排进`队列`里等着。
  - play: {event: iteration}
    say:
      en: Squares leave the queue in the order that they joined it. So all the 1s leave before any 2, and the first number that a square gets is the smallest possible.
      zh: 先进队列的格子先出来。所以写着 1 的格子全部出队以后，才轮到 2；每一格第一次写上的数，就是最少的步数。
  - panes: [board, code]
    play: {event: pop, nth: 2}
    say:
      en: The table `dist` does two jobs. It holds the answers, and its -1 tells us that a square has not been reached yet.
      zh: 表 `dist` 有两个用处：它存着答案；其中的 -1 还表示这一格没有到过。
  - board: "8 8 4 4"
    panes: [board]
    goto: end
    say:
      en: Here is a whole chessboard. Each of its {nodes} squares joined the queue just once, so even a board of 400 by 400 takes only a moment.
      zh: 这是一整张国际象棋棋盘。{nodes} 个格子每个只入队一次，所以即使是 400×400 的棋盘，也一眨眼就能算完。
expect: {nodes: 25}
