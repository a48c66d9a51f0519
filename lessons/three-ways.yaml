format: 1
title: {en: "One puzzle, three searches", zh: 一道八数码，三种写法}
about:
  en: BFS, iterative deepening and IDA* side by side, and an estimate that is right by luck.
  zh: 对比 BFS、迭代加深和 IDA*，再看一个歪打正着的估价。
problem: eight-puzzle
algorithm: bfs
board: "216784035"
panes: [board, queue]
pages:
  - goto: pop
    play: {event: pop, nth: 3}
    say:
      en: Three searches all find this board's {total.answer} moves. What does each one pay? BFS takes states from a queue, nearest first, and marks every one that it has seen.
      zh: 三种搜索都能求出这一局的 {total.answer} 步，各自的代价是什么？BFS 用队列由近到远地扩展，见过的状态全部打上标记。
  - panes: [board, spread]
    goto: solution
    ask:
      question:
        en: BFS took {total.nodes} nodes, and had to store them all. Iterative deepening stores one path. Will it take more nodes?
        zh: BFS 用了 {total.nodes} 个结点，而且全都得存下来。迭代加深只存一条路径，它的结点数会更多吗？
      choices:
        - {en: Yes, zh: 会}
        - {en: No, zh: 不会}
      answer: 1
      because:
        en: It repeats the early rounds, and cannot tell a state that it has met before.
        zh: 它要重复前面各轮，也认不出见过的状态。
  - algorithm: iddfs
    panes: [rounds, stack]
    goto: solution
    say:
      en: "{total.nodes} nodes against {page1.nodes}, and no memory but this stack. Deepening buys space with time."
      zh: "{total.nodes} 个结点对 {page1.nodes} 个，而内存只有这个递归栈。迭代加深是拿时间换空间。"
  - algorithm: idastar
    panes: [board, rounds, prunings]
    goto: {event: iteration, where: {limit: 20}}
    toggles: [f-limit]
    say:
      en: "IDA* keeps the small stack and wins the time back: {total.nodes} nodes, with the tiles' distances from home as h. Press `1`, and it is plain deepening again."
      zh: IDA* 保住了小内存，又把时间赢了回来：以曼哈顿距离之和为 h，只要 {total.nodes} 个结点。按 `1` 关掉估价，它就退回迭代加深。
  - board: "123840765"
    set: {heuristic: none}
    panes: [board]
    ask:
      question:
        en: A lazier estimate, c, counts the cells that differ from the goal, the blank's included. What is c here, one move from the end?
        zh: 有一种偷懒的估价 c：数一数有几格与目标不同，空格也算。这里只差一步，c 是多少？
      answer: "{cells}"
      because:
        en: That is more than the moves left, so c is not admissible.
        zh: 比剩余步数还大，所以 c 不是可采纳的估价。
  - board: "120843765"
    set: {heuristic: cells}
    panes: [board, tree]
    goto: enter
    say:
      en: Yet some programs cut on `c + depth > limit`, and are right. Why? They test the new board with its parent's depth, g − 1. So they are really testing g + (c − 1), and their h is c − 1.
      zh: 可是有的程序走完一步，拿父结点的深度去判断 `c + depth > limit`，结果却是对的。为什么？那个深度是 g − 1，实际判断的是 g + (c − 1)，即 h = c − 1。
  - say:
      en: And c − 1 is safe. At most one of the c cells is the blank's, so at least c − 1 tiles are away from home, and each needs a move. Two slips of one cancel out.
      zh: 而 c − 1 是安全的：c 格里至多一格是空格，所以至少有 c − 1 个数字不在家，每个至少要走一步。一个多算 1，一个少算 1，正好抵消。
  - ask:
      question:
        en: Someone tidies the test to use the child's own depth, g = {g}. With c = {cells} and the limit at {limit}, does this board survive?
        zh: 有人把判断“改正”成用子结点自己的深度 g = {g}。现在 c = {cells}，上限是 {limit}，这个局面还留得住吗？
      choices:
        - {en: Yes, zh: 留得住}
        - {en: No, zh: 会被剪掉}
      answer: 2
      because:
        en: The last board before the goal always has c = 2, so the true limit is never enough.
        zh: 到达目标前的最后一个局面总有 c = 2，于是正确的上限永远不够用。
  - board: "216784035"
    panes: [board, rounds]
    goto: {event: iteration, where: {limit: 20}}
    say:
      en: "On the first board, c − 1 takes {total.nodes} nodes: right, but far behind the distances' {page4.nodes}. Better to leave the blank out, and use the true depth."
      zh: 回到最初那一局，c − 1 要搜 {total.nodes} 个结点：没错，但远不如曼哈顿距离的 {page4.nodes} 个。更好的写法是不数空格，深度如实写。
  - board: "123456780"
    set: {heuristic: manhattan}
    panes: [board, tree]
    goto: cut
    say:
      en: "With no solution, BFS runs out of states, but deepening needs telling: test parity first. Remember: BFS if the states fit in memory; if not, deepen, with an h if you have one."
      zh: 无解时，BFS 搜完状态自己会停，迭代加深却不会，要先判奇偶性。记住：状态存得下用 BFS；存不下就迭代加深，有估价就用 IDA*。
expect: {answer: 20}
