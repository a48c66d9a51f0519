name: {en: Polyomino tiling, zh: 多连块拼图}
statement:
  en: "Tile the {cells} cells with the {pieces} pieces, which may be turned and flipped. Count the tilings, up to symmetry."
  zh: "用 {pieces} 块拼板铺满 {cells} 个格子，拼板可以旋转、翻转。求本质不同的方案数。"
several-answers: {en: "Any one of the tilings may be printed.", zh: "输出任何一种铺法都算对。"}
format:
  en: "The board: its height and width, or a drawing with . for a cell and # for a hole (up to 32 a side and 256 cells). Then, after a blank line, the pieces drawn with one letter each (up to 16 squares); without them, the twelve pentominoes. Each piece is used at most once. Prints the number of tilings up to symmetry, the number in all, and one tiling."
  zh: "先输入棋盘：高和宽，或者用 .（格子）和 #（空洞）画出来（边长不超过 32，至多 256 格）。空一行后画出拼板，每块用一个字母（至多 16 格）；不画则用十二块五连块。每块至多用一次。输出本质不同的方案数、方案总数和一个方案。"
example: |
  4 5

  L.  PP  TTT  V..
  L.  PP  .T.  V..
  L.  P.  .T.  VVV
  LL  ..  ...  ...
input:
  height: {en: "the board's height (or draw the board with . and #)", zh: "棋盘的高（也可以用 . 和 # 画出棋盘）"}
  width: {en: the board's width, zh: 棋盘的宽}
  square: {en: a square of the board (leave a blank line before the pieces), zh: 棋盘的格子（拼板之前要空一行）}
errors:
  board: {en: "the board is over {side} a side or {cells} cells; make it smaller", zh: "棋盘的边长超过 {side} 或格数超过 {cells}，请缩小"}
  empty: {en: "the board has no cell; draw cells with .", zh: "棋盘上没有格子，请用 . 画出格子"}
  piece: {en: "piece {text} has more than {most} squares; give each piece its own letter", zh: "拼板 {text} 超过了 {most} 格；每块拼板请用不同的字母"}
  apart: {en: "piece {text} is in parts, which move as one; if not meant, join or rename them", zh: "拼板 {text} 不连通，各部分会一起移动；若非本意，请连起来或换用别的字母"}
  letter: {en: "'{text}' cannot be part of a piece; draw with letters, dots and spaces", zh: "“{text}”不能用来画拼板；请只用字母、点和空格"}
panes:
  dlx: board silhouette prunings tree links matrix
cell: {en: a cell, zh: 一个格子}
piece: {en: a piece, zh: 一块拼板}
left: {en: placements left, zh: 剩余摆法}
new: {en: It counts., zh: 计入答案。}
image: {en: "It is only an image of another, and does not count.", zh: 它只是另一个方案的镜像或旋转，不计入。}
why:
  solution: {en: "The board is tiled. {verdict} The count is {solutions}.", zh: "棋盘铺满了。{verdict}现在有 {solutions} 种。"}
  done:
    en: "Finished, after {nodes} {nodes|node|nodes}: {solutions} {solutions|tiling|tilings} up to symmetry."
    zh: "搜索结束，共 {nodes} 个搜索树结点：本质不同的方案有 {solutions} 种。"
rules:
  symmetry:
    name: {en: image of another, zh: 对称的摆法}
    why:
      en: "turning or flipping the board takes this {pivot} to the marked place, whose tilings stand for both."
      zh: "把棋盘旋转或翻转，这块 {pivot} 就到了标出的位置，搜那一处就够了。"
  area:
    name: {en: areas do not add up, zh: 面积凑不上}
    why:
      en: "this piece covers {area} of the {cells} cells, and no set of the other pieces has an area of exactly {other-cells}."
      zh: "这块拼板占 {cells} 格中的 {area} 格，而其余的拼板无论怎么选，面积之和都不是 {other-cells}。"
