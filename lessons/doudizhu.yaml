format: 1
title: {en: "Dou dizhu: search only what needs deciding", zh: 斗地主：只搜需要决策的部分}
about:
  en: Search the runs, and leave the rest of the hand to a small DP table.
  zh: 顺子靠搜索，剩下的散牌交给一张小小的 DP 表。
problem: doudizhu
board: 1 13  3 1  4 1  5 1  5 2  6 1  6 2  7 1  7 2  8 1  9 1  13 1  13 2  13 3
panes: [board, tree]
pages:
  - say:
      en: "A run needs at least 5 singles, 3 pairs or 2 triples, of ranks in a row. This hand holds several runs, and they overlap."
      zh: "顺子要求点数连续：单顺至少 5 张，双顺至少 3 对，三顺至少 2 组。这手牌里有好几个顺子，彼此重叠。"
    ask:
      question: {en: "How few plays empty this hand?", zh: 这手牌最少几次出完？}
      answer: "{total.value}"
      because: {en: "Two short runs, 3-7 and 5-9, and then KKK.", zh: 两个短顺子 3-7 和 5-9，再出 KKK。}
  - off: [finish-by-table]
    goto: iteration
    say:
      en: "The plain search branches on every legal play. Most of those branches hardly differ: whether KKK takes the 3 or the 4, a single card is gone."
      zh: 朴素的搜索对每一种出法都开一个分支。可大多数分支没有本质区别：KKK 带 3 还是带 4，都只是少了一张单牌。
  - on: [finish-by-table]
    goto: enter
    say:
      en: Only runs care about ranks. Without them, a hand is four numbers, its groups of 1, 2, 3 and 4 cards, and a DP table gives the fewest plays. The branch `rest` is one look-up.
      zh: 只有顺子在乎点数。不出顺子的话，一手牌就是四个数：单张、对子、三张、四张各有几个，DP 预处理即可。`散牌`这个分支只是查一次表。
  - goto: {event: enter, where: {move: 3-9}}
    play: better
    say:
      en: So the search chooses runs, and asks the table at every node. The longest run, 3-9, looks best, but it leaves 5, 6 and 7 stranded.
      zh: 于是搜索只管选顺子，每到一个结点就查一次表。最长的顺子 3-9 看着最划算，却把 5、6、7 剩成了单张。
  - goto: {event: enter, where: {move: 3-7}}
    play: better
    say:
      en: A shorter run leaves a second one. No simple rule sees that coming, which is why runs are searched.
      zh: 出短一点，反而留下了第二个顺子。这种事没有简单的规则能预见，所以顺子必须搜。
  - board: 1 9  3 1  3 2  3 3  5 1  5 2  5 3  7 1  7 2  7 3
    say:
      en: Why a DP, and not greed? Greed gives each three a spare single or pair. This hand has no run, and nothing spare.
      zh: 散牌为什么用 DP，而不是贪心？贪心是给每个三张配上多余的单张或对子。这手牌没有顺子，也没有多余的牌。
    ask:
      question: {en: "Greed takes 3 plays. What is the fewest?", zh: 贪心要 3 次。最少是几次？}
      answer: "{total.value}"
      because: {en: "Split one three into a pair and a single, and the other two carry them.", zh: 把一个三张拆成一对加一张，让另外两个三张带走。}
  - goto: better
    say:
      en: So a split is a move of the DP, and costs nothing. The table tries every split and every play, and keeps the best; greed would need a special case for each.
      zh: 所以“拆牌”也是 DP 的一种转移，代价为 0。表里把每种拆法、每种出法都试一遍取最优；换成贪心，就得一种一种地特判。
  - board: 1 8  3 1  4 1  5 1  5 2  5 3  6 1  6 2  6 3
    on: [finish-at-leaves]
    goto: {cut: finish-at-leaves}
    say:
      en: "Another trap: asking the table only when no run is left. That forces 555-666 here, which can carry nothing, and takes {total.value} plays. Ask at every node."
      zh: "另一个坑：等顺子出完才去查表。这里就被迫打出三顺 555-666，它不能带牌，一共要 {total.value} 次。每个结点都要查表。"
    expect: {value: 3}
  - board: 1 23 13 1 10 4 3 4 12 4 10 3 5 4 8 1 7 4 3 2 4 1 8 3 9 3 7 1 5 1 6 2 3 3 13 4 1 4 3 1 13 3 4 2 1 1 6 3
    off: [finish-at-leaves]
    panes: [board, prunings]
    goto: end
    toggles: [finish-by-table]
    say:
      en: "The contest's 23 cards take {nodes} nodes. Press `1` to search every play: {off.finish-by-table}. Remember: branch only where choices interact, and solve the rest exactly."
      zh: 题目的最大规模，23 张牌：{nodes} 个结点。按 `1` 改成搜所有出法，要 {off.finish-by-table} 个。记住：只对互相牵制的选择开分支，其余部分精确地算出来。
expect: {answer: 3}
