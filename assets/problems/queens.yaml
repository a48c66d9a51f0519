name: {en: N queens, zh: N 皇后}
judge: Luogu P1219
lesson: backtracking
statement:
  en: "Put {n} queens on a {n} × {n} board so that none attacks another. Count the ways."
  zh: "在 {n} × {n} 的棋盘上放 {n} 个皇后，使它们互不攻击，求方案数。"
format:
  en: "n, from 1 to 32. Prints the first three placements, as the column of each row's queen, and then how many there are."
  zh: "输入 n（1 到 32）。输出字典序最小的三个方案（每行皇后所在的列），再输出方案总数。"
example: "6\n"
input:
  n: {en: "n, the number of queens,", zh: 皇后数 n }
queen: {en: "the queen at ({row},{column})", zh: "({row},{column}) 的皇后"}
stale: {en: a queen that was taken back, zh: 一个已撤销的皇后}
images: {en: ", worth {count} with its images", zh: "，连同对称的算 {count} 个"}
counted: {en: ", but an image of one already counted", zh: "，但它与已计数的解对称"}
turned:
  nearer:
    en: "a turn and a flip take {square} to (1,{image}), and every board that starts there is counted."
    zh: "旋转、翻转后 {square} 落到 (1,{image})，从那里出发的解都已经算过。"
  side:
    en: "column {image} is still empty. Lower down, its queen would be nearer a corner than row 1's."
    zh: "第 {image} 列还空着；再往下放，它就比第 1 行的皇后更靠近角落了。"
  flip:
    en: "a flip about the diagonal takes {square} to (2,{image}), and those boards are counted."
    zh: "沿对角线翻转后 {square} 落到 (2,{image})，那些解都已经算过。"
lines:
  R: {en: "rank {number} of the board", zh: "棋盘第 {number} 行"}
  F: {en: "file {number} of the board", zh: "棋盘第 {number} 列"}
  A: {en: "a ╱ diagonal", zh: "一条 ╱ 对角线"}
  B: {en: "a ╲ diagonal", zh: "一条 ╲ 对角线"}
mirror:
  searched: {en: searched, zh: 正在搜索}
  image: {en: mirror, zh: 镜像}
  found: {en: "found +{count}", zh: "搜到 +{count}"}
  also: {en: "image +{count}", zh: "镜像 +{count}"}
  apart: {en: "image +0", zh: "镜像 +0"}
  skipped: {en: ✗ skip, zh: ✗ 跳过}
  done: {en: ✓ done, zh: ✓ 已搜过}
why:
  iteration: {en: "Start with the empty board. Each level of the tree fills one row.", zh: "从空棋盘开始。搜索树每往下一层，就在下一行放一个皇后。"}
  enter: {en: "Put a queen in row {row}, column {column}, and go down a level.", zh: "在第 {row} 行第 {column} 列放一个皇后，进入下一层。"}
  back:
    en: "Nothing more to try below it: take the queen off ({row},{column}) and go back."
    zh: "下面已经没有可试的了：拿走 ({row},{column}) 的皇后，回溯。"
  solution: {en: "All {n} queens stand safe: a solution{images}. The count is now {solutions}.", zh: "{n} 个皇后互不攻击：得到一个解{images}，目前共 {solutions} 个。"}
  fail: {en: "Found out only now: {other} attacks ({row},{column}).", zh: "到这里才发现：{other}攻击到 ({row},{column})。"}
  done:
    en: "Finished: {solutions} {solutions|solution|solutions}, in {nodes} {nodes|node|nodes}."
    zh: "搜索结束：共 {solutions} 个解，{nodes} 个结点。"
rules:
  column:
    name: {en: column taken, zh: 同列已有皇后}
    why: {en: "({row},{column}) is in the same column as {other}.", zh: "{other}与 ({row},{column}) 同列。"}
  diagonal:
    name: {en: diagonal taken, zh: 对角线上已有皇后}
    why: {en: "({row},{column}) is on a diagonal with {other}.", zh: "{other}与 ({row},{column}) 在同一条对角线上。"}
  mirror:
    name: {en: mirror image, zh: 左右对称}
    why:
      en: "column {column} mirrors column {image}, where each solution added 2 to the count."
      zh: "第 {column} 列与第 {image} 列对称，那边的解已经按两倍计数。"
  rotation:
    name: {en: turned image, zh: 旋转对称}
    why: "{turned}"
  m1-no-undo:
    name: {en: one diagonal never freed, zh: 漏撤销一条对角线}
    why: {en: "Backtracking frees the column and one diagonal, but forgets the other.", zh: "回溯时撤销了列和一条对角线，却漏掉了另一条。"}
  m2-late-test:
    name: {en: test after the call, zh: 递归之后才判断}
    why: {en: "Every column gets a call, and attacks are tested on entry.", zh: "每一列都先递归，进入函数后才判断是否冲突。"}
  m12-unmasked:
    name: {en: mask not truncated, zh: 掩码没有截断}
    why: {en: "Bits shifted past the edge count as free squares.", zh: "左移出界的位被当成了可放的位置。"}
  primary-diagonals:
    name: {en: every diagonal required, zh: 要求每条对角线都有皇后}
    why: {en: "The diagonals are primary columns, though n queens cannot fill 2n − 1 of them.", zh: "把对角线当成了必须覆盖的列，可是 n 个皇后占不满 2n − 1 条对角线。"}
