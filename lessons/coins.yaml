format: 1
title: {en: Two conditions in one sum, zh: 分金币：把两个条件装进一个和}
about:
  en: The piles must match in number as well as in value. Sort by one, then by the other.
  zh: 两堆不仅价值要接近，枚数也要相同：先按枚数排，再按价值排。
problem: coins
algorithm: mitm
board: |
  1
  6
  3 2 19 5 2 7
panes: [board, sums]
pages:
  - say:
      en: How evenly can these coins be shared? C alone is worth all the others, but each pile must have {pile} coins. So a half has to report two things, its value and its number of coins.
      zh: 这些金币能分得多均匀？C 一枚就抵得上其余全部，可是每堆必须恰好 {pile} 枚。所以每一半要报告两件事：价值，还有枚数。
  - goto: {event: iteration, where: {item: B}}
    play: {event: collect, nth: 4}
    say:
      en: "Write a sum as coins:value. In code it is one integer, with the number of coins in its high bits, so ordinary addition adds both parts and ordinary order sorts by coins first."
      zh: 把和写成“枚数:价值”。代码里它就是一个整数，枚数放在高位：普通的加法同时加两部分，普通的比较先比枚数。
  - goto: {event: iteration, where: {item: C}}
    ask:
      question: {en: "Which of these two sums comes first in the list?", zh: "这两个和，哪个在表里排在前面？"}
      choices: ["1:19", "2:5"]
      answer: 1
      because: {en: "Fewer coins come first, whatever they are worth.", zh: 枚数少的在前，与价值无关。}
  - goto: better
    say:
      en: One pile is never the richer, so look only for that one. It has {pile} coins and at most half of {total}. That makes this the problem of the gifts again, with the limit {limit}.
      zh: 总有一堆不比另一堆值钱，只找这一堆就行：它有 {pile} 枚，价值不超过 {total} 的一半。这就又成了“送礼物”，上限是 {limit}。
  - ask: pointer
    say:
      en: Add the two sums, and compare the numbers of coins before the values.
      zh: 把两个和加起来，先比枚数，再比价值。
  - panes: [board, prunings]
    goto: end
    toggles: [over-half]
    say:
      en: The best piles differ by {answer}. Press `1` to keep the sums that are past {limit}. Few are, since a half seldom holds a whole pile, and here it is the split that does the work.
      zh: 最好的分法相差 {answer}。按 `1` 保留超过 {limit} 的和：这样的和很少，因为一半里很难凑满一整堆。这道题靠的是折半，不是剪枝。
  - board: |
      1
      5
      3 2 19 5 7
    goto: end
    say:
      en: With an odd number of coins, either pile may be the longer one. Add a blank coin worth 0, here F, and the piles are the same size again. No second case is needed.
      zh: 金币数是奇数时，哪一堆多一枚都有可能。补一枚价值为 0 的金币（这里是 F），两堆就又一样多了，不必分情况讨论。
  - board: |
      1
      30
      231070593 410554448 31268475 922710436 918546471 1034827395
      827797289 1021600329 841525154 421912153 636618520 998761712
      141850490 652083682 6928756 929474089 614955736 1014577944
      667761461 306411952 355299888 1027383264 1068763779 710252309
      329698323 913884757 104269102 146929345 493962599 573818015
    panes: [sums, work]
    goto: end
    say:
      en: "Thirty coins, as at the judge: the piles differ by {answer}, for certain, after {nodes} nodes. Remember: a second condition can ride in the high bits of the sum."
      zh: 原题规模的三十枚金币：{nodes} 个结点就能确定最小差是 {answer}。记住：第二个条件可以放进和的高位。
expect: {answer: 8}
