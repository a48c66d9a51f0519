format: 1
title: {en: A traced knapsack, zh: 背包搜索的记录}
trace: trace.jsonl
pages:
  - panes: [source, tree]
    goto: enter
    say: {en: The marked line recorded this step., zh: 标出的那一行记录了这一步。}
  - goto: {cut: full}
  - panes: [tree, cuts]
    goto: end
expect: {nodes: 53, cuts.full: 34}
