format: 1
title: {en: All six on one board, zh: 六种剪枝，同一道题}
about:
  en: Add the six families one at a time, then find out which of them overlap.
  zh: 把六类剪枝逐个加上，再看看它们哪些互相重叠。
problem: knapsack
algorithm: dfs
board: |
  14 8
  6 8   6 8   3 8   3 3   3 4   6 10   4 4   6 12
off: [all]
panes: [board, tree]
pages:
  - goto: end
    say:
      en: Eight items, no pruning, {nodes} nodes. Six questions, asked of any search, will shrink it. How far can they take this one?
      zh: 八件物品，不加剪枝，共 {nodes} 个结点。对任何搜索都可以问六个问题。这棵树能被它们剪到多小？
  - on: [feasibility]
    goto: cut
    say:
      en: "`1` Feasibility: is a rule already broken for good? An overweight sack is. {page1.nodes} nodes become {total.nodes}."
      zh: "`1` 可行性：是不是已经不可能合法了？超重的背包就是。结点数从 {page1.nodes} 降到 {total.nodes}。"
  - on: [optimality]
    goto: {cut: take-all-bound, where: {decided: 6}}
    say:
      en: "`2` Optimality: can this branch still beat the best? Not if taking everything left falls short. {page2.nodes} become {total.nodes}."
      zh: "`2` 最优性：这个分支还有希望超过最优解吗？剩下的全拿都不够，就没有。从 {page2.nodes} 降到 {total.nodes}。"
  - on: [redundancy]
    goto: {cut: twin-skipped}
    say:
      en: "`3` Redundancy: is this another branch in disguise? B alone is A alone over again. {page3.nodes} become {total.nodes}."
      zh: "`3` 等效冗余：它是不是和别的分支本质相同？只选 B 就是把只选 A 重做一遍。从 {page3.nodes} 降到 {total.nodes}。"
  - on: [ordering]
    goto: better
    say:
      en: "`4` Ordering: what should come first? With the best value per weight first, the first solution is already {best}, and rule 2 bites harder. {page4.nodes} become {total.nodes}."
      zh: "`4` 搜索顺序：先试谁？性价比高的排在前面，第一个解就有 {best}，剪枝 2 也跟着变强。从 {page4.nodes} 降到 {total.nodes}。"
  - on: [dominated]
    goto: {cut: dominated}
    say:
      en: "`5` Memo: have we been in this state before? We have, and with more value. {page5.nodes} become {total.nodes}."
      zh: "`5` 记忆化：这个状态以前来过吗？来过，而且那次价值更高。从 {page5.nodes} 降到 {total.nodes}。"
  - on: [bounds]
    goto: {cut: fraction-bound}
    say:
      en: "`6` Bounds: can the estimate be tighter? Slicing items to fit the room cuts near the root, where a cut is worth most. {page6.nodes} become {total.nodes}."
      zh: "`6` 上下界：估计还能更紧吗？把物品切开来估，靠近根就能剪，而越靠近根越值钱。从 {page6.nodes} 降到 {total.nodes}。"
  - goto: end
    ask:
      question:
        en: All six leave {total.nodes} nodes. How many with rule 2 switched off again?
        zh: 六条全开是 {total.nodes} 个结点。现在单独关掉剪枝 2，会是多少？
      answer: "{off.optimality}"
      because:
        en: Rule 6 cuts all that rule 2 does. What a rule is worth depends on its company.
        zh: 剪枝 2 能剪的，剪枝 6 都能剪。一条剪枝值多少，要看它和谁搭配。
  - panes: [board, prunings]
    toggles: [too-heavy, take-all-bound, twin-skipped, best-ratio-first, dominated, fraction-bound, all]
    say:
      en: "Your turn: `1` to `6` switch one family each, and `0` all of them. Which is missed most? Which three together do best? The answer never leaves {answer}."
      zh: 轮到你了：`1` 到 `6` 各管一类，`0` 是总开关。少了哪一条损失最大？只许留三条，留哪三条？答案始终是 {answer}。
  - board: |
      1000 100
      52 62   52 62   52 62   52 62   73 83   73 83   73 83   73 83   22 32   22 32
      22 32   22 32   60 70   60 70   60 70   60 70   59 69   59 69   59 69   59 69
      82 92   82 92   82 92   82 92   56 66   56 66   56 66   56 66   38 48   38 48
      38 48   38 48   81 91   81 91   81 91   81 91   23 33   23 33   23 33   23 33
      35 45   35 45   35 45   35 45   76 86   76 86   76 86   76 86   51 61   51 61
      51 61   51 61   57 67   57 67   57 67   57 67   25 35   25 35   25 35   25 35
      37 47   37 47   37 47   37 47   70 80   70 80   70 80   70 80   21 31   21 31
      21 31   21 31   81 91   81 91   81 91   81 91   88 98   88 98   88 98   88 98
      55 65   55 65   55 65   55 65   51 61   51 61   51 61   51 61   80 90   80 90
      80 90   80 90   24 34   24 34   24 34   24 34   51 61   51 61   51 61   51 61
    goto: end
    say:
      en: "100 similar items take {nodes} nodes, or {off.bounds} without 6. Rule 3 is no help here, as 5 catches twins too. Remember the checklist: feasible, better, new, in order, seen, tight."
      zh: 100 件性价比接近的物品：全开 {nodes} 个结点，关掉 6 是 {off.bounds} 个；3 却帮不上忙，因为 5 也认得出相同物品。记住这张清单：可行性、最优性、冗余、顺序、记忆化、上下界。
expect: {answer: 24, nodes: 511}
