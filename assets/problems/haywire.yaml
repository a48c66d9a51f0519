name: {en: Haywire, zh: Haywire（奶牛连线）}
judge: Luogu P2210
statement:
  en: "Stand {n} cows in a row. Each is wired to her three friends, and a wire is as long as they are far apart. Use as little wire as you can."
  zh: "把 {n} 头奶牛排成一行。每头牛与三个朋友各连一根线，线长等于两头牛的距离。求最小总线长。"
format:
  en: "The number of cows, an even number from 4 to 20; then each cow's three friends, numbered from 1 (drawn as A, B, ...). Friendship is mutual. Prints the least total length."
  zh: "输入奶牛数（4 到 20 的偶数），再依次输入每头牛的三个朋友，编号从 1 开始（图中记作 A、B……）。朋友关系是相互的。输出最小总线长。"
example: "8\n3 6 8\n4 5 7\n1 5 8\n2 6 7\n2 3 7\n1 4 8\n2 4 5\n1 3 6\n"
input:
  n: {en: the number of cows, zh: 奶牛数}
  friend: {en: a friend, zh: 朋友的编号}
  odd: {en: "with three friends each, the number of cows must be even", zh: "每头牛恰有三个朋友，奶牛数必须是偶数"}
  distinct: {en: "cow {cow} needs three different friends, other than herself", zh: "{cow} 号牛的三个朋友必须互不相同，且不能是她自己"}
  mutual: {en: "cow {cow} lists {friend}, so cow {friend} must list {cow} too", zh: "{cow} 号牛的朋友里有 {friend}，那么 {friend} 号牛的朋友里也必须有 {cow}"}
wire: {en: "wire {wire}", zh: "线长 {wire}"}
best: {en: "best {best}  {row}", zh: "最优 {best}  {row}"}
cut-row: {en: "✗ {row}  wire {wire}", zh: "✗ {row}  线长 {wire}"}
better-row: {en: "→ {row}  wire {wire}: {cow} moved", zh: "→ {row}  线长 {wire}：挪动 {cow}"}
g: {en: wire, zh: 线长}
swap: {en: "Swap {cow} and {other}", zh: "交换 {cow} 和 {other}"}
squeeze: {en: "Squeeze {cow} into stall {stall}", zh: "把 {cow} 插到第 {stall} 位"}
why:
  iteration: {en: "Fill the stalls from the left, counting the wires that cross each gap.", zh: "从左到右安排奶牛，逐个累加跨过每个间隙的线数。"}
  enter:
    en: "Put {move} in stall {placed}: {loose} {loose|wire crosses|wires cross} the gap to her right, making {g} so far."
    zh: "把 {move} 放到第 {placed} 位：有 {loose} 根线跨过她右边的间隙，累计 {g}。"
memo-keys: {en: cows placed, zh: 已排好的奶牛}
rules:
  over-best:
    name: {en: already too long, zh: 已不可能更短}
    why: {en: "the wire so far is {g}, and the best whole row needs {best}.", zh: "线长已有 {g}，而目前最优的完整排列只要 {best}。"}
  mirror:
    name: {en: cow A in the left half, zh: A 只放左半边}
    why: {en: "A would end up in the right half. The same row read backwards needs the same wire.", zh: "A 将落在右半边；把整行翻转过来线长不变，不必再搜。"}
  known-value:
    why:
      en: "step {source} had the same {placed} cows on the left: the rest adds {stored}, making {recalled}."
      zh: "第 {source} 步时左边也是这 {placed} 头牛：后面最少再加 {stored}，合计 {recalled}。"
  ready-first:
    name: {en: a ready cow goes next, zh: 朋友到齐就先放}
    why:
      en: "all the friends of {other} are placed, so putting her before {move} needs less wire."
      zh: "{other} 的朋友都已排好，把她放到 {move} 前面一定更省线。"
  loner-last:
    name: {en: a cow came too early, zh: 前面的牛放早了}
    why:
      en: "no friend of {other} is placed, so putting her after {move} needs less wire."
      zh: "{other} 的朋友都还没排，把她放到 {move} 后面一定更省线。"
