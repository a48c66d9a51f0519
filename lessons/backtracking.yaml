format: 1
title: {en: "Backtracking: the N queens", zh: 回溯：N 皇后}
about:
  en: Place queens one row at a time, give up on a board as soon as it is hopeless, and undo.
  zh: 一行一行地放皇后；局面一旦没有希望就放弃，并撤销上一步。
problem: queens
algorithm: dfs
board: "4"
off: [all]
panes: [board, tree]
pages:
  - slide:
      en: |
        # Backtracking: the N queens

        Put n queens on an n × n board, so that no queen attacks another.
        A queen attacks along her row, her column and both diagonals.
        How many ways are there?

        ```
        . Q . .      n = 4 has 2 solutions.
        . . . Q      This is one of them. We write it as 2 4 1 3:
        Q . . .      the column of the queen in each row.
        . . Q .
        ```

        In the contest problem (Luogu P1219), n is at most 13.
      zh: |
        # 回溯：N 皇后

        在 n × n 的棋盘上放 n 个皇后，使它们互不攻击。
        皇后能攻击同一行、同一列和两条对角线上的格子。一共有多少种放法？

        ```
        . Q . .      n = 4 时有 2 个解。
        . . . Q      左边是其中一个，记作 2 4 1 3：
        Q . . .      依次写出每一行的皇后在第几列。
        . . Q .
        ```

        在原题（洛谷 P1219）中，n 不超过 13。
    more:
      en: |
        Try it on paper first, with four coins. You will probably put down a queen, find that you
        are stuck, and move the last one. That is the whole method. We only have to do it in a
        fixed order, so that no solution is missed and none is counted twice.

        Luogu is an online `judge`: a website that runs your program on test inputs, and checks its
        answers and its speed. P1219 is the number of the problem there.

        Two queens can never share a row, and there are as many queens as rows. So every row holds
        exactly one queen. The only thing to decide, for each row, is her column.
      zh: |
        先拿四枚硬币在纸上试一试。你多半会这样做：放下一个皇后，发现放不下去了，就挪动刚放的那一个。
        这就是回溯的全部想法。我们只是要按固定的顺序去做，这样既不会漏掉一个解，也不会把一个解数两次。

        洛谷是一个在线`评测`网站：它用测试数据运行你的程序，检查答案和用时。P1219 是这道题的题号。

        两个皇后不能在同一行，而皇后和行一样多，所以每一行恰好有一个皇后。
        对每一行，我们要决定的只是把皇后放在哪一列。

  - goto: iteration
    play: fail
    say:
      en: The plain way is to try every column in every row, and to check the board only when it is full. Each dot in the tree is a `node`, which stands for a board.
      zh: 最直接的办法是每一行都试遍所有的列，放满之后再检查。右边树上的每个圆点叫作`结点`，代表一个局面。
    more:
      en: |
        The pane named Tree shows the `search tree`. Its top node, the `root`, is the empty board.
        Each line down from a node is one choice: a column for the queen in the next row. The nodes
        that these lines lead to are its `children`.

        The search always goes on from the newest node, and so it goes straight down. This is called
        `depth-first search`, or DFS. The bright line from the root is the `path`: the choices that
        are on the board now.

        The first full board has all four queens in column 1. We could have seen that it was
        hopeless after the second queen, but this search does not look.
      zh: |
        请看标着`搜索树`的那幅图。最上面的结点是`根`，代表空棋盘。从一个结点往下的每条线是一种选择：
        下一行的皇后放在哪一列。这些线连到的结点叫作它的`子结点`。

        搜索总是从最新的结点继续，所以会一直往下走。这种顺序叫作`深度优先搜索`（DFS）。
        从根出发的亮线是`当前路径`，也就是此刻棋盘上的那些选择。

        第一个放满的局面里，四个皇后都在第 1 列。其实放完第二个皇后就能看出没有希望，可是这个搜索没有去看。

  - panes: [silhouette]
    goto: end
    say:
      en: Here is the whole tree of that search. It has {nodes} nodes, and only the {solutions} boards marked ✓ are solutions. For 13 queens it would have over 300 trillion nodes.
      zh: 这是它的整棵搜索树：{nodes} 个结点，其中只有标着 ✓ 的 {solutions} 个是解。换成 13 个皇后，结点会超过 300 万亿个。
    more:
      en: |
        Every node has 4 children, so the levels have 1, 4, 16, 64 and 256 nodes. The last level has
        more nodes than the picture has columns, so it is drawn as a solid block. On the right, 16/16
        means that the search entered all 16 nodes of that level. The bar under the tree shows the share
        of all the nodes that it entered.

        With n queens the last level has n × n × … × n nodes, with n factors. A computer visits
        about 100 million nodes in a second. At that speed 13 queens would take more than a month,
        and the judge allows one second.
      zh: |
        每个结点有 4 个子结点，所以各层依次有 1、4、16、64、256 个结点。最后一层的结点比这幅图的列数还多，
        所以画成了实心的一块。右边的 16/16 表示这一层的 16 个结点全都搜过了。树下面的横条表示搜过的结点占多少。

        有 n 个皇后时，最后一层的结点数是 n 的 n 次方。计算机每秒大约能访问 1 亿个结点，
        照这个速度，13 个皇后要算一个多月，而评测只给 1 秒。
    expect: {nodes: 341}

  - on: [column, diagonal]
    panes: [board, tree]
    goto: {event: enter}
    play: {event: enter}
    say:
      en: Now we test each square before we use it. The shaded squares are attacked. The search skips such a square, and every node below it in the tree. This is a `cut`.
      zh: 现在每放一个皇后之前先检查。有阴影的格子正受到攻击，搜索会跳过它，连同它下面的所有结点。这叫作`剪枝`。
    more:
      en: |
        The first queen is in row 1, column 1. In row 2, column 1 is in her column, and column 2 is
        on her diagonal. Both are cut, and the tree marks each with the name of the test that cut
        it. Column 3 is the first safe square.

        A test that cuts branches off the search tree is called a `pruning`. We have two of them
        here: "column taken" and "diagonal taken".
      zh: |
        第一个皇后在第 1 行第 1 列。第 2 行的第 1 列和她同列，第 2 列在她的对角线上，所以这两格都被剪掉，
        树上写着剪掉它们的是哪一条规则。第 3 列是第一个安全的格子。

        “剪枝”这个名字很形象：它把搜索树上的一根树枝整个剪了下来。这里有两条剪枝规则：一条检查列，一条检查对角线。

  - play: back
    say:
      en: Every square of row 3 is attacked. We do not start again. We take back only the last queen, and try her next column. This is `backtracking`.
      zh: 第 3 行的每一格都受到攻击。我们不必从头再来，只要拿走最后放的那个皇后，再试她的下一列。这就是`回溯`。
    more:
      en: |
        A node whose children are all cut is a dead end. The search goes back up to the node above
        it, and carries on with the first choice there that it has not yet tried. The tree draws
        those choices as small hollow dots.

        The first queen stays where she is. She will move only when every column of row 2 has been
        tried.
      zh: |
        如果一个结点的子结点全被剪掉，它就是一条死路。搜索回到它上面的结点，接着试那里还没试过的第一种选择。
        树上的空心小圆点就是还没试过的选择。

        第一个皇后保持不动。要等第 2 行的每一列都试完，才轮到她换位置。

  - goto: enter
    ask: next-move
    say:
      en: The second queen has moved to column {column}. Which column of row 3 is safe from both queens?
      zh: 第二个皇后换到了第 {column} 列。第 3 行的哪一列不会被这两个皇后攻击？
    more:
      en: |
        The queen at (1,1), which means row 1 and column 1, attacks (3,1) along her column and (3,3)
        along her diagonal. The queen at (2,4) attacks (3,4) and (3,3). Only (3,2) is left.
      zh: |
        (1,1) 表示第 1 行第 1 列。这里的皇后沿着列攻击 (3,1)，沿着对角线攻击 (3,3)。
        (2,4) 的皇后攻击 (3,4) 和 (3,3)。只剩下 (3,2) 是安全的。

  - slide:
      en: |
        # Why no solution is lost

        1. Every board below a node has all the queens of that node.
        2. If two of them attack each other, they attack on all those boards.
        3. None of those boards is a solution, and we may skip them all.

        A cut needs a reason like this. "No queen in a corner" looks safe too, because the
        solutions for n = 4 use no corner. But it loses this solution for n = 5:

        ```
        Q . . . .
        . . Q . .
        . . . . Q      1 3 5 2 4
        . Q . . .
        . . . Q .
        ```
      zh: |
        # 为什么不会漏掉解

        1. 一个结点下面的每个局面，都包含这个结点已经放好的皇后。
        2. 如果其中两个皇后互相攻击，那么在下面的每个局面里也是如此。
        3. 这些局面都不是解，可以全部跳过。

        每条剪枝都要有这样的理由。“角上不放皇后”看起来也不错，因为 n = 4 的两个解都没有用到角。
        可是 n = 5 时，它会漏掉这个解：

        ```
        Q . . . .
        . . Q . .
        . . . . Q      1 3 5 2 4
        . Q . . .
        . . . Q .
        ```
    more:
      en: |
        Whenever you add a pruning, ask one question: could there be a solution below this node? If
        you can explain why there cannot, the cut is safe. If it only seems unlikely, the program
        may be right on the problem's example, and still be wrong on the judge's tests.
      zh: |
        每加一条剪枝，都要问自己：这个结点下面还可能有解吗？如果你能说清楚为什么不可能，这条剪枝就是安全的。
        如果只是“看起来不太可能”，程序也许能通过样例，却会在评测时答错。

  - panes: [board, code]
    goto: back
    play: {event: enter}
    say:
      en: "`dfs(r)` fills row r. The arrays `col`, `a` and `b` mark the columns and diagonals that are taken. Each safe column takes three steps: choose, recurse, undo."
      zh: "`dfs(r)` 负责第 r 行。数组 `col`、`a`、`b` 记录被占用的列和对角线。对每个安全的列，都要做三件事：选择、递归、撤销。"
    more:
      en: |
        - `Choose`: record the queen in `p[r]`, and mark her column and her two diagonals.
        - `Recurse`: call `dfs(r + 1)`, which tries every way to fill the rows below.
        - `Undo`: clear the same three marks, so that the next column starts from the same board.
          The ○ on the board is where the queen has just been taken off.

        Along a / diagonal, r + c stays the same, so that sum numbers it in `a`. Along a \ diagonal,
        r − c stays the same. We add n so that the index in `b` is never negative.

        When r is greater than n, every row has its queen, and `found()` counts the solution.

        This command prints the whole program:

        ```
        searchlab code queens --off mirror,rotation
        ```
      zh: |
        - `选择`：把皇后的列记在 `p[r]` 里，并标记她所在的列和两条对角线。
        - `递归`：调用 `dfs(r + 1)`，让它去试下面各行的所有放法。
        - `撤销`：清除刚才的三个标记，这样试下一列时，棋盘和原来一模一样。棋盘上的 ○ 是刚拿走皇后的位置。

        同一条 / 方向的对角线上，r + c 不变，所以用它作 `a` 的下标。同一条 \ 方向的对角线上，r − c 不变；
        再加上 n，`b` 的下标就不会是负数。

        r 大于 n 时，每一行都放好了，`found()` 把这个解计入答案。

        这条命令可以输出完整的程序：

        ```
        searchlab code queens --off mirror,rotation
        ```

  - panes: [silhouette]
    goto: end
    toggles: [diagonal, all]
    say:
      en: This is the same tree as before. The search enters only {nodes} of its nodes, and the coloured parts are cut. Switch the tests off, and those parts grow back.
      zh: 这还是刚才那棵树。现在搜索只进入 {nodes} 个结点，有颜色的部分都被剪掉了。关掉剪枝，看看哪些部分会长回来。
    more:
      en: |
        Each colour belongs to one pruning. The number {screen|at the foot of a coloured part is how many
        nodes that one cut skipped|in the bar is how many nodes that pruning skipped}. A cut near the root skips the most, so it pays to test as early
        as we can.

        Without the diagonal test the search enters {off.diagonal} nodes, and without either test
        it enters {off.all}. The ✓ marks never move: a safe pruning changes the work, and never the
        answer.
      zh: |
        每种颜色对应一条剪枝。{screen|色块底部的数字，是这一次剪枝|横条上的数字，是这条剪枝}跳过的结点数。越靠近根，一次剪枝跳过的结点越多，
        所以检查要尽量早做。

        不检查对角线时，搜索要进入 {off.diagonal} 个结点；两项都不检查时是 {off.all} 个。
        两个 ✓ 始终不变：正确的剪枝只改变工作量，不改变答案。
    expect: {solutions: 2, nodes: 17}

  - board: "13"
    panes: [board, silhouette]
    goto: end
    say:
      en: The same program on the contest's largest board finds {solutions} solutions. It enters {nodes} nodes, which takes less than a second.
      zh: 同一个程序，换成原题最大的棋盘，找到了 {solutions} 个解。它只进入 {nodes} 个结点，不到 1 秒就能算完。
    more:
      en: |
        This tree is far too large to draw node by node, so each column of the picture stands for
        many nodes. The thinner its line, the smaller the share of them that the search entered.
        A dot means less than 1%. The numbers on the right say how many queens are placed, and the sign
        ≈ marks a count that is estimated. T means trillion, which is a million million.

        The work still grows quickly: one more queen makes it about six times larger. Pruning does
        not remove that growth, but it can move the limit from 8 queens to 13.
      zh: |
        这棵树太大，没法逐个画出结点，所以图中的每一列代表许多结点。线越细，搜索进入的比例就越小。
        小点表示不到 1%。右边的数是已经放了几个皇后，带 ≈ 的数是估计值。

        工作量仍然增长得很快：每多一个皇后，大约变成原来的 6 倍。剪枝不能消除这种增长，
        但能把算得动的规模从 8 个皇后提高到 13 个。
    expect: {solutions: 73712, nodes: 4674890}

  - slide:
      en: |
        # Backtracking in summary

        - `Use it` when an answer is a series of choices, and a bad start can be seen early.
        - `Write it` as three steps: choose, recurse, undo.
        - `Its cost` is the number of nodes that it enters. For 13 queens, pruning brings that
          from over 300 trillion down to {page10.nodes}.
        - `The usual mistake` is to undo less than you chose. A mark that is left behind blocks
          squares that are free, and solutions are lost.
        - `Solve next`: Luogu P1219 (this problem), then P1784 (sudoku).
      zh: |
        # 回溯小结

        - `什么时候用`：答案由一连串选择组成，而且错误的开头能尽早看出来。
        - `怎么写`：三个步骤，选择、递归、撤销。
        - `时间代价`：取决于进入的结点数。13 个皇后不剪枝要 300 多万亿个，剪枝后只要 {page10.nodes} 个。
        - `常见错误`：撤销得不完整。残留的标记会挡住本来安全的格子，从而漏掉解。
        - `接着练`：洛谷 P1219（本题），然后是 P1784（数独）。
    more:
      en: |
        With no pruning, there are n to the power n full boards. With the column test alone, row 1 has
        n choices, row 2 has n − 1, and so on. That gives n × (n − 1) × … × 1 full boards, which is
        written n!. The diagonal test removes most of those.

        To check your own program, try n = 4, 6 and 8. They have 2, 4 and 92 solutions. If you get
        fewer, look first at the line that undoes the marks.
      zh: |
        不剪枝时，放满的局面有 n 的 n 次方个。只检查列的话，第 1 行有 n 种选择，第 2 行有 n − 1 种，依此类推，
        放满的局面共有 n × (n − 1) × … × 1 个，记作 n!。检查对角线又去掉了其中的绝大部分。

        写完程序后，可以用 n = 4、6、8 来检验，它们分别有 2、4、92 个解。如果算出来偏少，先检查撤销标记的那一行。
