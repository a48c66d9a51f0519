format: 1
title: {en: "Mayan: which prunings are true?", zh: Mayan 游戏：哪些剪枝是对的}
about:
  en: Plausible prunings go on trial, and small boards refute most of them.
  zh: 几条听上去都有道理的剪枝，用小棋盘逐条检验。
problem: mayan
board: |
  2
  1 0
  1 0
  2 1 1 2 0
  1 1 0
  2 0
panes: [board, tree]
pages:
  - say:
      en: "Try it before the search does: which two drags empty this board? A cell is (row, column), with row 0 at the bottom. Afterwards, ask which drags were never worth trying."
      zh: "先别看搜索，自己试试：哪两步能清空这个棋盘？坐标是（行, 列），最底下是第 0 行。然后想一想：哪些拖法根本不必试？"
  - goto: {cut: left-swap, where: {made: 1, x: 2}}
    say:
      en: Every block has two drags, so the tree is wide. But a swap is one move with two names, and the judge prefers the one that goes right. The other can go.
      zh: 每个方块都有两种拖法，树很宽。可一次交换其实被数了两遍，而题目要字典序小的，也就是向右的那个。向左的可以剪掉。
  - goto: {cut: one-or-two}
    say:
      en: "Blocks are never added, so a colour with 1 or 2 left is there for good. Write just that: `fewer than three` would also reject 0, a colour that has been cleared."
      zh: 方块只减不增，某种颜色只剩 1 或 2 块就永远消不掉。条件要照这样写：写成“少于三块”，会把已经消完的 0 块也剪掉。
  - goto: {event: enter, where: {blocks: 0}}
    say:
      en: One drag can set off a chain, as blocks fall into new lines. That sinks another idea, a cap on the blocks that each drag clears. The only safe cap is the whole board.
      zh: 方块落下又连成新的三连，一步就能引发连锁。所以“每步至多消几块”的剪枝靠不住：唯一安全的上限是整个棋盘。
  - board: 1  1 0  1 0  0  1 0  0
    say:
      en: It is tempting to go further, and drop every left drag. Here is a board with one drag to make.
      zh: 很容易再进一步，把向左拖全部去掉。看这个只许走一步的棋盘。
    ask:
      question: {en: "Can a drag to the right clear it?", zh: 向右拖能清空它吗？}
      choices:
        - {en: "Yes", zh: 能}
        - {en: "No", zh: 不能}
      answer: 2
      because: {en: "Only (0,3) going left does. Into an empty cell there is no block to swap with.", zh: "只有 (0,3) 向左才行。左边是空格时，没有方块能“向右换过来”。"}
  - board: 2  0  0  0  1 1 0  1 0
    on: [skip-equal]
    goto: {cut: skip-equal}
    say:
      en: Swapping equal colours changes nothing, so why try it? Because the count must be exact, and it uses up a drag. Skip it, and this board, which can be solved, gives {total.answer}.
      zh: 交换同色方块什么也没变，何必去试？因为步数必须恰好，而它能耗掉一步。跳过它，这个明明有解的棋盘就输出 {total.answer}。
    expect: {answer: -1}
  - board: 5  2 3 5 0  1 2 0  1 4 3 4 0  5 2 4 3 5 0  1 0
    off: [skip-equal]
    show: [extras]
    panes: [board, prunings]
    goto: end
    toggles: [seen-board]
    say:
      en: Five drags, the contest's most, take {nodes} nodes. Press `4` to skip boards seen before, and it is {on.seen-board}. The key must hold the drags made as well as the board.
      zh: 五步是题目的上限，用了 {nodes} 个结点。按 `4` 打开局面判重，只剩 {on.seen-board} 个。判重的键除了局面，还必须带上步数。
  - show: [extras, mistakes]
    panes: [prunings]
    say:
      en: "Remember: a pruning is a claim that no answer is lost. Prove it, or hunt for a counterexample on tiny boards. Some wrong ones leave this large board's answer alone: try them."
      zh: 记住：每条剪枝都是一个命题，即不会丢解。要么证明它，要么用小数据找反例。有些错误的剪枝在这个大棋盘上照样能过，不妨试试。
