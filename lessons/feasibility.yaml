format: 1
title: {en: "Feasibility: stop when it cannot work", zh: 可行性剪枝：走不通就别再走}
about:
  en: Once a limit is broken and cannot be repaired, nothing below that node needs to be searched.
  zh: 限制一旦被违反而且无法挽回，这个结点下面就都不用再搜了。
problem: knapsack
algorithm: dfs
board: |
  9 5
  6 8   5 7   3 5   4 4   2 3
off: [all]
panes: [board, tree]
expect: {nodes: 63}
pages:
  - slide:
      en: |
        # Feasibility pruning: the knapsack

        A sack can carry a weight of at most 9. This limit is its `capacity`. Take each item once or
        not at all, for the greatest total value.

        | Item   | A | B | C | D | E |
        |--------|--:|--:|--:|--:|--:|
        | Value  | 8 | 7 | 5 | 4 | 3 |
        | Weight | 6 | 5 | 3 | 4 | 2 |

        The best choice is A and C. They weigh 9 and are worth 13.

        In the contest problem (Luogu P1048), there are up to 100 items, and the capacity is at most
        1,000.
      zh: |
        # 可行性剪枝：背包问题

        一个背包最多能装重量 9，这个上限叫作`容量`。每件物品可以选，也可以不选，但不能重复选。怎样选，
        总价值最大？

        | 物品 | A | B | C | D | E |
        |------|--:|--:|--:|--:|--:|
        | 价值 | 8 | 7 | 5 | 4 | 3 |
        | 重量 | 6 | 5 | 3 | 4 | 2 |

        最好的方案是选 A 和 C：总重量 9，总价值 13。

        在原题（洛谷 P1048）中，物品最多 100 件，容量不超过 1000。
    more:
      en: |
        A choice of items that fits in the sack is called `feasible`, which means allowed. A and C
        are feasible. A and B would be worth more, but they weigh 11, so they are not.

        We will use backtracking, as we did for the queens. There we chose a column for each row.
        Here we choose between two things for each item: take it, or skip it.
      zh: |
        装得进背包的方案叫作`可行`的方案。选 A 和 C 是可行的；选 A 和 B 虽然价值更高，但总重量是 11，
        所以不可行。

        我们仍然用回溯来做。在皇后问题里，我们为每一行选一列；在这里，我们为每件物品做一次二选一：选，
        或者不选。

  - goto: iteration
    play: {event: enter, nth: 2}
    say:
      en: The search decides one item on each level of the tree. +A means "take A", and -A means "skip A". In the sack, an item's width shows its weight, and the number on it is its value.
      zh: 搜索树的每一层决定一件物品：+A 表示选 A，-A 表示不选 A。物品装进背包后，宽度表示重量，名字下面的数是价值。
    more:
      en: |
        The list under the sack gives each item as value/weight, so "A 8/6" is worth 8 and weighs 6.
        The number inside an item in the sack is its value. In the tree, w is the weight in the sack
        and g is the value.

        The bar named "value" shows what the sack is worth now. The bar named "best" will show the
        best solution found so far. The search always tries taking an item before it tries skipping
        it.
      zh: |
        背包下面的列表按“价值/重量”列出物品，例如“A 8/6”表示价值 8、重量 6。
        背包里每件物品上写的数是它的价值。树上的 w 是背包现在的重量，g 是现在的价值。

        “价值”那一条表示背包现在值多少，它下面的一条表示目前找到的最优解。对每件物品，
        搜索总是先试“选”，再试“不选”。

  - play: {event: fail, nth: 2}
    say:
      en: A and B already weigh 6 + 5 = {weight}, so B does not fit in the sack. But the plain search checks the weight only at a `leaf`, where every item is decided. So it goes on packing.
      zh: A 和 B 共重 6 + 5 = {weight}，B 伸到了背包外面。可是最直接的搜索要等所有物品都决定完，也就是到了`叶子`才检查重量，所以它还在继续装。
    more:
      en: |
        A leaf is a node with no children, at the bottom of the tree. A node together with
        everything below it is called a `subtree`.

        The subtree of +B has 8 leaves, one for each way to decide C, D and E. The search will visit
        all 8, and find each time that the sack is too heavy. We could already see that at +B.
      zh: |
        叶子是树的最底层、没有子结点的结点。一个结点连同它下面的所有结点，叫作一棵`子树`。

        C、D、E 有 8 种选法，所以 +B 的子树有 8 个叶子。搜索会把它们逐个走一遍，每次都发现超重。
        其实在 +B 这一步，我们就已经看出来了。

  - panes: [silhouette]
    goto: end
    say:
      en: Here is the whole tree, with {nodes} nodes. Only {solutions} of its 32 leaves fit in the sack, and ✓ marks the best. Each extra item doubles the tree, so 100 items would take far too long.
      zh: 这是整棵搜索树，共 {nodes} 个结点。32 个叶子里只有 {solutions} 个装得下，✓ 是其中最优的。每多一件物品，树就大一倍，100 件物品根本算不完。
    more:
      en: |
        Five items give 2 × 2 × 2 × 2 × 2 = 32 leaves. The numbers on the right say how many nodes
        of each level the search entered, out of how many there are.

        With 30 items there are over a billion leaves. With 100 items, the number of leaves has 31
        digits.
      zh: |
        5 件物品共有 2 × 2 × 2 × 2 × 2 = 32 个叶子。右边的数字表示每一层进入了多少个结点、一共有多少个。

        30 件物品就有十亿多个叶子。100 件物品时，叶子的个数是一个 31 位数。

  - on: [too-heavy]
    panes: [board, tree]
    goto: {event: enter}
    play: cut
    say:
      en: Now we check the weight at every choice. A and B would be too heavy, so +B will be cut with all that lies below it. This is `feasibility pruning`.
      zh: 现在每做一次选择就检查重量。A 加 B 会超重，所以下一步的 +B 连同它下面的所有结点都会被剪掉。这就是`可行性剪枝`。
    more:
      en: |
        One comparison, 11 > 9, does the work of the 15 nodes in that subtree. The tree marks the
        cut with ✗ and the name of the rule, "too heavy". The sentence under the picture says how
        many nodes the search would have entered there without the rule.

        You have met this kind of pruning before. "Column taken" and "diagonal taken" cut boards
        that could never become legal. A feasibility pruning always asks the same thing: can this
        still become a legal answer?
      zh: |
        只用一次比较 11 > 9，就省掉了这棵子树里的 15 个结点。树上用 ✗ 标出被剪掉的位置，
        并写出剪枝的名字“超重”。图下方的说明还会告诉你：没有这条剪枝的话，这里要多搜多少个结点。

        这类剪枝你已经见过了：皇后问题里检查列和对角线，剪掉的也是不可能再变合法的局面。
        可行性剪枝问的总是同一个问题：这样走下去，还可能得到合法的方案吗？

  - goto: enter
    ask: cut
    say:
      en: The search has skipped B instead. The sack holds only A.
      zh: 搜索改为不选 B。背包里现在只有 A。
    more:
      en: |
        A weighs 6 and C weighs 3, which makes exactly 9. A full sack is allowed, so +C is not cut.

        This small case matters. A and C are the best answer, and a test that also cut a full sack
        would lose it.
      zh: |
        A 重 6，C 重 3，加起来正好是 9。恰好装满是允许的，所以 +C 不会被剪掉。

        这个细节很重要：A 加 C 正是最优解。如果把恰好装满的情况也剪掉，答案就错了。

  - slide:
      en: |
        # Why no solution is lost

        1. Every sack below a node holds all the items of that node.
        2. No weight is negative, so more items never make a sack lighter.
        3. So a sack that is too heavy stays too heavy, all the way down.

        We need point 2. Suppose that C were a balloon, with a negative weight:

        | Item   | A | B |  C |
        |--------|--:|--:|---:|
        | Weight | 6 | 5 | -3 |

        A and B weigh 11, and would be cut. But all three weigh 8, and fit.
      zh: |
        # 为什么不会漏掉解

        1. 一个结点下面的每个方案，都包含这个结点已经选的物品。
        2. 重量没有负数，所以再加物品，背包不会变轻。
        3. 因此背包一旦超重，往下就一直超重。

        第 2 步不能少。假如物品 C 是一个气球，重量是负数：

        | 物品 | A | B |  C |
        |------|--:|--:|---:|
        | 重量 | 6 | 5 | -3 |

        A 加 B 重 11，会被剪掉。可是三件都选只重 8，是装得下的。
    more:
      en: |
        It is not enough that a limit is broken now. It must be broken in a way that no later choice
        can repair. Before you write such a cut, read the limits of the problem, and look for negative
        numbers.
      zh: |
        仅仅“现在违反了限制”还不够，还必须是“以后无论怎么选都无法挽回”。写这类剪枝之前，
        先看清题目的数据范围，留意有没有负数。

  - ask:
      question:
        en: Suppose that values could be negative, but weights could not. Would "too heavy" still be a safe cut?
        zh: 假如有些物品的价值是负数，但重量都不是负数，“超重”剪枝还正确吗？
      choices:
        - text: {en: "Yes", zh: 正确}
          because:
            en: The argument uses only the weights. A sack that is too heavy stays too heavy, whatever it is worth.
            zh: 刚才的论证只用到了重量。不管价值是多少，超重的背包都会一直超重。
        - text: {en: "No", zh: 不正确}
          because:
            en: A negative weight would break the cut, but a negative value does not. No value can make a sack of 11 fit in 9.
            zh: 负的重量会让它出错，负的价值不会。价值再怎么变，重量 11 也装不进容量 9。
      answer: 1
    more:
      en: |
        To see whether a cut survives a change in the problem, go through its argument one step at a
        time. None of our three steps speaks of value, so all three still hold.
      zh: |
        题目改动之后，一条剪枝还能不能用？把它的论证逐步检查一遍就知道了。刚才的三步都没有提到价值，
        所以依然成立。

  - panes: [board, code]
    goto: 2
    play: {event: cut, nth: 2}
    say:
      en: "`dfs(i, w, v)` decides item i, when the sack weighs w and is worth v (g in the tree). The pruning is only the first line, which compares w with the capacity `T`."
      zh: "`dfs(i, w, v)` 决定第 i 件物品，此时背包重 w、价值 v（就是树上的 g）。剪枝只需要开头的一行：w 超过容量 `T` 就返回。"
    more:
      en: |
        Items are numbered from 0, and `a[i].w` and `a[i].v` are the weight and value of item i. The
        loop runs twice: t = 1 takes the item, and t = 0 skips it. `take[i]` records that choice.

        When i equals n, every item is decided, and `best` keeps the greatest value so far. We need
        not undo w and v, because each call has its own copies.

        This command prints the whole program:

        ```
        searchlab code knapsack --off all --on too-heavy
        ```
      zh: |
        物品从 0 开始编号，`a[i].w` 和 `a[i].v` 是第 i 件的重量和价值。
        循环执行两次：t = 1 表示选，t = 0 表示不选，`take[i]` 记下这个选择。

        i 等于 n 时，所有物品都已决定，用 `best` 保存目前最大的价值。w 和 v 不需要撤销，
        因为每次调用都有自己的一份。

        这条命令可以输出完整的程序：

        ```
        searchlab code knapsack --off all --on too-heavy
        ```

  - panes: [silhouette]
    goto: end
    toggles: [too-heavy]
    say:
      en: The coloured parts are the sacks that are too heavy. The search enters {nodes} nodes in place of {off.too-heavy}. Switch the rule off, and those parts grow back.
      zh: 有颜色的部分都是超重的方案。搜索只进入 {nodes} 个结点，原来是 {off.too-heavy} 个。关掉剪枝，看它们怎样长回来。
    more:
      en: |
        Most of the colour is on the left, because a left branch takes an item and a right branch
        skips it. The largest coloured part is the first cut that we saw, A with B.

        The answer is {answer} with the rule on or off. Every leaf that fits in the sack is still
        visited.
      zh: |
        颜色大多在左边，因为向左的分支是“选”，向右的分支是“不选”。
        最大的一块就是我们最先看到的那次剪枝：A 加 B。

        不管剪枝开还是关，答案都是 {answer}。每个装得下的叶子仍然会被访问到。

  - board: |
      70 100
      84 33   99 46   93 95   88 68   8 60   36 84   11 21   19 48   65 32   53 70
      18 74   36 2   98 28   57 36   28 99   54 21   14 18   84 80   61 17   21 1
      5 27   32 22   26 38   45 26   74 87   85 27   28 89   30 50   43 3   51 54
      26 19   38 9   47 39   82 76   5 77   91 91   48 9   44 46   44 62   94 41
      28 62   65 91   27 8   37 3   100 46   56 3   75 54   51 49   79 2   62 6
      95 24   84 26   20 97   36 60   49 66   50 68   37 100   64 14   80 96   52 38
      9 56   16 27   48 66   83 47   23 44   40 90   74 12   44 88   45 40   27 11
      85 20   97 89   44 62   25 93   11 11   81 69   56 5   35 95   81 45   37 59
      88 54   23 8   86 5   68 43   31 17   98 73   21 81   57 14   26 56   52 20
      12 54   42 19   63 80   26 67   63 63   93 94   45 62   40 38   65 52   23 15
    goto: end
    say:
      en: Here are 100 items and a capacity of {capacity}. Few choices fit in so small a sack, so this one rule leaves only {nodes} nodes.
      zh: 这里有 100 件物品，容量是 {capacity}。背包这么小，装得下的方案很少，所以只靠这一条剪枝，就只剩 {nodes} 个结点。
    more:
      en: |
        The whole tree has about 2e30 nodes, which is short for 2 followed by 30 zeros. Almost all
        of it is coloured. The search stays near the right edge, where nearly every item is skipped.
        The dots mark places where it entered less than 1% of the nodes.

        This rule helps most when the capacity is small. If all the items fitted in the sack together,
        it would cut nothing. With the contest's capacity of 1,000 it is not enough alone, and the
        lessons on the memo and on bounds finish the job.
      zh: |
        整棵树大约有 2e30 个结点，也就是 2 后面跟 30 个 0。它几乎全被剪掉了，搜索只在最右边活动，
        那里的方案绝大多数物品都不选。小点表示那里搜过的结点不到 1%。

        限制越紧，这条剪枝越有用。如果所有物品加起来都装得下，它就什么也剪不掉。原题的容量可以到 1000，
        光靠它还不够，要等学了记忆化或上下界剪枝才能通过。

  - slide:
      en: |
        # Feasibility pruning in summary

        - `Use it` when an answer must obey a limit, and a broken limit can never be repaired by later
          choices.
        - `Write it` as a test at every choice, and not only at the leaves.
        - `Its cost` is one comparison for each node. The smaller the capacity, the more it saves.
        - `The usual mistake` is to write >= instead of >. That cuts a sack that is exactly full.
        - `Solve next`: Luogu P1025 (splitting a number), and the small cases of P1048 (this
          problem).
      zh: |
        # 可行性剪枝小结

        - `什么时候用`：方案必须满足某个限制，而且一旦违反就无法挽回。
        - `怎么写`：每做一次选择就检查，不要等到叶子。
        - `时间代价`：每个结点多一次比较。限制越紧，省得越多。
        - `常见错误`：把 > 写成 >=，结果剪掉了恰好装满的方案。
        - `接着练`：洛谷 P1025（数的划分），以及 P1048（本题）的小数据。
    more:
      en: |
        A feasibility test can also look ahead. Suppose that you must choose 5 items, have chosen 2,
        and have only 2 left to decide. No limit is broken yet, but failure is certain, so you may
        cut at once.

        To check your own program, give it the five items of this lesson. It should print 13. If it
        prints 12, look at how it treats a full sack.
      zh: |
        可行性剪枝还可以往前多看一步。比如必须选够 5 件，现在选了 2 件，后面只剩 2 件可选。
        虽然还没有违反限制，但失败已成定局，可以立刻剪掉。

        写完程序后，用本课的 5 件物品检验，应该输出 13。如果输出 12，就检查一下恰好装满的情况。
