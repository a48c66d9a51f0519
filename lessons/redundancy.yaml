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
  - goto: end
    say:
      en: "Look under the root: columns 1 and 4 have subtrees of one size, and so have 2 and 3. Is that luck, or did the search do everything twice?"
      zh: 看根的四个分支：第 1、4 列的子树一样大，第 2、3 列的也一样大。是巧合，还是每件事都做了两遍？
  - on: [mirror]
    goto: {cut: mirror}
    say:
      en: Twice. Flip a board from left to right, and safe queens stay safe. So search the left half of row 1, and count each solution for two. Press `3` to compare.
      zh: 是做了两遍。棋盘左右翻转后，互不攻击的皇后依然互不攻击。所以第 1 行只搜左半边，每个解算两个。按 `3` 对比。
  - board: "5"
    goto: {event: enter, where: {row: 1, column: 3}}
    ask:
      question:
        en: On an odd board, should a solution that starts in the middle column count for two?
        zh: n 是奇数时，第 1 行放在正中间的解也要算两个吗？
      choices:
        - {en: Yes, zh: 要}
        - {en: No, zh: 不要}
      answer: 2
      because:
        en: Its mirror image starts there too, so the search finds both by itself.
        zh: 它的镜像同样从正中间出发，搜索自己就会把两个都找到。
  - problem: sticks
    off: [all]
    on: [divisor, too-long, in-order]
    board: |
      6
      9 8 7 6 4 2
    goto: {cut: in-order}
    say:
      en: The second disguise is order. A stick is the same whichever piece goes in first, so each piece must come later in the list than the last. Search sets, not sequences.
      zh: 第二种冗余是顺序。同一根木棍里先放哪段都一样，于是规定下标只能递增：枚举组合，而不是排列。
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
      en: "100 items of five kinds take {nodes} nodes. Press `3`, and the count does not end. Remember: among branches that must end alike, pick one to stand for all."
      zh: 五种物品共 100 件，只用 {nodes} 个结点。按 `3` 关掉，就再也数不完了。记住：结局注定相同的分支，只留一个代表。
expect: {solutions: 2, nodes: 17}
