format: 1
title: {en: Walks on a budget, zh: 魔法猪学院：能量够走几条路}
about:
  en: List the shortest walks in order until a budget is spent, when k is not known in advance.
  zh: 事先不知道 k 的 k 短路：从短到长依次选，直到能量用完。
problem: path-budget
algorithm: astar
board: |
  3 5 14.5
  1 2 1
  2 1 1.5
  2 3 2
  1 3 4
  3 2 1
panes: [board]
pages:
  - slide:
      en: |
        # Walks on a budget (Luogu P2483)

        A graph has vertices 1 to n, joined by one-way edges that each have a cost. A `walk` goes from
        1 to n. It may repeat vertices, but it ends as soon as it reaches n.

        You have a `budget`, and may buy each different walk once, for the sum of its edges' costs.
        How many walks can you buy?

        There are up to 5,000 vertices and 200,000 edges. The costs and the budget need not be whole
        numbers.
      zh: |
        # 魔法猪学院（洛谷 P2483）

        有向图的点编号为 1 到 n，每条边有一个花费。一条`路`从 1 走到 n，可以重复经过同一个点，
        但一到 n 就结束。

        你有一定的`总能量`。每条不同的路最多选一次，选它要消耗的能量是沿途各边的花费之和。最多能选几条路？

        最多有 5000 个点、200000 条边。花费和总能量都可能是小数。
    more:
      en: |
        Every walk counts as one, whatever it costs. If we had bought a costly walk and left a cheaper
        one, we could swap them and have money to spare. So it is best to buy the walks in order of
        cost, until the next one does not fit.

        The lesson on the k-th shortest path lists walks in just that order. The difference is that k
        is now the answer, and not part of the input.
      zh: |
        不管花费多少，每条路都只算一条。假如选了一条贵的，却没选更便宜的，把两者对调，能量只会剩得更多。
        所以最好的办法是从便宜到贵依次选，直到下一条选不起为止。

        “第 k 短路”那一课正是按这个顺序列出各条路的。区别在于，现在 k 是要求的答案，而不是输入。

  - panes: [board, queue]
    goto: solution
    play: solution
    say:
      en: A* lists the walks, cheapest first. Here h is each vertex's exact distance to the goal, vertex 3, and no duplicate is refused. Each pop of the goal buys one walk.
      zh: A* 按花费从小到大列出各条路。这里的 h 是每个点到终点（3 号点）的准确距离，而且不判重。终点每出队一次，就选下一条路。
    more:
      en: |
        We get h by running Dijkstra's algorithm backwards from the goal. A* then pops the entry with
        the least f = g + h, where g is the cost so far. As h is exact, f is the cost of the cheapest
        walk that begins in that way.

        The bar shows how much of the budget of 14.5 is spent. The first walk is 1→2→3, for 3. The
        second is 1→3, for 4.
      zh: |
        h 是从终点反向做一遍 Dijkstra 求出的。然后 A* 每次让 f = g + h 最小的一项出队，g 是已有的花费。
        因为 h 是准确的，f 就是以这一段开头的最便宜的路的花费。

        横条表示总能量 14.5 已经用掉了多少。第一条路是 1→2→3，花费 3；第二条是 1→3，花费 4。

  - goto: {event: solution, where: {solutions: 3}}
    panes: [board]
    ask:
      question:
        en: If the budget were 30, how many walks could we buy in all?
        zh: 如果总能量是 30，一共能选几条路？
      answer: 5
      because:
        en: The cheapest walks cost 3, 4, 5.5, 6.5 and 8, which is 27 in all. The sixth costs 9, and does not fit.
        zh: 最便宜的几条路依次花费 3、4、5.5、6.5、8，合计 27。第六条要花 9，选不起了。
    say:
      en: The third walk goes round 1→2→1 first. A walk may go round that circle any number of times, but it may not go on from vertex 3.
      zh: 第三条路先绕了一圈 1→2→1。这个圈绕多少次都可以，但是到了 3 号点就不能再走。
    more:
      en: |
        The circle costs 1 + 1.5 = 2.5. Every walk goes round it some number of times, and then ends
        with 1→2→3 for 3, or with 1→3 for 4. So the costs are 3 and 4, then 5.5 and 6.5, then 8 and 9,
        and so on.

        With our real budget of 14.5, only 2 is left after three walks. The fourth does not fit, so
        the answer is 3.
      zh: |
        绕一圈的花费是 1 + 1.5 = 2.5。每条路都是先绕若干圈，最后走 1→2→3（花费 3）或者 1→3（花费 4）。
        所以各条路的花费依次是 3 和 4、5.5 和 6.5、8 和 9，依此类推。

        实际的总能量是 14.5，选完三条路只剩下 2，第四条选不起，所以答案是 3。

  - panes: [board, code]
    goto: {event: solution, nth: 1}
    play: fail
    say:
      en: "`budget` is what we have left. When the goal is popped, we pay for that walk and count it in `ans`. We stop as soon as the least f is more than the budget."
      zh: "`budget` 是剩余的能量。终点出队时，扣掉这条路的花费，并给 `ans` 加 1。一旦最小的 f 超过了剩余的能量，就停止。"
    more:
      en: |
        `measure` is the backward Dijkstra, which fills `h`. An entry holds f, g and its vertex u.
        `out[a.u]` lists the edges that leave it, each with its end `to` and its cost `w`. A vertex
        whose h is still `INF` has no way to the goal, and is skipped.

        This command prints the whole program:

        ```
        searchlab code path-budget --algorithm astar --off surplus
        ```
      zh: |
        `measure` 是反向的 Dijkstra，负责求出 `h`。
        队列里的一项包含 f、g 和所在的点 u。`out[a.u]` 列出它的出边，`to` 是边的终点，`w` 是花费。h 仍是 `INF` 的点到不了终点，
        直接跳过。

        这条命令可以输出完整的程序：

        ```
        searchlab code path-budget --algorithm astar --off surplus
        ```

  - on: [pass-goal]
    panes: [board]
    board: |
      3 5 19
      1 2 1
      2 1 4
      2 3 2
      1 3 9
      3 2 1
    goto: {event: solution, nth: 2}
    say:
      en: Here is a common mistake, on new costs. The search has gone on from the goal, and bought 1→2→3→2→3. That is not allowed, because a walk ends when it first reaches 3.
      zh: 换一组花费，看一个常见的错误：搜索到了终点还往下走，选了 1→2→3→2→3。这条路不合法，因为第一次到达 3 号点就应该结束。
    more:
      en: |
        The k-th shortest path does allow such walks, so the mistake is easy to copy from that
        program. Here it gives 3 walks instead of 2.

        The cure is simple. When you read the input, leave out every edge that starts at vertex n.
      zh: |
        第 k 短路允许这样的路，所以照搬那个程序很容易犯这个错误。在这里，它会算出 3 条，
        而正确答案是 2 条。

        改正的方法很简单：读入时，把从 n 号点出发的边全部丢掉。

  - off: [pass-goal]
    on: [strict-budget]
    board: |
      2 2 3.3
      1 2 1.1
      1 2 2.2
    goto: fail
    expect: {answer: 1}
    say:
      en: These two walks cost 1.1 and 2.2, and the budget is 3.3. We may spend it all, so both fit. A test written with < instead of ≤ wrongly refuses the second.
      zh: 这两条路的花费是 1.1 和 2.2，总能量是 3.3。能量允许恰好用完，所以两条都能选。如果把 ≤ 写成 <，第二条就被错误地丢掉了。
    more:
      en: |
        Even ≤ fails here if the costs are stored as `double`. That type cannot hold 1.1 exactly, and
        it finds 1.1 + 2.2 to be slightly more than 3.3.

        Our program multiplies every cost by a million and rounds it to a whole number, so that its
        sums are exact. Another way is to allow a tiny error in the comparison.
      zh: |
        如果用 `double` 存花费，即使写的是 ≤ 也会出错。`double` 不能精确表示 1.1，
        算出的 1.1 + 2.2 会比 3.3 略大一点。

        我们的程序把每个花费乘以一百万，再四舍五入成整数，这样求和就是精确的。
        另一种办法是在比较时允许一个很小的误差。

  - off: [strict-budget]
    on: [surplus]
    board-random: 300
    panes: [queue]
    goto: {cut: surplus}
    say:
      en: On this graph of 300 vertices the queue grows large. Once the walks that we know of cost more than the budget together, a costlier one need not be pushed. That saves {total.cuts.surplus} pushes.
      zh: 在这张 300 个点的图上，队列会变得很长。一旦已知的路加起来超过了总能量，更贵的路就不必入队。这条规则省下了 {total.cuts.surplus} 次入队。
    more:
      en: |
        We do not know k, so we cannot limit each vertex to k pops. But each f is the cost of a real
        walk, which we know of as soon as it is pushed. If the cheaper walks already use up the
        budget, this one will never be bought.

        The rule saves memory. It does not save pops, since these entries would never have reached the
        front.
      zh: |
        事先不知道 k，就没法规定每个点最多出队 k 次。不过每个 f 都是一条真实的路的花费，
        一入队我们就知道了。如果更便宜的路已经能把能量用完，这条路就永远轮不到。

        这条规则省的是内存。出队的次数不会减少，因为这些项本来就排不到队首。

  - slide:
      en: |
        # A faster way: list only the detours

        A* pops every vertex of every walk, which is slow if the walks are long.

        1. Give each vertex one edge that starts its cheapest way to the goal. Call every other edge a
           `detour`.
        2. A detour from u to v adds `cost + h(v) − h(u)` to a walk.
        3. A walk costs h(1), plus what its detours add. So a list of detours describes the whole walk.

        From each walk we get the next ones in two ways: `add` a detour after the last, or `swap` the
        last for a costlier one.
      zh: |
        # 更快的做法：只记非树边

        A* 要让每条路上的每个点都出队，路很长时就很慢。

        1. 给每个点选定一条沿最短路通往终点的出边，它们组成最短路树。其余的边叫作`非树边`。
        2. 走一条从 u 到 v 的非树边，多花的部分是 `边的花费 + h(v) − h(u)`。
        3. 一条路的花费等于 h(1) 加上各条非树边多花的部分。所以只要列出非树边，就确定了整条路。

        由一条路得到后面的路有两种办法：在最后再`添`一条非树边，或者把最后一条`换`成更贵的。
    more:
      en: |
        This part is advanced, and you may skip it at first. Between two detours, a walk simply
        follows the cheapest way towards the goal, so there is nothing to search there.

        For each vertex we keep a `heap` of all the detours that leave its cheapest way. A heap is a
        tree with the cheapest item on top, in which each item has at most two below it, and neither
        of those is cheaper. To add, we take the top of a heap. To swap, we take an item just below
        the last detour.
      zh: |
        这一部分比较难，初学时可以跳过。在两条非树边之间，路只是沿着最短路朝终点走，没有什么需要搜索的。

        我们给每个点建一个`堆`，存放从它的最短路上岔出去的所有非树边。堆是一棵树，最便宜的在顶上，
        每一项最多有两个子结点，而且都不比它便宜。“添”就是取堆顶，“换”就是取最后一条非树边在堆里的子结点。

  - algorithm: dijkstra
    board: |
      3 4 30
      1 2 1
      2 1 1.5
      2 3 2
      1 3 4
    panes: [board, queue]
    goto: {event: push, nth: 3}
    play: {event: solution, nth: 3}
    say:
      en: Each edge now shows what it adds, so the detours are 1→3 and 2→1. An entry in the queue is a whole walk. It is named by its last detour, and g is its full cost.
      zh: 现在每条边上标的是走它要多花多少，非树边是 1→3 和 2→1。队列里的一项就是一整条路，用它的最后一条非树边命名，g 是整条路的花费。
    more:
      en: |
        The cheapest walk costs 3, and has no detour. Adding 1→3 gives the walk that costs 4. Swapping
        that for 2→1 gives 3 + 2.5 = 5.5. Adding 1→3 after that gives 6.5.

        These are the same walks that A* found, in the same order. But now each takes one pop, and at
        most three pushes.
      zh: |
        最便宜的路花费 3，没有非树边。添上 1→3，得到花费 4 的路；把它换成 2→1，得到 3 + 2.5 = 5.5；
        在这之后再添上 1→3，得到 6.5。

        这些路和 A* 找到的一样，顺序也一样。但现在每条路只需要出队一次，最多入队三次。

  - board-random: 300
    goto: fail
    say:
      en: This is the graph of 300 vertices again. Listing detours buys {solutions} walks in {nodes} pops, where A* took {page7.nodes}.
      zh: 再看那张 300 个点的图。只记非树边的做法选出了 {solutions} 条路，只出队 {nodes} 次，而 A* 要 {page7.nodes} 次。
    more:
      en: |
        A vertex's heap is the heap of the next vertex on its cheapest way, with its own detours
        added. Copying whole heaps would take too much memory. So they share their parts, and only
        what changes is copied. Such heaps are called `persistent`.

        This command prints the whole program:

        ```
        searchlab code path-budget
        ```
      zh: |
        一个点的堆，等于它在最短路上的下一个点的堆，再加上它自己的非树边。把整个堆复制一遍太费内存，
        所以各个堆共用相同的部分，只复制有改动的结点。这样的堆叫作`可持久化堆`。

        这条命令可以输出完整的程序：

        ```
        searchlab code path-budget
        ```

  - slide:
      en: |
        # Walks on a budget in summary

        - `Buy` the walks in order of cost, until the next does not fit.
        - `A*` with an exact h lists them, and is short to write. It pops every vertex of every walk.
        - `Heaps of detours` need one pop for each walk, however long it is.
        - `The usual mistakes` are to walk on from the goal, and to lose a walk that fits exactly.
        - `Solve next`: Luogu P2483 (this problem).
      zh: |
        # 魔法猪学院小结

        - `怎么选`：按花费从小到大选，直到下一条选不起为止。
        - `A*`：用准确的 h 依次列出各条路，代码短，但每条路上的每个点都要出队。
        - `可持久化堆`：只记非树边，不管路有多长，每条路只出队一次。
        - `常见错误`：到了终点还往下走；丢掉恰好把能量用完的那条路。
        - `接着练`：洛谷 P2483（本题）。
    more:
      en: |
        Write the A* version first. If it is too slow or uses too much memory on large inputs, it is
        still useful: you can test the version with heaps against it on small graphs.
      zh: |
        建议先写 A* 的版本。即使它在大数据上超时或者超出内存，也仍然有用：
        可以在小图上用它和可持久化堆的版本对拍。
