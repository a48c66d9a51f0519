format: 1
title: {en: "3. Meet in the middle and dancing links", zh: 第 3 课时：折半搜索与舞蹈链}
about:
  en: Search two halves and pair them. Then solve exact cover with dancing links, and use it for sudoku.
  zh: 分成两半搜索再配对；用舞蹈链解精确覆盖，再用它解数独。
minutes: 45
notes:
  en: Students need backtracking, sorting and binary search. Linked lists are explained, but it helps to have met them. The first lesson stands alone, so a slower group can take it on another day.
  zh: 学生应会回溯、排序和二分查找。链表在课上会讲，事先学过更好。第一课是独立的，进度慢的班级可以另找时间上。
lessons:
  - lesson: hockey
    minutes: 14
    note:
      en: On page 3, ask which work is repeated before page 4 shows the two trees. Let everyone count the partners on page 7. On page 9, ask whether one of the two 8s may be dropped.
      zh: 第 3 页先问哪些工作是重复的，再翻到第 4 页看两棵树。第 7 页让每个人都数一数。第 9 页问：两个 8 能不能去掉一个？
  - lesson: dancing-links
    minutes: 21
    note:
      en: Have them strike out rows on paper for pages 2 to 5. For pages 7 and 8, three students can hold hands as a ring, and the one who steps out keeps pointing at both neighbours. Keep six minutes for the code on pages 13 to 15.
      zh: 第 2 到 5 页让学生在纸上跟着划。第 7、8 页可以请三位同学手拉手当链表，出列的那位仍然指着原来的两个邻居。给第 13 到 15 页的代码留出 6 分钟。
  - lesson: sudoku-cover
    minutes: 10
    note:
      en: Say "row of the matrix" or "row of the sudoku" every time. Take a vote on page 4. On page 6, work out the four column numbers of one choice together.
      zh: 每次都说清是“矩阵的行”还是“数独的行”。第 4 页先表决再揭晓。第 6 页和学生一起算出某个决策的四个列号。
homework:
  say:
    en: Submit Luogu P4799 and P4929. Then solve P1784 with your own dancing links. Read this lesson too.
    zh: 提交洛谷 P4799 和 P4929，再用自己写的舞蹈链完成 P1784。然后自学：
  lessons: [gifts]
deeper: [four-sum, balanced-subsets, subsets, birds, queens-cover, repeated-cover, cells-or-digits, propagation, target-sudoku]
