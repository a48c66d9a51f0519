name: {en: A knight's moves, zh: 马的遍历}
judge: Luogu P1443
statement:
  en: "A knight jumps two squares one way and one square sideways. What is the fewest jumps that it needs to reach each square?"
  zh: "马走“日”字：朝一个方向走两格，再向旁边走一格。它到每一格最少要跳几步？"
format:
  en: "The numbers of rows and columns, up to 400; then the knight's row and column. Prints the fewest moves to each square, or -1, as a table."
  zh: "输入行数、列数（不超过 400）以及马所在的行、列。输出一张表：到每一格的最少步数，到不了的是 -1。"
example: "5 5 1 1\n"
input:
  rows: {en: the number of rows, zh: 行数}
  columns: {en: the number of columns, zh: 列数}
  row: {en: the knight's row, zh: 马所在的行}
  column: {en: the knight's column, zh: 马所在的列}
panes:
  bfs: board queue code spread prunings
why:
  push-source: {en: "The knight needs 0 jumps to reach {state}. Write 0 there, and put the square in the queue.", zh: "马到 {state} 要 0 步。在这一格写上 0，把它放进队列。"}
  layer:
    en: "The queue now holds just the {waiting|square|squares} with the number {depth}. This is layer {depth}."
    zh: "现在队列里恰好是所有写着 {depth} 的格子，共 {waiting} 个。这就是第 {depth} 层。"
  pop: {en: "Take {state} from the front of the queue, and try each jump from it.", zh: "从队首取出 {state}，试试从它出发的每一种跳法。"}
  push: {en: "{state} has no number yet. Write {parent-g} + 1 = {g} there, and put it at the back of the queue.", zh: "{state} 还没有数字。写上 {parent-g} + 1 = {g}，把它放到队尾。"}
  visited: {en: "{state} already has the number {old-g}, and {g} jumps would be no better.", zh: "{state} 已经写着 {old-g}，跳 {g} 步不会更少。"}
  done: {en: "The queue is empty, so the search is over. A square that was never reached gets -1.", zh: "队列空了，能到的格子都写上了数字。始终没有到过的格子记为 -1。"}
rules:
  seen:
    name: {en: square has a number, zh: 这一格已有数字}
