format: 1
title: {en: "Magic board: the first shortest word", zh: 魔板：字典序最小的最短解}
about:
  en: BFS settles an alphabetical tie for nothing, if it tries the moves in order.
  zh: 只要按顺序尝试操作，BFS 顺手就解决了字典序。
problem: magic-board
algorithm: bfs
board: 5 8 7 6 3 2 1 4
panes: [board]
pages:
  - say:
      en: Both AB and BA reach this target, and the judge wants the one that comes first in the alphabet. Must we find every shortest word and sort them?
      zh: AB 和 BA 都能变出这个目标，题目要字典序最小的那个。难道要找出所有最短解再排序？
  - panes: [board, queue]
    goto: {event: push, nth: 2}
    play: {event: push, nth: 2}
    say:
      en: Try A, then B, then C; the arrows show how each number came. Boards are named clockwise from the top left, as in the input. Layer 1 joins the queue in alphabetical order.
      zh: 依次尝试 A、B、C，箭头标出每个数是怎么过来的。状态和输入一样，从左上角起顺时针读。第 1 层就这样按字典序排好了。
  - goto: {event: pop, where: {word: B}}
    panes: [board, spread]
    ask: cut
    say:
      en: Parents leave the queue in order and add their letters in order, so every layer is sorted. A's children are in. Now it is B's turn, and it tries A first.
      zh: 父亲按字典序出队，又按字典序添字母，所以每一层都是有序的。A 的儿子已经入队，现在轮到 B，它先试 A。
  - goto: {cut: seen, where: {word: BA}}
    panes: [board, visited]
    say:
      en: BA finds its board taken by AB. The first word to reach a board is its best, so never overwrite it. The 8! boards are indexed by their Cantor ranks.
      zh: BA 发现这个状态已经被 AB 占了。先到的就是最好的，所以千万别覆盖。8! 个状态用康托展开当下标。
  - board: 5 3 6 8 1 7 2 4
    on: [c-first]
    panes: [board, prunings]
    goto: solution
    toggles: [c-first]
    say:
      en: The order of the loop is the whole tie-break. Trying C first gives {word}, of the right length but wrong. Press `2` to mend it, then `End` to see the word.
      zh: 字典序全靠循环的顺序。先试 C 会得到 {word}，步数没错，答案却不对。按 `2` 改正，再按 `End` 看正确的序列。
  - off: [c-first]
    board: 6 1 8 3 2 7 4 5
    panes: [board, queue]
    goto: solution
    say:
      en: No target is farther than this one, at {depth} moves. BFS pops every board there is, but that is only {nodes}. Would an estimate do better?
      zh: 这是最远的目标之一，要 {depth} 步。BFS 把所有状态都过了一遍，也不过 {nodes} 个。加上估价会不会更快？
    expect: {value: 22, nodes: 40320}
  - algorithm: idastar
    board: 2 7 4 5 6 8 1 3
    on: [redundancy]
    panes: [board, prunings]
    goto: solution
    say:
      en: "One move can shift all 8 cells, so h = misplaced ÷ 8 is at most 1, and IDA* needs {nodes} nodes for just {depth} moves. Remember: with few states, use BFS, and let move order break ties."
      zh: 一步能动全部 8 格，h = 错位数 ÷ 8 至多为 1，才 {depth} 步，IDA* 就用了 {nodes} 个结点。记住：状态少就用 BFS，字典序交给尝试的顺序。
