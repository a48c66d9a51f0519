format: 1
title: {en: Pattern databases, zh: 模式数据库}
about:
  en: Solve the puzzle for a few tiles at a time, keep the answers in tables, and add them up.
  zh: 每次只管几个数字，把答案存成表，再把各张表的值加起来作为估价。
problem: tiles
algorithm: idastar
board: 4 5 8 6  1 11 14 0  13 7 10 3  12 9 15 2
pages:
  - slide:
      en: |
        # Pattern databases: the 15-puzzle

        Slide tiles into the blank until the board matches the goal, in as few moves as you can.
        We name a move by where the blank goes.

        ```
        start            goal
         4  5  8  6       1  2  3  4
         1 11 14  .       5  6  7  8      It takes {total.answer} moves.
        13  7 10  3       9 10 11 12
        12  9 15  2      13 14 15  .
        ```

        IDA* cuts a node when the moves so far plus an estimate `h` are over the limit. The nearer h
        is to the truth, the more it cuts. In this lesson we look h up in tables.
      zh: |
        # 模式数据库：十五数码

        把数字滑进空格，用最少的步数变成目标局面。我们用空格移动的方向来称呼每一步。

        ```
        初始             目标
         4  5  8  6       1  2  3  4
         1 11 14  .       5  6  7  8      这个局面要走 {total.answer} 步。
        13  7 10  3       9 10 11 12
        12  9 15  2      13 14 15  .
        ```

        已走的步数加上估价 `h` 超过上限时，IDA* 就剪枝。h 越接近真实步数，剪掉的就越多。
        这一课，我们用查表的办法来求 h。
    more:
      en: |
        Take the lesson on IDA* first. It uses the `Manhattan distance` as h: for each tile, count the
        rows and columns to its place in the goal, and add them all up.

        Whatever h we choose, it must be `admissible`: never more than the moves really needed.
        Otherwise IDA* may miss the shortest solution.
      zh: |
        请先学 IDA* 那一课。那里的 h 是`曼哈顿距离`：对每个数字，数一数它离目标位置差几行、几列，再全部加起来。

        不管怎样选 h，它都必须是`可采纳`的，也就是从不超过真正需要的步数。否则 IDA* 可能漏掉最短的解。

  - panes: [board, rounds]
    goto: end
    say:
      en: With the Manhattan distance, the first limit is far below the answer of {answer}. IDA* needs {total.iterations} rounds and {nodes} nodes. Harder boards take billions.
      zh: 用曼哈顿距离，第一轮的上限比答案 {answer} 小得多。IDA* 要搜 {total.iterations} 轮，共 {nodes} 个结点。更难的局面要搜几十亿个。
    more:
      en: |
        Each bar is one round, and each is several times larger than the one before. Adding 2 to h
        everywhere would cut the same nodes as lowering the limit by 2, which saves the last and
        largest round. So even a slightly larger h is worth a lot.
      zh: |
        每个横条是一轮，每一轮都是上一轮的好几倍。如果 h 处处都能大 2，效果就和上限减 2 一样，
        相当于省掉最后、也是最大的一轮。所以 h 哪怕只大一点，也很值得。

  - board: 2 1 3  4 0 6  7 8 5
    panes: [board]
    goto: iteration
    say:
      en: A small board shows what is wrong. Only tiles 1, 2 and 5 are out of place, so the Manhattan distance is {h}. But the board takes {total.answer} moves, because tiles get in each other's way.
      zh: 用一个小棋盘就能看出问题。只有 1、2、5 不在目标位置，曼哈顿距离是 {h}。可是这个局面要走 {total.answer} 步，因为数字会互相挡路。
    more:
      en: |
        The Manhattan distance solves an easier puzzle, in which each tile is alone on the board. There,
        tiles 1 and 2 change places in two moves. On the real board they cannot pass through each other,
        and tiles that are already in place have to make way.

        We could get a better estimate by looking at several tiles together.
      zh: |
        曼哈顿距离解的是一个更简单的问题：棋盘上每次只有一个数字。那样的话，1 和 2 交换位置只要两步。
        可是在真正的棋盘上，它们不能互相穿过，已经就位的数字也得给它们让路。

        如果把几个数字放在一起考虑，就能估得更准。
    expect: {answer: 16}

  - slide:
      en: |
        # The idea: solve it for a few tiles

        Keep tiles 1 to 4, and rub the numbers off the others. Count only the moves of the numbered
        tiles. Moving a tile marked `#` is free.

        ```
        2 1 3      1 2 3      The best way has 8 moves that count:
        4 . #  →   4 # #      1 down, 3 left,  4 down, 1 left,
        # # #      # # .      3 right, 2 right, 1 up,  4 up
        ```

        Such a board is a `pattern`. There are only 15,120 patterns of these four tiles, so we can
        solve them all, and keep the answers in a table. That table is a `pattern database`.
      zh: |
        # 想法：只管几个数字

        留下数字 1 到 4，把其余的数字擦掉。只有带数字的方块移动才算步数，移动标着 `#` 的方块不算。

        ```
        2 1 3      1 2 3      最好的走法有 8 步要算：
        4 . #  →   4 # #      1 下、3 左、4 下、1 左、
        # # #      # # .      3 右、2 右、1 上、4 上
        ```

        这样的局面叫作一个`模式`。这四个数字的模式只有 15,120 种，可以全部解出来，把答案存成一张表。
        这张表就叫`模式数据库`。
    more:
      en: |
        Try it with coins for the tiles marked `#`. Between the moves that count, slide the coins as you
        like, to bring the blank to where you need it. Tile 3 steps aside and comes back only to let
        the blank out of the top row.

        A pattern says where four tiles and the blank are. Tile 1 may be in any of 9 cells, tile 2 in any
        of the other 8, and so on. That makes 9 × 8 × 7 × 6 × 5 = 15,120 patterns.
      zh: |
        可以拿硬币当作标着 `#` 的方块试一试。在两次计步的移动之间，硬币可以随便滑，把空格送到需要的地方。
        数字 3 让开又回来，只是为了把空格从第一行放出来。

        一个模式记录四个数字和空格的位置。数字 1 可以在 9 格中的任何一格，数字 2 在剩下的 8 格之一，依此类推，
        一共是 9 × 8 × 7 × 6 × 5 = 15,120 种。

  - set: {heuristic: patterns}
    goto: iteration
    say:
      en: Table A knows tiles 1 to 4, and gives {table-a}. Table B knows tiles 5 to 8, and gives {table-b}. We add them, so h = {h}. The Manhattan distance was only {distance}.
      zh: 表 A 只认得 1 到 4，查到 {table-a} 步。表 B 只认得 5 到 8，查到 {table-b} 步。两者相加，h = {h}。而曼哈顿距离只有 {distance}。
    more:
      en: |
        Each small board shows what one table sees: its own tiles, the blank, and a dot for every other
        tile. The goal shows each tile in the colour of its table.

        The Manhattan distance counts {manhattan-a} moves for the tiles of table A, and {manhattan-b} for
        those of table B. A table never gives less, because each tile still has to cover its distance.
        On this board the sum is exactly the true answer. Usually it is a little below.
      zh: |
        每个小棋盘是一张表看到的样子：它自己的数字、空格，别的数字都画成小点。目标局面里，每个数字的颜色表示它属于哪张表。

        曼哈顿距离给表 A 的数字算了 {manhattan-a} 步，给表 B 的算了 {manhattan-b} 步。查表的结果绝不会更小，
        因为每个数字仍然要走完自己的距离。在这个局面上，两张表的和恰好就是答案；通常它会比答案略小。

  - goto: {cut: f-limit}
    say:
      en: The blank goes right, so tile 6 slides left. Table B rises to {table-b}, and the move is cut. Table A stays at {table-a}, because a move of tile 6 is free there.
      zh: 空格向右，也就是数字 6 向左滑。表 B 升到 {table-b}，这一步被剪掉。表 A 仍然是 {table-a}，因为在它看来，移动 6 不算步数。
    more:
      en: |
        One move slides one tile, and that tile belongs to one table. So only that table's value can
        change. It rises or falls by exactly 1, as the Manhattan distance does.
      zh: |
        每一步只滑动一个数字，而这个数字只属于一张表，所以只有这张表的值会变。
        和曼哈顿距离一样，它不是加 1 就是减 1。

  - goto: start
    ask:
      question:
        en: Next, tile 1 slides down, farther from its place. What happens to h?
        zh: 下一步，数字 1 向下滑，离目标位置更远了。h 会怎样变？
      choices:
        - text: {en: it rises to 17, zh: 升到 17}
          because:
            en: The Manhattan distance would rise. But the best way for tiles 1 to 4 began with "1 down", so table A falls to 7.
            zh: 曼哈顿距离才会增加。数字 1 到 4 最好的走法正是从“1 下”开始的，所以表 A 降到 7。
        - text: {en: it falls to 15, zh: 降到 15}
          because:
            en: The best way for tiles 1 to 4 began with "1 down". Only 7 of its moves are left, and table B does not change.
            zh: 数字 1 到 4 最好的走法正是从“1 下”开始的，现在还剩 7 步，而表 B 不变。
        - text: {en: it falls to 14, zh: 降到 14}
          because:
            en: Table A does fall to 7. But a move of tile 1 is free in table B, which stays at 8.
            zh: 表 A 确实降到 7。但在表 B 看来，移动 1 不算步数，它仍然是 8。
      answer: 2
    say:
      en: We are back at the start. Remember the best way for tiles 1 to 4.
      zh: 回到初始局面。想一想数字 1 到 4 最好的走法。
    more:
      en: |
        Tile 1 has to leave the top row to let tile 2 pass. The table has already counted that detour,
        so it knows that this move is progress. The Manhattan distance thinks that it is a step back.
      zh: |
        数字 1 必须先离开第一行，才能让 2 过去。表里已经把这段绕路算进去了，所以它知道这一步是有进展的。
        曼哈顿距离却以为这是在倒退。

  - goto: enter
    play: solution
    say:
      en: Table A has fallen to {table-a}. Each move that follows lowers one table by 1. IDA* reaches the goal in {total.nodes} nodes, where the Manhattan distance took {page3.nodes}.
      zh: 表 A 降到了 {table-a}。接下来每走一步，都有一张表减 1。IDA* 只用 {total.nodes} 个结点就到达目标，而曼哈顿距离要 {page3.nodes} 个。
    more:
      en: |
        Here h is exact, so the first limit is already the answer. Every move that raises a table is
        cut at once, and the search never has to go back.
      zh: |
        这里的 h 恰好等于真实步数，所以第一轮的上限就是答案。凡是让某张表增加的走法都立刻被剪掉，搜索一次也不用回溯。
    expect: {nodes: 17}

  - slide:
      en: |
        # Why we may add the tables

        1. Any real solution brings tiles 1 to 4 home. So it moves them at least as often as table A
           says. The same holds for table B.
        2. Each move slides one tile, and each tile is in only one table.
        3. So no move is counted twice, and the solution has at least A + B moves.

        Tables like these are called `additive`. If two tables share a tile, their sum can be too
        large:

        ```
        1 2 3      One move finishes this board: tile 8 slides left.
        4 5 6      A table of tiles 5 to 8 gives 1. So does a table of
        7 . 8      tiles 3, 6 and 8. Their sum is 2, which is too large.
        ```
      zh: |
        # 为什么可以把各张表加起来

        1. 任何一个真正的解都要让 1 到 4 就位，所以移动它们的次数不会少于表 A 的值。表 B 也是如此。
        2. 每一步只滑动一个数字，而每个数字只属于一张表。
        3. 所以没有哪一步被算了两次，这个解至少有 A + B 步。

        这样的表叫作`可加`的。如果两张表有共同的数字，它们的和就可能偏大：

        ```
        1 2 3      这个局面只差一步：数字 8 向左滑。
        4 5 6      认得 5 到 8 的表给出 1，认得 3、6、8 的表也给出 1。
        7 . 8      加起来是 2，高估了。
        ```
    more:
      en: |
        This is also why the other tiles must move for free. If each table counted every move, then on
        this board table A would give 1 too, since the blank has to reach its corner. Again the sum
        would be 2.

        The Manhattan distance is the simplest case of the same idea. It has one table for each tile.
      zh: |
        这也是移动别的数字不能算步数的原因。假如每张表都把所有的移动算上，那么在这个局面里，
        因为空格还要走到角上，表 A 也会给出 1，加起来又成了 2。

        曼哈顿距离其实是这个想法最简单的情形：每个数字单独一张表。

  - panes: [code]
    goto: iteration
    say:
      en: "`h` adds up one `look` in each table. A table is filled by breadth-first search from the goal: `look` takes keys from the queue, and `mark` also follows the free moves."
      zh: "`h` 用 `look` 在每张表里查一次，再加起来。表是从目标出发用广度优先搜索填的：`look` 从队列里取出键，`mark` 还会顺着不算步数的走法继续标记。"
    more:
      en: |
        Every move can be undone, so the distance from the goal to a pattern is also the distance from
        that pattern to the goal. One search from the goal therefore solves every pattern.

        - `key_of` turns a pattern into an index. It packs the cells of the table's tiles, and then the
          blank's cell, into one number, with `B` bits for each.
        - `moved` gives the key after one move. If only the blank's bits change, the move was free.
        - `mark` gives a key its distance, and gives the same distance to all that free moves reach.
        - `look` runs the search only until it has reached the key. `dis` holds the distance plus 1, so
          that 0 can mean "not reached".

        This command prints the whole program:

        ```
        searchlab code tiles --set heuristic=patterns
        ```
      zh: |
        每一步都可以反着走，所以从目标到某个模式的距离，就是这个模式到目标的距离。从目标出发搜一次，就解出了所有的模式。

        - `key_of` 把模式变成下标：把表里各个数字所在的格子、再加上空格所在的格子，依次压进一个整数，每个占 `B` 个二进制位。
        - `moved` 求走一步之后的键。如果只有空格的那几位变了，这一步就不算步数。
        - `mark` 记下一个键的距离；不花步数就能走到的键，距离都和它相同。
        - `look` 只把搜索推进到要查的键为止。`dis` 存的是距离加 1，这样 0 就可以表示“还没到达”。

        这条命令可以输出完整的程序：

        ```
        searchlab code tiles --set heuristic=patterns
        ```

  - board: 4 5 8 6  1 11 14 0  13 7 10 3  12 9 15 2
    panes: [board]
    goto: iteration
    say:
      en: Back on the 15-puzzle, we split the tiles into three groups of five. Their tables give h = {h}, against a Manhattan distance of {distance}. That is a small gain, but we get it all over the tree.
      zh: 回到十五数码，把数字分成三组，每组五个。三张表给出 h = {h}，曼哈顿距离是 {distance}。看起来多得不多，但整棵搜索树处处都能受益。
    more:
      en: |
        A table of five tiles has 16 × 15 × 14 × 13 × 12 × 11 = 5,765,760 patterns. With the simple keys
        of our program it takes 16 MB, and each further tile would make it 16 times larger. So memory
        decides how large a group can be.

        A table sees only how its own tiles block each other. Tiles that are neighbours in the goal do
        that most, so each group is one connected piece of the goal. Group C surrounds the blank's
        corner, so it also knows that the last move must slide tile 12 or tile 15.
      zh: |
        五个数字的表有 16 × 15 × 14 × 13 × 12 × 11 = 5,765,760 种模式。按程序里那种简单的键来存，要占 16 MB；
        每多一个数字，表就变成 16 倍大。所以一组能有多大，是由内存决定的。

        一张表只看得见组内的数字怎样互相挡路。在目标里相邻的数字最容易互相挡路，所以每一组都取目标里连成一片的数字。
        C 组围住了空格所在的角，所以它还知道：最后一步滑动的一定是 12 或 15。

  - versus: {set: {heuristic: manhattan}}
    panes: [rounds]
    goto: end
    say:
      en: The pattern databases are on the left, and the Manhattan distance is on the right. Both find {answer} moves. The tables bring the search down from {page2.nodes} nodes to {nodes}.
      zh: 左边用模式数据库，右边用曼哈顿距离，答案都是 {answer} 步。查表把结点数从 {page2.nodes} 降到了 {nodes}。
    more:
      en: |
        Filling the tables takes time too. For one easy board it can take longer than it saves. But the
        tables depend only on the goal, so they serve every board that has the same goal. They pay best
        when the boards are hard, or many.
      zh: |
        填表也要花时间。如果只解一个简单的局面，填表的时间可能比省下的还多。不过表只和目标有关，
        目标相同的局面都可以共用。所以局面越难、越多，就越划算。

  - panes: [board]
    goto: iteration
    ask:
      question:
        en: Here h = 36. Another split into three groups gives 38. What is the best safe h?
        zh: 这里 h = 36。换一种分组，三张表的和是 38。h 最大可以放心地取多少？
      choices:
        - text: "36"
          because:
            en: That is safe, but we can do better. The second split also proves its number, so at least 38 moves are needed.
            zh: 这样是安全的，但还能更好。第二种分组同样可靠，它证明了至少要 38 步。
        - text: "38"
          because:
            en: Each sum is a number of moves that is surely needed, so we may take the larger.
            zh: 两个和都是一定需要的步数，所以可以取较大的那个。
        - text: "74"
          because:
            en: Each tile is in both splits, so adding them counts its moves twice. The whole board takes only 44.
            zh: 每个数字在两种分组里都出现，相加会把它的步数算两次。整个局面也只要 44 步。
      answer: 2
    more:
      en: |
        Two tiles in different groups may block each other, and no table sees it. Another split puts other
        tiles together, so it may notice what the first one missed.

        The larger of two admissible estimates is always admissible. That holds for any problem.
      zh: |
        分在不同组的两个数字也会互相挡路，可是哪张表都看不见。换一种分组，在一起的数字不同了，就可能发现第一种分组漏掉的情况。

        两个可采纳的估价，取较大的那个，结果仍然可采纳。这对任何问题都成立。

  - set: {heuristic: patterns-max}
    goto: iteration
    say:
      en: The second split is the mirror image of the first. The picture shows whichever gives more, here {h} against {other-split}. The search now takes only {total.nodes} nodes.
      zh: 第二种分组是第一种的镜像。图中画的是总和较大的那一种，这里是 {h} 对 {other-split}。现在整个搜索只要 {total.nodes} 个结点。
    more:
      en: |
        The mirror lies along the diagonal through the blank's corner, so it swaps rows with columns. The
        mirrored groups have the same shapes, so one can even look them up in the same three tables.

        This is the estimate that searchlab uses for these puzzles unless you choose another. It works
        out each entry of a table when the search first needs it.
      zh: |
        镜面是经过空格所在角的那条对角线，也就是把行和列对调。镜像之后各组的形状不变，所以甚至可以查同样的三张表。

        不另外指定时，searchlab 解数码问题用的就是这个估价。表里的每一项，都是搜索第一次用到时才算出来的。
    expect: {answer: 44, nodes: 3672}

  - slide:
      en: |
        # Pattern databases in summary

        - `Use them` when h is too weak, and a few pieces of the puzzle can be solved alone.
        - `Write them` in three steps. Split the pieces into groups. Fill a table for each group by
          breadth-first search from the goal. Add up one entry of each table.
        - `Their cost` is memory, and the time to fill them. Here they cut {page2.nodes} nodes down
          to {page14.nodes}.
        - `The usual mistake` is to add tables that count the same move. Of such tables, take only
          the largest value.
        - `Solve next`: UVa 10181 (the 15-puzzle).
      zh: |
        # 模式数据库小结

        - `什么时候用`：h 太弱，而问题里的少数几个部件可以单独求解。
        - `怎么写`：把部件分组；从目标出发做广度优先搜索，给每组填一张表；每张表查一项，加起来。
        - `代价`：内存，以及填表的时间。在这一课里，它把 {page2.nodes} 个结点降到了 {page14.nodes} 个。
        - `常见错误`：把会重复计算同一步的表加在一起。这样的表只能取最大值。
        - `接着练`：UVa 10181（十五数码）。
    more:
      en: |
        To check your own tables, use the 3 × 3 board of this lesson, 2 1 3 4 0 6 7 8 5, where 0 is the
        blank. The table of tiles 1 to 4 and the table of tiles 5 to 8 should each give 8. No entry may
        be less than the Manhattan distance of its tiles.

        The same idea solves Rubik's cube, with tables for its corners and its edges. One turn of the
        cube moves both, so those tables are not additive, and h is their largest value.
      zh: |
        要检验自己的表，可以用这一课的 3 × 3 局面 2 1 3 4 0 6 7 8 5（0 是空格）：1 到 4 的表和 5 到 8 的表都应当给出 8。
        任何一项都不会小于组内数字的曼哈顿距离。

        同样的想法也能解魔方：给角块和棱块分别建表。魔方转一下会同时移动角块和棱块，所以这些表不可加，h 只能取它们的最大值。
