format: 1
title:
  en: "Pentominoes: tiling as an exact cover"
  zh: 五连块：把拼图建模成精确覆盖
about:
  en: Fill the tightest corner first, search one image of each tiling, and try bit sets against links.
  zh: 先填最挤的角落，对称的方案只搜一个；再拿位集合和链表比一比。
problem: polyomino
algorithm: dlx
off: [symmetry]
panes: [board, tree]
pages:
  - slide:
      en: |
        # Exact cover: pentominoes

        A `pentomino` is a piece made of five squares. There are twelve of them, each named after a
        letter that it looks like. Here are four:

        ```
        L        P P      T T T      V
        L        P P        T        V
        L        P          T        V V V
        L L
        ```

        A `tiling` fills a box with the pieces, with no gaps or overlaps. Each piece is used once,
        and may be turned or flipped over. How many tilings are there?
      zh: |
        # 精确覆盖：五连块拼图

        `五连块`是由五个方格连成的拼板，共有十二种，各用一个形状相近的字母命名。下面是其中四种：

        ```
        L        P P      T T T      V
        L        P P        T        V
        L        P          T        V V V
        L L
        ```

        用这些拼板铺满一个盒子，不留空隙，也不重叠。每块用一次，可以旋转，也可以翻面。
        一共有多少种铺法？

  - say:
      en: Each `placement` of a piece is a row of the matrix. It has a 1 for each of its five cells, and a 1 for the piece itself. The numbers show how many placements can cover each cell, or use each piece.
      zh: 一块拼板的一种`摆法`是矩阵的一行：它盖住的五个格子各有一个 1，这块拼板自己也有一个 1。图中的数，是每个格子、每块拼板还有多少种摆法可用。
    more:
      en: |
        A placement says which piece we use, how it is turned, and where it lies. The matrix has a
        column for each of the 20 cells, and one for each of the 4 pieces.

        An exact cover gives every column exactly one 1. So it covers each cell once and uses each
        piece once, which is just what a tiling does.
      zh: |
        一种摆法包括用哪块拼板、朝哪个方向、放在什么位置。20 个格子和 4 块拼板，各对应矩阵的一列。

        精确覆盖使每一列恰好有一个 1，也就是每个格子盖一次、每块拼板用一次，这正好是一种铺法。

  - goto: {event: enter}
    panes: [board]
    ask: column-ahead
    say:
      en: L1 is the first placement of L. The search branches where the fewest placements are left. The name 1,2 means the cell in row 1, column 2.
      zh: L1 是 L 的第 1 种摆法。搜索总在剩余摆法最少的地方分支。“1,2”表示第 1 行第 2 列的格子。
    more:
      en: |
        Every placement that overlaps the L, or uses it again, has been removed. The least count is
        now 11, and the search takes the first cell that has it.

        Corners have the fewest placements, so the search tends to fill them first, as a person
        would.
      zh: |
        和 L 重叠的摆法、再次使用 L 的摆法，都已经删掉了。现在最小的数是 11，
        搜索选其中的第一个格子。

        角落的摆法最少，所以搜索往往先填角落，和人的做法一样。

  - goto: {event: branch, where: {size: 0}}
    panes: [board, tree]
    say:
      en: A 0 marks a cell that no placement can cover, or a piece that fits nowhere. The search always picks the column with the fewest rows, so it sees this dead end at once and goes back.
      zh: 出现 0，说明有格子哪种摆法都盖不到，或者有拼板无处可放。搜索总是选行数最少的列，所以立刻就能发现这条死路，然后回溯。
    more:
      en: |
        Only the V is left, and it does not fit the five empty cells. We wrote no special test for
        holes of the wrong shape. Such a hole has a cell with no placement, and that cell's column
        has no rows.
      zh: |
        现在只剩下 V，而它放不进那五个空格。我们没有专门写代码去判断空洞的形状：
        这样的空洞里有盖不到的格子，它对应的列一行也不剩。

  - goto: {event: solution, nth: 2}
    say:
      en: If we turn or flip the whole box, a tiling gives three more, called its `images`. We count them as one. This box has {total.solutions} different tilings, but the search finds each of them four times.
      zh: 把整个盒子旋转或翻转，一种铺法就变出另外三种与它`对称`的铺法，它们只算一种。这个盒子有 {total.solutions} 种不同的铺法，搜索却把每种都找到了四次。
    more:
      en: |
        We can flip the box from left to right, flip it from top to bottom, or turn it half way
        round.

        To count a tiling once, we write it and its images as strings of letters, and count only the
        one that comes first in the alphabet. The answer is right, but three quarters of the tilings
        were found for nothing.
      zh: |
        盒子可以左右翻转、上下翻转，或者旋转半圈。

        为了只数一次，我们把一种铺法和与它对称的铺法都写成字符串，只数字典序最小的那个。
        这样答案是对的，但找到的铺法有四分之三是白找的。
    expect: {solutions: 4}

  - board: "3 20"
    on: [symmetry]
    goto: end
    panes: [silhouette]
    toggles: [symmetry]
    say:
      en: Now all twelve pieces fill a 3 × 20 box. We pick one piece, the {pivot}. Of its placements that are images of each other, we try only one. That takes {nodes} nodes, or {off.symmetry} with only this rule off.
      zh: 现在用全部十二块铺 3 × 20 的盒子。我们指定一块拼板，这里是 {pivot}；它的摆法中互相对称的，只试一种。这样要搜 {nodes} 个结点；只关掉这一条，要 {off.symmetry} 个。
    more:
      en: |
        No tiling is lost. Take any tiling, and turn or flip the box until the X, which is the
        cross, lies in a placement that we do try. The search finds that image.

        We may do this for only one piece. Once the X has decided which way round the box is, we
        cannot turn it again to suit another piece. In this box the X always lies across the middle
        row, so only the flip from left to right saves work.

        The title's total is larger than {off.symmetry}, because it also switches off the rule that
        chooses the cell to fill next.
      zh: |
        这样不会漏解。任取一种铺法，旋转或翻转盒子，总能让十字形的 X 落在我们会尝试的摆法上，
        搜索就会找到这种对称的铺法。

        只能对一块拼板这样做。X 已经决定了盒子的朝向，就不能再为另一块拼板转动盒子了。
        在这个盒子里，X 的中心只能在中间一行，所以只有左右翻转能省下工作。

        标题里的总数比 {off.symmetry} 大，因为它把“先填哪一格”的那条规则也关掉了。

  - goto: solution
    panes: [board]
    say:
      en: This matrix has {rows} rows and {columns} columns, but the box has only {total.solutions} different tilings. Here is the first of them.
      zh: 这个矩阵有 {rows} 行 {columns} 列，不同的铺法却只有 {total.solutions} 种。这是先找到的一种。
    more:
      en: |
        The {columns} columns are the 60 cells and the 12 pieces. Try to follow the outline of each
        letter, and check that all twelve shapes are different.
      zh: |
        {columns} 列就是 60 个格子加上 12 块拼板。沿着每种字母的边界看一看，十二块的形状各不相同。
    expect: {solutions: 2}

  - algorithm: dfs
    board: "3 20"
    goto: {event: enter, nth: 3}
    play: {event: enter, nth: 2}
    panes: [code]
    say:
      en: The same search can use a `bit set`, with one bit for each row, in place of links. `live` is the rows that are left. Choosing row r removes the rows in `clash[r]` with one AND, and there are no links to restore.
      zh: 同样的搜索也可以不用链表，而用`位集合`，每一行占一个二进制位。`live` 是还能选的行。选了第 r 行，一次按位与就去掉了 `clash[r]` 里的行，也没有指针要恢复。
    more:
      en: |
        `Rows` and `Columns` are C++ `bitset` types. `open` is the columns that still need a row,
        and `in[j]` is the rows with a 1 in column j. `ones[r]` is the columns of row r, and
        `clash[r]` is the rows that share one of them. `skip[r]` marks the placements of the X that
        we leave out, and `use_cover` records a tiling.

        The tree is the same, with {total.nodes} nodes. A computer handles 64 bits at once, so bit
        sets suit a small matrix. Links suit a large one with few 1s.

        This command prints the whole program:

        ```
        searchlab code polyomino --algorithm dfs
        ```
      zh: |
        `Rows` 和 `Columns` 都是 C++ 的 `bitset`。`open` 是还没覆盖的列，`in[j]` 是第 j 列有 1 的那些行。`ones[r]` 是第 r 行覆盖的列，`clash[r]` 是和它冲突的行。`skip[r]` 标记 X 不必尝试的摆法，`use_cover` 记录一种铺法。

        搜索树完全相同，还是 {total.nodes} 个结点。计算机一次能处理 64 位，所以位集合适合小矩阵；
        矩阵很大而 1 很少时，链表更合适。

        这条命令可以输出完整的程序：

        ```
        searchlab code polyomino --algorithm dfs
        ```

  - board: "6 10"
    goto: end
    panes: [board]
    say:
      en: The best-known puzzle is the 6 × 10 box. The same program finds all of its {solutions} different tilings in {nodes} nodes.
      zh: 最经典的是 6 × 10 的盒子。同一个程序用 {nodes} 个搜索树结点，找出了全部 {solutions} 种不同的铺法。
    more:
      en: |
        This box has the same 60 cells as the narrow one, but the pieces have more room to turn. So
        there are more placements, and far more tilings. You can use this count to check your own
        program.
      zh: |
        这个盒子和刚才的窄盒子一样是 60 格，但拼板转动的余地更大，所以摆法更多，铺法也多得多。
        你可以用这个数来检验自己的程序。
    expect: {solutions: 2339}

  - board: "4 7"
    on: [area]
    goto: {cut: area}
    toggles: [area]
    say:
      en: A 4 × 7 box has 28 cells, and no number of pentominoes has that area. The plain search takes {off.area} nodes to find no tiling. If we `add up the areas` first, every placement is cut at the root.
      zh: 4 × 7 的盒子有 28 格，而无论用几块五连块，面积都不是 28。直接搜索要进入 {off.area} 个结点才知道无解；先`算一算面积`，每种摆法在根结点就被剪掉了。
    more:
      en: |
        When the pieces have more area than the board, some are left over. A piece can be in a
        tiling only if some of the others have exactly the area that it leaves empty. Here a piece
        leaves 23 cells, marked ?, and the others can make 20 or 25.

        The matrix knows nothing of areas. It finds out only when a few cells are left, and it must
        find that out again in every branch. On an 8 × 8 board that takes far longer than here.

        The test does not depend on where the piece lies, so the program makes it once for each
        piece, before the search. It is a small knapsack problem: list the totals that the other
        areas can make, adding one piece at a time.
      zh: |
        拼板的总面积比棋盘大时，会有一些拼板用不上。一块拼板要出现在某种铺法里，其余拼板中必须能选出一些，面积恰好等于它留下的空格数。
        这里放下一块之后还剩 23 格（标着 ?），而其余的拼板只能凑出 20 或 25。

        矩阵并不知道面积。它要到只剩几个空格时才发现铺不满，而且每个分支都要重新发现一次。在 8 × 8 的棋盘上，花的时间比这里多得多。

        这个判断和拼板摆在哪里无关，所以程序在搜索之前，对每块拼板只做一次。它是一个很小的背包问题：
        每次加入一块拼板，列出所有能凑出的面积。
    expect: {nodes: 1, solutions: 0}

  - slide:
      en: |
        # Pentominoes in summary

        - `Use it` when pieces must fill a shape, with no gaps or overlaps.
        - `Write it` with a row for each placement, and a column for each cell and each piece.
          Branch on the column with the fewest rows.
        - `Save work` by trying one piece in only one of each set of images.
        - `The usual mistakes` are to forget the columns for the pieces, and to list a placement twice
          when a piece looks the same after a turn.
        - `Solve next`: the 5 × 12 and 4 × 15 boxes. They have 1010 and 368 different tilings.
      zh: |
        # 五连块小结

        - `什么时候用`：要用拼板不重不漏地铺满一个图形。
        - `怎么写`：每种摆法一行，每个格子、每块拼板各一列，总在行数最少的列上分支。
        - `怎么省时间`：指定一块拼板，互相对称的摆法只试一种。
        - `常见错误`：漏掉拼板对应的列；拼板旋转后形状不变时，把同一种摆法加了两次。
        - `接着练`：5 × 12 和 4 × 15 的盒子，它们分别有 1010 种和 368 种不同的铺法。
