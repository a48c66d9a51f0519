format: 1
title: {en: "Branch on cells, or on digits?", zh: 枚举格子，还是枚举数字？}
about:
  en: "\"What goes here?\" and \"Where does this go?\" give different trees. Ask whichever has fewer answers."
  zh: “这格填什么”和“这个数填哪”是两棵不同的树。哪个答案少，就问哪个。
problem: sudoku
algorithm: dlx
board: "702504000000000500004010902000000009030100400160097030070000300006000000000380000"
set: {branch: cells}
panes: [board, tree]
pages:
  - say:
      en: What should one level of the tree decide? Most programs pick a cell and try its digits. A person just as often picks a digit, and asks where in some row, column or box it can go.
      zh: 搜索树的一层应该决定什么？程序大多是选一个格子，枚举填什么数；人却常常反过来，选一个数，看它在某行、某列或某宫还能填在哪。
  - goto: {event: branch, where: {size: 2}}
    say:
      en: Cells first. Even the best cell here has {size} candidates, so the very first move is a guess. It ends after {total.nodes} nodes.
      zh: 先看枚举格子。最好的格子也有 {size} 个候选数，第一步就得猜。全程要 {total.nodes} 个结点。
  - set: {branch: digits}
    goto: branch
    say:
      en: Now digits. The 9 of row 1 has only one place left, although that cell has other candidates. Asking this way takes {total.nodes} nodes.
      zh: 再看枚举数字。第 1 行的 9 只剩一个位置可填，尽管那一格还有别的候选数。这样问，全程只要 {total.nodes} 个结点。
  - board: "079000001308100000000070080003000020082005000000000150005042900000700400600008000"
    panes: [board]
    ask:
      question:
        en: Will branching on digits beat branching on cells here too?
        zh: 这一题，枚举数字还会比枚举格子好吗？
      choices:
        - {en: "Yes: it must, on every puzzle", zh: 会，任何题目上都一定更好}
        - {en: "Not necessarily: it depends on the puzzle", zh: 不一定，要看题目}
      answer: 2
      because:
        en: Each way is blind to the other's forced moves. Here digits take {total.nodes} nodes, and cells {page5.nodes}.
        zh: 两种问法都看不见对方的“唯一解”。这一题枚举数字要 {total.nodes} 个结点，枚举格子只要 {page5.nodes} 个。
    say:
      en: Another puzzle, also of 23 clues.
      zh: 换一道题，同样是 23 个已知数。
  - set: {branch: cells}
    goto: end
    panes: [board, prunings]
    say:
      en: "Cells take {nodes} nodes. But why choose? In the matrix both questions are just columns. Press `Tab` to reach the right-hand pane, and set the branching to `any`: the smallest of either kind takes {page6.nodes}."
      zh: 枚举格子用了 {nodes} 个结点。可是何必二选一？在矩阵里两种问法都只是列。按两下 `Tab` 到剪枝窗格，把分支对象改成`任意一列`：哪种最少选哪种，只要 {page6.nodes} 个。
  - set: {branch: any}
    goto: {event: branch, nth: 2}
    panes: [board, order]
    say:
      en: Cells such as r7c2 and digits such as r7#1 now stand in one queue. A column of size 1, of either kind, is a move that needs no guess.
      zh: 现在 r7c2 这样的格子和 r7#1 这样的数字排在同一张表里。不论哪一种，只剩 1 行就是不用猜的一步。
  - algorithm: dfs
    board: "702504000000000500004010902000000009030100400160097030070000300006000000000380000"
    on: [hidden-single]
    goto: {cut: hidden-single, nth: 2}
    panes: [board, prunings]
    toggles: [hidden-single]
    say:
      en: "A bit-mask solver gets most of this from one more test, the hidden single: {total.nodes} nodes, or {off.hidden-single} if you press `3`. Remember: ask the question that has the fewest answers."
      zh: 位运算写法只要多判一条“隐性唯一数”，就能得到大部分好处：{total.nodes} 个结点；按 `3` 关掉则是 {off.hidden-single} 个。记住：哪个问题答案最少，就先问哪个。
