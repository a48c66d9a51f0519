name: {en: Gifts, zh: 送礼物}
judge: AcWing 171
statement:
  en: "Carry some of {n} gifts, with a total weight of at most {limit}. Make the load as heavy as possible."
  zh: "从 {n} 件礼物里挑一些搬走，总重量不超过 {limit}，求最多能搬多重。"
format:
  en: "The limit and the number of gifts, up to 50; then the weights. The limit and the weights are below 2^32. Prints the best total."
  zh: "输入重量上限和礼物数（不超过 50），再输入各件重量；上限和重量都小于 2^32。输出最大总重量。"
example: "41 8\n5 23 7 14 12 5 21 12\n"
input:
  limit: {en: the limit, zh: 重量上限}
  n: {en: the number of gifts, zh: 礼物数}
  weight: {en: a gift's weight, zh: 礼物的重量}
weights: {en: "weights, in order", zh: 各礼物的重量（按顺序）}
bar: {en: the load, zh: 已搬的重量}
so-far: {en: "heaviest load: {value}", zh: "目前最重：{value}"}
score: {en: weight, zh: 重量}
g: {en: load, zh: 重量}
why:
  iteration: {en: "Start with empty hands. Each level of the tree decides one gift.", zh: "从两手空空开始。搜索树的每一层决定一件礼物。"}
  enter: {en: "Choose {move}: the load is now {sum} of {limit}.", zh: "选择 {move}：现在重 {sum}（上限 {limit}）。"}
  fail: {en: "Found out only at the leaf: {sum} is over the limit {limit}.", zh: "到叶子才发现：{sum} 超过了上限 {limit}。"}
rules:
  too-heavy:
    name: {en: too heavy, zh: 超重}
    why: {en: "the load would be {sum}, over the limit {limit}.", zh: "重量将达到 {sum}，超过上限 {limit}。"}
  heavy-first:
    name: {en: heaviest first, zh: 重的先搜}
    why: {en: "Heavy gifts reach the limit near the root, where a cut saves most.", zh: "重的礼物在靠近根的地方就会超重，这时剪掉的最多。"}
