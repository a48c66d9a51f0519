name: {en: Mayan puzzle, zh: Mayan 游戏}
judge: Luogu P1312
statement:
  en: "Drag a block left or right; blocks fall, and lines of three of a colour vanish. Empty the board in exactly {n} {n|drag|drags}."
  zh: "把方块向左或向右拖一格；方块会下落，同色三连即消除。要求恰好 {n} 步清空棋盘。"
format:
  en: "The number of drags, up to 8; then five columns from the left, each as up to seven colours (1 to 10, drawn a to j) from the bottom, ended by 0. Prints the smallest list of drags as 'x y 1' (right) or 'x y -1' (left), or -1. The judge gives the column x first; the screen says (row, column)."
  zh: "输入步数（不超过 8），再从左到右输入五列：每列自下而上至多七个颜色（1 到 10，画成 a 到 j），以 0 结束。输出字典序最小的方案，每步为“x y 1”（向右）或“x y -1”（向左），无解输出 -1。输出里列号 x 在前，屏幕上则写作（行, 列）。"
example: "2\n1 0\n1 0\n2 1 1 2 0\n1 1 0\n2 0\n"
input:
  n: {en: the number of drags, zh: 步数}
  colour: {en: "a colour, or the 0 that ends a column,", zh: 颜色（或结束一列的 0）}
too-tall: {en: "a column holds at most {most} blocks; end it with 0", zh: "一列至多 {most} 个方块，请用 0 结束这一列"}
start: {en: start, zh: 初始}
before: {en: the drag, zh: 这一步}
now: {en: now, zh: 现在}
left: {en: left, zh: 左}
right: {en: right, zh: 右}
still: {en: nothing vanishes, zh: 没有消除}
vanish: {en: "{gone} blocks vanish in {waves} {waves|wave|waves}", zh: "{waves} 轮共消除 {gone} 块"}
totals: {en: "drags {made}/{n}   blocks {blocks}", zh: "步数 {made}/{n}   方块 {blocks}"}
why:
  iteration: {en: "Each level of the tree is one drag. They are tried in the judge's order, so the first solution is the answer.", zh: "搜索树的每一层是一步。按字典序尝试，所以找到的第一个解就是答案。"}
  enter: {en: "Drag ({y},{x}) {way}: {effect}. {left} {left|drag is|drags are} left.", zh: "把 ({y},{x}) 向{way}拖：{effect}。还剩 {left} 步。"}
  back: {en: "No solution after dragging ({y},{x}) {way}: put the board back.", zh: "({y},{x}) 向{way}拖之后无解：恢复棋盘，回溯。"}
  solution: {en: "The board is empty, after {made} {made|drag|drags}.", zh: "棋盘清空了，共用 {made} 步。"}
  fail: {en: "A dead end: blocks left {blocks}, drags left {left}. Both must reach 0 together.", zh: "死路：还剩 {blocks} 个方块、{left} 步。两者必须同时变成 0。"}
memo-keys: {en: "columns, from the bottom up", zh: 各列的方块（从下往上）}
rules:
  left-swap:
    name: {en: left swap is a right swap, zh: 左换等于右换}
    why:
      en: "swapping ({y},{x}) left is the same as swapping ({y},{to}) right, which came first."
      zh: "({y},{x}) 向左交换，等于 ({y},{to}) 向右交换，而后者字典序更小。"
  one-or-two:
    name: {en: 1 or 2 of a colour, zh: 某色只剩一两块}
    why:
      en: "colour {colour} is down to {count} {count|block|blocks}, which can never make a line of three."
      zh: "颜色 {colour} 只剩 {count} 块，永远凑不成三连。"
  last-drag:
    name: {en: last drag leaves blocks, zh: 最后一步没清空}
    why: {en: "this is the last drag, and it leaves {blocks} {blocks|block|blocks}.", zh: "这已是最后一步，却还剩 {blocks} 个方块。"}
  seen-board:
    name: {en: board seen before, zh: 局面判重}
    why:
      en: "step {source} reached this board after {stored} {stored|drag|drags}, and found no solution."
      zh: "第 {source} 步曾用 {stored} 次拖动到达这个局面，没有找到解。"
  right-only:
    name: {en: never drag left, zh: 只向右拖}
    why:
      en: "({y},{x}) would go left. But into an empty cell, no right drag does the same."
      zh: "({y},{x}) 要向左拖。可左边是空格时，没有哪一步右拖能代替它。"
  skip-equal:
    name: {en: never swap equal colours, zh: 同色不交换}
    why:
      en: "this swap changes nothing. But it uses up a drag, and exactly {n} are needed."
      zh: "这次交换不改变局面。可它能耗掉一步，而题目要求恰好 {n} 步。"
  cap-per-drag:
    name: {en: at most 5 vanish per drag, zh: 每步至多消 5 块}
    why:
      en: "{blocks} blocks > {left} × {cap}. But one drag can set off a chain that clears any number."
      zh: "{blocks} 块 > {left} × {cap}。可一步引发的连锁消除没有上限。"
  under-three:
    name: {en: 0 counts as under three, zh: 0 块也算不足三块}
    why:
      en: "colour {colour} has {count} blocks, under three. But 0 is what we want."
      zh: "颜色 {colour} 有 {count} 块，不足三块。可 0 块正是我们想要的。"
  finish-early:
    name: {en: finishing early counts, zh: 提前清空也算}
    why: {en: "An empty board is accepted with drags to spare, though exactly n are asked for.", zh: "步数没用完就清空也算成解，而题目要求恰好 n 步。"}
  forget-drags:
    name: {en: memo forgets the drags, zh: 判重漏了步数}
    why: {en: "The table is keyed on the board alone, though the drags left decide whether it can be solved.", zh: "判重只看局面，可剩余步数不同，有没有解也不同。"}
