format: 1
title: {en: "One puzzle, three searches", zh: 一道八数码，三种写法}
about:
  en: Compare BFS, iterative deepening and IDA*, and see an estimate that is right only because two errors cancel.
  zh: 对比 BFS、迭代加深和 IDA*，再看一个因为两处错误相互抵消才正确的估价。
problem: eight-puzzle
algorithm: bfs
board: "216784035"
panes: [board, queue]
pages:
  - goto: pop
    play: {event: pop, nth: 3}
    say:
      en: We solve this {total.answer}-move eight puzzle in three ways. `Breadth-first search` (BFS) keeps boards in a queue, pops the oldest, and pushes those one move from it that it has not seen.
      zh: 我们用三种方法来解这个 {total.answer} 步的八数码。`广度优先搜索`（BFS）把局面排成队列：每次取出最早入队的，再把它一步能到、又没见过的局面放到队尾。
    more:
      en: |
        A queue is first in, first out. To pop is to take from its front, and to push is to add at
        its back. So BFS finishes all the boards one move from the start, called layer 1, before any
        of layer 2. The first time that it reaches the goal, it has used the fewest moves.

        To know which boards it has seen, BFS stores every one of them in a `visited table`.
      zh: |
        队列的规矩是先进先出：从队首取出叫出队，放到队尾叫入队。所以 BFS 先处理完离起点一步的所有局面（第 1 层），
        才轮到第 2 层。它第一次到达目标时，用的步数一定最少。

        为了知道哪些局面见过，BFS 要把它们全部存进`判重表`。

  - panes: [board, spread]
    goto: solution
    ask:
      question:
        en: BFS took {total.nodes} nodes, and stored them all. Iterative deepening stores only one path. How many nodes will it take?
        zh: BFS 用了 {total.nodes} 个结点，而且全都存了下来。迭代加深只存一条路径，它的结点数会怎样？
      choices:
        - text: {en: more, zh: 更多}
          because:
            en: It repeats the early rounds, and it cannot recognise a board that it has met before.
            zh: 它要重复前面各轮，也认不出以前见过的局面。
        - text: {en: fewer, zh: 更少}
          because:
            en: It stores fewer, but it enters more. With no visited table, it searches a board again each time that it gets there.
            zh: 它存的结点少，进入的结点却更多。没有判重表，同一个局面每到一次就要再搜一遍。
      answer: 1
    more:
      en: |
        Iterative deepening is a depth-first search with a limit on the moves, repeated with limits
        0, 1, 2 and so on. Before it succeeds, it must try every path that is shorter than the
        answer. There are many more paths than boards, because many paths lead to one board.
      zh: |
        迭代加深是限定步数的深搜，上限依次取 0、1、2……在成功之前，它要试遍所有比答案短的路径。
        路径比局面多得多，因为许多条路径会通向同一个局面。

  - algorithm: iddfs
    panes: [rounds, stack]
    goto: solution
    say:
      en: Iterative deepening enters {total.nodes} nodes, where BFS took {page1.nodes}. But it stores only the stack of moves on the right. It spends more time to save memory.
      zh: 迭代加深进入了 {total.nodes} 个结点，而 BFS 是 {page1.nodes} 个。不过它只需要存右边这个递归栈：多花时间，换来很小的内存。
    more:
      en: |
        Each bar on the left is one round. For the eight puzzle the saving in memory hardly matters,
        since only 181,440 boards can be reached. For the 4 × 4 puzzle, no computer at a contest
        could hold the table.
      zh: |
        左边每个横条是一轮。对八数码来说，省下的内存并不重要，因为能到达的局面只有 181440 个。
        换成十五数码，评测机就不可能存下判重表了。

  - algorithm: idastar
    panes: [silhouette]
    goto: end
    toggles: [f-limit]
    say:
      en: "IDA* turns back when g + h is over the limit: g is the moves made, and h is the tiles' total distance from their places. It enters only {total.nodes} nodes."
      zh: IDA* 在 g + h 超过上限时回头：g 是已走的步数，h 是各个数字到目标位置的距离之和。它只进入 {total.nodes} 个结点。
    more:
      en: |
        The picture is the last round, and its coloured parts are cut. This h is the sum of
        the Manhattan distances, which count rows plus columns. IDA* still
        stores only one path, so here it wins on both time and memory. With "f over the limit"
        switched off, it is plain iterative deepening again.
      zh: |
        图中是最后一轮，有颜色的部分都被剪掉了。这个 h 是曼哈顿距离（行差加列差）之和。IDA* 仍然只存一条路径，所以在这道题上，它的时间和空间都最省。
        关掉“f 超过上限”，它就退回普通的迭代加深。

  - board: "123840765"
    set: {heuristic: none}
    panes: [board]
    ask:
      question:
        en: A simpler estimate, c, counts the cells that differ from the goal, including the blank's cell. This board is one move from the goal. What is c?
        zh: 有一种更简单的估价 c：数一数有几格与目标不同，空格所在的格子也算。这个局面离目标只差一步，c 是多少？
      answer: "{cells}"
      because:
        en: Tile 4 and the blank are both out of place. So c is more than the one move that is left.
        zh: 数字 4 和空格都不在目标位置，所以 c 比实际剩下的一步还要大。
    more:
      en: |
        An estimate is `admissible` if it is never more than the moves really needed. IDA* relies on
        that to find the shortest solution. This board shows that c is not admissible.
      zh: |
        从不超过实际所需步数的估价，叫作`可采纳`的。IDA* 能找到最短的解，靠的就是这一点。这个局面说明 c 不是可采纳的。

  - board: "120843765"
    set: {heuristic: cells}
    panes: [board, tree]
    goto: enter
    say:
      en: Yet some programs cut when `c + depth > limit`, and are right. They test the new board with its parent's depth, which is g − 1. So the h that they really use is c − 1.
      zh: 可是有的程序用 `c + depth > limit` 来剪枝，结果却是对的。它们检查新局面时，用的是父结点的深度 g − 1，所以真正起作用的 h 是 c − 1。
    more:
      en: |
        Such a program makes a move inside its loop, and tests the new board at once, before it
        calls itself with depth + 1. The sum that it tests is c + (g − 1), which is the same as
        g + (c − 1).
      zh: |
        这样的程序在循环里走完一步就立刻检查，这时还没有用 depth + 1 去递归。它检查的和是 c + (g − 1)，也就是 g + (c − 1)。

  - panes: [code, board]
    goto: iteration
    play: {event: enter}
    say:
      en: "This `h` subtracts the 1 openly, and it is admissible. At most one of the c cells holds the blank. So at least c − 1 tiles are out of place, and each needs a move."
      zh: "这里的 `h` 明明白白地减去了 1，它是可采纳的：c 个格子里至多一个是空格，所以至少有 c − 1 个数字不在目标位置，每个至少要走一步。"
    more:
      en: |
        `b` is the board, and `sum` counts the cells where it differs from `goal`. The `max` keeps h
        at 0 on the goal itself. In the programs of the last page, c is 1 too large and the depth is 1
        too small, so the two errors cancel. This prints the whole program:

        ```
        searchlab code eight-puzzle --algorithm idastar --set heuristic=cells
        ```
      zh: |
        `b` 是当前局面，`sum` 统计它与 `goal` 不同的格子数。`max` 保证到达目标时 h 是 0。
        在上一页说的那种程序里，c 多算了 1，深度少算了 1，两处错误正好抵消。这条命令可以输出完整的程序：

        ```
        searchlab code eight-puzzle --algorithm idastar --set heuristic=cells
        ```

  - panes: [board]
    ask:
      question:
        en: Someone changes the test to c + g > limit, with the board's own depth. Here g = {g}, c = {cells} and the limit is {limit}. Is this board cut?
        zh: 有人把判断改成 c + g > limit，用的是局面自己的深度。现在 g = {g}，c = {cells}，上限是 {limit}。这个局面会被剪掉吗？
      choices:
        - text: {en: "No", zh: 不会}
          because:
            en: "{cells} + {g} is over the limit {limit}. So it is cut, although it lies on the shortest solution."
            zh: "{cells} + {g} 超过了上限 {limit}。所以它会被剪掉，尽管它就在最短的解上。"
        - text: {en: "Yes", zh: 会}
          because:
            en: The last board before the goal always has c = 2, so a limit equal to the true answer is never enough.
            zh: 到达目标前的最后一个局面总有 c = 2，所以上限等于正确答案时永远不够用。
      answer: 2
    more:
      en: |
        Mending only one of two errors that cancel breaks the program. It now succeeds one round
        late, and if it prints the limit, its answer is 1 too large.
      zh: |
        两处错误相互抵消时，只改正其中一处，程序反而错了。它现在要晚一轮才能成功；如果输出的是上限，答案就会大 1。

  - board: "216784035"
    panes: [board, rounds]
    goto: {event: iteration, where: {limit: 20}}
    say:
      en: On the first board, h = c − 1 takes {total.nodes} nodes. Its answer is right, but the Manhattan distance needed only {page4.nodes}.
      zh: 回到最初的局面，h = c − 1 要搜 {total.nodes} 个结点。答案是对的，可是曼哈顿距离只需要 {page4.nodes} 个。
    more:
      en: |
        c − 1 is at most 8, however far the tiles have to travel, so it cuts only near the limit. If
        you do count misplaced tiles, leave the blank out and use the true depth. That is never
        weaker, and it is much easier to prove right.
      zh: |
        不管数字离目标多远，c − 1 最多只有 8，所以要到接近上限时才剪得动。如果确实想数错位的数字，
        最好不数空格，深度也如实写。这样估价不会变弱，正确性也容易证明得多。

  - board: "123456780"
    set: {heuristic: manhattan}
    panes: [board, tree]
    goto: cut
    say:
      en: This board has no solution. BFS would stop when it ran out of boards, but deepening would never stop. So a `parity test` recognises such a board before the search begins.
      zh: 这个局面无解。BFS 搜完所有局面就会停下，迭代加深却永远不会停。所以要在搜索之前，用`奇偶性判定`把这样的局面认出来。
    more:
      en: |
        Read the tiles row by row. An `inversion` is a pair of tiles with the larger one first. On a
        3 × 3 board, no move changes whether their number is odd or even. The next lesson explains why.
      zh: |
        把数字逐行读成一排，大数排在小数前面的一对叫作`逆序对`。在 3 × 3 的棋盘上，任何一步都改变不了逆序对数的奇偶性。下一课会解释原因。

  - slide:
      en: |
        # The three searches in summary

        | Search | Nodes on the first board | What it stores |
        |---|--:|---|
        | BFS | {page1.nodes} | every board seen |
        | Iterative deepening | {page3.nodes} | one path |
        | IDA* | {page4.nodes} | one path |

        - If all the states fit in memory, BFS is the simplest.
        - If they do not, use iterative deepening, and add an admissible h if you can find one.
        - Only BFS notices by itself that there is no solution.
      zh: |
        # 三种搜索小结

        | 搜索 | 第一个局面的结点数 | 要存什么 |
        |---|--:|---|
        | BFS | {page1.nodes} | 见过的所有局面 |
        | 迭代加深 | {page3.nodes} | 一条路径 |
        | IDA* | {page4.nodes} | 一条路径 |

        - 所有状态都存得下时，BFS 最简单。
        - 存不下就用迭代加深；如果能找到可采纳的 h，就加上它。
        - 只有 BFS 能自己发现无解。
expect: {answer: 20}
