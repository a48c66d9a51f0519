format: 1
title: {en: Two small trees for one huge one, zh: 折半：用两棵小树换一棵大树}
about:
  en: Forty tickets make a trillion choices. Count them from two lists of a million.
  zh: 四十张票有一万亿种选法，两张一百万项的表就能数完。
problem: hockey
algorithm: dfs
board: |
  6 14
  3 8 5 9 2 6
panes: [board, tree]
pages:
  - goto: solution
    play: {event: solution, nth: 2}
    say:
      en: In how many ways can you spend at most {limit} on these tickets? Plain search walks to every answer, one leaf at a time. With 40 matches that is up to 2^40 leaves, and no pruning helps, since each must be counted.
      zh: 预算 {limit}，这些票有多少种买法？普通搜索要走到每一个答案，一次一个叶子。40 场比赛最多有 2^40 个叶子，而且个个都要数，剪枝帮不上忙。
  - algorithm: mitm
    set: {build: tree, pairing: search}
    panes: [tree, sums]
    goto: collect
    play: {event: collect, nth: 3}
    say:
      en: Yet all that the last three matches need to know of the first three is what they cost. So search the first three alone, and write down the sum at each leaf.
      zh: 可是对后三场来说，前三场怎么选并不重要，重要的只是花了多少钱。那就单独搜前三场，把每个叶子的和记下来。
  - goto: {event: back, where: {depth: 0}, nth: 2}
    play: sort
    say:
      en: The other half gets a small tree of its own. Now every way to buy tickets is one sum from the left and one from the right. Press `PgDn` to sort the right list.
      zh: 另一半也有自己的一棵小树。现在，每种买法都是左表的一个和加上右表的一个和。按 `PgDn` 把右表排好序。
  - panes: [sums, pairs]
    goto: iteration
    play: {event: solution, nth: 2}
    say:
      en: Trying all {pairs} pairs would be the big tree over again. But in a sorted list, the sums that a left sum can afford come first. Binary search finds where they end, and they are counted in one go.
      zh: 把 {pairs} 对全试一遍，就又回到那棵大树了。但表排好序后，买得起的和都排在前面：二分出它们到哪里为止，就能一次数完。
  - ask: partners
    say:
      en: The budget is {limit}. Count along the right list.
      zh: 预算是 {limit}。沿着右表数一数。
  - set: {pairing: pointers}
    goto: {event: solution, nth: 2}
    ask: pointer
    say:
      en: Sort the left list too, and even the binary search can go. A dearer left sum never affords more, so the right pointer only has to move one way.
      zh: 把左表也排好序，连二分都可以省掉。左边越贵，右边买得起的只会越少，所以右指针只往一个方向走。
  - panes: [pairs, prunings]
    goto: end
    toggles: [over-budget]
    say:
      en: The pointers walk only the edge between what fits and what does not. {looks} looks settle {pairs} pairs. Press `1` to keep the sums that are over budget. The grid grows, and the answer stays {answer}.
      zh: 两个指针只沿着“可行”与“不可行”的分界线走，看 {looks} 次就定下了 {pairs} 对。按 `1` 保留超出预算的和：格子变多了，答案仍是 {answer}。
  - on: [m6-no-empty-set]
    show: [mistakes]
    panes: [pairs, prunings]
    goto: end
    say:
      en: "The usual slip is to leave the empty set off the lists. The row and the column of 0 are gone, and with them every plan that stays within one half: {answer} instead of {page7.answer}."
      zh: 最常见的错误是表里漏了空集。0 所在的一行一列没了，只在某一半里买票的方案也就全丢了：答案成了 {answer}，而不是 {page7.answer}。
  - off: [m6-no-empty-set]
    show: []
    set: {build: merge}
    board: |
      40 9000000
      663159 277853 787820 385951 843820 733985 998230 892388 785839 693704
      977127 565787 40414 891168 498240 823651 999181 271150 690499 64372
      954662 174470 128705 399853 501854 920631 268550 409253 580174 116927
      611820 271442 23751 776701 237257 437977 303058 200920 970857 919596
    panes: [pairs, work]
    goto: end
    say:
      en: "Forty matches: {solutions} ways, counted in {looks} looks. Remember: when two halves affect each other only through a sum, list each half, and pair the lists in order."
      zh: 四十场比赛：{solutions} 种方案，只看了 {looks} 次。记住：两半之间只通过一个和相互影响时，就分别列表，再按顺序配对。
expect: {answer: 26}
