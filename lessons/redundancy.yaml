format: 1
title: {en: "Redundancy: search each thing once", zh: 排除等效冗余：同样的事只做一遍}
about:
  en: When two branches must give the same results, search only one of them.
  zh: 两个分支的结果注定相同时，只搜其中一个。
problem: queens
algorithm: dfs
board: "4"
off: [mirror]
panes: [board, tree]
expect: {solutions: 2, nodes: 17}
pages:
  - slide:
      en: |
        # Removing redundancy: the queens in a mirror

        Count the ways to put n queens on an n × n board, with no two in the same row, column or
        diagonal. For n = 4 there are two:

        ```
        . Q . .   |   . . Q .
        . . . Q   |   Q . . .
        Q . . .   |   . . . Q
        . . Q .   |   . Q . .
        ```

        Each is the other in a mirror. Must we search for both? Work that only repeats other work is
        called `redundant`.

        In the contest problem (Luogu P1219), n is at most 13.
      zh: |
        # 排除等效冗余：镜子里的皇后

        在 n × n 的棋盘上放 n 个皇后，任意两个都不同行、不同列、不同对角线，求放法数。n = 4 时有两种：

        ```
        . Q . .   |   . . Q .
        . . . Q   |   Q . . .
        Q . . .   |   . . . Q
        . . Q .   |   . Q . .
        ```

        它们左右对称，互为`镜像`。两个都要搜吗？重复别处已经做过的工作，叫作`冗余`。

        在原题（洛谷 P1219）中，n 不超过 13。
    more:
      en: |
        So far we have cut branches that hold no legal answer, and branches that hold no better
        answer. This lesson cuts branches that may hold good answers. We can skip them because
        another branch tells us exactly what is in them.

        We start from the backtracking program, which places one queen in each row, and cuts a
        square if its column or diagonal is taken.
      zh: |
        前面剪掉的，要么是没有合法方案的分支，要么是没有更优方案的分支。这一课要剪的分支里可能真的有解。
        之所以能跳过，是因为从另一个分支就能知道它里面有什么。

        我们从回溯的程序出发：每行放一个皇后，列或对角线已被占用的格子就剪掉。

  - panes: [silhouette]
    goto: end
    say:
      en: This is the backtracking search, with its {nodes} nodes. Compare the two halves of the tree. Everything on the left appears again on the right, as in a mirror.
      zh: 这是回溯的搜索树，共 {nodes} 个结点，小棋盘画出了各个结点的皇后。比一比左右两半：左边的每个结点、每次剪枝、每个解，在右边都又出现了一次。
    more:
      en: |
        The four branches under the root put the first queen in column 1, 2, 3 and 4. Column 1
        fails, and column 4 fails in the same way. Column 2 leads to one solution, and so does
        column 3.

        The search learns nothing new in the right half, and yet it spends half of its time there.
      zh: |
        根下面的四个分支，分别把第一个皇后放在第 1、2、3、4 列。第 1 列无解，第 4 列也同样无解；
        第 2 列有一个解，第 3 列也有一个。

        右半边没有带来任何新的信息，却花掉了一半的时间。

  - on: [mirror]
    panes: [board]
    goto: {event: enter, where: {row: 1, column: 2}}
    play: solution
    say:
      en: On the right is the board's `mirror image`. Shaded squares are attacked. When the left board becomes a solution, so does its image, and we count both.
      zh: 右边是棋盘的镜像，阴影是皇后能攻击到的格子。搜索只摆左边的棋盘；左边成为一个解时，右边也是一个解，所以一次记两个。
    more:
      en: |
        The mirror keeps each queen in her row, and moves her from column c to column n + 1 − c.
        Here columns 1 and 4 change places, and so do columns 2 and 3.

        The search finds 2 4 1 3, and gets 3 1 4 2 with no more searching.
      zh: |
        镜像不改变皇后所在的行，只把她从第 c 列移到第 n + 1 − c 列。在这里就是第 1、4 列互换，
        第 2、3 列互换。

        搜索找到了 2 4 1 3，不用再搜，就同时得到了 3 1 4 2。

  - goto: {cut: mirror}
    say:
      en: A first queen in column 3 is the mirror image of a first queen in column 2, which is finished. So the search cuts the right half of row 1.
      zh: 第一个皇后放在第 3 列，正好是放在第 2 列的镜像，而第 2 列已经搜完了。所以第 1 行的右半边全部剪掉。
    more:
      en: |
        The shaded squares are the ones that the queen attacks. The two patterns are mirror images,
        so whatever can be done on one board can be done, mirrored, on the other.

        Every solution that starts in column 3 has therefore been counted already. Column 4 is cut
        for the same reason, as the image of column 1.
      zh: |
        阴影是皇后能攻击到的格子。两边的阴影左右对称，所以在一边能怎么摆，在另一边就能对称地怎么摆。

        因此，从第 3 列开始的解都已经数过了。第 4 列是第 1 列的镜像，同样被剪掉。

  - board: "5"
    goto: {event: enter, where: {row: 1, column: 3}}
    ask:
      question:
        en: Now n is 5, and the first queen is in the middle column. How much should each solution below this node add to the count?
        zh: 现在 n = 5，第一个皇后在正中间一列。这个结点下面每找到一个解，计数应该加几？
      choices:
        - text: {en: Add 1, zh: 加 1}
          because:
            en: Its image starts in the middle column too. The search will find that image by itself, and count it then.
            zh: 它的镜像也从正中间开始，搜索自己会找到那个镜像，到时再数。
        - text: {en: Add 2, zh: 加 2}
          because:
            en: The image also starts in the middle column, so it is not cut. The search finds it too, and we would count both twice.
            zh: 它的镜像也从正中间开始，并没有被剪掉。搜索还会找到它，这样两个解就都被数了两次。
        - text: {en: Add 0, zh: 不加}
          because:
            en: The middle column is the image of no other column, so these solutions have not been counted yet. Each adds 1.
            zh: 中间一列不是其他任何一列的镜像，这些解还没有被数过，每个应该加 1。
      answer: 1
    more:
      en: |
        For n = 5, columns 1 and 2 give 4 solutions, and their images make 8. The middle column
        gives 3 1 4 2 5 and 3 5 2 4 1, which are images of each other. The total is 8 + 2 = 10.
        Doubling everything would give 12.
      zh: |
        n = 5 时，第 1、2 列共有 4 个解，连同镜像是 8 个。中间一列有 3 1 4 2 5 和 3 5 2 4 1 两个解，
        它们互为镜像。总数是 8 + 2 = 10。如果一律乘 2，就会错算成 12。

  - slide:
      en: |
        # Why no solution is lost

        1. A mirror turns columns into columns, and diagonals into diagonals. So the image of a
           solution is a solution.
        2. A solution that starts in the right half has an image that starts in the left half.
        3. We find that image, and count the two together.

        It may seem that we could skip the right half of every row. But a mirror flips all the rows
        at once, so we may use it only once. Both solutions for n = 4 have queens in the right half,
        and would be lost.
      zh: |
        # 为什么不会漏掉解

        1. 镜像把列变成列，把对角线变成对角线，所以解的镜像还是解。
        2. 从右半边开始的解，它的镜像一定从左半边开始。
        3. 我们会找到那个镜像，并把两个解一起数上。

        能不能每一行都跳过右半边呢？不能。镜像是把所有行一起翻转的，
        所以只能用一次。n = 4 的两个解都有皇后在右半边，那样剪就全漏掉了。
    more:
      en: |
        For every branch that you cut as redundant, you must be able to name the branch that stands
        for it, and that branch must really be searched.

        The board must also be the same on both sides. If the problem blocked one corner square, the
        image of a solution might use that square, and this rule would be wrong.
      zh: |
        每剪掉一个冗余的分支，你都要能说出是哪个分支代表了它，而且那个分支确实会被搜到。

        另外，棋盘本身必须左右对称。如果题目规定某个角上不能放皇后，一个解的镜像就可能用到那一格，
        这条剪枝就不成立了。

  - board: "4"
    panes: [code]
    goto: solution
    play: {cut: mirror}
    say:
      en: "`dfs` has one new line, the third test in its loop. In row 1, it skips the columns to the right of the middle. `found()` records a solution and its image, so the count shown beside it is 2."
      zh: "`dfs` 只多了循环里的第三个判断：放第 1 行的皇后时，跳过正中间右边的那些列。`found()` 把解和它的镜像都记下来，所以行末显示的计数是 2。"
    more:
      en: |
        As before, `p[r]` is the column of the queen in row r, and `col`, `a` and `b` mark the
        columns and diagonals that are taken. The test `2*c > n+1` is true to the right of the
        middle, and false in the middle column itself.

        The contest problem also asks for the first three solutions, so the program keeps them all
        in `ans`. That is a C++ `set`, which stays sorted and never holds the same thing twice. So
        the middle column needs no special care here.

        This command prints the whole program:

        ```
        searchlab code queens --off rotation
        ```
      zh: |
        和以前一样，`p[r]` 是第 r 行皇后所在的列，`col`、`a`、`b` 标记被占用的列和对角线。
        条件 `2*c > n+1` 在正中间的右边成立，在正中间那一列不成立。

        原题还要求输出前三个解，所以程序把解都存进 `ans`。它是 C++ 的 `set`，会自动排序，
        而且相同的元素只存一份，所以中间一列不必特殊处理。

        这条命令可以输出完整的程序：

        ```
        searchlab code queens --off rotation
        ```

  - panes: [silhouette]
    goto: end
    toggles: [mirror]
    say:
      en: Two cuts next to the root remove the right half of the tree. The search enters {nodes} nodes, and still counts {solutions} solutions. With only the mirror off, it enters {off.mirror}.
      zh: 紧挨着根的两次剪枝，去掉了整个右半边。搜索只进入 {nodes} 个结点，数出的解仍然是 {solutions} 个。只关掉对称剪枝，要进入 {off.mirror} 个。
    more:
      en: |
        The number in each coloured part counts all its nodes in the full tree, as if no other rule
        were on. The column and diagonal tests would have cut most of those anyway. What the mirror
        really saves is the difference between {off.mirror} and {nodes}.

        Only one ✓ is left in the picture. It stands for two solutions.
      zh: |
        色块里的数字，是这部分在完整的树里有多少个结点，没有考虑别的剪枝。
        其中大多数本来也会被列和对角线的检查剪掉。对称真正省下的，是 {off.mirror} 与 {nodes} 的差。

        图中只剩一个 ✓，它代表两个解。

  - board: "13"
    panes: [silhouette]
    goto: end
    say:
      en: On the contest's largest board, the two tests alone leave {off.mirror} nodes, and the mirror brings that down to {nodes}. It still counts all {solutions} solutions.
      zh: 在原题最大的棋盘上，只检查列和对角线要搜 {off.mirror} 个结点，加上对称剪枝是 {nodes} 个，{solutions} 个解一个也不少。
    more:
      en: |
        In the title, T stands for trillions of nodes. The numbers on the right are the levels of
        the tree.

        The saving is a little less than half, because 13 is odd, and the middle column is searched
        in full.

        A mirror pairs the branches two by two, so it can never save more than half. The next two
        pages show redundancy in which one branch stands for a great many.
      zh: |
        图右边的数字是树的层数。

        省下的略少于一半，因为 13 是奇数，中间一列还得完整地搜。

        镜像只是把分支两两配对，所以最多省一半。接下来的两种冗余，一个分支可以代表非常多的分支。

  - problem: knapsack
    board: |
      7 4
      3 5   3 5   3 5   4 6
    off: [all]
    on: [too-heavy, twin-skipped]
    panes: [board, tree]
    goto: {event: enter, where: {move: -A}}
    play: {cut: twin-skipped, where: {item: B}}
    say:
      en: Equal items cause redundancy too. In this knapsack A, B and C are `twins`, with the same value and weight. Once we skip one of them, we skip the later ones as well.
      zh: 相同的物品也会造成冗余。这个背包问题里，A、B、C 的价值和重量都一样。我们规定：一旦不选其中一件，它后面的几件也都不选。
    more:
      en: |
        Only the number of twins in the sack matters. Taking B without A gives the same weight and
        value as taking A without B, and we have searched that already. So we take twins from the
        front: none, A, A and B, or all three.

        Three twins then give 4 cases in place of 8. Twenty twins give 21 cases in place of more
        than a million. The rule compares an item with the one before it, so equal items must stand
        next to each other.
      zh: |
        相同的物品，要紧的只是选了几件。选 B 不选 A，和选 A 不选 B，重量和价值完全一样，
        而后者已经搜过了。所以只从前往后选：不选、选 A、选 A 和 B，或者三件都选。

        这样，3 件相同物品的 8 种情况就变成了 4 种；20 件相同物品的一百多万种情况，就变成了 21 种。
        这条剪枝只和前一件比较，所以相同的物品要排在一起。

  - slide:
      en: |
        # The same things in another order

        Suppose that a search picks 3 numbers from a list, and only their sum matters. If it may
        pick any unused number next, it builds all of these:

        ```
        12+3+2   12+2+3   3+12+2   3+2+12   2+12+3   2+3+12
        ```

        To build just one, pick from left to right: each number must come later in the list than the
        one before.
      zh: |
        # 同一组东西，换了个顺序

        假设要从一列数里选 3 个，只关心它们的和。如果每次都可以任选一个没用过的数，
        下面这些就都会被搜到：

        ```
        12+3+2   12+2+3   3+12+2   3+2+12   2+12+3   2+3+12
        ```

        要想只搜一次，就规定只能从左往右选：选了一个数，下次只能选它右边的数。
    ask:
      question:
        en: Without that rule, how many times is one group of 4 numbers built?
        zh: 没有这条规定，同一组 4 个数会被搜到多少次？
      answer: 24
      because:
        en: Any of the 4 can come first, then any of 3, then 2, then 1. That makes 4 × 3 × 2 × 1 = 24 orders.
        zh: 第一个有 4 种选法，接着是 3 种、2 种、1 种，共 4 × 3 × 2 × 1 = 24 种顺序。
    more:
      en: |
        In code, give `dfs` one more parameter, `from`. Start its loop at `from`, and after picking
        number i, pass i + 1. Every group can be written in the order of the list in exactly one
        way, so none is lost.

        Do this only when the order makes no difference. For the mouse and the cheese, another order
        is another route, with another length.
      zh: |
        写程序时，给 `dfs` 加一个参数 `from`：循环从 `from` 开始，选了第 i 个数，就把 i + 1 传下去。
        每一组数按原来的先后排列，恰好只有一种排法，所以不重不漏。

        只有顺序无关紧要时才能这样做。在吃奶酪问题里，顺序不同就是不同的路线，长度也不同。

  - slide:
      en: |
        # Removing redundancy in summary

        - `Use it` when branches are mirror images, or only swap equal items, or make the same
          choices in another order.
        - `Write it` as a rule that keeps one branch of each such group.
        - `Its cost` is one test for each choice. A mirror saves up to half. Picking k numbers from
          left to right searches 1 order in place of k! orders.
        - `The usual mistake` is a wrong count: the skipped solutions are forgotten, or those in the
          middle column are counted twice.
        - `Solve next`: Luogu P1219 (this problem), P1036 (choosing numbers), then P1025 (splitting
          a number).
      zh: |
        # 排除等效冗余小结

        - `什么时候用`：几个分支只是互相对称、换了一件相同的物品，或者换了选择的顺序。
        - `怎么写`：定一条规则，让每组等效的分支只留下一个。
        - `时间代价`：每次选择多一个判断。镜像最多省一半；规定从左往右选，k 个数的 k! 种顺序就只剩一种。
        - `常见错误`：计数出错。忘了加上被跳过的解，或把中间一列的解数了两次。
        - `接着练`：洛谷 P1219（本题）、P1036（选数），然后是 P1025（数的划分）。
    more:
      en: |
        If the problem asks for the best answer, or for any one answer, you can simply drop the
        repeated branches. If it asks for a count, you must add back what they held.

        Test your queens program on an even board and an odd one. For n = 6 there are 4 solutions,
        and for n = 7 there are 40.
      zh: |
        如果题目求的是最优解或任意一个解，重复的分支直接丢掉就行。如果求的是方案数，
        就必须把它们里面的解补回来。

        检验皇后程序时，奇数和偶数的 n 都要试：n = 6 有 4 个解，n = 7 有 40 个。
