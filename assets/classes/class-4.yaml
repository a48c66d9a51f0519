format: 1
title: {en: "4. Annealing, restarts and search order", zh: 第 4 课时：模拟退火、随机重启与搜索顺序}
about:
  en: Three things to try when a search is still too slow. Accept a good answer, start again at random, or choose in a better order.
  zh: 搜索还是太慢时的三种办法：只求较好的解，随机重来，或者换一种选择的顺序。
minutes: 45
notes:
  en: Students need backtracking and pruning, and should know what a percentage chance means. For each method, ask whether its answer is certain to be right.
  zh: 学生应会回溯和剪枝，并知道概率的含义。每讲完一种方法都问一问：它的答案一定正确吗？
lessons:
  - lesson: annealing
    minutes: 16
    note:
      en: On page 3, ask how the ball could get out. The table on page 4 is all that they need to know of exp. Stress on page 10 that T is compared with the change in cost, and not with the cost itself.
      zh: 第 3 页问学生：小球怎样才能出来？关于 exp，看懂第 4 页的表就够了。第 10 页要强调，温度是和代价的变化量比，而不是和代价本身比。
  - lesson: restarts
    minutes: 14
    note:
      en: Take a vote on page 5. Do not skip page 11, because students who have just met random methods want to use them on everything.
      zh: 第 5 页先表决再揭晓。第 11 页不要跳过，刚学会随机化的学生什么题都想用它。
  - lesson: cryptarithm
    minutes: 15
    note:
      en: Check the base 5 addition on page 1 together. After page 4, give them a minute to propose an order for all five letters. Have them guess the count before you switch the order on page 9.
      zh: 第 1 页和学生一起验算五进制加法。第 4 页之后给一分钟，让学生排出五个字母的顺序。第 9 页切换顺序之前，先让他们猜结点数。
homework:
  say:
    en: Submit Luogu P1092 and P2210. Test the second on small inputs first, against a program that tries every order. This lesson shows how.
    zh: 提交洛谷 P1092 和 P2210。后一题先在小数据上，和枚举所有顺序的程序比较答案。做法见这一课：
  lessons: [haywire]
deeper: [balance-point, estimating, doudizhu, treasure, mayan, less-work, twelve-mistakes, choosing-algorithm, exercises]
