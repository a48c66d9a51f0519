format: 1
title: {en: "The cake: deriving a bound", zh: 生日蛋糕：推出一个下界}
about:
  en: Three easy bounds help a little. One line of algebra helps hundreds of times more.
  zh: 三个显然的界作用有限，一个推出来的不等式却能快上几百倍。
problem: cake
algorithm: dfs
board: "117 3"
panes: [board, tree]
pages:
  - say:
      en: Which cake needs the least icing? Leaving out π, a layer has volume r²h and side 2rh. Seen from above, all the tops add up to the bottom layer's r².
      zh: 哪个蛋糕最省奶油？略去 π，一层的体积是 r²h，侧面积是 2rh；从上往下看，各层顶面加起来正好是底层的 r²。
  - goto: {cut: room-above, nth: 4}
    play: better
    say:
      en: Build from the bottom, widest first. The shaded layers still have to fit on top, so this one is too flat. Press `PgDn` until a cake stands.
      zh: 从底层往上搭，半径从大到小枚举。阴影是还没放的层，它们必须逐层变小，所以这一层太矮了。按 `PgDn`，直到搭出一个蛋糕。
  - goto: {cut: least-volume}
    say:
      en: The smallest layers that can go on top have r = h = 2 and r = h = 1. They hold {least-volume}, and only {rest} is left. Such sums are tabled before the search.
      zh: 上面两层最小是 r = h = 2 和 r = h = 1，体积共 {least-volume}，可现在只剩 {rest}。这些最小值在搜索前预处理好。
  - goto: {cut: least-area, where: {radius: 2, height: 4}}
    say:
      en: The same smallest layers also have a least area. But this bound ignores the volume still to fill, so it cuts only when the area is nearly {best} already.
      zh: 同样可以预处理最小侧面积。但这个界没有用到剩余体积，所以要等表面积已经接近 {best} 才剪得动。
  - goto: {cut: volume-bound, where: {radius: 3, height: 4, left: 2}}
    say:
      en: "The area is only {area}, but V = {rest} is still to fill. A side, 2rh, is twice the volume of its layer over r, and no r to come exceeds R = {radius}. So the sides to come are at least `2V/R`."
      zh: 这里表面积才 {area}，可体积还差 V = {rest}。一层的侧面积 2rh 等于它体积的 2 倍除以 r，而之后的 r 都不超过 R = {radius}，所以剩下的侧面积至少是 `2V/R`。
  - goto: {cut: least-area, where: {radius: 3, height: 4, left: 1}}
    ask: cut
    say:
      en: One unit lower, this layer would make the area 74 and leave a volume of 10.
      zh: 把这一层的高度减 1，表面积变成 74，体积还差 10。
  - board: "73 2"
    on: [narrow-bound]
    goto: {cut: narrow-bound, where: {radius: 4, height: 4}}
    say:
      en: Why not divide by the `smallest` radius to come, and cut more? Because that is no lower bound. It has just cut the best cake, and the answer comes out as {total.answer}.
      zh: 改成除以之后`最小`的半径，不是剪得更多吗？可那就不是下界了。它刚刚剪掉了最优解，答案错成了 {total.answer}。
    expect: {answer: 59}
  - board: "2000 4"
    off: [narrow-bound]
    panes: [board, prunings]
    goto: end
    toggles: [volume-bound, widest-first]
    say:
      en: This cake takes {nodes} nodes. Press `4` to drop 2V/R, and it takes {off.volume-bound}. Put that back and press `5`. A bound is of little use until a good cake is known.
      zh: 这组数据只要 {nodes} 个结点。按 `4` 去掉 2V/R，变成 {off.volume-bound} 个。恢复后再按 `5` 试试：没有好的解，再紧的界也剪不动。
  - board: "20000 7"
    panes: [board, depths]
    goto: end
    say:
      en: "The contest's largest volume, in {nodes} nodes. Remember: tie the cost still to pay to the work still to do, and round every unknown in the hopeful direction."
      zh: 题目的最大体积，共 {nodes} 个结点。记住：用还没完成的量去估计还要付出的代价，未知的量一律往乐观的方向放缩。
    expect: {answer: 2309}
expect: {answer: 82}
