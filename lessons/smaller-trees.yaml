format: 1
title: {en: Three old trees made smaller, zh: 三道老题，还能再剪}
about:
  en: Use all eight symmetries of the queens, a better estimate for the sliding puzzle, and two more prunings for the sticks.
  zh: 八皇后用足八种对称，数码问题换用更准的估价，小木棍再加两条剪枝。
problem: queens
algorithm: dfs
board: "8"
panes: [board, prunings]
pages:
  - goto: solution
    say:
      en: We return to three problems that you know, and prune them further. First, the queens. A solution is still a solution when we mirror the board, and also when we turn it.
      zh: 我们回到三道做过的题，看看还能怎么剪。先看皇后问题：把一个解左右翻转，它仍然是解；把它旋转，也仍然是解。
    more:
      en: |
        A square board can be turned to four positions, and each of those can be mirrored. So one
        solution has up to eight forms, which we call its `images`.

        The pruning "mirror image" uses only two of them. It keeps the first queen in the left half and
        counts each solution twice, which halves the search. We would like to search for just one image
        out of eight.
      zh: |
        正方形的棋盘可以转到四个方向，每个方向又可以左右翻转，所以一个解最多有八种`对称形式`。

        剪枝“左右对称”只用到了其中两种：第一个皇后只放在左半边，每个解算两次，搜索量就减半了。
        我们希望八种形式里只搜一种。

  - on: [rotation]
    goto: {cut: rotation, where: {row: 2, column: 1, image: 2}}
    say:
      en: Each edge of the board holds a queen, and any edge can be turned to the top. So we require the top queen to be the nearest to a corner, and cut an edge queen that is nearer.
      zh: 棋盘的每条边上都有一个皇后，而哪条边都能转到最上面。所以可以规定第 1 行的皇后离角最近，别的边上离角更近的放法都剪掉。
    more:
      en: |
        The first queen is in column 3, two squares from a corner. A queen at (2,1), which is row 2 and
        column 1, would be only one square from a corner.

        If we flip that board so that its left edge becomes the top, she lands at (1,2), marked ◆. The
        search has already tried every board that starts there, so the cut loses nothing.
      zh: |
        第一个皇后在第 3 列，离角两格。如果在 (2,1)，也就是第 2 行第 1 列放皇后，她离角只有一格。

        把这个棋盘翻转，让左边变成上边，她就落到了标着 ◆ 的 (1,2)。从那里开始的局面都已经搜过，
        所以这样剪不会漏解。

  - board: "12"
    goto: end
    toggles: [rotation]
    panes: [silhouette]
    say:
      en: With the pruning "turned image", 12 queens take {nodes} nodes. Without it they take {off.rotation}. The number of solutions is the same.
      zh: 有了剪枝“旋转对称”，12 皇后只要 {nodes} 个结点；关掉它则要 {off.rotation} 个。解的个数不变。
    more:
      en: |
        We cannot simply multiply the count by 8. Some solutions look the same after a turn, so they
        have only 4 or 2 different images. And two edge queens may be equally near a corner, so that two
        images of one solution are both found.

        The simplest safe way is to put all eight images of each solution into a set, which drops the
        repeats. The program {screen|from this command does so:|below does so.}

        ```
        searchlab code queens --on rotation
        ```
      zh: |
        计数时不能直接乘 8。有的解旋转后和自己重合，只有 4 种或 2 种不同的形式。还有的解，
        两条边上的皇后离角一样近，会被搜到不止一次。

        最简单稳妥的办法，是把每个解的八种形式都放进一个 set，让它自动去重。
        {screen|这条命令输出的程序就是这样做的：|后面的程序就是这样做的。}

        ```
        searchlab code queens --on rotation
        ```
    expect: {solutions: 14200}

  - problem: tiles
    algorithm: idastar
    board: 2 1 3 5 4 6 7 8 0
    panes: [board]
    say:
      en: Next is the sliding puzzle. The Manhattan distance adds up how far each tile is from its goal square. It counts 1 move for tile 1, and 1 move for tile 2.
      zh: 再看数码问题。曼哈顿距离把每个数字到目标位置的格数加起来：数字 1 算 1 步，数字 2 也算 1 步。
    ask:
      question:
        en: Tiles cannot pass through each other. At least how many moves must tiles 1 and 2 make in all?
        zh: 数字不能互相穿过。1 和 2 加起来至少要移动几步？
      answer: 4
      because:
        en: Each must move 1 square sideways. One of them must also leave the row and come back, which takes 2 more moves.
        zh: 它们各要横着走 1 步。其中一个还得先离开这一行再回来，又多走 2 步。
    more:
      en: |
        IDA* needs an estimate h of the moves that remain, and h must never be too high. The nearer h is
        to the truth, the more it cuts.

        The Manhattan distance pretends that tiles can slide through each other. Tiles 1 and 2 are both
        in their goal row, but in the wrong order. As long as both stay in that row, their order cannot
        change.
      zh: |
        IDA* 需要一个估价 h 来估计还剩几步，而且 h 不能高估。h 越接近真实值，剪掉的就越多。

        曼哈顿距离假装数字可以互相穿过。1 和 2 都已经在目标所在的行里，只是顺序反了。
        只要它们都不离开这一行，顺序就永远变不过来。

  - set: {heuristic: linear-conflict}
    goto: iteration
    say:
      en: Such a pair is a `linear conflict`, marked `*`. We add 2 for each tile that must leave its row or column to let others pass. Here h rises from {distance} to {h}.
      zh: 这种情况叫作`线性冲突`，图中标着 `*`。每有一个数字必须离开所在的行或列给别人让路，就加 2。这里 h 从 {distance} 升到了 {h}。
    more:
      en: |
        In each row, look at the tiles whose goal is in that row. Keep as many as possible that are
        already in the right order. Each of the rest must step out and back. Those two moves are
        vertical, and the Manhattan distance counted no vertical move for that tile, so h is still never
        too high. Columns work in the same way.

        Do not add 2 for every pair. The row 3 2 1 has three reversed pairs, but only two tiles have to
        leave it.
      zh: |
        对每一行，只看目标也在这一行的数字。留下尽量多的、顺序已经正确的数字，其余的每个都得出去再回来。
        这两步是竖着走的，而曼哈顿距离没有给这个数字算过竖直的步数，所以 h 仍然不会高估。各列同理。

        注意不能每一对都加 2。一行是 3 2 1 时，有三对顺序相反，但只需要两个数字让路。

  - board: 0 8 14 10 5 6 2 1 11 15 4 3 12 7 9 13
    set: {heuristic: manhattan}
    goto: end
    panes: [board, rounds]
    say:
      en: Does a slightly larger h matter? This 15-puzzle needs {answer} moves. With the Manhattan distance alone, IDA* takes {nodes} nodes.
      zh: h 只大了一点，有用吗？这个十五数码最少要走 {answer} 步。只用曼哈顿距离时，IDA* 要搜 {nodes} 个结点。
    more:
      en: |
        Each bar is one iteration of IDA*: a depth-first search that cuts a node when the moves so far
        plus h are over the limit. The limit rises by 2 each time.

        The last few iterations each take five to seven times as many nodes as the one before, so the
        final one is most of the work.
      zh: |
        每根横条是 IDA* 的一轮迭代：做一次深度优先搜索，已走的步数加上 h 超过上限就剪掉。
        上限每轮增加 2。

        最后几轮的结点数，每轮都是上一轮的五到七倍，所以大部分时间都花在最后一轮上。

  - set: {heuristic: linear-conflict}
    goto: end
    say:
      en: With linear conflicts, the same puzzle takes {nodes} nodes in place of {page6.nodes}. The answer is still {answer} moves.
      zh: 加上线性冲突，同一个局面的结点数从 {page6.nodes} 降到了 {nodes}。答案仍然是 {answer} 步。
    more:
      en: |
        Adding 2 to h cuts the same nodes as lowering the limit by 2. So each conflict saves about as
        much as dropping the last and largest iteration.

        The new h takes longer to compute, so the time falls by less than the nodes do. In the program
        {screen|from this command, `conflicts` counts the tiles that must leave one line:|below, `conflicts` counts the tiles that must leave one line.}

        ```
        searchlab code tiles --algorithm idastar --set heuristic=linear-conflict
        ```
      zh: |
        h 增加 2，和上限减少 2 剪掉的结点是一样的。所以每多算出一个冲突，
        大致相当于省掉最后、也是最大的一轮。

        新的 h 算起来更慢，所以时间减少得没有结点数那么多。
        {screen|在这条命令输出的程序里，`conflicts` 计算一行或一列中有几个数字必须让路：|在后面的程序里，`conflicts` 计算一行或一列中有几个数字必须让路。}

        ```
        searchlab code tiles --algorithm idastar --set heuristic=linear-conflict
        ```
    expect: {answer: 52}

  - problem: sticks
    board: 11 9 9 9 9 7 5 4 2 2 2 2
    on: [same-rest]
    show: [extras]
    goto: {cut: same-rest}
    panes: [board, tree]
    say:
      en: Last, we join pieces into sticks of equal length. When a stick is finished, only the pieces that are left matter. If the same pieces have failed before, we cut.
      zh: 最后是小木棍：把小段拼成等长的木棍。每拼完一根，后面能否成功只取决于还剩哪些小段。同样的剩余小段失败过，就可以剪掉。
    more:
      en: |
        The two finished sticks are 9 + 2 + 2 + 2 and 9 + 4 + 2. Earlier, the search built the same two
        sticks in the other order, and could not finish from there. The same pieces are left now, so it
        would fail again.

        This is a memo whose key is the set of pieces that are left. The pruning is called "same pieces
        left".
      zh: |
        拼好的两根是 9 + 2 + 2 + 2 和 9 + 4 + 2。之前搜索按相反的顺序拼出过这两根，后面没能拼完。
        现在剩下的小段完全一样，再搜一遍还是会失败。

        这是一种记忆化，用剩余小段的集合作为状态。

  - board: 6 7 7 7 5 5 2
    on: [too-little]
    goto: {cut: too-little}
    say:
      en: We can also look ahead. A stick takes its pieces from long to short. If all the later pieces that fit cannot fill the gap together, we need not try them one by one.
      zh: 还可以往前看一步。每根木棍都按从长到短的顺序选小段。如果后面放得下的小段全加起来也填不满缺口，就不必逐个去试了。
    more:
      en: |
        The sticks are to be 11 long. After a 7 the gap is 4. The other 7s and the 5s are too long for
        it, and the only piece that fits is the 2. That is less than 4, so this stick can never be
        finished.

        This pruning is called "too little left". It finds a failure that the search would otherwise
        meet further down.
      zh: |
        木棍的长度要拼成 11。放入 7 以后还差 4，其余的 7 和 5 都太长，放得下的只有一个 2。2 比 4 小，
        所以这根木棍不可能拼完。

        这条剪枝提前发现了失败；没有它，搜索要再往下走才会发现。

  - panes: [code]
    goto: start
    play: {cut: too-little}
    say:
      en: Both prunings stand at the top of `dfs`. `seen` holds the sets of used pieces that we have met before. `supply` adds up the unused pieces that may still follow and that fit.
      zh: 两条剪枝都写在 `dfs` 的开头。`seen` 保存遇到过的已用小段集合，`supply` 求后面还能选、又放得下的小段的总长。
    more:
      en: |
        `k` pieces are placed, the present stick still lacks `gap`, and its next piece must have index
        `from` or later. `a` holds the lengths, and `len` is the length of a whole stick.

        The search stops at its first success. So if a set is already in `seen`, it must have failed.
        `seen` is emptied for each new `len`. This command prints the whole program:

        ```
        searchlab code sticks --off crowded,remainders,two-for-one
        ```
      zh: |
        已经放了 `k` 段，当前这根还差 `gap`，
        下一段的下标不能小于 `from`。`a` 是各段的长度，`len` 是整根木棍的长度。

        搜索一成功就会结束，所以已经在 `seen` 里的集合一定是失败过的。每换一个 `len` 都要清空 `seen`。
        这条命令可以输出完整的程序：

        ```
        searchlab code sticks --off crowded,remainders,two-for-one
        ```

  - board: 60 45 5 6 11 28 17 5 45 4 27 3 39 43 27 38 13 1 14 4 26 39 46 9 15 6 33 8 31 8 3 25 24 10 31 32 45 29 31 4 24 25 43 9 48 46 26 47 45 42 40 37 37 38 9 28 19 10 3 4 6
    goto: end
    panes: [prunings]
    toggles: [too-little, same-rest]
    say:
      en: These 60 pieces take {nodes} nodes. Without "too little left" they take {off.too-little}, and without "same pieces left" they take {off.same-rest}.
      zh: 这 60 段小木棍只要 {nodes} 个结点。不检查剩余小段够不够长，要 {off.too-little} 个；不记录失败过的集合，要 {off.same-rest} 个。
    more:
      en: |
        Each of those numbers comes from switching off one pruning and keeping all the others. The
        column of cuts is different: it says how often a pruning was used, and not how much it saved.

        Both prunings cost time at every node where they are tested. On easy inputs they may not pay for
        themselves, so measure them on your hardest input.
      zh: |
        这两个数，都是只关掉一条剪枝、保留其余剪枝得到的。表里的剪枝次数是另一回事：
        它只说明一条剪枝用了多少次，不说明省了多少结点。

        这两条剪枝的检查本身也要花时间。数据简单时未必划算，所以要拿最难的数据来测。

  - slide:
      en: |
        # When a search is still too slow

        | Ask | Example |
        |---|---|
        | Are some branches images of others? | Turn and mirror the queens |
        | What does the estimate ignore? | Tiles that block each other |
        | Is the same state searched twice? | The same pieces are left |
        | Could a failure be seen sooner? | Too little is left for the gap |

        - `The usual mistake` is a cut that goes too far: an image counted twice,
          or an estimate that is too high. Compare with the plain search.
        - `Solve next`: Luogu P1120 (sticks), with both new prunings.
      zh: |
        # 搜索还是太慢时

        | 问一问 | 例子 |
        |---|---|
        | 有没有互相对称的分支？ | 旋转、翻转皇后的棋盘 |
        | 估价忽略了什么？ | 互相挡路的数字 |
        | 同一个状态是否搜了两遍？ | 剩下的小段完全相同 |
        | 失败能不能更早发现？ | 剩下的小段填不满缺口 |

        - `常见错误`：对称的解重复计数，或者估价高估。要和朴素的搜索对比答案。
        - `接着练`：洛谷 P1120（小木棍），加上这两条新的剪枝。
