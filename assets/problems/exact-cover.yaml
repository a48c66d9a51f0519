name: {en: Exact cover, zh: 精确覆盖}
judge: Luogu P4929
statement:
  en: "Choose some of the {rows} rows so that each of the {columns} columns has exactly one 1 in them."
  zh: "从 {rows} 行里选出若干行，使 {columns} 列中的每一列恰好有一个 1。"
several-answers: {en: "Any cover is right, with its rows in any order.", zh: "任何一个精确覆盖都算对，各行的顺序不限。"}
format:
  en: "The numbers of rows (up to 100,000) and columns (up to 10,000), then the 0s and 1s, with up to 2,000,000 ones. Or Knuth's DLX1 text: a line of column names, with any secondary ones after a |, and then each row as a line of names. Prints the rows of a cover, or No Solution!"
  zh: "输入行数（不超过 100000）和列数（不超过 10000），再输入 01 矩阵（至多 2000000 个 1）。也可以用 Knuth 的 DLX1 格式：第一行是各列的名字，次要列写在 | 之后；其后每行列出一行所含的列名。输出一组解的行号，无解输出 No Solution!"
# The example of Knuth's paper "Dancing Links".
example: |
  6 7
  0 0 1 0 1 1 0
  1 0 0 1 0 0 1
  0 1 1 0 0 1 0
  1 0 0 1 0 0 0
  0 1 0 0 0 0 1
  0 0 0 1 1 0 1
input:
  rows: {en: the number of rows, zh: 行数}
  columns: {en: the number of columns, zh: 列数}
  entry: {en: an entry of the matrix, zh: 矩阵的元素}
  items: {en: "the size of the matrix, or the names of its columns", zh: 矩阵的大小，或各列的名字}
errors:
  large: {en: "the matrix is over the limit of {rows} rows or {ones} ones; make it smaller", zh: "矩阵超过了 {rows} 行或 {ones} 个 1 的上限，请缩小规模"}
  items: {en: "there are more than {most} columns; remove some", zh: "列数超过了 {most}，请删去一些"}
  name: {en: "'{name}' cannot name a column; use 1 to 8 characters, without : or |", zh: "“{name}”不能作列名；请用 1 到 8 个字符，且不含 : 和 |"}
  colour:
    en: "'{name}' has a colour, as in Knuth's DLX2; colours are not supported, so give a problem without them"
    zh: "“{name}”带有颜色（Knuth 的 DLX2 格式）；本程序不支持颜色，请换一个不带颜色的问题"
  as-size: {en: "read as a matrix's size; if these are column names, put a line | above them", zh: "这一行被当作矩阵的大小；若是列名，请在上面加一行“|”"}
  as-names: {en: "read as column names; for a matrix, write each row on one line", zh: "这一行被当作列名；若是矩阵，请把每一行的数写在同一行"}
  twice: {en: "'{name}' appears twice in this line; keep one", zh: "“{name}”在这一行出现了两次，请只保留一个"}
  unknown:
    en: "'{name}' is not among the columns named in the first line; add it there, or for a matrix start with a line of just two numbers"
    zh: "第一行的列名里没有“{name}”；请补上。若输入的是 01 矩阵，第一行应只有行数和列数"
panes:
  dlx: board links ring silhouette prunings undo
score: {en: rows left, zh: 剩余行数}
why:
  iteration: {en: "At the start, any of the {rows} rows may be chosen.", zh: "开始时，{rows} 行都可以选。"}
  enter:
    en: "Column {c} has {size} {size|row|rows}. Choose {move}, and strike out every row that clashes with it. That leaves {live} {live|row|rows}."
    zh: "{c} 列还有 {size} 行。选 {move}，划掉所有和它冲突的行，剩下 {live} 行。"
  back: {en: "Nothing more can follow {move}. Take it back, with all that it struck out.", zh: "选了 {move} 之后的情况已经试完：撤销它，被它划掉的行也都恢复。"}
  solution: {en: "No column is left to cover: these {depth} {depth|row is|rows are} a solution.", zh: "所有的列都覆盖了：这 {depth} 行就是一个解。"}
rules:
  fewest-first:
    name: {en: fewest rows first, zh: 行数最少的列优先}
    why: {en: "Branch on the column with the fewest rows, so that a dead end shows at once.", zh: "在行数最少的列上分支，走不通时立刻就能发现。"}
  same-row:
    name: {en: drop equal rows, zh: 相同的行只留一个}
    why:
      en: "Equal rows succeed or fail together, so only the first is searched. A count multiplies by their number."
      zh: "相同的行要么都行，要么都不行，所以只搜第一个。计数时再乘上它们的个数。"
  backjump:
    name: {en: backjump, zh: 回跳}
    why:
      en: "the failure was in {blamed}, and the row that was tried here removed no row from there. So {move} would fail too."
      zh: "失败出在 {blamed} 列，而这里刚试过的行没有划掉其中的任何一行，所以换成 {move} 同样会失败。"
