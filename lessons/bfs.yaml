format: 1
title: {en: "BFS: the shortest way through a maze", zh: BFS 与判重：迷宫最短路}
about:
  en: Search the nearest cells first, with a queue and a visited table, and the first way found is the shortest.
  zh: 用队列由近到远地搜索，再加上判重，第一次找到的就是最短路。
problem: grid
algorithm: bfs
board: |
  ........#....
  .##.....#.##.
  .#......#..#.
  ....S...##.#.
  ...........#.
  ..###...#..#G
  ....#...#.##.
  ....#...#....
pages:
  - slide:
      en: |
        # Breadth-first search (BFS): a maze

        Walk from the start S to the goal G in as few steps as you can. A step goes up, down, left
        or right, and never into a wall. The maze may have 1,000 rows and 1,000 columns. A position
        that the search can be in is called a `state`. Here it is a cell.

        ```
        S . # G      # is a wall.
        . . # .      The shortest way takes 7 steps.
        . . . .
        ```

        Backtracking could try every route and keep the shortest. But even an empty 7 × 7 maze has
        over 500 million routes between opposite corners. We need a better order to search in.
      zh: |
        # 广度优先搜索（BFS）：走迷宫

        从起点 S 走到终点 G，最少要几步？每一步可以向上、下、左、右走一格，但不能走进墙里。
        迷宫最大有 1000 行、1000 列。搜索走到的每一种情况叫作一个`状态`，在这里就是“站在哪个格子”。

        ```
        S . # G      # 是墙。
        . . # .      最短路是 7 步。
        . . . .
        ```

        用回溯可以试遍所有路线，再取最短的。可是一个 7 × 7 的空迷宫，从一角到对角就有 5 亿多条路线。
        我们需要一种更好的搜索顺序。
    more:
      en: |
        Backtracking is a depth-first search: it follows one route as far as it can. The first route
        that reaches G may be a long detour, so it has to try the others too. It walks through the
        same cell again and again, once for each route that leads there.

        We write a cell as (row, column), and count both from 0.
      zh: |
        回溯是深度优先搜索：沿着一条路线一直走到底。它第一次到达 G 时很可能绕了远路，所以还得把别的路线都试一遍。
        有多少条路线通向一个格子，这个格子就要被走多少次。

        下面把格子记作（行, 列），行和列都从 0 数起。

  - panes: [board]
    goto: {event: iteration, nth: 4}
    play: {event: iteration}
    say:
      en: Mark the cells one step from S, then two steps, and so on. The cells at one distance, or `depth`, form a `layer`. The outer cells wait in a `queue`. A `popped` cell has left the queue.
      zh: 先标出离 S 一步的所有格子，再标两步的，依此类推。距离（也叫`深度`）相同的格子组成一`层`。最外圈的格子排成`队列`等着处理，处理完的叫`已出队`。
    more:
      en: |
        The number in a cell is its distance from S. To get layer 4, look at each cell of layer 3,
        and write 4 in every neighbour that is not a wall and has no number yet. Popped layers
        have different colours, so that you can tell them apart. When the search works on one cell,
        that cell is highlighted, and the `path` is the way to it from S.

        The marks spread like a wave on a pond. The search finishes a whole layer before it goes
        any deeper, which is why it is called `breadth-first`. The next page shows how the queue
        keeps this order.
      zh: |
        格子里的数是它到 S 的距离。要得到第 4 层，就逐个查看第 3 层的格子：相邻的格子只要不是墙、还没有数，就写上 4。
        已出队的各层轮流用几种颜色，便于区分。正在处理的格子会醒目地标出来，`路径`是从 S 到它的走法。

        这些标记像水波一样向外扩散。搜完一整层才进入下一层，所以叫`广度优先`。下一页来看队列怎样保证这个顺序。

  - panes: [board, queue]
    goto: {event: iteration, where: {depth: 1}}
    play: {event: push, nth: 3}
    say:
      en: We `pop` a cell, which takes it from the front of the queue. Then we `push` its new neighbours, which adds them at the back. So layer 2 always waits behind layer 1.
      zh: 从队首取出一个格子，叫作`出队`。再把它没到过的邻居放到队尾，叫作`入队`。这样，第 2 层总是排在第 1 层的后面。
    more:
      en: |
        A queue works like the line in a shop: first in, first out. In the list beside the maze, the
        front is at the top. At this moment S has been popped, and its four neighbours are waiting.

        Each popped cell is one `node` of the search. The `path` shows how the search reached
        that cell from S.
      zh: |
        队列就像排队买东西：先来的先走。迷宫旁边的列表就是队列，最上面是队首。此刻 S 已经出队，它的四个邻居正在排队。

        每个出队的格子算作搜索的一个`结点`。图上的`路径`表示从 S 是怎样走到它的。

  - goto: {cut: seen}
    play: {cut: seen}
    say:
      en: A cell is marked when it is pushed, and a marked cell is never pushed again. The marks are the `visited table`. A second way to a cell cannot be shorter than the first.
      zh: 格子入队时就打上标记，有标记的格子不再入队，这叫作`判重`。后来再走到同一个格子，步数不可能比第一次更少。
    more:
      en: |
        Many routes lead to one cell. From S, both "up, then right" and "right, then up" end at
        (2,5). Whatever can be done from there is the same for both, so one of them is enough.

        This test is a pruning, and {screen|the screen calls|the picture calls} it "refuse duplicates". The map highlights the
        cell that it refuses. The line under the map also says how many more cells would be popped
        if this pruning were switched off.
      zh: |
        通向同一个格子的路线有很多条。从 S 出发，“先上后右”和“先右后上”都到达 (2,5)。
        到了那里以后能做的事完全一样，所以留下一条就够了。

        判重也是一种剪枝。被它挡掉的格子，图上会醒目地标出来。图下面那句话还告诉你：假如关掉判重，要多出队多少次。

  - goto: {event: pop, where: {state: "(4,3)"}}
    ask: next-pop
    say:
      en: The list shows the cells in the queue, but not in their real order. Think about what the queue does with the layers.
      zh: 列表里是正在排队的格子，但顺序打乱了。想一想：队列按什么顺序处理各层？
    more:
      en: |
        Only (3,2) is left of layer 2. It was pushed before every cell of layer 3, so it is popped
        before them. The queue never holds more than two layers: the rest of the current one, and
        the beginning of the next.
      zh: |
        第 2 层只剩下 (3,2)。它比第 3 层的所有格子都先入队，所以也先出队。
        队列里最多同时有两层：当前这一层剩下的部分，和下一层开头的部分。

  - slide:
      en: |
        # Why the first way found is the shortest

        1. Layer 0 is S alone, at distance 0.
        2. A cell at distance d + 1 has a neighbour at distance d, and no neighbour nearer to S.
           So it is first marked from layer d.
        3. So every cell, and G too, is marked with its true distance.

        This needs every step to have the same `cost`, such as the time that it takes. Suppose that
        a step costs 1, but a step into the swamp, marked 9, costs 9:

        ```
        S 9 G      BFS goes straight: 2 steps, which cost 10.
        . . .      The lower way has 4 steps, but costs only 4.
        ```
      zh: |
        # 为什么第一次找到的就是最短路

        1. 第 0 层只有 S，距离是 0。
        2. 距离为 d + 1 的格子，一定挨着某个距离为 d 的格子，而不挨着更近的。所以它是在处理第 d 层时被标记的。
        3. 因此每个格子标上的都是真正的最短距离，G 也不例外。

        这里有个前提：每一步的`代价`（比如花的时间）都相同。假如平地一步的代价是 1，走进标着 9 的沼泽代价是 9：

        ```
        S 9 G      BFS 会直走：2 步，代价却是 10。
        . . .      绕路要 4 步，代价只有 4。
        ```
    more:
      en: |
        Put it the other way round. If there were a shorter way to G, then G would have been in an
        earlier layer, and the search would have stopped there.

        BFS counts steps and nothing else. When steps have different costs, use Dijkstra's
        algorithm, which the lesson on A* begins with.
      zh: |
        也可以反过来想：如果还有更短的路，G 就应该出现在更早的层里，搜索早就停下了。

        BFS 只会数步数。各步的代价不同时，要用 Dijkstra 算法，A* 那一课就从它讲起。

  - board: |
      S.#G
      ..#.
      ....
    panes: [code, board]
    goto: {event: pop, nth: 2}
    play: {event: pop}
    say:
      en: "The loop pops a cell `u`, whose distance from S is `u.g`. It stops if that is the goal. Otherwise it marks each new neighbour in `vis`, the visited table, and pushes it."
      zh: "循环每次取出队首的格子 `u`，`u.g` 是它到 S 的距离。如果它是终点就结束；否则把没到过的邻居记入判重数组 `vis`，再入队。"
    more:
      en: |
        A `Node` holds a row r, a column c and g. `starts` holds only S here, and
        `(gr, gc)` is the goal. `dr[d]` and `dc[d]` are the changes of row and column in direction
        d, and `can_go` tests for a wall. If the queue runs empty, there is no way, and the answer
        is −1.

        The program also reads maps with diagonal steps, so it numbers eight directions. In a maze
        `turn` is 2, which leaves up, right, down and left, and `cost` is always 1, because a
        cell's cost `w` and a step's length `len` are both 1. The 1 in the margin marks pruning 1,
        "refuse duplicates".

        This command prints the whole program:

        ```
        searchlab code grid --algorithm bfs
        ```
      zh: |
        `Node` 存着行 r、列 c 和距离 g。`starts` 里只有起点 S，`(gr, gc)` 是终点。`dr[d]` 和 `dc[d]` 是沿方向 d 走一步时行和列的变化，`can_go` 检查会不会撞墙。
        如果队列空了还没到终点，就是无路可走，返回 −1。

        这个程序也能处理允许斜着走的地图，所以给八个方向编了号。在迷宫里 `turn` 是 2，只剩上、右、下、左；
        格子的代价 `w` 和步长 `len` 都是 1，所以 `cost` 总是 1。代码左边的 1 标出了剪枝 1（判重）所在的行。

        这条命令可以输出完整的程序：

        ```
        searchlab code grid --algorithm bfs
        ```

  - panes: [queue]
    versus: {off: [seen]}
    goto: end
    say:
      en: Here is the queue after BFS has solved that maze. The visited table "refuses duplicates", so it takes {nodes} pops. Without the table, the same cells fill the queue again and again, and it takes {off.seen}.
      zh: 这是上一页的迷宫搜完时的队列。左边有判重，只出队 {nodes} 次。右边不判重，同样的几个格子反复入队，挤满了队列，要出队 {off.seen} 次。
    more:
      en: |
        Both searches answer {answer}. On the left every cell is pushed only once. On the right it is
        pushed once for every walk that ends there, even one that only steps forward and back, so
        each layer is two or three times the size of the one before.

        With the table, a maze of 1,000 × 1,000 needs at most a million pops. Without it, the search
        never ends if G cannot be reached.
      zh: |
        两边的答案都是 {answer}。左边每个格子只入队一次。
        右边有多少种走法能到一个格子，它就入队多少次，连来回踱步的也算，所以每一层都是上一层的两三倍。

        有了判重，1000 × 1000 的迷宫最多出队 100 万次。不判重的话，如果 G 走不到，搜索就永远不会结束。
    expect: {answer: 7}

  - problem: eight-puzzle
    algorithm: bfs
    board: "283104765"
    off: [no-undo, parity]
    panes: [board, queue]
    goto: {event: iteration, nth: 2}
    play: {event: pop, nth: 2}
    say:
      en: "The same search solves the eight puzzle: slide tiles into the blank until the board matches the goal. A `state` is now a whole board, and its neighbours are one slide away."
      zh: 同样的搜索也能解八数码：把数字滑进空格，直到和目标一样。现在一个`状态`是整个局面，滑动一次能得到的局面就是它的邻居。
    more:
      en: |
        This is problem P1379 on Luogu, a website that tests your programs.
        Only two things change: what a state is, and how its neighbours are
        made. The large board is the state that was last pushed or popped, and its green tiles are
        in their places. This puzzle takes {total.answer} moves. From any start, 181,440 boards can be
        reached, so even the hardest input fits in memory.

        The simplest visited table for boards keeps them as strings in a C++ `set`, which can quickly
        tell whether it holds a string. The program {screen|that this command prints|below} is faster: its function
        `mark` gives each board its own array index. The lesson on Cantor ranks shows how.

        ```
        searchlab code eight-puzzle --algorithm bfs --off no-undo,parity
        ```
      zh: |
        这是洛谷 P1379。要改的只有两处：状态是什么，怎样得到它的邻居。大棋盘是刚入队或出队的那个状态，绿色的数字已经在目标位置上。这一局要走 {total.answer} 步。
        从任何局面出发，能到达的局面都是 181440 个，所以最难的数据也存得下。

        给局面判重，最简单的办法是把它写成字符串，放进 C++ 的 `set`（集合），它能很快查出一个字符串在不在里面。{screen|下面这条命令输出的|后面的}程序更快：
        它的 `mark` 给每个局面算一个数组下标，康托展开那一课会讲其中的道理。

        ```
        searchlab code eight-puzzle --algorithm bfs --off no-undo,parity
        ```

  - board: "123456780"
    slide:
      en: |
        # BFS in summary

        - `Use it` for the fewest steps, when every step costs the same and all the states fit in
          memory.
        - `Write it` as one loop: pop a state, then mark and push its new neighbours.
        - `Its cost` is one pop for each state, and the memory to mark them all. The eight puzzle
          needs at most {total.nodes}.
        - `The usual mistake` is to mark a state only when it is popped. Until then it can be pushed
          many times.
        - `Solve next`: on the Luogu website, P1443 (a knight's moves), then P1379 (the eight puzzle).
      zh: |
        # BFS 小结

        - `什么时候用`：求最少步数，每一步代价相同，而且所有状态都存得下。
        - `怎么写`：一个循环。取出队首，给没到过的邻居打上标记并入队。
        - `时间和空间`：每个状态出队一次，还要各存一个标记。八数码最多 {total.nodes} 个状态。
        - `常见错误`：等到出队才打标记。在那之前，同一个状态可能已经入队很多次。
        - `接着练`：洛谷 P1443（马的遍历），然后是 P1379（八数码）。
    more:
      en: |
        To print the way itself, record for each state the state that pushed it. Then follow those
        records back from the goal to the start.

        To check your own program, try a maze in which G is walled in. It must stop, and print −1.
      zh: |
        如果还要输出路径，就给每个状态记下是谁让它入队的，最后从终点顺着这些记录走回起点。

        写完程序后，试一个 G 被墙围住的迷宫：程序应当停下来，并输出 −1。
    expect: {nodes: 181440}
expect: {answer: 14}
