format: 1
title: {en: "Bounds: the tighter, the sooner", zh: 上下界：估得越紧，剪得越早}
about:
  en: Drop a rule of the problem to get a quick estimate that never promises too little.
  zh: 放宽一条限制，就得到一个算得快、又不会误剪的估计。
problem: knapsack
algorithm: dfs
board: |
  10 5
  4 10   5 11   4 8   4 4   3 2
off: [all]
on: [too-heavy, best-ratio-first, take-all-bound]
panes: [board, tree]
pages:
  - goto: better
    say:
      en: A and B are worth {best}, and nothing will beat them. But the search has to prove that. How can it tell what a branch might reach without going in?
      zh: A 加 B 价值 {best}，其实已经是最优解，可搜索还得证明这一点。不走进一个分支，怎么知道它最多能得多少？
  - goto: {event: enter, where: {move: -B}}
    say:
      en: "Pretend that the sack has no limit: all the rest, sticking out, adds {rest}. That `upper bound` is one suffix sum. But its bar passes the best, so in we go, for nothing."
      zh: 假装背包没有容量限制：剩下的全拿能加 {rest}。这个`上界`用后缀和就能预处理。可它越过了最优值那条线，只好进去白搜一趟。
  - ask:
      question:
        en: Keep the limit, but let items be sliced. What is the most that C, D and E can add in the room of {room}?
        zh: 保留容量限制，但允许把物品切开。剩余容量是 {room}，C、D、E 最多能增加多少价值？
      answer: "{gain}"
      because:
        en: "Best value per weight first: C adds 8 and half of D adds 2, and the sack is full."
        zh: 按性价比从高到低装：C 得 8，半个 D 得 2，正好装满。
  - on: [fraction-bound]
    goto: {cut: fraction-bound}
    toggles: [fraction-bound]
    say:
      en: Slicing can only help, so this is still an upper bound, and a tighter one. Its bar stops short of the best, so the same branch is cut at its top. Press `6` to compare.
      zh: 允许切开只会更有利，所以它仍是上界，而且更紧。这回它没能越过那条线，同一个分支在入口就被剪掉。按 `6` 对比。
  - goto: back
    ask: cut
    say:
      en: A is out again. The sack shows the best that slicing can do without it.
      zh: A 已经拿出来了。背包里画的是不选 A、允许切开时最好的装法。
  - ask:
      question:
        en: Would it be safe to fill the room greedily with whole items, and use that as the bound?
        zh: 如果不切开，只按性价比贪心地装整件物品，拿这个结果当上界，可以吗？
      choices:
        - {en: Yes, zh: 可以}
        - {en: No, zh: 不可以}
      answer: 2
      because:
        en: Greed may fall short of the true best, and then the cut loses it. A bound must err on the hopeful side.
        zh: 贪心可能达不到真正的最优值，最优解就会被误剪。界只能偏乐观，不能偏悲观。
  - problem: cheese
    board: |
      15
      -13 18   7 28   30 1   52 -12   -40 -30   -23 11   51 7   -44 29
      -35 20   -58 -3   54 20   21 -21   20 7   -6 22   18 18
    off: [all]
    on: [over-best, nearest-first, nearest-bound, tree-bound]
    panes: [board, prunings]
    goto: {cut: tree-bound, nth: 40}
    say:
      en: To minimise, relax the other way. Let the route branch, and it becomes a spanning tree. That bound costs more per node, but leaves {total.nodes} nodes of {off.tree-bound}.
      zh: 求最小值就找下界：允许路线分叉，它就成了最小生成树。这个界每个结点算得更慢，却把 {off.tree-bound} 个结点减到了 {total.nodes} 个。
  - problem: knapsack
    board: |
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
    off: [all]
    on: [too-heavy, best-ratio-first, take-all-bound, fraction-bound]
    panes: [board, prunings]
    goto: end
    say:
      en: "100 items take {nodes} nodes, with no memo at all. Remember: relax one rule, solve the easier problem exactly, and use its answer as the bound."
      zh: 100 件物品，不用记忆化也只要 {nodes} 个结点。记住：放宽一条限制，把变简单的问题精确解出来，它的答案就是界。
expect: {answer: 21}
