format: 1
title: {en: "Treasure: search, greed and DP", zh: 宝藏：搜索定分层，贪心连道路}
about:
  en: Search, greed and DP each take one part of a problem; and what a state must not forget.
  zh: 搜索、贪心、DP 各管一部分；以及状态里不能少的那一维。
problem: treasure
board: |
  5 6
  1 2 2
  2 3 3
  3 4 1
  4 5 6
  1 5 4
  2 5 9
panes: [board, tree]
pages:
  - say:
      en: "The shortest roads make a long chain, and deep roads are dear. So this is no minimum spanning tree. Where would you enter, and which roads would you dig?"
      zh: "全挑最短的路会连成一条长链，而越深的路越贵，所以这不是最小生成树。你会从哪里进去，挖哪几条路？"
  - goto: {event: enter, where: {move: "2,5"}}
    say:
      en: Trees are too many to list, so search only for the layers. A room's layer fixes its multiplier. Then greed is safe, and it takes its shortest road to a dug room.
      zh: 生成树太多，枚举不完，所以只搜分层。一间屋在第几层定了，乘数也就定了，这时贪心是安全的：取它连向已挖通屋子的最短的路。
  - ask: cost
    say:
      en: The star is the entrance, and `×1` marks the first layer.
      zh: 星号是入口，`×1` 表示第一层。
  - goto: {cut: dominated}
    panes: [board, memo]
    say:
      en: What comes next depends only on the set of rooms and the number of layers. Keep the least cost for each pair, and this is the DP f[d][S], with 3^n pairs of a set and its next layer.
      zh: 往后怎么挖，只取决于屋子的集合和层数。对每一对记下最小代价，这就是 DP f[d][S]；“集合加下一层”一共 3^n 种。
  - panes: [board, tree]
    say:
      en: "Look at room 2: it hangs from the entrance, yet is charged ×2. That is harmless. It can only make a tree look dearer, and the same tree also comes up with its true layers."
      zh: 注意 2 号屋：它直接连着入口，却按 ×2 收费。这不要紧：这样只会把一棵树算贵，而同一棵树按真实的分层也会被搜到。
  - board: 5 5  1 2 9  1 3 8  1 5 7  3 4 3  3 5 2
    on: [nearest-room]
    panes: [board, prunings]
    goto: end
    toggles: [nearest-room]
    say:
      en: "Greed must not choose the layers too. Always taking the nearest room next, in the spirit of Prim, pays {best} here. Press `3` to lift that rule, and a cheaper tree appears."
      zh: "分层可不能也交给贪心。像 Prim 那样总是先挖最近的屋子，这里要花 {best}。按 `3` 去掉这条规则，就会出现更便宜的树。"
  - board: 7 8  1 2 5  1 5 8  2 3 4  2 4 3  3 7 1  4 6 6  4 7 6  6 7 3
    off: [nearest-room]
    panes: [board]
    goto: end
    say:
      en: The best here costs {best}. Suppose that we keep one cost for each set of rooms, and drop the depth.
      zh: 这张图的最小代价是 {best}。假如每个集合只记一个代价，不记层数。
    ask:
      question: {en: "Is the cheapest way to dig a set always the one to build on?", zh: 挖通一个集合最便宜的方案，一定最适合接着挖吗？}
      choices:
        - {en: "Yes", zh: 一定}
        - {en: "No", zh: 不一定}
      answer: 2
      because: {en: "It may be deeper, and then every later road has a larger multiplier.", zh: 它可能更深，后面每条路的乘数都会更大。}
  - on: [forget-depth]
    goto: end
    say:
      en: With the depth dropped from the key, the answer is {best}, not {page7.value}. A state must hold everything that the future cost depends on.
      zh: 状态里去掉层数，答案就成了 {best}，而不是 {page7.value}。凡是影响今后代价的量，都必须放进状态。
    expect: {value: 42}
  - board: 12 16 1 2 31 1 3 12 2 4 45 3 4 27 3 5 8 4 6 19 5 6 52 5 7 23 6 8 14 7 8 38 7 9 41 8 10 9 9 10 26 9 11 17 10 12 33 11 12 5
    off: [forget-depth]
    show: [extras]
    panes: [depths, prunings]
    goto: end
    toggles: [cheapest-roads]
    say:
      en: "Twelve rooms, the contest's most, take {nodes} nodes. Press `4` to add a bound: {on.cheapest-roads}. Remember: search the structure, be greedy inside it, and let a table merge equal states."
      zh: 题目上限 12 间屋，用了 {nodes} 个结点。按 `4` 加上下界，只剩 {on.cheapest-roads} 个。记住：搜索定结构，结构之内用贪心，相同的状态交给 DP 合并。
