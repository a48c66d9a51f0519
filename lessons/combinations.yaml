format: 1
title: {en: "Combinations: one order only", zh: 组合：只按一种顺序选}
about: {en: "Choose from small to large, and stop when too few numbers are left.", zh: 从小到大选数；剩下的数不够时就停下。}
problem: combinations
board: "4 3"
pages:
  - panes: [board]
    goto: iteration
    play: solution
    say:
      en: Choose 3 of the numbers 1 to 4. The choices 1 2 3 and 2 1 3 are the same, so we allow only one order. Each number must be larger than the one before it.
      zh: 从 1 到 4 中选 3 个数。1 2 3 和 2 1 3 是同一种选法，所以只允许一种顺序：每个数都要比前一个大。
  - panes: [board, tree]
    goto: {event: cut, where: {depth: 1}}
    say:
      en: With 3 in the first box, two boxes are empty and only 4 is left. This cannot work, so we do not try it. Skipping a branch of the tree is called `pruning`.
      zh: 第一个盒子放 3 的话，还空着两个盒子，却只剩下 4 可选。这样不可能成功，就不必试了。跳过搜索树的一个分支，叫作`剪枝`。
  - panes: [board, code]
    goto: start
    play: solution
    say:
      en: Each rule is one `if` in the loop. No array `used` is needed, because numbers that rise cannot repeat.
      zh: 每条剪枝就是循环里的一个 `if`。这里不需要 `used` 数组，因为越选越大的数不会重复。
  - board: "12 10"
    panes: [board, prunings]
    goto: end
    toggles: [too-few]
    say:
      en: Now choose 10 of 12. Each call of the function is one `node` of the tree. The search makes {nodes} nodes, and without "too few are left" it makes {off.too-few}.
      zh: 现在从 12 个数中选 10 个。函数每调用一次，就是搜索树的一个`结点`。这次搜索有 {nodes} 个结点；关掉“剩下的数不够”则有 {off.too-few} 个。
expect: {solutions: 4}
