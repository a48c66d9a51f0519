format: 1
title: {en: Choosing an algorithm, zh: 该用哪种搜索}
about:
  en: Five questions about a problem that point to its search, each put to the test.
  zh: 对题目问五个问题，就知道该用哪种搜索；每一条都用数据验证。
problem: eight-puzzle
algorithm: bfs
board: "216408753"
pages:
  - panes: [board, queue]
    goto: end
    say:
      en: Fewest moves, each costing 1, calls for BFS. It finds {answer} moves after {nodes} nodes, and has to store them all. What else do we know about this puzzle that could help?
      zh: 求最少步数、每步代价为 1，首先想到 BFS：{answer} 步，{nodes} 个结点，而且全都要存下来。这道题还有什么条件可以利用？
  - panes: [board]
    goto: start
    ask:
      question: {en: "The goal is one known board, and moves can be undone. What does that allow?", zh: 目标状态是确定的，每一步又都可逆。这提示我们用什么？}
      choices:
        - {en: iterative deepening, zh: 迭代加深}
        - {en: two-way BFS, zh: 双向 BFS}
        - {en: a memo, zh: 记忆化}
      answer: "2"
      because:
        en: Two searches of half the depth take {page3.nodes} nodes.
        zh: 两边各搜一半深度，只要 {page3.nodes} 个结点。
  - algorithm: bidirectional
    panes: [algorithms]
    say:
      en: Compare nodes and memory. Deepening stores almost nothing, and pays in nodes. With a good estimate, choose A* if the states fit in memory, and IDA* if they do not.
      zh: 对比结点数和内存。迭代加深几乎不占内存，代价是结点多。有好的估价函数时：状态存得下用 A*，存不下用 IDA*。
  - problem: knapsack
    algorithm: dfs
    board: |
      20 18
      2 3  3 4  2 2  4 6  3 5  1 2  2 4  4 5  3 3  1 1  2 5  4 7  3 6  2 1  1 3  4 4  3 2  2 6
    off: [all]
    on: [feasibility]
    panes: [depths, prunings]
    goto: end
    toggles: [known-value]
    say:
      en: "Here {nodes} nodes are only a few hundred different states (item, weight) met again and again. That calls for a memo. Press `7`: {on.known-value} nodes."
      zh: 这里的 {nodes} 个结点，其实只是几百个（物品，重量）状态被反复访问，应当记忆化。按 `7` 试试：{on.known-value} 个结点。
  - problem: hockey
    algorithm: dfs
    board-random: 22
    panes: [board]
    ask:
      question: {en: "Subsets again. In the tests n is 40 and prices reach 10^16, so sums never repeat. Now what?", zh: 还是枚举子集，但测试数据里 n 是 40，票价可达 10^16，和几乎不会重复。怎么办？}
      choices:
        - {en: a memo, zh: 记忆化}
        - BFS
        - {en: meet in the middle, zh: 折半}
      answer: "3"
      because:
        en: Two halves of 2^20 sums each, instead of 2^40.
        zh: 两半各 2^20 个和，而不是 2^40 个。
  - algorithm: mitm
    panes: [algorithms]
    say:
      en: Already at 22 items the halves win by far. Plain depth-first search is for listing every solution, when the tree is small enough or prunes well.
      zh: 只有 22 件时，折半就已经遥遥领先。朴素的 DFS 适合列举全部解，前提是树不大，或者剪得动。
  - board-random: 40
    panes: [board, work]
    goto: end
    say:
      en: "Remember: fewest moves, BFS; a known goal, both ways; an estimate, A* or IDA*; repeated states, a memo; forty items, halves. If nothing is fast enough, anneal."
      zh: 记住：最少步数用 BFS；终点明确就双向；有估价用 A* 或 IDA*；状态重复就记忆化；四十件物品就折半。都不够快，再考虑退火。
