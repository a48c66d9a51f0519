format: 1
title: {en: "Feasibility: stop when it cannot work", zh: 可行性剪枝：走不通就别再走}
about:
  en: Once a rule is broken for good, everything below is wasted work.
  zh: 约束一旦被破坏且无法挽回，下面整棵子树都是白搜。
problem: knapsack
algorithm: dfs
board: |
  9 5
  6 8   5 7   3 5   4 4   2 3
off: [all]
panes: [board, tree]
pages:
  - say:
      en: The sack holds {capacity}. Each item is taken (+) or skipped (-), which makes 32 choices. Must we build them all to learn which ones fit?
      zh: 背包容量是 {capacity}，每件物品选（+）或不选（-），共 32 种方案。非得把每种都枚举完，才知道装不装得下吗？
  - goto: {event: enter, nth: 2}
    play: {event: fail, nth: 2}
    say:
      en: A and B already weigh {weight}. But this search looks at the weight only at a leaf, so it carries on packing. Follow it with `PgDn`.
      zh: A 和 B 已经重 {weight} 了。可这个搜索只在叶子处检查重量，于是还在继续装。按 `PgDn` 跟着看。
  - goto: {event: back, where: {item: B}}
    say:
      en: Every leaf under +B failed, for a reason that was plain at +B. No weight is negative, so a sack that is too heavy stays too heavy.
      zh: +B 下面的叶子全部失败，而原因在 +B 那一步就摆在眼前：重量没有负数，一旦超重，就再也回不来。
  - on: [too-heavy]
    goto: cut
    toggles: [too-heavy]
    say:
      en: So test each choice as it is made. One comparison now stands in for that whole subtree. This is a `feasibility` cut. Press `1` to see the subtree come back.
      zh: 所以每做一个选择就检查一次，一次比较就顶替了整棵子树，这就是`可行性剪枝`。按 `1` 关掉它，看子树长回来。
  - goto: enter
    ask: cut
    say:
      en: The sack holds A, of weight {weight}.
      zh: 背包里现在只有 A，重量是 {weight}。
  - ask:
      question:
        en: Suppose that some items had negative values. Would this cut still be safe?
        zh: 假如有些物品的价值是负数，这条剪枝还正确吗？
      choices:
        - {en: Yes, zh: 正确}
        - {en: No, zh: 不正确}
      answer: 1
      because:
        en: It needs only that weight never falls. A negative weight would break it.
        zh: 它只依赖“重量不会减少”。要是重量可以为负，就不能这样剪了。
  - problem: sticks
    board: |
      7
      6 5 4 4 3 3 2
    panes: [board, tree]
    goto: iteration
    say:
      en: Some tests need no search at all. These pieces total {sum}, so sticks of 6, 7 or 8 cannot use them up. Each remainder cuts a whole tree.
      zh: 有的判断连搜都不用搜。这些小木棍总长 {sum}，不可能恰好拼成若干根长 6、7 或 8 的木棍：取一次余数，就剪掉一整棵树。
  - problem: knapsack
    board: |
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
    off: [all]
    on: [too-heavy]
    panes: [board, prunings]
    goto: end
    say:
      en: "With 100 items there are 2^100 choices, but few fit in a sack of {capacity}: this one rule leaves {nodes} nodes. Remember: cut as soon as the damage cannot be mended."
      zh: 100 件物品有 2^100 种方案，但容量只有 {capacity}，装得下的很少：单靠这一条剪枝就只剩 {nodes} 个结点。记住：一旦无法挽回，立刻剪掉。
expect: {nodes: 63}
