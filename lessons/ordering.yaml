format: 1
title: {en: "Ordering: fail early, succeed early", zh: 搜索顺序：早失败，早成功}
about:
  en: An order cuts nothing by itself, yet decides how much the other rules can cut.
  zh: 顺序本身不剪枝，却决定了别的剪枝能剪掉多少。
problem: sudoku
algorithm: dfs
board: |
  0 0 0 0
  4 0 0 1
  0 0 1 0
  0 4 0 2
off: [all]
on: [candidates]
panes: [board, order]
pages:
  - goto: iteration
    say:
      en: Every blank has to be filled in the end. Can it matter which comes first? Each dot in a blank is a candidate, a digit that the blank still allows.
      zh: 每个空格迟早都要填，先填哪个会有区别吗？空格里的每个圆点是一个候选数，也就是这一格还能填的数字。
  - panes: [board, tree]
    goto: back
    say:
      en: In reading order, the search began with a guess among three digits. The guess was wrong, and only now, {depth} levels down, does it meet a dead end.
      zh: 按从左到右的顺序，第一步就要在三个数字里猜一个。它猜错了，却直到第 {depth} 层才碰壁。
  - on: [fewest-first]
    panes: [board, order]
    goto: iteration
    play: {event: enter, nth: 4}
    say:
      en: Now take a blank with the fewest candidates. Those blanks are lit. One candidate is no guess at all, and filling it takes dots from its neighbours.
      zh: 改成先填候选最少的格子，也就是亮起来的那些。只有一个候选就不用猜，填上之后，相关格子的圆点也跟着变少。
  - panes: [board, tree, prunings]
    goto: end
    toggles: [fewest-first]
    say:
      en: "{nodes} nodes and no wrong turn, against {page1.nodes}. Press `2` to compare. When you may choose what to decide next, choose what is most constrained."
      zh: "{nodes} 个结点，一步都没走错；原来要 {page1.nodes} 个。按 `2` 对比。可以选择先决定谁的时候，先挑约束最强的。"
  - problem: sticks
    off: [longest-first]
    panes: [board]
    goto: iteration
    say:
      en: These pieces must be joined into sticks of equal length. Tried in the order given, they take {total.nodes} nodes. Which pieces are the hardest to place?
      zh: 要把这些小木棍拼成几根等长的木棍。按输入的顺序去试，要搜 {total.nodes} 个结点。哪些小木棍最难安放？
  - on: [longest-first]
    goto: iteration
    say:
      en: A long piece fits in few places, so try the longest first, and keep the short ones for the last gaps. Now the search takes {total.nodes} nodes.
      zh: 长的能放的位置少，所以从最长的试起，短的留着最后补缺口。现在只要 {total.nodes} 个结点。
  - problem: cheese
    board: |
      4
      -8 0   -2 -2   -4 -2   -8 2
    off: [all]
    panes: [board, tree]
    goto: better
    ask:
      question:
        en: This mouse has every cut off, and visits {total.nodes} nodes. How many if it tries the nearest cheese first?
        zh: 这只老鼠关掉了所有剪枝，要搜 {total.nodes} 个结点。如果总是先试最近的奶酪，要搜多少个？
      answer: "{on.nearest-first}"
      because:
        en: Just as many. With nothing to cut, an order only shuffles the same tree.
        zh: 一个也不少。没有剪枝时，换顺序只是把同一棵树重新排列。
  - on: [over-best, nearest-first]
    goto: better
    say:
      en: "With the optimality cut on, it pays. The very first route is {best}, so the cut bites from the start: {total.nodes} nodes, not {off.nearest-first}. Try the most promising branch first."
      zh: 配上最优性剪枝就不同了。第一条路线只有 {best}，剪枝从一开始就有力：共 {total.nodes} 个结点，而不是 {off.nearest-first} 个。最有希望的分支要先试。
  - problem: sudoku
    algorithm: dfs
    board: |
      070000360
      020300007
      000009400
      200000000
      000000589
      500014000
      085000000
      907032050
      000600004
    off: [all]
    on: [candidates, fewest-first]
    panes: [board, prunings]
    goto: end
    say:
      en: "A full sudoku: {nodes} nodes, against {off.fewest-first} in reading order. Remember: decide the hardest thing first, and try its best option first."
      zh: 标准数独：{nodes} 个结点，按顺序填则要 {off.fewest-first} 个。记住：先决定最难的，先尝试最好的。
expect: {nodes: 40}
