name: {en: Walks on a budget, zh: 魔法猪学院}
judge: Luogu P2483
statement:
  en: "Buy as many different walks from the first vertex to the last as the budget allows. A walk ends as soon as it arrives."
  zh: "在总能量之内，选出尽量多条从 1 号点到 N 号点的不同的路。一到 N 号点，这条路就结束。"
format:
  en: "N (to 5000), M (to 200000) and the budget E (to 10000000); then M lines `from to cost`. E and the costs are at least 1, and are rounded to six decimals. Prints the number of walks."
  zh: "第一行 N（不超过 5000）、M（不超过 200000）和总能量 E（不超过 10000000）；接着 M 行“起点 终点 花费”。E 和花费不小于 1，保留六位小数。输出最多能选几条路。"
example: "4 7 16\n1 2 1\n2 1 1.5\n2 4 2\n1 4 4\n2 3 1\n3 3 2\n4 2 1\n"
input:
  n: {en: the number of vertices, zh: 点数}
  m: {en: the number of edges, zh: 边数}
  budget: {en: the budget, zh: 总能量}
  vertex: {en: an end of an edge, zh: 边的端点}
  cost: {en: an edge's cost, zh: 边的花费}
purse: {en: "walks bought: {count}", zh: "已选 {count} 条路"}
algorithms:
  dijkstra: {en: heaps of detours, zh: 可持久化堆}
panes:
  dijkstra: board queue spread code
shortest: {en: best, zh: 最短路}
detours: {en: "detours on this walk: {count}", zh: "这条路走了 {count} 条非树边"}
add: {en: add, zh: 添}
swap: {en: swap, zh: 换}
changes:
  first: {en: "The shortest walk has no detour. ", zh: "最短路不走任何非树边。"}
  add: {en: "Add the cheapest detour still ahead. ", zh: "再添一条前方最便宜的非树边。"}
  swap: {en: "Swap the last detour for one beneath it in its heap. ", zh: "把最后一条非树边换成它在堆里的儿子。"}
asks:
  price:
    prompt: {en: "What does the next cheapest walk cost?", zh: "下一条最便宜的路要花多少？"}
    event: solution fail
    stand: solution iteration
    answer: "{g}"
    within: "0.01"
why:
  push-g: {en: "{change}Push {state} with g = {parent-g} + {cost} = {g}.", zh: "{change}{state} 入队，g = {parent-g} + {cost} = {g}。"}
  walk:
    en: "Buy walk number {solutions} for {g}, which leaves {left}."
    zh: "花 {g} 选下第 {solutions} 条路，还剩 {left}。"
rules:
  surplus:
    name: {en: past the budget, zh: 注定买不起}
    why:
      en: "this walk costs {g} + {remaining} = {walk} at best, and known walks of up to {bound} already overspend."
      zh: "这条路至少要 {g} + {remaining} = {walk}，而已知不超过 {bound} 的路加起来就超支了。"
  pass-goal:
    name: {en: walk on from the goal, zh: 到终点还往下走}
    why: {en: "A walk ends at its first arrival, so edges out of the goal must go.", zh: "第一次到终点就结束，从终点出去的边必须删掉。"}
  strict-budget:
    name: {en: "< instead of ≤", zh: 刚好花完不算}
    why: {en: "Spending it all is allowed. Doubles can fail so too: 1.1 + 2.2 > 3.3.", zh: "刚好花完是允许的。用 double 也会这样错：1.1 + 2.2 > 3.3。"}
