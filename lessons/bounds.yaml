format: 1
title: {en: "Bounds: the tighter, the sooner", zh: 上下界：估得越紧，剪得越早}
about:
  en: Solve an easier problem to learn the most that a branch could reach, and cut the branch if that is not enough.
  zh: 解一个更容易的问题，估出一个分支最多能得多少；如果还不够好，就剪掉。
problem: knapsack
algorithm: dfs
board: |
  10 5
  4 10   5 11   4 8   4 4   3 2
off: [all]
on: [too-heavy, best-ratio-first]
panes: [board, tree]
expect: {answer: 21}
pages:
  - slide:
      en: |
        # Branch and bound: the knapsack

        The sack has a capacity of 10. Take each item once or not at all, for the greatest total
        value. Here that is 21, with A and B.

        | Item             |   A |   B | C | D |    E |
        |------------------|----:|----:|--:|--:|-----:|
        | Value            |  10 |  11 | 8 | 4 |    2 |
        | Weight           |   4 |   5 | 4 | 4 |    3 |
        | Value per weight | 2.5 | 2.2 | 2 | 1 | 0.67 |

        We decide the items in this order, with the best value per weight first.

        In the contest problem (Luogu P1048), there are up to 100 items.
      zh: |
        # 上下界剪枝（分支限界）：背包问题

        背包的容量是 10，每件物品最多选一次，求最大的总价值。这里的答案是 21：选 A 和 B。

        | 物品   |   A |   B | C | D |    E |
        |--------|----:|----:|--:|--:|-----:|
        | 价值   |  10 |  11 | 8 | 4 |    2 |
        | 重量   |   4 |   5 | 4 | 4 |    3 |
        | 性价比 | 2.5 | 2.2 | 2 | 1 | 0.67 |

        `性价比`是价值除以重量。我们按性价比从高到低决定每件物品。

        在原题（洛谷 P1048）中，物品最多有 100 件。
    more:
      en: |
        A memo solves this problem when the capacity is small. If the capacity were a billion, its
        table would not fit in memory. This lesson needs no table.

        Optimality pruning cuts a branch that cannot beat the best answer so far. In the knapsack, a
        low value alone proves nothing, because the value can still grow. We need to know how much
        it can grow. A search that cuts by such an estimate is called `branch and bound`.
      zh: |
        容量不大时，记忆化可以解决这道题。可是如果容量是十亿，那张表就存不下了。这一课的方法不需要表。

        最优性剪枝剪的是不可能超过当前最优解的分支。在背包问题里，价值暂时低说明不了什么，
        因为它还会增加；我们需要知道它最多还能增加多少。靠这种估计来剪枝的搜索，叫作`分支限界`。

  - goto: better
    play: {event: enter, where: {move: -B}}
    say:
      en: The very first solution, A and B, is already the best. But the plain search cannot know that. It goes on through every sack that fits, and enters {total.nodes} nodes in all.
      zh: 第一个解是 A 加 B，它其实已经是最优解。可是搜索并不知道，还要把所有装得下的方案试完，总共进入 {total.nodes} 个结点。
    more:
      en: |
        As before, +A takes A and -A skips it, and "too heavy" cuts a sack that is over the
        capacity.

        A good order often finds the best answer early. Nearly all the remaining time then goes into
        proving that nothing is better. We want to prove that for a whole branch at once, without
        going into it.
      zh: |
        和以前一样，+A 表示选 A，-A 表示不选；超过容量的方案会被“超重”剪掉。

        顺序选得好，往往很早就能找到最优解，剩下的时间几乎都花在证明“没有更好的”上。
        我们希望不走进一个分支，就能对整个分支做出这个证明。

  - on: [take-all-bound]
    goto: {event: enter, where: {move: -B}}
    say:
      en: We have A, and skip B. Even if all the rest fitted, the sack would be worth at most {g} + {rest} = {with-rest}. That is an `upper bound`. It is above the best, {best}, so we cannot cut.
      zh: 现在选了 A，不选 B。就算剩下的全装得下，价值也至多是 {g} + {rest} = {with-rest}，这个数叫作`上界`。它比当前最优解 {best} 大，所以还不能剪。
    more:
      en: |
        An upper bound is a number that no solution in the branch can exceed. If it does not beat
        the best so far, the branch can be cut. The tree shows each node's bound after the sign ≤.

        The items marked + are the ones that the bound imagines, and the end of the bar is their
        value. They stick far out of the sack, so this bound is much too hopeful. The real best in
        this branch is 18, with A and C.
      zh: |
        上界就是“这个分支里任何方案都不会超过”的数。如果连上界都超不过当前最优解，这个分支就可以剪掉。
        树上 ≤ 后面的数就是各结点的上界。

        浅色的物品是估计时假想装进去的，价值条上浅色的一段就是它们的价值。它们远远伸到了背包外面，
        可见这个上界太乐观了。这个分支真正的最优值只有 18：选 A 和 C。

  - ask:
      question:
        en: The `room`, or free capacity, is {room}. If we may slice items anywhere, at most how much can C, D and E add?
        zh: 假如物品可以切开来装（半件的重量和价值都减半），在剩余的容量 {room} 里，C、D、E 最多能增加多少价值？
      answer: "{gain}"
      because:
        en: C has the best value per weight, and adds 8. Half of D then fills the sack, and adds 2.
        zh: 按性价比从高到低装。C 重 4，得 8；剩下的容量 2 装半个 D，得 2。一共是 10。
    more:
      en: |
        Half an item has half its weight and half its value. With slicing, the problem becomes easy.
        Each unit of room should hold the most valuable material that is left. So we take whole
        items in order of value per weight, and slice the first one that does not fit. No search is
        needed.
      zh: |
        半件物品的重量和价值都是整件的一半。允许切开之后，问题就变简单了：
        每一份容量都应该装剩下的东西里最值钱的。所以按性价比从高到低整件地装，遇到第一件装不下的就切开，
        完全不需要搜索。

  - off: [take-all-bound]
    on: [fraction-bound]
    goto: {cut: fraction-bound}
    say:
      en: Even with slicing, this branch reaches only {with-gain}, and the best is {best}. So we cut it. This is the `fractional bound`. It is closer to the real value than the first bound was, so we call it `tighter`.
      zh: 即使允许切开，这个分支也只能达到 {with-gain}，不如 {best}，于是剪掉。这样算出的上界叫`分数背包上界`，它比刚才的 24 更`紧`，也就是更接近真实值。
    more:
      en: |
        A fraction is a part of a whole, like the half of D in the picture. The other half lies
        outside the sack, and is not counted. The bar now stops short of the line that marks the
        best.

        For this branch, the first bound said 24 and this one says 20. The truth is 18. Both bounds
        are correct, but only the tighter one is below 21.
      zh: |
        “分数”指的是可以只装一件物品的几分之几，比如图中的半个 D。另外半个留在背包外面，不算价值。
        现在价值条够不到最优解的那条竖线了。

        对这个分支，第一个上界是 24，这个上界是 20，真实值是 18。两个上界都没有错，
        但只有更紧的那个低于 21。

  - goto: back
    ask: cut
    say:
      en: A is out again. The sack shows the best that slicing can do without A.
      zh: A 已经拿出来了。背包里画的是不选 A、允许切开时最好的装法。
    more:
      en: |
        B and C weigh 9, and are worth 11 + 8. A quarter of D fills the last 1 of the room, and
        adds 1. The bound is 20, which does not beat 21, so the fractional bound cuts -A.

        That is half of the whole tree, and the search is over. The first bound would have said 11 +
        8 + 4 + 2 = 25, and gone in.
      zh: |
        B 和 C 共重 9，价值 11 + 8。剩下的容量 1 装四分之一个 D，再得 1。上界是 20，超不过 21，
        所以 -A 被分数背包上界剪掉。

        这一下剪掉了整棵树的一半，搜索就此结束。如果用第一个上界，会算出 11 + 8 + 4 + 2 = 25，
        只好进去搜。

  - slide:
      en: |
        # Why the best answer is not lost

        1. When we may slice, we may still take whole items too.
        2. So the best with slicing is at least as good as the real best.
        3. If even that cannot beat our best so far, no real solution can.

        Filling the sack in order, but with no slice, gives no upper bound:

        | Room 10 | X | Y | Z |
        |---------|--:|--:|--:|
        | Value   | 7 | 5 | 5 |
        | Weight  | 6 | 5 | 5 |

        X goes in first and nothing else fits, so the estimate is 7. If the best so far is 8, we
        cut, and lose the 10 that Y and Z would give.
      zh: |
        # 为什么不会丢掉最优解

        1. 每一种真实的装法，在允许切开时仍然是合法的。
        2. 所以允许切开时的最优值，不会低于真实的最优值。
        3. 如果连它都超不过当前最优解，真实的装法就更不可能了。

        如果不切开，只按同样的顺序装整件物品，得到的就不是上界：

        | 剩余容量 10 | X | Y | Z |
        |-------------|--:|--:|--:|
        | 价值        | 7 | 5 | 5 |
        | 重量        | 6 | 5 | 5 |

        这样只装得下 X，估计值是 7。假如当前最优解是 8，这个分支就会被剪掉，
        可是选 Y 和 Z 明明能得到 10。
    more:
      en: |
        Dropping a rule of a problem is called `relaxing` it. Our first bound dropped the capacity,
        and the second dropped the rule that items stay whole. The exact answer to a relaxed problem
        is always a safe bound.

        A bound that is too hopeful only costs time. An estimate that is not hopeful enough can cost
        the answer. For X, Y and Z, slicing gives 7 + 4 = 11, which is safely above 10.
      zh: |
        去掉问题的某条限制，叫作`松弛`。第一个上界去掉了容量限制，第二个去掉了“物品必须完整”的限制。
        松弛后的问题的精确答案，总是一个正确的界。

        估得太乐观，只是多花时间；估得不够乐观，却可能丢掉答案。对 X、Y、Z 来说，
        允许切开得到 7 + 4 = 11，不低于 10，所以是安全的。

  - panes: [code]
    goto: {event: back, where: {item: B}}
    play: {cut: fraction-bound, nth: 2}
    say:
      en: The second test in `dfs` is new. `T` is the capacity, so `T - w` is the room. `gain` is the most that the items from `i` on can add there, with slicing. If the value `v` plus that cannot beat `best`, we return.
      zh: "`dfs` 多了第二个判断：当前价值 `v` 加上 `gain` 也超不过 `best`，就直接返回。`gain` 是允许切开时，第 i 件起的物品最多能增加的价值。`T` 是容量，`T - w` 是剩余容量。"
    more:
      en: |
        The names below are in the whole program, where `gain` stands above `dfs`.
        `gain(i, room)` goes through the array `order`, which lists the items by value per weight. It adds
        whole items while they fit, and then a slice of the next.

        If item k does not fit, its slice is worth `a[k].v * room / a[k].w`. This division rounds down, and that is safe,
        because every real total is a whole number.

        This command prints the whole program:

        ```
        searchlab code knapsack --off all --on too-heavy,best-ratio-first,fraction-bound
        ```
      zh: |
        下面这些名字都在完整程序里，用最后的命令可以看到。`gain` 写在 `dfs` 的上方。`order` 是按性价比排好的物品编号。
        `gain(i, room)` 按这个顺序整件地装，
        装不下时切一块填满。

        第 k 件装不下时，切下的那一块价值 `a[k].v * room / a[k].w`。整数除法会向下取整，这是安全的，
        因为真实的总价值一定是整数。

        这条命令可以输出完整的程序：

        ```
        searchlab code knapsack --off all --on too-heavy,best-ratio-first,fraction-bound
        ```

  - panes: [silhouette]
    goto: end
    toggles: [fraction-bound]
    say:
      en: With the fractional bound, the search enters just {nodes} nodes, on one path. With the first bound it entered {page3.nodes}, and with the other rules but no bound, {off.fraction-bound}.
      zh: 用分数背包上界，搜索只进入一条路径上的 {nodes} 个结点。换成“剩下的全装”那个上界，要搜 {page3.nodes} 个；只关掉上界，要搜 {off.fraction-bound} 个。
    more:
      en: |
        The order and the bound work together. The order finds a good solution on the first path,
        and the bound then rules out the other branches near their tops. Each node on the path is
        labelled with the items in its sack.

        A coloured part counts all its nodes in the full tree, even those that "too heavy" would
        have cut. Switching the bound off shows how many of them the search would really enter.
      zh: |
        顺序和上界是互相配合的：好的顺序让第一条路径就得到好的解，上界再把其余分支从靠近根的地方剪掉。
        路径上每个结点标的是背包里已有的物品。

        色块上的数字按完整的树计算，包括本来就会因超重被剪掉的结点。关掉上界，
        就能看到其中有多少是真的会被搜到的。

  - board: |
      1000 100
      49 69   23 81   64 44   24 12   63 35   66 71   65 47   9 100   46 89   76 85
      5 98   40 47   72 91   86 36   63 34   99 89   92 38   44 84   23 75   2 61
      71 100   33 42   86 36   60 37   65 83   87 46   45 36   83 45   95 53   45 23
      89 58   47 43   67 19   68 22   26 47   62 37   89 11   93 86   94 54   22 79
      100 75   67 86   54 39   80 71   100 82   35 93   4 26   21 76   57 80   84 24
      29 98   88 24   81 92   6 61   29 22   7 18   15 41   24 62   25 71   5 54
      60 45   49 85   79 10   76 27   31 92   48 1   45 52   36 53   15 89   71 48
      5 71   79 39   13 38   70 66   44 75   38 46   17 54   53 73   83 69   48 60
      19 21   77 49   73 62   26 18   78 12   45 85   1 49   14 42   73 79   70 19
      42 81   73 49   55 56   29 64   38 62   91 49   50 21   77 77   34 95   39 64
    goto: end
    say:
      en: "Here is the contest's size: 100 items and a capacity of 1,000. Of 2e30 nodes (a 2 and 30 zeros), the search enters only {nodes}. On the same input, the memo needed tens of thousands."
      zh: 这是原题的规模：100 件物品，容量 1000。整棵树约有 2e30（2 后面 30 个 0）个结点，搜索只进入 {nodes} 个。同一组数据，记忆化要搜好几万个。
    more:
      en: |
        The bound is so tight because it is above the real best by less than the value of one item,
        the sliced one. On this input the first path is also the best, which is lucky.

        Unlike the memo, a bound does not promise a short search. If all the items have nearly the
        same value per weight, most branches look equally good, and very few are cut.
      zh: |
        这个上界非常紧，因为它的误差小于一件物品的价值，也就是被切开的那一件。这组数据还有点运气：
        第一条路径恰好就是最优解。

        不过，上界不像记忆化那样有保证。如果所有物品的性价比都差不多，各个分支看起来一样好，
        就很难剪掉了。

  - board: |
      15 7
      6 6   8 8   4 4   10 10   2 2   12 12   14 14
    on: [round-room]
    panes: [board, tree]
    goto: {cut: round-room, where: {depth: 1}}
    toggles: [round-room]
    say:
      en: Each new item is worth its weight. All weights are even, so their sum is never 15, and 1 unit of room must stay empty. With a room of 14, the bound is 14, which cannot beat the best. With 15, we could not cut here.
      zh: 换一组物品，价值都等于重量。重量全是偶数，加起来也是偶数，所以容量 15 最多用到 14。按 15 估，上界是 15，剪不掉；按 14 估，上界超不过最优值，就能剪。
    more:
      en: |
        Each item is worth its own weight. With this rule the search enters {total.nodes} nodes, and
        without it, {off.round-room}. The first path finds a sack worth 14. The fractional
        bound still says 15 for nearly every branch, so the search would go on looking for a sack
        that does not exist.

        A sum of even numbers is even, so 1 unit of the room can never be used. The picture
        marks that part with ✗. In general, let u be the `greatest common divisor` of the weights that are
        left: the largest number that divides them all. Any set of those items weighs a multiple of
        u, so we lower the room to a multiple of u, and lose nothing.

        One odd weight among the items that are left usually makes u = 1, and then this rule adds nothing.
        This command prints the whole program:

        ```
        searchlab code knapsack --off all --on too-heavy,best-ratio-first,round-room
        ```
      zh: |
        每件物品的价值都等于它的重量。用这条剪枝要搜 {total.nodes} 个结点，不用则要 {off.round-room} 个。
        第一条路径就得到了 14。可是对几乎每个分支，分数背包上界都是 15，
        于是搜索会一直去找一种并不存在的装法。

        偶数之和还是偶数，所以有 1 个单位的容量永远用不上，图中用 ✗ 标出了这一段。一般地，设剩下各件物品重量的`最大公约数`是 u，
        那么无论选哪些，总重量都是 u 的倍数。把剩余容量减小到 u 的倍数，不会漏掉任何装法。

        剩下的物品里只要有一件重量是奇数，u 往往就是 1，这条剪枝也就不起作用了。这条命令可以输出完整的程序：

        ```
        searchlab code knapsack --off all --on too-heavy,best-ratio-first,round-room
        ```
    expect: {answer: 14}

  - problem: cheese
    board: |
      4
      12 3   4 -3   12 -3   4 3
    off: [all]
    on: [over-best, tree-bound]
    panes: [board, tree]
    goto: {cut: tree-bound, where: {depth: 1}}
    say:
      en: The mouse's shortest route needs a `lower bound`. The rest of the route must join up all the pieces that are left. The shortest lines that join them (dotted) are called a `minimum spanning tree`.
      zh: 老鼠求的是最短路线，所以需要`下界`，即剩下的路至少有多长。剩下的路必须把老鼠和剩下的奶酪连起来；总长最短的连法（虚线）叫作`最小生成树`。
    more:
      en: |
        The dotted lines join the mouse to all the pieces that are left, with the least total
        length. Such a set of lines is called a `minimum spanning tree`. To build it, keep joining
        the piece that is nearest to those already joined.

        A real route also joins all those pieces, so it cannot be shorter. The recipe is the same as
        for the sack: drop one rule, here "the route never splits", and solve the easier problem
        exactly.
      zh: |
        虚线把老鼠和剩下的所有奶酪连在一起，而且总长最小。这样的一组连线叫作`最小生成树`。求法是：
        每次把离已连通部分最近的一块奶酪连进来。

        真实的路线也把这些奶酪连在了一起，所以不可能比它更短。思路和背包一样：
        去掉一条限制（这里是“不能分叉”），再精确地解这个更容易的问题。

  - slide:
      en: |
        # Branch and bound in summary

        - `Use it` when you want the best answer, and the problem becomes easy when you drop one of
          its limits, such as "whole items only".
        - `Write it` as: if the value so far, plus the most that the rest could add, does not beat
          the best, return.
        - `Its cost` is the time to work out the bound at every node. Here that is one loop over the
          items.
        - `The usual mistake` is an upper bound that is sometimes too low, or a lower bound that is too
          high. It can cut the best answer.
        - `Solve next`: Luogu P1048 (this problem), then P1731 (the cake).
      zh: |
        # 上下界剪枝小结

        - `什么时候用`：求最优解，而且去掉某条限制后，问题就变得很容易。
        - `怎么写`：当前价值加上剩余部分的上界，超不过当前最优解就返回。
        - `时间代价`：每个结点都要算一次界。本题是把物品扫一遍。
        - `常见错误`：上界估得比真实值小（或下界估得比真实值大），结果剪掉了最优解。
        - `接着练`：洛谷 P1048（本题），然后是 P1731（生日蛋糕）。
    more:
      en: |
        For a greatest value, use an upper bound. For a least cost, use a lower bound. In both cases
        the estimate must be at least as good as the truth.

        A tighter bound usually takes longer to work out, so compare running times as well as nodes.
        Check the answers against a search with no bound, on many small inputs.
      zh: |
        求最大值用上界，求最小值用下界。无论哪种，估计都只能偏乐观，不能偏悲观。

        更紧的界通常算得更慢，所以除了结点数，还要比较运行时间。写完之后，
        用许多组小数据和不加界的搜索对比答案。
