format: 1
title: {en: The k-th shortest path, zh: 第 k 短路}
about:
  en: With an exact estimate and no visited marks, A* lists the walks to the goal in order of length.
  zh: 估价完全准确，又不判重时，A* 会按长度依次列出通往终点的每一条路。
problem: kth-path
board: |
  5 8
  1 2 1
  1 3 2
  2 3 2
  3 2 1
  3 4 2
  2 4 6
  4 5 1
  5 5 1
  1 4 3
panes: [board, queue]
expect: {answer: 7}
pages:
  - slide:
      en: |
        # The k-th shortest path (POJ 2449)

        A `graph` has points called `vertices`, joined by one-way `edges`. Each edge has a length. A
        `walk` follows edges from a start S to a goal T, and may use a vertex or an edge more than
        once.

        List all the walks from shortest to longest. How long is the k-th?

        - Two different walks of the same length count as two.
        - If there are fewer than k walks, print -1.

        There are up to 1,000 vertices and 100,000 edges, and k is at most 1,000.
      zh: |
        # 第 k 短路（POJ 2449）

        `有向图`由一些`点`和连接它们的单向`边`组成，每条边有一个长度。从起点 S 沿着边走到终点 T，
        就是一条`路`。同一个点、同一条边都可以重复经过。

        把所有的路从短到长排列，第 k 条有多长？

        - 长度相同、走法不同的路，要分别计数。
        - 如果不足 k 条，输出 -1。

        最多有 1000 个点、100000 条边，k 不超过 1000。
    more:
      en: |
        A walk may go round a circle as often as it likes, so there can be infinitely many walks. We
        cannot list them all and then sort them. We need a search that produces them in order.

        A* will do that. Recall that it pops the entry with the least f = g + h, where g is the length
        so far and h is an estimate of the rest.
      zh: |
        一条路可以在环上绕任意多圈，所以路可能有无穷多条，没法全部列出来再排序。
        我们需要一种能按顺序产生它们的搜索。

        A* 就能做到。回忆一下：它每次让 f = g + h 最小的一项出队，
        其中 g 是已经走过的长度，h 是对剩余长度的估价。

  - goto: iteration
    play: {event: iteration}
    say:
      en: We want the third shortest walk from 1 to 4. First we run Dijkstra's algorithm from the goal ★, against the arrows. It gives each vertex `h`, its exact distance to the goal.
      zh: 我们要求从 1 到 4 的第三短路。先从终点 ★ 出发，逆着箭头做一遍 Dijkstra，求出每个点到终点的准确距离 `h`。
    more:
      en: |
        Dijkstra's algorithm pops the vertex with the least distance first. Run backwards from the
        goal, it finds the distances from all the vertices in one search.

        Usually h is only a guess that is never too high. Here it is exact, which is the best that an
        estimate can be. Vertex 5 gets no h, because no walk leads from it to the goal.
      zh: |
        Dijkstra 算法每次让距离最小的点出队。从终点倒着做一遍，就能同时求出所有点到终点的距离。

        通常 h 只是一个不偏大的估计，这里的 h 却完全准确，是最好的估价。5 号点没有 h，
        因为从它出发走不到终点。

  - goto: {event: pop}
    ask: f
    say:
      en: Now A* starts from vertex 1. For each entry in its queue, g is the length walked so far. The number on an arrow is the length of that edge.
      zh: 现在从 1 号点开始做 A*。队列里每一项的 g 是已经走过的长度，箭头上的数是这条边的长度。
    more:
      en: |
        The edge from 1 to 2 has length 1, and vertex 2 has h = 4. So f = 1 + 4 = 5.

        Because h is exact, f is the length of a real walk: the shortest one that begins in this way.
        Here that walk is 1→2→3→4.
      zh: |
        从 1 到 2 的边长为 1，2 号点的 h = 4，所以 f = 1 + 4 = 5。

        因为 h 是准确的，f 就是一条真实的路的长度：以这一段开头的路中最短的那条。在这里就是 1→2→3→4。

  - goto: solution
    play: {event: solution}
    say:
      en: "The goal's first pop is the shortest walk. We do not stop there, and we refuse no duplicates: see how vertex 2 is in the queue twice. The goal's next pop is the second shortest."
      zh: 终点第一次出队，得到的是最短路。我们不停下，也不判重：你看，2 号点在队列里出现了两次。终点再次出队，得到的就是第二短的路。
    more:
      en: |
        The two entries for vertex 2 are different beginnings, 1→2 and 1→3→2. The longer is no use for
        the shortest walk, but the third or fourth may need it.

        Why do the walks come out in order? Every walk that is not yet finished begins with some entry
        in the queue, and is at least as long as that entry's f. When the goal is popped, no entry has
        a lower f, so no walk that is left is shorter.
      zh: |
        2 号点的两项是两种不同的开头：1→2 和 1→3→2。较长的那种对最短路没有用，
        但第三、第四短的路可能要用到它。

        为什么路会按顺序出来？每条还没走完的路，都以队列里的某一项开头，长度至少是那一项的 f。终点出队时，
        队列里没有更小的 f，所以剩下的路都不会更短。

  - panes: [board, code]
    goto: pop
    play: {event: solution}
    say:
      en: "`pops` counts how often each vertex has been popped. When the goal `T` is popped for the K-th time, its g is the answer. Here the third walk has length {total.answer}."
      zh: "`pops` 记录每个点出队的次数。终点 `T` 第 K 次出队时，它的 g 就是答案。这里第三短的路长为 {total.answer}。"
    more:
      en: |
        `measure` is the backward Dijkstra, which fills `h`. In `astar`, an entry holds f, g and its
        vertex u. `out[a.u]` lists the edges that leave that vertex, each with its end `to` and its
        length `w`.

        Two lines skip useless work. One skips a vertex whose h is still `INF`, which means that it
        has no way to the goal. The other skips a vertex after K pops. The next two pages explain
        them.

        This command prints the whole program:

        ```
        searchlab code kth-path --off surplus
        ```
      zh: |
        `measure` 是反向的 Dijkstra，负责求出 `h`。在 `astar` 里，
        每一项包含 f、g 和所在的点 u。`out[a.u]` 列出这个点的出边，`to` 是边的终点，`w` 是边长。

        有两行用来跳过无用的工作：一行跳过 h 仍是 `INF`（到不了终点）的点，另一行跳过已经出队 K 次的点。
        后面两页分别解释它们。

        这条命令可以输出完整的程序：

        ```
        searchlab code kth-path --off surplus
        ```

  - goto: {cut: stranded}
    panes: [board, queue]
    say:
      en: Vertex 5 has no way to the goal, so we never push it. If we did, the search would go round its loop for nothing, and pop {off.stranded} entries in all instead of {total.nodes}.
      zh: 5 号点到不了终点，所以不让它入队。否则搜索会在它的自环上白白绕圈，总的出队次数从 {total.nodes} 增加到 {off.stranded}。
    more:
      en: |
        A `loop` is an edge from a vertex to itself. These counts include the four pops of the
        backward search.

        The search does go on from the goal, because in this problem a walk may pass through the goal
        and come back to it. It just happens that the only edge out of vertex 4 leads to vertex 5.
      zh: |
        `自环`是从一个点连回它自己的边。这里的次数包含了反向搜索的四次出队。

        到了终点，搜索仍然要继续往下走，因为本题允许一条路经过终点之后再绕回来。
        只不过在这张图里，4 号点唯一的出边通向 5 号点。

  - board: |
      7 12
      1 2 1  1 2 1  2 3 1  2 3 1  3 4 1  3 4 1
      4 5 1  4 5 1  5 6 1  5 6 1  6 7 1  6 7 1
      1 7 2
    panes: [board]
    goto: {cut: cap}
    say:
      en: All 64 walks in this graph have the same length, and k is 2. We go on from each vertex at most k times. That takes {total.nodes} pops, against {off.cap} without the rule.
      zh: 这张图里的 64 条路都一样长，而 k 是 2。我们规定每个点最多扩展 k 次，这样共出队 {total.nodes} 次；没有这条规则就要 {off.cap} 次。
    more:
      en: |
        Suppose that a walk arrives at a vertex that has been popped k times. Each of those k earlier
        arrivals was no longer, and could go on in just the same way. That gives k walks that are at
        least as short as this one, so we do not need it.

        A* does not keep to this limit by itself. You have to write the test.
      zh: |
        假设一条路走到某个点时，这个点已经出队了 k 次。之前的 k 次到达都不比它长，
        而且都能接上同样的后半段。这样就有 k 条路不比它长，所以用不着它。

        A* 自己不会遵守这个限制，这个判断必须由你来写。

  - board-random: 300
    on: [surplus]
    panes: [queue]
    goto: {cut: surplus}
    say:
      en: This graph has 300 vertices, and k = {k}. Once we know of k walks, an entry whose f is no shorter than any of them need not be pushed. That saves {total.cuts.surplus} pushes here.
      zh: 这张图有 300 个点，k = {k}。一旦已知 k 条路，f 不小于其中最长一条的项就不必入队。这条规则在这里省下了 {total.cuts.surplus} 次入队。
    more:
      en: |
        Each f is the length of a real walk, so we know of a walk as soon as it is pushed. An edge
        that follows the shortest way to the goal only continues a known walk. Any other edge starts a
        new one.

        The program keeps the k least lengths in a second priority queue. The rule mostly saves
        memory, since these entries would have waited in the queue without being popped. This command
        prints the program with it:

        ```
        searchlab code kth-path
        ```
      zh: |
        每个 f 都是一条真实的路的长度，所以一入队，我们就知道了这条路。沿着通往终点的最短路走，
        只是在延续已知的路；走其他的边，才得到一条新的路。

        程序用另一个优先队列保存最小的 k 个长度。这条规则省的主要是内存，因为这些项本来也只是待在队列里，
        轮不到出队。这条命令可以输出带有这条规则的程序：

        ```
        searchlab code kth-path
        ```

  - slide:
      en: |
        # The k-th shortest path in summary

        1. Run Dijkstra's algorithm backwards from the goal, to get the exact h.
        2. Run A* from the start, with no visited marks.
        3. Stop when the goal is popped for the k-th time.

        - `Its cost`: it goes on from each vertex at most k times, so it pushes at most k entries for
          each edge.
        - `The usual mistake` is the case S = T. The walk with no edges does not count, so add 1 to k.
        - `Solve next`: POJ 2449 (this problem).
      zh: |
        # 第 k 短路小结

        1. 从终点反向做 Dijkstra，求出准确的 h。
        2. 从起点做 A*，不判重。
        3. 终点第 k 次出队时停止。

        - `时间代价`：每个点最多扩展 k 次，所以每条边最多带来 k 次入队。
        - `常见错误`：忘了 S = T 的情况。一步也不走的路不算，所以要把 k 加 1。
        - `接着练`：POJ 2449（本题）。
    more:
      en: |
        This method lists walks, which may repeat vertices. If a problem asks for paths that never
        repeat a vertex, it is a different problem, and these answers would be wrong for it.
      zh: |
        这种方法列出的路允许重复经过同一个点。如果题目要求不能重复经过，那就是另一个问题了，不能直接套用。
