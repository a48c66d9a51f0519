format: 1
title: {en: "IDA*: deepening with an estimate", zh: IDA*：带估价的迭代加深}
about:
  en: Count the moves that are surely still needed, and turn back long before the limit.
  zh: 算出至少还要几步，不等走到上限就回头。
problem: eight-puzzle
algorithm: iddfs
board: "130864752"
off: [parity]
pages:
  - slide:
      en: |
        # IDA*: the eight puzzle again

        Slide tiles into the blank until the board matches the goal, in as few moves as you can
        (Luogu P1379). We name a move by where the blank goes.

        ```
        start      goal
        1 3 .      1 2 3
        8 6 4      8 . 4      This board takes 8 moves.
        7 5 2      7 6 5
        ```

        Iterative deepening searches depth first with a `limit` of 0 moves, then 1, then 2, and so
        on. IDA* adds one pruning to it, which is strong enough for the 4 × 4 puzzle too.
      zh: |
        # IDA*：再解八数码

        把数字滑进空格，用最少的步数变成目标局面（洛谷 P1379）。我们用空格移动的方向来称呼每一步。

        ```
        初始       目标
        1 3 .      1 2 3
        8 6 4      8 . 4      这个局面要走 8 步。
        7 5 2      7 6 5
        ```

        迭代加深是一轮一轮地深搜，步数的`上限`从 0 开始，每轮加 1。IDA* 在此基础上只加一条剪枝，就连 4 × 4 的十五数码也能解了。
    more:
      en: |
        IDA* stands for "iterative deepening A*", and is read "I D A star". It borrows its pruning
        from the search called A*, but you do not need to know A* for this lesson.

        We keep the pruning "never undo a move": the blank does not go straight back to where it
        has just been.
      zh: |
        IDA* 是“迭代加深 A*”的英文缩写。它的剪枝来自 A* 算法，不过没学过 A* 也能看懂这一课。

        “不走回头路”这条剪枝仍然保留：空格不会立刻退回刚才的位置。

  - panes: [board, rounds]
    goto: {event: iteration, where: {limit: 8}}
    say:
      en: The last round has just begun. By its end, plain iterative deepening enters {total.nodes} nodes in all. It follows every path to the limit, even when the tiles are clearly too far from their places.
      zh: 最后一轮才刚开始。到搜完为止，普通的迭代加深一共要进入 {total.nodes} 个结点。哪怕数字明显离目标还很远，它也要把每条路一直走到上限才回头。
    more:
      en: |
        Each bar counts the nodes of one round, or iteration. The rounds with limits 0 to 7 all
        fail, and each is larger than the one before.

        Look at tile 2 in the start. It is three squares from its place in the goal, so the limits
        0, 1 and 2 never had a chance. The other tiles need moves too. Let us count them all.
      zh: |
        每个横条表示一轮的结点数。上限从 0 到 7 的各轮全都失败了，而且一轮比一轮大。

        看看初始局面里的数字 2：它离目标位置有三格，所以上限取 0、1、2 根本不可能成功。别的数字也需要步数，我们把它们全都算上。

  - algorithm: idastar
    off: [parity]
    panes: [board]
    goto: iteration
    say:
      en: Tiles 3, 6 and 5 must each move one square, and tile 2 must move three. The sum is our estimate, the `heuristic` `h`. A move shifts one tile by one square, so at least h = {h} moves are needed.
      zh: 数字 3、6、5 离目标位置各差 1 格，数字 2 差 3 格，总和记作 `h`，叫`估价函数`。一步只能让一个数字挪一格，所以至少还要 h = {h} 步。
    more:
      en: |
        For each tile, count the rows and columns to its place in the goal. Tile 2 is two rows and one column
        away, which makes 3. The green tiles are in place, and the blank is not counted. So
        h = 1 + 1 + 1 + 3 = 6.

        Rows plus columns is the `Manhattan distance`. h is called the `heuristic`, or the estimate.
        No limit below 6 can succeed, so the first limit is 6.
      zh: |
        对每个数字，数一数它离目标位置差几行、几列。比如数字 2 差两行一列，共 3 格。绿色的数字都已就位，空格不算。所以 h = 1 + 1 + 1 + 3 = 6。

        行差加列差叫作`曼哈顿距离`，h 叫作`估价函数`。小于 6 的上限都不可能成功，所以第一轮的上限直接取 6。

  - ask: h
    say:
      en: When the blank goes down, tile 4 slides up. Find its place in the goal.
      zh: 空格向下走，就是数字 4 向上滑。先找一找 4 在目标里的位置。
    more:
      en: |
        Tile 4 was in its place, and now it is one square away. No other tile has moved, so h rises
        from 6 to 7. Every move changes h by exactly 1, up or down.

        The line under the board says that this move is cut. The next page explains why, and what f
        and g mean.
      zh: |
        数字 4 本来已经就位，现在离目标位置差了一格。别的数字都没动，所以 h 从 6 变成 7。每走一步，h 不是加 1 就是减 1。

        棋盘下面那句话说这一步被剪掉了。为什么剪，f 和 g 又是什么，下一页会讲。

  - panes: [board, tree]
    play: {event: back}
    say:
      en: "Let `g` be the number of moves so far, and let `f` = g + h. A solution through this board has at least f moves. Here f = {f} is over the limit {limit}, so we cut after one move instead of six."
      zh: 把已经走的步数记作 `g`。经过这个局面的解至少要 `f` = g + h 步。这里 f = {f}，超过了上限 {limit}，所以只走一步就剪掉，不必走满六步。
    more:
      en: |
        This pruning, "f over the limit", is the whole idea of IDA*. The tree shows f under each
        node.

        The other first move, left, puts tile 3 in its place. g rises by 1 and h falls by 1, so f is
        still 6, and the search goes on. But from there, one move would undo the last, and the other
        two each push a tile away from its place. The round is over.
      zh: |
        “f 超过上限”这条剪枝就是 IDA* 的全部想法。树上每个结点下面写着它的 f。

        第一步的另一种走法是向左，它让数字 3 就位：g 加 1，h 减 1，f 仍然是 6，可以继续搜。
        可是接下来，一种走法是回头路，另外两种都让数字离目标位置更远。这一轮就此结束。

  - ask: next-limit
    say:
      en: We want the smallest limit that lets the search enter a new node. Look at the nodes that were cut.
      zh: 我们要找一个最小的上限，使搜索能进入新的结点。看看那些被剪掉的结点。
    more:
      en: |
        Every node that was over the limit had f = 8. With limit 7 they would all be cut again, and
        the round would be wasted. So the next limit is `the least f that went over the old one`.

        No solution is skipped. Every shortest solution passes through one of those nodes, so it has
        at least 8 moves.
      zh: |
        超过上限的结点，f 全都是 8。如果上限取 7，它们还是会被剪掉，这一轮就白搜了。
        所以下一轮的上限应当取`这一轮超过上限的 f 中最小的那个`。

        这样不会跳过答案：最短的解一定经过这些结点中的某一个，所以至少有 8 步。

  - board: "123564870"
    on: [m3-overestimate]
    slide:
      en: |
        # Why the shortest solution is not lost

        1. h is never more than the moves really needed. Such an h is called `admissible`.
        2. So on a shortest solution, f = g + h is never more than that solution's length.
        3. When the limit reaches that length, no node of that solution is cut.

        A larger h cuts more, so it is tempting to double it. But then h can be too large, and
        nothing warns you:

        ```
        1 2 3      1 2 3      These two boards are 10 moves apart.
        5 6 4  →   8 . 4      With h doubled, the search answers 12.
        8 7 .      7 6 5
        ```
      zh: |
        # 为什么不会漏掉最短的解

        1. h 从不超过真正还需要的步数。这样的 h 叫作`可采纳`的。
        2. 所以在最短的解上，每个结点的 f = g + h 都不超过这个解的长度。
        3. 上限达到这个长度时，这些结点一个也不会被剪掉。

        h 越大剪得越多，于是有人想把它翻倍。可是这样 h 就可能偏大，程序照常运行，答案却是错的：

        ```
        1 2 3      1 2 3      从左边变到右边，最少要 10 步。
        5 6 4  →   8 . 4      h 翻倍以后，搜索给出的答案是 12。
        8 7 .      7 6 5
        ```
    more:
      en: |
        Our h is admissible because it is 0 at the goal, and one move lowers it by at most 1. For any
        h of your own, ask the same question: how much can one move lower it?

        Counting the blank as a tile is a common way to get this wrong. One move from the goal, a
        tile and the blank are each one square away. That h says 2, when the truth is 1.
      zh: |
        我们的 h 是可采纳的，因为它在目标局面是 0，而每走一步最多减少 1。自己设计 h 时也要这样问：走一步，它最多能减少多少？

        一种常见的错法是把空格也算进去。离目标只差一步时，一个数字和空格各差一格，这样算出的 h 是 2，而实际只要 1 步。
    expect: {answer: 12}

  - board: "130864752"
    off: [m3-overestimate]
    panes: [board, code]
    goto: iteration
    play: {event: back}
    say:
      en: "`h` adds up the tiles' distances. The next steps go into `dfs`. It turns back if f is over the limit, and keeps the least such f in `next_limit`. The rest is backtracking: move, recurse, undo."
      zh: "`h` 把各个数字的距离加起来。接下来几步会进入 `dfs`：它发现 f 超过上限就回头，`next_limit` 记着这些 f 里最小的一个。其余部分就是回溯：走一步、递归、撤销。"
    more:
      en: |
        `b` holds the board as nine cells in a row, and `slide(to)` moves the blank to cell `to`.
        `beside(from, d)` is the cell next to `from` in direction d, or −1 off the board. The opposite of direction `last` is
        `3 - last`.

        In `h()`, cell i is in row `i/n` and column `i%n`, where n is 3. `home[t]` is the cell of tile
        t in the goal. `dfs` needs no test of the depth, because g can never pass the limit unless f
        does.
      zh: |
        `b` 把九个格子排成一行来存局面，`slide(to)` 把空格移到第 `to` 格。`beside(from, d)` 是 `from` 在方向 d 上的邻格，出界时为 −1。
        上一步 `last` 的反方向是 `3 - last`。

        在 `h()` 里，第 i 格位于第 `i/n` 行、第 `i%n` 列，n 是 3。`home[t]` 是数字 t 的目标位置。
        `dfs` 不必再单独检查深度：g 超过上限时，f 一定也超过了。

  - goto: iteration
    play: solution
    say:
      en: "`deepen` starts with limit = h, and resets `next_limit` before each round. If the round fails, next_limit becomes the new limit. With limit {limit}, the search reaches the goal."
      zh: "`deepen` 从 limit = h 开始。每轮之前先重置 `next_limit`；这一轮失败，就用它作新的上限。上限为 {limit} 时，搜索到达了目标。"
    more:
      en: |
        `MOST` is a limit at which the program gives up, so `MOST + 1` is larger than any limit that
        it uses. If you forget to reset `next_limit`, it keeps its old small value, and the same round
        repeats for ever.

        You now have all three parts of IDA*: `h`, `dfs` and `deepen`. Try to write them yourself, and
        then compare with {screen|the whole program:|the whole program.}

        ```
        searchlab code eight-puzzle --algorithm idastar --set heuristic=manhattan --off parity
        ```
      zh: |
        上限超过 `MOST` 时程序就放弃，所以 `MOST + 1` 比任何用得到的上限都大。如果忘了重置 `next_limit`，
        它会一直保持原来那个较小的值，同一轮就会永远重复下去。

        IDA* 的三个部分到这里就齐了：`h`、`dfs` 和 `deepen`。先自己写一遍，再和完整的程序{screen|对照：|对照。}

        ```
        searchlab code eight-puzzle --algorithm idastar --set heuristic=manhattan --off parity
        ```

  - board: "813604275"
    panes: [silhouette]
    goto: end
    toggles: [f-limit]
    say:
      en: Here is the last round on another {total.answer}-move board, with its cuts in colour. IDA* enters {total.nodes} nodes in all. With "f over the limit" off, it enters {off.f-limit} for the same answer.
      zh: 换一个也要 {total.answer} 步的局面，图中是最后一轮，有颜色的部分被剪掉了。IDA* 一共只进入 {total.nodes} 个结点。关掉“f 超过上限”，答案不变，却要进入 {off.f-limit} 个。
    more:
      en: |
        The estimate saves work in two ways. It cuts branches near the root, where a cut skips the
        most. It also skips whole rounds: the first limit is h, not 0.

        The picture gives each skipped node to the first pruning that cut it. The totals in the text
        are from two separate runs, and count every round.
      zh: |
        估价从两方面节省了工作量。一是在靠近根的地方就剪枝，那里一次能跳过的结点最多；二是整轮整轮地跳过，上限从 h 开始，而不是从 0 开始。

        图中每个被跳过的结点，都算在最先剪掉它的那条剪枝名下。正文里的两个总数则来自两次单独的运行，各轮都算在内。

  - problem: tiles
    algorithm: idastar
    board: "4 5 8 6  1 11 14 0  13 7 10 3  12 9 15 2"
    off: [parity]
    panes: [board, rounds]
    goto: {event: iteration, where: {limit: 44}}
    say:
      en: The 4 × 4 puzzle has ten trillion boards, far too many to store. The same search solves this one in {total.answer} moves. It enters {total.nodes} nodes, and stores only one path.
      zh: 4 × 4 的十五数码有十万亿个局面，根本存不下。同样的搜索求出这一局要 {total.answer} 步，只进入 {total.nodes} 个结点，而且只存一条路径。
    more:
      en: |
        The limit rises by 2 each time, because a move either leaves f as it is or adds 2 to it. Each
        round is several times larger than the one before, so the early rounds cost little.

        Harder boards can take billions of nodes with this h. The lesson on pattern databases shows
        a much stronger one.
      zh: |
        上限每次增加 2，因为每走一步，f 要么不变，要么加 2。每一轮都是上一轮的好几倍，所以前面几轮花不了多少时间。

        用这个 h，更难的局面可能要搜几十亿个结点。“模式数据库”那一课会介绍强得多的 h。

  - slide:
      en: |
        # IDA* in summary

        `Use it` for the fewest moves, when the states are too many to store and you have an h that
        never overestimates. `Write it` in three steps:

        1. Start with limit = h of the start.
        2. Search depth first, and turn back when g + h is over the limit.
        3. If that fails, raise the limit to the least g + h that was cut.

        - `Its cost` depends on how close h is to the truth. Its memory is one path.
        - `The usual mistakes` are an h that is too large, and not resetting the next limit.
        - `Solve next`: Luogu P1379 (this problem), then P2324 (knights).
      zh: |
        # IDA* 小结

        `什么时候用`：求最少步数，状态多得存不下，而且有一个从不高估的 h。

        `怎么写`：

        1. 第一轮的上限取初始局面的 h。
        2. 深度优先搜索，g + h 超过上限就回头。
        3. 没找到解，就取超过上限的 g + h 中最小的，作为下一轮的上限。

        - `时间和空间`：h 越接近真实步数越快；只需存一条路径。
        - `常见错误`：h 估得太大；每轮之前忘了重置下一轮的上限。
        - `接着练`：洛谷 P1379（本题），然后是 P2324（骑士精神）。
    more:
      en: |
        To check your own program, try the starts 203184765, 130864752 and 216784035, where 0 is the
        blank. They take 3, 8 and 20 moves. If you get more, your h is probably too large.

        Like iterative deepening, IDA* does not notice that a board has no solution. If the input may
        have none, test for that first, or stop at a largest limit.
      zh: |
        写完程序后，可以用 203184765、130864752、216784035 来检验（0 是空格），答案分别是 3、8、20。如果算出来偏大，多半是 h 高估了。

        和迭代加深一样，IDA* 自己发现不了无解。如果输入可能无解，要先判掉，或者给上限规定一个最大值。
expect: {answer: 8}
