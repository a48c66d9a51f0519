format: 1
title:
  en: "Gifts: merge the sums in order"
  zh: 送礼物：用归并生成有序的和
about:
  en: Build each half's list by merging, keep it short, and choose where to split.
  zh: 用归并生成每一半的表，设法让表变短，再想想从哪里分开。
problem: gifts
algorithm: mitm
board: |
  41 8
  5 23 7 14 12 5 21 12
off: [heavy-first]
panes: [board, sums]
pages:
  - slide:
      en: |
        # Meet in the middle: the gifts

        You can carry a weight of at most M. Choose some of the n gifts, so that the load is as
        heavy as possible.

        | Gift | A | B | C | D | E | F | G | H |
        |---|--:|--:|--:|--:|--:|--:|--:|--:|
        | Weight | 5 | 23 | 7 | 14 | 12 | 5 | 21 | 12 |

        With M = 41, gifts B and D make 37. Can you do better?

        In the contest (AcWing 171), n is up to 46 and M is about two billion. We list the sums of
        each half, as for the hockey tickets. But a half can have 8 million sums, and sorting them
        is slow.
      zh: |
        # 折半搜索：送礼物

        你最多能搬动重量 M。从 n 件礼物中选出一些，使总重量尽量大。

        | 礼物 | A | B | C | D | E | F | G | H |
        |---|--:|--:|--:|--:|--:|--:|--:|--:|
        | 重量 | 5 | 23 | 7 | 14 | 12 | 5 | 21 | 12 |

        M = 41 时，选 B 和 D 得到 37。还能更重吗？

        原题（AcWing 171）中 n 最大是 46，M 可达二十多亿。我们仍像买冰球票那样，分别列出两半的和。
        可是一半就可能有 800 万个和，排序很费时间。
    more:
      en: |
        A `sum` is the total weight of some gifts. Meet in the middle lists the sums of A to D (the
        left list) and those of E to H (the right list). Every load is one left sum plus one right
        sum.

        You may know the knapsack table, which has an entry for each weight up to M. Two billion
        entries are too many, so we cannot use it here.
      zh: |
        这里的`和`指若干件礼物的总重量。折半搜索把 A 到 D 的所有和列成左表，
        把 E 到 H 的所有和列成右表。每种选法都是左表的一个和加上右表的一个和。

        你也许学过背包 DP，它要为不超过 M 的每个重量开一格。二十多亿格太多了，所以这里用不了。

  - goto: {event: iteration, where: {item: C}}
    play: {event: collect, nth: 3}
    say:
      en: The row -C has the sums of A and B, in order. The row +C adds gift C to each, so it is in order too. To `merge` the two rows, we keep taking the smaller of their front sums.
      zh: -C 一行是 A、B 的各个和，已经有序。+C 一行给每个和加上礼物 C，所以也有序。每次从两行的开头取出较小的那个，就并成了一张有序表，这叫作`归并`。
    more:
      en: |
        We build the list one gift at a time, starting from the single sum 0. For each gift we make
        two copies of the list: one leaves the gift, and the other takes it. Adding the same weight
        to every sum does not change their order.

        A small triangle marks the front of each copy, which is its first sum that we have not yet
        taken. The smallest remaining sum is always at one of the two fronts.
      zh: |
        表里最初只有一个和 0，然后逐件加入礼物。每加一件，就把表复制成两份：一份不选这件礼物，
        另一份选它。每个和都加上同一个重量，大小顺序不会变。

        小三角标出每份副本的开头，也就是它还没被取走的第一个和。剩下的和里最小的那个，
        一定在两个开头之中。

  - goto: {event: iteration, where: {item: D}}
    play: {event: collect, nth: 4}
    say:
      en: Now we merge again for gift D. Each gift at most doubles the list, and a merge takes one step for each sum. The list is always in order, so we never have to sort it.
      zh: 加入礼物 D 时再归并一次。每件礼物最多让表长翻一倍，而归并时每个和只花一步。表始终有序，所以根本不用排序。
    more:
      en: |
        If nothing is dropped, the merges make lists of 2, 4, 8 and 16 sums. That is 30 steps, less
        than twice the length of the last list. The same holds for any number of gifts.

        Sorting 8 million sums would take about 23 comparisons for each sum. Merging takes about 2.
      zh: |
        如果一个和也不丢掉，各次归并得到的表长依次是 2、4、8、16，一共 30 步，不到最后表长的两倍。
        礼物再多也是这样。

        给 800 万个和排序，平均每个和要比较 23 次左右；归并只要 2 次左右。

  - ask: next-sum
    say:
      en: The small triangles mark the front of each copy.
      zh: 小三角标出的是每份副本的开头。
    more:
      en: |
        The two fronts are 23 and 14, so 14 comes next. Only the triangle of the row +D moves on.
        The 23 waits until the other front is no smaller.
      zh: |
        两个开头是 23 和 14，所以下一个是 14。
        只有 +D 一行的小三角向后移动。23 要等到另一行的开头不比它小时，才会被取走。

  - goto: {cut: too-heavy}
    say:
      en: The rule "too heavy" drops any sum over the limit of {limit}. The copy is in order, so all the sums after that one are too heavy as well. We cut them together.
      zh: “超重”这条剪枝会丢掉超过上限 {limit} 的和。副本是有序的，所以排在它后面的和也都超重，可以一起剪掉。
    more:
      en: |
        No gift has a negative weight, so a load that is too heavy stays too heavy whatever we add.
        No answer is lost.

        The saving grows later. A sum that is dropped now is not copied for the next gift, or for
        any gift after that.
      zh: |
        礼物的重量不会是负数，所以已经超重的选法，再加什么都仍然超重。剪掉它们不会漏掉答案。

        好处还在后面：现在丢掉一个和，以后每加一件礼物，都不必再复制它了。

  - goto: {cut: equal-sums}
    say:
      en: Gifts E and H both weigh {sum}, so that sum appears twice. We want only the best total, so the rule "equal sums" keeps one of them. In a merge, equal sums come one after the other.
      zh: 礼物 E 和 H 都重 {sum}，所以这个和出现了两次。我们只求最大的总重量，相同的和留一个就够了。归并时，相同的和正好一个挨着一个。
    more:
      en: |
        Any gifts that we could add to the second {sum}, we can add to the first, and the total is
        the same. So the second one can give us nothing new.

        This rule would be wrong for the hockey tickets. There we counted the ways to buy, and two
        sets with the same price were two different ways.
      zh: |
        能加在第二个 {sum} 上的礼物，同样能加在第一个上，总重量也一样。所以第二个不会带来新的结果。

        这条剪枝不能用在买冰球票那道题上。那道题求的是方案数，价格相同的两种买法要算两种。

  - goto: better
    play: done
    say:
      en: Now we pair the lists. Each left sum needs only the largest right sum that fits with it. As the left pointer moves to larger sums, the right one moves to smaller sums. The best total is {total.answer}.
      zh: 现在给两张表配对。左表的每个和，只需要配上右表中放得下的最大的和。左指针往大的方向走，右指针就往小的方向走。最大的总重量是 {total.answer}。
    more:
      en: |
        A `pointer` is a position in a list. When the left sum grows, there is less room for the
        right sum. So a right sum that did not fit before will never fit again, and the right
        pointer never has to go back.

        Each pointer passes along its list once, so pairing takes at most as many steps as the two
        lists have sums.
      zh: |
        `指针`就是表里的一个位置。左边的和变大，留给右边的余地就变小。所以右表里之前放不下的和，
        以后也放不下，右指针不必回头。

        每个指针只把自己的表走一遍，所以配对的步数不超过两张表的长度之和。

  - panes: [code]
    goto: {event: iteration, where: {item: C}}
    play: {event: collect, nth: 3}
    say:
      en: "`sums` calls itself to get the list `v` without gift i, and appends the copy that takes that gift. Then `inplace_merge` merges the old sums with the new ones."
      zh: "`sums` 先递归求出不含第 i 件礼物的表 `v`，把“选这件礼物”的副本接在表的后面，再用 `inplace_merge` 把新旧两段归并起来。"
    more:
      en: |
        `w[i]` is the weight of gift i, and `M` is the limit. The first `k` entries of `v` are the
        old sums, and the new ones start at `mid`. `unique` and `erase` together remove the repeated
        sums.

        `solve` builds the left list `A` and the right list `B`. For each left sum `a`, it lowers
        the pointer `j` until `B[j-1]` fits. `ll` is short for `long long`, because a sum may not
        fit in an `int`.

        This command prints the whole program:

        ```
        searchlab code gifts --off heavy-first
        ```
      zh: |
        `w[i]` 是第 i 件礼物的重量，`M` 是上限。`v` 的前 `k` 项是原有的和，
        新的和从 `mid` 开始。`unique` 和 `erase` 合起来去掉重复的和。

        `solve` 生成左表 `A` 和右表 `B`。对左表的每个和 `a`，它不断减小指针 `j`，
        直到 `B[j-1]` 放得下。`ll` 是 `long long` 的简写，因为和可能超出 `int` 的范围。

        这条命令可以输出完整的程序：

        ```
        searchlab code gifts --off heavy-first
        ```

  - on: [heavy-first]
    panes: [silhouette]
    goto: end
    toggles: [heavy-first]
    say:
      en: The rule "heaviest first" sorts the gifts, so the heavy ones share the left half. Its sums pass the limit sooner, and more of them are cut. The halves take {nodes} nodes, or {page7.nodes} unsorted.
      zh: “重的先搜”先给礼物排序，让重的都在左半边。这一半的和更早超重，被剪掉的也更多。两半共 {nodes} 个结点，不排序则是 {page7.nodes} 个。
    more:
      en: |
        The picture draws each half as a tree, with the left half on top. Each level is one gift,
        and each node is one sum in the list after that gift. The coloured parts are the sums that
        were cut.

        The order of the gifts cannot change the best total, so we are free to choose the order that
        cuts most.
      zh: |
        图中把每一半画成一棵树，上面那棵是左半边。每一层对应一件礼物，
        每个结点是加入这件礼物后表里的一个和。有颜色的部分是被剪掉的和。

        礼物的顺序不影响最大总重量，所以我们可以挑一种剪得最多的顺序。

  - board: |
      2147483647 46
      448155132 201373719 107236114 179000378 693493191 692984594 507638687 166042265
      171992542 31905740 35704940 254902078 261371142 208086998 208761347 340639063
      366780590 243555786 608986789 249880330 225065243 241397262 441483093 350822140
      53160839 417824738 475502692 208193952 186446233 313265919 99943232 386326042
      353581868 677584427 659364387 33632595 669927525 392813998 100891065 362814793
      411555610 358633993 546196209 369080271 228398753 546704311
    panes: [sums, work]
    goto: end
    say:
      en: Here are 46 gifts, with 23 in each half. The heavy half has only {left-size} sums, but the light half has {right-size}. Nearly all the work is in the light half.
      zh: 这里有 46 件礼物，每一半 23 件。重的一半只有 {left-size} 个和，轻的一半却有 {right-size} 个。工作量几乎全在轻的一半。
    more:
      en: |
        Most sets of heavy gifts are over the limit, so their list stays short. Most sets of light
        gifts fit, so their list nearly doubles with every gift.

        The bars compare our work with trying every choice. Each mark on their scale is 1000 times
        the one before.
      zh: |
        重的礼物凑在一起大多超重，所以它们的表很短。轻的礼物凑在一起大多放得下，所以每加一件，
        表长几乎翻一倍。

        下面的横条把我们的工作量和枚举所有选法作比较。刻度上每一格是前一格的 1000 倍。

  - set: {split: 29}
    goto: end
    say:
      en: So we give the heavy half 29 gifts, and the light half 17. Now the two lists have about the same length. The search takes {nodes} nodes instead of {page10.nodes}.
      zh: 于是让重的一半拿 29 件，轻的一半拿 17 件。现在两张表差不多长，结点数从 {page10.nodes} 降到了 {nodes}。
    more:
      en: |
        Each gift that we move about halves the long list, and at most doubles the short one. That
        is a gain until the two lists are about equal.

        The best split depends on the weights. If all the gifts together fit under the limit and no
        sums are equal, nothing is cut, and the middle is best.
      zh: |
        每挪过去一件礼物，长表大约缩短一半，短表最多变长一倍。在两张表差不多长之前，
        这样做都是划算的。

        最好的分界取决于重量。如果全部礼物加起来也不超重，又没有相同的和，就什么也剪不掉，
        这时从正中间分最好。

  - slide:
      en: |
        # The gifts in summary

        - `Use it` when you want the best sum under a limit, and the limit is too large for a table.
        - `Write it` with one merge for each gift. Drop the sums that are too heavy or repeated, and
          pair the lists with two pointers.
        - `Its cost` is at most about 2^(n/2) steps and sums for each half. Split where the lists
          come out about equally long.
        - `The usual mistakes` are to keep sums in an `int`, and to drop equal sums in a problem that
          counts ways.
        - `Solve next`: Luogu P4799 (the hockey tickets) by merging, then P3878 (sharing coins).
      zh: |
        # 送礼物小结

        - `什么时候用`：求不超过上限的最大和，而上限太大，开不下 DP 表。
        - `怎么写`：每件礼物归并一次，丢掉超重的和重复的和，再用双指针配对。
        - `时间代价`：每一半的步数和表长最多在 2^(n/2) 这个量级。分界要选在两张表差不多长的地方。
        - `常见错误`：用 `int` 存和；在求方案数的题里去掉相同的和。
        - `接着练`：用归并重写洛谷 P4799（冰球票），然后做 P3878（分金币）。
expect: {answer: 41}
