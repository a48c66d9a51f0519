format: 1
title: {en: "Which pruning matters most?", zh: 哪条剪枝最值钱？}
about:
  en: "Measure a rule four ways: one cut, the whole run, side by side, and as the input grows."
  zh: 从四个角度给剪枝估价：单次剪枝、整次搜索、并排对比、数据变大以后。
problem: sticks
algorithm: dfs
board: |
  9
  4 8 4 9 8 4 8 3 4
pages:
  - panes: [board, prunings]
    say:
      en: Sticks has seven rules, and you have ten minutes left in the contest. Which do you write first? Guessing is hard, so we will measure.
      zh: 小木棍有七条剪枝，而比赛只剩十分钟。先写哪几条？凭感觉很难猜准，我们来量一量。
  - panes: [tree]
    show: [ghosts]
    goto: {cut: skip-equal}
    say:
      en: Under each cut, ░ counts the nodes that would be there without its rule. Press `Enter`, then `↓`, to walk through this one's ghost. `Esc` comes back.
      zh: 每个被剪的分支下面，░ 标出了没有这条剪枝时会多出的结点数。按`回车`再按 `↓`，可以走进这棵“幽灵子树”，`Esc` 返回。
  - panes: [prunings]
    show: []
    goto: end
    say:
      en: "This is how often each rule fired in a run of {nodes} nodes."
      zh: 这是各条剪枝触发的次数，整次搜索共 {nodes} 个结点。
    ask:
      question: {en: "Which of these two would you miss more?", zh: 这两条里，少了哪一条更吃亏？}
      choices:
        - {en: one order per stick, zh: 同一根内不换序}
        - {en: skip equal pieces, zh: 跳过等长}
      answer: "2"
      because:
        en: "{off.skip-equal} nodes without it, against {off.in-order}. It cuts less often, but cuts larger branches."
        zh: 少了它是 {off.skip-equal} 个结点，少了另一条只有 {off.in-order} 个。它剪得少，但剪掉的分支更大。
    expect: {cuts.in-order: 56, cuts.skip-equal: 16, off.in-order: 47, off.skip-equal: 101}
  - panes: [scoreboard]
    say:
      en: The scoreboard switches off each rule in turn, and ranks them. What a rule saves depends on which others are on, so compare "without" with "only".
      zh: 剪枝排行把每条剪枝轮流关掉，按多出的结点数排序。一条剪枝能省多少，取决于其他剪枝开没开：对比一下“关掉”和“只开”两组。
  - versus: {off: [skip-equal]}
    panes: [tree]
    goto: {cut: skip-equal}
    say:
      en: To see why a rule helps, run it beside its absence. Here the two part. The left skips the twin, and the right goes in. Press `→` a few times.
      zh: 想知道一条剪枝为什么有用，就把有它和没它的搜索并排看。两边从这里分开：左边跳过等长的，右边走了进去。多按几次 `→`。
  - off: [skip-equal]
    panes: [tree, prunings]
    goto: same
    toggles: [skip-equal, exact-fails]
    say:
      en: Flipping a switch keeps your place, and ▲ marks what has grown. The top line gives the bill. Press `5` to put the rule back, then try `7`.
      zh: 切换开关不会丢掉你所在的位置，▲ 标出新长出来的分支，顶上一行是总账。按 `5` 把它开回去，再试试 `7`。
  - on: [skip-equal]
    panes: [growth]
    say:
      en: "One board proves little. These are random boards of n pieces. On the right is the largest n that each version passes in a second: your partial score."
      zh: 一组数据说明不了问题。这里是 n 根小木棍的随机数据，右边是各个版本一秒内能过的最大 n，也就是你能拿到的部分分。
  - board-random: 65
    panes: [overview, prunings]
    goto: end
    say:
      en: "A full-size input takes {nodes} nodes. Remember: count what a rule saves, not how often it fires. The key `l` opens this lab on any board."
      zh: 满规模的数据用了 {nodes} 个结点。记住：看剪枝要看它省了多少，而不是触发了多少次。在任何局面按 `l` 都能打开实验室。
