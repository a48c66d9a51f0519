name: {en: Zobrist keys, zh: Zobrist 哈希}
statement:
  en: "The blank follows a given walk. How many different boards does it pass through?"
  zh: "空格按给定的路线移动，一共经过了多少个不同的局面？"
format:
  en: "An eight puzzle as nine numbers, with 0 for the blank; then up to 40 letters R, U, D and L for the blank's moves. Prints the number of different boards, the first included."
  zh: "先输入九个数表示八数码局面，0 是空格；再输入至多 40 个字母 R、U、D、L，表示空格的走法。输出不同局面的个数（含初始局面）。"
example: "1 2 3\n4 0 5\n6 7 8\nRDUULDR\n"
input:
  tile: {en: a tile, zh: 格子里的数字}
  way: {en: a move of the blank, zh: 空格的走法}
off-board: {en: "this move takes the blank off the board", zh: "这一步会让空格走出棋盘"}
too-long: {en: "the walk has more than {most} moves; shorten it", zh: "路线超过了 {most} 步，请缩短"}
params:
  bits: {en: bits in a key, zh: 键的位数}
cell: {en: "cell {cell}", zh: "格 {cell}"}
table: {en: "z[tile][cell] is random", zh: "z[数字][格子] 是随机数"}
twin: {en: ◆ same key, zh: ◆ 键相同}
keys: {en: "keys; boards counted: {count}", zh: "各局面的键；已数出 {count} 个"}
actions:
  add: {en: "Add tile {tile} in cell {cell}", zh: "加入格 {cell} 里的 {tile}"}
  out: {en: "Take {tile} out of cell {cell}", zh: "把 {tile} 从格 {cell} 拿走"}
  in: {en: "Put {tile} into cell {cell}", zh: "把 {tile} 放进格 {cell}"}
findings:
  partial: {en: "", zh: ""}
  new: {en: "A new key, so a new board.", zh: "键没见过，局面一定是新的。"}
  repeat: {en: "The key is known and the boards agree: a repeat.", zh: "键见过，棋盘也一样：重复了。"}
  collision: {en: "The key is known but the boards differ: a collision, and a new board.", zh: "键见过，棋盘却不同：是冲突，仍算新局面。"}
  fooled: {en: "The key is known, so this new board is wrongly taken for a repeat.", zh: "只因键见过，这个新局面被错当成了重复。"}
asks:
  key:
    prompt: {en: "{action}: the key {before} is XORed with {number}. What does it become?", zh: "{action}：键 {before} 异或 {number}，得到多少？"}
    event: enter
    needs: "{move}"
    answer: "{key}"
why:
  iteration: {en: "The key starts at 0. Cells are numbered 0 to 8, row by row.", zh: "键从 0 开始。格子按行编号为 0 到 8。"}
  enter: {en: "{action}: {before} ⊕ {number} = {key}. {verdict}", zh: "{action}：{before} ⊕ {number} = {key}。{verdict}"}
  solution:
    en: "The walk is over: {distinct} {distinct|board|boards} counted, in {depth} XORs, with {collisions} {collisions|collision|collisions}."
    zh: "走完了：数出 {distinct} 个局面，异或 {depth} 次，冲突 {collisions} 次。"
rules:
  update:
    name: {en: update the last key, zh: 增量更新}
    why: {en: "A slide changes two of the numbers. Without this, all eight are XORed again.", zh: "滑一步只涉及两个随机数；不用它，每次都要重新异或八个。"}
  trust-key:
    name: {en: trust equal keys, zh: 键相同就当重复}
    why: {en: "Different boards can share a key.", zh: "不同的局面也可能有相同的键。"}
panes:
  dfs: board code prunings
