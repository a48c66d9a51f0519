format: 1
title: {en: 2. Shortest ways and estimates, zh: 第 2 课时：最短步数与估价}
about:
  en: BFS and A* on a maze, then iterative deepening and IDA* on the eight puzzle.
  zh: 在迷宫上学 BFS 和 A*，再在八数码上学迭代加深和 IDA*。
minutes: 45
notes:
  en: "Students need backtracking and the six prunings. Queues and heaps are explained as they appear. Ask one question of every search: why is the first answer that it finds the shortest?"
  zh: 学生应已学过回溯和剪枝六法。队列和堆在用到时会讲。每讲一种搜索都问同一个问题：为什么第一次找到的就是最短的？
lessons:
  - lesson: bfs
    minutes: 11
    note:
      en: On page 2, let the class number layer 4 before you play it. Take a vote on page 5. Page 9 brings in the eight puzzle, which returns in the second half.
      zh: 第 2 页先让学生自己标出第 4 层，再播放。第 5 页可以举手表决。第 9 页引出八数码，后半节课还要用到它。
  - lesson: astar
    minutes: 11
    note:
      en: Write g, h and f on the blackboard at page 3, and leave them there for IDA*. Everyone works out f on page 4. On page 7, compare the shapes of the two searched areas.
      zh: 讲到第 3 页时把 g、h、f 的含义写在黑板上，留到 IDA* 再用。第 4 页的 f 人人都要算。第 7 页比较两边搜过的区域的形状。
  - lesson: deepening
    minutes: 9
    note:
      en: Begin by asking what BFS would have to store for a larger puzzle. Get the reason on page 5 from a student. Someone will object that the rounds repeat work, and page 8 answers that.
      zh: 开头先问：棋盘再大一些，BFS 要存多少局面？第 5 页的理由请学生来说。总会有人说“这不是重复搜了吗”，第 8 页回答这个问题。
  - lesson: idastar
    minutes: 14
    note:
      en: Everyone works out h on page 4 and the next limit on page 6. Point out that the cut on page 5 uses the g, h and f of A*. Go slowly through the code on pages 8 and 9, which is the homework.
      zh: 第 4 页的 h 和第 6 页的下一轮上限，人人都要算。点明第 5 页的剪枝用的正是 A* 的 g、h、f。第 8、9 页的代码就是作业，要讲慢一些。
homework:
  say:
    en: Submit Luogu P1443 with BFS, and P1379 with IDA*. In a comment, explain in two sentences why your h is never too large. If you have time, try P2324. Then read this lesson.
    zh: 用 BFS 提交洛谷 P1443，用 IDA* 提交 P1379，并在注释里用两句话说明你的 h 为什么不会偏大。有余力再做 P2324。然后自学：
  lessons: [three-ways]
deeper: [parity, choosing-h, pattern-databases, knights, egyptian, cantor, two-way, circuit, rescue, consistency]
