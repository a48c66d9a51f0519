name: {en: Landscape, zh: 一维地形}
statement:
  en: "Find the lowest of {n} places in a row. The walker starts at place {start}, and sees only one step ahead."
  zh: "{n} 个位置排成一行，求最低处的高度。小球从第 {start} 个位置出发，每次只能看到相邻的一格。"
format:
  en: "The number of places, up to 10,000, and the place to start from; then each height, a whole number within 1,000,000 of zero. Prints the least height."
  zh: "输入位置数（不超过 10000）和起点编号，再输入每个位置的高度（整数，绝对值不超过 1000000）。输出最小高度。"
example: "22 2\n9 8 6 5 4 5 6 7 6 4 3 4 6 7 5 3 1 0 1 3 6 9\n"
input:
  n: {en: the number of places, zh: 位置数}
  start: {en: the place to start from, zh: 起点编号}
  height: {en: a height, zh: 高度}
totals: {en: "● height {height}   ✓ best {best}", zh: "● 高度 {height}   ✓ 最优 {best}"}
g: {en: height, zh: 高度}
left: {en: Step left, zh: 向左一步}
right: {en: Step right, zh: 向右一步}
why:
  iteration: {en: "The exact method is to look at all {n} places.", zh: "精确解法：把 {n} 个位置全看一遍。"}
  enter: {en: "Look at place {move}: its height is {g}.", zh: "看第 {move} 个位置：高度是 {g}。"}
