format: 1
title: {en: Meeting in a hash table, zh: 在哈希表里相遇}
about:
  en: When the halves must match exactly, one looks the other up. So do the two sides of a two-way search.
  zh: 两半必须恰好对上时，查表就行；双向搜索的两头也是这样相遇的。
problem: four-sum
algorithm: dfs
board: |
  3
  1 -4 2 -3
  5 2 -6 0
  -2 0 3 -1
panes: [board, tree]
pages:
  - goto: solution
    say:
      en: In how many ways can one number from each column add up to 0? Four nested loops take {total.nodes} nodes here. The judge's columns hold 4,000 numbers. Where is the middle of this search?
      zh: 每列取一个数，有多少种取法使和为 0？四重循环在这里要 {total.nodes} 个结点，而原题每列有 4000 个数。这个搜索的“中间”在哪里？
  - algorithm: mitm
    set: {pairing: hash}
    panes: [board, sums]
    goto: push
    play: {event: push, nth: 8}
    say:
      en: "Between B and C: a + b must be the opposite of c + d. Each side has only n² sums. The match is exact, so order is of no use; the right sums go into a hash table, which counts each."
      zh: 在 B、C 之间：a + b 必须是 c + d 的相反数，每边只有 n² 个和。既然要恰好相等，就用不着排序：把右边的和放进哈希表，记下各自的个数。
  - goto: solution
    ask: key
    say:
      en: Each left sum asks the table one question.
      zh: 左边的每个和只需向表里问一次。
  - goto: {event: solution, where: {partners: 2}}
    say:
      en: "{b} arises in {partners} ways, so this one look counts {partners} answers. The table has to hold counts: a set would lose one of them."
      zh: "右表里等于 {b} 的和有 {partners} 个，查这一次就全数到了。表里必须记个数，只记“有没有”就会漏掉。"
  - panes: [pairs, board]
    show: [mistakes]
    goto: end
    toggles: [m6-merge-equal]
    say:
      en: "{looks} visits to the table found all {answer} matches among {pairs} pairs. Press `1` to keep only one of each sum, as a set would, and watch the answer fall."
      zh: 访问哈希表 {looks} 次，就在 {pairs} 对里找齐了 {answer} 个答案。按 `1` 让相同的和只留一个（就像用了 set），看看答案少了多少。
  - board-random: 1000
    show: []
    set: {pairing: pointers}
    panes: [sums, work]
    goto: end
    say:
      en: With {n} numbers a column, a million sums a side stand for a million million choices. At 4,000 a table of 16 million keys keeps missing the cache, and sorting with two pointers, as here, is faster.
      zh: 每列 {n} 个数：一万亿种取法，每边只有一百万个和。到了 4000，一千六百万个键的哈希表缓存命中很差，像这里这样排序加双指针反而更快。
  - problem: eight-puzzle
    algorithm: bfs
    board: "567241380"
    panes: [board, queue]
    goto: end
    say:
      en: A path has halves too. Breadth-first search takes {nodes} nodes to solve this puzzle in {answer} moves. What does the second half of a path need to know about the first?
      zh: 路径也可以折半。广度优先搜索用了 {nodes} 个结点，才找到这个 {answer} 步的解。路径的后一半，需要知道前一半的什么？
  - algorithm: bidirectional
    panes: [board, queue]
    goto: meet
    say:
      en: "Only the board where it ends. Search half way from each end, and look each new board up in the other side's table: {total.nodes} nodes. Remember: two-way search is meeting in the middle, with a state for the sum."
      zh: 只需知道它停在哪个局面。从两头各搜一半，每个新局面都到对方的表里查一下：只要 {total.nodes} 个结点。记住：双向搜索就是折半，只是把“和”换成了“状态”。
