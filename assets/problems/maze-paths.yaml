name: {en: Paths through a maze, zh: 迷宫}
judge: Luogu P1605
statement:
  en: "Walk up, down, left or right to the goal G, without entering a wall or any square twice. How many different walks are there?"
  zh: "每步向上下左右走一格，走到终点 G。不能进墙，也不能两次走进同一格。一共有多少种走法？"
format:
  en: "The numbers of rows and columns, up to 6, and of walls; the start's row and column; the goal's; then each wall's. Prints the number of walks."
  zh: "输入行数、列数（不超过 6）和墙的个数；起点的行、列；终点的行、列；再输入每堵墙的行、列。输出走法总数。"
example: "3 3 1\n1 1 3 3\n3 1\n"
input:
  rows: {en: the number of rows, zh: 行数}
  columns: {en: the number of columns, zh: 列数}
  walls: {en: the number of walls, zh: 墙的个数}
  row: {en: a square's row, zh: 格子的行号}
  column: {en: a square's column, zh: 格子的列号}
marked: {en: "on the path: marked", zh: 路径上，有标记}
stale: {en: mark left behind, zh: 没擦掉的标记}
found: {en: "walks found: {count}", zh: "已找到 {count} 种走法"}
unmark: {en: "Take its mark away, and step back.", zh: "擦掉它的标记，退回上一格。"}
keep: {en: "Step back, but by mistake leave its mark there.", zh: "退回上一格，却忘了擦掉它的标记。"}
leave-goal: {en: "Step back, to look for another walk.", zh: "退回上一格，去找别的走法。"}
why:
  iteration: {en: "Stand on the start and mark it. From each square, try up, right, down and left.", zh: "站在起点，给它打上标记。在每一格都依次尝试上、右、下、左。"}
  enter: {en: "Step to {move}.", zh: "走到 {move}。"}
  solution: {en: "This is the goal. Count walk number {solutions}.", zh: "到达终点，这是第 {solutions} 种走法。"}
  fail: {en: "{move} was marked already, so this walk ends here.", zh: "{move} 早就有标记了，这条路到此为止。"}
  back: {en: "Nothing is left to try from {move}. {leaving}", zh: "从 {move} 出发已经没有可试的了。{leaving}"}
  exhausted: {en: "Every direction from the start has been tried.", zh: "起点的每个方向都试过了。"}
rules:
  marked:
    name: {en: marked, zh: 已有标记}
    why: {en: "{move} is marked, and a walk may not enter a square twice.", zh: "{move} 有标记，同一格不能走两次。"}
  no-undo:
    name: {en: marks left behind, zh: 忘记擦掉标记}
    why: {en: "A square stays marked after the walk has stepped back, so it blocks later walks.", zh: "退回去以后标记还留着，挡住了后面的走法。"}
