format: 1
title: {en: "The balance point: moves that shrink", zh: 平衡点：越走越小的步子}
about:
  en: In a continuous space, the temperature sets the size of a move as well as its chance.
  zh: 解空间连续时，温度不只决定接受率，还决定步长。
problem: balance-point
algorithm: anneal
set: {aim: blind, moves: 600}
panes: [board, decision]
pages:
  - goto: iteration
    say:
      en: Each number is a weight, pulling the knot ● towards its hole. The knot rests where weight × distance adds up to least. The judge wants three decimals. How far should one move go?
      zh: 每个数字是一个重物，把绳结 ● 往自己的洞口拉。绳结会停在 重量 × 距离 之和最小处，题目要求三位小数。每一步该挪多远？
  - goto: propose
    play: {event: better, nth: 2}
    say:
      en: Far, at first. A move goes to a random point of a square round the knot, now ±{reach}, so a few lucky ones cross the table.
      zh: 一开始要远。每次在绳结周围的正方形里随机取一点，现在的范围是 ±{reach}，运气好几步就能跨过桌面。
  - goto: {event: propose, where: {made: 250}}
    play: +7
    say:
      en: The square shrinks as T falls. After {made} moves it is ±{reach}, too small to see on the table, but in the close-up the search looks just as it did.
      zh: 正方形随温度一起缩小。试了 {made} 次后只剩 ±{reach}，在桌面上已经看不出来，可放大来看，搜索的样子和开始时一样。
  - panes: [board, plots]
    goto: end
    ask:
      question: {en: "It ends at {answer}. Had T and the square never shrunk, how many decimals would be right?", zh: "最终停在 {answer}。假如温度和步长始终不变，能对几位小数？"}
      choices:
        - {en: all three, zh: 三位都对}
        - {en: two, zh: 两位}
        - {en: hardly any, zh: 几乎一位也不对}
      answer: 3
      because:
        en: A large move almost never lands within 0.001 of the right spot.
        zh: 步子那么大，几乎不可能恰好落在正确位置的 0.001 以内。
    expect: {answer: 9.140 6.044}
  - set: {cooling: 1}
    panes: [board, plots, prunings]
    goto: end
    say:
      en: With cooling 1, the best of {moves} large moves is {answer}. `Tab` to the settings and try 0.99, then 0.95. The last moves must be finer than the digits you print.
      zh: 降温系数为 1 时，{moves} 次大步里最好的是 {answer}。连按 `Tab` 到参数窗格，试试 0.99 和 0.95：最后的步长必须小于要求的精度。
  - board: "4\n0 0 5\n100 62 5\n900 538 5\n1000 601 5\n"
    set: {cooling: auto}
    panes: [board, prunings]
    goto: end
    say:
      en: Holes nearly in line make a long, narrow valley. Blind moves hit its walls, and shrink before they get far. They give {answer}. Change `aim` to `pull`, and see how far off that is.
      zh: 洞口几乎共线时，代价是一条狭长的山谷。随机的步子总撞在两壁上，没走多远就缩没了，得到 {answer}。把`移动方式`改成`沿合力`，看看差了多少。
  - board-random: 1000
    set: {aim: pull, moves: auto}
    panes: [board, plots]
    goto: end
    say:
      en: "With some moves along the strings' pull, the judge's {n} holes give {answer}. Remember: start with moves as large as the space, end finer than the precision, and keep the best point."
      zh: 让一部分移动顺着合力的方向走，满数据 {n} 个洞的答案是 {answer}。记住：步长从整个空间的大小缩到精度以下，并且存下最优的那个点。
