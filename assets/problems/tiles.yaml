name: {en: Sliding tiles, zh: 数码问题}
lesson: idastar
statement:
  en: "Slide tiles into the blank until the board matches the goal, in as few moves as possible."
  zh: "把数字滑进空格，用最少的步数把棋盘变成目标状态。"
format:
  en: "The start as 9, 16 or 25 numbers, row by row, with 0 for the blank; then, if it is not 1, 2, … with the blank last, the goal. Prints the least number of moves, or -1."
  zh: "按行输入 9、16 或 25 个数作为初始状态，0 表示空格；目标若不是 1、2、…、空格，则接着输入目标。输出最少步数，无解输出 -1。"
also-reads:
  en: "Nine digits written together, such as 123450786. Up to 10,000 puzzles, each a line `start`, its numbers, `goal`, its numbers."
  zh: "3 × 3 的九个数字可以连写，如 123450786。多道题（至多 10000 道）每行一道：start、初始状态、goal、目标状态。"
formats:
  korf:
    name: {en: "a list of boards in Korf's layout", zh: Korf 格式的棋盘列表}
    about:
      en: "A board on each line, perhaps after its number. The goal has the blank first: 0, 1, 2, …"
      zh: "每行一个棋盘，行首可以有编号。目标状态的空格在最前面：0、1、2、…"
example: "1 2 4 8\n5 7 0 3\n9 6 11 12\n13 10 14 15\n"
input:
  many: {en: "there are more than {most} boards; split the file", zh: "棋盘超过了 {most} 个，请拆分文件"}
  listed:
    en: "write this line as 'start', 9, 16 or 25 numbers, 'goal', and as many numbers again"
    zh: "这一行应依次写 start、9、16 或 25 个数、goal，再写同样多个数"
  line:
    en: "there are {count} numbers here; give 9, 16 or 25 on each line, perhaps after the board's number"
    zh: "这里有 {count} 个数；每行应有 9、16 或 25 个，行首可以再加一个编号"
  blank-first: {en: "solvable only if the goal has the blank first; for that goal add --format korf", zh: "只有目标的空格在最前面才有解；若目标如此，请加 --format korf"}
  blank-last: {en: "no solution, because the goal has the blank first; with it last there is one", zh: "目标的空格在最前面，所以无解；若空格在最后，则有解"}
  two-lines: {en: "the second line is read as the goal; for two boards add --format korf", zh: "第二行被当作目标状态；若这是两个棋盘，请加 --format korf"}
  tile: {en: a tile, zh: 格子里的数字}
  count:
    en: "there are {count} numbers; give 9, 16 or 25 for the start, and as many again if you give a goal"
    zh: "共有 {count} 个数；初始状态应为 9、16 或 25 个，若给出目标则再写同样多个"
goal: {en: goal, zh: 目标}
cells: {en: "{name} = {cells} cells − 1 = {less}", zh: "{name} = {cells} 格 − 1 = {less}"}
conflicts: {en: "{name} = {distance} + conflicts {extra} = {sum}", zh: "{name} = {distance} + 冲突 {extra} = {sum}"}
patterns:
  table: {en: "table {group}: {moves}", zh: "表 {group}：{moves} 步"}
  manhattan: {en: "Manhattan {terms} = {sum}", zh: "曼哈顿距离 {terms} = {sum}"}
  larger: {en: "{name} = max({terms}, {other}) = {sum}", zh: "{name} = 较大值({terms}, {other}) = {sum}"}
odd: {en: odd, zh: 奇}
even: {en: even, zh: 偶}
count: {en: "{inversions} ({kind})", zh: "{inversions}（{kind}）"}
count-with-row: {en: "{inversions} + row {row} ({kind})", zh: "{inversions} + 行号 {row}（{kind}）"}
inversions: {en: "inversions {parity}", zh: "逆序对 {parity}"}
goal-inversions: {en: "the goal's {parity}", zh: "目标的 {parity}"}
moves:
  right: {en: right, zh: 右}
  up: {en: up, zh: 上}
  down: {en: down, zh: 下}
  left: {en: left, zh: 左}
keys:
  tile: {en: tile, zh: 数字}
  smaller: {en: smaller after, zh: 后面更小}
  bits: {en: bits, zh: 二进制}
  random: {en: number, zh: 随机数}
  rank: {en: "Cantor rank = sum = {key}", zh: "康托展开 = 总和 = {key}"}
  word: {en: "packed in one word: 0x{key}", zh: "压成一个整数：0x{key}"}
  xor: {en: "Zobrist: XOR of all = …{key} (last of 8 bytes)", zh: "Zobrist：全部异或 = …{key}（只显示末字节）"}
why:
  enter: {en: "The blank goes {move}, swapping with {tile}: depth {depth}, with the limit at {limit}.", zh: "空格向{move}，与 {tile} 交换：深度 {depth}，上限 {limit}。"}
  within-limit:
    en: "The blank goes {move}, swapping with {tile}: g + h = {g} + {h} = {f} is within the limit {limit}."
    zh: "空格向{move}，与 {tile} 交换：g + h = {g} + {h} = {f}，没有超过上限 {limit}。"
  solution: {en: "This is the goal, in {depth} {depth|move|moves}.", zh: "到达目标，共 {depth} 步。"}
  # A frontier search's own sentences name the state. These point to the board that is drawn.
  push-source: {en: "Push the starting board, with g = 0.", zh: "初始局面入队，g = 0。"}
  push-goal: {en: "Push the goal board: the backward search starts there.", zh: "目标局面入队：反向搜索从这里出发。"}
  pop: {en: "Pop this board from the front of the queue: it is at depth {depth}.", zh: "队首的这个局面出队，它的深度是 {depth}。"}
  pop-g: {en: "Pop this board: g = {g} is the least in the queue, so it is final.", zh: "这个局面出队：g = {g} 是队列里最小的，就此确定。"}
  pop-f: {en: "Pop this board: f = g + h = {g} + {h} = {f} is the least in the queue.", zh: "这个局面出队：f = g + h = {g} + {h} = {f}，是队列里最小的。"}
  push:
    en: "Sliding tile {tile} makes a new board at depth {depth}: mark it and push it at the back."
    zh: "滑动 {tile}，得到一个没见过的局面：打上标记，放到队尾，深度 {depth}。"
  push-g:
    en: "Slide tile {tile}, and push this board with g = {parent-g} + {cost} = {g}."
    zh: "滑动 {tile}，新局面入队，g = {parent-g} + {cost} = {g}。"
  push-f:
    en: "Slide tile {tile}, and push this board with g = {parent-g} + {cost} = {g} and h = {h}, so f = {f}."
    zh: "滑动 {tile}，新局面入队：g = {parent-g} + {cost} = {g}，h = {h}，f = {f}。"
  improve:
    en: "Sliding tile {tile} is a cheaper way to this board: {g} < {old-g}. Push it again; the old entry is now stale."
    zh: "滑动 {tile} 是到这个局面更短的路：{g} < {old-g}。再入队一次，旧的那条作废。"
  reopen:
    en: "This board was popped with g = {old-g}, but this way costs only {g}: reopen it."
    zh: "这个局面已经以 g = {old-g} 出过队，可这条路只要 {g}：重新打开它。"
  push-again:
    en: "Sliding tile {tile} makes a board that was reached before, but nothing checks for that: it is pushed again."
    zh: "滑动 {tile} 得到的局面早就到过，但没有判重，于是又入队一次。"
  visited:
    en: "sliding tile {tile} makes a board that is marked already, so it is not pushed again."
    zh: "滑动 {tile} 得到的局面已有标记，不再入队。"
  stale:
    en: "this board's entry is stale: it has g = {g}, and {old-g} was found since. Throw it away."
    zh: "这个局面的这条记录已作废：它的 g = {g}，后来找到了 {old-g}。直接丢弃。"
  meet:
    en: "The other side has marked this board too. They meet: {forward-g} + {backward-g} = {best} moves."
    zh: "另一侧也到过这个局面。两边相遇：{forward-g} + {backward-g} = {best} 步。"
rules:
  seen:
    why: {en: "this board already has g = {old-g}, and {g} is no better.", zh: "这个局面已有 g = {old-g}，这次是 {g}，没有更小。"}
  m4-never-reopen:
    why:
      en: "this board was popped with g = {old-g}, so the cheaper {g} is wrongly thrown away."
      zh: "这个局面已经以 g = {old-g} 出过队，更小的 {g} 被错误地丢掉了。"
  no-undo:
    name: {en: never undo a move, zh: 不走回头路}
    why: {en: "going {move} would only slide tile {tile} back where it came from.", zh: "向{move}只是把 {tile} 推回原处。"}
  parity:
    name: {en: parity test, zh: 奇偶性判定}
    why:
      en: "the inversions number {parity} here but {goal-parity} in the goal, and no move turns odd into even."
      zh: "逆序对数为 {parity}，目标却是 {goal-parity}；任何一步都改变不了奇偶性，所以无解。"
  m3-overestimate:
    name: {en: h doubled, zh: 估价翻倍}
    why: {en: "An h above the true distance can cut the shortest path.", zh: "估价超过真实步数，就可能剪掉最优解。"}
  m8-shifted-rank:
    name: {en: rank the wrong slots, zh: 康托展开下标错位}
    why:
      en: "The board is in slots 1 to n but slots 0 to n-1 are ranked, so different boards share a key."
      zh: "棋盘存在下标 1 到 n，却对 0 到 n-1 求排名，不同的棋盘会得到同一个键。"
