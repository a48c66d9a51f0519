format: 1
title: {en: "Target sudoku: the best of many", zh: 靶形数独：在众多解里找最优}
about:
  en: The first solution is not the best, and the obvious bound is useless. Look at what the score depends on.
  zh: 第一个解不是最优解，显然的上界又没什么用。看看总分究竟取决于什么。
problem: target-sudoku
algorithm: dfs
off: [largest-candidates]
panes: [board, prunings]
pages:
  - panes: [board]
    say:
      en: This sudoku has many solutions. Which scores most? A digit counts 10 times at the centre and one less in each ring outwards, so large digits belong in the middle, if they can get there.
      zh: 这道数独有很多解，哪个得分最高？中心的数乘 10，每往外一圈少 1，所以大数越靠中间越好，只要它放得进去。
  - goto: better
    play: {event: better, nth: 2}
    panes: [board, tree]
    say:
      en: The first solution scores {best}, and the best {total.answer}. So the search cannot stop. It must go on through every solution, and keep the highest.
      zh: 第一个解得 {best} 分，最优解却是 {total.answer} 分。所以找到解也不能停，要把所有的解搜完，留下最高的。
  - goto: end
    panes: [board, prunings]
    toggles: [fewest-first]
    say:
      en: Candidate masks and fewest choices first see all {solutions} solutions in {nodes} nodes, and that passes the contest. Press `2` to fill in reading order, which takes {off.fewest-first}.
      zh: 位掩码加上“候选最少的先填”，用 {nodes} 个结点搜完全部 {solutions} 个解，比赛里这样就能过。按 `2` 改成按顺序填，则要 {off.fewest-first} 个。
  - on: [largest-candidates]
    goto: {cut: largest-candidates}
    say:
      en: "The obvious bound gives every blank its largest candidate. That is far too hopeful until the grid is nearly full, so the nodes only drop to {total.nodes}, and each costs more."
      zh: 显然的上界是每个空格都取最大的候选数。它太乐观了，快填满时才剪得动：结点只降到 {total.nodes}，每个结点还更费时。
  - off: [largest-candidates]
    panes: [board]
    ask:
      question:
        en: What do the digits in the outer ring add up to, if its four corners add up to 20?
        zh: 如果四个角上的数之和是 20，最外一圈的数之和是多少？
      answer: 160
      because:
        en: Two rows and two columns make 4 × 45, with each corner counted twice.
        zh: 两行加两列是 4 × 45，其中每个角算了两次。
    say:
      en: Every row and column adds up to 45. Is some of the score settled already?
      zh: 每行、每列的和都是 45。会不会有些得分早就定了？
  - on: [corner-bound]
    goto: {cut: corner-bound}
    panes: [board, prunings]
    say:
      en: Do that for every ring, and the score is {settled} + the centre + the four 2 × 2 corner blocks + the corners again. A bound on just these 17 cells is tight, and leaves {total.nodes} nodes.
      zh: 每一圈都这样算，总分就是 {settled} + 中心 + 四个 2 × 2 角块 + 再加一次四角。只对这 17 格估上界就紧得多，结点降到 {total.nodes}。
  - board: |
      1 2 3 4 5 6 7 8 9
      4 5 6 7 8 9 1 2 3
      7 8 9 1 2 3 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
    on: [corners-first, hidden-single]
    goto: end
    say:
      en: "These 24 clues are within the contest's limits, and have far too many solutions to list. With those 17 cells guessed first, {nodes} nodes prove {answer}. Remember: before you bound a score, find what can change it."
      zh: 这 24 个已知数符合题目限制，解却多得数不完。先猜那 17 格，{nodes} 个结点就证明了 {answer} 最优。记住：估上界之前，先弄清得分到底由什么决定。
expect: {answer: 2876}
