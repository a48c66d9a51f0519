name: {en: Cheese, zh: 吃奶酪}
judge: Luogu P1433
statement:
  en: "A mouse starts at point 0 and runs in straight lines to {n} pieces of cheese, in any order. It need not come back. How short can its route be?"
  zh: "老鼠从 0 号点出发，沿直线跑去吃掉 {n} 块奶酪，顺序任意，不必返回。最少要跑多远？"
format:
  en: "The number of pieces, up to 30; then each one's x and y, real numbers within 10,000 of zero. The mouse starts at (0, 0). Prints the distance, to two decimals."
  zh: "输入奶酪数（不超过 30），再输入每块的坐标 x、y（实数，绝对值不超过 10000）。老鼠从 (0, 0) 出发。输出最短距离，保留两位小数。"
example: "6\n9 4\n-6 3\n3 1\n8 -3\n-5 -3\n2 5\n"
input:
  n: {en: the number of pieces, zh: 奶酪数}
  x: {en: a piece's x, zh: 奶酪的横坐标}
  y: {en: a piece's y, zh: 奶酪的纵坐标}
best: {en: best so far, zh: 当前最优}
reversed: {en: "✗ {length} > {shorter} with the dotted edges", zh: "✗ {length} > 换成虚线后的 {shorter}"}
score: {en: distance, zh: 距离}
g: {en: length, zh: 长度}
why:
  iteration: {en: "Start at point {at}. Each level of the tree chooses the next point to visit.", zh: "从 {at} 号点出发。搜索树的每一层决定下一个去哪个点。"}
  enter:
    en: "Go to point {move}, {leg} away: the length is now {g}, with {left} {left|point|points} left."
    zh: "走到 {move} 号点，这一段长 {leg}：总长 {g}，还剩 {left} 个点。"
memo-rows: {en: visited, zh: 已到过}
memo-columns: {en: standing at, zh: 现在的位置}
memo-keys: {en: "at → points left", zh: 位置 → 剩下的点}
rules:
  over-best:
    name: {en: already too long, zh: 已不可能更短}
    why: {en: "the length is {g} already, and the best whole route is {best}.", zh: "已经走了 {g}，而目前最优的完整路线只有 {best}。"}
  nearest-bound:
    name: {en: shortest-edge bound, zh: 最短入边下界}
    why:
      en: "the shortest edges to the remaining points still make {g} + {nearest} = {with-nearest} ≥ {best}, the best."
      zh: "就算剩下每个点都走最短的边到达，也有 {g} + {nearest} = {with-nearest} ≥ 最优值 {best}。"
  tree-bound:
    name: {en: spanning-tree bound, zh: 最小生成树下界}
    why:
      en: "the shortest tree that joins up the rest makes {g} + {tree} = {with-tree} ≥ {best}, the best."
      zh: "连通剩下的点至少要一棵最小生成树：{g} + {tree} = {with-tree} ≥ 最优值 {best}。"
  reverse-shorter:
    name: {en: reversing is shorter, zh: 倒过来走更短}
    why:
      en: "walking from point {previous} back to point {turn}, with the dotted edges, saves a length of {saving}."
      zh: "把 {turn} 号点到 {previous} 号点这一段倒过来走，两头换成虚线，路程能缩短 {saving}。"
  nearest-first:
    name: {en: nearest first, zh: 先走最近的点}
    why: {en: "The first route found is then a fairly short one, so the bounds cut from the start.", zh: "这样找到的第一条路线就比较短，各种界从一开始就剪得动。"}
  known-value:
    why:
      en: "the same state (at {at}, same points left) was met at step {source}: the rest takes {stored}, making {recalled}."
      zh: "第 {source} 步算过同一状态（在 {at} 号点，剩下的点相同）：后面最少走 {stored}，合计 {recalled}。"
  dominated:
    why:
      en: "step {source} stood at {at} with the same points left, after only {stored} ≤ {g}."
      zh: "第 {source} 步也到过 {at} 号点，剩下的点相同，当时只走了 {stored} ≤ {g}。"
