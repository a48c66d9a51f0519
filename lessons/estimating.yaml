format: 1
title: {en: Estimate before you code, zh: 先估再写}
about:
  en: Knuth's random probes tell you the size of a tree that you could never walk.
  zh: 用 Knuth 的随机探路，估计一棵根本走不完的树有多大。
problem: queens
algorithm: dfs
board: "8"
off: [redundancy]
pages:
  - panes: [board, tree]
    goto: {event: enter, nth: 3}
    say:
      en: Will plain backtracking pass n = 8? What about 20? Running it to find out may take years. Could one walk from the root to a leaf tell us?
      zh: 朴素的回溯能过 n = 8 吗？n = 20 呢？真跑一遍也许要几年。只从根走到叶子一次，能不能看出来？
  - off: [diagonal]
    board: "4"
    panes: [tree]
    goto: {event: enter, nth: 3}
    say:
      en: Start with an even tree. Test only columns, and every path meets 4 ways on, then 3, then 2, then 1.
      zh: 先看一棵均匀的树：只判断同列，那么每条路径遇到的分支数都是 4、3、2、1。
    ask:
      question: {en: "How many nodes has the tree, with the root?", zh: 连根在内，这棵树有多少个结点？}
      answer: "{total.nodes}"
      because: {en: "1 + 4 + 4×3 + 4×3×2 + 4×3×2×1: a product for each level.", zh: 1 + 4 + 4×3 + 4×3×2 + 4×3×2×1，每层一个乘积。}
  - on: [diagonal]
    board: "8"
    panes: [estimate]
    say:
      en: A pruned tree is uneven, but pretend that it is not. Fall by random choices, and add up the products. Press `Tab`, then `→`, to drop more probes a level at a time.
      zh: 剪过枝的树并不均匀，但不妨假装它均匀：随机往下走，把各层的乘积加起来。按 `Tab` 再按 `→`，一层一层地再探几次。
  - probes: 5
    say:
      en: One probe (○) can be out by a factor of three, and the mean of five (●) is still shaky. Rare bushy paths are seldom met, and count for much when they are.
      zh: 单次探路（○）可能差到三倍，五次的平均（●）也还不稳。茂密的路径很少被走到，一旦走到，分量又很大。
  - probes: 2000
    toggles: [column]
    say:
      en: The errors cancel exactly, so the mean closes on the true {total.nodes}. Press `1` to switch the column test off, and the estimate starts afresh.
      zh: 这些误差恰好互相抵消，平均值会逼近真实的 {total.nodes}。按 `1` 关掉同列判断，估计会重新开始。
  - problem: knapsack
    panes: [estimate]
    say:
      en: The true run takes {total.nodes} nodes. A probe knows no best solution, so no bound ever cuts it. The method is for a fixed tree, not one that learns or stops early.
      zh: 真实的搜索只有 {total.nodes} 个结点。探路时没有“当前最优解”，界根本剪不动。这个方法只适用于固定的树，不适用于边搜边学或提前结束的搜索。
  - problem: queens
    algorithm: dfs
    board: "20"
    off: [redundancy]
    panes: [estimate]
    probes: 300
    say:
      en: "Twenty queens, judged in a blink. Remember: a few hundred probes and a division tell you whether to code the search, or think again. Try `searchlab estimate`."
      zh: 二十皇后，一眨眼就有了结论。记住：探路几百次，再除以每秒的结点数，就知道该动手写还是该再想想。命令行里是 `searchlab estimate`。
