format: 1
title: {en: "Pancakes: count what a move barely changes", zh: 铁盘整理：找一步几乎不变的量}
about:
  en: One flip can move every pancake, yet it changes only one pair of neighbours.
  zh: 一次翻转能移动所有盘子，却只改变一对相邻关系。
problem: pancakes
algorithm: idastar
board: "6 6 5 4 3 2 1"
off: [f-limit]
panes: [board, tree]
pages:
  - say:
      en: For knights, counting the pieces out of place gave an estimate. Will it work here?
      zh: 骑士精神用“不在位的个数”作估价，这里还行得通吗？
    ask:
      question: {en: "All six are out of place. How many flips does this stack need?", zh: "六个盘全都不在位。这一摞最少要翻几次？"}
      answer: "{total.answer}"
      because: {en: "So the number out of place is no safe estimate here.", zh: "所以“不在位的个数”在这题里不能当估价。"}
  - board: "5 3 5 1 2 4"
    on: [f-limit]
    goto: iteration
    say:
      en: Look at neighbours instead. Two that touch but are not next in size make a `gap`, and so does a wrong pancake on the plate. Sorted means no gaps. This stack has {h}.
      zh: 换个角度，看相邻关系。挨在一起、大小却不相邻的两个盘之间算一个`断口`；最下面不是最大的盘，也算一个。排好就是没有断口，现在有 {h} 个。
  - goto: cut
    say:
      en: Inside the flipped part, neighbours stay neighbours. Only the pair at the spatula changes. Suppose that every flip could close a gap. That relaxed puzzle takes exactly h flips.
      zh: 被翻转的那一段内部，相邻的仍然相邻，只有分界处的那一对变了。假设每次翻转都能消掉一个断口，放宽后的问题恰好要 h 次。
  - goto: enter
    ask: next-move
    say:
      en: With no flip to spare, each must close a gap. Which flip lays the top pancake on a neighbour in size?
      zh: 上限没有富余，每一翻都必须消掉一个断口。翻几个，能让最上面的盘落在与它大小相邻的盘上？
  - board: "5 1 3 2 5 4"
    panes: [board, prunings, rounds]
    goto: end
    toggles: [count-plate]
    say:
      en: The plate counts as one more pancake, the largest. It adds at most 1 to h, yet press `3` to leave it out, and {nodes} nodes become {off.count-plate}.
      zh: 底座相当于一个最大的哨兵盘。它至多让 h 加 1，可是按 `3` 去掉它，结点就从 {nodes} 个变成 {off.count-plate} 个。
  - board: "5 5 4 3 2 1"
    on: [no-gaps-is-goal]
    panes: [board, code]
    goto: solution
    say:
      en: Leaving out the plate is only slow, unless h = 0 is also your goal test. Then a stack that is upside down passes for sorted.
      zh: 不加哨兵只是慢；可要是同时用 h = 0 判断终点，完全倒序的一摞就会被当成已经排好。
    expect: {answer: 0}
  - board: "4 10 20 30 40"
    off: [no-gaps-is-goal]
    on: [raw-radii]
    panes: [board, tree]
    goto: iteration
    say:
      en: The judge gives radii, not ranks. Test them for a difference of 1, and this sorted stack shows {h} gaps, so the first limit is already wrong. Replace radii by ranks first.
      zh: 题目给的是半径，不是排名。直接判断是否差 1，这摞排好的盘也有 {h} 个断口，第一轮的上限就错了。一定要先离散化。
    expect: {answer: 3}
  - board: "16 9 14 2 7 16 4 11 1 13 6 15 3 10 5 12 8"
    off: [raw-radii]
    panes: [board, rounds]
    goto: end
    say:
      en: "Sixteen pancakes, {answer} flips, 15 choices each time, and only {nodes} nodes. Remember: when a move changes a lot, look for a count that it changes only a little."
      zh: 16 个盘，翻 {answer} 次，每次 15 种选择，却只用了 {nodes} 个结点。记住：一步变化很大时，去找一个每步只变一点的量。
expect: {answer: 1}
