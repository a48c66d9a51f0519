format: 1
title: {en: Sudoku as an exact cover, zh: 把数独建模成精确覆盖}
about:
  en: Make a row for each choice and a column for each demand, and dancing links does the rest.
  zh: 每种决策作一行，每条限制作一列，剩下的交给舞蹈链。
problem: sudoku
algorithm: dlx
board: |
  1 0 0 4
  0 4 1 0
  0 0 4 0
  4 0 0 1
panes: [board, choice]
pages:
  - slide:
      en: |
        # Sudoku as an exact cover

        Fill the blanks so that every row, column and `box` has each digit once.

        ```
        1 . | . 4      This small sudoku has the digits 1 to 4,
        . 4 | 1 .      and four boxes of 2 × 2 cells.
        ----+----      The digits that are given are the clues.
        . . | 4 .      (1,2) means the cell in row 1, column 2.
        4 . | . 1
        ```

        The contest problem (Luogu P1784) is 9 × 9, with boxes of 3 × 3.

        Dancing links finds an `exact cover`: rows of a matrix that give each column exactly one 1.
        If we can turn a sudoku into such a matrix, we need no new search.
      zh: |
        # 把数独建模成精确覆盖

        在空格里填数，使每一行、每一列、每一`宫`里，每个数字恰好出现一次。

        ```
        1 . | . 4      这个小数独只用数字 1 到 4，
        . 4 | 1 .      有 4 个 2 × 2 的宫。
        ----+----      题目给出的数字叫作已知数。
        . . | 4 .      (1,2) 表示第 1 行第 2 列的格子。
        4 . | . 1
        ```

        原题（洛谷 P1784）是 9 × 9 的，每宫 3 × 3。

        舞蹈链能求`精确覆盖`：从矩阵里选出若干行，使每列恰好有一个 1。只要把数独变成这样的矩阵，就不用另写搜索了。
    more:
      en: |
        The plain way fills the cells in order, and tries each digit in each cell. It can go a long
        way before it notices that some row has no place left for a 7. To notice that, it would need
        one more pruning, written by hand. The matrix will give us such tests with no extra code.

        To make a matrix, ask two questions. What can I choose? What must happen exactly once?
      zh: |
        最直接的办法是按顺序填格子，每格试遍所有数字。即使某一行已经没有位置可以放 7，它也要搜很久才会发现。
        想早点发现，就得再手写一条剪枝。而建成矩阵之后，这类判断是自动完成的。

        建矩阵时要问两个问题：我可以做哪些选择？哪些事必须恰好发生一次？

  - say:
      en: "The matrix has a row for each `choice`, such as (1,2)=2. It has a column for each `demand`: a thing that must happen exactly once. This choice meets the four demands that the small boards show, so its row has four 1s."
      zh: 在一格填一个数是一种`决策`，占矩阵的一行。每条要恰好满足一次的`限制`占矩阵的一列。(1,2)=2 满足四条限制：这一格有了数，它所在的行、列、宫都有了 2。
    more:
      en: |
        The small digits on the board are those that each blank can still take. Each of them is one
        row of the matrix. {screen|A large window draws a ● above each.|} A blank whose digits do not fit
        shows only a small dot.

        The right picture shows only the four columns where (1,2)=2 has a 1. A small board above
        each column shows its demand, and under that is its short name. `r1c2` is "cell (1,2) needs
        a digit". `r1#2`, `c2#2` and `b1#2` are "row 1, column 2 and box 1 each need a 2". The rows
        below are the other choices that meet one of these demands.
      zh: |
        棋盘上的小数字是每个空格还能填的候选数，每个候选数就是矩阵的一行。{screen|窗口大时，每个候选数上方还有一个 ●。|}写不下候选数的空格只显示一个小点。

        右图只画出了 (1,2)=2 有 1 的那四列。每列上方的小棋盘画出它代表的限制，下面是简称：
        `r1c2` 表示“格子 (1,2) 要有一个数”，`r1#2`、`c2#2`、`b1#2` 分别表示“第 1 行、第 2 列、第 1 宫要有一个 2”。
        再往下的几行，是也能满足其中某条限制的其他决策。

  - goto: {event: enter, nth: 2}
    play: {event: unlink, nth: 7}
    say:
      en: The search has put a 1 in (3,2). Now it chooses (1,2)=2 and covers its four columns. Every other row with a 1 in them is struck out, and its small digit leaves the board. The search itself uses no sudoku rule.
      zh: 搜索已在 (3,2) 填了 1，现在选中 (1,2)=2，覆盖它的四列。在这四列里有 1 的其他行都被划掉，对应的小数字也从棋盘上消失。整个过程不需要懂数独的规则。
    more:
      en: |
        (1,2)=3 is struck out because it would fill the same cell. (1,3)=2 would put a second 2 in
        row 1, (4,2)=2 in column 2, and (2,1)=2 in box 1. To the search these four reasons are all
        the same: two rows have a 1 in the same column.

        Each row that is struck out also leaves its other three columns, one node at a time. So
        every column always knows how many choices can still meet its demand. On the board, ○ marks
        the choice whose node has just been taken out.
      zh: |
        (1,2)=3 被划掉，是因为它要填同一个格子。(1,3)=2、(4,2)=2、(2,1)=2 则分别会让第 1 行、第 2 列、第 1 宫出现第二个 2。
        在搜索看来，这四个理由是同一个：两行在同一列上都有 1。

        被划掉的行，还要把链表结点逐个从它的另外三列里摘下。所以每一列随时都知道，还有几种决策能满足它。
        棋盘上的 ○ 标出刚被摘下链表结点的那个决策。

  - slide:
      en: |
        # The four kinds of demand

        | Demand, in an empty 4 × 4 grid | Matrix columns |
        |---|--:|
        | Each cell has a digit | 16 cells |
        | Each row has each digit | 4 rows × 4 digits |
        | Each column has each digit | 4 columns × 4 digits |
        | Each box has each digit | 4 boxes × 4 digits |
      zh: |
        # 四类限制

        | 空的 4 × 4 数独的限制 | 各占矩阵的一列 |
        |---|--:|
        | 每一格都要填一个数字 | 16 个格子 |
        | 每一行都要有 1、2、3、4 | 4 行 × 4 个数字 |
        | 每一列都要有 1、2、3、4 | 4 列 × 4 个数字 |
        | 每一宫都要有 1、2、3、4 | 4 宫 × 4 个数字 |
    ask:
      question: {en: "How many columns does the matrix of an empty 9 × 9 grid have?", zh: "空的 9 × 9 数独，矩阵有多少列？"}
      choices:
        - text: "108"
          because:
            en: That is 81 cells and 27 rows, columns and boxes. But each of the 27 needs 9 digits, which gives 81 + 27 × 9 = 324.
            zh: 这是 81 格加上 27 个行、列、宫。但每个行、列、宫都需要 9 个数字，所以是 81 + 27 × 9 = 324。
        - text: "243"
          because:
            en: That counts the rows, columns and boxes. The 81 cells are demands too, which gives 324.
            zh: 这只算了行、列、宫的限制。81 个格子也各是一条限制，一共 324 条。
        - text: "324"
          because:
            en: Each of the four kinds has 9 × 9 = 81 demands, and 4 × 81 = 324.
            zh: 四类限制各有 9 × 9 = 81 条，4 × 81 = 324。
        - text: "729"
          because:
            en: That is 81 cells × 9 digits, which counts the choices, or rows. There are 4 × 81 = 324 demands.
            zh: 这是 81 格 × 9 个数字，是决策的个数，也就是行数。限制有 4 × 81 = 324 条。
      answer: 3
    more:
      en: |
        Keep the two meanings of "row" and "column" apart. A row of the sudoku is a line of cells. A
        row of the matrix is one choice. The 9 × 9 matrix has 729 rows and 324 columns, and each of
        its rows has just four 1s, one of each kind.
      zh: |
        注意“行”和“列”各有两个意思：数独的一行是一排格子，矩阵的一行是一种决策。
        9 × 9 数独的矩阵有 729 行、324 列，每一行只有四个 1，四类限制各占一个。

  - board: "0000000000000000"
    set: {goal: count}
    goto: end
    slide:
      en: |
        # Why the covers are the solutions

        1. An exact cover meets each cell's demand once, so it puts one digit in each cell.
        2. It meets every other demand once, so every row, column and box has each digit once.
        3. In the same way, the digits of any solved grid are an exact cover.

        So there is one cover for each way to fill the grid. The empty 4 × 4 grid has {solutions}
        solutions, and its matrix has {solutions} covers.

        The cells' demands may seem unnecessary, but without them two digits could share a cell while
        another cell stays blank.
      zh: |
        # 为什么精确覆盖就是数独的解

        1. 矩阵里每个格子对应的列恰好有一个 1，所以每格恰好填了一个数字。
        2. 矩阵的其余各列也恰好有一个 1，所以在数独的每行、每列、每宫里，每个数字恰好出现一次。
        3. 反过来，任何一个填好的数独，它的各个决策也构成精确覆盖。

        所以有几种填法，就有几个精确覆盖。对空的 4 × 4 数独，两者都是 {solutions}。

        格子对应的那些列看起来多余。可是去掉它们，就可能两个数字挤在同一格，而另一格空着。
    more:
      en: |
        Check a model in both directions. If a cover might not be a solution, the program can print
        a wrong answer. If a solution might not be a cover, it can miss one.

        For an example without the cells' demands, write all four digits in each of (1,1), (2,3),
        (3,2) and (4,4). Every row, column and box then has each digit once, but 12 cells are blank.
      zh: |
        检查建模是否正确，要看两个方向：如果有的覆盖不是解，程序会输出错误答案；如果有的解不是覆盖，程序会漏解。

        去掉格子的列会怎样？在 (1,1)、(2,3)、(3,2)、(4,4) 这四格里，每格都写上全部四个数字。
        这时每行、每列、每宫里每个数字都恰好出现一次，却有 12 个格子是空的。
    expect: {solutions: 288}

  - board: "0000000000000000"
    set: {goal: first}
    panes: [code, board]
    goto: iteration
    play: enter
    say:
      en: "`build()` makes the matrix. For each cell p and digit d it adds a row with four 1s, for the cell and its three `units`: its row, column and box. A clue gets only its own digit. Then `dance()` runs."
      zh: "`build()` 负责建矩阵：对每个格子 p 和数字 d，加入有四个 1 的一行，对应这一格和它的三个`单元`（行、列、宫）。已知数只加一行。然后调用 `dance()`。"
    more:
      en: |
        - The grid is n × n. Cells count from 0, row by row, and `a[p]` is the clue in cell p, or 0.
        - `find_units` fills `unit[p]`. For row r and column c of a 9 × 9 grid, counted from 0, the
          units are r, 9 + c, and 18 + r / 3 * 3 + c / 3.
        - `add_column(true)` adds a column, and true says that it must be covered.
        - Column p + 1 is the demand of cell p. Column n * n + u * n + d says that unit u needs d.
        - `cell_of` and `digit_of` record what each row means, so that `use_cover` can fill the grid.

        A clue's cell has only one row, so the search must choose it. This grid is empty, so each cell has
        four rows, and the board shows a dot for each. This command prints the whole program:

        ```
        searchlab code sudoku --algorithm dlx
        ```
      zh: |
        - 棋盘是 n × n 的，格子从 0 开始逐行编号。`a[p]` 是格子 p 的已知数，空格为 0。
        - `find_units` 算出 `unit[p]`。在 9 × 9 的数独里，第 r 行第 c 列（从 0 数起）的三个单元是 r、9 + c 和 18 + r / 3 * 3 + c / 3。
        - `add_column(true)` 加入一列，true 表示这一列必须被覆盖。
        - 第 p + 1 列是格子 p 的限制；第 n * n + u * n + d 列表示单元 u 需要数字 d。
        - `cell_of` 和 `digit_of` 记下每一行的含义，`use_cover` 靠它们把答案填回棋盘。

        已知数的格子只有一行可选，所以搜索一定会选它。图中的棋盘是空的，所以每格有四行，每一行在格子里画成一个圆点。这条命令可以输出完整的程序：

        ```
        searchlab code sudoku --algorithm dlx
        ```

  - board: "000000000000000000000000000000000000000000000000000000000000000000000000000000000"
    panes: [board, matrix]
    goto: start
    play: solution
    say:
      en: "This is the matrix of the empty 9 × 9 grid, with {rows} rows and {columns} columns. Its 1s form four groups: the demands of the cells, rows, columns and boxes. As the grid fills, fewer 1s remain."
      zh: 这是空的 9 × 9 数独的矩阵，有 {rows} 行 {columns} 列。从左到右的四片，依次是格、行、列、宫的限制。棋盘越填越满，矩阵就越来越稀。
    more:
      en: |
        A blank whose digits do not fit shows only a dot. The matrix is shrunk to fit, so each mark
        stands for several 1s. The round marks are the 1s of the chosen rows.

        Only 729 × 4 = 2916 of the 236,196 entries are 1s, which is why it pays to store only those.

        The program needs one node for each 1, one header for each column, and the root. That is
        2916 + 324 + 1 = 3241 places in each array.
      zh: |
        候选数写不下时，棋盘的空格里只画一个小点。矩阵缩小后才画得下，所以每个记号代表好几个 1，圆点是已经选中的行里的 1。

        矩阵的 236196 个数里只有 729 × 4 = 2916 个是 1，所以只存 1 非常划算。

        每个 1 要一个链表结点，每列要一个列首，再加上表头，每个数组至少要开 2916 + 324 + 1 = 3241 个位置。

  - board: "209000000000300006040100002000080600006000509800000000608000043790006000403001000"
    panes: [silhouette]
    goto: end
    toggles: [fewest-first]
    say:
      en: This contest puzzle has {blanks} blanks. Taking the column with the fewest rows, here called "fewest choices first", gives one straight line of {nodes} nodes. Filling the cells in order takes {off.fewest-first} nodes.
      zh: 这道比赛题有 {blanks} 个空格。总是挑行数最少的列（这里叫“候选最少的优先”），搜索树就是一条直线，只有 {nodes} 个结点。如果按顺序填格子，要 {off.fewest-first} 个结点。
    more:
      en: |
        The rule is the one from dancing links: branch on the column with the fewest rows.
        A column with one row is a forced move. If it is a cell's column, that cell has only one
        digit left. If it is another column, a digit has only one place left in a row, column or
        box. People use both tricks, and "fewest choices first" finds both with the same loop.

        With the rule off, the search takes the first column, which is always the first blank cell.
        That is the plain way. Harder puzzles need some guesses even with the rule on.

        The total in the title is the whole tree for filling the cells in order. That search stops
        at its first solution, so it enters only {off.fewest-first} of those nodes.
      zh: |
        这条规则就是舞蹈链里的“行数最少的列优先”。只剩一行的列，意味着这一步别无选择。如果它是格子的列，说明这一格只剩一个数字可填；
        如果是别的列，说明某个数字在某行、某列或某宫里只剩一个位置。人做数独时常用这两招，而“候选最少的优先”用一个循环就都做到了。

        关掉这条规则，搜索总是选第一列，也就是第一个空格，这正是最直接的做法。更难的题即使打开这条规则，也还是需要试错。

        标题里的总数，算的是按顺序填格子时的整棵树。搜索找到一个解就停，所以只进入其中的 {off.fewest-first} 个。

  - slide:
      en: |
        # Modelling as an exact cover in summary

        - `Use it` when the rules of a puzzle all say "exactly once".
        - `Write it` with a row for each choice and a column for each demand. Record what each
          row means. The search stays the same.
        - `Its cost` for sudoku is at most 729 rows and 324 columns, or 3241 linked nodes.
        - `The usual mistakes` are to give two demands the same column number, and to make the
          arrays too small. They need a place for every 1, not just for every row.
        - `Solve next`: Luogu P1784 (this problem), then P1074 (target sudoku).
      zh: |
        # 精确覆盖建模小结

        - `什么时候用`：题目的规则都能说成“恰好一次”。
        - `怎么写`：每种决策一行，每条限制一列，并记下每一行的含义。搜索部分不用改。
        - `代价`：数独最多 729 行、324 列，共 3241 个链表结点。
        - `常见错误`：两条限制算出了同一个列号；数组按行数开，而没有按 1 的个数开。
        - `接着练`：洛谷 P1784（本题），然后是 P1074（靶形数独）。
    more:
      en: |
        To check your column numbers, build the matrix of an empty 9 × 9 grid. Every one of the 324
        columns should have exactly 9 rows.

        The lessons "Queens and secondary columns" and "Pentominoes" turn two more puzzles into
        matrices. Try to name their choices and demands before you open them.
      zh: |
        想检查列号算得对不对，可以给空的 9 × 9 数独建矩阵：324 列中的每一列都应该恰好有 9 行。

        “皇后与次要列”和“五连块”两课会把另外两种谜题变成矩阵。打开之前，先试着自己说出它们的决策和限制。
