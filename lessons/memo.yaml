format: 1
title: {en: "Memo: never solve a state twice", zh: 记忆化：同一个状态不算两遍}
about:
  en: Write down the answer for each state, and look it up when the search comes to that state again.
  zh: 记下每个状态的答案，再次遇到这个状态时直接查表。
problem: knapsack
algorithm: dfs
board: |
  8 5
  2 3   3 4   5 9   2 5   3 5
off: [all]
on: [too-heavy]
panes: [board, tree]
expect: {answer: 14}
pages:
  - slide:
      en: |
        # Memoisation: the knapsack again

        The sack has a capacity of 8. Take each item once or not at all, for the greatest total
        value.

        | Item   | A | B | C | D | E |
        |--------|--:|--:|--:|--:|--:|
        | Value  | 3 | 4 | 9 | 5 | 5 |
        | Weight | 2 | 3 | 5 | 2 | 3 |

        The best value is 14, for example with C and D.

        In the contest problem (Luogu P1048), there are up to 100 items, and the capacity is at most
        1,000. This time we will solve all of it.
      zh: |
        # 记忆化搜索：再看背包问题

        背包的容量是 8。每件物品最多选一次，求最大的总价值。

        | 物品 | A | B | C | D | E |
        |------|--:|--:|--:|--:|--:|
        | 价值 | 3 | 4 | 9 | 5 | 5 |
        | 重量 | 2 | 3 | 5 | 2 | 3 |

        最大价值是 14，比如选 C 和 D。

        在原题（洛谷 P1048）中，物品最多 100 件，容量不超过 1000。这一次我们要完整地解决它。
    more:
      en: |
        A `memo` is a note that you write so as not to forget something. `Memoisation` means that
        the search writes down answers as it finds them, and never works out the same one twice.

        As before, each level of the tree decides one item: +A takes A, and -A skips it. The
        feasibility pruning "too heavy" stays on. With a large sack it cuts very little, and the
        tree still nearly doubles with each item.
      zh: |
        `记忆化`就是让搜索把算出来的答案记下来，同一个问题不算第二遍。

        和以前一样，搜索树的每一层决定一件物品：+A 表示选 A，-A 表示不选。可行性剪枝“超重”一直开着。
        可是背包很大时它剪不掉多少，每多一件物品，树仍然几乎大一倍。

  - goto: {event: enter, where: {decided: 2, weight: 5}}
    play: {event: enter, where: {decided: 3, weight: 5}}
    say:
      en: The plain search takes A and B, and has to skip C. Three items are then decided, and the sack weighs 5. Next it will try every way to add D and E.
      zh: 最直接的搜索先选了 A 和 B。C 装不下，只能不选，于是决定了三件物品，背包重 5。接下来，它要试遍 D 和 E 的所有选法。
    more:
      en: |
        Think about the work that is left at this node. The search must make the best of D and E,
        with 8 − 5 = 3 of the capacity left. We call that the `room`.

        Notice what that task does not mention. It does not matter which items make up the weight of
        5, or what they are worth. The whole search takes {total.nodes} nodes, and we will see that
        some of them repeat this very task.
      zh: |
        想一想这个结点还剩下什么任务：剩余容量是 8 − 5 = 3，要把 D 和 E 选到最好。

        这个任务并不关心重量 5 是由哪几件物品凑成的，也不关心它们值多少。
        整个搜索有 {total.nodes} 个结点，我们马上会看到，其中有些结点只是在重复这个任务。

  - panes: [memo, tree]
    goto: {event: enter, where: {decided: 3, weight: 5}}
    say:
      en: Much later, with C alone, 3 items are again decided and the weight is again 5. These two numbers are the `state`, and the same state means the same task. Each state has one cell in this table, the `memo`.
      zh: 过了很久，只选 C 的背包也重 5，也是决定了三件，剩下的任务完全相同。“已定几件”和“重量”合起来叫作`状态`，每个状态对应表里的一格。
    more:
      en: |
        A state is everything that the rest of the search depends on. Here it is the number of items
        decided, which gives the row, and the weight, which gives the column.

        The paths +A +B -C and -A -B +C are different nodes of the tree, but they are the same
        state. The ? marks the cell of this state, whose answer is not known. The table is still
        empty, so the plain search is about to try D and E all over again.
      zh: |
        状态就是“后面的搜索所依赖的全部信息”。在这里，
        它是已经决定的件数（表的行）和背包的重量（表的列）。

        +A +B -C 和 -A -B +C 是树上两个不同的结点，却是同一个状态。? 标出当前状态的那一格，表示答案还不知道。
        现在表还是空的，
        所以搜索马上要把 D 和 E 从头再试一遍。

  - panes: [board, memo]
    ask:
      question:
        en: From this state, what is the most value that D and E can add?
        zh: 从这个状态出发，D 和 E 最多还能增加多少价值？
      answer: "5"
      because:
        en: The room is 3, and D and E together weigh 5. Only one of them fits, and each is worth 5. The same was true after A and B.
        zh: 剩余容量是 3，而 D 和 E 共重 5，只能装一件，价值都是 5。之前选了 A 和 B 时，答案也是 5。
    more:
      en: |
        You did not need to know what was in the sack to answer this. The answer belongs to the
        state, so it is the number to write in the state's cell.

        It is the value still to come, and not the total. The total differs: 7 + 5 after A and B,
        and 9 + 5 after C.
      zh: |
        回答这个问题时，你并不需要知道背包里装的是什么。这个答案只属于状态，
        所以应该把它写进状态对应的那一格。

        注意，记的是“还能增加的价值”，不是总价值。总价值是不同的：选 A 和 B 时是 7 + 5，
        选 C 时是 9 + 5。

  - on: [known-value]
    panes: [memo, tree]
    goto: better
    play: {event: back, where: {move: -C}}
    say:
      en: We start again, and this time we use the memo. Each time the search goes back from a state, it writes down the most value that can still be added there.
      zh: 重新开始，这次用上这张表。每当搜完一个状态、往回退的时候，就把“从这里最多还能增加多少价值”写进表里。
    more:
      en: |
        The tree now names each node by its state: (4,7) means 4 items decided and a weight of 7. E
        does not fit there, so that cell gets 0. At (4,5) E does fit, so that cell gets 5.

        The state (3,5) takes the better of its two children. Taking D gives 5 + 0, and skipping D
        gives 0 + 5. So its cell gets 5. The last row stays empty, because with every item decided
        there is nothing to work out.
      zh: |
        现在树上标的是状态：(4,7) 表示决定了 4 件、重量为 7。这时 E 装不下，所以这一格填 0。
        在 (4,5)，E 装得下，所以填 5。

        状态 (3,5) 取两个子结点中较好的一个：选 D 是 5 + 0，不选 D 是 0 + 5，所以填 5。
        最后一行一直空着，因为物品都决定完了，没有什么可算的。

  - goto: {cut: known-value, where: {decided: 3, weight: 5}}
    say:
      en: Now C alone reaches the same state, and its cell already holds 5. The search adds that to the 9 in the sack, and gets 14 with no searching. The ◆ marks the first visit.
      zh: 只选 C 时又到了这个状态，而这一格已经写着 5。把它加上背包里的 9，不用搜就得到 14。◆ 标出的是第一次到达的地方。
    more:
      en: |
        The lines under the table compare the two visits. They came by different choices, and they
        share one cell. "rest +5" is what the remaining items can add. The rule that skips the
        second search is named "value already known".

        Unlike our earlier cuts, this one does not say that the branch is useless. This branch holds
        the best answer. We skip the search because we already know its result.
      zh: |
        表下面的两行对比了两次到达：选法不同，用的却是同一格。跳过第二次搜索的这条剪枝，
        叫作“记住子问题的答案”。`子问题`就是从一个状态往后剩下的任务。

        它和以前的剪枝不同，并不是说这个分支没有用：最优解恰恰就在这个分支里。不用搜，
        是因为结果已经知道了。

  - on: [m10-short-key]
    goto: {cut: known-value, nth: 4}
    say:
      en: The state must include everything that matters later. Here we make a mistake on purpose, and leave out the weight, so a whole row shares one answer. With this mistake the search reports {total.value}, and not {page2.value}.
      zh: 状态必须包含影响后续的全部信息，记忆化才正确。这里故意漏掉了重量，一整行共用一个答案，结果算出 {total.value}，而正确答案是 {page2.value}。
    more:
      en: |
        Our real state is safe for this reason. Two nodes with the same state have the same items
        left and the same room. So exactly the same choices are open to both, and they add the same
        values.

        Without the weight, that is false. The faulty search here tries skipping first, so it stores
        answers for an empty sack, and then uses them for sacks with less room. It ends by counting
        all five items, which weigh 15. The key w goes to the step where it first goes wrong.
      zh: |
        原来的状态为什么正确？状态相同的两个结点，剩下的物品相同，剩余容量也相同，
        所以能做的选择完全一样，能增加的价值也一样。

        漏掉重量，这句话就不成立了。这个错误的搜索先试“不选”，于是记下了空背包的答案，
        又把它用在剩余容量更小的背包上，最后把总重 15 的五件物品全算了进去。
        按 w 可以跳到最先出错的那一步。

  - off: [m10-short-key]
    panes: [code]
    goto: {event: enter, where: {decided: 2, weight: 0}}
    play: back
    say:
      en: The memo is the array `f`, and `dfs` now returns the value still to come. It looks at `f[i][w]` before it searches. Its last line, `return f[i][w] = more`, stores the answer. You will see it when the search goes back.
      zh: 这张表就是数组 `f`，`dfs` 现在要返回“还能增加的价值”。搜索之前先查 `f[i][w]`，搜完用 `return f[i][w] = more` 存下结果。这一句在函数末尾，往下走几步，搜索回退时就能看到。
    more:
      en: |
        i items are decided, and the sack weighs w and is worth v. Every cell of `f` starts as −1,
        which means "not known yet". The loop takes item `a[i]` (t = 1) and then skips it (t = 0),
        and notes the choice in `take[i]`. The choice adds the weight `dw` and the value `dv`, and
        the later items add `r`. `more` keeps the larger `dv + r`.

        A sack over the capacity `T` returns `NONE`, a huge negative number, so that choice never
        wins. `best` keeps the greatest total so far.

        This command prints the whole program:

        ```
        searchlab code knapsack --off all --on too-heavy,known-value
        ```
      zh: |
        已经决定了 i 件物品，背包重 w、价值 v。`f` 的每一格初值是 −1，
        表示“还不知道”。循环先选物品 `a[i]`（t = 1），再不选（t = 0），并记在 `take[i]` 里。
        这一步增加重量 `dw`、价值 `dv`，后面的物品再增加 `r`。`more` 取两次中较大的 `dv + r`。

        超过容量 `T` 时返回 `NONE`，它是一个很小的负数，
        所以这种选法不会被采用。`best` 保存目前最大的总价值。

        这条命令可以输出完整的程序：

        ```
        searchlab code knapsack --off all --on too-heavy,known-value
        ```

  - panes: [silhouette]
    goto: end
    toggles: [known-value]
    say:
      en: With the memo, the search enters {nodes} nodes. With only the memo off, it enters {off.known-value}. In the parts filled with crosses, we looked the answer up.
      zh: 有了记忆化，搜索进入 {nodes} 个结点；只关掉记忆化，是 {off.known-value} 个。带网纹的部分，就是靠查表省掉的。
    more:
      en: |
        The saving is small here, because five items seldom reach the same weight in two ways. It
        grows very fast with more items. Each new item can double a level of the tree, but no level
        has more than 9 states, one for each weight from 0 to 8.

        A coloured part counts all its nodes in the full tree, even those that "too heavy" would
        have cut. So its number can be larger than what the memo really saves.
      zh: |
        这里省得不多，因为只有 5 件物品，不同选法很少凑出相同的重量。物品一多，效果就大不一样：
        每多一件，树的一层就可能宽一倍，而每一层的状态最多只有 9 个，对应重量 0 到 8。

        色块上的数字按完整的树计算，包括本来就会因超重被剪掉的结点，所以可能比记忆化实际省下的多。

  - off: [known-value]
    on: [dominated]
    panes: [memo, tree]
    goto: {cut: dominated}
    say:
      en: A second kind of memo stores the greatest value that the sack has had in each state. If we come again with the same value or less, we cannot do better than before, so we cut.
      zh: 还有一种记忆化，记的是“到达每个状态时的最大价值”。再次到达时，如果价值没有更高，往下也不可能更好，于是剪掉。
    more:
      en: |
        Both visits have the same items left and the same room. The first had 12 in the sack, and so
        has this one. Whatever we could add now, we could add then. Such a visit is called
        `dominated`. The rule's name, "been here better", is short for "we have been here before,
        with a value as good or better".

        A visit with more value must be searched again. For example, (3,5) is reached first with 7
        and later with 9. So this kind may search a state many times, but it is easy to add to a
        `dfs` that returns nothing.
      zh: |
        两次到达，剩下的物品和剩余容量都相同。上一次背包的价值是 12，这一次也是 12；现在能加的东西，
        上一次也都能加。这种情况叫作这次到达被`支配`了。

        如果这次的价值更高，就必须重新搜索。例如 (3,5) 第一次到达时价值是 7，第二次是 9。
        所以同一个状态可能被搜好几遍；它的好处是很容易加到没有返回值的 `dfs` 上。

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
    off: [dominated]
    on: [known-value]
    panes: [memo]
    goto: {cut: known-value, where: {decided: 40}}
    say:
      en: Here is the first kind of memo at the contest's size. With 100 items and a capacity of 1,000, there are about 100,000 states. The whole search enters {total.nodes} nodes.
      zh: 回到第一种记忆化，换成原题的规模：100 件物品，容量 1000，状态大约十万个。整个搜索只进入 {total.nodes} 个结点。
    more:
      en: |
        The table has about 100 rows and 1,001 columns, and the screen shows a small part of it,
        while it is being filled. The items now have numbers in place of letters: +40 takes item 40,
        and -40 skips it. Each cell is worked out at most once, from two choices. So the work
        depends on the size of the table, and no longer on the number of paths.

        You could also fill the same table with two loops, from the last row to the first. That
        method is called `dynamic programming`.
      zh: |
        这张表大约有 100 行、1001 列，屏幕上是填表过程中的一小块，物品改用编号表示：
        +40 是选第 40 件，-40 是不选。每一格最多算一次，
        每次只看两种选择。所以工作量取决于表有多大，与路径有多少条无关。

        同一张表也可以用两重循环，从最后一行填到第一行。那种做法叫作`动态规划`。

  - slide:
      en: |
        # Memoisation in summary

        - `Use it` when many paths lead to the same state, and all the states fit in memory.
        - `Write it` in two places: look the state up on entering, and store its answer before
          returning.
        - `Its cost` is the number of states times the choices in each. Here that is about n ×
          capacity × 2, with one cell for each state.
        - `The usual mistake` is a state that leaves out something that matters later, such as the
          weight.
        - `Solve next`: Luogu P1048 (this problem), then P1434 (skiing).
      zh: |
        # 记忆化小结

        - `什么时候用`：很多条路径会到达同一个状态，而且所有状态存得下。
        - `怎么写`：进入时先查表，返回前把答案存进表里。
        - `时间代价`：状态数乘以每个状态的选择数，本题约为 n × 容量 × 2。每个状态还要占一格内存。
        - `常见错误`：状态里漏掉了会影响后续的量。
        - `接着练`：洛谷 P1048（本题），然后是 P1434（滑雪）。
    more:
      en: |
        Mark unknown cells with a number that can never be an answer. If you use 0, every state
        whose answer is 0 will be searched again and again.

        Take care when you mix a memo with optimality pruning. Such a cut may hide the best way to
        finish a state, and the number that you store for that state is then wrong.
      zh: |
        表示“还不知道”的数，不能是可能出现的答案。如果用 0，答案恰好是 0 的状态就会被反复搜索。

        记忆化和最优性剪枝一起用时要当心：一个状态的最优后续可能被剪掉，这时存进表里的数就是错的。
