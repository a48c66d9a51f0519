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
      zh: 降温系数为 1 时，{moves} 次大步里最好的是 {answer}。按 `Tab` 到参数窗格，试试 0.99 和 0.95：最后的步长必须小于要求的精度。
  - board: "4\n0 0 5\n100 62 5\n900 538 5\n1000 601 5\n"
    set: {cooling: auto}
    panes: [board, prunings]
    goto: end
    say:
      en: Holes nearly in line make a long, narrow valley. Blind moves hit its walls, and shrink before they get far. They give {answer}. Change `aim` to `pull`, and see how far off that is.
      zh: 洞口几乎共线时，代价是一条狭长的山谷。随机的步子总撞在两壁上，没走多远就缩没了，得到 {answer}。把`移动方式`改成 `pull`，看看差了多少。
  - board: |
      100
      -1629 -126 815   7369 -5525 861   5258 -1920 665   -8300 -3431 116   2183 1685 890
      -1920 238 557   -6658 3403 256   -9570 5979 222   3375 -1421 187   2762 -3386 781
      -7642 -3727 633   4577 -3925 136   -9941 -5913 215   -2939 -3283 894   -4544 -1261 322
      -3482 2834 898   -3289 -3024 964   -3548 278 306   -9293 -83 425   -4561 -3613 271
      -7865 -563 309   9763 3603 4   9530 5107 725   1073 -4919 318   1645 -986 493
      348 -2973 493   5485 5545 181   -8132 -1803 999   -9250 -141 866   3248 -5704 563
      3725 -1 386   8957 -5852 464   -8468 5595 186   -3560 -4050 774   -1936 1572 353
      6794 -188 915   7194 -1890 795   5167 -4230 604   2036 -1153 38   4188 -4507 214
      1166 2403 626   1883 -3572 349   -966 5511 559   -6982 -881 703   381 -984 182
      -7437 4269 153   136 1926 166   -8409 -4674 616   7483 650 33   -2222 3731 353
      -1801 1465 667   3821 -3615 58   -8927 2086 343   -3215 -3861 750   8483 -3825 646
      3561 -4253 173   4240 111 153   -8074 891 302   -5373 1424 945   -4452 2555 465
      5996 5285 748   411 1848 281   -463 1701 414   -5199 -4156 387   7425 -3061 643
      6362 -455 185   -7079 2058 279   6882 2980 889   6477 -81 65   1656 5380 602
      -8875 -992 373   8328 5542 685   -797 1957 272   -371 -429 666   -4146 3513 873
      -9620 1770 561   -1785 -661 688   -1031 1584 296   6396 4607 690   1685 -301 281
      1325 692 359   -4348 5277 461   1937 -523 531   -5351 2672 171   -3490 -69 960
      5639 -1366 709   -7416 5791 687   3653 -3185 632   9034 2461 682   3789 -1042 639
      8128 4434 278   -9094 -2796 164   9217 1226 640   -4077 -2412 778   -4084 4336 736
      -8628 1726 232   -4568 -5113 914   -5624 -4185 325   -4051 1907 199   7968 -5416 426
    set: {aim: pull, moves: auto}
    panes: [board, plots]
    goto: end
    say:
      en: "With some moves along the strings' pull, {n} holes give {answer}. Remember: start with moves as large as the space, end finer than the precision, and keep the best point."
      zh: 让一部分移动顺着合力的方向走，{n} 个洞的答案是 {answer}。记住：步长从整个空间的大小缩到精度以下，并且存下最优的那个点。
