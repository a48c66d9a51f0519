name: {en: Pancakes, zh: 铁盘整理}
judge: Luogu P2534
statement:
  en: "A flip turns over the top few of these {n} pancakes together. Sort them, smallest on top, in as few flips as possible."
  zh: "每次可以把这 {n} 个铁盘最上面的若干个一起翻转。最少翻几次，能让它们从上到下由小到大？"
format:
  en: "n, up to 24, then n different radii from 1 to 1,000, top first. Prints the least number of flips."
  zh: "输入 n（不超过 24），再从上到下输入 n 个互不相同的半径（1 到 1000）。输出最少翻转次数。"
example: "5\n1 3 2 5 4\n"
input:
  n: {en: "n, the number of pancakes,", zh: 铁盘个数 n }
  radius: {en: a radius, zh: 半径}
flip: {en: "top {k}", zh: "翻{k}"}
gap: {en: "▾gap", zh: "▾断口"}
estimate: {en: "h = {h} {h|gap|gaps}", zh: "h = {h} 个断口"}
why:
  enter: {en: "Flip the top {k}: depth {depth}, with the limit at {limit}.", zh: "翻转最上面 {k} 个：深度 {depth}，上限 {limit}。"}
  within-limit:
    en: "Flip the top {k}: g + h = {g} + {h} = {f} is within the limit {limit}."
    zh: "翻转最上面 {k} 个：g + h = {g} + {h} = {f}，没有超过上限 {limit}。"
  back: {en: "Nothing is left to try here: flip the top {k} back.", zh: "这里已经试完：把最上面 {k} 个翻回去。"}
  at-limit: {en: "Depth {depth} is the limit, and the stack is not sorted: flip the top {k} back.", zh: "深度 {depth} 已到上限，仍没排好：把最上面 {k} 个翻回去。"}
  solution: {en: "The goal test passes after {depth} {depth|flip|flips}, with the limit at {limit}.", zh: "翻转 {depth} 次后通过目标判定，此时上限为 {limit}。"}
rules:
  no-undo:
    name: {en: never undo a flip, zh: 不连翻同一处}
    why: {en: "flipping the top {k} again would only turn them back.", zh: "再翻一次最上面 {k} 个，只是翻了回去。"}
  count-plate:
    name: {en: h counts the plate, zh: 底部加哨兵}
    why: {en: "The plate is pancake n + 1: unless the largest lies on it, that is one more gap to close.", zh: "把底座当作第 n + 1 个盘：最大的盘不在最下面，就多一个断口。"}
  raw-radii:
    name: {en: radii for ranks, zh: 不做离散化}
    why: {en: "Radii that are next in size may differ by more than 1, so h sees gaps that need no flip.", zh: "大小相邻的半径未必只差 1，估价会数出根本不用翻的断口。"}
  no-gaps-is-goal:
    name: {en: "no plate, goal is h = 0", zh: 无哨兵却用 h=0 判终点}
    why: {en: "Without the plate, a stack that is upside down has no gaps either.", zh: "没有哨兵时，完全倒序的一摞也没有断口。"}
