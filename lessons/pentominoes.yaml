format: 1
title: {en: Pentominoes, zh: 五连块拼图}
about:
  en: Fill the tightest corner first, search one image of each tiling, and try bit sets against links.
  zh: 先填最挤的角落，对称的方案只搜一个；再拿位集合和链表比一比。
problem: polyomino
algorithm: dlx
off: [symmetry]
panes: [board, tree]
pages:
  - say:
      en: In how many ways do the pieces L, P, T and V fill this box? A row of the matrix is one placement. Its columns are five cells, and the piece itself, which must be used once. Each number counts the placements left there.
      zh: L、P、T、V 四块拼板铺满这个盒子，有几种铺法？矩阵的一行是一种摆法，它占五个格子，外加“这块拼板用一次”。格子上的数是还能盖住它的摆法数。
  - goto: {event: enter}
    panes: [board]
    ask: column-ahead
    say:
      en: One piece is down, and the numbers have dropped. A cell is named by its row and column.
      zh: 放下一块之后，各处的数都变小了。格子用“行,列”表示。
  - goto: {event: branch, where: {size: 0}}
    panes: [board, tree]
    say:
      en: A 0 is a cell that no piece can reach, or a piece that fits nowhere. Nobody wrote a test for holes. The smallest column is chosen first, so the hole is found at once.
      zh: 出现 0，说明有格子谁也盖不到，或有拼板无处可放。我们没有写任何“判空洞”的代码：总是先选最少的列，空洞自然立刻暴露。
  - goto: {event: solution, nth: 2}
    say:
      en: Turn or flip the box, and a tiling becomes three others. Only {total.solutions} really differ, but the search finds each four times and throws three away.
      zh: 把盒子旋转、翻转，一个方案就变出另外三个。本质不同的只有 {total.solutions} 种，搜索却把每种都找到四遍，再扔掉三遍。
    expect: {solutions: 4}
  - board: "3 20"
    on: [symmetry]
    goto: {cut: symmetry}
    panes: [board]
    toggles: [symmetry]
    say:
      en: Better to give one piece only one place of each mirrored set. Here are all twelve pentominoes, and that piece is the {pivot}. Press `2` to compare {total.nodes} nodes with {off.symmetry}.
      zh: 更好的办法：指定一块拼板，互相对称的位置只许它用一个。这里换成全部十二块五连块，指定的是 {pivot}。全程 {total.nodes} 个搜索树结点，按 `2` 关掉则要 {off.symmetry} 个。
  - goto: solution
    panes: [board]
    say:
      en: This matrix has {rows} rows and {columns} columns, and yet only {total.solutions} tilings. Here is one. Press `s` for the other, and spot the difference.
      zh: 这个矩阵有 {rows} 行 {columns} 列，方案却只有 {total.solutions} 个。这是其中之一；按 `s` 看另一个，找找它们差在哪。
    expect: {solutions: 2}
  - algorithm: dfs
    board: "3 20"
    goto: {event: enter, nth: 3}
    panes: [code]
    say:
      en: "Links are not the only way. Keep the live rows as a bit set, and taking a row is an AND, with nothing to undo. The tree is the same, {total.nodes} nodes, and on a matrix this small it runs several times faster."
      zh: 不一定非用链表。把可选的行存成位集合，选一行就是一次按位与，也不用恢复。搜索树完全相同，还是 {total.nodes} 个搜索树结点；矩阵不大时能快好几倍。
  - board: "6 10"
    goto: end
    panes: [board, tree]
    say:
      en: "The classic 6 × 10 box has {solutions} tilings, found in {nodes} nodes. Remember: cells and pieces are both columns, the smallest goes first, and one piece breaks the symmetry."
      zh: 经典的 6 × 10 有 {solutions} 种铺法，共 {nodes} 个搜索树结点。记住：格子和拼板都是列，最少的列优先，用一块拼板破除对称。
    expect: {solutions: 2339}
