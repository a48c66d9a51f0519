name: {en: Magic board, zh: 魔板}
judge: Luogu P2730
statement:
  en: "A swaps the rows, B shifts the columns right, and C turns the middle four clockwise. Reach the target by the alphabetically first shortest word."
  zh: "A 交换上下两行，B 把最右一列移到最左，C 让中间四格顺时针转。求变成目标的最短操作序列，多解取字典序最小的。"
format:
  en: "The target: the numbers 1 to 8, clockwise from the top left, so the bottom row is listed right to left. Prints the number of moves, then the moves as one word."
  zh: "目标状态：1 到 8 的一个排列，从左上角起按顺时针给出（下面一行是从右往左）。输出最少步数，再输出操作序列。"
example: "5 3 6 8 1 7 2 4\n"
input:
  number: {en: a number of the target, zh: 目标状态里的数}
target: {en: target, zh: 目标}
legend: {en: "A swap  B shift  C turn", zh: "A 换行  B 右移  C 旋转"}
word: {en: "moves: {word}", zh: "操作：{word}"}
moves:
  A: {en: swaps the rows, zh: 交换上下两行}
  B: {en: shifts the columns right, zh: 最右一列移到最左}
  C: {en: turns the middle four, zh: 中间四格顺时针转}
why:
  push:
    en: "{move} {effect}. The board is new, so {word} is its first shortest word: push it."
    zh: "{move}：{effect}。这个状态没见过，{word} 就是它字典序最小的最短解，入队。"
  visited:
    en: "{word} leads to {state}, which a shorter or alphabetically earlier word has reached."
    zh: "{word} 走到 {state}，可是更短或字典序更小的序列已经到过它了。"
  solution: {en: "This is the target, reached by {word} in {depth} {depth|move|moves}.", zh: "到达目标：{word}，共 {depth} 步。"}
rules:
  full-circle:
    name: {en: no full circle, zh: 不转整圈}
    why: {en: "{period} moves {move} in a row put the board back as it was.", zh: "连做 {period} 次 {move}，等于什么都没做。"}
  commute:
    name: {en: no A after B, zh: B 后面不接 A}
    why: {en: "BA does just what AB does, and AB comes first in the alphabet.", zh: "BA 和 AB 效果相同，而 AB 的字典序更小。"}
  c-first:
    name: {en: "try C, B, A", zh: 按 C、B、A 尝试}
    why: {en: "The word is still a shortest one, but not the first of them.", zh: "步数仍然最少，字典序却不是最小。"}
  read-by-rows:
    name: {en: read row by row, zh: 按行读入目标}
    why: {en: "The target is given clockwise; read by rows, its bottom row is reversed.", zh: "目标是按顺时针给出的；按行读，下面一行就反了。"}
