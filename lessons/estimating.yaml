format: 1
title: {en: Estimate before you code, zh: 先估再写}
about:
  en: Knuth's method estimates the size of a search tree from a few random paths, without searching it.
  zh: Knuth 的方法只要随机走几条路径，不必搜完，就能估计搜索树有多大。
problem: queens
algorithm: dfs
board: "8"
off: [redundancy]
pages:
  - panes: [board, tree]
    goto: {event: enter, nth: 3}
    say:
      en: Backtracking solves 8 queens at once. Would it finish for 20? Running it to find out could take days. We will estimate the size of its tree from a few paths.
      zh: 回溯一下子就能解出 8 皇后。20 皇后算得完吗？真跑一遍也许要好几天。这一课只走几条路径，就估计出整棵树的大小。
    more:
      en: |
        A computer visits about 100 million nodes in a second. So if we know roughly how many nodes a
        search has, we know whether it can pass.

        We do not need an exact count. It is enough to tell a million nodes from a million million. The
        method in this lesson comes from Donald Knuth.
      zh: |
        计算机每秒大约能访问 1 亿个结点。只要知道一个搜索大致有多少结点，就能判断它会不会超时。

        我们不需要准确的数，能分清是一百万还是一万亿就够了。这一课的方法是高德纳（Donald Knuth）提出的。

  - off: [diagonal]
    board: "4"
    panes: [tree]
    goto: {event: enter, nth: 3}
    say:
      en: "Start with an easy tree: 4 queens, testing only the columns. On every path there are 4 choices, then 3, then 2, then 1."
      zh: 先看一棵简单的树：4 个皇后，只检查是否同列。每条路径上都是先有 4 种选择，再有 3 种、2 种、1 种。
    ask:
      question:
        en: How many nodes does the search enter, including the root?
        zh: 连根在内，搜索一共进入多少个结点？
      answer: "{total.nodes}"
      because:
        en: The levels have 1, 4, 4×3, 4×3×2 and 4×3×2×1 nodes, which add up to {total.nodes}.
        zh: 各层依次有 1、4、4×3、4×3×2、4×3×2×1 个结点，加起来是 {total.nodes}。
    more:
      en: |
        The root has 4 children. Each of them has 3, so the next level has 4 × 3 = 12 nodes. Then come
        12 × 2 = 24 and 24 × 1 = 24. Children that are cut do not count.

        We needed only one path to work this out. The size of each level is the product of the numbers
        of choices above it.
      zh: |
        根有 4 个子结点，它们各有 3 个子结点，所以下一层有 4 × 3 = 12 个。
        再往下是 12 × 2 = 24 个和 24 × 1 = 24 个。被剪掉的不算。

        算出这些只用到了一条路径：每一层的结点数，就是它上面各层选择数的乘积。

  - on: [diagonal]
    board: "8"
    panes: [estimate]
    say:
      en: With both tests on 8 queens, the paths differ. We walk down one at random, and pretend that all are like it. This walk is a `probe`. Its products add up to one estimate.
      zh: 8 皇后加上两项检查，各条路径就不一样了。我们随机走一条，假装别的路径都和它相同，这叫一次`探路`。各层的乘积加起来就是一个估计值。
    more:
      en: |
        Each row of the table is one level. It shows how many safe squares there were, and which column
        the probe took at random. The product multiplies the numbers of safe squares so far, and
        estimates the size of that level. The last column adds up the products.

        The probe stops when no square is safe or the board is full. The chart compares its estimate
        with the true size, {total.nodes}.
      zh: |
        表里的每一行对应树的一层，写着这一层有几个安全的格子，以及随机选中了哪一列。
        把到这里为止的格子数乘起来，就是对这一层结点数的估计。最后一列是这些乘积的累加。

        没有安全的格子或者棋盘放满时，探路就结束。右图把估计值和真实的结点数 {total.nodes} 画在了一起。

  - panes: [board, code]
    goto: enter
    play: enter
    say:
      en: A probe needs only the tests from the search itself. It counts the columns that pass them, and goes on with one at random. It never comes back to try the others.
      zh: 探路只需要用到搜索本身的那些检查：数一数有几列能通过检查，再随机选一列往下走。它不会回头去试别的列。
    more:
      en: |
        This is the whole search. `col`, `a` and `b` mark the columns and the two kinds of diagonal that
        are taken. A probe uses the same tests, but calls itself only once:

        ```
        double probe(int r) {
          if (r > n) return 1;
          int safe[40], k = 0;
          for (int c = 1; c <= n; c++)
            if (!col[c] && !a[r+c] &&
                !b[r-c+n])
              safe[k++] = c;
          if (k == 0) return 1;
          int c = safe[rand() % k];
          col[c] = a[r+c] = b[r-c+n] = 1;
          double below = probe(r + 1);
          col[c] = a[r+c] = b[r-c+n] = 0;
          return 1 + k * below;
        }
        ```

        It returns 1 for this node, plus k times the estimate for one child. Add it to the program {screen|from
        this command, and average many calls of `probe(1)`:|below, and average many calls of `probe(1)`.}

        ```
        searchlab code queens --off mirror,rotation
        ```
      zh: |
        这里是完整的搜索。`col`、`a`、`b` 标记被占用的列和两个方向的对角线。探路用的是同样的检查，
        但只递归一次：

        ```
        double probe(int r) {
          if (r > n) return 1;
          int safe[40], k = 0;
          for (int c = 1; c <= n; c++)
            if (!col[c] && !a[r+c] &&
                !b[r-c+n])
              safe[k++] = c;
          if (k == 0) return 1;
          int c = safe[rand() % k];
          col[c] = a[r+c] = b[r-c+n] = 1;
          double below = probe(r + 1);
          col[c] = a[r+c] = b[r-c+n] = 0;
          return 1 + k * below;
        }
        ```

        返回值是当前这 1 个结点，加上一个子结点的估计值的 k 倍。把它加到{screen|下面这条命令输出的程序里，
        多次调用 `probe(1)` 再取平均：|后面的程序里，多次调用 `probe(1)` 再取平均。}

        ```
        searchlab code queens --off mirror,rotation
        ```

  - probes: 5
    panes: [estimate]
    goto: start
    say:
      en: One probe (○) can be far from the truth, so we take the mean (●) of several. After five probes the mean is still not reliable.
      zh: 单次探路（○）可能和真实值差得很远，所以要多探几次取平均（●）。只探五次，平均值还不可靠。
    more:
      en: |
        On this tree a single probe gives anything from 489 to 7,409, and the true size is
        {total.nodes}.

        A few paths have many choices at every level. A probe seldom takes one of them, but when it
        does, its estimate is very large. A small sample often misses them, and then its mean is too
        low.
      zh: |
        在这棵树上，单次探路的结果最小是 489，最大是 7,409，而真实值是 {total.nodes}。

        少数路径每一层都有很多选择。探路很少走到它们，可一旦走到，估计值就特别大。
        次数太少时常常碰不到这些路径，平均值就会偏小。

  - probes: 2000
    toggles: [column]
    say:
      en: With 2,000 probes, the high and low estimates balance out. Their mean comes close to the true size, {total.nodes} nodes.
      zh: 探路 2,000 次以后，偏大和偏小的估计互相抵消，平均值很接近真实的 {total.nodes} 个结点。
    more:
      en: |
        Suppose that the way to a node has 8 choices and then 5. A probe reaches that node once in 40
        times, and then it counts 40 nodes for it. So on average every node is counted exactly once.

        The "95% interval" is a range that very probably holds the true size. It gets narrower with more
        probes. The method works for any fixed tree: when the column test is switched off, the estimate
        starts again for the larger tree.
      zh: |
        假设通往某个结点的路上先有 8 种选择，再有 5 种。探路平均每 40 次才到它一次，
        而到了就把它算作 40 个结点。所以平均下来，每个结点恰好被算了一次。

        “95% 区间”是一个很可能包含真实值的范围，探路越多它就越窄。只要树是固定的，这个方法就适用：
        关掉同列检查后，会对那棵更大的树重新估计。

  - problem: knapsack
    panes: [estimate]
    say:
      en: The method needs a fixed tree. This knapsack search cuts branches that cannot beat the best solution so far. A probe does not know that solution, so it cannot make the same cuts.
      zh: 这个方法要求树是固定的。这个背包搜索会剪掉不可能超过当前最优解的分支，而探路并不知道当前最优解，也就没法做同样的剪枝。
    more:
      en: |
        The prunings named here all depend on what the search found earlier: its best solution, or the
        states that it has visited. A search that stops at its first solution has the same difficulty.

        You can still switch those prunings off and estimate the tree that is left. The real search is
        no larger than that tree, but it may be much smaller. Here it takes only {total.nodes} nodes.
      zh: |
        这里列出的剪枝都依赖于之前搜到的东西：当前最优解，或者访问过的状态。
        找到第一个解就停下的搜索也有同样的问题。

        你仍然可以关掉这些剪枝，估计剩下的那棵树。真实的搜索不会比它大，但可能小得多，
        比如这里只有 {total.nodes} 个结点。

  - problem: queens
    algorithm: dfs
    board: "20"
    off: [redundancy]
    panes: [estimate]
    probes: 300
    say:
      en: Now we can answer for 20 queens. Just 300 probes show that the tree has trillions of nodes. Plain backtracking would take many hours, and we learned that in a moment.
      zh: 现在可以回答 20 皇后的问题了。只探路 300 次，就知道这棵树有几万亿个结点。朴素的回溯要算许多个小时，而我们一瞬间就得到了结论。
    more:
      en: |
        In the picture, k means a thousand, M a million, G a thousand million, and T a million million,
        which is a trillion. The time is the number of nodes divided by the nodes that this computer
        visits in a second.

        This command makes the same kind of estimate:

        ```
        echo 20 | searchlab estimate queens --off mirror,rotation
        ```
      zh: |
        图中的 k 表示一千，M 表示一百万，G 表示十亿，T 表示一万亿。
        用结点数除以这台计算机每秒能访问的结点数，就得到了时间。

        这条命令可以做同样的估计：

        ```
        echo 20 | searchlab estimate queens --off mirror,rotation
        ```

  - slide:
      en: |
        # Knuth's estimate in summary

        1. Walk from the root to a leaf, choosing each child at random.
        2. Multiply the numbers of choices as you go, and add up the products.
        3. Take the mean of a few hundred such probes.

        - `Use it` before you run a search that may take too long.
        - `Its cost` is only one path for each probe.
        - `The usual mistake` is to trust too few probes, or to use it on a search
          that prunes by its best solution, has a memo, or stops early.
        - `Try next`: estimate Luogu P1219 (queens) for n = 13, then run it.
      zh: |
        # Knuth 估计法小结

        1. 从根走到叶子，每一步随机选一个子结点。
        2. 一路把选择数乘起来，再把各层的乘积相加。
        3. 这样探路几百次，取平均值。

        - `什么时候用`：担心搜索算不完，想先知道它有多大。
        - `时间代价`：每次探路只走一条路径。
        - `常见错误`：探路次数太少；或者把它用在有最优性剪枝、有记忆化、会提前结束的搜索上。
        - `接着练`：估计洛谷 P1219（皇后）在 n = 13 时的结点数，再运行验证。
