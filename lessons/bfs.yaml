format: 1
title: {en: BFS and the visited table, zh: BFS 与判重}
about:
  en: Why a queue finds the shortest way, and three ways to turn a board into a key.
  zh: 队列为什么能找到最短路；把棋盘变成键的三种办法。
problem: eight-puzzle
algorithm: bfs
board: "283104765"
off: [no-undo]
pages:
  - panes: [board]
    say:
      en: How few moves solve this board, and how could you be sure that there is no shorter way? Try every board one move away, then every board two moves away, and so on.
      zh: 这个局面最少几步能还原？怎样保证没有更短的走法？办法是先看完所有一步能到的局面，再看两步的，一层一层来。
  - panes: [board, queue, spread]
    goto: pop
    play: {event: iteration}
    say:
      en: A queue does that unaided. Boards leave at the front and their children join at the back, so layer 2 cannot start until layer 1 is gone. Keep pressing `PgDn`.
      zh: 用队列就能自动做到：从队首取出，儿子放到队尾，第 1 层出完之前轮不到第 2 层。请连续按 `PgDn`。
  - panes: [board, visited]
    goto: {cut: seen}
    say:
      en: "This move leads back to the start. To notice, we need an array index for each board. The Cantor rank is its place among all 9! orders: here {key}, which is taken."
      zh: 这一步又走回了起点。要发现重复，得给每个局面一个数组下标。康托展开就是它在 9! 个排列里的名次：这里是 {key}，已经有人占了。
  - panes: [board, spread]
    goto: {event: pop, where: {depth: 2}}
    ask: cut
    say:
      en: Layer 2 has begun. Follow the bright path from the root, and see whether the next board has been met before.
      zh: 第 2 层开始了。顺着高亮的路径从根走下来，看看下一个局面以前出现过没有。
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
expect: {answer: 4}
