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
  - slide:
      en: |
        # The birthday cake: deriving a lower bound

        A cake is a stack of round layers. Each layer has a smaller radius r and a smaller height h than the
        one beneath, and both are whole numbers. Given the volume and the number of layers, what is the
        least area to cover with icing? (Luogu P1731)

        | Leaving out π | Formula |
        |---|---|
        | The volume of a layer | r × r × h |
        | The side of a layer | 2 × r × h |
        | All the tops together | r × r of the bottom layer |

        Our first cake has 3 layers, and a volume of 117.
      zh: |
        # 生日蛋糕：推出一个下界

        蛋糕由若干层圆柱叠成。每层的半径 r 和高度 h 都是整数，而且都比下面一层的小。
        给定总体积和层数，要抹奶油的表面积最小是多少？（洛谷 P1731）

        | 略去 π | 公式 |
        |---|---|
        | 一层的体积 | r × r × h |
        | 一层的侧面积 | 2 × r × h |
        | 各层顶面之和 | 最底层的 r × r |

        我们先做一个 3 层、体积为 117 的蛋糕。
    more:
      en: |
        Seen from above, the tops that show make one full circle, as wide as the bottom layer. The underside
        gets no icing. Every formula has a factor π, so we leave it out.

        A `lower bound` is a number that the true result can never be below. If a lower bound on the area
        does not beat the best cake so far, we can cut the branch.
      zh: |
        从上往下看，露出来的各个顶面正好拼成一个和底层一样大的圆。
        底面不抹奶油。每个公式里都有 π，所以把它略去。

        `下界`是真实结果一定不会低于的数。如果表面积的下界都不比当前最优解小，这个分支就可以剪掉。

  - goto: {cut: room-above, nth: 4}
    play: better
    say:
      en: We build from the bottom, and try the widest layer first. Two more layers must go on top, each with less height, so a height of 2 leaves `no room to shrink`.
      zh: 我们从底层往上搭，半径从大到小试。上面还有两层，必须一层比一层矮，所以高度为 2 的底层被剪掉。
    more:
      en: |
        In the tree, r7h2 means a layer of radius 7 and height 2. On the board, the shaded layers with a ?
        are still to be chosen.

        The top layer has r and h of at least 1, the next of at least 2, and so on. A wide layer holds much
        volume for its side, so trying wide ones first finds a good cake early.
      zh: |
        树上的 r7h2 表示半径 7、高度 2 的一层。
        左图中带 ? 的阴影是还没有决定的层。

        最顶层的 r 和 h 至少是 1，下一层至少是 2，依此类推。
        同样的体积，半径越大侧面积越小，所以先试大半径，能较早找到好的解。

  - goto: {cut: least-volume}
    say:
      en: The smallest two layers that can go on top have r = h = 2 and r = h = 1. Their volume is {least-volume}, but only {rest} is left to fill. So the `least volume` is too big, and we cut.
      zh: 上面两层最小是 r = h = 2 和 r = h = 1，体积共 {least-volume}，可现在只剩 {rest}。`最小体积也超了`，所以剪掉。
    more:
      en: |
        Those layers hold 2 × 2 × 2 + 1 × 1 × 1 = 9. This is a feasibility pruning: no cake below this node
        has the right volume. The program works out such sums once, before the search, for each number of
        layers.
      zh: |
        这两层的体积是 2 × 2 × 2 + 1 × 1 × 1 = 9。
        这是可行性剪枝：这个结点下面不会有体积正确的蛋糕。
        对每一种层数，程序都在搜索之前把这个最小值算好。

  - goto: {cut: least-area, where: {radius: 2, height: 4}}
    say:
      en: The smallest layers also give a `least area`, which is our first lower bound. It ignores the volume still to fill, so it cuts only when the area is already close to the best, {best}.
      zh: 这些最小的层还给出了`最小面积`，这是我们的第一个下界。它没有用到剩余的体积，所以要等表面积已经接近当前最优值 {best}，才剪得掉。
    more:
      en: |
        The area so far is 80. One layer is still to come, and its side is at least 2 × 1 × 1 = 2. The cake
        cannot have an area below 82, and we already have one of 82.
      zh: |
        现在的表面积是 80。还差一层，它的侧面积至少是 2 × 1 × 1 = 2。
        所以表面积不可能小于 82，而我们已经有一个 82 的蛋糕了。

  - goto: {cut: volume-bound, where: {radius: 3, height: 4, left: 2}}
    say:
      en: The area is only {area}, but a volume V = {rest} is still to fill. A layer's side, 2rh, is twice its volume divided by r. No r to come is above R = {radius}, so the sides to come add at least `2V/R`.
      zh: 这里表面积才 {area}，可体积还差 V = {rest}。一层的侧面积 2rh 等于它体积的 2 倍除以 r，而之后的 r 都不超过 R = {radius}，所以剩下的侧面积至少是 `2V/R`。
    more:
      en: |
        R is the radius of the last layer that we placed. For each layer still to come:

        ```
        side = 2rh
             = 2 × volume / r
             ≥ 2 × volume / R
        ```

        Their volumes add up to V, so their sides add up to at least 2V/R. Here that is 2 × 81 / 3 = 54, and
        33 + 54 = 87 does not beat 82.
      zh: |
        R 是刚放的那一层的半径。对之后的每一层都有：

        ```
        侧面积 = 2rh
               = 2 × 体积 / r
               ≥ 2 × 体积 / R
        ```

        这些层的体积之和是 V，所以侧面积之和至少是 2V/R。
        这里是 2 × 81 / 3 = 54，而 33 + 54 = 87，不比 82 小。

  - goto: {cut: least-area, where: {radius: 3, height: 4, left: 1}}
    ask: cut
    say:
      en: With a height of 3, this layer would make the area 74, and leave a volume of 10.
      zh: 把这一层的高度改成 3，表面积就是 74，体积还差 10。
    more:
      en: |
        One layer would be left. Its least volume is 1, which fits in 10. Its least area gives 74 + 2 = 76,
        and 2V/R gives 74 + 2 × 10 / 3, which is under 81. Both are below the best, 82, so no rule cuts it.
      zh: |
        这时还剩一层。它的最小体积是 1，不超过 10。按最小面积估计是 74 + 2 = 76；
        按 2V/R 估计是 74 + 2 × 10 / 3，不到 81。
        两个下界都小于当前最优值 82，所以不会被剪掉。

  - panes: [board, code]
    goto: {cut: least-volume}
    play: {cut: least-area}
    say:
      en: "`dfs` has k layers and the volume V still to build, and the area so far is S. R and H belong to the last layer. Each of the four cuts is one line at the top."
      zh: "`dfs` 还要搭 k 层、体积 V，已有的表面积是 S，上一层的半径和高度是 R 和 H。四条剪枝各占开头的一行。"
    more:
      en: |
        `minV[k]` and `minS[k]` are the volume and the sides of the k smallest layers. `m` is the number of
        layers, so `k == m` means the bottom one, which also pays for the tops. The division in `2 * V / R`
        rounds down, so the result is still a lower bound.

        This command prints the whole program:

        ```
        searchlab code cake --off most-volume
        ```
      zh: |
        `minV[k]` 和 `minS[k]` 是最小的 k 层的体积和侧面积。
        `m` 是总层数，所以 `k == m` 表示正在放底层，这时要把顶面也算上。
        `2 * V / R` 是向下取整的，结果仍然是下界。

        这条命令可以输出完整的程序：

        ```
        searchlab code cake --off most-volume
        ```

  - board: "73 2"
    on: [narrow-bound]
    panes: [board, tree]
    goto: {cut: narrow-bound, where: {radius: 4, height: 4}}
    say:
      en: Dividing by the `smallest` radius to come would cut more, but it gives no lower bound. On this input it has just cut the best cake, and the answer comes out as {total.answer} in place of 54.
      zh: 改成除以之后`最小`的半径，能剪得更多，可那就不是下界了。在这组数据上，它刚刚剪掉了最优解，答案从 54 错成了 {total.answer}。
    expect: {answer: 59}
    more:
      en: |
        A volume of 9 is left. The wrong rule divides by a radius of 1, and expects a side of 18. But a
        layer with r = 3 and h = 1 holds 9 with a side of only 6, which makes 48 + 6 = 54.

        When we want the least cost, an estimate may be too low, but never too high.
      zh: |
        体积还差 9。错误的规则按半径 1 来算，认为侧面积要 18。
        可是 r = 3、h = 1 的一层体积正好是 9，侧面积只有 6，总共 48 + 6 = 54。

        求最小值时，估计可以偏低，但绝不能偏高。

  - board: "2000 4"
    off: [narrow-bound]
    panes: [silhouette]
    goto: end
    toggles: [volume-bound, widest-first]
    say:
      en: A cake of 4 layers and volume 2,000 takes {nodes} nodes. With only the 2V/R bound off, it takes {off.volume-bound}. With only "widest first" off, it takes {off.widest-first}.
      zh: 4 层、体积 2000 的蛋糕只要 {nodes} 个结点。只关掉 2V/R 下界，要 {off.volume-bound} 个；只关掉“从大到小枚举”，要 {off.widest-first} 个。
    more:
      en: |
        A bound cuts by comparing with the best cake so far, so it is of little use until a good cake is
        known. That is why the order matters too.

        The bar under the tree counts something else: it gives each skipped node to the first rule that cut
        it.
      zh: |
        下界要和当前最优解比较才能剪枝，所以在找到好的解之前，它的作用很小。
        这就是搜索顺序同样重要的原因。

        树下面的横条是另一种算法：它把每个被跳过的结点，算在最先剪掉它的那条规则上。

  - board: "20000 7"
    panes: [board, silhouette]
    goto: end
    say:
      en: This cake has 7 layers, and the contest's largest volume, 20,000. The search finds the least area, {answer}, in {nodes} nodes.
      zh: 这个蛋糕有 7 层，体积是原题的上限 20000。搜索用 {nodes} 个结点求出了最小表面积 {answer}。
    expect: {answer: 2309}
    more:
      en: |
        The search also tests many layers that it cuts at once, and those are not counted as nodes. There
        are {cuts} of them here. Each test is a few sums, so the whole run still takes far less than a
        second.
      zh: |
        搜索还试过许多立刻被剪掉的层，它们不算作结点，这里共有 {cuts} 个。
        每次检查只是几次算术运算，所以总时间仍然远远不到 1 秒。

  - slide:
      en: |
        # How to derive a bound

        1. Write the cost still to pay in terms of the work still to do. Here, a side is 2 × volume / r.
        2. Replace each unknown by its most hopeful value. Here, r becomes R.
        3. Cut when the cost so far, plus that bound, does not beat the best.

        - `The usual mistake` is to replace an unknown in the wrong direction.
        - `Solve next`: Luogu P1731 (this problem).
      zh: |
        # 怎样推出一个下界

        1. 用还没完成的量，表示还要付出的代价。本题中，侧面积 = 2 × 体积 / r。
        2. 把每个未知量换成最乐观的值。本题中，把 r 换成 R。
        3. 已有的代价加上这个下界，如果不比当前最优解好，就剪掉。

        - `常见错误`：放缩的方向反了。
        - `接着练`：洛谷 P1731（本题）。
expect: {answer: 82}
