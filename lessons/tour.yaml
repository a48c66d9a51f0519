format: 1
title: {en: A two-minute tour, zh: 两分钟上手}
about:
  en: "The keys you need: step, play, jump, switch a pruning, and ask why."
  zh: 学会几个按键：单步、播放、跳转、开关剪枝、查看原因。
problem: queens
algorithm: dfs
board: "5"
off: [mirror]
panes: [board, tree]
pages:
  - say:
      en: What does a search do between the input and the answer? Press `→` a few times to see, and `←` to take a step back. `PgDn` turns the page.
      zh: 从读入到输出，搜索到底做了些什么？按几下 `→` 看看，按 `←` 可以倒退。按 `PgDn` 翻页。
  - goto: {cut: diagonal}
    say:
      en: ● is the path that the search is on, ◦ is still to try, and ✗ was cut. The line above always says why. `c` jumps to the next cut, and `s` to the next solution.
      zh: ● 是当前路径，◦ 还没有试，✗ 已被剪掉；上面那一行随时说明原因。按 `c` 跳到下一次剪枝，按 `s` 跳到下一个解。
  - goto: {event: enter, where: {row: 1, column: 2}}
    say:
      en: When room is short, a finished subtree folds into ▸ and its size. `↓` skips over a subtree, and `↑` backs out. `Space` plays and pauses; `+` and `-` set the speed.
      zh: 画不下时，搜完的子树会折叠成 ▸ 和它的结点数。`↓` 跳过整棵子树，`↑` 退回父结点。`空格` 播放或暂停，`+`、`-` 调速。
  - ask: next-move
    say:
      en: Some pages stop and ask. A branch is named by its column, and shaded squares are attacked.
      zh: 有的页会停下来提问。分支上的数字是列号，带阴影的格子正受到攻击。
  - panes: [board, tree, prunings]
    goto: end
    toggles: [diagonal]
    say:
      en: Every pruning is a switch. Press `2` to turn the diagonal test off, and {nodes} nodes become {off.diagonal}. Whatever you change, `r` restores the page.
      zh: 每条剪枝都是一个开关。按 `2` 关掉斜线判断，{nodes} 个结点就变成 {off.diagonal} 个。不管改了什么，按 `r` 都能恢复本页。
  - panes: [board, tree]
    goto: {cut: column, nth: 2}
    say:
      en: "Press `Enter` and walk the tree with the arrows: the board follows. `↓` on a ✗ opens the branch that was never searched. `Esc` comes back."
      zh: 按 `回车` 后用方向键在树上走动，棋盘会跟着变。在 ✗ 上按 `↓`，能看到那棵没被搜索的子树。按 `Esc` 返回。
  - board: "13"
    goto: solution
    say:
      en: "The contest's 13 queens work the same way: press `End`, then `←`. For an input of your own, press `F4`, or just paste it. `?` lists every key, and `F2` is 中文."
      zh: 比赛规模的 13 皇后也一样：按 `End`，再按 `←`。想看自己的数据，按 `F4` 输入，或者直接粘贴。`?` 列出全部按键，`F2` 切换语言。
expect: {solutions: 10, nodes: 54}
