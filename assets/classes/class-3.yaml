format: 1
title: {en: "3. Halves, bits and links", zh: 第 3 课时：折半、位运算与舞蹈链}
about:
  en: Meet in the middle, sets as bit masks, and exact cover with dancing links.
  zh: 折半搜索，用位掩码表示集合，以及用舞蹈链解精确覆盖。
minutes: 45
notes:
  en: Students need binary search, bit operations and doubly linked lists. The three parts stand alone, so each can be a short class of its own.
  zh: 学生应会二分、位运算和双向链表。三部分互不依赖，也可以拆成三次短课。
lessons:
  - lesson: hockey
    minutes: 9
    note:
      en: Write 2^40 and 2 × 2^20 on the blackboard first. Before page 8, ask whether buying nothing counts.
      zh: 先在黑板上写下 2^40 和 2 × 2^20。第 8 页之前问：一张票都不买算不算一种方案？
  - lesson: subsets
    minutes: 8
    note:
      en: Have them do each subtraction in binary on paper. Gosper's step can be skimmed.
      zh: 每次减法都让学生用二进制在纸上算。Gosper 那两页可以略讲。
  - lesson: birds
    minutes: 6
    note:
      en: Skip the geometry. The point is page 7, where the rule fixes the pig but must still try every shot.
      zh: 几何部分一带而过。重点在第 7 页：固定的是先打哪只猪，抛物线仍然要全部枚举。
  - lesson: dancing-links
    minutes: 11
    note:
      en: Go slowly through one cover and its uncover. Three students holding hands make a list; the one who steps out keeps pointing at both.
      zh: 把一次删除和对应的恢复慢慢走完。可以请三位同学手拉手当链表，中间那位出列后两只手仍指着原来的邻居。
  - lesson: sudoku-cover
    minutes: 6
    note:
      en: Rows are choices and columns are demands. Have them count both before page 4 answers.
      zh: 行是决策，列是限制。第 4 页揭晓之前，先让学生数出行数和列数。
  - lesson: repeated-cover
    minutes: 5
    note:
      en: Ask what may no longer be removed, and why that calls for last class's IDA*.
      zh: 问学生：现在哪些东西不能删了？为什么因此要用上节课的 IDA*？
homework:
  say:
    en: Submit Luogu P4799, P2831 and P4929. Then solve P1784 twice, with links and with bit masks, and time both. Read these.
    zh: 提交洛谷 P4799、P2831、P4929。再分别用舞蹈链和位运算做 P1784，比较用时。然后自学：
  lessons: [gifts, balanced-subsets, four-sum, queens-cover, cells-or-digits, target-sudoku]
