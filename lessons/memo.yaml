format: 1
title: {en: "Memo: never solve a state twice", zh: 记忆化：同一个状态不算两遍}
about:
  en: Remember what a state is worth, and the search becomes dynamic programming.
  zh: 记下每个状态的答案，搜索就成了动态规划。
problem: knapsack
algorithm: dfs
board: |
  8 5
  2 3   3 4   5 9   2 5   3 5
off: [all]
on: [too-heavy]
panes: [board, tree]
pages:
  - goto: {event: enter, where: {decided: 3, weight: 5}}
    say:
      en: Three items are decided, and A and B weigh {weight}. To make the best of D and E, what does the search need to know about how it got here?
      zh: 前三件已经决定，A 和 B 共重 {weight}。要把 D、E 选到最好，搜索需要知道之前的哪些事？
  - panes: [memo, tree]
    goto: {event: enter, where: {decided: 3, weight: 5}}
    say:
      en: "Only the room left. Here C alone weighs {weight}: a different past, the same future. The `state` is (items decided, weight), one cell of this table. Its subtree is about to be searched again."
      zh: 只需要知道还剩多少容量。这里单独一件 C 也重 {weight}：来路不同，前途一样。`状态`就是（已定件数，重量），也就是表里的一格。它的子树马上要被重搜一遍。
  - panes: [board, memo]
    ask:
      question:
        en: From this state, what is the most value that D and E can add?
        zh: 从这个状态出发，D、E 最多还能增加多少价值？
      answer: "5"
      because:
        en: There is room for only one of them. That was just as true after A and B.
        zh: 剩余容量只够装其中一件。之前选 A 和 B 时，答案也是这个。
  - on: [known-value]
    panes: [memo, tree]
    goto: {cut: known-value, where: {decided: 3, weight: 5}}
    say:
      en: So store that number on leaving a state, and look it up on arriving. The lit cell was filled in at the node marked ◆. Step back to watch the table fill.
      zh: 所以离开一个状态时记下这个数，再次到达时直接查表。亮着的那一格是在标 ◆ 的结点算出来的。往回退，可以看到表是怎样一格一格填上的。
  - panes: [code]
    say:
      en: "Two lines do it: one reads f[i][w], and one writes it. That is the table of dynamic programming, filled only where the search goes."
      zh: 只多了两行：一行读 f[i][w]，一行写 f[i][w]。这正是动态规划的那张表，只不过用到哪格才算哪格。
  - off: [known-value]
    on: [dominated]
    panes: [memo, tree]
    goto: {cut: dominated}
    say:
      en: "A second kind of memo looks back instead. It keeps the best value with which each state was reached, and cuts an arrival that is no better: one that is `dominated`."
      zh: 另一种记忆化看的是来路：记下到达每个状态时的最大价值。再次到达却并不更优，就说它被`支配`了，直接剪掉。
  - goto: {event: enter, where: {decided: 2, weight: 0}}
    panes: [memo, board]
    ask: cut
    say:
      en: Work out the weight and the value with C in the sack, and find that cell.
      zh: 先算出装入 C 之后的重量和价值，再到表里找那一格。
  - off: [dominated]
    on: [known-value, m10-short-key]
    panes: [memo, tree]
    goto: {cut: known-value, nth: 4}
    say:
      en: "The key must hold all that the future depends on. Leave the weight out, and a whole row shares one answer, however heavy the sack: the search reports {total.value}, not {page1.value}."
      zh: 凡是影响后续的量都必须放进状态。漏掉重量，不管背包多重，一整行都共用同一个答案：结果是 {total.value}，而正确答案是 {page1.value}。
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
    off: [m10-short-key]
    panes: [memo, prunings]
    goto: {cut: known-value, where: {decided: 60}}
    say:
      en: "100 items and a capacity of 1,000 allow about 100,000 states, and the search takes {total.nodes} nodes. Remember: with a memo, the work is states × moves, however many paths there are."
      zh: 100 件物品、容量 1000，状态至多十万来个，实际搜了 {total.nodes} 个结点。记住：记忆化之后，工作量是状态数 × 转移数，与路径有多少条无关。
expect: {answer: 14}
