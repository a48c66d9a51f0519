format: 1
title: {en: Where the time goes, zh: 时间花在哪里}
about:
  en: Six searches, each slow for a different reason, and the remedy for each.
  zh: 六个搜索，慢的原因各不相同，对症下药。
problem: sudoku
algorithm: dfs
board: "000003200000400000459020100600000070002040001004801000000250060500000043068000000"
panes: [board, prunings]
pages:
  - goto: end
    say:
      en: Time is nodes times the cost of a node. Before tuning either, ask why there are so many. This sudoku takes {nodes} nodes, though a person solves it without a guess. What do we miss?
      zh: 时间等于结点数乘单个结点的开销。动手优化之前，先问结点为什么这么多。这道数独搜了 {nodes} 个结点，人来做却一次都不用猜。程序漏看了什么？
  - on: [hidden-single]
    goto: {cut: hidden-single}
    say:
      en: It guesses where it could know. A digit with one place left in a row, column or box must go there, whatever else that cell allows. With this test, {total.nodes} nodes.
      zh: 能推出来的，它却在猜。某个数字在一行、一列或一宫里只剩一个位置，就必须填在那里，不管那格还有什么候选数。加上这条，只要 {total.nodes} 个结点。
  - problem: haywire
    algorithm: dfs
    goto: {cut: known-value, where: {placed: 5}}
    panes: [board, tree]
    ask:
      question:
        en: How many different sets of cows can stand on the left, with 12 cows in all?
        zh: 一共 12 头牛时，左边已经排好的牛有多少种不同的集合？
      answer: "4096"
      because:
        en: Each cow is in or out, so 2 to the 12th. The orders of 12 cows number 479,001,600.
        zh: 每头牛在或不在，共 2 的 12 次方种；而 12 头牛的排列有 479,001,600 种。
    say:
      en: Line up the cows for the least wire. This search repeats itself. The wire to come depends on which cows are placed, not their order, so memo the set.
      zh: 给奶牛排队，使连线总长最短。这一题的毛病是重复求解：后面还要多少线，只取决于哪些牛已经排好，与顺序无关，按集合记忆化即可。
  - problem: eight-puzzle
    algorithm: bfs
    board: "567241380"
    goto: solution
    panes: [board, queue]
    say:
      en: This one goes too deep. BFS visits no board twice, and still pops {nodes} of them on its way to depth {best}, because each layer is larger than the last until the boards run out.
      zh: 这一题的毛病是太深。BFS 没有重复访问任何局面，可走到第 {best} 层还是出队了 {nodes} 次：局面用完之前，一层比一层大。
  - algorithm: bidirectional
    goto: end
    panes: [board, queue]
    say:
      en: The goal is known and every move can be undone, so search from both ends. Two trees of half the depth meet after {nodes} pops.
      zh: 目标已知，每一步又都可逆，那就两头一起搜。两棵深度减半的树，出队 {nodes} 次就相遇了。
  - problem: grid
    algorithm: astar
    on: [diagonal-first, jump-points]
    goto: end
    panes: [board, prunings]
    toggles: [jump-points, diagonal-first]
    say:
      en: On a grid, many routes are the same steps in another order. Keep one order, and jump along straight runs to the next corner. That is {nodes} pops, against {off.redundancy}. Press `4`, then `3`.
      zh: 网格上，许多路线只是同样的几步换了顺序。只留一种顺序，直线上一口气跳到下一个拐角：出队 {nodes} 次，原来是 {off.redundancy} 次。依次按 `4`、`3` 对比。
  - problem: queens
    algorithm: dfs
    board: "5"
    off: [mirror]
    panes: [masks]
    goto: enter
    play: {event: enter, nth: 2}
    say:
      en: Queens waste time testing squares one by one. Keep the attacked squares of a row as three bit masks. From row to row `col` stays, `ld` shifts left and `rd` shifts right.
      zh: N 皇后把时间花在逐格判断上。改用三个位掩码记录一行里受攻击的格子：每下一行，`col` 不动，`ld` 左移一位，`rd` 右移一位。
  - goto: {event: enter, where: {row: 2, column: 4}}
    ask: next-move
    say:
      en: One OR of the three masks tests the whole row. A square is free where all three have a 0.
      zh: 三个掩码按位或一次，就判断完一整行。三个都是 0 的那一列才能放。
  - problem: polyomino
    algorithm: dlx
    board: "3 20"
    goto: {event: enter, nth: 3}
    panes: [code]
    say:
      en: Here too the tree is small, and the nodes are dear. These pentominoes need only {total.nodes}, but at each one dancing links unhooks many rows, one pointer at a time, and hooks them back.
      zh: 这里也是树已经很小，贵的是每个结点。这道五连块只有 {total.nodes} 个结点，可每个结点上，舞蹈链都要一个指针一个指针地摘下许多行，再一一接回去。
  - algorithm: dfs
    goto: {event: enter, nth: 3}
    panes: [code]
    say:
      en: "With the live rows in a bit set, one AND drops 64 at a time, and there is nothing to undo. It is still {total.nodes} nodes. Remember: first make the tree small, and then make the node cheap."
      zh: 把可选的行存成位集合，一次按位与就处理 64 行，也不用恢复。结点还是 {total.nodes} 个。记住：先把树剪小，再让结点变便宜。
