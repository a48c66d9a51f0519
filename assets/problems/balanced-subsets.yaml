name: {en: Balanced cow subsets, zh: 平衡的奶牛子集}
judge: Luogu P3067
statement:
  en: "Each of {n} cows gives some milk. Count the sets of cows, not empty, that can be split into two groups with equal milk."
  zh: "{n} 头奶牛各有产奶量。求有多少个非空子集能分成产奶量相等的两组。"
format:
  en: "The number of cows, up to 22; then their yields, from 1 to 10^8. Prints the count."
  zh: "输入奶牛数（不超过 22），再输入各自的产奶量（1 到 10^8）。输出子集数。"
example: "5\n2 2 3 1 4\n"
input:
  n: {en: the number of cows, zh: 奶牛数}
  yield: {en: a cow's yield, zh: 产奶量}
sides: {en: the + group and the - group, zh: + 组和 - 组}
so-far: {en: "balanced sets: {value}", zh: "平衡的子集：{value}"}
why:
  enter: {en: "Choose {move}: the groups now differ by {sum}.", zh: "选择 {move}：两组之差现在是 {sum}。"}
rules:
  equal-sums:
    name: {en: same set and difference, zh: 集合与差都相同}
    why: {en: "{sum} is on the list already: the same cows, and the same difference.", zh: "表里已经有 {sum}：同一批奶牛，同样的差。"}
  m6-count-splits:
    name: {en: splits counted, zh: 数的是分法}
    why: {en: "Every way to split a set is counted, where the set should count once.", zh: "一个子集的每种分法都被数了一次，而它只该算一个。"}
