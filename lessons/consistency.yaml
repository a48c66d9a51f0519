format: 1
title: {en: "Admissible or consistent?", zh: 可采纳与一致}
about:
  en: What A* needs of h to be right, and what more it needs to pop each state only once.
  zh: h 满足什么条件 A* 才正确；再满足什么条件，每个点才只出队一次。
problem: graph
algorithm: astar
board: |
  S T
  S > A 1
  S > B 3
  A > B 1
  B > T 3
  A = 4
panes: [board, queue]
pages:
  - slide:
      en: |
        # A* on a graph: two conditions on h

        A `graph` has points, called `vertices`, joined by one-way `edges` that each have a cost.
        Find the cheapest route from S to T.

        ```
        S to A costs 1      A to B costs 1
        S to B costs 3      B to T costs 3
        ```

        A* pops the vertex with the least f = g + h. Here g is the cost so far, and h is a given
        estimate of the cost left.

        Dijkstra's algorithm never needs to pop a vertex twice. Is that true of A* too?
      zh: |
        # 图上的 A*：对 h 的两种要求

        一张`图`由若干个`顶点`和连接它们的单向`边`组成，每条边有一个代价。求从 S 到 T 代价最小的路线。

        ```
        S 到 A 的代价是 1      A 到 B 的代价是 1
        S 到 B 的代价是 3      B 到 T 的代价是 3
        ```

        A* 每次让 f = g + h 最小的顶点出队。g 是已经花的代价，h 是事先给定的、对剩余代价的估计。

        Dijkstra 算法里，每个顶点只需要出队一次。A* 也是这样吗？

  - say:
      en: No h here is more than the true cost to T, so h is `admissible`. But from A to B it falls by 4, and the edge costs only 1. Such a fall is called `inconsistent`.
      zh: 这里每个 h 都不超过到 T 的真实代价，所以 h 是`可采纳`的。不过从 A 到 B，h 下降了 4，边的代价却只有 1，这种情况叫作`不一致`。
    more:
      en: |
        The true costs to T are 5 from S, 4 from A and 3 from B. So the estimate is exact at A, and
        far too low at S and B. An admissible h may be as uneven as this.
      zh: |
        从 S、A、B 到 T 的真实代价分别是 5、4、3。可见 A 估得很准，S 和 B 却估得太低。可采纳并不要求各处估得一样准。

  - goto: {event: pop, where: {state: B}}
    ask:
      question:
        en: B is popped with g = {g}, while A still waits. Will the search ever push B again?
        zh: B 带着 g = {g} 出队了，A 还在排队。B 以后还会再入队吗？
      choices:
        - text: {en: "No, its g is final", zh: 不会，它的 g 已经确定}
          because:
            en: That holds for Dijkstra's algorithm. Here A is popped later, and the way through A reaches B for only 1 + 1 = 2.
            zh: 在 Dijkstra 算法里确实如此。可是这里 A 稍后会出队，经过 A 到 B 只要 1 + 1 = 2。
        - text: {en: "Yes, with a smaller g", zh: 会，而且 g 更小}
          because:
            en: A is popped before T, and the way through A reaches B for only 1 + 1 = 2.
            zh: A 会比 T 先出队，而经过 A 到 B 只要 1 + 1 = 2。
      answer: 2
    more:
      en: |
        A has f = 1 + 4 = 5, and B has f = 3 + 0 = 3. So B goes first, although the cheapest way to B
        is through A and has not been found yet.
      zh: |
        A 的 f = 1 + 4 = 5，B 的 f = 3 + 0 = 3，所以 B 先出队。可是到 B 最便宜的路要经过 A，现在还没有找到。

  - goto: {event: pop, where: {state: A}}
    play: {event: push}
    say:
      en: B was popped too soon, with g = 3. Now A finds a way to B that costs only 2. So B must be pushed again, which is called `reopening` it.
      zh: B 带着 g = 3 过早地出队了。现在经过 A 找到了一条代价只有 2 的路，所以 B 必须再次入队，这叫作`重新打开`。
    more:
      en: |
        The cause is the edge from A to B. It costs 1, but h falls by 4 along it. So f falls from 5
        to 2, and a good route was hidden behind a large f.
      zh: |
        问题出在 A 到 B 这条边上：它的代价是 1，h 却下降了 4。于是 f 从 5 降到 2，一条好路线就这样藏在了较大的 f 后面。

  - panes: [code, board]
    goto: pop
    play: solution
    say:
      en: "Reopening needs no extra code. `dis` holds the best g for each vertex. A vertex is pushed whenever its g improves, even if it has been popped before."
      zh: "重新打开不需要额外的代码。`dis` 记录每个顶点目前最小的 g。只要 g 变小了，顶点就入队，哪怕它已经出过队。"
    more:
      en: |
        `a` is the entry just popped, and `a.u` is its vertex. `adj[a.u]` lists the edges that leave
        it: `e.to` is where one leads, and `e.w` is its cost. `b` is the new entry. This prints the
        whole program:

        ```
        searchlab code graph --algorithm astar
        ```
      zh: |
        `a` 是刚出队的记录，`a.u` 是它的顶点。`adj[a.u]` 列出从这个顶点出发的边：`e.to` 是边的终点，`e.w` 是代价。
        `b` 是新的记录。这条命令可以输出完整的程序：

        ```
        searchlab code graph --algorithm astar
        ```

  - panes: [board, spread]
    goto: end
    say:
      en: B is in the search tree twice, once for each way to it, and so is T. With reopening, A* finds the right answer, {answer}, in {nodes} pops.
      zh: B 在搜索树上出现了两次，每条通向它的路各一次，T 也是这样。允许重新打开，A* 就得到了正确答案 {answer}，共出队 {nodes} 次。
    more:
      en: |
        T was first pushed with g = 6. A program that stopped as soon as T was pushed would print 6.
        A* must wait until T is popped.
      zh: |
        T 第一次入队时 g = 6。如果程序在 T 入队时就停下，就会输出 6。A* 必须等到 T 出队。

  - on: [m4-never-reopen]
    panes: [board, prunings]
    goto: {cut: m4-never-reopen}
    toggles: [estimate]
    say:
      en: Many programs skip a vertex that has been popped, as Dijkstra's algorithm may. With this h, that gives the wrong answer {total.answer}. With h switched off, the same code is right.
      zh: 很多程序照搬 Dijkstra 的写法，出过队的顶点一律跳过。配上这个 h，就会得到错误的答案 {total.answer}。把 h 关掉，同样的代码又是对的。
    more:
      en: |
        Switching off "order by g + h" makes h = 0, which is Dijkstra's algorithm. Then f is just g,
        which never falls along an edge, so no cheaper way can turn up after a pop.
      zh: |
        关掉“按 g + h 出队”就是令 h = 0，也就是 Dijkstra。这时 f 就是 g，沿着边走不会变小，所以出队以后不可能再冒出更便宜的路。
    expect: {answer: 6}

  - board: |
      S T
      S > A 1
      S > B 3
      A > B 1
      B > T 3
      S = 4
      A = 4
      B = 3
    panes: [board, spread]
    goto: end
    say:
      en: "This new h is `consistent`: along each edge, it falls by at most the edge's cost. Then no vertex needs reopening, and the program that never reopens gives the right {answer}."
      zh: 这个新的 h 是`一致`的：沿任何一条边，h 的下降都不超过这条边的代价。这时没有顶点需要重新打开，那个从不重新打开的程序也得到了正确答案 {answer}。
    more:
      en: |
        Check the edge from A to B: h falls from 4 to 3, and the edge costs 1. Along any edge, g rises
        by at least as much as h falls, so f never falls.

        Vertices are therefore popped in order of f. A cheaper way to a vertex has a smaller f all
        along it, so it is always found before the dearer one is popped.
      zh: |
        检查一下 A 到 B 的边：h 从 4 降到 3，边的代价是 1。沿任何一条边，g 增加的量都不少于 h 减少的量，所以 f 不会变小。

        于是顶点按 f 从小到大出队。通往某个顶点更便宜的那条路，沿途的 f 都更小，所以总会在较贵的那条出队之前被找到。
    expect: {answer: 5}

  - off: [m4-never-reopen]
    on: [m3-overestimate]
    board: |
      S T
      S > A 1
      S > B 3
      A > B 1
      B > T 3
      A = 7
    panes: [board, queue]
    goto: solution
    say:
      en: Now h is not even admissible. It says 7 at A, where the true cost is 4. So A is still waiting when T is popped with g = {g}, and reopening cannot help.
      zh: 现在 h 连可采纳都不满足：A 的真实代价是 4，却估成了 7。T 带着 g = {g} 出队时，A 还在排队，重新打开也无济于事。
    more:
      en: |
        A has f = 1 + 7 = 8, which is more than the 6 of the dearer route. The search stops before it
        has looked at the edge from A to B, so there is nothing to reopen.
      zh: |
        A 的 f = 1 + 7 = 8，比那条较贵的路线的 6 还大。搜索还没看到 A 到 B 的边就结束了，自然没有什么可以重新打开。
    expect: {answer: 6}

  - problem: tiles
    algorithm: astar
    board-random: 40
    panes: [board, queue]
    goto: end
    say:
      en: In a sliding puzzle, a move costs 1 and changes the Manhattan distance by 1, so that h is consistent. A* solves this board in {answer} moves and {nodes} pops, and reopens nothing.
      zh: 在数码问题里，每一步的代价是 1，曼哈顿距离也只变化 1，所以这个 h 是一致的。A* 出队 {nodes} 次，求出这一局要 {answer} 步，从不需要重新打开。
    more:
      en: |
        The Manhattan distance adds up the rows and columns between each tile and its place in the
        goal. It is the exact answer to an easier puzzle, in which tiles may pass through each other.
        An h that is made in this way is always consistent.
      zh: |
        曼哈顿距离是每个数字到目标位置的行差与列差之和。假如数字可以互相穿过，它就是那个简化问题的准确答案。
        用这种办法得到的 h 总是一致的。

  - slide:
      en: |
        # The two conditions in summary

        | If h is | then A* |
        |---|---|
        | consistent | is right, and pops each vertex at most once |
        | only admissible | is right if it reopens vertices |
        | neither | may return a dearer route |

        - `Admissible`: h is never more than the true cost left.
        - `Consistent`: h is 0 at the goal, and along each edge it falls by at most the edge's cost.
          Such an h is also admissible.
      zh: |
        # 两种要求小结

        | 如果 h | 那么 A* |
        |---|---|
        | 是一致的 | 正确，每个顶点至多出队一次 |
        | 只是可采纳的 | 允许重新打开才正确 |
        | 两者都不是 | 可能给出较贵的路线 |

        - `可采纳`：h 从不超过真正剩下的代价。
        - `一致`：终点的 h 是 0，而且沿每条边，h 的下降都不超过边的代价。一致的 h 一定可采纳。
expect: {answer: 5, nodes: 5}
