format: 1
title: {en: A two-minute tour, zh: 两分钟上手}
about:
  en: The screen, and the few keys that you need, on one tiny search.
  zh: 用一个很小的搜索，认识屏幕上的各个部分和几个常用按键。
problem: queens
algorithm: dfs
board: "4"
off: [mirror]
panes: [board]
pages:
  - goto: solution
    say:
      en: These queens share no row, column or diagonal. How can a computer find such a `solution`? {screen|Press `PgDn` to go on, and `PgUp` to go back. A remote control for slides works too.|}
      zh: 四个皇后不同行、不同列，也不在同一条对角线上，这样的摆法叫作一个`解`。计算机怎样找到它？{screen|按 `PgDn` 继续，按 `PgUp` 返回；翻页笔的两个键也一样。|}
    more:
      en: |
        The computer tries one choice after another, and takes a choice back when it gets stuck. That
        is a `search`, and searchlab lets you watch one as it happens.

        {screen|You can follow every lesson with those two keys alone. The bottom line of the screen always
        says what the next press will do. On a laptop, PgDn is often Fn with ↓. `F2` changes the
        language to 中文.|}

        {screen|The bottom line also offers the `lab`, which compares and measures searches. You do not need
        it for this tour.|}
      zh: |
        计算机的办法是一个选择接一个选择地试，走不通就退回一步。这就是`搜索`，searchlab 让你亲眼看到它的每一步。
        棋盘在某一步的样子，叫作一个`局面`。

        {screen|只用这两个键，就能学完每一课。屏幕最下面一行随时写着再按一下会发生什么。
        在笔记本电脑上，PgDn 通常是 Fn 加 ↓。按 `F2` 可以切换成英文。|}

        {screen|窗口够宽时，最下面一行还有`实验室`，用来比较和测量各种搜索，这一课用不到。|}

  - panes: [board, tree]
    goto: 1
    play: {event: enter, where: {row: 1}}
    say:
      en: The search puts one queen in each row. {screen|`PgDn` makes it take a step. |}The `tree` on the right has a dot, or `node`, for each board that it tries. The line under the pictures explains the step.
      zh: 搜索在每一行放一个皇后。{screen|继续往下按，它就走一步。|}每试一个局面，右边的`树`上就多一个圆点，叫作`结点`。图下面的那句话解释这一步。
    more:
      en: |
        The tree grows downwards. The top node, the
        `root`, is the empty board. The numbers under it are the four columns where the first queen
        could go. The newest node is highlighted, and the line from the root down to it is the `path`.

        A queen `attacks` every square in her row, her column and her diagonals. The board shades the
        squares that are attacked in the rows still to fill. The search skips those squares. A rule for
        skipping is called a `pruning`.
      zh: |
        这棵树是往下长的。最上面的结点叫作`根`，代表空棋盘。
        它下面的四个数，是第一个皇后可以放的四列。最新的结点带有高亮，从根走到它的那条线叫作`当前路径`。

        皇后会`攻击`同一行、同一列和同一条对角线上的格子。还没放皇后的各行里，受到攻击的格子画着阴影。
        搜索会跳过这些格子，这样的规则叫作`剪枝`。

  - goto: cut
    play: back
    say:
      en: "A ✗ is a `cut`: a rule skips a square that is not safe. The first is (2,1), which means row 2, column 1. {screen|Press `→` or `←` to take one step forwards or back. If these keys turn the page, hold `Shift` too.|}"
      zh: ✗ 表示`剪枝`：(2,1)，也就是第 2 行第 1 列，不能放皇后，搜索直接跳过它。{screen|按 `→` 或 `←` 可以自己前进、后退一步。如果按方向键变成了翻页，就同时按住 `Shift`。|}
    more:
      en: |
        When a whole row is cut, the search takes the last queen back, and tries her next column.
        The line under the pictures names the rule that made the cut. It also says how many more nodes
        the search would try here without that rule.

        {screen|You may step as far as you like, in either direction, on any page that shows a search. The top
        right corner counts the steps. If you get lost, `r` puts the page back as it was.|}

        {screen|Some remote controls send only ← and →. Press capital `A` to make those keys work like PgUp and
        PgDn. Press it again to change them back.|}
      zh: |
        一整行都被剪掉时，搜索就拿回上一个皇后，再试她的下一列。
        图下面的那句话会说出是哪条规则剪的，以及没有这条规则的话，这里要多试几个结点。

        {screen|只要页面上有搜索，你就可以随意前进、后退，右上角显示现在是第几步。走乱了也没关系，按 `r` 就能恢复本页。|}

        {screen|有的翻页笔只能发出 ← 和 →。按 `A` 可以让这两个键改为翻页，再按一次 `A` 就改回单步。|}

  - goto: {event: enter, where: {row: 1, column: 2}}
    ask: next-move
    say:
      en: Some pages ask you to predict. Which column of row 2 is safe from this queen? {screen|Press its number, or go on to see the answer.|}
      zh: 有的页会请你先猜一猜。第 2 行的哪一列不会被这个皇后攻击？{screen|按对应的数字键作答，或者继续往下按，直接看答案。|}
    more:
      en: |
        Nothing worked with the first queen in column 1, so she has moved to column 2. In row 2 she
        attacks column 2 straight down, and columns 1 and 3 along her diagonals. Only column 4 is safe.

        {screen|A wrong answer does no harm. The lesson explains it, and you go on.|}
      zh: |
        第一个皇后放在第 1 列时怎么都不行，所以她换到了第 2 列。在第 2 行，她沿着列攻击第 2 列，
        沿着对角线攻击第 1、3 列，只有第 4 列是安全的。

        {screen|答错了也没关系，看完解释，接着往下学就好。|}

  - play: solution
    say:
      en: "{screen|`Space` plays the search by itself, and pauses it again. Try it now, or go on step by step. |}A ✓ in the tree marks a `solution`: a board with all four queens."
      zh: "{screen|按`空格`可以让搜索自动播放，再按一次就暂停。现在试一试，也可以继续一步一步地看。|}树上的 ✓ 表示一个`解`：四个皇后都放好了。"
    more:
      en: |
        {screen|`+` and `-` change the speed. `Home` jumps to the first step, and `End` to the last.|}

        When the tree has no room for a part that is finished, it folds that part into ▸ and the number
        of its nodes. The bottom of the tree's box says what each mark means.
      zh: |
        {screen|`+` 和 `-` 调整速度。`Home` 跳到第一步，`End` 跳到最后一步。|}

        树画不下时，已经搜完的部分会折叠成 ▸ 和它的结点数。每种记号的意思，都写在树的下方。

  - panes: [silhouette]
    goto: end
    toggles: [diagonal]
    say:
      en: This is the whole tree. The search tried only {nodes} boards, and cut the coloured parts. Each reason to cut has a `switch`. {screen|Press `2`, or go on, to see|The second picture shows} the search without its diagonal cuts.
      zh: 这是整棵树。搜索只试了 {nodes} 个局面，有颜色的部分都被剪掉了。每条剪枝都有一个`开关`：{screen|按 `2` 或者继续往下按，看看|第二幅图画的是}不检查对角线会怎样。
    more:
      en: |
        A `branch` is a node with everything below it. A `pruning` is a rule that cuts branches off the
        tree. Each pruning has a colour and a number{screen|,
        and the number is its key. Press it again to switch the pruning back on|}.

        Without the diagonal cuts, the search tries {off.diagonal} boards, and notices a shared diagonal
        only when a board is full. It finds the same {solutions} solutions, with more work.

        On the right, 6/16 means that the search tried 6 of the 16 nodes on that level. {screen|A block marked
        −21 holds 21 nodes that were cut.|} The bar under the tree shows each part's share of all the nodes.
      zh: |
        剪枝就是按某条规则把树枝整个剪掉。每条剪枝都有自己的颜色和编号{screen|，编号就是它的按键；再按一次就重新打开|}。

        不检查对角线时，搜索要试 {off.diagonal} 个局面，等放满之后才发现有皇后在同一条对角线上。
        找到的还是那 {solutions} 个解，只是多花了功夫。

        右边的 6/16 表示这一层有 16 个结点，搜索试了其中 6 个。{screen|色块上的 −21 表示这里剪掉了 21 个结点。|}
        树下面的横条表示各部分在全部结点中占多少。

  - panes: [board, code]
    goto: {event: enter, where: {row: 1, column: 1}}
    play: {event: enter}
    say:
      en: Lessons also show the C++ code, and mark the line of each step. You need not read it yet. {screen|`K` shows the whole program. `h` opens a longer explanation of any page, and `Esc` closes either.|}
      zh: 课程还会展示 C++ 代码，并标出每一步对应的那一行，现在看不懂也没关系。{screen|按 `K` 查看完整的程序，按 `h` 查看本页的详解，按 `Esc` 关闭。|}
    more:
      en: |
        {screen|This is the longer explanation. It says what a teacher would say aloud. A wide window shows it
        beside the picture.|}

        `dfs(r)` fills row r. The two lines with `continue` are the cuts: `col` marks the columns that
        are taken, and `a` and `b` the diagonals. The function calls itself to fill the next row, which
        is called `recursion`. The first lessons teach it from the start.

        The 1 and 2 in the margin are the numbers of the two prunings. (1,1) means row 1, column 1.

        {screen|`K` is a capital letter. |}This command prints the same program:

        ```
        searchlab code queens --off mirror,rotation
        ```
      zh: |
        {screen|这就是详解，写的是老师在课上会讲的话。窗口够宽时，它会直接显示在图的旁边。|}

        `dfs(r)` 负责第 r 行。带 `continue` 的两行就是剪枝：`col` 记录被占用的列，`a` 和 `b` 记录对角线。
        这个函数调用自己去放下一行，这叫作`递归`，入门的几课会从头讲起。

        代码左边的 1 和 2 是两条剪枝的编号。(1,1) 表示第 1 行第 1 列。

        {screen|注意 `K` 是大写字母。|}这条命令也能输出同一个程序：

        ```
        searchlab code queens --off mirror,rotation
        ```

  - slide:
      en: |
        # {screen|Where to go next|}

        - `New to recursion?` Press PgDn for the first lessons. They are also in the menu, as class 0 (`searchlab class-0`).
        - `Know recursion already?` Open the menu, and choose class 1.

        | Key | What it does |
        |---|---|
        | PgDn, PgUp | Go on; go back |
        | →, ← (or with Shift) | One step of the search |
        | Space | Play or pause |
        | 1 to 9 | Switch a pruning |
        | h, K | The longer explanation; the whole program |
        | m, ?, q | The menu; every key; quit |
      zh: |
        # {screen|接下来学什么|}

        - `还没学过递归`：继续往下按，就是入门的几课。它们也是菜单里的第 0 课时（`searchlab class-0`）。
        - `已经会写递归`：打开菜单，选择第 1 课时。

        | 按键 | 作用 |
        |---|---|
        | PgDn、PgUp | 继续、返回 |
        | →、←（可加 Shift） | 搜索前进、后退一步 |
        | 空格 | 播放或暂停 |
        | 1 到 9 | 开关一条剪枝 |
        | h、K | 本页详解、完整的程序 |
        | m、?、q | 菜单、全部按键、退出 |
    more:
      en: |
        {screen|Class 0 needs only loops, arrays and functions. A class is a few lessons in a row, and takes
        about 45 minutes. The menu remembers where you stopped.|}

        {screen|You need not learn any other key. `?` lists them all, and runs the one that you choose.|}
      zh: |
        {screen|第 0 课时只需要你会循环、数组和函数。一个课时由几节小课组成，大约 45 分钟。菜单会记住你学到了哪里。|}

        {screen|其他按键都不必背。按 `?` 会列出全部功能，选中哪一项就执行哪一项。|}
expect: {solutions: 2, nodes: 17}
