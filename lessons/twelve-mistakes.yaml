format: 1
title: {en: Twelve mistakes, zh: 十二个常见错误}
about:
  en: Each one planted in the real engine, on a small input that shows it up.
  zh: 每个错误都埋进真正的搜索里，配一组能让它现形的小数据。
problem: queens
algorithm: dfs
board: "4"
off: [redundancy]
panes: [board, code]
pages:
  - on: [m1-no-undo]
    goto: {event: back, nth: 1}
    say:
      en: Four queens have two solutions. Why does this program find none? `1. A forgotten undo.` Compare the choose line with the undo line, then press `w` to see the answer get lost.
      zh: 四皇后有两个解，这个程序为什么一个也找不到？`1. 忘记撤销。`对比“选择”和“撤销”两行，再按 `w` 看答案丢在哪一步。
  - off: [m1-no-undo]
    on: [m2-late-test]
    panes: [board, tree]
    goto: {event: fail, nth: 2}
    say:
      en: "`2. Testing after the call.` The answer is right, but every attacked square costs a call. Test in the loop, before you recurse."
      zh: "`2. 剪枝放得太晚。`答案没错，但每个受攻击的格子都白白递归了一次。应当在循环里、递归之前判断。"
  - problem: tiles
    algorithm: idastar
    board: 1 5 2  8 0 3  4 7 6
    set: {heuristic: manhattan}
    on: [m3-overestimate]
    panes: [board, stack]
    goto: end
    say:
      en: "`3. An h that overestimates.` With h doubled, the first limit is already past the best answer, and a longer path gets in first."
      zh: "`3. 估价不可采纳。`h 翻倍以后，第一轮的上限就已经超过最优解，一条更长的路抢先被找到。"
  - problem: graph
    algorithm: astar
    board: |
      S T
      S > A 1
      S > B 3
      A > B 1
      B > T 3
      A = 4
    on: [m4-never-reopen]
    panes: [board]
    goto: cut
    say:
      en: "`4. Never reopening, with an inconsistent h.` B was popped too early, by the dear way. Now the cheap way arrives, and finds the door shut."
      zh: "`4. h 不一致，却不许重新入队。`B 沿着较贵的路提前出队了；等便宜的路赶到，门已经关上。"
  - algorithm: bidirectional
    board: |
      0 5
      0 - 1 1
      0 - 3 1
      1 - 2 1
      2 - 4 1
      3 - 4 1
      4 - 5 1
    on: [m5-one-node]
    panes: [board]
    goto: meet
    say:
      en: "`5. Two-way search, one node a turn.` The first meeting is sure to be shortest only if each turn takes a whole layer. Taking the larger side merely wastes time."
      zh: "`5. 双向 BFS 每次只扩展一个结点。`只有每次扩展一整层，第一次相遇才一定最短。至于总挑大的一侧扩展，只是慢，不会错。"
  - problem: hockey
    algorithm: mitm
    board: |
      4 2
      1 1 1 1
    on: [m6-merge-equal]
    panes: [sums]
    goto: {event: iteration, nth: 3}
    say:
      en: "`6. Merging equal sums while counting.` Four tickets cost 1 each, and the budget is 2. Each half's sums 0, 1, 1, 2 become 0, 1, 2."
      zh: "`6. 计数时把相等的和去重。`四张票都是 1 元，预算 2 元。每一半的和 0、1、1、2 被并成了 0、1、2。"
    ask:
      question: {en: "What does the faulty program print?", zh: 出错的程序会输出多少？}
      answer: "{total.answer}"
      because: {en: Forgetting the empty set loses subsets in the same way., zh: 漏掉空集也会这样丢掉方案。}
  - problem: exact-cover
    algorithm: dlx
    board: |
      a b c d e
      a c d
      c
      a c e
      b d e
      a b e
      a e
    on: [m7-same-order]
    panes: [board, tree]
    goto: solution
    say:
      en: "`7. Restoring links in the same order.` The links come back crooked, and this \"cover\" takes column a twice. Uncover in exactly the reverse order."
      zh: "`7. DLX 按原顺序恢复。`链表恢复歪了，这个“解”把 a 列覆盖了两次。恢复必须严格按删除的逆序。"
  - problem: tiles
    algorithm: bfs
    board: 1 2 3  5 7 6  4 8 0
    on: [m8-shifted-rank]
    panes: [board, visited]
    goto: {event: push, nth: 3}
    say:
      en: "`8. Cantor's rank, one slot off.` Different boards now share a rank, so a new board passes for a visited one. Press `w` for the first."
      zh: "`8. 康托展开的下标错了一位。`不同的局面有了相同的排名，新局面被当成“已访问”。按 `w` 看第一次误判。"
  - problem: landscape
    algorithm: anneal
    board: |
      10 3
      3 2 1 2 3 4 3 2 0 2
    set: {temperature: 5, cooling: 0.99, moves: 300}
    on: [m9-cold-start]
    panes: [board, decision]
    goto: {event: reject, nth: 3}
    say:
      en: "`9. Starting cold.` Far below the size of a typical step up, the temperature accepts nothing worse. This is only hill climbing."
      zh: "`9. 初温太低。`温度远小于一步的典型代价差，就不会接受任何较差的解，退火成了爬山。"
  - problem: knapsack
    algorithm: dfs
    board: |
      1 2
      1 1
      1 2
    off: [all]
    on: [too-heavy, known-value, m10-short-key]
    panes: [board, tree]
    goto: {cut: known-value}
    say:
      en: "`10. A memo key that lacks a dimension.` The value found for an empty sack is reused for a full one, so both items get in."
      zh: "`10. 记忆化漏了一维。`空背包时算出的结果被用到了满背包上，两件物品都“装”进去了。"
  - problem: sticks
    board: |
      6
      3 3 2 2 2 2
    on: [m11-any-fails]
    panes: [board, tree]
    goto: {cut: m11-any-fails}
    toggles: [m11-any-fails]
    say:
      en: "`11. Giving up after any failure.` 3 + 3 failed, but 3 + 2 + 2 would work. Only a stick's first piece, or an exact fit, may end the loop. Press `8` to mend it."
      zh: "`11. 一失败就返回。`3 + 3 不行，可 3 + 2 + 2 是行的。只有开头那根或恰好拼满的那根失败，才能直接返回。按 `8` 改正。"
  - problem: queens
    algorithm: dfs
    board: "4"
    off: [redundancy]
    on: [m12-unmasked]
    panes: [board, tree]
    goto: {event: enter, where: {column: 5}}
    say:
      en: "`12. A mask left untruncated.` A bit shifted past the edge counts as a free square, and this queen stands off the board."
      zh: "`12. 掩码没有截断。`移出棋盘的位被当成了空位，这个皇后站到了棋盘外面。"
  - problem: sticks
    board-random: 65
    on: [m11-any-fails]
    panes: [board, prunings]
    goto: end
    say:
      en: "At full size, with nothing to compare, who would doubt this answer? Remember: every one of these showed on a tiny input. Test against brute force on many small ones. `!` lists the mistakes on any board."
      zh: 到了满规模，没有标准答案，谁看得出它错了？记住：这些错误全都能用很小的数据暴露，所以要拿大量小数据和暴力对拍。在任何局面按 `!` 都能列出错误开关。
