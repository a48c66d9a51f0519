format: 1
title: {en: "Kittens: beat the best so far", zh: 小猫爬山：最优性剪枝}
about: {en: "Stop when a plan cannot beat the best one, and seat the heaviest first.", zh: 不可能更优就停下；先安排最重的。}
problem: kittens
off: [heaviest-first]
pages:
  - panes: [board]
    goto: iteration
    play: better
    say:
      en: Each cable car carries a weight of at most 10, and we want the fewest cars. Each kitten in turn tries every car that we have, and then a new one.
      zh: 每辆缆车最多承重 10，要让缆车尽量少。每只小猫依次尝试已有的每辆缆车，再尝试新租一辆。
  - panes: [board, tree]
    goto: {cut: over-best}
    say:
      en: We know a way with {best} cars, and this plan uses {g} already. Seating more kittens never frees a car, so we stop here. This is `optimality pruning`.
      zh: 已经有了 {best} 辆车的方案，而眼下这个方案已经用了 {g} 辆。继续安排小猫，车不会变少，所以就此停下。这叫`最优性剪枝`。
  - panes: [board, code]
    goto: {cut: over-best}
    say:
      en: The pruning is one line at the top of the function. With it the tree has {total.nodes} nodes, and without it {off.over-best}.
      zh: 这条剪枝只是函数开头的一行。有它，搜索树有 {total.nodes} 个结点；没有它则有 {off.over-best} 个。
  - on: [heaviest-first]
    panes: [board, tree]
    goto: better
    say:
      en: Now the heaviest kittens go first. They fit in few cars, and the light ones fill the gaps. The tree shrinks from {page1.nodes} nodes to {total.nodes}.
      zh: 现在先安排最重的小猫。它们能坐的车少，轻的再来填空隙。搜索树从 {page1.nodes} 个结点减少到 {total.nodes} 个。
expect: {answer: 3}
