format: 1
title: {en: Choosing a heuristic, zh: 怎样挑估价函数}
about:
  en: As large as you can make it, and never over the truth. Then let the machine check.
  zh: 越大越好，但绝不能超过真实值；最后让机器替你检验。
problem: tiles
algorithm: idastar
board: 1 5 2  8 0 3  4 7 6
set: {heuristic: misplaced}
pages:
  - panes: [board, tree]
    goto: iteration
    say:
      en: Counting misplaced tiles says that this board is at least {h} moves from the goal. The truth is {total.answer}. Does such a small gap matter?
      zh: 数错位的数字，得知至少还要 {h} 步，而真实答案是 {total.answer} 步。差这么一点，要紧吗？
  - set: {heuristic: manhattan}
    panes: [board, stack]
    goto: iteration
    ask: h
    say:
      en: Manhattan distance also asks how far each tile is from home. It starts at {h}.
      zh: 曼哈顿距离还关心每个数字离家多远。起点的估价是 {h}。
  - board: 2 8 1  4 0 6  3 5 7
    versus: {set: {heuristic: misplaced}}
    panes: [rounds]
    goto: end
    say:
      en: On a harder board the weaker estimate starts lower, needs more iterations, and cuts later in each. Both reach the same answer, {total.answer}.
      zh: 换一个难一点的局面：弱的估价起点更低，迭代轮数更多，每一轮也剪得更晚。两边的答案相同，都是 {total.answer}。
  - panes: [algorithms]
    say:
      en: Every step up in h takes a large bite out of the tree. But read the time too, since a cleverer h costs more at each node. `Tab` and `Enter` open any row.
      zh: h 每强一点，搜索树就小一大截。不过也要看用时：越精细的 h，每个结点算得越慢。按 `Tab` 和`回车`可以打开任意一行。
  - board: 1 5 2  8 0 3  4 7 6
    panes: [board]
    ask:
      question: {en: "If larger is better, why not double h?", zh: 既然越大越好，把 h 乘以 2 会怎样？}
      choices:
        - {en: only faster, zh: 只会更快}
        - {en: it may miss the shortest path, zh: 可能错过最优解}
        - {en: it finds no path, zh: 找不到解}
      answer: "2"
      because:
        en: Here it answers {page6.answer} instead of {page5.answer}.
        zh: 在这个局面上，它的答案是 {page6.answer}，而不是 {page5.answer}。
  - on: [m3-overestimate]
    panes: [heuristic]
    toggles: [m3-overestimate]
    say:
      en: On a small space, test h against the true distance of every state. One ✗ above the dotted line proves that h is unsafe. Press `4` to mend it.
      zh: 状态不多时，可以拿每个状态的真实距离来检验 h。虚线上方只要有一个 ✗，就证明 h 不可靠。按 `4` 改回去。
  - off: [m3-overestimate]
    board-random: 54
    panes: [board, rounds]
    goto: end
    say:
      en: "Fifteen tiles, {answer} moves, {nodes} nodes. Remember: relax the problem to get an h that is safe, take the largest that is cheap, and audit it on small cases."
      zh: 十五数码：{answer} 步，{nodes} 个结点。记住：用松弛问题得到安全的 h，在算得快的里面挑最大的，再用小数据检验。
