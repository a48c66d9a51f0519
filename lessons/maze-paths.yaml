format: 1
title: {en: "Depth-first search: paths through a maze", zh: 深度优先搜索：走迷宫}
about:
  en: Count the walks through a maze, and see why stepping back must take the mark away.
  zh: 数一数迷宫有几种走法，看看后退时为什么要擦掉标记。
problem: maze-paths
board: |
  3 3 1
  1 1 3 3
  3 1
panes: [board]
pages:
  - slide:
      en: |
        # Depth-first search: paths through a maze

        Walk from the start S to the goal G. Each step goes up, right, down or left. You may not
        enter a wall, or enter any square twice. How many different walks are there?

        ```
            1 2 3
        1   S . .      (2,3) means row 2, column 3.
        2   . . .      The start is (1,1), and the goal is (3,3).
        3   # . G      (3,1) is a wall.
        ```

        This maze has {total.answer} walks. Can you find them all?

        In the contest problem (Luogu P1605), the maze is at most 5 × 5.
      zh: |
        # 深度优先搜索：走迷宫

        从起点 S 走到终点 G，每一步可以向上、右、下、左走一格。不能走进墙里，同一格也不能走两次。一共有多少种走法？

        ```
            1 2 3
        1   S . .      (2,3) 表示第 2 行第 3 列。
        2   . . .      起点是 (1,1)，终点是 (3,3)。
        3   # . G      (3,1) 是墙。
        ```

        这个迷宫有 {total.answer} 种走法，你能全部找出来吗？

        在原题（洛谷 P1605）中，迷宫最大是 5 × 5。
    more:
      en: |
        A walk need not be short. It may even lead away from the goal for a while. That is why it is
        hard to find all the walks by eye.

        This is like listing permutations. There, each call of a function chose a number for one
        box. Here, each call chooses the direction of one step, and calls itself for the rest of
        the walk.
      zh: |
        走法不一定是最短的，中途甚至可以朝远离终点的方向走，所以光用眼睛很难找全。

        这和全排列很像。在那里，函数的每次调用为一个盒子选一个数；在这里，每次调用为一步选一个方向，再调用自己去走剩下的路。

  - goto: iteration
    play: solution
    say:
      en: If we just tried every direction, we could go forward and back for ever. So we `mark` each square that we enter, and skip, or `cut`, any step onto a mark. The marked squares are our `path`, the walk so far.
      zh: 如果只管把每个方向都试一遍，就会在两格之间来回走个不停。所以每走进一格就打上`标记`，遇到有标记的格子就跳过，也就是`剪枝`。有标记的格子连成了当前的`路径`。
    more:
      en: |
        From each square we try up, right, down and left, always in that order. We take the first
        step that is allowed, and go on from there. The other directions wait until we come back.
        This is `depth-first search`.

        At (2,3) the first direction is up, to (1,3), where we have just been. Without the mark we
        would go there, come down again, go up again, and never finish. The marks do the job that
        the array `used` did for permutations.

        We stand on the ●, the arrows show how we came, and a ✗ is a step that is cut.

        As before, a `node` is one call of the function. Here it is one path from the start.
      zh: |
        在每一格，我们都按上、右、下、左的顺序尝试。遇到第一个能走的方向就走过去，从那里继续；其余方向等退回来再试。
        这就是`深度优先搜索`。

        在 (2,3)，第一个方向是向上，也就是刚来过的 (1,3)。如果没有标记，我们会走上去，再走下来，再走上去，永远走不完。
        这里的标记，和全排列里的 `used` 数组是同一个作用。

        图中 ● 是现在站的格子，箭头是来时的路，✗ 是被剪掉的一步。

        和之前一样，函数的一次调用叫作一个`结点`，在这里它对应从起点出发的一条路径。

  - play: solution
    say:
      en: One walk is not enough, so we step back and try the next direction. The second walk keeps the beginning of the first, and goes left from (2,3).
      zh: 找到一种走法还不够，所以退回一格，再试下一个方向。第二种走法的开头和第一种相同，到 (2,3) 才改为向左走。
    more:
      en: |
        The call that stands on (2,3) has been waiting. It has tried up, right and down, so it goes
        on with left, to (2,2).

        From (2,2), up and right are both marked, because they are on our path. Down is free, and
        from there the goal is one step away.
      zh: |
        站在 (2,3) 的那次调用一直在等着。它已经试过上、右、下，所以接着试左，走到 (2,2)。

        (2,2) 的上边和右边都在当前路径上，有标记，不能走。下边是空的，从那里再走一步就到终点。

  - play: {event: back, where: {depth: 2}}
    say:
      en: When a square has no direction left to try, we step back and `take its mark away`. The path gets shorter. This is an undo, like `used[x] = 0` in the permutations program.
      zh: 一格的所有方向都试完以后，我们就退回去，并`擦掉它的标记`。注意看路径怎样缩短。这和把 `used` 改回 0 一样，都是撤销。
    more:
      en: |
        On the way back, (2,2) still has one direction to try: left, to (2,1). That is a dead end,
        because its neighbours are two marked squares and the wall.

        Then we leave (2,2), (2,3) and (1,3), and each loses its mark. The maze now looks just as it
        did when we first stood on (1,2).
      zh: |
        往回退的途中，(2,2) 还剩向左没有试，于是走到 (2,1)。这是一条死路：它的邻格是两个有标记的格子和一堵墙。

        接着我们依次退出 (2,2)、(2,3)、(1,3)，擦掉它们的标记。现在的迷宫，和我们第一次站在 (1,2) 时一模一样。

  - ask:
      question:
        en: Suppose that we had never taken a mark away. How many walks would we count in the end?
        zh: 假如我们从来不擦标记，最后一共会数出几种走法？
      choices:
        - text: "2"
          because:
            en: Every open square but G would now be marked. No step would be allowed, so the count would stay at 2.
            zh: 那样的话，除了 G，所有能走的格子现在都有标记。哪一步都走不了，所以只能数出 2 种。
        - text: "3"
          because:
            en: A third walk would have to go through (2,2) or (2,1). We have entered both, so their marks would block it.
            zh: 第三种走法必须经过 (2,2) 或 (2,1)。这两格都走过了，留下的标记会把它挡住。
        - text: "7"
          because:
            en: That is the true count. But the other five walks all use (2,2), and its old mark would block them.
            zh: 这是正确的总数。可是其余五种走法都要经过 (2,2)，那里留下的标记会把它们挡住。
      answer: 1
    say:
      en: We have found 2 walks. By now we have entered every open square at least once.
      zh: 我们已经找到 2 种走法。到现在为止，除了墙，每一格都至少走过一次。
    more:
      en: |
        The first two walks marked (1,1), (1,2), (1,3), (2,3), (2,2) and (3,2), and the dead end
        marked (2,1). The goal is never marked, because a walk stops there. But we could no longer
        reach it.
      zh: |
        前两种走法标记了 (1,1)、(1,2)、(1,3)、(2,3)、(2,2)、(3,2)，那条死路又标记了 (2,1)。
        终点不打标记，因为走到那里就停了；可是我们再也走不到它。

  - goto: 25
    versus: {on: [no-undo]}
    play: +1
    say:
      en: The search on the right forgets to take marks away, so it cannot enter (2,2) again. But a new walk may use a square of an old walk. Only the squares `on the current path` should have marks.
      zh: 左边是正确的搜索。右边忘了擦标记，再也进不了 (2,2)。可是新走法完全可以经过旧走法用过的格子，所以只有`当前路径上`的格子才该有标记。
    more:
      en: |
        One walk may not enter a square twice. But two different walks may use the same square.

        On the left, we mark a square when it joins the path and clear it when it leaves. So the
        marks are exactly the path, and every step that we cut would really enter a square twice.
        That is why no walk is lost. On the right, old marks cut steps that are allowed.

        The two numbers above each maze are the nodes entered so far, and the nodes of the whole search.
      zh: |
        题目不允许的，是同一种走法两次走进同一格；两种不同的走法经过同一格，是完全可以的。

        左边的搜索在格子加入路径时打标记，离开路径时擦掉。所以有标记的格子恰好就是当前路径，
        被剪掉的每一步都确实会重复走进某一格，因此不会漏掉任何走法。右边的搜索则被旧标记挡住了本来能走的路。

        每个迷宫上方的两个数是已经进入的结点数和最终的结点数。

  - panes: [board, code]
    goto: 26
    play: {event: solution}
    say:
      en: "`dfs(r, c)` stands on row r, column c. It marks that square, calls itself on each free neighbour, and clears the mark before it returns."
      zh: "`dfs(r, c)` 表示站在第 r 行第 c 列。它先标记这一格，再对每个能走的邻格调用自己，返回之前擦掉标记。"
    more:
      en: |
        - The base case is the goal, (`goal_r`, `goal_c`). There we add 1 to `total`, and return.
        - `dr[d]` and `dc[d]` say how direction d changes the row and the column. For up, right,
          down and left, `dr` is −1, 0, 1, 0 and `dc` is 0, 1, 0, −1.
          With these two arrays, one loop tries all four neighbours (x, y).
        - `road[x][y]` is false for a wall, and for a square outside the maze.
        - The last line is the undo. It runs after all four directions have been tried.

        This command prints the whole program:

        ```
        searchlab code maze-paths
        ```
      zh: |
        - 终止条件是到达终点 (`goal_r`, `goal_c`)：把 `total` 加 1，然后返回。
        - `dr[d]` 和 `dc[d]` 是朝方向 d 走一步时行号、列号的变化。按上、右、下、左的顺序，`dr` 是 −1、0、1、0，`dc` 是 0、1、0、−1。
          有了这两个数组，一个循环就能试遍四个邻格 (x, y)。
        - 墙和迷宫外面的格子，`road[x][y]` 都是 false。
        - 最后一行是撤销，它在四个方向都试完之后才执行。

        这条命令可以输出完整的程序：

        ```
        searchlab code maze-paths
        ```

  - panes: [silhouette]
    goto: end
    toggles: [no-undo]
    say:
      en: This is our maze's search tree. We enter {nodes} nodes and find {solutions} walks, each ending in a ✓. The shaded steps are cut. Watch how little is left when we forget to take marks away.
      zh: 来看这个迷宫的搜索树。我们进入了 {nodes} 个结点，找到 {solutions} 种走法（✓），有阴影的是被剪掉的。再看看忘记擦标记时，这棵树还剩下多少。
    more:
      en: |
        The start is at the top, and each level down, or `depth`, is one more step. The count in
        the title includes the steps that were cut, so it is more than the {nodes} nodes that we entered.

        Without the undo, the search enters only {on.no-undo} nodes. It is very fast, and its answer
        is wrong. To count the walks one by one, we must come to the same square many times.
        A number after ≈ is an estimate.
      zh: |
        起点在最上面，每往下一层（`深度`加 1）就是多走一步。标题里的总数把被剪掉的那些步也算上了，所以比进入的 {nodes} 个多。

        不撤销的话，搜索只进入 {on.no-undo} 个结点，快是很快，答案却是错的。要把走法一种一种数出来，就必须多次来到同一格。带 ≈ 的数是估计值。

  - slide:
      en: |
        # Paths through a maze in summary

        - `Use it` when the question is about every path, and the map is small.
        - `Write it` as: mark the square, try each neighbour, clear the mark.
        - `A mark means` "this square is on the current path".
        - `Its cost` grows very fast. An empty 5 × 5 maze has 8,512 walks from corner to corner,
          and a 6 × 6 maze has 1,262,816.
        - `The usual mistakes` are to leave a mark behind, and to forget to mark the start.
        - `Solve next`: Luogu P1605 (this problem). If there is a wall on the goal square, the answer is 0.
      zh: |
        # 走迷宫小结

        - `什么时候用`：题目关心的是每一条路径，而且地图很小。
        - `怎么写`：标记这一格，尝试每个邻格，擦掉标记。
        - `标记的含义`：这一格在当前路径上。
        - `时间代价`：增长得非常快。没有墙时，5 × 5 的迷宫从一角到对角有 8,512 种走法，6 × 6 就有 1,262,816 种。
        - `常见错误`：忘记擦掉标记；忘记给起点打标记。
        - `接着练`：洛谷 P1605（本题）。注意终点可能是墙，这时答案是 0。
    more:
      en: |
        Our function marks the square that it stands on, so the start is marked like any other. Some
        programs mark the next square just before the call instead. They must mark the start in
        `main`, or a walk can pass through it again.

        The next lesson has almost the same function, but there it is a mistake to clear the mark.
        The reason is that its mark has a different meaning.
      zh: |
        我们的函数标记的是自己所在的格子，所以起点也会照常被标记。有的写法是在调用之前标记下一格，
        那就必须在 `main` 里单独标记起点，否则路径会再次经过起点。

        下一课的函数和这个几乎一样，但在那里，擦掉标记反而是错的。该不该擦，取决于标记的含义。
expect: {answer: 7}
