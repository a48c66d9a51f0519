format: 1
title: {en: "Optimality pruning: kittens", zh: 最优性剪枝：小猫爬山}
about:
  en: Stop when a plan cannot beat the best one, and seat the heaviest first.
  zh: 不可能更优就停下；先安排最重的。
problem: kittens
board: "4 10 3 4 6 7"
off: [heaviest-first, over-best]
panes: [board]
pages:
  - slide:
      en: |
        # Optimality pruning: kittens

        Some kittens ride down a mountain in cable cars. We know the weight of each kitten, and the
        most that one car can carry. What is the smallest number of cars that can carry them all?

        ```
        A car carries at most 10.      car A: 3 + 7
        The kittens weigh 3 4 6 7.     car B: 4 + 6
        ```

        Here the answer is {total.answer}. A `plan` says which car each kitten takes. We want only
        the best plan, which has the fewest cars.

        In the contest problem (AcWing 165), there are at most 18 kittens.
      zh: |
        # 最优性剪枝：小猫爬山

        一群小猫要坐缆车下山。已知每只小猫的重量和每辆缆车的承重，最少需要几辆缆车？

        ```
        每辆缆车最多承重 10。        缆车 A：3 + 7
        小猫的重量是 3 4 6 7。       缆车 B：4 + 6
        ```

        这个例子的答案是 {total.answer}。给每只小猫都安排好缆车，就是一个`方案`。我们只要车最少的那个方案。

        在原题（AcWing 165）中，小猫最多有 18 只。
    more:
      en: |
        A car may hold any number of kittens, if their total weight is not too large. A kitten
        cannot be split between two cars, so dividing the total weight by 10 is not enough. Three
        kittens of weight 6 need three cars.

        The best plan is also called the `optimal` one. That gives this lesson's pruning its name.
      zh: |
        只要不超重，一辆缆车坐几只小猫都可以。小猫不能拆开，所以不能简单地用总重量除以承重：三只重量为 6 的小猫就需要三辆缆车。

        最好的方案也叫`最优解`，这一课的剪枝就因此得名。

  - goto: iteration
    play: better
    say:
      en: We give the kittens their seats, from left to right. We skip, or `cut`, a choice that would make a car too heavy. Of the plans found, the one with the fewest cars is our `best so far`.
      zh: 我们从左到右给小猫安排座位。会超重的缆车直接跳过，也就是`剪枝`。已经找到的方案里，车最少的那个叫作`当前最优解`。
    more:
      en: |
        Beside a car, 7/10 means that it holds 7 and can carry 10. A kitten fades once it has a seat.

        The kittens of weight 3 and 4 share car A. Then 6 needs a new car, and 7 needs another. This
        plan has 3 cars, but we know that 2 are enough. So the first car that fits is not always the
        right one, and we must go back and try the others.

        A kitten tries only one new car. All empty cars are alike, so a second would add nothing.
      zh: |
        缆车旁的 7/10 表示已经装了 7，承重是 10。上了车的小猫会变成灰色。

        重量为 3 和 4 的小猫坐进缆车 A，接着 6 需要一辆新车，7 又需要一辆。这个方案用了 3 辆，可我们知道 2 辆就够了。
        可见第一辆坐得下的车不一定是对的，必须退回去试别的选择。

        每只小猫只试一辆新车。空车都是一样的，再试第二辆没有意义。

  - board: "7 10 2 2 3 4 4 5 9"
    panes: [silhouette]
    goto: end
    say:
      en: With seven kittens, the search already enters {nodes} nodes of its tree. It finishes every plan, even one that gives each kitten a car of its own. The ✓ marks only the best plan.
      zh: 换成七只小猫，搜索就要进入 {nodes} 个结点了。它会把每个方案都做完，哪怕是每只小猫各坐一辆车。✓ 只标出最好的方案。
    more:
      en: |
        These kittens weigh 2, 2, 3, 4, 4, 5 and 9. Each `node` is one call, and each level of the
        tree seats one more kitten.
        The coloured parts are cut because a car would be too heavy. A solid block is many searched
        branches, too close together to draw.

        Most of the plans that are left are allowed, but poor. If no car were ever too heavy, 18
        kittens could be seated in over 600 billion ways.
      zh: |
        这些小猫的重量是 2、2、3、4、4、5、9。一个`结点`就是一次调用，树的每一层多安排一只小猫，有颜色的部分因为超重被剪掉了。实心的方块是许多搜过的分支挤在了一起。

        剩下的方案大多合法，却很差。假如怎么坐都不超重，18 只小猫的安排方法会超过 6000 亿种。

  - board: "4 10 3 4 6 7"
    on: [over-best]
    panes: [board]
    goto: 12
    play: {cut: over-best}
    say:
      en: Back to four kittens, where our best so far is {best} cars. Now we also cut a plan as soon as it needs {best} cars, because it `cannot beat the best`. This is `optimality pruning`.
      zh: 回到四只小猫，当前最优解是 {best} 辆。现在，一个方案只要用到 {best} 辆车，就立刻剪掉，因为它`不可能更优`。这叫作`最优性剪枝`。
    more:
      en: |
        The two bars compare the cars of this plan with the best so far. This time 4 takes car B,
        and 6 joins 3 in car A. The last kitten, 7, fits in neither, and a new car would be the
        third. We have a plan with 3 cars already, so we cut this one.

        Such a plan breaks no rule of the problem. We cut it only because we have one that is just
        as good.
      zh: |
        图中的两根横条，比较的是这个方案的车数和当前最优解。这一次重量为 4 的小猫坐缆车 B，6 和 3 一起坐缆车 A。
        最后的 7 哪辆都坐不下，再租就是第三辆了。我们已经有 3 辆车的方案，所以把它剪掉。

        这样的方案并不违反题目的要求。剪掉它，只是因为我们手里已经有一个同样好的。

  - board: "7 10 2 2 3 4 4 5 9"
    goto: 20
    ask:
      question:
        en: The kitten of weight 5 is next. Which of its choices will not be cut?
        zh: 下一只小猫的重量是 5。它的哪些选择不会被剪掉？
      choices:
        - text: {en: B only, zh: 只有 B}
          because:
            en: After B, the search comes back and tries C. That has room too, and still makes only 3 cars.
            zh: 试完 B 以后，搜索还会回来试 C。C 也坐得下，而且仍然只有 3 辆车。
        - text: {en: B and C, zh: B 和 C}
          because:
            en: Car A would be too heavy. A new car would be the fourth, and that cannot beat 4.
            zh: 缆车 A 会超重；新租一辆就是第 4 辆，不可能比 4 辆更优。
        - text: {en: "B, C and a new car", zh: B、C 和新车}
          because:
            en: A new car would be the fourth. At best that would equal our plan with 4 cars, so it is cut.
            zh: 新车是第 4 辆，最多只能和已有的 4 辆方案打平，所以会被剪掉。
      answer: 2
    say:
      en: Here are the seven kittens again. The best so far is {best} cars, and a car carries at most 10.
      zh: 再看七只小猫。当前最优解是 {best} 辆，每辆车最多承重 10。
    more:
      en: |
        Car A holds 7, and 7 + 5 is too heavy. Cars B and C hold 4 each, so both have room.

        A new car is cut at once, although another kitten is still waiting. The earlier we can cut,
        the more of the tree we skip.
      zh: |
        缆车 A 已经装了 7，再加 5 就超重。B 和 C 各装了 4，都坐得下。

        虽然后面还有小猫没安排，新租一辆的选择也会立刻被剪掉。剪得越早，跳过的结点就越多。

  - slide:
      en: |
        # Why the best plan is not lost

        1. Seating more kittens never makes the number of cars smaller.
        2. So a plan that already has as many cars as the best cannot end with fewer.
        3. We need only one best plan, so an equally good one does not help.

        Can we also skip the new car when a kitten fits in a car that we have? No, that
        loses the best plan of our first example:

        ```
        3 4 6 7      4 fits with 3, and then we need 3 cars.
                     The best plan gives 4 a new car, and needs 2.
        ```
      zh: |
        # 为什么不会漏掉最优解

        1. 继续安排小猫，车数绝不会变少。
        2. 所以，如果现在的车数已经和当前最优解一样多，最后也至少是这么多。
        3. 最优解只需要一个，所以打平也没有用。

        “已有的车坐得下，就不必试新车”听起来也很合理，可是它会漏掉第一个例子的最优解：

        ```
        3 4 6 7      4 能和 3 同坐，但这样最后需要 3 辆。
                     最优解是让 4 坐新车，一共只要 2 辆。
        ```
    more:
      en: |
        The argument rests on its first line: the cost can only grow. If a later choice could lower
        the cost, a plan that looks poor now might still win, and the cut would be wrong.

        If the problem asked how many best plans there are, equally good plans would matter. We could then cut
        only a plan that uses more cars than the best.
      zh: |
        整个论证靠的是第一句：代价只增不减。如果后面的选择能让代价变小，现在看起来很差的方案就仍有可能胜出，这样剪枝就错了。

        如果题目问的是最优方案有多少种，打平的方案也要算，那就只能剪掉车数比当前最优解更多的方案。

  - panes: [board, code]
    goto: 20
    play: {event: back}
    say:
      en: "`dfs(k, cars)` seats kitten k, and `cars` counts the cars in use. The line marked 2 is the new pruning, with `best` the best so far. `w[k]` is the kitten's weight, `load[i]` the weight in car i, and `W` the limit."
      zh: "`dfs(k, cars)` 安排第 k 只小猫，已用 cars 辆车。标着 2 的是新剪枝，`best` 是当前最优解。`w` 是小猫的重量，`load` 是每辆车已装的重量，`W` 是承重。"
    more:
      en: |
        - Kittens and cars count from 0, so `k == n` means that every kitten has a seat.
        - `best` starts larger than any answer. It is never undone, since it records a plan that we
          really found.
        - The last i of the loop is the new car. Only then is `i + 1` larger than `cars`.
        - Adding to `load[i]` is the choice, and subtracting is the undo.

        This command prints the whole program:

        ```
        searchlab code kittens --off heaviest-first
        ```
      zh: |
        - 小猫和缆车都从 0 开始编号，所以 `k == n` 表示小猫全部坐下了。
        - `best` 的初始值比任何答案都大。它不需要撤销，因为它记录的是确实找到过的方案。
        - 循环的最后一个 i 是新车，只有这时 `i + 1` 才比 `cars` 大。
        - 给 `load[i]` 加上重量是选择，减掉就是撤销。

        这条命令可以输出完整的程序：

        ```
        searchlab code kittens --off heaviest-first
        ```

  - panes: [silhouette]
    goto: end
    toggles: [over-best]
    say:
      en: This is the tree of the seven kittens again, with a second colour for "cannot beat the best". The search enters {nodes} nodes. With only that rule off, it enters {off.over-best}.
      zh: 这还是七只小猫的那棵树，多出来的一种颜色是“不可能更优”剪掉的部分。现在只搜 {nodes} 个结点；只关掉这一条，要搜 {off.over-best} 个。
    more:
      en: |
        The search goes from left to right. The new colour is missing at the far left, because we
        have nothing to compare with until we have found one plan.

        Each better plan makes the rule cut sooner. So it would help to find a good plan early.

        The picture gives each skipped node to the first rule that cut it. Switching the new rule off
        brings back fewer nodes than its count, because "too heavy" still cuts many of them.
      zh: |
        搜索从左往右进行。最左边没有新的颜色，因为在找到第一个方案之前，没有东西可以比较。

        每找到一个更好的方案，这条剪枝就能剪得更早。所以，好方案越早找到越好。

        图中把每个被跳过的结点算在最先剪掉它的规则上。关掉新的剪枝，长回来的结点没有图上写的那么多，因为“超重”还会剪掉其中的许多。
    expect: {answer: 3, nodes: 55}

  - on: [heaviest-first]
    goto: end
    toggles: [heaviest-first]
    say:
      en: Now we sort the kittens, and seat the `heaviest first`. A heavy kitten has few cars to choose from, so we search fewer branches. It takes {nodes} nodes, or {off.heaviest-first} with only the sorting off.
      zh: 现在给小猫排序，`先安排重的`。重的小猫能选的车少，要搜的分支也就少了：现在是 {nodes} 个结点，只关掉排序则是 {off.heaviest-first} 个。
    more:
      en: |
        It is like packing a bag: the large things go in first. The tree has few branches near its
        top, and the first plan is often a good one, so "cannot beat the best" cuts sooner.

        A change of order loses nothing, since every plan can still be built. But the first plan
        need not be the best. For weights 5, 4, 3, 3, 3 and 2 it has three cars, and two are enough.

        This command prints the program with the sort:

        ```
        searchlab code kittens
        ```
      zh: |
        这就像收拾行李，先放大件。这样，树的上面几层分支很少，第一个方案往往就不错，“不可能更优”也就剪得更早。

        改变顺序不会漏掉什么，每种方案仍然都能搜到。不过第一个方案不一定最优：重量是 5、4、3、3、3、2 时，它要用三辆车，而两辆就够了。

        这条命令可以输出带排序的程序：

        ```
        searchlab code kittens
        ```
    expect: {nodes: 16}

  - board: "18 100 18 21 23 26 28 31 33 35 37 39 42 44 46 48 51 53 57 62"
    slide:
      en: |
        # Optimality pruning in summary

        - `Use it` when you want the smallest cost, such as the number of cars, and it only grows.
        - `Write it` as one line: if this cost is no less than the best, return. Also, start with
          the things that have the fewest choices.
        - `Its cost` depends on the input. One test of the contest's size, 18 kittens, takes
          {total.nodes} nodes. Without that line, or without the sorting, it takes millions.
        - `The usual mistake` is to start `best` at 0, so that everything is cut.
        - `Solve next`: AcWing 165 (this problem), then Luogu P1433 (eating cheese).
      zh: |
        # 最优性剪枝小结

        - `什么时候用`：要让某种代价（比如车数）最小，而且它在搜索中只增不减。
        - `怎么写`：只要一行。代价已经不小于当前最优解，就返回。另外，谁能选的位置最少，就先安排谁。
        - `时间代价`：和输入有关。一组原题规模（18 只小猫）的数据只用了 {total.nodes} 个结点；这一行剪枝和排序少了任何一个，都至少要几百万个。
        - `常见错误`：把 `best` 初始化为 0，结果所有分支都被剪掉。
        - `接着练`：AcWing 165（本题），然后是洛谷 P1433（吃奶酪）。
    more:
      en: |
        You have now met several reasons to skip a branch. It may break a rule, like a car that is
        too heavy. It may repeat another branch, like the second order of a combination. Its answer
        may be in a table already. Or it may be unable to beat the best.

        The later lessons on pruning take these ideas one at a time, on harder problems. P1433 needs
        a table as well as this lesson's cut.
      zh: |
        到这里，你已经见过好几种跳过分支的理由：它违反了题目的要求，比如缆车超重；它和别的分支重复，比如同一个组合的另一种顺序；
        它的答案已经在表里；或者它不可能更优。

        后面讲剪枝的各课，会用更难的题目逐个展开这些想法。P1433 除了这一课的剪枝，还需要用表做记忆化。
expect: {answer: 2}
