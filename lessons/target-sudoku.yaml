format: 1
title:
  en: "Target sudoku: the best of many"
  zh: 靶形数独：在众多解里找最优
about:
  en: The first solution is not the best, and the obvious bound helps little. Look at what the score depends on.
  zh: 第一个解不是最优解，显然的上界又没什么用。看看总分究竟取决于什么。
problem: target-sudoku
algorithm: dfs
off: [largest-candidates]
panes: [board, prunings]
pages:
  - slide:
      en: |
        # Target sudoku: the best solution

        ```
        6  6  6  6  6  6  6  6  6
        6  7  7  7  7  7  7  7  6    Each cell has a weight, as shown here.
        6  7  8  8  8  8  8  7  6    The weights form rings, like a target.
        6  7  8  9  9  9  8  7  6
        6  7  8  9 10  9  8  7  6    A cell scores its digit × its weight.
        6  7  8  9  9  9  8  7  6    The score of a grid is the sum of
        6  7  8  8  8  8  8  7  6    the scores of all its cells.
        6  7  7  7  7  7  7  7  6
        6  6  6  6  6  6  6  6  6
        ```

        A sudoku may have many solutions. Find the highest score of any of them. In the contest
        problem (Luogu P1074), at least 24 digits are given.
      zh: |
        # 靶形数独：求最优解

        ```
        6  6  6  6  6  6  6  6  6
        6  7  7  7  7  7  7  7  6    每个格子有一个权值，如左图。
        6  7  8  8  8  8  8  7  6    权值一圈一圈地排列，像一个靶子。
        6  7  8  9  9  9  8  7  6
        6  7  8  9 10  9  8  7  6    一格的得分是数字乘以权值。
        6  7  8  9  9  9  8  7  6    总分是所有格子的得分之和。
        6  7  8  8  8  8  8  7  6
        6  7  7  7  7  7  7  7  6
        6  6  6  6  6  6  6  6  6
        ```

        一道数独可能有很多解，求其中最高的总分。在原题（洛谷 P1074）中，已知数至少有 24 个。

  - goto: better
    play: {event: better, nth: 2}
    panes: [board, tree]
    say:
      en: The first solution scores {best}, but the best one scores {total.answer}. So the search cannot stop at a solution. It records the highest score so far, and goes on.
      zh: 第一个解得 {best} 分，而最优解是 {total.answer} 分。所以找到一个解还不能停，要记下目前的最高分，接着往下搜。
    more:
      en: |
        The usual rules hold: every row, column and 3 × 3 box has each digit once. A blank's
        `candidates` are the digits that are not yet in its row, column or box, and the search tries
        only those.

        In the tree, g is the score of the digits that are on the board so far.
      zh: |
        数独的规则不变：每行、每列、每个 3 × 3 的宫里，每个数字各出现一次。
        一个空格所在的行、列、宫里还没有的数字，是它的`候选数`，搜索只尝试这些数。

        搜索树上的 g，是棋盘上已有数字的得分之和。

  - goto: end
    panes: [silhouette]
    toggles: [fewest-first]
    say:
      en: With "fewest choices first", the search fills the blank that has the fewest candidates. It visits all {solutions} solutions in {nodes} nodes. Filling the blanks in reading order takes {off.fewest-first}.
      zh: “候选最少的优先”总是先填候选数最少的空格，用 {nodes} 个结点就搜完了全部 {solutions} 个解。如果按从左到右、从上到下的顺序填，要 {off.fewest-first} 个。
    more:
      en: |
        The whole tree tries all nine digits in every blank, so nearly all of it is cut by the rule
        "candidates only". A count such as 3e52 means 3 followed by 52 zeros.

        This search does not use the score to cut anything, so it visits every solution. Next we try
        to skip the solutions that cannot beat the best one so far.
      zh: |
        完整的搜索树要在每个空格试遍九个数字，所以“只填候选数”已经剪掉了它的绝大部分。
        图中的 3e52 表示 3 后面跟 52 个 0。

        这个搜索还没有利用得分来剪枝，每个解都要走到。接下来，
        我们设法跳过那些不可能超过当前最高分的解。

  - on: [largest-candidates]
    goto: {cut: largest-candidates}
    panes: [board]
    say:
      en: An `upper bound` is a score that no solution below a node can pass. We get one by giving every blank its largest candidate. But it cuts only nearly full grids, and {total.nodes} nodes remain.
      zh: "`上界`是一个结点下面的解都不可能超过的分数。让每个空格都取最大的候选数，就得到一个上界。可是它要到快填满时才剪得动，结点仍有 {total.nodes} 个。"
    more:
      en: |
        If the bound is no more than the best score so far, nothing below the node can do better,
        and we cut it.

        This bound is safe, but much too high. It may put a 9 in every blank of a row, though only
        one of them can have it. It also takes time to work out at every node.
      zh: |
        如果上界不超过当前的最高分，这个结点下面就不会有更好的解，可以剪掉。

        这个上界是安全的，但高得太多。它可能让一行里的每个空格都取 9，而实际上只有一格能填 9。
        况且每个结点都要花时间去算它。

  - off: [largest-candidates]
    panes: [board]
    ask:
      question:
        en: If the four corners add up to 20, what does the whole outer ring add up to?
        zh: 如果四个角上的数之和是 20，最外一圈的数之和是多少？
      answer: 160
      because:
        en: Two rows and two columns make 4 × 45 = 180, with each corner counted twice.
        zh: 两行加两列是 4 × 45 = 180，其中每个角都算了两次。
    say:
      en: The digits of every row and every column add up to 45.
      zh: 每一行、每一列的数字之和都是 45。
    more:
      en: |
        The outer ring is the first and last rows, with the first and last columns. Its sum is 180
        minus the four corners. So its other 28 cells cannot change its score, however we fill them.
      zh: |
        最外一圈由第一行、最后一行、第一列和最后一列组成，总和是 180 减去四个角。
        所以只要四个角定了，其余 28 格怎么填都不影响这一圈的得分。

  - slide:
      en: |
        # Only 17 cells change the score

        Count every digit 6 times, and once more for each inner square that it lies in. The digits
        of the whole grid add up to 9 × 45 = 405.

        | Part | Its digits add up to |
        |---|---|
        | The whole grid, 6 times | 6 × 405 = 2430 |
        | The middle 7 × 7 | 225 + the four corners |
        | The middle 5 × 5 | 45 + the four 2 × 2 blocks at the corners |
        | The middle 3 × 3 | 45, because it is a box |
        | The centre | the centre |

        So the score is `2745 + the corners + the corner blocks + the centre`.
      zh: |
        # 只有 17 格会影响总分

        先给每个数字乘 6；它每落在一个更靠里的正方形中，就再多算一次。整个棋盘的数字之和是 405。

        | 部分 | 数字之和 |
        |---|---|
        | 整个棋盘，算 6 次 | 6 × 405 = 2430 |
        | 中间的 7 × 7 | 225 + 四个角 |
        | 中间的 5 × 5 | 45 + 四个角上的 2 × 2 方块 |
        | 中间的 3 × 3 | 45，因为它是一宫 |
        | 中心 | 中心的数 |

        所以总分等于 `2745 + 四个角 + 四个角块 + 中心`。
    more:
      en: |
        The middle 7 × 7 is the grid without its outer ring. That is 405 - 180, plus the corners
        that we subtracted twice.

        For the middle 5 × 5 we remove four rows and four columns, which is 405 - 360. They cross in
        the four 2 × 2 blocks, so we add those back. Each corner is in one of the blocks, and so it
        counts twice in the score.
      zh: |
        中间的 7 × 7 是整个棋盘去掉最外一圈，即 405 - 180，再加回被减了两次的四个角。

        中间的 5 × 5 要去掉四行和四列，即 405 - 360。这些行和列相交在四个 2 × 2 的角块上，
        所以要把角块加回来。四个角也在角块里，所以它们在总分中算了两次。

  - on: [corner-bound]
    goto: {cut: corner-bound}
    panes: [board]
    say:
      en: Now we give the largest candidates only to those 17 cells, since the other {settled} points are fixed. This bound is much closer to the real score. It cuts earlier, and only {total.nodes} nodes remain.
      zh: 既然有 {settled} 分是固定的，就只需让那 17 格取最大的候选数。这个上界离真实得分近得多，剪得也更早，结点只剩 {total.nodes} 个。
    more:
      en: |
        This grid still has many blanks, yet we already know that it cannot beat {best}. The first
        bound was too hopeful about every blank. This one can be too hopeful about at most 17, and
        their weights are only 1 or 2.
      zh: |
        棋盘上还有许多空格，我们却已经知道它不可能超过 {best} 分。前一个上界对每个空格都可能估高；
        这个上界最多估高 17 格，而且它们的权值只是 1 或 2。

  - panes: [code]
    goto: {cut: corner-bound}
    play: enter
    say:
      en: "`extra(p)` is 2 for a corner, 1 for the other cells of the 17, and 0 elsewhere. `most(extra)` adds up those weights times the largest candidates. `dfs` returns at once if that cannot beat `best`."
      zh: "`extra(p)` 对四个角是 2，对那 17 格中其余的是 1，别处是 0。`most(extra)` 用这些权值乘最大的候选数再求和。如果这样也超不过 `best`，`dfs` 就立即返回。"
    more:
      en: |
        The cells are numbered from 0 to 80, and `sum` is the score so far. `weight(p)` is the
        cell's real weight, from 6 to 10.

        `pick` returns the blank with the fewest candidates, or -1 when the grid is full.
        `taken(p, d)` tells whether d is already in the row, column or box of p. `put` writes a
        digit, or erases it when given 0.

        This command prints the whole program:

        ```
        searchlab code target-sudoku --algorithm dfs --off all --on candidates,fewest-first,corner-bound
        ```
      zh: |
        格子从 0 到 80 编号，`sum` 是目前的得分。`weight(p)` 是格子真正的权值，从 6 到 10。

        `pick` 返回候选数最少的空格，
        填满了就返回 -1。`taken(p, d)` 判断 p 所在的行、列、宫里是否已有 d。`put` 填入一个数字，
        传入 0 就是擦掉。

        这条命令可以输出完整的程序：

        ```
        searchlab code target-sudoku --algorithm dfs --off all --on candidates,fewest-first,corner-bound
        ```

  - board: |
      1 2 3 4 5 6 7 8 9
      4 5 6 7 8 9 1 2 3
      7 8 9 1 2 3 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
    on: [corners-first, hidden-single]
    panes: [board]
    goto: end
    say:
      en: This puzzle has 24 given digits, and far too many solutions to list. When the search must guess, it now guesses in the 17 cells first. It takes {nodes} nodes to prove that {answer} is the best score.
      zh: 这道题有 24 个已知数，解多得数不完。现在每当必须猜的时候，搜索先猜那 17 格。只用 {nodes} 个结点，就证明了最高分是 {answer}。
    more:
      en: |
        Once the 17 cells are filled, the bound is the exact score. We then need only one way to
        finish the grid, and the bound cuts all the others.

        This run also uses the rule "a digit's last place". If a digit fits in only one cell of a
        row, column or box, the search puts it there without guessing.
      zh: |
        那 17 格填好之后，上界就是准确的得分。这时只要找到一种填完棋盘的方法，其余的都会被上界剪掉。

        这次搜索还用到了隐性唯一数：如果一个数字在某行、某列或某宫里只剩一个位置，就直接填上，
        不用猜。

  - board: |
      2 0 0 0 0 0 0 3 0
      0 0 8 0 0 0 0 0 4
      0 0 0 3 0 0 0 0 0
      0 0 0 2 0 0 0 0 0
      0 0 0 0 1 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 2 0 0 0
      0 0 0 0 0 0 0 0 0
    on: [propagate, locked-candidates, pigeonhole]
    goto: end
    say:
      en: With only 8 given digits, many ways to fill the 17 cells cannot be finished at all. The rules of the lesson `propagation` see that early. They cut {cuts.pigeonhole} such grids by the pigeonhole test alone.
      zh: 只有 8 个已知数时，那 17 格的许多填法根本补不成完整的解。`propagation` 一课的几条规则能及早发现这一点，单是抽屉原理就剪掉了 {cuts.pigeonhole} 个这样的盘面。
    more:
      en: |
        The contest promises at least 24 given digits, so it does not need these rules. The search
        takes {nodes} nodes here. Without the pigeonhole test it would take millions, because a
        hopeless choice for the corners leaves so many ways to fill the middle.
      zh: |
        原题保证至少有 24 个已知数，用不着这几条规则。这里的搜索用了 {nodes} 个结点；
        去掉抽屉原理就要几百万个，因为四角即使已经填死，中间仍有极多的填法要试。

  - slide:
      en: |
        # Target sudoku in summary

        - `Use a bound` when you want the best of many solutions. First work out which choices can
          change the score.
        - `Write it` as a sudoku search that goes on after a solution, and cuts a node whose bound
          cannot beat the best score.
        - `Its cost` is some work at every node, so a bound must cut early to pay.
        - `The usual mistakes` are to stop at the first solution, to leave the given digits out of the
          score, and to forget to print -1 if there is no solution.
        - `Solve next`: Luogu P1074 (this problem).
      zh: |
        # 靶形数独小结

        - `什么时候用上界`：要在许多解里找最优的。先弄清哪些选择会影响得分。
        - `怎么写`：数独搜索找到解后不停止；上界超不过当前最高分的结点就剪掉。
        - `时间代价`：每个结点都要计算上界，所以它必须剪得早才划算。
        - `常见错误`：找到第一个解就停；总分里漏算了已知数；无解时忘了输出 -1。
        - `接着练`：洛谷 P1074（本题）。
expect: {answer: 2876}
