format: 1
title: {en: "Skiing: a memo table", zh: 滑雪：记忆化搜索}
about: {en: "Write each square's answer in a table, and never work it out twice.", zh: 把每一格的答案记进表里，同一格不算第二遍。}
problem: skiing
pages:
  - panes: [board]
    goto: enter
    play: {event: back, where: {depth: 1}}
    say:
      en: A skier always slides to a lower neighbour. How long can a run be? As the search steps back from a square, it writes the longest run from there in the table `f`.
      zh: 滑雪只能滑向更低的相邻格子，滑道最长有几格？搜索每从一格退回去，就把从这一格出发的最长滑道记进表 `f`。
  - goto: {cut: known-value}
    say:
      en: We reach a square that is in the table. The run from it does not depend on how we came, so we just read its number. This is called `memoisation`.
      zh: 这次滑到的格子表里已经有了。从它往下能滑多远，与怎么来到这里无关，所以直接查表就行。这叫`记忆化`。
  - panes: [board, code]
    play: {cut: known-value, nth: 3}
    say:
      en: A square's number is 1 more than the largest number of a lower neighbour. One line of the function reads the table, and one line writes it.
      zh: 一格的数，等于比它低的邻格中最大的数再加 1。函数里有一行查表，有一行填表。
  - board: "5 5\n1 2 3 4 5\n16 17 18 19 6\n15 24 25 20 7\n14 23 22 21 8\n13 12 11 10 9"
    panes: [board]
    goto: end
    say:
      en: With the table, each square is searched once, and the tree has {nodes} nodes. Without it, the same slopes are searched again and again, in {off.known-value} nodes.
      zh: 有了这张表，每格只搜一次，搜索树只有 {nodes} 个结点。没有它，同样的坡要反复地搜，共有 {off.known-value} 个结点。
expect: {answer: 8}
