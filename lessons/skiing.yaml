format: 1
title: {en: "Memoisation: skiing", zh: 记忆化搜索：滑雪}
about:
  en: Write each square's answer in a table, and never work it out twice.
  zh: 把每一格的答案记进表里，同一格不算第二遍。
problem: skiing
board: |
  3 3
  5 6 7
  4 9 8
  3 1 2
off: [known-value]
panes: [board]
pages:
  - slide:
      en: |
        # Memoisation: skiing

        Each number is the height of a square. A skier starts anywhere, and slides up, right, down
        or left, always to a `lower` square. Such a trip is called a `run`. How many squares can the
        longest run cover?

        ```
        5 6 7      One run is 5 4 3 1, which covers 4 squares.
        4 9 8      Can you find a longer one?
        3 1 2
        ```

        In the contest problem (Luogu P1434), the map is at most 100 × 100.
      zh: |
        # 记忆化搜索：滑雪

        每个数是一格的高度。滑雪者可以从任意一格出发，每次滑向上、右、下、左`更低`的一格。一条滑道最多能经过几格？

        ```
        5 6 7      5 4 3 1 是一条滑道，经过 4 格。
        4 9 8      你能找到更长的吗？
        3 1 2
        ```

        在原题（洛谷 P1434）中，地图最大是 100 × 100。
    more:
      en: |
        Always sliding to the lowest neighbour does not work. If we start at the 9, we go straight to
        the 1, and the run ends after two squares. So we search: we try every start, and every lower
        neighbour.

        We do not need to mark the squares that we have visited. A run only goes down, so it can
        never come back to a square.
      zh: |
        每次都滑向最低的邻格是不行的：从 9 会直接滑到 1，只经过两格就结束了。所以我们要搜索：试遍每个起点，试遍每个更低的邻格。

        这里不需要给走过的格子做标记。滑道只会越来越低，不可能回到走过的格子。

  - goto: 18
    play: {event: better}
    say:
      en: The plain search has tried the start (1,1), and slid down 5 4 3 1. Now it starts at (1,2), and slides down that whole slope again. It `cuts` only moves that are not downhill, and does not use the table f yet.
      zh: 最直接的搜索已经试过起点 (1,1)，滑过了 5 4 3 1。现在从 (1,2) 出发，又要把这段坡重滑一遍。它只`剪掉`不是下坡的走法，右边的表 f 还用不上。
    more:
      en: |
        (1,2) means row 1, column 2. The heights are on the left, with arrows for the present run.
        The table on the right stays empty, because this search writes nothing down.

        It will slide down the same slope again from the 7, from the 8 and from the 9. On this tiny
        map it makes {total.nodes} calls, or `nodes`. On a large map, there are far too many runs
        to try them all.
      zh: |
        (1,2) 表示第 1 行第 2 列。左边是高度，箭头是当前的滑道。右边的表一直空着，因为这个搜索什么也不记。

        之后从 7、8、9 出发时，它还会一遍遍地滑这段坡。这么小的地图就有 {total.nodes} 个`结点`（一次调用算一个）。
        地图大了，滑道多得根本试不完。

  - on: [known-value]
    goto: 9
    play: {event: back, where: {depth: 1}}
    say:
      en: Let us begin again, and use the table `f`. When we step back from a square, we know the longest run that starts there, so we write its length in the table.
      zh: 重新来一次，这回用上表 `f`。从一格退回去的时候，我们已经知道从它出发的最长滑道有几格，就把这个数记进表里。
    more:
      en: |
        We have slid down 5 4 3 1. The square of height 1 has no lower neighbour, so its longest run
        is that square alone, and its f is 1. The square of height 3 can slide there, so its f is
        1 + 1 = 2. The next gets 3, and the start gets 4.

        The table fills on the way back, from the foot of the slope to its top.
      zh: |
        我们刚滑过 5 4 3 1。高度为 1 的格子没有更低的邻格，最长滑道只有它自己，所以 f 是 1。
        高度为 3 的格子能滑到它，所以 f 是 1 + 1 = 2。再往上一格是 3，起点是 4。

        这张表是在返回的途中填上的，从坡底一直填到坡顶。

  - play: {event: back, nth: 2}
    say:
      en: The next start is (1,2). It can slide to (1,1), whose answer, 4, is now in the table. We add 1 for (1,2) itself, and write 5. Keeping answers to use again is called `memoisation`.
      zh: 下一个起点是 (1,2)。它能滑到 (1,1)，这一次表里已经有它的答案 4。加上 (1,2) 自己这一格，记下 5。把算过的答案存起来再用，就叫`记忆化`。
    more:
      en: |
        The word comes from "memo", a note that you write so as not to forget. One look at the table
        has replaced the whole slide down the slope. In the same way, (1,3) gets 5 + 1 = 6.

        When a square has several lower neighbours, the skier can take only one of them. So its f is
        1 more than the largest f among them.
      zh: |
        查一次表，就代替了把整段坡重新滑一遍。同样的道理，(1,3) 记下 5 + 1 = 6。

        如果一格有好几个更低的邻格，滑雪者只能选其中一个。所以它的 f，等于这些邻格中最大的 f 再加 1。

  - goto: 30
    ask:
      question:
        en: What number will the table get for (2,3), whose height is 8?
        zh: 高度为 8 的 (2,3)，会在表里记下几？
      choices:
        - text: "3"
          because:
            en: That is the run 8 2 1. But sliding up to height 7, whose f is 6, gives a longer run of 7 squares.
            zh: 这是 8 2 1 这条滑道。可是滑向高度为 7 的那一格更好：它的 f 是 6，一共 7 格。
        - text: "7"
          because:
            en: The lower neighbours have heights 7 and 2, and their runs have 6 and 2 squares. We take the 6, and add 1.
            zh: 更低的邻格高度是 7 和 2，从它们出发分别能滑 6 格和 2 格。取较大的 6，再加 1。
        - text: "9"
          because:
            en: That adds the runs of both lower neighbours, 6 and 2. A skier can take only one, so it is 6 + 1 = 7.
            zh: 这是把两个邻格的 6 和 2 都加上了。滑雪者只能选一边，所以是 6 + 1 = 7。
      answer: 2
    say:
      en: We are now at (2,3). Find its lower neighbours, and the longest run from each. If that is not in the table yet, work it out.
      zh: 现在到了 (2,3)。看看它有哪些更低的邻格，从每个邻格出发最长能滑几格。表里还没有的，就自己算一算。
    more:
      en: |
        The neighbour (1,3) is in the table, so we read its 6. The neighbour (3,3) is not, so we
        search it, and it gets 2.

        The square (2,2) that we came from does not count. The table holds the run from a square
        onwards, and not the part that led to it.
      zh: |
        邻格 (1,3) 已经在表里，直接读出 6。邻格 (3,3) 还不在表里，所以要搜索它，得到 2。

        来时经过的 (2,2) 不算在内。表里记的是从一格往后的滑道，不包括到达它之前的那一段。

  - slide:
      en: |
        # Why the table can be trusted

        1. The squares that we came through are all higher than this one.
        2. We can go only to lower squares, so the way that we came never blocks us.
        3. So the longest run from a square is the same, however we got there.

        A maze is different, if a walk may not use a square twice. The number of walks from X to G
        depends on how we came, so a table cannot hold it.

        ```
        S * .             S . .             S start, G goal, X where we are
        . X .  2 walks    * X .  3 walks    * the way we came
        # . G             # . G             # wall
        ```
      zh: |
        # 为什么表里的答案可以直接用

        1. 已经滑过的格子，都比脚下这一格高。
        2. 接下来要滑的格子都比它低，所以不会被来时的路挡住。
        3. 因此，不管是怎么来的，从这一格出发的最长滑道都一样。

        走迷宫就不同了：同一格不能走两次。从 X 到 G 有几种走法，取决于是怎么来的，在表里只记一个数就会出错。

        ```
        S * .            S . .            S 起点，G 终点，X 现在的位置
        . X .  2 种      * X .  3 种      * 来时的路
        # . G            # . G            # 墙
        ```
    more:
      en: |
        Before you keep a function's answers in a table, ask whether the answer depends only on its
        arguments. Here it depends only on the row and the column.

        In the maze, the answer also depends on which squares we have used already. In
        the right-hand maze, the walk can still go up from X and round by the top right corner. In
        the left-hand one, that way is blocked.
      zh: |
        想把函数的答案存进表里，先要问：这个答案是不是只取决于函数的参数？在这道题里，它只取决于行号和列号。

        走迷宫时，答案还取决于哪些格子已经走过。右图中，从 X 还可以向上走，绕过右上角到终点；左图中，这条路被挡住了。

  - panes: [board, code]
    goto: 30
    play: {event: back, nth: 3}
    say:
      en: "`dfs(r, c)` returns the length of the longest run from row r, column c. `h` holds the heights. Memoisation adds two lines: the one marked 2 reads the table, and one at the end writes it."
      zh: "`dfs(r, c)` 返回从第 r 行第 c 列出发的最长滑道有几格，`h` 存放高度。记忆化只多了两行：标着 2 的那行查表，结尾一行填表。"
    more:
      en: |
        - `f[r][c]` is 0 until it is known. A real answer is at least 1, so the two cannot be confused.
        - The marks 1 and 2 are the numbers of the two prunings. Reading the table counts as one,
          because it skips a whole branch.
        - `len` starts at 1, for the square itself.
        - `dr[d]` and `dc[d]` are the changes of row and column in direction d. For up, they are -1
          and 0. So (x, y) is a neighbour.
        - The map has n rows and m columns. We skip a neighbour that is off the map or not lower.
        - `main` calls `dfs` on every square, and prints the largest answer.

        This command prints the whole program:

        ```
        searchlab code skiing
        ```
      zh: |
        - 还没算出来时，`f[r][c]` 是 0。真正的答案至少是 1，所以两者不会混淆。
        - 行首的 1 和 2 是两条剪枝的编号。查表能跳过整个分支，所以也算一条剪枝。
        - `len` 从 1 开始，也就是这一格自己。
        - `dr[d]` 和 `dc[d]` 是朝方向 d 走一步时行和列的变化，比如向上是 -1 和 0。所以 (x, y) 是一个邻格。
        - 地图有 n 行 m 列。出界的和不比这里低的邻格都跳过。
        - `main` 对每一格调用一次 `dfs`，输出最大的答案。

        这条命令可以输出完整的程序：

        ```
        searchlab code skiing
        ```
    expect: {answer: 8}

  - board: |
      5 5
      1 2 3 4 5
      16 17 18 19 6
      15 24 25 20 7
      14 23 22 21 8
      13 12 11 10 9
    panes: [silhouette]
    goto: end
    toggles: [known-value]
    say:
      en: This is the whole tree of a 5 × 5 map, even the moves that are not downhill. The large shaded part is what the table lets us skip. With the table, the search enters {nodes} nodes, and without it {off.known-value}.
      zh: 这是 5 × 5 地图的整棵树，不是下坡的走法也算在内。大片阴影是查表跳过的部分。用表 f，搜索只进入 {nodes} 个结点；不用它，就要进入 {off.known-value} 个。
    more:
      en: |
        The heights on this map rise in a spiral from 1 to 25. The top node chooses a start, and
        each level below it is one more square of a run. With the table there is one node for each
        of the 25 squares, and one for the top.

        Without the table, we go down the same slopes again and again. The whole tree is
        larger than {off.known-value} nodes, because it also includes the moves that are not downhill. The
        answer is {answer} with the table or without it.

        A thicker line means that we searched a larger share of that branch. The ✓ is under the
        start of the longest run.
      zh: |
        这张地图的高度从 1 到 25 盘旋上升。最上面的结点选择起点，每往下一层，滑道就多一格。
        有表的时候，25 个格子各有一个结点，再加上最上面的那一个。

        不用表，同样的坡就要反复地滑。整棵树不止 {off.known-value} 个结点，是因为它把不是下坡的走法也算了进去。不管用不用表，答案都是 {answer}。

        线越粗，表示那个分支搜过的比例越大。✓ 的上方是最长滑道的起点。
    expect: {answer: 25, nodes: 26}

  - slide:
      en: |
        # Memoisation in summary

        - `Use it` when the same call is made many times, and its answer depends only on its arguments.
        - `Write it` as two lines: read the table first, and write it before you return.
        - `Its cost` is one search of each square. The contest's 100 × 100 map has 10,000 squares,
          with four neighbours each.
        - `The usual mistake` is to let 0 mean "not known" in a problem where 0 can be an answer.
          Use -1 there.
        - `Solve next`: Luogu P1434 (this problem), then P1464 (a recursive function).
      zh: |
        # 记忆化搜索小结

        - `什么时候用`：同样的调用反复出现，而且答案只取决于参数。
        - `怎么写`：加两行。一进函数先查表，返回之前填表。
        - `时间代价`：每格只搜索一次。原题 100 × 100 的地图是 10,000 格，每格看四个邻格。
        - `常见错误`：有的题答案可能是 0，却还用 0 表示“没算过”。这时应该改用 -1。
        - `接着练`：洛谷 P1434（本题），然后是 P1464（Function）。
    more:
      en: |
        We never undo what we write in the table. It tells us that we have been to a square, and
        also what we found there.

        You could fill the same table with no recursion, by taking the squares from the lowest to
        the highest. That is called `dynamic programming`. Memoisation finds a good order by itself.
      zh: |
        写进表里的数从不撤销。它不仅说明这一格“来过”，还记着“来了以后算出了什么”。

        不用递归也能填出同一张表：按高度从低到高逐格计算就行，这叫作`动态规划`。记忆化搜索的好处是不必自己安排计算的顺序。
expect: {answer: 8}
