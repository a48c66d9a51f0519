format: 1
title: {en: "Six ways to prune: the knapsack", zh: 六种剪枝：01 背包}
about:
  en: Add six kinds of pruning to one search, one at a time, and watch its tree shrink.
  zh: 给同一个搜索逐个加上六类剪枝，看它的搜索树怎样一步步变小。
problem: knapsack
algorithm: dfs
board: |
  14 8
  6 8   6 8   3 8   3 3   3 4   6 10   4 4   6 12
off: [all]
panes: [board, tree]
pages:
  - slide:
      en: |
        # Six ways to prune: the knapsack

        A knapsack, or sack, is a bag. Ours can carry a weight of 14. We may take each item once, or
        skip it.
        Which items should we take, to carry the most value?

        | Item   | A | B | C | D | E | F  | G | H  |
        |--------|--:|--:|--:|--:|--:|---:|--:|---:|
        | Value  | 8 | 8 | 8 | 3 | 4 | 10 | 4 | 12 |
        | Weight | 6 | 6 | 3 | 3 | 3 | 6  | 4 | 6  |

        For example, A and B together weigh 12 and are worth 16.

        The contest problem (Luogu P1048) has up to 100 items.
      zh: |
        # 六种剪枝：01 背包

        背包最多能装的重量是 14。每件物品选 0 次或 1 次，所以叫“01 背包”。
        选哪些物品，总价值最大？

        | 物品 | A | B | C | D | E | F  | G | H  |
        |------|--:|--:|--:|--:|--:|---:|--:|---:|
        | 价值 | 8 | 8 | 8 | 3 | 4 | 10 | 4 | 12 |
        | 重量 | 6 | 6 | 3 | 3 | 3 | 6  | 4 | 6  |

        例如选 A 和 B，总重量是 12，总价值是 16。

        在原题（洛谷 P1048）中，物品最多有 100 件。
    more:
      en: |
        Try it by hand first. The weight that the sack can carry is its `capacity`. Any set of items
        within the capacity is a solution, and we want the best one.

        A pruning is a test that cuts branches off the search tree. The queens needed only one
        kind. This small problem has room for all six kinds that contests use, and we shall add them
        one at a time.
      zh: |
        先自己动手试一试。背包能装的最大重量叫作`容量`。总重量不超过容量的选法都是解，我们要找其中最好的一个。

        剪枝就是通过检查，把搜索树上的一些分支整个去掉。N 皇后只用到了一类剪枝。
        这道小题却用得上竞赛里常见的全部六类，我们把它们逐个加上。

  - goto: iteration
    play: fail
    say:
      en: The plain search decides one item on each level. `+A` means that it takes A, and `-A` that it skips A. It checks the weight only at a `leaf`, where every item is decided.
      zh: 最直接的搜索是每一层决定一件物品：`+A` 表示选 A，`-A` 表示不选 A。等到了`叶子`，也就是所有物品都决定之后，它才检查重量。
    more:
      en: |
        In the picture of the sack, an item's width is its weight, and the number under its name is
        its value. In the list, "A 8/6" means value 8 and weight 6. In the tree, w is the weight of
        the sack at that node.

        The search always tries taking before skipping, so it first takes all eight items. It
        remembers the most valuable leaf that was not
        too heavy. We call its value `the best` so far.
      zh: |
        在背包的图里，物品的宽度表示重量，名字下面的数是价值。列表里的“A 8/6”表示价值 8、重量 6。
        树上的 w 是背包在这个结点的重量。

        搜索总是先试“选”，再试“不选”，所以它一开始把八件全装了进去。
        搜索会记住不超重的叶子中价值最大的一个，它的价值叫作`当前最优值`。

  - panes: [silhouette]
    goto: end
    say:
      en: Here is the whole tree, with {nodes} nodes. A left branch takes an item, and a right branch skips it. The ✓ is the best sack, worth {answer}. Each new item would double the tree.
      zh: 这是整棵搜索树，共 {nodes} 个结点。向左是选，向右是不选。✓ 是最优解，价值为 {answer}。每多一件物品，这棵树就大一倍。
    more:
      en: |
        The letters on the right say which item each level decides. Beside each letter, the first
        number is how many nodes of that level were searched, and the second is how many it has.

        Eight items give 256 leaves. With 100 items, the number of leaves has 31 digits, and no
        computer could visit them all. On the next pages this picture keeps its outline, and each
        pruning colours the part that it cuts.
      zh: |
        右边的字母表示每一层决定的是哪件物品。字母旁边有两个数：这一层搜索过的结点数，和这一层的结点总数。

        8 件物品有 256 个叶子。换成 100 件，叶子数是一个 31 位数，任何计算机都算不完。
        后面几页里，这张图的轮廓保持不变，每条剪枝会把它剪掉的部分涂上自己的颜色。
    expect: {nodes: 511}

  - on: [too-heavy]
    goto: end
    say:
      en: "`Feasibility`: cut a branch that has already broken a rule. A, B and C weigh 15, and more items cannot make the sack lighter. The search shrinks from {page3.nodes} nodes to {nodes}."
      zh: "`可行性剪枝`：已经违反限制的分支，直接剪掉。A、B、C 共重 15，再往下选，背包也不会变轻。结点从 {page3.nodes} 个减少到 {nodes} 个。"
    more:
      en: |
        "Feasible" means allowed by the rules of the problem. The tests for the queens were of this
        kind too. Here the test is named "too heavy".

        The ✗ on the far left is the sack with A, B and C. That one cut skips 63 nodes. The bar under
        the tree divides all {page3.nodes} nodes into those that were searched and those that were cut.
      zh: |
        “可行”就是符合题目的限制。N 皇后的两条剪枝也属于这一类。这里的这条规则叫作“超重”。

        最左边的 ✗ 就是装了 A、B、C 的背包，这一次剪枝就跳过了 63 个结点。
        树下面的横条把全部 {page3.nodes} 个结点分成两部分：搜索过的和被剪掉的。
    expect: {nodes: 200}

  - panes: [board, tree]
    goto: {event: enter, where: {decided: 6, weight: 3, g: 4}}
    say:
      en: A sack may be light enough, and still be useless. The best solution so far is worth {best}. This sack holds E, and only G and H are still to be decided.
      zh: 不超重的分支，也未必值得搜索。目前最好的解价值是 {best}，这叫作`当前最优值`。现在背包里只有 E，还没决定的只剩 G 和 H。
    ask:
      question:
        en: At most, what can this sack be worth in the end?
        zh: 这个背包最后的价值最多是多少？
      answer: 20
      because:
        en: Even 4 + 4 + 12 is less than the best, so we need not search here.
        zh: 4 + 4 + 12 也比不上当前最优值，不必再往下搜。
    more:
      en: |
        We did not have to search below this node to know that. We only added the value in the sack
        to the value of every item that is still undecided. No leaf below can be worth more than that.

        A number like this, which the true result can never exceed, is called an `upper bound`.

        To save room, the tree leaves out its top levels. Here a ✓ marks any solution, and not only the
        best, and a finished node is green if there was a solution below it.
      zh: |
        要得出这个结论，并不需要真的往下搜索，只要把背包现有的价值和所有还没决定的物品的价值加起来。
        下面任何一个叶子的价值都不会超过这个和。

        像这样“真实结果一定不会超过它”的数，叫作`上界`。

        为了省地方，树的上面几层没有画出来。这里的 ✓ 标出每一个解，不只是最优解；搜完的结点下面如果有解，就画成绿色。

  - on: [take-all-bound]
    panes: [silhouette]
    goto: end
    say:
      en: "`Optimality`: cut a branch that cannot beat the best, even if it takes all the remaining items. These cuts have the colour numbered 2. Before this rule we entered {page4.nodes} nodes, and now {nodes}."
      zh: "`最优性剪枝`：就算剩下的物品全选，也超不过当前最优值，就剪掉。横条上标着 2 的颜色就是它剪掉的。加上这一条之前搜 {page4.nodes} 个结点，现在是 {nodes} 个。"
    more:
      en: |
        "Optimal" means best. This rule is named "all the rest falls short": all the remaining items
        together are not enough. It cuts sacks that are
        allowed, but that cannot win.

        The new colour is mostly on the right. The search goes from left to right, and the rule can
        cut nothing until a solution has been found. The right side is also where the most items have
        been skipped.
      zh: |
        这条规则叫作“剩余全拿也不够”。它剪掉的分支并不违反限制，只是不可能比当前最优解更好。

        新的颜色大多在右边。搜索是从左往右进行的，找到第一个解之前，这条规则什么也剪不掉；
        而且越靠右，放弃的物品越多，也就越难超过当前最优值。
    expect: {nodes: 122}

  - on: [twin-skipped]
    goto: end
    say:
      en: "`Redundancy`: cut a branch that is a copy of another. A and B have the same weight and value, so taking only B repeats taking only A. Before this rule we entered {page6.nodes} nodes, and now {nodes}."
      zh: "`排除等效冗余`：本质相同的分支只搜一个。A 和 B 的重量、价值都一样，“选 B 不选 A”和“选 A 不选 B”没有区别。加上这一条之前搜 {page6.nodes} 个结点，现在是 {nodes} 个。"
    more:
      en: |
        "Redundant" means repeated for no gain. We call two equal items `twins`. Once the search has
        skipped an item, it may not take the twin that follows it. The rule is named "its twin was
        skipped". Taking both, or neither, is still allowed.

        The large new block is the branch that skips A and takes B. It has 127 nodes, but the search
        saves fewer than that, because the first two rules had already cut much of it. The bar gives
        each node to the first cut on the way down from the root.
      zh: |
        “冗余”就是多余的重复。两件物品完全相同时，如果前一件没有选，后一件就不许选。
        这条规则叫作“相同物品不跳着选”。两件都选或者都不选，仍然是允许的。

        新出现的一大块，就是“不选 A、选 B”的分支。它有 127 个结点，但实际省下的没有这么多，
        因为其中不少本来就会被前两条规则剪掉。横条把每个结点算在从根往下最先剪掉它的那条规则上。
    expect: {nodes: 89}

  - on: [best-ratio-first]
    goto: end
    say:
      en: "`Ordering`: decide first the items with the most value per unit of weight. The ✓ moves to the left, so the best is known early and cuts more. Before this rule we entered {page7.nodes} nodes, and now {nodes}."
      zh: "`优化搜索顺序`：先决定性价比（价值 ÷ 重量）高的物品。✓ 移到了左边：最优解找到得早，最优性剪枝就剪得多。加上这一条之前搜 {page7.nodes} 个结点，现在是 {nodes} 个。"
    more:
      en: |
        An item's `ratio` is its value divided by its weight. C has 8 ÷ 3, H has 12 ÷ 6, and G has only
        4 ÷ 4. The letters on the right show the new order, "best ratio first".

        Before, the first solution was A and B, worth 16. Now the very first one is C, H and E, worth
        {answer}. An order has no colour, because it cuts nothing by itself. It helps the other rules
        to cut sooner.
      zh: |
        C 的性价比是 8 ÷ 3，H 是 12 ÷ 6，而 G 只有 4 ÷ 4。右边的字母就是“按性价比排序”之后的新顺序。

        原来找到的第一个解是 A 和 B，价值 16。现在第一个解就是 C、H、E，价值 {answer}。
        搜索顺序没有自己的颜色，因为它本身不剪掉任何结点，只是让别的剪枝更早起作用。
    expect: {nodes: 45}

  - on: [dominated]
    goto: end
    say:
      en: "`Memoisation`: keep a table of what we have seen. After three items, C + H weighs 9 and is worth 20. Later C + F weighs 9 too, but is worth 18. We have been here with a better sack, so we cut. Now {nodes} nodes remain."
      zh: "`记忆化`：用表记下搜过的情况。前三件里选 C、H，重 9，价值 20；后来改选 C、F，也重 9，价值却只有 18，于是剪掉。现在只剩 {nodes} 个结点。"
    more:
      en: |
        What can still be added to a sack depends on only two things: how many items are decided, and
        how much the sack weighs. Together they are the `state` of the search. For each state, the
        table, or `memo`, holds the most value with which we have arrived there.

        Both of these sacks have C, H and F decided, and weigh 9. Whatever we could add to the second,
        we could also add to the first, and have 2 more. The rule is named "been here better", and this cut is
        the left one of its two large blocks. A visit
        with more value than the table holds must still be searched.
      zh: |
        一个背包以后还能装什么，只取决于两件事：已经决定了几件物品，现在有多重。这两个数合起来叫作搜索的`状态`。
        我们用一张表，记下到达每个状态时的最大价值。

        这两个背包都决定完了 C、H、F，重量都是 9。第二个背包往后能装的，第一个也都能装，而且总价值多 2，
        所以第二个不必再搜。这条规则叫作“不比上次到达更优”，图中它有两个大色块，左边那个就是这次剪掉的。
        反过来，如果这次的价值比表里的大，就必须继续搜索。
    expect: {nodes: 25}

  - on: [fraction-bound]
    panes: [board, tree]
    goto: {cut: fraction-bound}
    say:
      en: "The remaining items do not all fit. Imagine that we may take a slice of an item, and fill the sack with the best ratios first. Even that gives only {with-gain}. Whole items cannot give more, so {with-gain} is an `upper bound`."
      zh: “剩下的全选”估得太高。假设物品能切开（`分数背包`），按性价比从高到低装满，价值也只有 {with-gain}。整件地装不可能超过这个数，所以它是一个`上界`。
    more:
      en: |
        The sack holds C, and has just skipped H. It has room for 11. F takes 6 of that and adds 10.
        The last 5 hold five sixths of A ("5/6 A"), which add 6 when rounded down. So 8 + 10 + 6 = 24 is an
        upper bound, and it does not beat the best.

        No filling can be better, because each unit of room has gone to the best ratio that was left.
        Adding up all the rest would give 8 + 37 = 45, and no cut. In the tree, ≤ marks the upper
        bound of each node.
      zh: |
        背包里有 C，并且刚决定不选 H，剩余容量是 11。F 占去 6，价值增加 10。最后的 5 装下六分之五个 A，
        价值向下取整是 6。所以 8 + 10 + 6 = 24 是一个上界，它没有超过当前最优值。

        每一单位容量都给了剩下的物品中性价比最高的，所以不会有更好的装法。
        如果按“剩下的全选”来估计，得到的是 8 + 37 = 45，就剪不掉。树上的 ≤ 后面是各个结点的上界。

  - panes: [silhouette]
    goto: end
    toggles: [all]
    say:
      en: "`Bounds`: a closer estimate of the best result cuts nearer the root. This one removes the whole right half at once. With all six prunings, the search enters {nodes} of the {page3.nodes} nodes, and still finds {answer}."
      zh: "`上下界剪枝`：估计得越准，就能在越靠近根的地方剪。“切开来估”一次就剪掉了整个右半边。六类剪枝全用上，{page3.nodes} 个结点只需进入 {nodes} 个，答案仍是 {answer}。"
    more:
      en: |
        This rule is named "fractional bound", because it takes a fraction of an item. The right half
        is every sack without C. Its bound is 12 + 10 + 2 = 24, from H, F and a third of A. A problem that
        asks for the least value uses a `lower bound` instead: a number that the result cannot go below.

        The colour of "all the rest falls short" has nearly gone. With only that rule switched off, the
        search still enters {off.take-all-bound} nodes, because the closer bound cuts every branch that
        the simple one would. How much a pruning saves depends on which others are on.
      zh: |
        这条规则叫作“分数背包上界”，因为它允许只拿一件物品的几分之几。右半边是所有不选 C 的背包，
        装入 H、F 和三分之一个 A，得到上界 12 + 10 + 2 = 24。
        求最小值的题目则要用`下界`，也就是真实结果一定不会低于的数，所以这一类合称上下界剪枝。

        “剩余全拿也不够”的颜色几乎不见了。只关掉这一条，搜索进入的仍然是 {off.take-all-bound} 个结点，
        因为它能剪的分支，更准的上界都能剪。一条剪枝能省多少，取决于同时还开着哪些剪枝。
    expect: {nodes: 10, off.take-all-bound: 10}

  - slide:
      en: |
        # Why the best value is never lost

        | Pruning | Every sack below the cut is… |
        |---|---|
        | Feasibility | too heavy |
        | Optimality, bounds | worth no more than the best that we have |
        | Redundancy | a copy of a sack in another branch |
        | Memoisation | no better than a sack that we searched before |

        Ordering cuts nothing, so it can lose nothing.
      zh: |
        # 为什么不会丢掉最优值

        | 剪枝 | 被剪掉的每一个背包…… |
        |---|---|
        | 可行性 | 都超重 |
        | 最优性、上下界 | 价值都不超过当前最优值 |
        | 等效冗余 | 都和另一个分支里的某个背包一样 |
        | 记忆化 | 都有一个搜过的背包不比它差 |

        改变搜索顺序不剪掉任何结点，自然也不会丢解。
    ask:
      question:
        en: "Here is a simpler rule: cut whenever the sack is worth no more than the best so far. Is it safe?"
        zh: 再看一条更简单的规则：只要背包现在的价值不超过当前最优值，就剪掉。它正确吗？
      choices:
        - text: {en: safe, zh: 正确}
          because:
            en: But a sack can still gain value. In the order A to H, A and B give 16, and then every other branch starts below 16 and is cut. The answer would be 16, not 24.
            zh: 可是背包的价值还会增加。按最初的顺序，先找到 A、B 的 16，其余分支起步时都不到 16，全被剪掉，答案就错成了 16，而不是 24。
        - text: {en: not safe, zh: 不正确}
          because:
            en: A sack can still gain value. In the order A to H, A and B give 16, and then every other branch starts below 16 and is cut. The answer would be 16, not 24.
            zh: 背包的价值还会增加。按最初的顺序，先找到 A、B 的 16，其余分支起步时都不到 16，全被剪掉，答案就错成了 16，而不是 24。
      answer: 2
    more:
      en: |
        Each safe rule says something about every leaf below the cut. The simpler rule looks only at
        the node itself, and forgets what may still be added.

        When we want the most value, an estimate may be too high, but never too low. One that is too
        high costs time. One that is too low can cost the answer.
      zh: |
        每条正确的剪枝，说的都是被剪结点下面的所有叶子。那条更简单的规则却只看结点本身，忘了后面还能再装东西。

        求最大值时，估计可以偏高，但绝不能偏低。偏高只是多花时间，偏低却可能丢掉答案。

  - panes: [board, code]
    goto: {event: enter, where: {decided: 2}}
    play: {cut: twin-skipped}
    say:
      en: "`dfs(i, w, v)` decides item i, for a sack of weight w and value v. Each cut is one `if`. The loop tries t = 1, to take the item, and then t = 0, to skip it."
      zh: "`dfs(i, w, v)` 决定第 i 件物品，w 和 v 是背包现在的重量和价值。每条剪枝就是一个 `if`。循环先试 t = 1（选），再试 t = 0（不选）。"
    more:
      en: |
        - `T` is the capacity, and `a[i]` holds the weight and the value of item i, counting from 0.
        - `n` is the number of items, and `best` is the best value so far.
        - The `for` loop runs twice, with t = 1 and t = 0. `take[i]` records the choice.
        - `rest[i]` is the value of all the items from i on.
        - `gain(i, room)` is the most that they could add if they could be sliced.
        - `seen[i][w]` is the memo. It starts at −1 everywhere.
        - `twin_skipped(i)` is true if the item before i is its twin, and was not taken.

        The ordering is one sort, before the search starts. This command prints the whole program:

        ```
        searchlab code knapsack --off known-value,round-room
        ```
      zh: |
        - `T` 是容量，`a[i]` 是第 i 件物品的重量和价值，i 从 0 开始。
        - `n` 是物品的件数，`best` 是当前最优值。
        - `for` 循环让 t 依次取花括号里的 1 和 0，`take[i]` 记下这个选择。
        - `rest[i]` 是从 i 起所有物品的价值之和。
        - `gain(i, room)` 是允许切开时，这些物品最多还能增加的价值。
        - `seen[i][w]` 是记忆化用的表，初始值都是 −1。
        - `twin_skipped(i)` 判断前一件物品是否和它相同，而且没有被选。

        搜索顺序只需要在搜索之前排一次序。这条命令可以输出完整的程序：

        ```
        searchlab code knapsack --off known-value,round-room
        ```

  - board: |
      1000 100
      52 62   52 62   52 62   52 62   73 83   73 83   73 83   73 83   22 32   22 32
      22 32   22 32   60 70   60 70   60 70   60 70   59 69   59 69   59 69   59 69
      82 92   82 92   82 92   82 92   56 66   56 66   56 66   56 66   38 48   38 48
      38 48   38 48   81 91   81 91   81 91   81 91   23 33   23 33   23 33   23 33
      35 45   35 45   35 45   35 45   76 86   76 86   76 86   76 86   51 61   51 61
      51 61   51 61   57 67   57 67   57 67   57 67   25 35   25 35   25 35   25 35
      37 47   37 47   37 47   37 47   70 80   70 80   70 80   70 80   21 31   21 31
      21 31   21 31   81 91   81 91   81 91   81 91   88 98   88 98   88 98   88 98
      55 65   55 65   55 65   55 65   51 61   51 61   51 61   51 61   80 90   80 90
      80 90   80 90   24 34   24 34   24 34   24 34   51 61   51 61   51 61   51 61
    panes: [silhouette]
    goto: end
    say:
      en: At the contest's size of 100 items, the whole tree has a 31-digit number of nodes. With the six prunings, the search enters only {nodes} of them.
      zh: 换成原题的规模，100 件物品，整棵树的结点数是一个 31 位数。用上六类剪枝，搜索只进入其中的 {nodes} 个。
    more:
      en: |
        The searched part is now far thinner than one column of the picture. The sign ≈ marks an
        estimate, and a number such as 2e30 means 2 followed by 30 zeros. The `depth`, on the right, is
        how many items are decided.

        These items all have similar ratios, which makes the search hard. With only the fractional
        bound off, it enters {off.fraction-bound} nodes. With only the memo off, it enters
        {off.dominated}, and with only the ordering off, {off.best-ratio-first}.

        The twins' colour is large because that rule cuts first, near the root. It does not mean that the
        rule saves the most: without it, the memo would cut the same copies a little lower down.
      zh: |
        搜索过的部分现在比图中的一列还要细得多。带 ≈ 的数是估计值；2e30 这样的写法表示 2 后面跟 30 个 0。
        右边的`深度`是已经决定了几件物品。

        这些物品的性价比都很接近，对搜索来说比较难。只关掉分数背包上界，要进入 {off.fraction-bound} 个结点；
        只关掉记忆化是 {off.dominated} 个；只关掉排序是 {off.best-ratio-first} 个。

        “相同物品不跳着选”的色块很大，是因为它在靠近根的地方抢先剪了，并不说明它省得最多：
        没有它，记忆化也会在稍深一点的地方剪掉这些重复的分支。
    expect: {answer: 1330}

  - slide:
      en: |
        # Six questions to ask of any search

        | Pruning | Ask | Nodes |
        |---|---|--:|
        | None | | {page3.nodes} |
        | Feasibility | Is a rule already broken? | {page4.nodes} |
        | Optimality | Can this branch still beat the best? | {page6.nodes} |
        | Redundancy | Is it a copy of another branch? | {page7.nodes} |
        | Ordering | Which choice should come first? | {page8.nodes} |
        | Memoisation | Have we been here before? | {page9.nodes} |
        | Bounds | Can the estimate be closer? | {page11.nodes} |

        - `The cost` of a pruning is a test at every node, so keep it cheap.
        - `The usual mistake` is an estimate that can be below the true value.
        - `Solve next`: Luogu P1048 (this problem), then P1433 (cheese).
      zh: |
        # 对任何搜索都可以问的六个问题

        | 剪枝 | 问自己 | 结点数 |
        |---|---|--:|
        | 不剪枝 | | {page3.nodes} |
        | 可行性 | 是不是已经违反了限制？ | {page4.nodes} |
        | 最优性 | 还有可能超过当前最优值吗？ | {page6.nodes} |
        | 等效冗余 | 是不是和别的分支本质相同？ | {page7.nodes} |
        | 搜索顺序 | 应该先试哪一个？ | {page8.nodes} |
        | 记忆化 | 以前到过这里吗？ | {page9.nodes} |
        | 上下界 | 估计还能更准吗？ | {page11.nodes} |

        - `代价`：每个结点都要多做一次检查，所以检查本身要快。
        - `常见错误`：上界估得比真实值还低，结果剪掉了最优解。
        - `接着练`：洛谷 P1048（本题），然后是 P1433（吃奶酪）。
    more:
      en: |
        Each row counts the nodes for the eight items, with its pruning and all those above it. Write
        the plain search first. Then add one pruning at a time, and check on small inputs that the
        answer has not changed.

        Each of the six has a lesson of its own. When the capacity is small, this problem is usually
        solved by dynamic programming, which fills in the memo's table with loops. A search still works when the
        weights are too large for any table.
      zh: |
        表中每一行，是 8 件物品时用上这一类和它上面所有剪枝之后的结点数。做题时先写出最直接的搜索，
        再一条一条地加剪枝，每加一条，都用小数据检查答案有没有变。

        这六类剪枝各有一节专门的课。容量较小时，这道题通常用动态规划来做，也就是直接用循环填出记忆化的那张表。
        而重量大到开不下表的时候，搜索仍然可以用。
expect: {answer: 24, nodes: 511}
