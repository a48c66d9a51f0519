format: 1
title: {en: BFS and the visited table, zh: BFS 与判重}
about:
  en: Why a queue finds the shortest way through a maze, and three ways to turn a board into a key.
  zh: 队列为什么能找到走出迷宫的最短路；把棋盘变成键的三种办法。
problem: grid
algorithm: bfs
board: |
  ........#....
  .##.....#.##.
  .#......#..#.
  ....S...##.#.
  ...........#.
  ..###...#..#G
  ....#...#.##.
  ....#...#....
pages:
  - panes: [board]
    goto: {event: iteration, nth: 4}
    play: {event: iteration}
    say:
      en: How few steps lead from S to G? Mark every cell that is one step from S, then every cell that is two steps away, and so on. The marks spread like a wave, one layer at a time.
      zh: 从 S 到 G 最少要走几步？先标出离 S 一步的所有格子，再标两步的，依此类推。标记像水波一样，一层一层向外扩散。
  - panes: [board, queue]
    goto: {event: iteration, where: {depth: 1}}
    play: {event: pop, nth: 2}
    say:
      en: A queue keeps the layers in order. A cell leaves at the front, and its unmarked neighbours join at the back. So layer 2 cannot start until all of layer 1 has left.
      zh: 队列能让各层按顺序来：从队首取出一个格子，把它还没标记的邻居放到队尾。所以第 1 层全部出队之前，轮不到第 2 层。
  - goto: {event: pop, where: {state: "(4,3)"}}
    ask: next-pop
    say:
      en: The bright cells are in the queue, whose order is hidden for now. Look at their distances from S.
      zh: 亮色的格子都在队列里，先后顺序暂时不显示。看看它们各自离 S 几步。
  - panes: [board]
    goto: end
    say:
      en: The wave reaches G in layer {answer}. A shorter way would have reached it in an earlier layer, so there is none. To find the path, walk back from G to ever smaller numbers.
      zh: 水波在第 {answer} 层到达 G。如果有更短的路，G 就该出现在更早的层里，所以这就是最短的。从 G 出发，每次走到小 1 的格子，就得到了路径。
  - problem: eight-puzzle
    algorithm: bfs
    board: "283104765"
    off: [no-undo]
    panes: [board, queue]
    goto: {event: iteration, nth: 2}
    play: {event: pop, nth: 2}
    say:
      en: The same search solves the eight puzzle. A whole board takes the place of a cell, and its neighbours are the boards that one slide makes. Now the queue holds boards.
      zh: 同样的搜索也能解八数码：一个局面相当于一个格子，滑动一次能得到的局面就是它的邻居。现在队列里排的是一个个局面。
  - panes: [board, visited]
    goto: {cut: seen}
    say:
      en: "This move leads back to the start. To notice, we need an array index for each board. The Cantor rank is its place among all 9! orders: here {key}, which is taken."
      zh: 这一步又走回了起点。要发现重复，得给每个局面一个数组下标。康托展开就是它在 9! 个排列里的名次：这里是 {key}，已经有人占了。
  - goto: pop
    ask: cut
    say:
      en: The table holds every board that has been pushed, the newest first. See whether the next board is among them.
      zh: 判重表里是所有入过队的局面，新的在前。看看下一个局面在不在里面。
  - set: {visited: zobrist}
    panes: [board, visited]
    goto: {event: push, nth: 3}
    say:
      en: "16! slots would not fit, so bigger boards are hashed. Zobrist gives each tile in each cell a random number and XORs them. Keys can collide, so the boards are compared too."
      zh: 16! 那么大的数组开不下，更大的棋盘要用哈希。Zobrist 给“某数在某格”各配一个随机数，全部异或起来。键可能撞车，所以还要比一下棋盘。
  - set: {visited: bits}
    board: "283164705"
    panes: [visited, prunings]
    goto: end
    toggles: [seen]
    say:
      en: "Up to 16 cells, four bits each pack a board exactly. Any sound key gives the same {nodes} nodes. Press `1` to use none: the answer stays, but it takes {off.seen}."
      zh: 不超过 16 格时，每格四位正好压进一个整数。只要键是对的，都是 {nodes} 个结点。按 `1` 关掉判重：答案不变，却要 {off.seen} 个。
  - problem: tiles
    algorithm: bfs
    board: "1 2 3\n5 7 6\n4 8 0"
    off: [no-undo]
    on: [m8-shifted-rank]
    panes: [board, visited]
    goto: end
    say:
      en: A wrong key is worse than none. This one ranks slots 0 to 8 of a board stored in 1 to 9, so the last cell is left out. A 6-move board is called unsolvable after {nodes} nodes.
      zh: 键算错了比不判重更糟。棋盘存在下标 1 到 9，却对 0 到 8 求排名，漏掉了最后一格。六步就能还原的局面，搜了 {nodes} 个结点后报告无解。
    expect: {answer: -1, nodes: 39282}
  - problem: eight-puzzle
    algorithm: bfs
    board: "123456780"
    off: [parity]
    panes: [board, visited]
    goto: end
    say:
      en: "This board really is unsolvable, so BFS visits all that it can reach: {nodes} boards, half of 9!. Remember: a queue gives the shortest way, and a visited table keeps it finite."
      zh: 这个局面是真的无解，BFS 把能到的局面走了个遍：{nodes} 个，正好是 9! 的一半。记住：队列保证最短，判重保证搜得完。
    expect: {nodes: 181440}
expect: {answer: 14}
