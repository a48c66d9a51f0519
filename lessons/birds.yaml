format: 1
title:
  en: "Birds: cover the lowest pig first"
  zh: 愤怒的小鸟：先打编号最小的猪
about:
  en: When the order of choices does not matter, let the lowest uncovered element fix it.
  zh: 选择的先后无关紧要时，让编号最小的未覆盖元素来定顺序。
problem: birds
board: |
  1
  6 0
  1.00 2.25
  2.00 4.00
  4.00 0.80
  4.00 4.80
  5.00 7.50
  8.00 4.00
off: [all]
panes: [board, tree]
pages:
  - slide:
      en: |
        # Covering a set: birds and pigs

        There are n pigs at points of a plane. Each `shot` sends a bird from the point (0,0) along a
        `parabola`, the curve of a thrown ball. It hits every pig on that curve.

        ```
                B . .
             A        .         y = ax² + bx, with a < 0
           .            C
          .              .      This one shot hits A, B and C.
        (0,0)
        ```

        What is the least number of shots that hits all the pigs?

        In the contest problem (Luogu P2831), n is at most 18.
      zh: |
        # 集合覆盖：愤怒的小鸟

        平面上有 n 只猪。每次从原点 (0,0) 发射一只小鸟，它沿开口向下的`抛物线`飞行，
        就像抛出去的球一样。这条线上的猪都会被打掉。

        ```
                B . .
             A        .         y = ax² + bx，其中 a < 0
           .            C
          .              .      这一次发射打掉了 A、B、C。
        (0,0)
        ```

        要打掉所有的猪，最少要发射几次？

        在原题（洛谷 P2831）中，n 不超过 18。
    more:
      en: |
        The curve has two unknown numbers, a and b, so two pigs are enough to fix it. We take each
        pair of pigs and work out its curve. If a is not negative, no bird can fly that way.
        Otherwise we note which pigs lie on the curve.

        A pig that is on none of these curves gets a shot of its own. After that we need no more
        geometry. Each shot is just a set of pigs, and we want the fewest sets that `cover` all of
        them.
      zh: |
        抛物线有 a、b 两个未知数，所以两只猪就能确定一条。我们对每两只猪算出它们的抛物线：
        如果 a 不是负数，小鸟飞不出这条线；否则记下线上有哪些猪。

        不在任何一条线上的猪，单独给它一次发射。此后就用不到几何了：每次发射就是一个猪的集合，
        我们要用最少的集合`覆盖`所有的猪。

  - goto: enter
    say:
      en: We first list the possible shots, and name each by its pigs. The shot ABF hits three of these six. The `mask` under the board has one binary digit for each pig, which is 1 once that pig is hit.
      zh: 先列出所有可能的抛物线，用线上的猪来命名。ABF 这条线打掉了六只猪中的三只。图下方的`掩码`给每只猪一个二进制位，打掉了就是 1。
    more:
      en: |
        Each level of the tree fires one shot, and g is the number of shots so far. A node has a
        child for each shot that hits at least one pig that is still standing.

        Pig A is the rightmost digit of the mask, its lowest bit. So we call A the lowest pig, then
        B, and so on.
      zh: |
        搜索树的每一层发射一次，g 是已经发射的次数。只要一条线还能打到活着的猪，
        它就是当前结点的一个分支。

        掩码最右边的一位，也就是最低位，对应 A。所以 A 的编号最小，其次是 B，依此类推。

  - goto: {event: enter, where: {depth: 2, move: ABF}}
    say:
      en: The plain way tries every shot at every level, and takes {total.nodes} nodes. Most of them repeat earlier work. This branch fires AC and then ABF, but we have already tried ABF and then AC.
      zh: 最直接的办法是每一层都试遍所有的线，要 {total.nodes} 个结点，其中大多是重复劳动。这个分支先打 AC 再打 ABF，可是先 ABF 再 AC 早就试过了。
    more:
      en: |
        The order of the shots does not change which pigs are hit. But three shots can be fired in 6
        orders, and four shots in 24. The plain search treats each order as something new.

        On the board, a small letter is a pig that an earlier shot has hit.
      zh: |
        发射的先后不影响哪些猪被打掉。可是三次发射有 6 种顺序，四次有 24 种，
        普通的搜索把每种顺序都当成新的方案。

        图中的小写字母是之前已经被打掉的猪。

  - on: [lowest-pig]
    goto: {cut: lowest-pig}
    say:
      en: So we fix the order. The next shot must hit the lowest pig that is still standing, which means the first in the alphabet. Here that is {lowest}, so the shot {move} is cut.
      zh: 所以我们规定一种顺序：下一次发射必须打到活着的猪里编号最小的那只，也就是字母最靠前的。现在它是 {lowest}，所以 {move} 这条线被剪掉。
    more:
      en: |
        No answer is lost. Every solution has some shot that hits this pig. If the solution fires
        that shot later, we can move it forward and fire it now. The same pigs are hit, with the
        same number of shots.

        There can be about n²/2 shots, one for each pair of pigs. Fewer than n of them pass through
        any one pig, so each node has far fewer children.
      zh: |
        这样不会漏掉答案。任何一个解里，总有一次发射打到这只猪。如果它排在后面，就把它提到现在来，
        打掉的猪和发射的次数都不变。

        每两只猪一条线，总共可能有约 n²/2 条。经过某一只猪的线却不到 n 条，
        所以每个结点的分支少了很多。

  - goto: {event: enter, where: {depth: 2, move: BD}}
    ask: next-move
    say:
      en: Find the lowest 0 in the mask. The search tries shots from left to right.
      zh: 先找出掩码里最低的那个 0。搜索从左到右依次尝试各条线。
    more:
      en: |
        The mask is 001111, so the lowest standing pig is E. The shot ABF misses E and is cut. AE is
        the first shot that hits it. It does not matter that A has been hit already.
      zh: |
        掩码是 001111，所以活着的猪里编号最小的是 E。ABF 打不到 E，
        被剪掉；AE 是第一条能打到它的线。A 已经被打掉了，这没有关系。

  - panes: [silhouette]
    goto: end
    toggles: [lowest-pig]
    say:
      en: This is the whole tree. With the rule "lowest standing pig first", the search enters {nodes} nodes instead of {off.lowest-pig}. The answer is {answer} shots either way.
      zh: 这是整棵搜索树。有了“先打编号最小的猪”，搜索只进入 {nodes} 个结点，而不是 {off.lowest-pig} 个。两种情况下答案都是 {answer} 次。
    more:
      en: |
        At the root, only the four shots that hit A remain. Each coloured part starts with a shot
        that misses the lowest standing pig. That shot can still be fired later, when it hits the
        lowest pig then standing.
      zh: |
        在根结点，只剩下能打到 A 的四条线。每个色块的开头，都是一条打不到编号最小的猪的线。
        这条线以后仍然可以用，只是要等轮到它上面的猪。

  - on: [dominated]
    panes: [board, tree]
    goto: {cut: dominated, where: {standing: 1}}
    say:
      en: Different shots can still hit the same set of pigs. So we remember the fewest shots that have reached each set. If we reach a set again with no fewer shots, we cut the branch.
      zh: 不同的打法仍然可能打掉同一批猪。所以对每个集合，记下到达它最少用了几次发射。再次到达时，如果次数没有更少，就剪掉。
    more:
      en: |
        What we can do next depends only on which pigs are standing, and not on how the others were
        hit. The earlier visit had the same pigs left and had used no more shots, so this visit
        cannot do better.

        A table like this is a `memo`. It has 2^n entries, one for each mask. Filling the same table
        with a loop over the masks is called dynamic programming over subsets.
      zh: |
        接下来能怎么打，只取决于哪些猪还活着，与其他猪是怎么被打掉的无关。上一次到达时剩下的猪相同，
        用的次数也不比现在多，所以这一次不可能更好。

        这就是`记忆化`。这张表有 2^n 格，每个掩码一格。如果改用循环按掩码的顺序填这张表，
        就是状压 DP。

  - panes: [code]
    goto: {event: enter}
    play: {event: enter}
    say:
      en: In the code, S is the mask of the pigs that are still standing. `S & -S` is its lowest 1, and a shot `c` is skipped unless it hits that pig. `f[S]` is the fewest shots that have reached S.
      zh: 代码里的 S 是还活着的猪的掩码。`S & -S` 取出它最低的 1，打不到这只猪的线 `c` 都被跳过。`f[S]` 是到达 S 的最少发射次数。
    more:
      en: |
        S is the opposite of the mask under the board, so the search is done when S is 0. `k` counts
        the shots so far, and `shots` holds the mask of each possible shot.

        `hit` is the standing pigs that this shot hits. `S ^= hit` flips their bits to 0, and the
        same line after the call flips them back.

        This command prints the whole program:

        ```
        searchlab code birds --off shots-needed,full-shots-first
        ```
      zh: |
        S 和图下方的掩码正好相反，
        所以 S 等于 0 时就打完了。`k` 是已经发射的次数，`shots` 存着每条线的掩码。

        `hit` 是这条线打到的、还活着的猪。`S ^= hit` 把这些位变成 0；递归返回后再执行一次，
        又把它们变回 1。

        这条命令可以输出完整的程序：

        ```
        searchlab code birds --off shots-needed,full-shots-first
        ```

  - on: [greedy]
    panes: [board, tree]
    goto: end
    say:
      en: The rule chooses the pig, but we must still try every shot that hits it. It is a mistake to try only the shot that hits most. After ABF, pigs C, D and E need a shot each. That makes {best}, but {page7.value} are enough.
      zh: 这条剪枝只规定先打哪只猪，能打到它的线仍然要全部试过。只试打得最多的线是错的：ABF 之后，C、D、E 各要一次，共 {best} 次，而其实 {page7.value} 次就够了。
    more:
      en: |
        The shots AC, BD and EF hit all six pigs, though each of them hits only two.

        Taking what looks best now is called a `greedy` choice. We could explain why any solution
        can be reordered to hit the lowest pig first. There is no such reason why a best solution
        must contain the largest shot.
      zh: |
        AC、BD、EF 三条线虽然各自只打两只猪，合起来却打掉了全部六只。

        只挑眼前最好的，叫作`贪心`。任何一个解都能调整顺序，先打编号最小的猪，这一点我们说得出理由；
        最优解一定包含打得最多的线，却没有这样的理由。
    expect: {value: 4}

  - board: 1 18 0 9.78 7.21 7.97 8.66 6.46 9.00 7.24 0.58 3.87 0.49 6.67 6.55 2.58 8.97 5.57 6.46 5.34 2.38 3.48 9.90 5.07 8.00 8.74 7.29 5.48 1.19 8.56 3.71 3.79 0.27 8.65 0.78 4.31 7.22 1.00 0.91
    off: [greedy]
    panes: [board, silhouette]
    goto: end
    say:
      en: Here are 18 pigs, as in the contest. They have 2^18 = 262,144 possible sets, but the search enters only {nodes} nodes. It needs {answer} shots.
      zh: 这是原题规模的 18 只猪。它们能组成 2^18 = 262144 个集合，而搜索只进入了 {nodes} 个结点。答案是 {answer} 次。
    more:
      en: |
        Most sets are never reached. After k shots, the k lowest pigs have all been hit, so a set in
        which one of them still stands cannot occur at that level.
      zh: |
        大多数集合根本不会出现。发射 k 次之后，编号最小的 k 只猪一定都被打掉了，所以在这一层，
        它们还活着的那些集合都不用考虑。

  - slide:
      en: |
        # Birds and pigs in summary

        - `Use it` when you must cover every item, and the order of your choices does not matter.
        - `Write it` with a mask of the items that are left. Take the lowest one, and try each way
          to cover it. Keep a memo for each mask.
        - `Its cost` is a table of 2^n entries, and fewer than n branches at each node.
        - `The usual mistakes` are to try only the largest shot, to allow a curve with a ≥ 0, and to
          forget a pig that needs its own shot.
        - `Solve next`: Luogu P2831 (this problem).
      zh: |
        # 愤怒的小鸟小结

        - `什么时候用`：每个元素都要被覆盖，而选择的先后无关紧要。
        - `怎么写`：用掩码表示剩下的元素，取编号最小的一个，枚举覆盖它的每种方法，再对掩码做记忆化。
        - `时间代价`：表有 2^n 格，每个结点的分支不到 n 个。
        - `常见错误`：只试打得最多的线；用了 a ≥ 0 的曲线；忘了有的猪只能单独打。
        - `接着练`：洛谷 P2831（本题）。
expect: {answer: 3}
