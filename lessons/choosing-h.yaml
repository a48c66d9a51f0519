format: 1
title: {en: Choosing a heuristic, zh: 怎样挑估价函数}
about:
  en: Make h as large as you can without passing the true distance, and test it on small cases.
  zh: 在不超过真实步数的前提下，h 越大越好；再用小数据检验它。
problem: tiles
algorithm: idastar
board: 1 5 2  8 0 3  4 7 6
set: {heuristic: misplaced}
pages:
  - panes: [board, tree]
    goto: iteration
    say:
      en: IDA* needs a `heuristic` h, an estimate of the moves left. The simplest counts the tiles that are out of place. Here it gives {h}, and the true answer is {total.answer}.
      zh: IDA* 需要一个`估价函数` h 来估计还要走几步。最简单的是数一数有几个数字不在目标位置。这里它给出 {h}，而真实答案是 {total.answer} 步。
    more:
      en: |
        IDA* cuts a node when f = g + h is over the round's limit, where g is the moves made. The
        larger h is, the sooner it cuts. But h must be `admissible`: never more than the moves really
        needed. This one is, because every misplaced tile has to move at least once.
      zh: |
        g 是已经走的步数。f = g + h 超过这一轮的上限时，IDA* 就剪枝，所以 h 越大剪得越早。
        但 h 必须是`可采纳`的，也就是从不超过真正需要的步数。这个 h 满足要求，因为每个错位的数字至少要移动一次。

  - set: {heuristic: manhattan}
    panes: [board, stack]
    goto: iteration
    ask: h
    say:
      en: The `Manhattan distance` adds up the rows and columns between each tile and its place. It starts at {h}. A move is named by where the blank goes.
      zh: "`曼哈顿距离`把每个数字到目标位置的行差和列差全部加起来，起点的估价是 {h}。每一步用空格移动的方向来称呼。"
    more:
      en: |
        Only one tile moves, so h changes by exactly 1. It falls if that tile comes nearer to its
        place, and rises if not. A misplaced tile adds at least 1 to this h, so it is never smaller
        than the count of misplaced tiles.
      zh: |
        每一步只有一个数字移动，所以 h 恰好变化 1：这个数字靠近目标位置就减 1，否则加 1。
        每个错位的数字至少给这个 h 贡献 1，所以它绝不会比错位数小。

  - panes: [code, board]
    goto: iteration
    play: {event: enter}
    say:
      en: "`h` looks at every cell `i` but the blank. The tile there belongs in cell `j`. It adds the difference of their rows and the difference of their columns."
      zh: "`h` 逐个查看除空格以外的格子 `i`，那里的数字应当在格子 `j`。把两格的行差和列差加进总和。"
    more:
      en: |
        The board `b` is stored row by row, and `n` is its width, so cell i is in row `i/n` and column
        `i%n`. `home[t]` is the cell of tile t in the goal. To try another heuristic, you change only
        this function. This prints the whole program:

        ```
        searchlab code tiles --algorithm idastar --set heuristic=manhattan
        ```
      zh: |
        局面 `b` 是逐行存放的，`n` 是宽度，所以第 i 格位于第 `i/n` 行、第 `i%n` 列。`home[t]` 是数字 t 的目标位置。
        想换一种估价，只要改这一个函数。这条命令可以输出完整的程序：

        ```
        searchlab code tiles --algorithm idastar --set heuristic=manhattan
        ```

  - board: 2 8 1  4 0 6  3 5 7
    versus: {set: {heuristic: misplaced}}
    panes: [rounds]
    goto: end
    say:
      en: On a harder board, both estimates find {total.answer} moves. The weaker one, on the right, starts at a lower limit, needs more rounds, and cuts later in each.
      zh: 换一个难一点的局面，两种估价都求出 {total.answer} 步。右边较弱的那个，第一轮的上限更低，轮数更多，每一轮也剪得更晚。
    more:
      en: |
        Each bar is one round. The tree grows by a factor at every level, so cutting a few levels
        earlier divides the work many times over. That is why a small gain in h matters so much.
      zh: |
        每个横条是一轮。搜索树每深一层就大若干倍，提前几层剪枝，工作量就成倍地减少。所以 h 只要大一点点，效果就很明显。

  - panes: [algorithms]
    say:
      en: This table solves the same board with each algorithm and estimate. A larger h gives fewer nodes. But compare the times too, since a cleverer h takes longer at each node.
      zh: 这张表用各种算法和估价求解同一个局面。h 越大，结点越少。不过也要比较用时：h 越精细，每个结点算得越慢。
    more:
      en: |
        `Linear conflict` improves on the Manhattan distance. Suppose that two tiles are both in their
        goal row, but in the wrong order. One must leave the row to let the other pass, and then come
        back. That takes 2 moves which the Manhattan distance does not count.
      zh: |
        `线性冲突`是对曼哈顿距离的改进。假设两个数字都已经在目标所在的那一行，先后却反了。
        其中一个必须先离开这一行，让另一个过去，然后再回来。这多出的 2 步，曼哈顿距离没有算进去。

  - board: 1 5 2  8 0 3  4 7 6
    panes: [board]
    ask:
      question: {en: "A larger h cuts more. What happens if we double the Manhattan distance?", zh: "h 越大剪得越多。如果把曼哈顿距离乘以 2，会怎样？"}
      choices:
        - text: {en: it is only faster, zh: 只会更快}
          because:
            en: It may be faster, but h can now exceed the moves left. On this board it answers {page7.answer} instead of {page6.answer}.
            zh: 也许更快，但 h 可能超过剩下的步数。在这个局面上，它的答案是 {page7.answer}，而不是 {page6.answer}。
        - text: {en: the answer may be too large, zh: 答案可能偏大}
          because:
            en: The doubled h can cut the shortest solution. On this board it answers {page7.answer} instead of {page6.answer}.
            zh: 翻倍的 h 可能剪掉最短的解。在这个局面上，它的答案是 {page7.answer}，而不是 {page6.answer}。
        - text: {en: it finds no solution, zh: 找不到解}
          because:
            en: The limit keeps rising, so it does find a solution. But here that has {page7.answer} moves, and the shortest has {page6.answer}.
            zh: 上限会不断提高，所以总能找到解。只是这里找到的解有 {page7.answer} 步，而最短的是 {page6.answer} 步。
      answer: 2
    more:
      en: |
        With h too large, a node on the shortest solution can have an f above that solution's length.
        It is cut, and a longer solution may be found first. The program prints a believable number,
        so this mistake is hard to notice.
      zh: |
        h 偏大时，最短的解上某个结点的 f 可能超过这个解的长度，于是被剪掉，搜索就可能先找到一个更长的解。
        程序输出的数看起来很正常，所以这种错误很难发现。

  - on: [m3-overestimate]
    panes: [heuristic]
    toggles: [m3-overestimate]
    say:
      en: On a small puzzle we can compare h with the true distance of every board. On the dotted line they are equal. A single ✗ above it proves that h is not admissible.
      zh: 棋盘较小时，可以把每个局面的 h 和真实步数逐一比较。虚线表示两者相等，虚线上方只要有一个 ✗，就说明 h 不可采纳。
    more:
      en: |
        You can test your own h in the same way. Run one breadth-first search from the goal, which
        gives the true distance of every state. Then check that h is never larger. A good h lies just
        below the line.
      zh: |
        你也可以这样检验自己的 h：从目标出发做一次广度优先搜索，得到每个状态的真实步数，再检查 h 是否从不超过它。
        好的 h 应当紧贴在虚线下方。

  - off: [m3-overestimate]
    board-random: 54
    panes: [board, rounds]
    goto: end
    say:
      en: With the Manhattan distance, IDA* solves this 4 × 4 board in {answer} moves. It enters {nodes} nodes, though the puzzle has ten trillion boards.
      zh: 用曼哈顿距离，IDA* 求出这个十五数码要走 {answer} 步。局面总共有十万亿个，它只进入了 {nodes} 个结点。
    more:
      en: |
        This puzzle is too large to test board by board, so here we rely on a proof. Each move shifts
        one tile by one square, so it lowers h by at most 1, and h is 0 at the goal.
      zh: |
        十五数码太大，没法逐个局面检验，只能依靠证明：每一步只让一个数字挪一格，所以 h 最多减少 1，而目标局面的 h 是 0。

  - slide:
      en: |
        # Choosing h in summary

        1. Remove a rule of the problem, and solve the easier problem exactly. That gives an
           admissible h.
        2. Among such estimates, take the largest that is quick to work out.
        3. Test it against the true distances on small cases.

        | If a tile could | the answer would be |
        |---|---|
        | jump to any cell | the number of misplaced tiles |
        | slide through other tiles | the Manhattan distance |
      zh: |
        # 怎样挑 h：小结

        1. 去掉题目的某条限制，求出简化问题的准确答案。这样得到的 h 是可采纳的。
        2. 在算得快的估价当中，挑最大的。
        3. 用小数据把它和真实步数比一比。

        | 假如数字可以 | 答案就是 |
        |---|---|
        | 直接跳到任何一格 | 错位数字的个数 |
        | 穿过别的数字滑动 | 曼哈顿距离 |
