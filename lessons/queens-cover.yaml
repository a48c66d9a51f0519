format: 1
title:
  en: Queens and secondary columns
  zh: 皇后与次要列
about:
  en: A diagonal holds at most one queen, not exactly one. One small change to the links says so.
  zh: 一条对角线是“至多一个”皇后，不是“恰好一个”。链表只需改一处就能表达。
problem: queens
algorithm: dlx
board: "4"
off: [mirror]
panes: [board, choice]
pages:
  - slide:
      en: |
        # Dancing links: the N queens

        Put n queens on an n × n board, so that no two share a row, a column or a diagonal. How many
        ways are there?

        Dancing links finds an `exact cover`: rows of a matrix that give every column exactly one 1.
        Can we write the queens as such a matrix?

        The board and the matrix both have rows and columns. To tell them apart, we use the words of
        chess for the board:

        - A `rank` is a row of the board. R1 is the first rank.
        - A `file` is a column of the board. F1 is the first file.
      zh: |
        # 舞蹈链：N 皇后

        在 n × n 的棋盘上放 n 个皇后，任意两个都不能在同一行、同一列或同一条对角线上。
        一共有多少种放法？

        舞蹈链求的是`精确覆盖`：从矩阵中选出一些行，使每一列恰好有一个 1。
        能把皇后问题写成这样的矩阵吗？

        棋盘和矩阵都有行和列，注意不要混淆：

        - 棋盘的行用 `R` 表示，R1 是棋盘的第 1 行。
        - 棋盘的列用 `F` 表示，F1 是棋盘的第 1 列。

  - say:
      en: Each square is a row of the matrix. A queen there uses a rank R, a file F and two diagonals, A and B, so that row has four 1s. Every rank and every file needs exactly one queen.
      zh: 棋盘的每个格子是矩阵的一行。皇后放在那里，会占用棋盘的一行 R、一列 F，以及两条对角线 A、B，所以这一行有四个 1。棋盘的每行每列都恰好要一个皇后。
    more:
      en: |
        As with sudoku, a row of the matrix is a choice, and a column is a demand. The picture shows
        the choice (1,1), and the other squares that share a column of the matrix with it. Those are
        exactly the squares that this queen attacks.

        The diagonals A1, A2 and so on run like /, and the diagonals B1, B2 and so on run like \.
      zh: |
        和数独一样，矩阵的一行是一种决策，一列是一条限制。图中是 (1,1) 这个决策，
        以及和它在矩阵的同一列里有 1 的其他格子。它们正是这个皇后攻击的格子。

        A1、A2 等是 / 方向的对角线，B1、B2 等是 \ 方向的对角线。

  - panes: [board]
    ask:
      question:
        en: If every diagonal must hold exactly one queen too, how many solutions are there?
        zh: 如果每条对角线上也必须恰好有一个皇后，会有几个解？
      answer: 0
      because:
        en: Seven diagonals run each way, and four queens can stand on only four of them.
        zh: 每个方向有七条对角线，四个皇后只能占其中的四条。
    say:
      en: Suppose that we treat the diagonals just like the ranks and files.
      zh: 假如把对角线和棋盘的行、列同样对待。
    more:
      en: |
        An exact cover needs a 1 in every column of the matrix. But some diagonals must stay empty.
        The real rule is "at most one queen on a diagonal", so we need a second kind of column.
      zh: |
        精确覆盖要求矩阵的每一列都有一个 1，可是总有一些对角线必须空着。
        真正的规则是“每条对角线至多一个皇后”，所以我们需要另一种列。

  - panes: [board, links]
    goto: {event: cover, where: {c: B4}}
    play: {event: unlink, nth: 3}
    say:
      en: A diagonal is a `secondary` column, shown in brackets. Its header stays out of the ring of headers, so it may remain empty. But a queen on it still covers it, which removes its other squares.
      zh: 对角线是`次要列`，图中加了括号。它的列首不接入列首的环，所以可以一直空着。但只要放上了皇后，仍然要覆盖这一列，删掉线上的其他格子。
    more:
      en: |
        The search picks its columns from the ring of headers, and has a solution when that ring is
        empty. So it never branches on a secondary column, and never waits for one to be covered.
        The ordinary columns are called `primary`.

        Covering a column still removes every row that has a 1 in it. So after the queen at (1,1),
        no second queen can stand on the diagonal B4.
      zh: |
        搜索只从列首的环里挑列，环空了就得到一个解。所以它不会在次要列上分支，也不要求次要列被覆盖。
        普通的列叫作`主要列`。

        覆盖一列时，在这一列有 1 的行仍然都会被删掉。所以在 (1,1) 放了皇后之后，
        对角线 B4 上就不可能再有第二个皇后。

  - panes: [code]
    goto: iteration
    play: enter
    say:
      en: Only the matrix is new. The first 2n columns are the ranks and files, and `add_column(true)` makes them primary. The diagonals get `false`. Each square then adds a row with four 1s.
      zh: 只有建矩阵的部分是新的。前 2n 列对应棋盘的行和列，`add_column(true)` 把它们设为主要列；对角线传入的是 `false`。然后每个格子加入有四个 1 的一行。
    more:
      en: |
        There are 2n - 1 diagonals each way, which makes 6n - 2 columns in all. Along a / diagonal,
        r + c stays the same, and along a \ diagonal, r - c does. The rest of each formula gives
        each kind its own range of column numbers.

        A secondary header points left and right at itself, so `cover` and `uncover` work on it
        unchanged. `use_cover` turns the chosen rows back into squares, and `found()` counts the
        solution.

        This command prints the whole program:

        ```
        searchlab code queens --algorithm dlx --off mirror
        ```
      zh: |
        每个方向有 2n - 1 条对角线，所以矩阵一共有 6n - 2 列。同一条 / 对角线上 r + c 不变，
        同一条 \ 对角线上 r - c 不变。公式的其余部分是为了让各类列的编号互不重叠。

        次要列的列首，左右指针都指向自己，
        所以 `cover` 和 `uncover` 一行也不用改。`use_cover` 把选中的行还原成格子，`found()` 把这个解计入答案。

        这条命令可以输出完整的程序：

        ```
        searchlab code queens --algorithm dlx --off mirror
        ```

  - board: "6"
    goto: {event: enter, nth: 3}
    panes: [board]
    ask: column-ahead
    say:
      en: The search branches on the rank R or file F that has the fewest free squares.
      zh: 搜索总是在空位最少的那一行（R）或那一列（F）上分支。
    more:
      en: |
        Ranks 4, 5 and 6 have 1, 2 and 1 free squares. Files 2 and 4 have two each, but file 6 has
        none. So the search picks F6, and sees at once that this is a dead end.

        Backtracking rank by rank would place more queens before it noticed.
      zh: |
        棋盘的第 4、5、6 行分别有 1、2、1 个空位。第 2 列和第 4 列各有两个，第 6 列却一个也没有。
        所以搜索选中 F6，立刻发现这是死路。

        逐行放置的回溯还要再放几个皇后，才会发现这一点。

  - board: "8"
    goto: end
    panes: [silhouette]
    toggles: [fewest-first]
    say:
      en: With "fewest rows first", eight queens take {nodes} nodes. Without it, the search takes the first column left, so it goes rank by rank. That takes {off.fewest-first} nodes, just like plain backtracking.
      zh: 总选行数最少的列，八皇后要 {nodes} 个搜索树结点。如果总选剩下的第一列，就成了逐行放置，要 {off.fewest-first} 个，和普通的回溯一样多。
    more:
      en: |
        Dancing links does not make the tree smaller by itself. It keeps a count of the rows in
        every column, and those counts let us choose where to branch. Both searches find the same
        {solutions} solutions.
      zh: |
        舞蹈链本身并不会让搜索树变小。它随时记着每一列还剩几行，有了这些数，我们才能挑选在哪里分支。
        两种搜索找到的都是同样的 {solutions} 个解。
    expect: {solutions: 92, off.fewest-first: 2057}

  - board: "11"
    goto: end
    panes: [board, silhouette]
    say:
      en: Eleven queens take {nodes} nodes, against {off.fewest-first} rank by rank. But each node must change dozens of links. Backtracking with bit masks does so little at a node that it is still faster.
      zh: 十一皇后要 {nodes} 个搜索树结点，逐行放置则要 {off.fewest-first} 个。不过每个搜索树结点都要修改几十个指针。用位掩码写的回溯每一步极快，总的来说仍然更快。
    more:
      en: |
        The running time is the number of nodes times the work at each node, so a smaller tree is
        not always a faster program. The gain of dancing links is that a new puzzle needs only a new
        matrix.
      zh: |
        运行时间等于结点数乘以每个结点的工作量，所以树小不一定程序就快。舞蹈链的好处在于，
        换一道题只需要换一个矩阵。
    expect: {solutions: 2680}

  - slide:
      en: |
        # Secondary columns in summary

        - `Use them` for rules that say "at most once". Rules that say "exactly once" are primary
          columns.
        - `Write them` by leaving their headers out of the ring of headers. The search stays the
          same.
        - `The cost` for the queens is n² rows and 6n - 2 columns.
        - `The usual mistake` is to make every column primary. Then the search finds no solution.
        - `Solve next`: Luogu P1219 (this problem) with dancing links.
      zh: |
        # 次要列小结

        - `什么时候用`：规则是“至多一次”时用次要列，是“恰好一次”时用主要列。
        - `怎么写`：不把次要列的列首接入列首的环，搜索部分不用改。
        - `代价`：皇后问题的矩阵有 n² 行、6n - 2 列。
        - `常见错误`：把所有的列都当成主要列，结果一个解也找不到。
        - `接着练`：用舞蹈链做洛谷 P1219（本题）。
