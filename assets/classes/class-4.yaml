format: 1
title: {en: 4. Chance and the contest, zh: 第 4 课时：随机化与赛场实战}
about:
  en: Annealing and restarts, sizing a search before you write it, and the mistakes that cost points.
  zh: 模拟退火与随机重启，动手前先估规模，以及最常丢分的错误。
minutes: 45
notes:
  en: The aim is judgement in a contest. Will the search finish, what if it will not, and how do you know that it is right? End on the menu's one-page summary.
  zh: 这一课时练的是赛场上的判断：搜得完吗？搜不完怎么办？怎么知道写对了？最后用菜单里的“一页纸总结”收尾。
lessons:
  - lesson: annealing
    minutes: 8
    note:
      en: The temperature is measured against a move's change in cost, not against the cost itself.
      zh: 温度要和一步的代价变化量比，而不是和代价本身比。
  - lesson: restarts
    minutes: 5
    note:
      en: Do not skip page 7. Students who have just met annealing want to use it on everything.
      zh: 第 7 页不要跳过。刚学会退火的学生什么题都想退火。
  - lesson: estimating
    minutes: 6
    note:
      en: Let each student make one probe on paper, and average the class's results.
      zh: 让每人在纸上随机走一次，再把全班的结果取平均。
  - lesson: cryptarithm
    minutes: 6
    note:
      en: Give them a minute to propose an order for the letters. This is ordering and feasibility working together.
      zh: 先给一分钟，让学生提出枚举字母的顺序。这题是搜索顺序和可行性剪枝的配合。
  - lesson: doudizhu
    minutes: 7
    note:
      en: Ask which plays depend on the ranks. What does not can be left to a table.
      zh: 问学生：哪些出法和点数有关？无关的部分都可以交给一张表。
  - lesson: twelve-mistakes
    minutes: 9
    note:
      en: Ask who has made each one. Spend the time on the three or four with the most hands.
      zh: 每一条都问问谁犯过，把时间花在举手最多的三四条上。
  - lesson: choosing-algorithm
    minutes: 4
    note:
      en: Take a vote on each problem before you turn the page.
      zh: 每道题先表决，再翻页。
homework:
  say:
    en: Do the ten exercises. Submit Luogu P1337 and P2668, testing the second against a brute force on random hands first.
    zh: 完成十道练习。提交洛谷 P1337 和 P2668，后一题先用随机手牌和暴力对拍再交。
  lessons: [exercises, balance-point, haywire, treasure, mayan, less-work]
