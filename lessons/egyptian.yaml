format: 1
title: {en: "Egyptian fractions: iterative deepening", zh: 埃及分数：迭代加深}
about:
  en: A limit on the number of terms also limits how large each denominator can be.
  zh: 限定项数之后，每个分母的范围也就有了上界。
problem: egyptian
algorithm: iddfs
board: "19 45"
panes: [board, tree]
pages:
  - slide:
      en: |
        # Egyptian fractions: iterative deepening

        A `unit fraction` has the numerator 1. Write a/b as a sum of different unit fractions, with
        as few terms as possible. Among such sums, choose the one whose largest denominator is
        least.

        ```
        19/45 = 1/3 + 1/12 + 1/180
        19/45 = 1/5 + 1/6  + 1/18     better, because 18 < 180
        ```

        In the contest problem (Luogu P1763), 0 < a < b < 1000, and no denominator is over
        10,000,000.
      zh: |
        # 埃及分数：迭代加深

        分子是 1 的分数叫作`单位分数`。把 a/b 写成若干个互不相同的单位分数之和，要求项数最少；项数相同时，最大的分母越小越好。

        ```
        19/45 = 1/3 + 1/12 + 1/180
        19/45 = 1/5 + 1/6  + 1/18     更优，因为 18 < 180
        ```

        在原题（洛谷 P1763）中，0 < a < b < 1000，分母不超过 10000000。
    more:
      en: |
        The order of the terms does not matter, so we always write the denominators in increasing
        order. Each level of the search tree chooses the next denominator.
      zh: |
        各项的先后顺序不影响和，所以我们规定分母从小到大排列。搜索树的每一层选择下一个分母。

  - say:
      en: Plain depth-first search does not work here. Each denominator has millions of choices, and we do not know how many terms the sum will need.
      zh: 普通的深度优先搜索在这里行不通：每个分母都有上千万种选择，而且我们不知道一共需要几项。
    more:
      en: |
        The tree is both very deep and very wide. A search that goes straight down may spend all its
        time on long sums, while a short one waits in the next branch.

        Iterative deepening solves the first difficulty. It searches with a limit of 1 term, then 2
        terms, and so on. Each of these searches is a round.
      zh: |
        这棵树又深又宽。一直往下走的搜索可能把时间全花在很长的式子上，而旁边的分支里就有一个短的。

        迭代加深可以解决“深”的问题：先限定只用 1 项，再限定 2 项，依此类推。每搜一遍叫作一轮。

  - goto: {event: iteration, nth: 2}
    play: {event: back, where: {depth: 0}}
    say:
      en: A limit on the terms also limits the denominators. With {limit} terms, the larger one is at least half of {fraction}, so its denominator is at most {most}.
      zh: 限定项数之后，分母也有了上界。只用 {limit} 项时，较大的一项至少是 {fraction} 的一半，所以它的分母至多是 {most}。
    more:
      en: |
        If the first term were 1/5, the second would be smaller still. Their sum would be below 2/5
        = 18/45, which is too little.

        The denominator has a lower bound too. 1/2 is already more than 19/45, so the rule "term too
        big" cuts it. Only 1/3 and 1/4 are left, and neither leaves a unit fraction.
      zh: |
        假如第一项是 1/5，第二项只会更小，两项之和不到 2/5 = 18/45，凑不够。

        分母还有下界：1/2 已经比 19/45 大，所以被“分母的下界”这条规则剪掉。剩下的只有 1/3 和 1/4，
        而减去它们之后都不是单位分数。

  - goto: {event: iteration, where: {limit: 3}}
    ask:
      question: {en: "Taking 1/3 leaves 4/45 for two terms. How large can x be?", zh: "取 1/3 后还差 4/45，剩两项。x 最大是多少？"}
      answer: 22
      because: {en: "2 × 45/4 = 22.5. The bound uses the remainder, not 19/45.", zh: "2 × 45/4 = 22.5。上界要用剩余的分数算，而不是 19/45。"}
    say:
      en: Suppose that k terms must still make a/b. The next term 1/x is the largest of them, so 1/x ≤ a/b ≤ k/x. So x runs from b/a to k × b/a.
      zh: 假设还剩 k 项，还差 a/b。下一项 1/x 是其中最大的，所以 1/x ≤ a/b ≤ k/x，即 x 从 b/a 枚举到 k × b/a。
    more:
      en: |
        The next term may not be more than what is left, which gives 1/x ≤ a/b. None of the k terms
        is more than 1/x, so together they make at most k/x, which gives a/b ≤ k/x.

        We work out this range again at every node, from the remainder at that node.
      zh: |
        下一项不能超过还差的部分，所以 1/x ≤ a/b。这 k 项都不超过 1/x，加起来至多是 k/x，
        所以 a/b ≤ k/x。

        每到一个结点，都要用当时还差的分数重新计算这个范围。

  - goto: better
    say:
      en: Here is a first sum. No shorter one exists, or an earlier round would have found it. But another sum of 3 terms may have a smaller last denominator, so we finish the round.
      zh: 找到了第一个解。不会有项数更少的解，否则前几轮就找到了。但同样是 3 项，也许还有最大分母更小的解，所以这一轮必须搜完。
    more:
      en: |
        In most deepening searches we stop at the first solution, because only its depth matters.
        This problem also compares sums of the same length. The two bars show the latest
        denominator, called g in the tree, and the last denominator of the best sum so far.
      zh: |
        多数迭代加深的题只关心深度，找到第一个解就可以停下。本题还要在项数相同的解之间比较。
        图中两根横条分别是最新选的分母（树上记作 g），以及当前最优解的最大分母。

  - goto: {cut: beat-best}
    panes: [board, tree]
    say:
      en: The best sum so far ends in 1/{best}. Denominators only grow along a path, so once one reaches {best}, nothing below it can be better. This is the rule "cannot beat the best".
      zh: 当前最优解的最大分母是 {best}。沿着一条路径，分母只增不减，所以一旦达到 {best}，再往下就不会有更好的解。这就是剪枝“不可能更优”。
    more:
      en: |
        This is an optimality pruning: it cuts a branch that cannot improve on a solution that we
        already have. We can even cut a little earlier. With k terms left and the next denominator
        x, the last one is at least x + k − 1.
      zh: |
        这是一条最优性剪枝：不可能胜过已有解的分支，就不必再搜。还可以剪得更早一点：
        还剩 k 项、下一个分母是 x 时，最后一个分母至少是 x + k − 1。

  - panes: [board, code]
    goto: {event: enter, where: {limit: 3, x: 3}}
    play: better
    say:
      en: "`dfs(k, a, b, last)` writes a/b with k more terms, whose denominators are over `last`. Its loop tries each x in the range, and passes on a/b − 1/x, which is p/q."
      zh: "`dfs(k, a, b, last)` 用 k 项凑出 a/b，分母都要大于 `last`。循环枚举范围内的每个 x，再把 a/b − 1/x（即 p/q）交给下一层。"
    more:
      en: |
        `path` holds the chosen denominators, `ans` the best sum, and `best` its last denominator.
        `solve` runs the rounds, and starts no new one once `ans` is filled.

        `(b + a - 1) / a` is b/a rounded up. `common` finds the greatest common divisor, which keeps
        the fraction in lowest terms. The numbers still grow large, so they have the type `ll`,
        short for long long.

        This command prints the whole program:

        ```
        searchlab code egyptian --off last-two
        ```
      zh: |
        `path` 存已选的分母，`ans` 存最优解，`best` 是它的最大分母。`solve` 一轮一轮地搜，
        `ans` 不为空就不再开始新的一轮。

        `(b + a - 1) / a` 是 b/a 向上取整。`common` 求最大公约数，用来约分。即使约分，数也会很大，
        所以要用 `ll`，即 long long。

        这条命令可以输出完整的程序：

        ```
        searchlab code egyptian --off last-two
        ```

  - panes: [silhouette]
    goto: end
    toggles: [beat-best, too-big]
    say:
      en: This is the last round, with its cut parts coloured. All rounds together enter {nodes} nodes. They would enter {off.beat-best} without "cannot beat the best", and {off.too-big} without "term too big".
      zh: 这是最后一轮的搜索树，有颜色的部分被剪掉了。各轮一共进入 {nodes} 个结点；关掉“不可能更优”是 {off.beat-best} 个，关掉“分母的下界”是 {off.too-big} 个。
    more:
      en: |
        The picture counts only the last round, and gives each skipped node to the first rule that
        cut it. The numbers in the text count every round, with one rule switched off alone. The
        answer is the same each time.
      zh: |
        图里只统计最后一轮，每个被跳过的结点算在最先剪掉它的规则上。文字里的数字则是只关掉一条规则时，
        各轮结点数的总和。无论怎样开关，答案都不变。

  - board: "4 17"
    on: [greedy]
    panes: [board, tree]
    goto: end
    say:
      en: A common mistake is to be greedy, and take only the largest term that fits. For 4/17 that gives four terms and a huge denominator. The right answer is 1/6 + 1/17 + 1/102.
      zh: 常见的错误是贪心：每次只取放得下的最大一项。对 4/17，这样要用四项，分母还非常大。正确答案是 1/6 + 1/17 + 1/102。
    more:
      en: |
        The greedy method always ends, because the numerator of the remainder falls at every step.
        But a smaller term, here 1/6 in place of 1/5, may leave a remainder that is easier to split.
        So we must try the whole range.
      zh: |
        贪心一定会结束，因为每取一项，剩余分数的分子都会变小。
        可是取小一点的项（这里是用 1/6 代替 1/5），剩下的分数也许更好拆，所以整个范围都要试。
    expect: {answer: 5 29 1233 3039345}

  - board: "251 339"
    off: [greedy]
    on: [last-two]
    panes: [board, prunings]
    goto: end
    say:
      en: Most nodes lie in the last two levels. We can find the last two terms by solving an equation, in place of trying each one. The search then takes {nodes} nodes, not {off.last-two}.
      zh: 大部分结点都在最后两层。最后两项不必逐个去试，可以解方程求出来。这样结点数就从 {off.last-two} 降到了 {nodes}。
    more:
      en: |
        We need 1/x + 1/y = a/b, which means (x + y) / xy = a/b. As a/b is in lowest terms, x + y =
        az and xy = bz for some whole number z.

        For each z, x and y are the two roots of t² − azt + bz = 0. We try z in increasing order,
        and keep the first roots that are whole numbers. The function `last_two` does this.

        This command prints the whole program:

        ```
        searchlab code egyptian
        ```
      zh: |
        我们要求 1/x + 1/y = a/b，也就是 (x + y) / xy = a/b。因为 a/b 已经约分，所以存在整数 z，
        使 x + y = az，xy = bz。

        给定 z，x 和 y 就是方程 t² − azt + bz = 0 的两个根。从小到大枚举 z，取第一组整数根即可。
        函数 `last_two` 做的就是这件事。

        这条命令可以输出完整的程序：

        ```
        searchlab code egyptian
        ```

  - board: "732 733"
    panes: [board, rounds]
    goto: end
    say:
      en: This fraction is within the contest's limits, and needs seven terms. The search takes {nodes} nodes, and nearly all of them are in the last round.
      zh: 这个分数在原题的范围内，需要七项。搜索一共进入 {nodes} 个结点，几乎都在最后一轮。
    more:
      en: |
        Each round is many times larger than the one before it. So the earlier rounds, which found
        nothing, add only about one per cent to the work.
      zh: |
        每一轮都比上一轮大许多倍，所以前面那些没找到解的轮次，只增加了大约百分之一的工作量。
    expect: {answer: 2 3 7 45 7330 20524 26388}

  - slide:
      en: |
        # Egyptian fractions in summary

        - `Use deepening` when the answer is shallow, but the tree is very deep.
        - `The limit bounds the width too`: with k terms left, the next denominator is at most k ×
          b/a.
        - `Finish the round` when solutions of equal depth must be compared.
        - `The usual mistakes` are to stop at the first sum, and to let a product overflow an int.
        - `Solve next`: Luogu P1763 (this problem).
      zh: |
        # 埃及分数小结

        - `什么时候用迭代加深`：答案不深，搜索树却非常深。
        - `上限还能限制宽度`：还剩 k 项时，下一个分母至多是 k × b/a。
        - `这一轮要搜完`：深度相同的解之间还要比较优劣。
        - `常见错误`：找到第一个解就停下；乘积超出 int 的范围。
        - `接着练`：洛谷 P1763（本题）。
expect: {answer: 5 6 18}
