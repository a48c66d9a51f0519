format: 1
title: {en: 1. Backtracking and pruning, zh: 第 1 课时：回溯与剪枝}
about:
  en: How a search walks its tree, and six ways to make that tree smaller.
  zh: 搜索怎样走遍一棵树，以及让这棵树变小的六种办法。
minutes: 45
notes:
  en: Students need recursion. The aim is that they can name a pruning's kind and say why it loses no answer. The class is full, so if time runs short, stop after page 6 of the sticks and set the rest as homework.
  zh: 学生应会递归。目标是看到一条剪枝，能说出它属于哪一类、为什么不会丢解。本课时内容较满，时间不够时，小木棍讲到第 6 页为止，其余留作作业。
lessons:
  - lesson: backtracking
    minutes: 11
    note:
      en: On pages 4 to 6, have the class call out each column before you step. On page 8, ask what would happen without the undo.
      zh: 第 4 到 6 页，每走一步之前先让全班说出下一列。第 8 页问一问：不撤销会怎样？
  - lesson: six-prunings
    minutes: 17
    note:
      en: Copy the items of page 1 to the blackboard, since later pages name them. Before each new colour, ask where in the tree it will appear. Have them work out page 10 on paper, and take a vote on page 12.
      zh: 把第 1 页的物品表抄在黑板上，后面各页都要用到。每加一种颜色之前，先让学生猜它会出现在树的哪里。第 10 页让学生动笔算，第 12 页举手表决。
  - lesson: sticks
    minutes: 17
    note:
      en: Ask for the kind of each pruning as it appears. Pages 7 to 9 are the hardest, so get the exchange argument from a student before page 9 shows it. Page 11 tests whether they saw its limits.
      zh: 每出现一条剪枝，就问它属于哪一类。第 7 到 9 页最难，先请学生说出交换论证，再翻到第 9 页。第 11 页检验他们是否明白它的适用范围。
homework:
  say:
    en: Submit Luogu P1219, P1048 and P1120, each as a search. Beside each pruning in your code, write its kind and why it is safe. Then read these.
    zh: 用搜索完成洛谷 P1219、P1048、P1120，在代码里给每条剪枝注明类别和正确的理由。然后自学：
  lessons: [test-early, cake]
deeper: [four-parts, feasibility, optimality, redundancy, ordering, memo, bounds, which-pruning]
