format: 1
title: {en: 1. Backtracking and pruning, zh: 第 1 课时：回溯与剪枝}
about:
  en: How a search walks its tree, and six ways to make that tree smaller.
  zh: 搜索怎样走遍一棵树，以及让这棵树变小的六种办法。
minutes: 45
notes:
  en: Students need recursion and a little DP. The aim is that they can name a pruning's family and say why it loses no answer. If time runs short, set Bounds as homework, and keep Sticks.
  zh: 学生应会递归和基础 DP。目标是看到一条剪枝能说出它属于哪一类、为什么不会丢解。时间不够就把“上下界”留作作业，小木棍一定要讲。
lessons:
  - lesson: tour
    minutes: 2
    note:
      en: Only the three marks matter now, for path, still to try, and cut. Students can try the keys at home.
      zh: 只需认清三种记号：当前路径、还没试、被剪掉。按键留给学生课后去试。
  - lesson: backtracking
    minutes: 5
    note:
      en: Have the class call out each column before you step. On page 5, ask what would happen without the undo.
      zh: 每走一步之前先让全班喊出下一列。第 5 页问一问：不撤销会怎样？
  - lesson: four-parts
    minutes: 4
    note:
      en: Write the four parts on the blackboard, and leave them there for all four classes.
      zh: 把四要素写在黑板一角，四个课时都不要擦。
  - lesson: feasibility
    minutes: 4
    note:
      en: The cut is safe only because a broken rule stays broken. Page 6 tests whether they saw that.
      zh: 能剪，是因为违反了的限制不可能再变回合法。第 6 页考的就是这一点。
  - lesson: optimality
    minutes: 4
    note:
      en: Take a vote on page 7. Many will carry the minimising cut over to maximising, where it is wrong.
      zh: 第 7 页让大家举手表决。很多人会把求最小值的剪枝照搬到求最大值上，那是错的。
  - lesson: redundancy
    minutes: 4
    note:
      en: For each of the three disguises, ask which one branch stands in for the others.
      zh: 三种冗余，每一种都追问：留下的是哪一条分支？它代表了哪些？
  - lesson: ordering
    minutes: 4
    note:
      en: Stop at page 5. With no cut switched on, the order changes nothing.
      zh: 在第 5 页停一停：不开任何剪枝，换顺序一个结点也省不了。
  - lesson: memo
    minutes: 5
    note:
      en: Ask for the state before page 2 shows it. Write the knapsack recurrence beside page 5.
      zh: 第 2 页揭晓之前先让学生说出状态。讲到第 5 页时，在旁边写出背包的转移方程。
  - lesson: bounds
    minutes: 5
    note:
      en: A bound must err on the hopeful side. Have them work out page 3 on paper.
      zh: 估计只许偏乐观。第 3 页让学生动笔算。
  - lesson: sticks
    minutes: 8
    note:
      en: Pages 5 to 7 are the heart of the class. Get the exchange argument from a student, then show how page 8 overdoes it.
      zh: 第 5 到 7 页是本课时的重点。请学生说出交换论证，再用第 8 页说明用过头的后果。
homework:
  say:
    en: Submit Luogu P1219, P1433 and P1120. Beside each pruning in your code, write its family and why it is safe. Then read these.
    zh: 提交洛谷 P1219、P1433、P1120，在代码里给每条剪枝注明类别和正确性理由。然后自学：
  lessons: [test-early, six-prunings, which-pruning, cake]
