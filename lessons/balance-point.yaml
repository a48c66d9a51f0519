format: 1
title: {en: "The balance point: moves that shrink", zh: 平衡点：逐渐缩小的步长}
about:
  en: When the answer is a point in the plane, the moves must shrink as the temperature falls.
  zh: 答案是平面上的一个点时，步长要随着温度一起减小。
problem: balance-point
algorithm: anneal
set: {aim: blind, moves: 600}
panes: [board, decision]
pages:
  - slide:
      en: |
        # The balance point: moves that shrink

        A table has n holes. A string runs through each hole, with a weight hanging from it. On the
        table, all the strings are tied in one `knot`. Where does the knot come to rest?

        It rests at the point where this cost is least:

        ```
        cost = the sum, over all holes, of
               weight × distance from the knot to the hole
        ```

        In the contest problem (Luogu P1337), n is at most 1,000. Print the knot's x and y to three
        decimals.
      zh: |
        # 平衡点：逐渐缩小的步长

        桌面上有 n 个洞，每个洞里穿过一根绳子，下面挂着重物。所有绳子在桌面上系成一个`绳结`。绳结最后会停在哪里？

        它会停在使下面这个代价最小的位置：

        ```
        代价 = 每个洞的（重量 × 绳结到洞的距离）之和
        ```

        在原题（洛谷 P1337）中，n 不超过 1000，输出绳结的坐标 x、y，保留三位小数。
    more:
      en: |
        The less string lies on the table, the lower a weight hangs. The weights sink as low as they
        can, taken together, and that makes this sum least.

        The knot can be at any point, so we cannot list all the answers. But we can work out the
        cost of any one point, and that is all that annealing needs.
      zh: |
        留在桌面上的绳子越短，重物就垂得越低。所有重物总体上会尽量往下沉，所以这个和会取到最小值。

        绳结可以在任何位置，没法把答案逐个列出来。不过任给一个点，我们都能算出它的代价，
        而退火需要的只有这一点。

  - goto: iteration
    say:
      en: Each number is a hole, and shows its weight. The dot ● is the knot. Annealing will move the knot at random, so we must decide how far one move should go.
      zh: 每个数字是一个洞，数值是它下面的重量，圆点 ● 是绳结。退火要随机地挪动绳结，所以我们得决定每一步挪多远。
    more:
      en: |
        Large moves cross the table quickly, but cannot find three decimals. Moves of 0.001 are fine
        enough, but would need thousands of steps to cross even this small table. We need both, one
        after the other.
      zh: |
        步子大，很快就能跨过桌面，却找不准三位小数；每步只挪 0.001，精度够了，
        可是连这张小桌子也要几千步才能走完。所以两种步子都需要，先大后小。

  - goto: propose
    play: {event: better, nth: 2}
    say:
      en: At first the moves are large. Each goes to a random point in a square around the knot, up to {reach} away in x and in y. A few good moves bring the knot near its place.
      zh: 一开始步子要大。每次在绳结周围的正方形里随机取一点，x 和 y 各自至多改变 {reach}。只要有几步走对，绳结就到了答案附近。
    more:
      en: |
        As always in annealing, Δ is the change in cost. A move that lowers the cost is accepted. A
        worse one is accepted with the chance exp(−Δ/T), where T is the temperature. The close-up
        beside the table shows the square.
      zh: |
        和一般的退火一样，Δ 是代价的变化量。代价变小的移动总是接受；
        变差的移动以 exp(−Δ/T) 的概率接受，其中 T 是温度。桌面旁边的放大图画的就是这个正方形。

  - goto: {event: propose, where: {made: 250}}
    play: +7
    say:
      en: The square shrinks as T falls. After {made} moves it is ±{reach}, which is too small to see on the table. In the close-up, the search goes on just as before.
      zh: 温度降低时，正方形也跟着缩小。试了 {made} 步之后，范围只剩 ±{reach}，在桌面上已经看不出来了。但在放大图里，搜索和开始时一模一样。
    more:
      en: |
        Each time the square becomes ten times smaller, the search settles about one more decimal.
        The changes in cost are now tiny, so the screen writes them in short: 1e-05 means 0.00001.
      zh: |
        正方形每缩小到十分之一，搜索就大约多确定一位小数。现在代价的变化非常小，屏幕上用科学记数法表示：
        1e-05 就是 0.00001。

  - panes: [board, code]
    goto: propose
    play: +5
    say:
      en: "`p` is the knot, and `energy(p)` is its cost. Each turn picks a point `q`, at most `r` away in x and in y. Both r and T shrink, and `best` keeps the best point so far."
      zh: "`p` 是绳结的位置，`energy(p)` 是它的代价。每次循环随机取一个点 `q`，x 和 y 至多改变 `r`。r 和 T 都逐渐变小，`best` 保存目前最好的点。"
    more:
      en: |
        `rnd()` is a random number from 0 to 1, so `2 * rnd() - 1` lies between -1 and 1. `d` is Δ,
        and `Real` is short for long double.

        The picture ties the size of a move to T. This program is simpler, and shrinks r from 10,000
        to 0.000001 by the count of moves alone.

        This command prints the whole program:

        ```
        searchlab code balance-point --set aim=blind
        ```
      zh: |
        `rnd()` 是 0 到 1 之间的随机数，所以 `2 * rnd() - 1` 在 -1 到 1 之间。`d` 是 Δ，
        `Real` 就是 long double。

        图中的步长是随 T 变化的。这个程序写得更简单：只根据已经试的步数，让 r 从 10000 缩小到 0.000001。

        这条命令可以输出完整的程序：

        ```
        searchlab code balance-point --set aim=blind
        ```

  - panes: [board, plots]
    goto: end
    ask:
      question:
        en: If the square never shrank, how many of the three decimals would be right?
        zh: 假如正方形始终不缩小，三位小数能对几位？
      choices:
        - text: {en: "all three", zh: "三位都对"}
          because:
            en: That needs a move to land in a spot 0.001 wide, in a square about 20 wide. 600 moves are far too few.
            zh: 那需要在边长约 20 的正方形里，恰好落进边长 0.001 的小格。600 步远远不够。
        - text: {en: "two", zh: "两位"}
          because:
            en: Even a spot 0.01 wide is only one part in 4 million of the square, and we have just 600 moves.
            zh: 即使是边长 0.01 的小格，也只占正方形的四百万分之一，而我们只试 600 步。
        - text: {en: "hardly any", zh: "几乎都不对"}
          because:
            en: 600 random points in a square about 20 wide lie nearly 1 apart, so even the first decimal is luck.
            zh: 在边长约 20 的正方形里随机取 600 个点，间距接近 1，连第一位小数都要靠运气。
      answer: 3
    say:
      en: The run ends at {answer}. Now suppose that we try as many moves, but that T and the square never shrink.
      zh: 最后得到的位置是 {answer}。现在假设试的步数不变，但温度和正方形始终不缩小。
    more:
      en: |
        The cost falls quickly at first, and then seems to stay flat. The later moves are not
        wasted. They change the cost too little to show in the plot, but they find the last
        decimals.
      zh: |
        代价起初下降得很快，后来看上去不再变化。后面的步数并没有白费：它们带来的变化小得在图上看不出来，
        但最后几位小数正是靠它们确定的。
    expect: {answer: 9.140 6.044}

  - set: {cooling: 1}
    panes: [board, plots]
    goto: end
    say:
      en: Here T and the square never shrink. The best of {moves} large moves is {answer}, and the right answer is {page6.answer}. The last moves must be smaller than the last digit that we print.
      zh: 这一次温度和正方形都不缩小。{moves} 次大步里最好的位置是 {answer}，而正确答案是 {page6.answer}。最后的步长必须小于要求的精度。
    more:
      en: |
        The cost keeps jumping up and down until the end. The knot often passes near the right
        place, but the next move takes it far away again.
      zh: |
        直到最后，代价都在上下跳动。绳结常常经过正确位置的附近，可是下一步又跳得很远。

  - board: "4\n0 0 5\n100 62 5\n900 538 5\n1000 601 5\n"
    set: {cooling: auto}
    panes: [board, plots]
    goto: end
    say:
      en: These holes are nearly in a line. The cost changes very little along that line, and rises quickly beside it. Random moves shrink before they get far, and give {answer}, which is wrong.
      zh: 这几个洞几乎在一条直线上。沿着这条线，代价变化很小；稍一偏离，代价就迅速增大。随机的步子没走多远就缩得太小了，得到的 {answer} 是错的。
    more:
      en: |
        Picture the cost as a long, narrow valley. Almost every random move goes up one of its
        sides, and is refused. Only very small moves are accepted, and they cannot carry the knot
        far along the valley.
      zh: |
        可以把代价想象成一条狭长的山谷。随机的移动几乎都会走上两侧的山坡，因而被拒绝。
        只有很小的步子才会被接受，而它们没法让绳结沿着谷底走很远。

  - set: {aim: pull}
    goto: end
    say:
      en: Now some of the moves follow the direction in which the strings pull the knot. With the same number of moves, the search finds the right answer, {answer}.
      zh: 现在让一部分移动顺着绳子的合力方向走。步数不变，搜索就找到了正确答案 {answer}。
    more:
      en: |
        Each string pulls the knot towards its hole, as hard as its weight. Added together, the
        pulls point the way in which the cost falls fastest. Such moves use what we know about this
        problem, and do much better than random ones.

        The program's function `pulled` makes a move of this kind. Half of the time it stretches the
        step by a random factor, so that the knot can travel far along a valley.

        This command prints the whole program:

        ```
        searchlab code balance-point
        ```
      zh: |
        每根绳子都把绳结拉向自己的洞，拉力等于重量。这些力的合力，正好指向代价下降最快的方向。
        这样的移动利用了题目本身的性质，比完全随机的移动有效得多。

        程序里的函数 `pulled` 做的就是这种移动。它有一半的机会把这一步随机放大，
        让绳结能沿着谷底走得很远。

        这条命令可以输出完整的程序：

        ```
        searchlab code balance-point
        ```
    expect: {answer: 416.667 250.417}

  - board-random: 1000
    set: {aim: pull, moves: auto}
    panes: [board, plots]
    goto: end
    say:
      en: Here are {n} holes, the contest's most. With both kinds of move, the search finds {answer}.
      zh: 这里有 {n} 个洞，是原题的最大规模。两种移动一起用，搜索得到 {answer}。
    more:
      en: |
        Every move needs the distance to every hole, so the time is the number of moves × n. With
        1,000 holes, a second is enough for tens of thousands of moves.
      zh: |
        每试一步都要计算到每个洞的距离，所以时间与 步数 × n 成正比。有 1000 个洞时，一秒钟可以试几万步。

  - slide:
      en: |
        # The balance point in summary

        - `Start` with moves as large as the whole table.
        - `End` with moves smaller than the last digit that you print.
        - `Keep the best point`, since the last point may be worse.
        - `In a narrow valley`, random moves get stuck. Add moves that follow the pull.
        - `Solve next`: Luogu P1337 (this problem).
      zh: |
        # 平衡点小结

        - `开始时`，步长要和整个桌面差不多大。
        - `结束时`，步长要小于输出的精度。
        - `保存最好的点`，因为最后停下的点可能更差。
        - `在狭长的山谷里`，随机移动会走不动，要加入顺着合力方向的移动。
        - `接着练`：洛谷 P1337（本题）。
