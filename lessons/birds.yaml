format: 1
title: {en: "Birds: cover the lowest first", zh: 愤怒的小鸟：先覆盖编号最小的}
about:
  en: When the order of choices does not matter, let the lowest uncovered element fix it.
  zh: 选择的先后无关紧要时，让编号最小的未覆盖元素来定顺序。
problem: birds
board: |
  1
  6 0
  1.00 2.25
  2.00 4.00
  4.00 0.80
  4.00 4.80
  5.00 7.50
  8.00 4.00
off: [all]
panes: [board, tree]
pages:
  - say:
      en: Each bird flies from the corner along a parabola that opens downwards, and hits every pig on it. How few birds can hit the six pigs A to F?
      zh: 小鸟从左下角出发，沿开口向下的抛物线飞，线上的猪全部打掉。打掉 A 到 F 这六只猪，最少要几只小鸟？
  - goto: enter
    say:
      en: Two pigs fix a parabola, so list the shots first, each as a mask of its pigs. This one gets three. The geometry is now over, and what is left is to cover a set.
      zh: 两只猪确定一条抛物线，所以先把它们全部列出来，各存成一个掩码。这一条能打三只。几何到此为止，剩下的是集合覆盖。
  - goto: {event: enter, where: {depth: 2, move: ABF}}
    say:
      en: "Trying every shot at every level takes {total.nodes} nodes, most of them repeats. This branch fires AC and then ABF; the first one fired ABF and then AC. k shots come in k! orders."
      zh: "每层都把所有的线试一遍，要 {total.nodes} 个结点，大多是重复。这个分支先 AC 后 ABF，而第一个分支是先 ABF 后 AC。同样 k 条线，有 k! 种顺序。"
  - on: [lowest-pig]
    goto: {cut: lowest-pig}
    toggles: [lowest-pig]
    say:
      en: "Since order is free, fix one: always deal with the lowest pig that stands. No answer is lost. A node keeps about n of its n²/2 branches, and {total.nodes} nodes are left. Press `1` to compare."
      zh: "既然先后无所谓，就规定一种：总是先处理还活着的、编号最小的猪。答案不会丢，每个结点的分支从约 n²/2 降到 n，只剩 {total.nodes} 个结点。按 `1` 对比。"
  - goto: {event: enter, where: {depth: 2, move: BD}}
    ask: next-move
    say:
      en: "The lowest pig that stands is the lowest 0 in the mask under the board. Branches are tried from left to right."
      zh: "还活着的、编号最小的猪，就是图下方掩码里最低的那个 0。分支从左到右依次尝试。"
  - on: [dominated]
    goto: {cut: dominated, where: {standing: 1}}
    say:
      en: Different shots can still hit the same set, and only the set matters from here on. Keep the fewest shots for each mask in f[S], and the search has become the DP over subsets.
      zh: 不同的打法仍可能打掉同一批猪，而往后只有这个集合有用。用 f[S] 记下每个掩码的最少次数，搜索就成了状压 DP。
  - on: [greedy]
    goto: end
    say:
      en: The rule picks the pig, never the shot. Keep only the shot that hits most, and ABF leaves three pigs that share nothing. That takes {best} birds, where three pairs take {page6.value}.
      zh: 这条规则定的是打哪只猪，不是用哪条线。如果只留打得最多的线，ABF 之后剩下的三只谁也凑不到一起，要 {best} 只小鸟；两两配对只要 {page6.value} 只。
    expect: {value: 4}
  - board: 1 18 0 9.78 7.21 7.97 8.66 6.46 9.00 7.24 0.58 3.87 0.49 6.67 6.55 2.58 8.97 5.57 6.46 5.34 2.38 3.48 9.90 5.07 8.00 8.74 7.29 5.48 1.19 8.56 3.71 3.79 0.27 8.65 0.78 4.31 7.22 1.00 0.91
    off: [greedy]
    panes: [board, tree]
    goto: end
    say:
      en: "The contest's 18 pigs have 2^18 sets, yet this took {nodes} nodes. Remember: in a cover, branch on the ways to cover one element, the lowest."
      zh: 题目上限 18 只猪，集合有 2^18 个，这里只用了 {nodes} 个结点。记住：覆盖问题只需枚举“最小的未覆盖元素由谁覆盖”。
expect: {answer: 3}
