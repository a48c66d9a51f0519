name: {en: Treasure, zh: 宝藏}
judge: Luogu P3959
statement:
  en: "Pick an entrance and dig roads to reach all {n} rooms. A road costs its length times its depth below the entrance. Spend the least."
  zh: "任选一间屋作入口，再挖路连通全部 {n} 间屋。每条路的代价是长度乘以它离入口的深度。求最小总代价。"
format:
  en: "The number of rooms, up to 12, and of roads, up to 10,000; then each road's two rooms and its length, up to 1,000,000. Prints the least cost, or -1 if the rooms are not connected."
  zh: "输入屋子数（不超过 12）和道路数（不超过 10000），再输入每条路的两端和长度（不超过 1000000）。输出最小代价，不连通则输出 -1。"
example: "5 6\n1 2 2\n2 3 3\n3 4 1\n4 5 6\n1 5 4\n2 5 9\n"
input:
  n: {en: the number of rooms, zh: 屋子数}
  m: {en: the number of roads, zh: 道路数}
  room: {en: a room, zh: 屋子的编号}
  length: {en: a road's length, zh: 道路的长度}
entrance: {en: "the entrance, which is free", zh: "它是入口，不花代价"}
price: {en: "layer {layer} costs {layer} × ({roads}) = {added}, making {cost}", zh: "第 {layer} 层花 {layer} × ({roads}) = {added}，累计 {cost}"}
rooms: {en: "room◂dug from ×depth", zh: "屋子◂从哪挖来 ×深度"}
layers: {en: "layers: {layers}", zh: "分层：{layers}"}
g: {en: cost, zh: 代价}
why:
  iteration: {en: "Nothing is dug. The first level of the tree picks the entrance; each later one picks a whole layer.", zh: "还没有开挖。搜索树的第一层选入口，之后每层选出一整层屋子。"}
  enter: {en: "Dig to {move}: {price}.", zh: "挖通 {move}：{price}。"}
  back: {en: "Every layer that could follow {move} has been tried: fill it in and go back.", zh: "{move} 之后的各种分层都试过了：撤销这一层，回溯。"}
  fail: {en: "Found out only at the leaf: room {stranded} had no road to the layers above it.", zh: "到叶子才发现：{stranded} 号屋与它上面的各层都没有路。"}
asks:
  cost:
    prompt: {en: "The next layer is {move}. What will the total cost be?", zh: "下一层是 {move}。挖完之后总代价是多少？"}
    event: enter
    answer: "{g}"
memo-rows: {en: rooms, zh: 已挖通}
memo-columns: {en: layers, zh: 层数}
rules:
  no-road:
    name: {en: room out of reach, zh: 无路可连}
    why: {en: "room {stranded} has no road to a room that is already dug.", zh: "{stranded} 号屋与已挖通的屋子之间没有路。"}
  dominated:
    name: {en: same rooms and depth, zh: 集合与层数都相同}
    why:
      en: "step {source} dug these same rooms for {stored}, and {g} is no better."
      zh: "第 {source} 步挖通过同一批屋子，代价 {stored}，现在的 {g} 并不更优。"
  no-better:
    name: {en: cost reaches the best, zh: 代价已不小于最优}
    why: {en: "{price} ≥ {best}, the best.", zh: "{price} ≥ 最优值 {best}。"}
  cheapest-roads:
    name: {en: cheapest roads bound, zh: 最短边下界}
    why:
      en: "even by the shortest road of each room left, {g} + {next-layer} × {roads} = {at-least} ≥ {best}, the best."
      zh: "就算剩下的屋子都用各自最短的路，{g} + {next-layer} × {roads} = {at-least} ≥ 最优值 {best}。"
  forget-depth:
    name: {en: memo forgets the depth, zh: 状态漏了层数}
    why: {en: "One cost is kept for each set of rooms. But a cheaper, deeper tree makes every later road dearer.", zh: "每个集合只记一个代价。可便宜而更深的树，会让后面每条路都更贵。"}
  nearest-room:
    name: {en: nearest room next, zh: 总是先挖最近的}
    why:
      en: "this layer leaves out room {nearest}, the nearest. But it may be cheaper to reach it later, from a new room."
      zh: "这一层没有最近的 {nearest} 号屋。可晚些从新挖通的屋子过去，也许更便宜。"
  first-room-only:
    name: {en: always enter at room 1, zh: 只从 1 号屋进}
    why: {en: "{move} is not room 1. But the depths, and so the costs, depend on the entrance.", zh: "{move} 不是 1 号屋。可入口不同，深度和代价都不同。"}
