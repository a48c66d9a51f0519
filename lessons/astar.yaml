format: 1
title: {en: From Dijkstra to A*, zh: 从 Dijkstra 到 A*}
about:
  en: Take the cheapest cell first, then add an estimate of the cost left, so that the search heads for the goal.
  zh: 每次先取代价最小的格子；再加上对剩余代价的估计，搜索就会朝着终点去。
problem: grid
algorithm: dijkstra
set: {queue: heap, ties: oldest}
board: |
  ..........
  ..........
  .....444..
  ...S.444.G
  .....444..
  .....444..
  ..........
panes: [board, queue]
pages:
  - slide:
      en: |
        # A* search: the cheapest route

        Walk from S to G, going up, down, left or right. A step costs 1, but a step into the swamp,
        marked 4, costs 4. What is the least total cost? The map may have 1,000 rows and columns.

        ```
        . . . . . . .
        . . 4 4 4 . .      Straight through: 6 steps, which cost 15.
        S . 4 4 4 . G      Round the top: 10 steps, which cost 10.
        . . 4 4 4 . .
        ```

        Breadth-first search (BFS) finds the fewest steps, so it would go straight through. We need
        a search that counts the cost.
      zh: |
        # A* 搜索：代价最小的路线

        从 S 走到 G，每步可以向上、下、左、右走一格。走一步的代价是 1，但走进标着 4 的沼泽，代价是 4。
        总代价最小是多少？地图最大有 1000 行、1000 列。

        ```
        . . . . . . .
        . . 4 4 4 . .      直接穿过去：6 步，代价 15。
        S . 4 4 4 . G      从上面绕过去：10 步，代价 10。
        . . 4 4 4 . .
        ```

        广度优先搜索（BFS）找的是步数最少的路，所以它会直接穿过去。我们需要一种会算代价的搜索。
    more:
      en: |
        BFS keeps the cells that it has found in a queue. It pops one, which means that it takes it
        out, and pushes its new neighbours in. We keep that loop, and change only which cell is
        popped next. One choice gives Dijkstra's algorithm, and a better one gives A*, which is
        read "A star".

        A cell is written (row, column), and both count from 0.
      zh: |
        BFS 把已经发现的格子放在队列里：取出一个（出队），再把它没到过的邻居放进去（入队）。
        这个循环保持不变，我们只改“下一个让谁出队”。一种选法得到 Dijkstra 算法，更好的选法得到 A*，读作“A 星”。

        格子记作（行, 列），行和列都从 0 数起。

  - goto: {event: push, where: {state: "(3,5)"}}
    play: end
    say:
      en: "Let `g` be the cost from S to a cell. `Dijkstra's algorithm` always pops the least g, using a queue called a `heap`. It spreads in all directions, and needs {total.nodes} pops."
      zh: 把从 S 走到一个格子的代价记作 `g`。`Dijkstra 算法`用一种叫`堆`的队列，总让 g 最小的先出队。它朝四面八方扩散，一共出队 {total.nodes} 次。
    more:
      en: |
        A heap, or `priority queue`, hands out its least entry first, whenever that was pushed. The
        swamp cell (3,5) has g = 5, so it waits while cheaper cells pass it. When two cells have equal g,
        this heap takes the older one, as the top line of the list says. A swamp cell that has not
        been reached shows +4, which is what entering it adds to g.

        A popped cell has its final g: every other way to it passes through a waiting cell, which
        already costs at least as much. The answer, {total.answer}, is right. But the search also
        covers the far left of the map, because it takes no notice of where G is.
      zh: |
        堆也叫`优先队列`：不管谁先入队，总是最小的先出来。沼泽格 (3,5) 的 g = 5，所以更便宜的格子都会排到它前面。
        列表最上面一行写着出队的规则：先比 g，相等时先入队的先出队。还没走到的沼泽标着 +4，表示走进去 g 要加 4。

        一个格子出队时，它的 g 就是最终结果：别的路都要经过某个还在排队的格子，而那里的代价已经不比它小了。
        答案 {total.answer} 是对的。可是搜索连地图最左边也走遍了，因为它完全不管 G 在哪里。
    expect: {answer: 10}

  - algorithm: astar
    set: {queue: heap}
    panes: [board, queue]
    goto: pop
    play: {event: pop}
    say:
      en: "A* also estimates the cost that is left: `h` counts the steps to G as if the map were empty. From S, that is 6. A* pops the least `f` = g + h, so cells that lead towards G go first."
      zh: 再用 `h` 估计剩下的代价：h 是格子与 G 的行差加列差。A* 让 `f` = g + h 最小的格子先出队，于是朝着 G 的格子排到了前面。
    more:
      en: |
        h is called the `heuristic`, or the estimate. This one is the `Manhattan distance`: the
        difference in rows plus the difference in columns. The real way cannot cost less, so any
        route through a cell costs at least its f.

        G is at (3,9). All four neighbours of S have g = 1. The one on the right, (3,4), has h = 5
        and f = 6. The other three have h = 7 and f = 8, so they wait. When two cells have equal f, this
        heap takes the newer one.
      zh: |
        h 叫作`估价函数`。这里用的是`曼哈顿距离`，也就是假如没有沼泽和墙，剩下的路要花多少。
        所以，经过一个格子的任何路线，代价都至少是它的 f。

        G 在 (3,9)。S 的四个邻居都有 g = 1。右边的 (3,4) 有 h = 5、f = 6；另外三个都是 h = 7、f = 8，只好先等着。
        f 相等时，这里的堆取最新的，也就是让最后入队的先出队。

  - goto: {event: push, where: {state: "(2,4)"}}
    ask: f
    say:
      en: (3,4) has g = 1. A step into the swamp costs 4, and G is at (3,9).
      zh: 刚出队的 (3,4) 有 g = 1。走进沼泽的代价是 4，G 在 (3,9)。
    more:
      en: |
        The step into the swamp makes g = 1 + 4 = 5. The cell is in the same row as G and 4 columns
        from it, so h = 4, and f = 5 + 4 = 9.

        g is exact, and includes the swamp that we have entered. h knows nothing of the swamp that
        is still ahead. The cells with f = 8 will now go first, although they are farther from G.
      zh: |
        走进沼泽后，g = 1 + 4 = 5。这一格与 G 同行，相差 4 列，所以 h = 4，f = 5 + 4 = 9。

        g 是准确的，已经走过的沼泽都算在里面；h 却不知道前面还有沼泽。
        接下来，f = 8 的那些格子虽然离 G 更远，却会先出队。

  - slide:
      en: |
        # Why A* finds the cheapest route

        1. h is never more than the true cost left. Such an h is `admissible`.
        2. Until G is popped, some cell of the cheapest route waits in the queue, and its f is at
           most that route's cost.
        3. If a more expensive route reaches G, then G has a larger f than that cell. So G is not
           popped yet.

        An h that is too large breaks this. Here are two routes from S to G, with the cost of each
        step. Suppose that cell P has h = 5:

        ```
        S --1-- P --1-- G     The route by P costs 2, but P has f = 6.
        S ------3------ G     So G is popped first, with cost 3.
        ```
      zh: |
        # 为什么 A* 找到的代价最小

        1. h 从不超过真正剩下的代价。这样的 h 叫作`可采纳`的。
        2. G 出队之前，最优路线上总有一个格子在排队，它的 f 不超过最优路线的代价。
        3. 如果沿更贵的路到达 G，G 的 f 就比那个格子的大，不可能抢先出队。

        h 估得太大就不对了。下图线上的数是代价，假设格子 P 的 h = 5：

        ```
        S --1-- P --1-- G     经过 P 只要 2，可是 P 的 f = 6。
        S ------3------ G     于是 G 先出队，得到的代价是 3。
        ```
    more:
      en: |
        Our h is admissible because each step changes the row or the column by 1, and costs at
        least 1. At G itself h is 0, so there f is just the cost of the route.

        The small example shows one more thing. Even with a good h, G is first pushed with cost 3.
        So A* must stop when G is popped, and not when it is pushed.
      zh: |
        我们的 h 是可采纳的：每一步只能让行或列变化 1，而代价至少是 1。在 G 处 h = 0，所以那里的 f 就是整条路线的代价。

        这个小例子还说明一件事：即使 h 没有问题，G 第一次入队时的代价也是 3。所以 A* 必须等 G 出队才停，不能一入队就停。

  - board: |
      ....
      S44G
      ....
    panes: [code, board]
    goto: pop
    play: {event: push, nth: 2}
    say:
      en: "The loop pops the cell `u` with the least f. `dis` holds the best g found for each cell. A neighbour is pushed only if this way to it is cheaper, and then its f is g + h."
      zh: 循环每次取出 f 最小的格子 `u`。`dis` 记录每个格子目前最小的 g。如果从 u 走到邻居的 g 比 dis 里记的更小，就更新 dis，算出 f，让邻居入队。
    more:
      en: |
        `w[r][c]` is the cost of entering a cell, `can_go` tests for a wall, and `(gr, gc)` is the
        goal. In a maze `turn` is 2, so d goes up, right, down and left, and `len` is 1. Costs are
        `double` only for maps with diagonal steps, and `1e-9` allows for their rounding.

        `starts` holds only S, and `dis` begins very large. A `priority_queue` is the heap of the
        C++ library. It pops its largest entry, so the program defines `<` for `Node` backwards: the
        node with the larger f counts as the smaller one.

        When a cheaper way to a cell is found, the old entry stays in the heap. It is `stale`, and
        the test `u.g > dis[u.r][u.c]` skips it. This command prints the whole program:

        ```
        searchlab code grid --algorithm astar
        ```
      zh: |
        `w[r][c]` 是走进一个格子的代价，`can_go` 检查会不会撞墙，`(gr, gc)` 是终点。在迷宫里 `turn` 是 2，
        所以 d 依次是上、右、下、左，`len` 是 1。代价用 `double` 只是为了能斜着走的地图，`1e-9` 用来容忍小数的误差。

        `starts` 里只有 S，`dis` 的初值是一个很大的数。`priority_queue` 是 C++ 现成的堆，默认先取最大的，所以程序把 `Node` 的大小反过来规定：f 越大算越小。

        找到通往某个格子更便宜的路以后，旧的记录还留在堆里，但已经`作废`，`u.g > dis[u.r][u.c]` 这一句会跳过它。
        这条命令可以输出完整的程序：

        ```
        searchlab code grid --algorithm astar
        ```

  - board: |
      ..........
      ..........
      .....444..
      ...S.444.G
      .....444..
      .....444..
      ..........
    panes: [board]
    versus: {algorithm: dijkstra, set: {queue: heap, ties: oldest}}
    goto: solution
    play: end
    say:
      en: On the left, A* has reached G after {total.nodes} pops. On the right, Dijkstra's algorithm has popped as many cells, and is still near S. It needs {page2.nodes} pops for the same answer.
      zh: 左边的 A* 出队 {total.nodes} 次就到了 G。右边的 Dijkstra 做了同样多的工作，却还在 S 附近；它要出队 {page2.nodes} 次才得到同样的答案。
    more:
      en: |
        Once G is reached, the route turns green, and the cells still in the queue keep only their
        blue numbers. So the coloured area is what the search popped.

        Dijkstra's algorithm pops every cell whose g is below the answer. A* can leave a cell alone
        as soon as g + h is above the answer. Among cells with equal f, this A* takes the newest, so
        it keeps following one promising route.

        The three searches are one family. A* with h = 0 is Dijkstra's algorithm. If every step also
        costs 1, it pops the cells layer by layer, which is BFS.
      zh: |
        到达 G 以后，路线变成绿色，还在排队的格子只留下蓝色的数字，所以有底色的区域就是出过队的格子。

        凡是 g 小于答案的格子，Dijkstra 都要让它出队。A* 则不同：只要 g + h 大于答案，这个格子就不用管了。
        f 相等时，这里的 A* 先取最后入队的，所以它会顺着一条有希望的路一直走下去。

        这三种搜索是一家人。A* 令 h = 0 就是 Dijkstra；如果每一步的代价又都是 1，格子就一层一层地出队，那就是 BFS。

  - board-random: 256
    panes: [board]
    versus: {algorithm: dijkstra, set: {queue: heap, ties: newest}}
    goto: end
    say:
      en: This map has 256 rows and 256 columns, with walls in grey. A*, on the left, pops {nodes} cells. On the right h is switched off, which gives Dijkstra's algorithm, and it pops {off.estimate}.
      zh: 这张地图有 256 行、256 列，深灰色的是墙。左边的 A* 出队 {nodes} 次。右边关掉了 h，也就是 Dijkstra，要出队 {off.estimate} 次。
    more:
      en: |
        The shaded area is what each search has popped. The bands of colour on the right show how it
        spread from S. Both find a route of the same cost. This map has no swamp, so every step
        costs 1.

        The closer h is to the true cost, the less A* searches. In a maze of long winding corridors
        h says little, and A* saves little.
      zh: |
        有底色的区域是已经出队的格子，右边一圈圈的色带表示搜索是怎样从 S 扩散开的。
        两边找到的路线代价相同。这张地图没有沼泽，每一步的代价都是 1。

        h 越接近真实的代价，A* 搜得越少。如果迷宫里全是弯弯曲曲的长走廊，h 提供不了多少信息，A* 也就省不了多少。

  - slide:
      en: |
        # A* in summary

        - `Use it` for the cheapest way to one goal, when no step costs less than 0 and you can
          estimate the cost left.
        - `Write it` like BFS, with a heap that pops the least f = g + h. g is the cost so far, and
          h must never overestimate the rest.
        - `Its cost` is a heap operation for each push and pop, and memory for every state that it
          reaches.
        - `The usual mistake` is to stop when the goal is pushed. Stop when it is popped.
        - `Solve next`: Luogu P4779 (Dijkstra), then P1379 (the eight puzzle) with A*.
      zh: |
        # A* 小结

        - `什么时候用`：只有一个终点，求最小代价；代价都不是负数，而且能估计剩下的代价。
        - `怎么写`：和 BFS 一样，但用堆让 f = g + h 最小的先出队。g 是已花的代价，h 绝不能高估剩下的代价。
        - `时间和空间`：堆里即使有一百万个状态，入队或出队一次也只要比较几十次；到过的状态都要存下来。
        - `常见错误`：终点一入队就停。应当等它出队再停。
        - `接着练`：洛谷 P4779（Dijkstra），再用 A* 做 P1379（八数码）。
    more:
      en: |
        To find an admissible h, remove a rule of the problem, and solve the easier problem exactly.
        Here we removed the swamp and the walls.

        To check your own A*, run it again with h = 0. If the answer changes, suspect your h. When
        there are too many states to store, use IDA*, which has the same g, h and f but no queue.
      zh: |
        怎样找到可采纳的 h？去掉题目里的某条限制，再求出这个简单问题的准确答案。这里去掉的是沼泽和墙。

        写完 A* 后，令 h = 0 再跑一遍。如果答案变了，先怀疑 h。状态多得存不下时，可以改用 IDA*：它用同样的 g、h、f，但不需要队列。
expect: {answer: 10}
