format: 1
title: {en: "Optimality: stop when it cannot win", zh: 最优性剪枝：赢不了就别再走}
about:
  en: Keep the best answer so far, and leave any branch that cannot beat it.
  zh: 记住目前的最优解；不可能超过它的分支，就不必再搜。
problem: cheese
algorithm: dfs
board: |
  4
  12 3   4 -3   12 -3   4 3
off: [all]
panes: [board, tree]
expect: {answer: "25.00"}
pages:
  - slide:
      en: |
        # Optimality pruning: the mouse and the cheese

        A mouse starts at point 0, and runs in straight lines to eat every piece of cheese. It need
        not come back. How short can its route be?

        ```
              4 ------- 1      From 0 to 2 is 5, and from 2 to 4 is 6.
        0     |         |      From 4 to 1 is 8, and from 1 to 3 is 6.
          \   |         |
              2         3      This route is the shortest: 25.
        ```

        In the contest problem (P1433 on the website Luogu), there are up to 15 pieces.
      zh: |
        # 最优性剪枝：吃奶酪

        老鼠从 0 号点出发，沿直线跑去吃掉所有奶酪，不必返回。它最少要跑多远？

        ```
              4 ------- 1      0 到 2 的距离是 5，2 到 4 是 6，
        0     |         |      4 到 1 是 8，1 到 3 是 6。
          \   |         |
              2         3      这条路线最短，总长 25。
        ```

        在原题（洛谷 P1433）中，奶酪最多有 15 块。
    more:
      en: |
        The only thing to choose is the order of the pieces. Backtracking can try every order:
        choose the first piece, then the second, and so on.

        Feasibility pruning cuts choices that break a limit. It cannot help here, because every
        order is allowed. Some orders are just longer than others. The best answer is called
        `optimal`, and this lesson cuts the branches that cannot be optimal.
      zh: |
        我们要决定的只是吃奶酪的顺序。用回溯可以试遍所有顺序：先选第一块，再选第二块，依此类推。

        可行性剪枝剪的是违反限制的选择，在这里用不上，因为任何顺序都合法，只是有长有短。
        最好的方案叫作`最优解`，这一课要剪掉的，就是不可能成为最优解的分支。

  - goto: {event: enter}
    play: better
    say:
      en: Points 1 to 4 are the pieces of cheese, and each level of the tree chooses the next one. The bar "length" grows as the mouse runs. The bar "best" keeps the shortest complete route so far.
      zh: 搜索树的每一层决定接下来吃哪一块。老鼠越跑，“长度”条就越长。走完一条路线后，“最优”条记下目前最短的长度。
    more:
      en: |
        Thick lines are the route so far. Dotted lines show how far it is to each piece that is
        left. In the tree, g is the length of the route so far.

        The search tries the pieces in the order of their numbers, so its first route is 1, 2, 3, 4.
        That is a poor route, of length 40.37. But from now on we have something to compare with.
      zh: |
        粗线是已经走过的路线，虚线上标着到剩下每块奶酪的距离。树上的 g 表示已经走过的长度。

        搜索按编号从小到大尝试，所以第一条路线是 1、2、3、4，长 40.37。这条路线很差，
        但从此我们就有了比较的对象。

  - panes: [silhouette]
    goto: end
    say:
      en: The plain search finishes all {solutions} routes, in {nodes} nodes, and ✓ marks the shortest. With 15 pieces there would be more than a trillion routes.
      zh: 最直接的搜索把 {solutions} 条路线全部走完，共 {nodes} 个结点，✓ 是最短的一条。换成 15 块奶酪，路线会超过一万亿条。
    more:
      en: |
        There are 4 choices for the first piece, then 3, then 2, then 1. That makes 4! = 24 routes.
        For 15 pieces it makes 15!, which would take a computer hours.

        Many of these routes are clearly bad before they end. The search finishes them anyway,
        because it compares a route with the best only at the very end.
      zh: |
        第一块有 4 种选择，接着是 3 种、2 种、1 种，共 4! = 24 条路线。15 块奶酪就是 15! 条，
        计算机要算好几个小时。

        很多路线还没走完就明显不行了，可搜索还是把它们走到底，因为它只在终点才和最优解比较。

  - on: [over-best]
    panes: [board, tree]
    goto: {event: enter, where: {depth: 1, move: 3}}
    play: {cut: over-best}
    say:
      en: Now we compare at every step. The best so far is {best}. Once the length reaches that, the route cannot win, so we cut it. This is `optimality pruning`.
      zh: 现在每走一步都比较一次。目前最短的路线（`当前最优解`）长 {best}，已走的长度一旦达到它，就不可能更短，可以剪掉。这就是`最优性剪枝`。
    more:
      en: |
        Watch the upper bar move towards the line at the end of the lower one. The mouse runs to 3
        and then to 1, which makes 18.37. Going on to 2 would make 28.37, with piece 4 still to eat.

        The rule is named "already too long". The tree has folded the branches that are finished,
        and shows only how many nodes each one had, with ✓ if it held a solution.

        At the cut, "With only this rule off: 2 more nodes" tells you what this cut saves. Without
        the rule, the search would enter 2 more nodes here.
      zh: |
        注意看上面的长度条怎样逼近“最优”条末端的竖线。老鼠先到 3，再到 1，共走了 18.37。
        再去 2 就是 28.37，而 4 号奶酪还没有吃。

        这条剪枝叫作“已不可能更短”。树上已经搜完的分支被折叠起来了，只标出各有多少个结点，
        里面有解的带 ✓。

        剪枝时那句“只关掉这一条，会多 2 个结点”，说的是这一次剪枝省下了多少。

  - goto: {event: enter, nth: 2, where: {depth: 3, move: 3, g: "19"}}
    ask: cut
    say:
      en: The mouse has run to 4, 2 and 3. The dotted line leads to the last piece.
      zh: 老鼠依次走过了 4、2、3。虚线上标着到最后一块奶酪的距离。
    more:
      en: |
        The length is 19, and piece 1 is 6 away, which makes exactly 25. That only equals the best.
        We want the shortest length, and a second route of the same length cannot improve it, so it
        is cut.

        If the problem asked how many shortest routes there are, we would have to keep such ties.
      zh: |
        已经走了 19，到 1 号还要 6，正好是 25，只能和最优解打平。我们要的是最短长度，
        再找到一条一样长的路线也不会让答案更好，所以剪掉。

        如果题目问的是“最短路线有多少条”，打平的分支就必须保留。

  - slide:
      en: |
        # Why the best answer is not lost

        1. No distance is negative, so a route only gets longer.
        2. If its length has reached the best, every way to finish it is at least as long as the
           best.
        3. We already hold a route that short, so we lose nothing.

        This cut does throw away legal routes. It keeps the shortest length, and that is all that
        the problem asks for.
      zh: |
        # 为什么不会丢掉最优解

        1. 距离没有负数，所以路线只会越走越长。
        2. 如果长度已经达到当前最优解，那么不管后面怎么走，都不会比它短。
        3. 这么短的路线我们已经有一条了，所以剪掉没有损失。

        这种剪枝确实会丢掉一些合法的路线。但最短长度不会变，而题目要的只是这个长度。
    more:
      en: |
        The argument needs two things. The best so far must be the length of a real, complete route.
        And the number that we compare with it must only get worse as the search goes deeper.

        The next page tries the same cut on a problem that asks for the greatest value.
      zh: |
        这个论证需要两个条件：第一，“当前最优解”必须是一条真正走完的路线；第二，拿来和它比较的那个量，
        越往下搜只会越差。

        下一页，我们把同样的剪法搬到求最大值的问题上试一试。

  - problem: knapsack
    board: |
      9 3
      6 8   5 7   4 6
    off: [all]
    on: [too-heavy]
    goto: {event: enter, where: {move: -A}}
    panes: [board, tree]
    ask:
      question:
        en: In the knapsack we want the greatest value. This sack is worth {g}, which is less than the best, {best}. May we cut it?
        zh: 背包问题求的是最大价值。现在价值是 {g}，不如当前最优解 {best}。可以剪掉吗？
      choices:
        - text: {en: "Yes", zh: 可以}
          because:
            en: That would lose the answer. B and C still fit, and are worth 7 + 6 = 13. A value that is behind can still catch up.
            zh: 这样会丢掉答案：B 和 C 还装得下，价值是 7 + 6 = 13。价值暂时落后，以后还能追上来。
        - text: {en: "No", zh: 不可以}
          because:
            en: The value can still grow. B and C fit together and are worth 13, which beats 8.
            zh: 价值还会增加。B 和 C 可以一起装进去，价值 13，超过了 8。
      answer: 2
    more:
      en: |
        "Worse than the best, so cut" sounds like our rule, but here it is wrong. A longer route is
        worse, so a route that is behind stays behind. A fuller sack is better, so a sack that is
        behind may still win.

        To cut here, we would have to add the most that the remaining items could bring. The lesson
        on bounds does that.
      zh: |
        “不如最优解就剪”听起来和刚才的规则一样，在这里却是错的。路线越走越差，落后了就一直落后；
        背包却越装越好，暂时落后也可能反超。

        要在这里剪枝，必须把剩下的物品最多还能带来的价值也算上。“上下界”一课会讲怎么算。

  - problem: cheese
    board: |
      4
      12 3   4 -3   12 -3   4 3
    off: [all]
    on: [over-best]
    panes: [board, code]
    goto: {event: enter, where: {depth: 1, move: 3}}
    play: {cut: over-best}
    say:
      en: In `dfs(u, S, g)`, u is the mouse's point, S is the set of pieces still to eat, and g is the length so far. The test `g >= best` is our new cut. `S ^= …` takes piece v out of S, or puts it back.
      zh: 回到老鼠。`dfs(u, S, g)` 表示它在 u 号点，已经走了 g，还剩 S 里的奶酪。第一个 `if` 是剪枝。`S ^= …` 把 v 号奶酪从 S 里拿走，再做一次就放回。
    more:
      en: |
        `d[u][v]` is the distance from u to v. `best` starts as a huge number, so nothing is cut
        until one route is complete. `Set` and `Length` are our own names for two number types, and
        `1LL` is 1 as a `long long`. A number in the margin marks a pruning's line, and is the key
        that switches it.

        S is a set kept in one integer: its binary digit number v is 1 while piece v is left.
        `S ^= 1LL << v` flips that digit, once to choose and once to undo. `points(S)` lists the
        pieces in S, and S is 0 when all are eaten. An array of marks, as for the queens, would work
        too.

        This command prints the whole program:

        ```
        searchlab code cheese --off all --on over-best
        ```
      zh: |
        `d[u][v]` 是 u 到 v 的距离。`best` 是当前最优解，初值是一个很大的数，
        所以走完第一条路线之前不会剪枝。`Set` 和 `Length` 是给两种数值类型起的别名，
        `1LL` 是 `long long` 类型的 1。行首的数字标出剪枝所在的行{screen|，也是开关它的按键|}。

        S 是用一个整数表示的集合：v 号奶酪还没吃时，
        它的第 v 个二进制位是 1。`S ^= 1LL << v` 把这一位取反，选择时做一次，
        撤销时再做一次。`points(S)` 列出 S 里的奶酪；全部吃完时 S 为 0。像皇后问题那样用标记数组也可以。

        这条命令可以输出完整的程序：

        ```
        searchlab code cheese --off all --on over-best
        ```

  - on: [nearest-bound]
    panes: [board, tree]
    goto: {cut: nearest-bound, where: {depth: 2}}
    say:
      en: We can cut sooner. The mouse must still reach pieces 1 and 2. From any point at all, the shortest lines, or `edges`, to them (dotted) are 6 and 5. So the rest is at least 6 + 5 = 11. Such a number is a `lower bound`.
      zh: 还可以剪得更早。走进一个点的线叫`入边`。不管从哪个点来，1 号的入边最短是 6，2 号是 5（虚线）。所以剩下的路至少是 6 + 5 = 11，这个数叫作`下界`。
    more:
      en: |
        A lower bound is a number that the true amount can never be below. The straight line between
        two points is called an `edge`, so this rule is named "shortest-edge bound".

        The mouse has run only 15, and pieces 1 and 2 are left. The shortest edge of piece 1 is 6,
        and that of piece 2 is 5. So the whole route is at least 15 + 11 = 26, which cannot beat 25.
        The part of the bar marked +11 is that sum, and the tree shows such totals after the sign ≥.

        The mouse may not be able to use those edges. That does no harm: its real route is then
        longer still.
      zh: |
        下界就是“真实的值不可能比它更小”的数。两点之间的线段叫作`边`，走进一个点的边叫`入边`，
        所以这条剪枝叫“最短入边下界”。

        老鼠只走了 15，还剩 1 号和 2 号。图中连向 1 号的最短边是 6，连向 2 号的是 5，
        所以整条路线至少是 15 + 11 = 26，不可能比 25 短。长度条上标着 +11 的一段就是它，
        树上 ≥ 后面的数就是这样算出的总长。

        老鼠不一定真能走这些边。这没有关系：那样的话，真实的路线只会更长。

  - panes: [silhouette]
    goto: end
    toggles: [nearest-bound, all]
    say:
      en: With both rules the search enters {nodes} nodes. With only "already too long" it enters {off.nearest-bound}, and with neither, {off.all}. The answer stays {answer}.
      zh: 两条剪枝都开，搜索进入 {nodes} 个结点；只比较已走的长度是 {off.nearest-bound} 个；都不开是 {off.all} 个。答案始终是 {answer}。
    more:
      en: |
        The search goes from left to right. On the left there is little colour, because the best
        route so far is still poor. As the best gets shorter, the cuts come nearer to the root, and
        each one skips more.

        So it pays to find a good route early. The lesson on ordering shows how.
      zh: |
        搜索是从左往右进行的。左边几乎没有颜色，因为那时的最优解还很差。最优解越短，
        剪枝发生的位置就越靠近根，一次跳过的结点也越多。

        可见，早一点找到好的路线很划算。“搜索顺序”一课会讲怎么做。

  - board: |
      15
      -13 18   7 28   30 1   52 -12   -40 -30   -23 11   51 7   -44 29
      -35 20   -58 -3   54 20   21 -21   20 7   -6 22   18 18
    panes: [board, silhouette]
    goto: end
    say:
      en: Here is the contest's size, 15 pieces. The whole tree has about 3.6 trillion nodes (3.6T). With the two rules, the search enters only {nodes}.
      zh: 这是原题的规模：15 块奶酪。整棵树约有 3.6 万亿个结点，两条剪枝只留下 {nodes} 个。
    more:
      en: |
        The board shows the shortest route, of length {answer}. The search has proved that nothing
        is shorter, though it finished very few routes. In the tree, k stands for thousands of nodes
        and T for trillions. It is too dense to draw in full: the thinner a line, the smaller the
        share that was searched there, and a dot means less than 1%.

        How much these rules save depends on where the cheese lies. Other inputs of this size can
        take far longer, so a contest program adds a good order and a memo, which later lessons
        teach.
      zh: |
        左边画的是最短路线，长 {answer}。搜索真正走完的路线很少，却已经证明了没有更短的。
        右边的树太密，画不出每个结点：线越细，那里搜过的比例越小，小点表示不到 1%。

        这两条剪枝能省多少，取决于奶酪的位置。同样规模的其他数据可能慢得多，
        所以比赛时还要加上好的搜索顺序和记忆化，后面的课会讲到。

  - board: |
      4
      8 6   8 0   14 3   0 6
    on: [reverse-shorter]
    panes: [board, tree]
    goto: {cut: reverse-shorter}
    say:
      en: Here is a new map. The route 0, 1, 2, 4 crosses itself, and takes 10 + 6 + 10 = 26. The route 0, 2, 1, 4 eats the same pieces and ends at the same point, in 8 + 6 + 8 = 22. So we cut, though 26 is less than the best.
      zh: 换一组奶酪。路线 0→1→2→4 和自己交叉了，长 10 + 6 + 10 = 26。改走 0→2→1→4，吃到的奶酪相同，终点也相同，只要 8 + 6 + 8 = 22。所以即使 26 比最优值小，也可以剪掉。
    more:
      en: |
        Whatever the mouse does next, it could do the same after the shorter way. So no shortest
        route begins like this one.

        At each move, we try to `reverse` a part of the route that ends just before the new point.
        Before going to point 4, for example, we try 2, 1 in place of 1, 2.
        Only two edges change, so each try is one comparison. Here two edges of length 10 become two
        of length 8, which are dotted.

        This helps most where a bound is far below the true length, as when most pieces lie close together and a few lie
        far away. We start to use it only after the first solution, because the other rules need
        that solution early. This command prints the whole program:

        ```
        searchlab code cheese --off all --on over-best,reverse-shorter
        ```
      zh: |
        不管老鼠接下来怎么走，改走较短的那条路之后也都能照样走。所以，最短的路线不可能以这样的走法开头。

        每走一步，我们都试着把紧挨在新点之前的某一段`倒过来走`。比如要去 4 号点时，试着把 1→2 改成 2→1。
        这样只有两条边变了，所以每试一次只需比较一次。
        这里是两条长 10 的边换成了两条长 8 的边（虚线）。

        下界比真实长度小很多的时候，这条剪枝最有用，比如大多数奶酪挤在一起，另有几块离得很远。我们找到第一个解之后才开始用它，
        因为其他剪枝都需要尽早有一个解。这条命令可以输出完整的程序：

        ```
        searchlab code cheese --off all --on over-best,reverse-shorter
        ```
    expect: {answer: "26.71"}

  - slide:
      en: |
        # Optimality pruning in summary

        - `Use it` when you want the least cost, and the cost never falls as the search goes deeper.
        - `Write it` as: if the cost so far, plus a lower bound on the rest, is at least the best,
          return.
        - `Its cost` is one comparison for each node, and the time to work out the bound. It cuts
          nothing until a first solution is found.
        - `The usual mistake` is to copy it to a greatest-value problem, without adding
          what can still be gained.
        - `Solve next`: Luogu P1433 (this problem), then P1731 (the cake).
      zh: |
        # 最优性剪枝小结

        - `什么时候用`：求最小代价，而且往下搜时，代价不会变小。
        - `怎么写`：已花的代价加上剩余部分的下界，不小于当前最优解就返回。
        - `时间代价`：每个结点一次比较，再加上计算下界的时间。找到第一个解之前，它什么也剪不掉。
        - `常见错误`：照搬到求最大值的问题上，却没有加上还能得到的部分。
        - `接着练`：洛谷 P1433（本题），然后是 P1731（生日蛋糕）。
    more:
      en: |
        Feasibility pruning asks whether a branch can still be legal. Optimality pruning asks
        whether it can still be better. Most searches for a best answer use both.

        To check your own program, run it on small inputs with the cut and without it. The two
        answers must be the same. If the cut gives a longer route, your bound is sometimes too
        large.
      zh: |
        可行性剪枝问的是“还可能合法吗”，最优性剪枝问的是“还可能更好吗”。求最优解的搜索通常两种都用。

        写完程序后，在小数据上分别运行有剪枝和没有剪枝的版本，答案必须相同。如果剪枝后答案变大了，
        说明你的下界有时估得太大。
