format: 1
title: {en: "Zobrist keys: two XORs a move", zh: Zobrist 哈希：每步两次异或}
about:
  en: A key that follows the board as it changes, and why equal keys are not yet equal boards.
  zh: 跟着棋盘一起更新的哈希值；键相同，局面未必相同。
problem: zobrist
board: |
  1 2 3
  4 0 5
  6 7 8
  RL DRUL DRUL
set: {bits: 6}
seed: 4
panes: [board]
pages:
  - say:
      en: A slide moves one tile. Must we read the whole board again to get its key? Give each pair of a tile and a cell its own random number, here of six bits.
      zh: 滑一步只动了一个数字，算哈希值却要把整个棋盘重看一遍吗？先给每个“某数在某格”配一个随机数，这里取六位。
  - goto: enter
    play: {event: enter, where: {finding: new}}
    say:
      en: The key is the XOR of the numbers of all the tiles. For the first board that is eight XORs, in any order. Tiles in brackets are not in the key yet.
      zh: 键就是所有数字的随机数异或起来。第一个局面要异或八次，顺序随意。带括号的数字还没算进去。
  - goto: {event: enter, where: {role: out}}
    say:
      en: Now 5 slides left. XOR its number z[5][5] a second time and the two cancel, whatever came between. The key is that of a board with no 5.
      zh: 现在 5 向左滑。把 z[5][5] 再异或一次，两次就抵消了，中间异或过什么都无妨。此刻的键，对应一个拿掉了 5 的棋盘。
  - goto: {event: enter, where: {role: out, board: 2}}
    ask: key
    say:
      en: A second XOR put 5 in its new cell. Now it slides straight back, and has been lifted again. You can get the next key without any arithmetic.
      zh: 第二次异或把 5 放进了新格子。现在它又要滑回去，已经拿起来了。下一个键其实不用算就能知道。
  - goto: {event: enter, where: {finding: collision}}
    say:
      en: Equal boards always have equal keys. But here is the key {key} again, on a different board. Six bits give only 64 keys, so the boards must be compared too.
      zh: 局面相同，键一定相同。可这里键 {key} 又出现了，棋盘却不一样。六位只有 64 种键，所以键相同时还得比一比棋盘。
  - on: [trust-key]
    panes: [board, prunings]
    goto: solution
    toggles: [trust-key]
    say:
      en: Trust the key alone, and {distinct} boards are counted instead of {page5.answer}. In a search, a lost board may be the only way to the goal. Press `2` to compare boards again.
      zh: 只认键的话，{page5.answer} 个局面就数成了 {distinct} 个。放到搜索里，丢掉的那个也许正是必经之路。按 `2` 恢复比较棋盘。
  - off: [trust-key]
    set: {bits: 12}
    board-random: 40
    panes: [board, prunings]
    goto: solution
    toggles: [update]
    say:
      en: "Forty slides with 12 bits: {collisions} {collisions|collision|collisions}, in {total.nodes} nodes. Press `1` to build each key afresh: {off.update}. Press `F4` to write your own walk."
      zh: 走四十步，用 12 位：冲突 {collisions} 次，共 {total.nodes} 个结点。按 `1` 改成每次从头算：{off.update} 个。按 `F4` 可以自己写一条路线。
  - problem: tiles
    algorithm: astar
    board-random: 34
    set: {visited: zobrist}
    panes: [board, visited]
    goto: solution
    say:
      en: "A* keeps {states} boards here. With b bits, expect a collision by about 2^(b/2) boards, so use 64. Remember: XOR the old place out and the new one in; equal keys only suggest equal boards."
      zh: 这里 A* 存了 {states} 个局面。b 位的键，存到约 2^(b/2) 个就会冲突，所以要用 64 位。记住：旧位置异或掉，新位置异或上；键相同不等于局面相同。
