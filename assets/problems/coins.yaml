name: {en: Sharing coins, zh: 分金币}
judge: Luogu P3878
statement:
  en: "Split {n} coins into two piles whose sizes differ by at most one. Make their values as close as possible."
  zh: "把 {n} 枚金币分成两堆，枚数至多差一，使两堆的价值之差最小。"
format:
  en: "The number of tests; then for each, the number of coins, up to 46, and their values, up to 2^30. Prints the least difference for each."
  zh: "输入数据组数；每组先是金币数（不超过 46），再是各枚的价值（不超过 2^30）。每组输出最小的价值差。"
example: "1\n8\n4 9 4 31 6 2 11 6\n"
input:
  tests: {en: the number of tests, zh: 数据组数}
  n: {en: the number of coins, zh: 金币数}
  value: {en: a coin's value, zh: 金币的价值}
piles: {en: "piles of {first} (+) and {second} (-)", zh: "两堆：{first} 枚（+），{second} 枚（-）"}
so-far: {en: "least difference: {value}", zh: "最小差：{value}"}
gap: {en: "difference now: {gap}", zh: "当前的差：{gap}"}
swap: {en: "Swap the {coin} and the {other}", zh: "交换 {coin} 和 {other}"}
put: {en: "Put the {coin} on pile {pile}", zh: "把 {coin} 放进第 {pile} 堆"}
g: {en: difference, zh: 差}
why:
  iteration: {en: "Choose the poorer pile, a coin at each level. A sum is written coins:value.", zh: "挑出价值较小的那一堆，每层决定一枚。和写成“枚数:价值”。"}
  enter: {en: "Choose {move}: the pile is {sum} (coins:value), and the aim is {limit}.", zh: "选择 {move}：这一堆是 {sum}（枚数:价值），目标 {limit}。"}
  fail: {en: "{sum} will not do: the poorer pile has {pile} {pile|coin|coins} and at most half of {total}.", zh: "{sum} 不行：较小的一堆应恰有 {pile} 枚，价值不超过 {total} 的一半。"}
  too-small:
    en: "{a} + {b} = {sum} has too few coins, and anything later overshoots {limit}: {a} has no partner."
    zh: "{a} + {b} = {sum} 枚数不够，再大一个又超过 {limit}：{a} 配不上。"
  pair-better:
    en: "{a} + {b} = {sum} ≤ {limit}: the piles differ by {gap}, the least so far."
    zh: "{a} + {b} = {sum} ≤ {limit}：两堆相差 {gap}，是目前最小的。"
  pair-no-better:
    en: "{a} + {b} = {sum} ≤ {limit}: the piles differ by {gap}, which does not beat {best}."
    zh: "{a} + {b} = {sum} ≤ {limit}：两堆相差 {gap}，不比 {best} 小。"
rules:
  over-half:
    name: {en: more than half, zh: 超过一半}
    why: {en: "the pile would be {sum} (coins:value), past {limit}.", zh: "这一堆将是 {sum}（枚数:价值），超过了 {limit}。"}
