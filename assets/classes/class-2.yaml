format: 1
title: {en: 2. Shortest ways and estimates, zh: 第 2 课时：最短步数与估价}
about:
  en: BFS and its relatives, deepening, and what an estimate must promise to IDA* and A*.
  zh: BFS 及其变体、迭代加深，以及 IDA* 和 A* 对估价函数的要求。
minutes: 45
notes:
  en: "Students need queues, heaps and hash tables. Ask one question of every algorithm: why is the first answer that it finds the shortest?"
  zh: 学生应会队列、堆和哈希表。每讲一个算法都问同一个问题：为什么第一次找到的就是最短的？
lessons:
  - lesson: bfs
    minutes: 7
    note:
      en: Work one Cantor rank on the blackboard before page 6 shows it. Zobrist needs only that XOR undoes itself.
      zh: 第 6 页之前先在黑板上手算一次康托展开。Zobrist 只需讲清“异或两次等于没做”。
  - lesson: two-way
    minutes: 6
    note:
      en: Whole layers make it right; the smaller side only makes it fast. Keep the two apart.
      zh: 整层扩展保证正确，选小的一侧只是为了快。两件事不要混在一起。
  - lesson: circuit
    minutes: 5
    note:
      en: Let them find the graph themselves. Page 6 is the habit from plain BFS that now goes wrong.
      zh: 建图让学生自己想。第 6 页是普通 BFS 的习惯在这里出错的地方。
  - lesson: deepening
    minutes: 5
    note:
      en: Someone will object that it repeats work. Let them, and then show page 5.
      zh: 总会有人说“这不是重复搜了吗”。等他说出来，再翻到第 5 页。
  - lesson: idastar
    minutes: 9
    note:
      en: Everyone computes h on page 2. Say that f over the limit is last class's optimality cut.
      zh: 第 2 页的 h 人人都要算。点明“f 超过上限”就是上节课的最优性剪枝。
  - lesson: astar
    minutes: 7
    note:
      en: Page 6 has both searches side by side. Step back through it, and compare the shapes of the two waves.
      zh: 第 6 页把两种搜索并排显示。往回单步，比较两次搜过的区域的形状。
  - lesson: consistency
    minutes: 6
    note:
      en: Copy the small graph to the blackboard, and check each edge against h. A younger class can do this at home.
      zh: 把这张小图抄到黑板上，逐条边检查 h 的变化。低年级可以留作自学。
homework:
  say:
    en: Submit Luogu P1379, P1032 and P2324. For the last, prove in two lines that your estimate is never too high. Then read these.
    zh: 提交洛谷 P1379、P1032、P2324。最后一题请用两三句话证明你的估价不会偏大。然后自学：
  lessons: [cantor, three-ways, rescue, parity, knights, egyptian, choosing-h]
