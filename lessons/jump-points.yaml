format: 1
title: {en: "Jump points: faster routes on a grid", zh: 跳点搜索：网格寻路再提速}
about:
  en: Buckets make each pop cheaper, jump points skip most cells, and landmarks improve h.
  zh: 桶队列让每次出队更快；跳点搜索让大多数格子不用入队；路标让估价更准。
problem: grid
algorithm: astar
set: {queue: heap}
panes: [board, queue]
pages:
  - slide:
      en: |
        # Jump points: faster routes on a grid

        Find the cheapest route from S to G, on a map of open cells and walls. This time we may step
        in eight directions:

        ```
        √2   1  √2       A straight step costs 1.
         1   S   1       A diagonal step costs √2, or about 1.41.
        √2   1  √2       It needs both cells beside it to be open.
        ```

        A* solves this, but a game may need many routes every second. We will make each pop cheaper,
        and then make far fewer of them.
      zh: |
        # 跳点搜索：网格寻路再提速

        地图由空地和墙组成，求从 S 到 G 的最短路。这一次可以朝八个方向走：

        ```
        √2   1  √2       直走一步，代价是 1。
         1   S   1       斜走一步，代价是 √2，约 1.41。
        √2   1  √2       斜走时，两侧的格子都必须是空地。
        ```

        A* 能解决这个问题，但游戏里每秒可能要找很多条路。我们先让每次出队更快，再大幅减少出队的次数。
    more:
      en: |
        Recall that A* pops the cell with the least f = g + h. Here g is the cost from S, and the
        estimate h is what the rest would cost if there were no walls: diagonal steps until we are in
        line with G, and then straight steps.
      zh: |
        回忆一下：A* 每次让 f = g + h 最小的格子出队。g 是从 S 走到这里的代价；
        估价 h 是假设没有墙时剩下的代价，也就是先斜走到与 G 同行或同列，再直走过去。

  - goto: end
    say:
      en: Plain A* pops {nodes} cells on this map. Many lie in the dead end in front of S, because h does not know about the walls. Each cell shows its f, rounded down.
      zh: 在这张图上，普通的 A* 出队 {nodes} 个格子。其中很多在 S 前方的死胡同里，因为 h 不考虑墙。格子里的数是它的 f，已向下取整。
    more:
      en: |
        On an empty map this h is exact, so no estimate that ignores the walls can be better. We have
        to save work in other ways.

        The queue is a `heap`, the usual kind of priority queue. Its pushes and pops take longer as it
        grows, and that is the first thing that we will improve.
      zh: |
        在没有墙的地图上，这个 h 是完全准确的，所以只要不考虑墙，就没有更好的估价了。
        我们得从别的地方省时间。

        这里的队列是`堆`，也就是常用的优先队列。堆越大，入队和出队就越慢，我们先来改进这一点。

  - set: {queue: buckets}
    goto: {event: pop, nth: 12}
    say:
      en: A `bucket queue` keeps a list, or bucket, for each narrow range of f. A push just adds the cell to its bucket. Only the first bucket has to be kept in order.
      zh: "`桶队列`把 f 分成许多很窄的区间，每个区间对应一个列表，叫作桶。入队时只要把格子放进对应的桶，只有最前面的桶才需要排序。"
    more:
      en: |
        Each bucket is 1/16 wide, and is named by the least f that it can hold. One step raises g by
        at most √2, and h by at most √2. So every f in the queue is less than 3 above the least, and
        64 buckets are enough. A bucket that has been emptied is used again for higher values.

        The cells are popped in the same order of f as before. From the next page on we use the heap
        again, as our program does.
      zh: |
        每个桶的宽度是 1/16，用它能存放的最小的 f 来命名。走一步，g 最多增加 √2，h 也最多增加 √2，
        所以队列里的 f 比最小值大不到 3，有 64 个桶就够了。取空的桶可以循环使用，存放更大的 f。

        格子仍然按 f 从小到大出队。从下一页起我们换回堆，和后面的程序保持一致。

  - set: {queue: heap}
    on: [diagonal-first]
    goto: {event: pop, nth: 3}
    ask: cut
    say:
      en: Many routes are the same steps in another order. Of those, we now keep only the one with its `diagonal steps first`. We came straight from S to (3,3).
      zh: 很多路线只是同样几步换了顺序。现在规定，这些路线中只保留`先斜走再直走`的那条。我们是从 S 直走到 (3,3) 的。
    more:
      en: |
        Going right and then up-right costs the same as going up-right and then right. One of them is
        enough.

        The cell (2,3) is refused. A diagonal step from (3,2) reaches it more cheaply than a turn at
        (3,3). In open ground, a route that is going straight never needs to turn: it could have gone
        diagonally earlier, at no more cost.
      zh: |
        先向右再向右上，和先向右上再向右，代价完全相同，保留一种就够了。

        (2,3) 会被挡掉，因为从 (3,2) 斜走一步就能到，比在 (3,3) 转弯更省。在空旷的地方，
        直走的路线永远不需要转弯：如果要转，早一点斜走也不会更贵。

  - goto: {event: push, where: {parent: "(4,4)"}}
    say:
      en: A straight route now turns only at a `corner`, where a wall beside it ends. Elsewhere, popping a cell just pushes the next one in line. That is work that we can save.
      zh: 现在，直走的路线只在`拐角`处转弯，也就是旁边的墙到头的地方。在其他地方，一个格子出队只是为了让下一格入队，这些工作可以省掉。
    more:
      en: |
        A corner is an exception because the wall blocked the earlier diagonal step. The cells behind
        the wall may have no cheaper way in, so the turn must be allowed.

        After a diagonal step there are three ways on. After up-right, for example, they are up-right
        again, up, and right.
      zh: |
        拐角之所以是例外，是因为墙挡住了“早一点斜走”的那一步。墙后面的格子可能没有更省的走法，
        所以必须允许在这里转弯。

        斜走一步之后，有三个方向可以继续。比如向右上走之后，可以继续向右上，也可以向上或者向右。

  - on: [jump-points]
    goto: {cut: jump-points}
    play: {event: pop}
    say:
      en: "So we `jump`: we scan along each direction, and push only a cell where the route may turn, or the goal. That cell is a `jump point`. A scan that ends at a wall pushes nothing."
      zh: 所以我们直接`跳`过去：沿每个方向一路扫描，只让可能转弯的格子或者终点入队，这样的格子叫作`跳点`。如果一直扫到墙，就一格也不入队。
    more:
      en: |
        A straight scan stops at a corner or at the goal. A diagonal scan makes two straight scans
        from each cell that it passes, and stops if either of them finds something.

        From S, only two of the eight directions give a jump point. One is (0,4), from which a scan to
        the right finds the end of the top wall. The scan into the dead end finds nothing, so no cell
        there enters the queue.
      zh: |
        直着扫描，遇到拐角或终点就停下。斜着扫描时，每经过一格，都要再向两个直的方向各扫描一次，
        只要其中一次有发现，就停在这一格。

        从 S 出发，八个方向中只有两个找到了跳点。其中一个是 (0,4)，从它向右扫描，能发现上方那堵墙的尽头。
        扫进死胡同的那一次什么也没发现，所以那里的格子都不用入队。

  - panes: [code]
    goto: {event: pop, where: {state: "(0,4)"}}
    play: {event: push}
    say:
      en: Two calls are added to A*. `needed` says whether direction d keeps the diagonal steps first. `jump` returns k, the steps to the next jump point, or 0 if there is none.
      zh: 程序只比 A* 多了两处调用：`needed` 判断方向 d 是否符合“先斜走再直走”；`jump` 返回到下一个跳点的步数 k，没有跳点则返回 0。
    more:
      en: |
        The directions are numbered 0 to 7, clockwise from up, so the odd ones are diagonal. `dr` and
        `dc` give each one's step, and `len` its cost. An entry remembers the direction `d` in which
        it arrived. `corner` tests whether a wall at the side has just ended.

        `w[r][c]` is 1 for an open cell and 0 for a wall, and `dis` holds the least g for each cell.
        `turn` is 1 here; it is 2 for mazes with only four directions.

        This command prints the whole program:

        ```
        searchlab code grid --off landmarks
        ```
      zh: |
        八个方向从“上”开始顺时针编号为 0 到 7，
        奇数是斜向。`dr` 和 `dc` 是各方向的位移，`len` 是一步的代价。
        队列里的每一项都记着自己是沿哪个方向 `d` 来的。`corner` 判断旁边的墙是不是刚好到头。

        `w[r][c]` 为 1 表示空地，为 0 表示墙；`dis` 记录每格最小的 g。`turn` 在这里是 1，
        在只能走四个方向的迷宫里是 2。

        这条命令可以输出完整的程序：

        ```
        searchlab code grid --off landmarks
        ```

  - goto: end
    panes: [board]
    versus: {off: [diagonal-first, jump-points]}
    say:
      en: Both searches find a route that costs {answer}. With jump points, on the left, A* pops {nodes} cells. Without them, on the right, it pops {page2.nodes}.
      zh: 两种搜索找到的路线代价都是 {answer}。左边用了跳点，只出队 {nodes} 个格子；右边是普通的 A*，要出队 {page2.nodes} 个。
    more:
      en: |
        "Diagonal steps first" alone saves no pops here: it takes {off.jump-points}. Its value is that
        it leaves long runs with no choice in them, which the jumps can then cross at once.

        The scans still look at many cells, so the time saved is less than these counts suggest. But
        looking at a cell is much cheaper than pushing and popping it.
      zh: |
        只用“先斜走再直走”，出队次数并没有减少，是 {off.jump-points} 次。
        它的作用是留下一段段没有分岔的直线，让跳跃能够一次跨过去。

        扫描时仍然要查看很多格子，所以省下的时间没有出队次数显示的那么多。不过，
        查看一个格子比让它入队再出队快得多。

  - board: |
      type octile
      height 47
      width 95
      map
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............................................@...............@...............@...............
      ...............................................@...............@...............................
      ...............@...............@...............@...............@...............................
      ...............@...............@...............................@...............@...............
      ...............@...............@...............................@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      @@@@@@@@@@@@@@@@@@@@@@@..@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@..@@@@@@@@@@@@@@@@@@@@@@..@@@@@@@@@@@@
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............................
      ...............@...............@...............................@...............................
      ...............@...............@...............................................@...............
      ...............@...............@...............@...............................@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      @@@@@@@@@@@@@@@@@@@@@..@@@@@@@@@@@@@@@@@@@..@@@@@@@..@@@@@@@@@@@@@@@@@@@@..@@@@@@@@@@@@@@@@@@@@
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............................
      ...............@...............@...............@...............@...............................
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............................@...............................................@...............
      ...............................@...............................................@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      @@@@@..@@@@@@@@@@@@@@@@..@@@@@@@@@@..@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@..@@@@@@@@@@@@@@@@@@@@..@@
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............@...............@...............@...............@...............
      ...............@...............................................@...............@...............
      ...............@...............................................@...............@...............
      ...............................@...............@...............@...............................
      ...............................@...............@...............@...............................
      ...............@...............@...............@...............................@...............
      ...............@...............@...............@...............................@...............
      ...............@...............@...............@...............@...............@...............
      start 2 3 goal 90 42
    panes: [board]
    goto: end
    say:
      en: Jump points work well on maps of rooms and doors, which have few corners. On this one A* pops {nodes} cells with them, and {off.redundancy} without.
      zh: 由房间和门组成的地图拐角很少，很适合跳点搜索。在这张图上，用跳点只出队 {nodes} 个格子，不用则要 {off.redundancy} 个。
    more:
      en: |
        This map has 47 rows and 95 columns, so each mark in the picture stands for several cells. The
        search crosses a whole room in a jump or two.

        On a map with many small scattered walls there are corners everywhere. The jumps are then
        short, and save less.
      zh: |
        这张地图有 47 行、95 列，所以图中的每个符号代表好几个格子。搜索跳一两次，就能穿过整个房间。

        如果地图上散布着许多零碎的墙，到处都是拐角，每次就跳不远，省下的也就少了。

  - slide:
      en: |
        # Landmarks: an estimate that knows the walls

        A game asks for many routes on one map, so some work in advance can pay. We choose a cell A as a
        `landmark`, and store its true distance d to every cell.

        ```
        A ---- 3 ---- G ---- ? ---- X       d(A, X) = 10
        ```

        One way from A to X goes through G, so 10 ≤ 3 + ?. The route from X to G therefore costs at
        least 7. This is the `triangle inequality`, and it gives us an estimate:

        ```
        h = |d(A, G) − d(A, X)|
        ```
      zh: |
        # 路标：考虑了墙的估价

        游戏要在同一张地图上找很多条路，所以值得先做一些预处理。我们选一个格子 A 作为`路标`，
        存下它到每个格子的真实距离 d。

        ```
        A ---- 3 ---- G ---- ? ---- X       d(A, X) = 10
        ```

        从 A 到 X 可以经过 G，所以 10 ≤ 3 + ?，也就是说，从 X 到 G 至少要 7。这就是`三角不等式`，
        由它可以得到一个估价：

        ```
        h = |d(A, G) − d(A, X)|
        ```
    more:
      en: |
        One run of Dijkstra's algorithm from A finds all these distances. They do not depend on S or G,
        so every query uses the same table.

        If X is nearer to A than G is, the same argument works with X and G swapped. That is why we take
        the absolute value. It needs each step to cost the same in both directions, as it does here.
      zh: |
        从 A 出发跑一遍 Dijkstra，就能求出所有这些距离。它们与 S 和 G 无关，所以每个询问都能用同一张表。

        如果 X 比 G 离 A 更近，把 X 和 G 对调，同样的道理仍然成立，所以公式里要取绝对值。
        这要求每一步正着走和反着走代价相同，这里正是如此。

  - board: |
      type octile
      height 8
      width 14
      map
      ..............
      ......@@@.....
      ........@.....
      ........@.....
      ........@.....
      ....@@@@@..@@.
      ...........@..
      ..............
      start 1 3 goal 12 3
    off: [diagonal-first, jump-points]
    on: [landmarks]
    set: {landmark-count: 1}
    panes: [board, queue]
    goto: {event: push, where: {state: "(3,2)"}}
    play: {event: pop}
    say:
      en: This is the first map again, without jumps. Landmark A lies beyond G. If we ignore the walls, (3,2) is 10 from G. The landmark proves that it is at least {h} away.
      zh: 回到第一张图，先不跳跃。路标 A 在 G 的另一边。不考虑墙时，(3,2) 离 G 是 10；而路标证明了这段路至少要 {h}。
    more:
      en: |
        The line under the map shows the subtraction for each cell. Its first number is the distance from
        A to G, and its second is the distance from A to that cell.

        The estimate is best when the cheapest way from the cell to A passes through G, or near it. A
        landmark that lies off to one side proves little. So we use the larger of the two estimates, the
        landmark's and the one that ignores the walls. Neither is ever too high.
      zh: |
        地图下面的一行写着每个格子的减法：第一个数是 A 到 G 的距离，第二个数是 A 到这个格子的距离。

        如果从这个格子到 A 的最短路经过 G 或者 G 的附近，估价就最准。路标偏在一旁时，就给不出多大的下界。
        所以我们在路标的估价和不考虑墙的估价之间取较大的那个。两者都不会偏大。

  - goto: solution
    panes: [board]
    ask:
      question:
        en: Landmark A is 2 from G and 15 from a cell X. Landmark B is 20 from G and 4 from X. What is the largest h that is safe for X?
        zh: 路标 A 到 G 是 2，到格子 X 是 15；路标 B 到 G 是 20，到 X 是 4。X 的 h 最大可以取多少？
      answer: 16
      because:
        en: A proves at least 15 − 2 = 13, and B at least 20 − 4 = 16. Both are true, so we take the larger. Their sum could be too high.
        zh: 由 A 可知至少是 15 − 2 = 13，由 B 可知至少是 20 − 4 = 16。两个下界都成立，所以取较大的；把它们相加就可能偏大了。
    say:
      en: With one landmark, A* pops {nodes} cells instead of {page2.nodes}, and hardly enters the dead end. Other queries need landmarks in other places.
      zh: 只用一个路标，A* 的出队次数就从 {page2.nodes} 降到了 {nodes}，也几乎不再走进死胡同。别的询问则需要别处的路标。
    more:
      en: |
        We spread the landmarks out. The first is the cell that is farthest from the first start. Each
        other one is the cell that is farthest from the landmarks before it. Then most routes have a
        landmark somewhere beyond one of their ends.
      zh: |
        路标要尽量分散。第一个选离第一个起点最远的格子，之后每一个都选离已有路标最远的格子。
        这样，大多数路线都能在某一端的外侧找到一个路标。

  - board: |
      type octile
      height 9
      width 20
      map
      ....................
      .@@@@@@@@@@@@@@@..@.
      ......@....@...@....
      ...@....@....@.@....
      ......@...@....@..@.
      ...@....@...@..@....
      .....@....@....@....
      @@@@@@@@@@@@@@@@.@..
      ....................
      start 2 4 goal 17 5
    set: {landmark-count: 4}
    on: [diagonal-first, jump-points]
    goto: end
    panes: [board]
    toggles: [landmarks]
    say:
      en: This dead end is full of corners, so jumps alone pop {off.landmarks} cells. With four landmarks as well, A* pops {nodes}. The tables cost five runs of Dijkstra, so they pay only over many queries.
      zh: 这个死胡同里到处是拐角，只用跳点要出队 {off.landmarks} 个格子；再加上四个路标，就只要 {nodes} 个。建表要跑五遍 Dijkstra，所以询问很多时才划算。
    more:
      en: |
        One of the five runs finds the first landmark, and the others fill in the four tables. Each
        visits the whole map, which is more work than a single query needs.

        So on a large map, searchlab uses landmarks only if the input has at least 500 queries and the
        map has many corners. The parameter `landmark-count` overrules that.

        This command prints the program. Its `h` takes the largest of the estimates:

        ```
        searchlab code grid
        ```
      zh: |
        五遍之中，一遍用来找第一个路标，其余四遍各填一张表。每一遍都要走遍整张地图，比回答一个询问还费时。

        所以在大地图上，只有询问不少于 500 个、拐角又比较多时，searchlab 才使用路标。
        设置参数 `landmark-count` 可以强制使用。

        这条命令可以输出完整的程序，其中的 `h` 取各个估价的最大值：

        ```
        searchlab code grid
        ```

  - slide:
      en: |
        # Jump points in summary

        - `Use them` on a grid with eight directions, where all open cells cost the same.
        - `The idea` is to search only one of many equally cheap routes: the one with its diagonal
          steps first.
        - `Write it` as A*, but push only the cells where that route may turn.
        - `The usual mistake` is to jump on a map whose cells have different costs. There the order of
          the steps matters.
        - `A bucket queue` is a separate saving, for when one step raises f only a little.
        - `Landmarks` give a better h, for when one map has many queries.
      zh: |
        # 跳点搜索小结

        - `什么时候用`：八方向的网格，而且所有空地的代价都相同。
        - `基本想法`：代价相同的许多路线中，只搜索先斜走再直走的那一条。
        - `怎么写`：在 A* 的基础上，只让可能转弯的格子入队。
        - `常见错误`：在各格代价不同的地图上跳跃。那时走法的先后顺序会影响代价。
        - `桶队列`是另一项独立的优化，适用于每一步 f 增加不多的情况。
        - `路标`能给出更准的 h，适用于同一张地图上询问很多的情况。
    more:
      en: |
        The tests for corners are easy to get slightly wrong. Check your program against plain A* on
        many small random maps. The two routes may differ, but their costs must be equal.
      zh: |
        判断拐角的代码很容易出小差错。可以随机生成许多小地图，和普通的 A* 对拍：两者的路线可以不同，
        但代价必须相等。
