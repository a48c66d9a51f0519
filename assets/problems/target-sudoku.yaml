# The rest is in sudoku.yaml.
name: {en: Target sudoku, zh: 靶形数独}
judge: Luogu P1074
statement:
  en: "Fill the {blanks} {blanks|blank|blanks} of this sudoku for the best score. A digit counts 10 times at the centre, and 9, 8, 7 and 6 times in the rings round it."
  zh: "填满这道数独的 {blanks} 个空格，使总分最高。每个数乘以所在格的分值：中心 10 分，向外各圈依次为 9、8、7、6 分。"
format:
  en: "A 9 × 9 grid, with 0 for a blank. Prints the best score of any solution, or -1."
  zh: "输入 9 × 9 的方阵，0 表示空格。输出所有解中的最高分，无解输出 -1。"
example: |
  0 0 0 1 0 3 0 0 0
  0 0 0 0 7 9 6 4 0
  0 0 0 0 0 0 0 0 0
  7 0 0 0 2 0 5 9 0
  0 0 6 0 9 0 2 0 0
  0 9 5 0 1 0 0 0 7
  0 0 0 0 0 0 0 0 0
  5 4 1 2 3 0 0 7 0
  0 0 0 4 0 1 0 2 0
input:
  cell: {en: a cell, zh: 格子里的数字}
g: {en: score, zh: 得分}
totals: {en: "score {score}   best {best}", zh: "得分 {score}   最高 {best}"}
why:
  done: {en: "Finished, after {nodes} {nodes|node|nodes}. The answer: {answer}", zh: "搜索结束，共 {nodes} 个结点。答案：{answer}"}
rules:
  largest-candidates:
    name: {en: largest candidates, zh: 每格都取最大候选}
    why:
      en: "even with its largest candidate in every blank, the score is {largest} ≤ {best}, the best."
      zh: "就算每个空格都填最大的候选数，总分 {largest} 也不超过最高分 {best}。"
  corner-bound:
    name: {en: only the corners vary, zh: 只有四角和中心可变}
    why:
      en: "the fixed {settled}, with the most that the centre and corners can add, is {bound} ≤ {best}, the best."
      zh: "固定的 {settled} 分加上中心和四角，至多 {bound}，不超过最高分 {best}。"
  corners-first:
    name: {en: guess corners first, zh: 先猜四角和中心}
    why: {en: "Settle the 17 cells that decide the score, and one way to finish is enough.", zh: "先定下决定总分的 17 个格子，其余的只要找到一种填法就够了。"}
