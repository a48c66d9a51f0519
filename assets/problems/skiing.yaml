name: {en: Skiing, zh: 滑雪}
judge: Luogu P1434
statement:
  en: "Each number is a height. A skier starts anywhere, and slides up, down, left or right, always to a lower square. How many squares can one run cover?"
  zh: "每个数是一格的高度。可以从任意一格出发，每次滑向上下左右更低的一格。一条滑道最多能经过几格？"
format:
  en: "The numbers of rows and columns, up to 100; then the heights, row by row. Prints the most squares on a run."
  zh: "输入行数和列数（不超过 100），再逐行输入高度。输出最长滑道经过的格数。"
example: "3 3\n5 6 7\n4 9 8\n3 1 2\n"
input:
  rows: {en: the number of rows, zh: 行数}
  columns: {en: the number of columns, zh: 列数}
  height: {en: a height, zh: 高度}
heights: {en: heights, zh: 高度}
table: {en: "f: longest run", zh: "f：最长滑道"}
known: {en: f is known, zh: f 已算出}
best: {en: "longest so far: {best}", zh: "目前最长：{best}"}
g: {en: squares, zh: 格数}
memo-keys: {en: square, zh: 格子}
starts: {en: "Start a run at {move}", zh: "从 {move} 出发"}
slides: {en: "Slide to {move}", zh: "滑到 {move}"}
noted: {en: "The longest run from it is {longest}, so write that in the table f.", zh: "从它出发最长是 {longest} 格，把这个数记进表 f。"}
forgotten: {en: "Go back, and write nothing down.", zh: "退回去，什么也不记。"}
panes:
  dfs: board tree prunings stack code
why:
  iteration: {en: "Try each square in turn as the start of a run.", zh: "依次把每一格当作起点试一试。"}
  enter: {en: "{going}, whose height is {height}.", zh: "{going}，这一格的高度是 {height}。"}
  first-best: {en: "No neighbour is lower, so the run ends. Its length is {g}.", zh: "周围没有更低的格子，滑道到头了，长度是 {g}。"}
  better: {en: "No neighbour is lower, so the run ends. Its length, {g}, is the longest so far.", zh: "周围没有更低的格子，滑道到头了。长度 {g} 是目前最长的。"}
  no-better: {en: "No neighbour is lower, so the run ends. Its length, {g}, does not beat {best}.", zh: "周围没有更低的格子，滑道到头了。长度 {g} 没有超过 {best}。"}
  fail: {en: "{height} is not lower than {from-height}, so this move does not count.", zh: "{height} 不比 {from-height} 低，这一步不能算。"}
  back: {en: "Nothing is left to try from {move}. {noted}", zh: "从 {move} 出发已经没有可试的了。{noted}"}
  exhausted: {en: "Every square has been tried as the start.", zh: "每一格都当过起点了。"}
rules:
  downhill:
    name: {en: downhill only, zh: 只能往低处滑}
    why: {en: "{move} has height {height}, which is not lower than {from-height}.", zh: "{move} 的高度是 {height}，不比 {from-height} 低。"}
  known-value:
    name: {en: already in the table, zh: 表里已经有了}
    why: {en: "the table says that the longest run from {move} is {longest}. Use that, and do not search again.", zh: "表里记着从 {move} 出发最长是 {longest} 格。直接用，不必再搜一遍。"}
