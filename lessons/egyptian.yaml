format: 1
title: {en: "Egyptian fractions: a tree with no edge", zh: 埃及分数：没有边界的搜索树}
about:
  en: Endlessly deep and endlessly wide, until a depth limit bounds it both ways.
  zh: 深度无限，宽度也无限；限定项数之后，两个方向都有了边界。
problem: egyptian
algorithm: iddfs
board: "19 45"
panes: [board, tree]
pages:
  - say:
      en: Where would you even start? A denominator can be any number, so BFS never finishes its first level. A sum can be any length, so DFS may never come back.
      zh: 这题从哪里搜起？分母可以任意大，BFS 连第一层都扩展不完；项数可以任意多，DFS 可能一去不回。
  - goto: {event: iteration, nth: 2}
    play: {event: back, where: {depth: 0}}
    say:
      en: Fix the number of terms, and the width is fixed too. With {limit} terms, the larger is at least half of {fraction}, so its denominator is at most {most}.
      zh: 先限定项数，宽度也就有了上界。只用 {limit} 项时，较大的一项至少是 {fraction} 的一半，所以分母至多是 {most}。
  - goto: {event: iteration, where: {limit: 3}}
    say:
      en: "With k terms left for a remainder a/b, the next denominator x needs 1/x ≤ a/b ≤ k/x. So x runs from b/a to k·b/a."
      zh: 还剩 k 项、还差 a/b 时，下一个分母 x 要满足 1/x ≤ a/b ≤ k/x，即 x 从 b/a 枚举到 k·b/a。
    ask:
      question: {en: "Taking 1/3 leaves 4/45 for two terms. How large can x be?", zh: "取 1/3 后还差 4/45，剩两项。x 最大是多少？"}
      answer: 22
      because: {en: "2 × 45/4 = 22.5. The bound uses the remainder, not 19/45.", zh: "2 × 45/4 = 22.5。上界要用剩余的分数算，而不是 19/45。"}
  - goto: better
    say:
      en: No shorter sum exists, or an earlier round would have found it. But among sums of this length we want the least last denominator, so the round must be finished.
      zh: 不会有更短的解了，否则前几轮就会找到。但项数相同时还要求最大分母最小，所以不能就此停下，这一轮必须搜完。
  - goto: {cut: beat-best}
    panes: [board, tree, prunings]
    toggles: [beat-best, too-big]
    say:
      en: Denominators only grow, so the best so far, {best}, caps them all. Press `2` to do without it, and `1` to start every range too low.
      zh: 分母只增不减，所以当前最优值 {best} 是所有分母的上界。按 `2` 关掉它，按 `1` 去掉分母的下界，比较结点总数。
  - board: "4 17"
    on: [greedy]
    panes: [board, tree]
    goto: end
    say:
      en: Why not always take the largest term that fits? That does end, but here it takes four terms and a huge denominator. The search finds 1/6 + 1/17 + 1/102.
      zh: 每次贪心取放得下的最大一项行不行？它确实会结束，但这里用了四项，分母还大得惊人；搜索的答案是 1/6 + 1/17 + 1/102。
    expect: {answer: 5 29 1233 3039345}
  - board: "251 339"
    off: [greedy]
    on: [last-two]
    panes: [board, prunings]
    goto: end
    say:
      en: Most nodes lie in the last two levels. But 1/x + 1/y = a/b means x + y = az and xy = bz, a quadratic for each whole z. Solving it takes {nodes} nodes, not {off.last-two}.
      zh: 结点大多在最后两层。而 1/x + 1/y = a/b 意味着 x + y = az、xy = bz，枚举整数 z 解一元二次方程即可：{off.last-two} 个结点降到 {nodes} 个。
  - board: "732 733"
    panes: [board, rounds]
    goto: end
    say:
      en: "A contest-size fraction that needs seven terms. Remember: when the answer is shallow and the tree has no edge, deepen, and let the limit bound the width as well."
      zh: 题目范围内要用七项的一个分数。记住：答案不深而搜索树没有边界时，用迭代加深，并且让深度上限顺便限制宽度。
    expect: {answer: 2 3 7 45 7330 20524 26388}
expect: {answer: 5 6 18}
