format: 1
title: {en: "Count the sets, not the splits", zh: 平衡子集：数集合，不是数分法}
about:
  en: Three choices for each cow, halves that cancel, and the same answer found twice.
  zh: 每头牛三种选择，两半的差相互抵消，同一个答案却会被找到多次。
problem: balanced-subsets
algorithm: mitm
board: |
  4
  1 2 3 4
set: {build: tree}
panes: [board, tree]
pages:
  - goto: {event: enter, nth: 3}
    say:
      en: Which sets of these cows can be split into two groups with equal milk? A cow stays out (/), or joins the + group or the - group. For twenty cows that is 3^20 leaves, but each half has only 3^10.
      zh: 哪些奶牛的集合能分成产奶量相等的两组？每头牛可以不选（/）、进 + 组或进 - 组。二十头牛有 3^20 个叶子，而每一半只有 3^10 个。
  - panes: [board, sums]
    goto: {event: collect, where: {set: AB}}
    play: {event: collect, nth: 2}
    say:
      en: A half need not balance by itself. It reports how far its + group is ahead, and in brackets which cows it used. In code those are a bit mask.
      zh: 一半之内不必平衡。它只报告 + 组比 - 组多多少，括号里是用到了哪些牛，代码里用一个位掩码表示。
  - goto: {event: solution, where: {set: ABC}}
    say:
      en: The other half has to make up exactly that difference. Then the two masks together are a balanced set, here {set}.
      zh: 另一半必须恰好把这个差补平。这时两个掩码合起来就是一个平衡的集合，这里是 {set}。
  - ask:
      question: {en: "Will the search find {set} again?", zh: "搜索还会再找到 {set} 吗？"}
      choices: [{en: "Yes", zh: 会}, {en: "No", zh: 不会}]
      answer: 1
      because: {en: "Swap the two groups: another pair of sums, and the same cows.", zh: 把两组对调：是另一对和，却是同一批牛。}
  - goto: {event: pair, where: {set: ABC, deed: seen-total}}
    say:
      en: Here it comes. So each set is marked in a table of 2^n flags, and counts only the first time. Why not just count the matches, and halve?
      zh: 它果然又来了。所以要用一张 2^n 的标记表，每个集合只在第一次出现时计数。那为什么不直接数配对次数，再除以二呢？
  - board: |
      4
      1 1 1 1
    set: {build: merge}
    on: [m6-count-splits]
    show: [mistakes]
    panes: [board, prunings]
    goto: end
    toggles: [m6-count-splits]
    say:
      en: Because a set may split in several ways. With four equal cows, A can team up with B, C or D. Halving counts ABCD three times, and gives {answer}. Press `2` for the true count.
      zh: 因为一个集合可能有好几种分法。四头一样的牛，A 可以和 B、C 或 D 一组；除以二之后 ABCD 仍被数了三次，得到 {answer}。按 `2` 看正确答案。
    expect: {answer: 9}
  - board: |
      20
      1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    off: [m6-count-splits]
    show: []
    panes: [sums, work]
    goto: end
    say:
      en: "Twenty equal cows: nearly everything matches, so pairing costs more than the halves. Keeping one of each difference and mask holds it to {looks} looks. Remember: count the thing that is asked for."
      zh: 二十头一样的牛：能配上的对极多，配对比枚举两半还费时；差与掩码都相同的只留一个，才压到 {looks} 次。记住：题目问的是什么，就给什么判重。
    expect: {answer: 524287}
expect: {answer: 3}
