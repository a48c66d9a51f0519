format: 1
title: {en: "0-1 BFS: a queue with two ends", zh: 0-1 BFS：两头都能进的队列}
about:
  en: When every move costs 0 or 1, a double-ended queue keeps the cheapest state in front.
  zh: 每一步的代价只有 0 和 1 时，用双端队列就能让代价最小的状态排在队首。
problem: circuit
algorithm: zero-one
board: |
  3 5
  \//\/
  /\///
  \////
panes: [board, queue]
pages:
  - slide:
      en: |
        # 0-1 BFS: switch the lamp on

        A plate is made of square tiles. Each tile has one wire along a diagonal, \ or /. Turning a
        tile changes it to the other diagonal.

        Turn as few tiles as possible, so that wire joins the top left corner of the plate to the lamp
        at the bottom right corner.

        ```
        \ /      This plate needs 1 turn.      \ /
        / /      Turn the last tile:           / \
        ```

        In the contest problem (Luogu P4667), a side has up to 500 tiles.
      zh: |
        # 0-1 BFS：电路维修

        电路板由正方形的元件组成。每个元件上有一根沿对角线的导线，方向是 \ 或 /。旋转一个元件，
        导线就换到另一条对角线上。

        最少旋转几个元件，才能让导线从电路板的左上角连到右下角的灯泡？

        ```
        \ /      这块板需要旋转 1 次。         \ /
        / /      旋转最后一个元件：            / \
        ```

        在原题（洛谷 P4667）中，每边最多有 500 个元件。
    more:
      en: |
        This does not look like a maze, but it is one. Imagine that you walk from the top left corner
        to the lamp, and turn each tile that points the wrong way as you come to it.

        Plain breadth-first search (BFS) would find the walk with the fewest steps. We want the one
        with the fewest turns, even if it is much longer.
      zh: |
        这道题看起来不像迷宫，其实也是迷宫。想象你从左上角走向灯泡，遇到方向不对的元件，就把它转过来。

        普通的广度优先搜索（BFS）找到的是步数最少的路线。我们要的却是旋转次数最少的路线，哪怕它绕得很远。

  - say:
      en: The states are the corners of the tiles, marked +, and the lamp is G. A move crosses one tile diagonally. It costs 0 along the wire, and 1 if the tile must be turned.
      zh: 状态是元件的角（格点），用 + 表示，G 是灯泡。每一步斜着穿过一个元件：顺着导线走，代价是 0；需要旋转元件，代价是 1。
    more:
      en: |
        A corner is named (row, column), counting from 0, so we start at (0,0). The cost of a walk so
        far is called `g`. Here it is the number of tiles turned.

        The right pane will show a `deque`, or double-ended queue. It is a queue that lets us push at
        the front as well as at the back.
      zh: |
        格点记作（行，列），从 0 数起，起点是 (0,0)。一条路线到目前为止的代价记作 `g`，
        在这里就是旋转过的元件个数。

        右边将要显示的是`双端队列`。它和普通队列的区别是：不但能从队尾入队，也能从队首入队。

  - goto: {event: pop, nth: 2}
    play: {event: push, where: {state: "(1,3)"}}
    say:
      en: We always pop from the front. A move that costs 0 is pushed at the `front` of the deque, and a move that costs 1 at the `back`. This is `0-1 BFS`.
      zh: 我们总是从队首出队。代价为 0 的一步，放到双端队列的`队首`；代价为 1 的一步，放到`队尾`。这就是 `0-1 BFS`。
    more:
      en: |
        Plain BFS works because it always pops a state with the least g. We want to keep that true.

        A free move gives a corner with the same g as the one just popped, so nothing in the deque is
        cheaper, and it may go first. A move that costs 1 gives g + 1, so it waits behind all the
        others. The number at each corner is the least g found for it so far.
      zh: |
        普通 BFS 之所以正确，是因为出队的总是 g 最小的状态。我们要保持这一点。

        代价为 0 时，新格点的 g 和刚出队的一样，队列里没有比它更小的，所以可以排在最前面。代价为 1 时，
        新格点是 g + 1，就排在所有格点的后面。每个格点上的数，是目前为它找到的最小的 g。

  - goto: {event: pop, where: {state: "(2,2)"}}
    ask: end
    say:
      en: The corner in row 2, column 2 has been popped. Look at the tile below it and to its right.
      zh: 第 2 行第 2 列的格点出队了。请看它右下方的那个元件。
    more:
      en: |
        To go from (2,2) to (3,3) we need a wire that runs down to the right. This tile's wire runs
        the other way, so the tile must be turned. The move costs 1, and (3,3) goes to the back with g
        = 1.
      zh: |
        从 (2,2) 走到 (3,3)，需要一根从左上到右下的导线。这个元件的导线方向相反，必须旋转，
        所以代价是 1，(3,3) 以 g = 1 放到队尾。

  - goto: {event: push, where: {state: "(1,3)", g: "0"}}
    say:
      en: "{state} was pushed earlier with g = {old-g}, but here is a way with g = {g}. So we push it again, and its old entry is `stale`. A corner's g is final only when it is popped."
      zh: "{state} 先前以 g = {old-g} 入过队，现在却找到了 g = {g} 的走法。于是让它再次入队，旧的那一项就`作废`了。格点要到出队时，g 才最终确定。"
    more:
      en: |
        The deque never holds more than two values of g. They differ by 1, and the lower ones are in
        front. Both kinds of push keep it so.

        The front entry therefore has the least g. Any other way to that corner must go on from an
        entry that costs at least as much, so it cannot be cheaper. A stale entry is simply thrown
        away when it reaches the front.
      zh: |
        双端队列里最多只有两种 g，它们相差 1，较小的都在前面。两种入队方式都不会破坏这个性质。

        所以队首的 g 总是最小的。通往这个格点的其他走法，都要从代价不比它小的项接着走，不可能更省。
        作废的项轮到出队时，直接丢掉就行。

  - panes: [board, code]
    goto: pop
    play: {event: pop}
    say:
      en: "`dis` holds the least g found for each corner. A move is pushed only if it lowers that. Its cost `e.w` then chooses between `push_front` and `push_back`."
      zh: "`dis` 记录每个格点目前最小的 g。只有能让它变小的一步才会入队，再由这一步的代价 `e.w` 决定用 `push_front` 还是 `push_back`。"
    more:
      en: |
        An entry `a` holds a corner's number `a.u` and its cost `a.g`. `adj[a.u]` lists the moves from
        that corner, each with the corner `e.to` that it leads to. `dis` starts at a very large
        number.

        The test `a.g > dis[a.u]` throws away a stale entry. The goal is tested when it is popped,
        since only then is its g final.

        This command prints the whole program:

        ```
        searchlab code circuit
        ```
      zh: |
        队列里的一项 `a` 包含格点的编号 `a.u` 和代价 `a.g`。`adj[a.u]` 列出从这个格点出发的每一步，`e.to` 是这一步到达的格点。`dis` 的初值是一个很大的数。

        `a.g > dis[a.u]` 这个判断用来丢掉作废的项。终点要在出队时才检查，因为那时它的 g 才确定。

        这条命令可以输出完整的程序：

        ```
        searchlab code circuit
        ```

  - panes: [board]
    goto: end
    say:
      en: The lamp is popped with g = {answer}, so that is the answer. A star marks each tile that must be turned. The search popped {nodes} corners.
      zh: 灯泡所在的格点以 g = {answer} 出队，这就是答案。带星号的是需要旋转的元件。搜索共出队 {nodes} 个格点。
    more:
      en: |
        The search went on from each corner only once. Without `dis` to refuse duplicates, it would
        follow every route to a corner separately, and pop {off.seen} entries even on this small
        plate.
      zh: |
        每个格点只扩展了一次。如果不用 `dis` 判重，通往同一个格点的每条路线都要分别搜索，
        即使在这么小的板上，也要出队 {off.seen} 次。

  - on: [mark-on-push]
    panes: [board, queue]
    goto: {cut: mark-on-push}
    say:
      en: Plain BFS marks a state when it is pushed, and never looks at it again. Here that is a mistake. The cheaper way to {state} is refused, and we get {total.answer} instead of {page2.answer}.
      zh: 普通 BFS 在入队时打标记，以后不再理会这个状态。在这里照搬就错了：通往 {state} 的更省的走法被挡掉，答案从 {page2.answer} 变成了 {total.answer}。
    more:
      en: |
        In plain BFS every move costs the same, so the first way to reach a state is a cheapest one.
        Here the first way may end with a move that costs 1, while a free way is still to be found.

        So store the least g for each corner, and not just a mark that says "visited".
      zh: |
        在普通 BFS 里，每一步的代价相同，所以最先到达的走法一定最省。这里却不然：最先到达的走法，
        最后一步可能花了 1，而不花代价的走法还没被发现。

        所以每个格点要记的是最小的 g，而不只是一个“到过”的标记。

  - off: [mark-on-push]
    board: |
      2 3
      \/\
      /\/
    panes: [board]
    goto: {cut: parity}
    say:
      en: A diagonal move keeps row + column even, so only the corners marked + can be reached. Here G is at 2 + 3, which is odd. This `parity test` finds no solution without searching.
      zh: 斜着走时，行号加列号始终是偶数，所以只有标着 + 的格点走得到。这里 G 的行列之和 2 + 3 是奇数，不用搜索就知道无解。这叫作`奇偶性判定`。
    more:
      en: |
        Parity means whether a number is odd or even. Each move changes both the row and the column by
        1, so their sum changes by 2, 0 or −2. It starts at 0.

        The search would give the same verdict without this test, but only after it had popped every
        corner that it can reach: {off.parity} on this plate.
      zh: |
        每走一步，行号和列号各变化 1，它们的和只会加 2、不变或者减 2，而起点的和是 0。

        不做这个判定，搜索也能得出无解，只是要先让所有走得到的格点都出队。在这块板上是 {off.parity} 个。

  - board-random: 500
    goto: end
    say:
      en: This plate is 500 tiles wide. The whole of it is on the left, and the corner with the lamp is on the right. It needs {answer} turns, and the search pops {nodes} corners.
      zh: 这块板有 500 个元件宽。左边是全图，右边是灯泡附近的局部。最少要旋转 {answer} 次，搜索共出队 {nodes} 个格点。
    more:
      en: |
        See how far the path winds. Steps along a wire are free, so a long way round is better than
        one more turn.

        A corner is pushed at most twice, and a push or a pop takes the same short time however long
        the deque is. So 0-1 BFS is about as fast as plain BFS.
      zh: |
        看看这条路线绕得多远。顺着导线走不花代价，所以宁可绕远路，也不多转一个元件。

        每个格点最多入队两次，而且不管队列多长，入队和出队都只需要常数时间。
        所以 0-1 BFS 和普通 BFS 差不多一样快。

  - goto: start
    slide:
      en: |
        # 0-1 BFS in summary

        - `Use it` to find the cheapest way when every move costs 0 or 1.
        - `Write it` with a deque. Push a free move at the front, and a move that costs 1 at the back.
        - `Its cost` is in proportion to the states and moves, as for plain BFS.
        - `The usual mistake` is to treat a state as final when it is pushed. It is final only when it is
          popped.
        - `Solve next`: Luogu P4667 (this problem).
      zh: |
        # 0-1 BFS 小结

        - `什么时候用`：求最小代价，而且每一步的代价只有 0 和 1 两种。
        - `怎么写`：用双端队列。代价为 0 放队首，代价为 1 放队尾。
        - `时间代价`：和普通 BFS 一样，与状态数和走法数成正比。
        - `常见错误`：状态一入队就当作已经确定。要到出队时才能确定。
        - `接着练`：洛谷 P4667（本题）。
    more:
      en: |
        If moves can have other costs, such as 2 or 5, two ends are not enough to keep the queue in
        order. That needs Dijkstra's algorithm, which the lesson on A* begins with.
      zh: |
        如果代价还可能是 2、5 之类的其他值，只靠两端就无法让队列保持有序了。
        那时要用 Dijkstra 算法，A* 那一课会从它讲起。
