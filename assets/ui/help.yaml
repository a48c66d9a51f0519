# The first screen of the help. A legend's entry should fit in 31 columns, and best in 23.
all-keys: {en: "All {count} keys…", zh: "全部 {count} 个按键……"}
legend:
  title: {en: Legend, zh: 图例}
  now: {en: what this step changed, zh: 这一步改变的地方}
  cut: {en: cut by a pruning rule, zh: 被剪枝剪掉}
  solution: {en: a solution, zh: 一个解}
  path: {en: on the present path, zh: 在当前路径上}
  left: {en: searched and left, zh: 已经搜完}
  pending: {en: still to be tried, zh: 还没尝试}
  folded: {en: a fold of 12 nodes, zh: 折叠了 12 个结点}
  ghost: {en: 80 more nodes without this rule, zh: 只关这条剪枝会多 80 个结点}
  source: {en: "the same state, met earlier", zh: 先前遇到过的相同状态}
  searched: {en: "whole tree: the part searched", zh: 整棵树：搜过的部分}
  mass: {en: "whole tree: what one rule cut", zh: 整棵树：一条剪枝剪掉的部分}
