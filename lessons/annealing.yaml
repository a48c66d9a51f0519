format: 1
title: {en: "Annealing: worse first, better later", zh: 模拟退火：先退一步}
about:
  en: A climber sticks in the first valley. One extra line lets it out.
  zh: 爬山法会卡在第一个坑里；多写一行，它就能爬出来。
problem: landscape
algorithm: climb
set: {moves: 60}
panes: [board, decision]
pages:
  - goto: iteration
    panes: [board]
    say:
      en: You can see the lowest point at once. The ball sees only one step to the left or right, as a program does among a billion candidates. Can it find the bottom?
      zh: 最低点你一眼就能看到，可小球只看得见左右各一步，就像程序面对上亿个候选解。它能找到最低点吗？
  - play: {event: better, where: {cost: 4}}
    panes: [board, decision]
    say:
      en: "`Hill climbing` proposes a random step, and takes it only if the cost falls. (We minimise, so it climbs down.) Keep pressing `PgDn`."
      zh: "`爬山法`每次随机试一步，只有代价变小才走（这里求最小值，所以是往下走）。请连续按 `PgDn`。"
  - goto: {event: reject, nth: 20}
    panes: [board, decision, plots]
    say:
      en: Both neighbours are higher, so every move is refused from here on. Height {cost} is a `local minimum`. Any way to the true bottom begins by getting worse.
      zh: 左右都更高，从此每一步都被拒绝。高度 {cost} 是一个`局部最优解`：想去真正的最低点，必须先变差。
  - algorithm: anneal
    set: {temperature: 4, cooling: 0.995, moves: 600}
    panes: [board, decision]
    goto: {event: uphill, where: {old-cost: 4}}
    say:
      en: "`Annealing` may accept a move that is worse by Δ. It draws a number between 0 and 1, and goes if that is under exp(-Δ/T): the solid part of the bar. T is the `temperature`."
      zh: "`模拟退火`有时会接受变差 Δ 的一步：在 0 到 1 之间抽一个随机数，小于 exp(-Δ/T)（横条的实心部分）就走。T 叫作`温度`。"
  - goto: {event: propose, where: {made: 130}}
    ask: chance
    say:
      en: A rise equal to T passes 37% of the time, and a rise of twice T only 14%.
      zh: Δ 等于 T 时，接受的概率是 37%；Δ 是 T 的两倍时，只有 14%。
  - panes: [board, plots]
    play: end
    say:
      en: T shrinks a little at every move. While it is hot the ball crosses ridges. As it cools, fewer moves pass, and a deep valley is the hardest to leave. Press `PgDn` and watch.
      zh: 每试一步，T 都缩小一点。温度高时小球能翻山越岭；温度降下来，接受率随之下降，而越深的坑越难爬出去。按 `PgDn` 看全过程。
    expect: {answer: 0}
  - on: [m9-cold-start]
    show: [mistakes]
    panes: [board, plots]
    goto: end
    toggles: [m9-cold-start]
    say:
      en: The usual mistake is to start too cold. Here T starts at {first-temperature}, far below a typical Δ, so annealing is only climbing, and ends at {best}. Press `1` to mend it.
      zh: 最常见的错误是初温太低。这里 T 从 {first-temperature} 开始，远小于一般的 Δ，退火就退化成爬山，只能得到 {best}。按 `1` 把它改回来。
    expect: {answer: 4}
  - algorithm: climb
    board: |
      132 5
      58 65 70 75 77 77 75 71 65 58 52 46 41 37 36 37 39 43 48 52 57 60
      61 60 57 52 45 38 30 23 18 13 11 12 14 18 23 28 33 37 40 41 39 36
      31 26 20 14 10 7 6 8 11 17 23 30 37 43 47 50 50 49 45 41 36 31
      26 24 23 24 27 32 38 44 51 56 60 62 62 60 56 50 44 38 32 27 25 24
      25 28 33 38 44 48 52 54 53 51 47 41 35 28 22 17 14 14 15 19 24 30
      36 43 48 51 52 52 49 45 41 35 31 27 25 25 28 32 38 45 52 59 65 70
    set: {moves: 60, restarts: 8}
    panes: [board, restarts]
    goto: end
    say:
      en: "The other way out is to `restart` at random and keep the best: here {best}, from {iteration} short climbs. Remember: accept worse moves while hot, cool slowly, restart, and expect no proof."
      zh: 另一条出路是`随机重启`，取各轮的最优：这里爬了 {iteration} 次，得到 {best}。记住：高温敢变差，降温要慢，多跑几轮；但结果没有保证。
    expect: {answer: 6}
