format: 1
title: {en: "Breadth-first search: a knight's moves", zh: 广度优先搜索：马的遍历}
about:
  en: A queue visits the nearest squares first, and so finds the fewest jumps to each.
  zh: 用队列由近到远地访问格子，求出到每一格的最少步数。
problem: knight-moves
board: "5 5 1 1"
panes: [board, queue]
pages:
  - slide:
      en: |
        # Breadth-first search: a knight's moves

        A knight jumps two squares in a straight line, and then one to the side. For each square of the board,
        print the fewest jumps that take it there, or -1 if it can never get there.

        ```
        K can jump to each x:      The answer for a 3 × 3 board,
        . x . x .                  starting at the top left:
        x . . . x                  0  3  2
        . . K . .                  3 -1  1
        x . . . x                  2  1  4
        . x . x .
        ```

        In the contest problem (Luogu P1443), the board is at most 400 × 400.
      zh: |
        # 广度优先搜索：马的遍历

        马走“日”字：朝一个方向走两格，再向旁边走一格。对棋盘上的每一格，输出马最少跳几步能到；到不了就输出 -1。

        ```
        . x . x .                                  0  3  2
        x . . . x     马在 K，一步     3 × 3 的    3 -1  1
        . . K . .     能跳到各个 x。   棋盘，从    2  1  4
        x . . . x                      角上出发：
        . x . x .
        ```

        在原题（洛谷 P1443）中，棋盘最大是 400 × 400。
    more:
      en: |
        The knight has up to eight jumps, but it may not leave the board. Nothing blocks it. On the
        3 × 3 board no jump lands in the centre, so that square gets -1.

        The maze asked how many paths there are, and the lakes asked which squares we can reach.
        This is a third question: how short can a path be?
      zh: |
        “遍历”就是把能到的格子都走一遍。马最多有八种跳法，但不能跳出棋盘。这里没有“蹩马腿”的规则。在 3 × 3 的棋盘上，怎么跳都落不到正中间，所以那一格是 -1。

        走迷宫问的是有多少条路径，数水塘问的是能到哪些格子。现在是第三种问题：路径最短能有多短？

  - slide:
      en: |
        # Depth-first search does badly here

        Start in the corner (1,1) of a 5 × 5 board. The square (3,2) is just one jump away.

        - If we `keep the marks`, as for the lakes, we keep jumping on from the newest square.
          We first come to (3,2) after 19 jumps, and never correct that number.
        - If we `undo the marks`, as in the maze, we try every path and can keep the shortest. But
          even this small board has 1,735,079 paths.

        We need another order: first all the squares that are 1 jump away, then all that are 2 jumps
        away, and so on. This is `breadth-first search`, or BFS.
      zh: |
        # 深度优先搜索不适合这道题

        从 5 × 5 棋盘的角上 (1,1) 出发，(3,2) 只要一步就能跳到。

        - 如果像数水塘那样`留着标记`，搜索会顺着第一种跳法一直走下去，跳了 19 步才第一次来到 (3,2)，而且以后不会再改正。
        - 如果像走迷宫那样`擦掉标记`，就能试遍所有路径，取最短的。可是这么小的棋盘就有 1,735,079 条路径。

        我们需要换一种顺序：先找出所有跳 1 步能到的格子，再找所有跳 2 步能到的，依此类推。这就是`广度优先搜索`（BFS）。
    more:
      en: |
        Depth-first search always goes on from the newest square. The first path that it finds to a
        square can be much longer than the shortest path.

        Breadth-first search spreads like the rings from a stone in a pond. To do that, it must
        remember the squares that it has found but not yet jumped from, and take the oldest first.
      zh: |
        深度优先搜索总是从最新到达的格子继续，所以它第一次到达某一格时，可能已经绕了很远的路。

        广度优先搜索像石子落水激起的波纹，一圈一圈地向外扩散。为此，它要记住那些已经找到、但还没有从那里起跳的格子，
        并且先处理最早找到的。

  - slide:
      en: |
        # The queue: first in, first out

        A `queue` is like a line of people at a shop. To `push` is to join at the `back`. To `pop`
        is to leave from the `front`.

        | We do  | The queue, front first | Who leaves |
        |--------|------------------------|------------|
        | push A | A                      |            |
        | push B | A B                    |            |
        | pop    | B                      | A          |
        | push C | B C                    |            |
        | pop    | C                      | B          |

        Our queue will hold the squares that we have found, but have not yet jumped from.
      zh: |
        # 队列：先进先出

        `队列`就像在商店排队。新来的排到`队尾`，叫作`入队`；排在`队首`的先离开，叫作`出队`。

        | 操作   | 队列（左边是队首） | 谁离开 |
        |--------|--------------------|--------|
        | A 入队 | A                  |        |
        | B 入队 | A B                |        |
        | 出队   | B                  | A      |
        | C 入队 | B C                |        |
        | 出队   | C                  | B      |

        我们用队列存放那些已经找到、但还没有从那里起跳的格子。
    more:
      en: |
        You can make a queue from an array and two numbers, `head` and `tail`, which both start
        at 0. To push x, write `q[tail++] = x`. To pop, read `q[head++]`. The queue is empty when
        the two numbers are equal. C++ also has a ready-made `queue`, which we will use.

        The stack of calls worked the other way round. There, the call that began last ended first.
      zh: |
        用一个数组和两个下标 `head`、`tail` 就能做出队列，它们一开始都是 0。x 入队写成 `q[tail++] = x`，
        出队就是读取 `q[head++]`；两个下标相等时，队列是空的。C++ 也提供了现成的 `queue`，后面的程序就用它。

        递归调用的栈正好相反：最后开始的调用最先结束。

  - goto: push
    play: {event: iteration, nth: 2}
    say:
      en: The start gets the number 0, and joins the queue. We pop it, and each square one jump away gets 1 and is pushed. Squares with the same number form a `layer`.
      zh: 起点写上 0，然后入队。让它出队，把跳一步能到的格子都写上 1，并依次入队。数字相同的格子组成一`层`。
    more:
      en: |
        The number on a square is how many jumps it takes to get there. The list on the right is the
        queue, with its front at the top. The knight stands on the square that we jump from, and ●
        marks the square that this step is about. A square with only a dot has not been reached. The
        "path" of the legend is the way from the start to the ●.

        From the corner, only two of the eight jumps stay on the board. They lead to (2,3) and
        (3,2), and these two squares are layer 1. We do not jump on from them yet. They wait their
        turn.
      zh: |
        格子里的数字表示跳到这里要几步。右边的列表就是队列，最上面是队首。
        马所在的格子是起跳的地方，● 是这一步正在看的格子，只有一个小点的格子还没到过。图例中的“路径”是从起点跳到 ● 所经过的格子。

        从角上出发，八种跳法里只有两种不出界，分别到 (2,3) 和 (3,2)，这两格就是第 1 层。我们不急着从它们继续跳，先让它们排队等着。

  - play: {event: pop, nth: 2}
    say:
      en: We pop (2,3). The new squares that it reaches get 1 + 1 = 2, and wait behind (3,2). A jump to a square that has a number is skipped, or `cut`. The number is our mark, and it stays.
      zh: (2,3) 出队。给它能跳到的新格子写上 1 + 1 = 2，排在 (3,2) 后面。已有数字的格子就剪掉，这叫`判重`（判断是否重复）。数字就是标记，永远不擦。
    more:
      en: |
        Every turn is the same: pop one square, try its eight jumps, and push each square that has
        no number yet. The jump back to (1,1) is cut, because that square has its 0.

        A depth-first search would now go on from one of the 2s. The queue gives us (3,2) instead,
        because it has waited longest. So layer 1 is finished before layer 2 begins. Popped squares
        change colour from one layer to the next.
      zh: |
        每一轮做的事都一样：让一格出队，试它的八种跳法，把还没有数字的格子入队。跳回 (1,1) 的那一步被剪掉了，因为那里已经写着 0。

        换成深度优先搜索，现在会从某个写着 2 的格子继续。队列交给我们的却是等得最久的 (3,2)。所以第 1 层处理完，才会轮到第 2 层。
        已经出队的格子按层涂上不同的颜色。

  - ask:
      question:
        en: We have popped (3,2). How many squares will it push?
        zh: (3,2) 刚刚出队。它会让几个格子入队？
      choices:
        - text: "4"
          because:
            en: Six jumps stay on the board, but (1,1) and (4,4) have numbers already. The other four squares are pushed.
            zh: 有六种跳法不出界，但 (1,1) 和 (4,4) 已经有数字了，入队的是其余四格。
        - text: "5"
          because:
            en: Besides (1,1), we also skip (4,4). It is still waiting in the queue, but it has its number already.
            zh: 除了 (1,1)，(4,4) 也要跳过。它虽然还在排队，但已经有数字了。
        - text: "6"
          because:
            en: Six jumps stay on the board, but two land on squares that have numbers, (1,1) and (4,4).
            zh: 不出界的跳法确实有六种，但其中两种落在已有数字的 (1,1) 和 (4,4) 上。
      answer: 1
    say:
      en: Find the jumps from (3,2) that stay on the board, and look at where they land.
      zh: 马从 (3,2) 起跳，能落在棋盘上的哪些格子？先把它们找出来。
    more:
      en: |
        The new squares are (1,3), (2,4), (5,3) and (5,1). Each gets a 2.

        A square gets its number when it is pushed, and not when it is popped. That is why (4,4)
        does not join the queue a second time.
      zh: |
        新的格子是 (1,3)、(2,4)、(5,3)、(5,1)，都写上 2。

        数字是在入队时写上的，而不是等到出队才写。正因为这样，(4,4) 才不会第二次入队。

  - panes: [board, code]
    play: pop
    say:
      en: There is no recursion, only a loop that runs until the queue `q` is empty. The array `dist` holds the numbers, and -1 means that a square has none yet.
      zh: 这里没有递归，只有一个循环，一直做到队列 `q` 变空为止。数组 `dist` 存放格子里的数字，-1 表示还没有数字。
    more:
      en: |
        - `struct Square { int r, c; };` makes a type that holds a row and a column. `u.r` is the row
          of `u`, and `{r, c}` makes a new `Square`. `queue<Square>` is a queue of them.
        - `q.push` adds at the back. `q.front()` reads the front, and `q.pop()` removes it.
        - `dr` and `dc` list the eight jumps, so (x, y) is where a jump from `u` lands. The next two
          tests keep it on the board, which has n rows and m columns.
        - `main` first fills `dist` with -1. A square that is never reached keeps it, as the problem asks.

        This command prints the whole program:

        ```
        searchlab code knight-moves
        ```
      zh: |
        - `struct Square { int r, c; };` 定义了一种类型（结构体），把行号和列号装在一起。`u.r` 是格子 `u` 的行号，
          `{r, c}` 是一个新的 `Square`。`queue<Square>` 就是存放格子的队列。
        - `q.push` 在队尾加入；`q.front()` 读取队首，`q.pop()` 把它移走。
        - `dr` 和 `dc` 列出了八种跳法，(x, y) 是从 `u` 起跳后的落点。接下来的两个判断保证它不跳出 n 行 m 列的棋盘。
        - `main` 先把 `dist` 全部填成 -1。始终到不了的格子会保持 -1，正好符合题目的要求。

        这条命令可以输出完整的程序：

        ```
        searchlab code knight-moves
        ```

  - panes: [board, queue]
    goto: iteration
    say:
      en: Why is a square's first number the smallest? All the 1s were popped before any 2, and all the 2s before any 3. If a square with a 3 had a shorter path, an earlier layer would have found it.
      zh: 为什么第一次写上的数字就是最小的？因为所有的 1 都比 2 先出队，所有的 2 都比 3 先出队。写着 3 的格子要是有更短的走法，前面的层早就找到它了。
    more:
      en: |
        New squares join at the back, so the numbers in the queue never get smaller from front to back.
        A later jump to a square can therefore never be better than the first, and it is safe to
        cut it.

        This is true only if every jump has the same cost. Suppose that a direct road takes 10
        minutes, and a path along two other roads takes 1 + 1. Breadth-first search finds the direct
        road first. It has the fewest roads, but it is not the quickest.
      zh: |
        新的格子总是排到队尾，所以从队首到队尾，数字不会变小。后来再跳到同一格，步数不可能比第一次少，因此可以放心地剪掉。

        这个道理有个前提：每一步的`代价`（比如花的时间）都相同。假如直达的一条路要 10 分钟，绕道的两段路各要 1 分钟，
        广度优先搜索会先找到直达的那条。它的段数最少，却不是最快的。

  - board: "8 8 4 4"
    panes: [board]
    goto: end
    say:
      en: On a whole chessboard, each of the {nodes} squares is pushed just once. The contest's largest board has 160,000 squares, so it needs at most 160,000 pushes, which take only a moment.
      zh: 换成 8 × 8 的棋盘，{nodes} 个格子每个只入队一次。原题最大的棋盘有 160,000 格，最多也就入队 160,000 次，一眨眼就能算完。
    more:
      en: |
        The work is small because we skip squares that have a number. Without that test, the knight
        could jump forward and back, each layer would be several times larger than the last, and the queue would
        never become empty.

        Look at the squares beside the start. They are close, yet they take three jumps. The squares
        of a layer need the same number of jumps, but they may not form a ring on the board.
      zh: |
        工作量这么小，全靠判重。不判重的话，马可以来回地跳，每一层都是上一层的好几倍，队列永远也空不了。

        看看紧挨着起点的格子：它们离得很近，却要跳三步。“层”是按步数划分的，在棋盘上不一定是一圈一圈的形状。
    expect: {nodes: 64}

  - slide:
      en: |
        # Breadth-first search in summary

        - `Write it` as a loop: pop a square. Give a number to each new square that it reaches, and push that square.
        - `Its cost` is one push and one pop for each square.
        - `The usual mistake` is to mark a square only when it is popped, so that it is pushed many times.
        - `Solve next`: Luogu P1443 (this problem), then P1135 (an elevator).

        | The question     | The search    | The mark          |
        |------------------|---------------|-------------------|
        | How many paths?  | depth-first   | is undone         |
        | Which squares?   | both work     | stays             |
        | Fewest steps?    | breadth-first | stays             |
      zh: |
        # 广度优先搜索小结

        - `怎么写`：一个循环。让一格出队，再给它能到的新格子写上数字并入队。
        - `时间代价`：每格入队一次、出队一次。
        - `常见错误`：等到出队时才打标记，结果同一格多次入队。
        - `接着练`：洛谷 P1443（本题），然后是 P1135（奇怪的电梯）。

        | 问的是       | 用哪种搜索 | 标记 |
        |--------------|------------|------|
        | 有多少条路径 | 深度优先   | 要擦 |
        | 能到哪些格子 | 两种都行   | 留着 |
        | 最少要几步   | 广度优先   | 留着 |
    more:
      en: |
        Use breadth-first search when a problem asks for the fewest steps, and every step has the
        same cost. The steps need not be on a board. In P1135 they are rides between the floors of a
        building.

        A queue can fill a lake too, since there the order of the squares does not matter. This
        command shows it:

        ```
        searchlab open lakes --algorithm bfs
        ```
      zh: |
        题目问最少几步，而且每一步的代价相同，就用广度优先搜索。这些“步”不一定在棋盘上，比如 P1135 里，一步就是坐一次电梯。

        数水塘时，先到哪一格都没有关系，所以也可以用队列来填充。这条命令可以演示：

        ```
        searchlab open lakes --algorithm bfs
        ```
expect: {nodes: 25}
