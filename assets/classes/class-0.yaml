format: 1
title: {en: 0. First steps in search, zh: 第 0 课时：搜索入门}
about:
  en: Recursion and the queue from nothing, and when a mark must be undone.
  zh: 从零学会递归和队列，弄清标记什么时候要撤销。
minutes: 45
notes:
  en: Students need only loops, arrays and functions. The aim is that they can say what a mark means, and so whether to undo it. The class is full. If recursion is slow to sink in, stop after the lakes, and begin the next class with the knight.
  zh: 学生只需会循环、数组和函数。目标是能说出标记的含义，并由此判断该不该撤销。本课时内容较满；如果学生理解递归比较慢，讲完数水塘就停，马的遍历留到下次课开头。
lessons:
  - lesson: permutations
    minutes: 15
    note:
      en: Have three students act out page 3, each holding a card with their own k. On pages 4 and 5, have the class call out each number before you step. Take a vote on page 6.
      zh: 第 3 页请三位学生各拿一张写着 k 的卡片，把调用过程演一遍。第 4、5 页每走一步之前，先让全班说出下一个数。第 6 页举手表决。
  - lesson: maze-paths
    minutes: 9
    note:
      en: Give them one minute to find walks on page 1. After page 6, write "a mark means on the present path" on the blackboard, and leave it there for the lakes.
      zh: 第 1 页给学生一分钟找走法。讲完第 6 页，把“标记 = 在当前路径上”写在黑板上，留到数水塘时对照。
  - lesson: lakes
    minutes: 9
    note:
      en: Page 6 is the heart of the class. Before you show it, ask why the undo that saved the maze ruins the lakes. On page 7, have them find the line that is gone.
      zh: 第 6 页是本课时的核心。翻到它之前先问：同样是撤销，为什么走迷宫少不了，数水塘却要不得？第 7 页让学生找出少了哪一行。
  - lesson: knight-moves
    minutes: 12
    note:
      en: Act out page 3 with a line of students. Have them work out page 6 on paper. Cover the table on page 10, and let the class fill it in.
      zh: 第 3 页请几位学生排队演示。第 6 页让学生动笔算。第 10 页先遮住表格，让全班来填。
homework:
  say:
    en: Submit Luogu P1706, P1605, P1596 and P1443. In each program, write a comment that says what a mark means, and why it is undone or kept. Then take this tour, to learn to use the lessons alone.
    zh: 完成洛谷 P1706、P1605、P1596、P1443。在每个程序里用注释写明标记的含义，以及为什么要撤销或保留它。然后看下面这一课，学会自己使用本软件：
  lessons: [tour]
deeper: [combinations, skiing, kittens]
