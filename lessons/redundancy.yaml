format: 1
title: {en: "Redundancy: search each thing once", zh: 排除等效冗余：同样的事只做一遍}
about:
  en: Mirror images, reorderings and identical items are one branch in disguise.
  zh: 对称、换序、相同元素，都是同一个分支换了个样子。
problem: queens
algorithm: dfs
board: "4"
off: [mirror]
panes: [board, tree]
pages:
  - goto: solution
    say:
      en: Here is the first solution. Flip the board from left to right in your head, and the queens are still safe. Does the search have to go and find that one too?
      zh: 这是第一个解。在脑子里把棋盘左右翻转，皇后依然互不攻击。那个解还需要再搜一遍吗？
  - on: [mirror]
    panes: [board]
    goto: solution
    say:
      en: No. The mirror image of a solution is a solution too, so the search finds the board on the left and counts both.
      zh: 不需要。一个解的镜像也是解，所以搜索只要找到左边这个，就把两个都算上。
  - goto: {cut: mirror}
    say:
      en: A queen in column 3 attacks the mirror image of what a queen in column 2 attacks, and column 2 is done. So the search skips the right half of row 1.
      zh: 皇后放在第 3 列，攻击范围正好是第 2 列的镜像，而第 2 列已经搜完了。所以第 1 行的右半边都可以跳过。
  - panes: [silhouette]
    goto: end
    toggles: [mirror]
    say:
      en: The right half of the tree is the left half in a mirror, so the search takes {nodes} nodes, not {off.mirror}. Press `3` to compare.
      zh: 搜索树的右半边就是左半边的镜像，所以只要搜 {nodes} 个结点，而不是 {off.mirror} 个。按 `3` 对比。
  - board: "5"
    panes: [board, tree]
    goto: {event: enter, where: {row: 1, column: 3}}
    ask:
      question:
        en: On an odd board, a solution may start in the middle column. Will the search come to its mirror image too?
        zh: n 是奇数时，有的解第 1 行放在正中间。搜索还会遇到它的镜像吗？
      choices:
        - {en: Yes, zh: 会}
        - {en: No, zh: 不会}
      answer: 1
      because:
        en: The image starts in the middle as well, so these solutions count only once each.
        zh: 镜像同样从正中间出发，所以这些解每个只能算一次。
  - problem: sticks
    off: [all]
    on: [divisor, too-long, in-order]
    board: |
      5
      12 11 8 3 2
    panes: [board, tree]
    goto: {cut: in-order, where: {piece: 3, filled: 14, length: 18}}
    say:
      en: "Order is another disguise. We are joining pieces into equal sticks, and 12 + 2 + 3 would repeat 12 + 3 + 2. So only ever go down the list: search sets, not sequences."
      zh: 第二种冗余是顺序。这里要把小段拼成等长的木棍，12 + 2 + 3 与试过的 12 + 3 + 2 没有区别。于是规定下标只能递增：枚举组合，而不是排列。
  - ask:
      question:
        en: Without that rule, in how many orders could one stick of four different pieces be built?
        zh: 没有这条规定，由四段不同的小木棍拼成的一根，会被拼出多少遍？
      answer: 24
      because:
        en: 4 × 3 × 2 × 1, and each of them repeats the whole search for the other sticks.
        zh: 4 × 3 × 2 × 1 遍，而且每一遍都要把其余木棍重搜一次。
  - problem: knapsack
    board: |
      7 4
      3 5   3 5   3 5   4 6
    off: [all]
    on: [too-heavy, twin-skipped]
    panes: [board, tree]
    goto: {cut: twin-skipped, where: {item: B}}
    say:
      en: "The third is identical items. A, B and C are alike, so only how many we take matters. Take them from the front: once one is skipped, skip the rest."
      zh: 第三种是相同元素。A、B、C 一模一样，要紧的只是选几件。规定从前往后选：跳过了一件，后面的就都不选。
  - goto: enter
    ask: cut
    say:
      en: A and B have both been skipped.
      zh: A 和 B 都没有选。
  - board: |
      1000 100
      61 70   61 70   61 70   61 70   61 70   61 70   61 70   61 70   61 70   61 70
      61 70   61 70   61 70   61 70   61 70   61 70   61 70   61 70   61 70   61 70
      47 52   47 52   47 52   47 52   47 52   47 52   47 52   47 52   47 52   47 52
      47 52   47 52   47 52   47 52   47 52   47 52   47 52   47 52   47 52   47 52
      83 91   83 91   83 91   83 91   83 91   83 91   83 91   83 91   83 91   83 91
      83 91   83 91   83 91   83 91   83 91   83 91   83 91   83 91   83 91   83 91
      39 41   39 41   39 41   39 41   39 41   39 41   39 41   39 41   39 41   39 41
      39 41   39 41   39 41   39 41   39 41   39 41   39 41   39 41   39 41   39 41
      72 80   72 80   72 80   72 80   72 80   72 80   72 80   72 80   72 80   72 80
      72 80   72 80   72 80   72 80   72 80   72 80   72 80   72 80   72 80   72 80
    on: [take-all-bound]
    panes: [board, prunings]
    goto: end
    say:
      en: "100 items of five kinds take {nodes} nodes. Without the rule, just 15 of the first 20 could be taken in 15,504 ways. Remember: among branches that must end alike, pick one to stand for all."
      zh: 五种物品共 100 件，只用 {nodes} 个结点。没有这条规定，光是第一种里选 15 件，就有 15,504 种选法。记住：结局注定相同的分支，只留一个代表。
expect: {solutions: 2, nodes: 17}
