# The rest is in exact-cover.yaml.
name: {en: Set cover, zh: 重复覆盖}
statement:
  en: "Choose as few of the {rows} rows as you can, so that each of the {columns} columns has at least one 1 in them."
  zh: "从 {rows} 行里选出尽量少的行，使 {columns} 列中的每一列至少有一个 1。"
format:
  en: "The numbers of rows (up to 100,000) and columns (up to 10,000), then the 0s and 1s, with up to 2,000,000 ones. Prints the least number of rows, or -1."
  zh: "输入行数（不超过 100000）和列数（不超过 10000），再输入 01 矩阵（至多 2000000 个 1）。输出最少的行数，无解输出 -1。"
formats:
  or-library:
    name: {en: "in the OR-Library's layout", zh: OR-Library 格式}
    about:
      en: "The numbers of elements and of sets; each set's cost; then for each element, how many sets cover it, and which. A set becomes a row, and an element a column. Costs are ignored: the answer is the fewest sets."
      zh: "先是元素数和集合数，再是每个集合的代价；然后对每个元素，给出有几个集合包含它，以及这些集合的编号。集合对应行，元素对应列。代价会被忽略，答案是最少的集合个数。"
example: |
  6 7
  1 1 0 0 0 0 0
  1 0 1 0 0 0 1
  0 1 1 1 0 0 0
  0 0 0 1 1 0 0
  0 0 1 0 1 1 0
  0 1 0 0 0 1 1
input:
  elements: {en: the number of elements, zh: 元素数}
  sets: {en: the number of sets, zh: 集合数}
  cost: {en: "a set's cost", zh: 集合的代价}
  count: {en: the number of sets that cover an element, zh: 包含某个元素的集合个数}
  set: {en: "a set's number", zh: 集合的编号}
  costs: {en: "the costs are not all equal; the answer is the fewest sets, not the least cost", zh: "各集合的代价不全相等；答案是最少的集合个数，不是最小代价"}
  rows: {en: the number of rows, zh: 行数}
  columns: {en: the number of columns, zh: 列数}
  entry: {en: an entry of the matrix, zh: 矩阵的元素}
panes:
  dlx: board links silhouette prunings tree rounds
round:
  dlx: {en: "limit {limit}", zh: "上限 {limit}"}
rules:
  f-limit:
    name: {en: f over the limit, zh: f 超过上限}
    why:
      en: "after {move}, {h} {h|column needs a row|columns need a row each} ({apart}): g + h = {g} + {h} = {f} > {limit}."
      zh: "选 {move} 之后还有 {h} 列各需要一行（{apart}）：g + h = {g} + {h} = {f} > {limit}。"
  tried-row:
    name: {en: row already tried, zh: 试过的行不再选}
    why:
      en: "{move} was tried higher up, and every cover that has it was looked at there."
      zh: "{move} 在上层已经试过，含有它的方案那时都搜过了。"
asks:
  h:
    prompt: {en: "Row {move} is tried next. With it taken, what will h be?", zh: "接下来尝试 {move} 这一行。选了它之后 h 是多少？"}
    event: enter cut
    needs: "{estimated}"
    answer: "{h}"
