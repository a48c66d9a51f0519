format: 1
title: {en: "Flood fill: counting lakes", zh: 洪水填充：数水塘}
about:
  en: Count lakes by marking each one, and see why these marks must never be taken away.
  zh: 把水塘逐个标记出来并计数，看看这里的标记为什么不能擦。
problem: lakes
algorithm: dfs
board: |
  4 7
  WW...W.
  WW..W.W
  ..W....
  W...WW.
panes: [board]
pages:
  - slide:
      en: |
        # Flood fill: counting lakes

        In this field, W is water and a dot is land. Squares of water that touch at a side `or at a
        corner` belong to the same lake. How many lakes are there?

        ```
        W W . . . W .          1 1 . . . 2 .
        W W . . W . W          1 1 . . 2 . 2
        . . W . . . .          . . 1 . . . .
        W . . . W W .          3 . . . 4 4 .
        ```

        There are {total.answer}, which are numbered on the right.

        In the contest problem (Luogu P1596), the field is at most 100 × 100.
      zh: |
        # 洪水填充：数水塘

        在这块田地里，W 是水，点是陆地。有公共边`或公共角`的两格水属于同一个水塘。一共有多少个水塘？

        ```
        W W . . . W .          1 1 . . . 2 .
        W W . . W . W          1 1 . . 2 . 2
        . . W . . . .          . . 1 . . . .
        W . . . W W .          3 . . . 4 4 .
        ```

        答案是 {total.answer} 个，右图给它们编了号。

        在原题（洛谷 P1596）中，田地最大是 100 × 100。
    more:
      en: |
        Your eye sees a lake all at once, but a program sees one square at a time. If it counted
        every W, it would say 11. It needs to know whether a W belongs to a lake that it has
        counted already.

        Looking only at the squares that came earlier is not enough. The two arms of a
        U-shaped lake meet only at its bottom. So when we find
        a lake, we will mark all of it at once.
      zh: |
        人一眼就能看出一个水塘，程序却一次只能看一格。如果见到 W 就计数，会数出 11 个。
        程序需要知道：这格水所在的水塘，是不是已经数过了？

        只看它是否挨着前面扫过的水还不够。比如 U 形的水塘，两条“胳膊”要到最下面才连在一起。
        所以我们的办法是：每发现一个水塘，就立刻把它整个标记出来。

  - goto: iteration
    play: {event: enter, nth: 4}
    say:
      en: We `scan`, or look through, the field row by row. Water with no mark is a new lake. We walk from there as in the maze, and mark all the water that we can reach. This is a `flood fill`.
      zh: 一行一行地找没有标记的水，找到了，水塘数就加 1。然后像走迷宫那样从这里出发，把能走到的水全都打上标记。这叫作`洪水填充`。
    more:
      en: |
        The name comes from pouring paint into one square, and letting it spread over the whole
        lake. The fill tool of a drawing program does the same.

        A square now has eight neighbours. We try them clockwise, starting from up. As in the maze,
        a step onto a marked square is skipped, or `cut`. We stand on the ●. The arrows show the path of calls that
        are waiting for us to come back.
      zh: |
        这个名字的意思是：从一格开始灌水，让它漫遍整个水塘。画图软件里的“油漆桶”做的就是这件事。

        现在每格有八个邻格，我们从正上方开始按顺时针尝试。和走迷宫一样，遇到有标记的格子就跳过，也就是`剪枝`。
        ● 是现在所在的格子，箭头是当前路径，路径上的每次调用都在等我们退回去。

  - play: {event: back, nth: 3}
    say:
      en: Here is the main difference from the maze. When we step back, `the mark stays`. We draw each mark as the number of its lake. No square is entered twice.
      zh: 这里和走迷宫有一个关键的区别：退回去的时候，`标记要留着`。图中用水塘的编号表示留下的标记。这样，每一格都不会进入第二次。
    more:
      en: |
        (3,3) has no new water around it, so we go back to (2,2). That call goes on with its other
        directions, and finds (2,1).

        No square of the lake can be missed, because each marked square tries all eight of its
        neighbours. No other lake can be marked, because we never step on land.
      zh: |
        (3,3) 周围没有新的水了，于是退回 (2,2)。那次调用接着试其余的方向，找到了 (2,1)。

        每个被标记的格子都会试遍八个邻格，所以这个水塘的水一格也漏不掉。我们从不踏上陆地，所以也不会标记到别的水塘。

  - goto: 23
    ask:
      question:
        en: Suppose that each step back took a mark away, as in the maze. How many lakes would we count?
        zh: 假如像走迷宫那样，每退一步就擦掉标记，最后会数出几个水塘？
      choices:
        - text: "1"
          because:
            en: The scan would still go through the whole field. It would find no marks, so it would count each of the 11 squares of water.
            zh: 逐行扫描仍然会走遍整块田地。它见不到任何标记，所以 11 格水每格都会被数一次。
        - text: "4"
          because:
            en: That is the true count. But after a fill no mark would be left, so the next W of the same lake would be counted too.
            zh: 这是正确的个数。可是填充结束后一个标记也不剩，同一个水塘的下一格水又会被数一次。
        - text: "11"
          because:
            en: Each fill would clear all its own marks. Every one of the 11 squares of water would then look like a new lake.
            zh: 每次填充都会把自己的标记擦干净，于是 11 格水，每一格看起来都是新的水塘。
      answer: 3
    say:
      en: The first lake is filled, and we go on scanning row by row. The water at (1,2) is marked, so it does not count as a new lake.
      zh: 第一个水塘填完了，我们继续逐行扫描。(1,2) 这格水有标记，所以不算新的水塘。
    more:
      en: |
        The scan visits all 11 squares of water, and counts a lake only where there is no mark. The
        next such square is (1,6), which will begin lake 2.

        The marks of a finished fill are the only record that its lake has been counted.
      zh: |
        扫描会经过全部 11 格水，只在没有标记的地方计数。下一个这样的格子是 (1,6)，从它开始的是 2 号水塘。

        一个水塘有没有数过，全靠填充留下的标记来记住。

  - goto: end
    versus: {on: [undo-mark]}
    say:
      en: On the left the marks stay, so each lake is counted once. On the right they are taken away. The scan then finds no mark, and counts every square of water as a new lake.
      zh: 左边留着标记，每个水塘只数一次。右边擦掉了标记，扫描时一个标记也见不到，于是每一格水都被当成了新的水塘。
    more:
      en: |
        Look at the lake in the top left corner. On the left, its five squares are all lake 1. On the
        right, the same squares are counted as lakes 1, 2, 4, 5 and 8.

        It is slow as well as wrong. A search that clears its marks walks every path through the
        lake, as it did in the maze. Its tree has {on.undo-mark} nodes here, against {total.nodes}.

        We do not care how many paths lead to a square. We care only whether one does, so one visit
        is enough.
      zh: |
        看左上角的那个水塘。左边，它的五格都是 1 号水塘；右边，同样的五格被数成了 1、2、4、5、8 号水塘。

        它不但算错，而且很慢。擦掉标记的搜索会像走迷宫那样，把水塘里的每一条路径都走一遍：
        这里有 {on.undo-mark} 个结点，而原来只有 {total.nodes} 个。

        我们并不关心到一格有多少条路，只关心能不能到，所以每格去一次就够了。

  - slide:
      en: |
        # To undo, or not to undo?

        |                  | The maze                | The lakes               |
        |------------------|-------------------------|-------------------------|
        | We ask           | How many paths?         | Which squares?          |
        | A mark means     | on the current path     | reached already         |
        | After a step back | that is no longer true | that is still true      |
        | So we            | `take the mark away`    | `keep the mark`         |
        | We enter a square | many times             | once                    |

        Keeping the mark loses nothing here. The first visit to a square tries all its neighbours,
        so a second visit could reach nothing new.
      zh: |
        # 标记擦还是不擦？

        |              | 走迷宫         | 数水塘         |
        |--------------|----------------|----------------|
        | 问的是       | 有多少条路径   | 能到哪些格子   |
        | 标记的含义   | 在当前路径上   | 已经到过       |
        | 退回去以后   | 不在路径上了   | 仍然是到过的   |
        | 所以         | `擦掉标记`     | `留着标记`     |
        | 每格进入     | 许多次         | 一次           |

        这里留着标记不会漏掉什么：第一次到一格时，就会试遍它所有的邻格，再来一次也到不了新的地方。
    more:
      en: |
        Before you write a search, say in words what a mark means. Then ask whether those words are
        still true after the function returns. If they are not, undo the mark.

        The same map can need either kind. "How many walks lead out of this maze?" needs the undo.
        "Is there any way out of this maze?" does not, because it asks only which squares we can
        reach.
      zh: |
        写搜索之前，先用一句话说清标记的含义，再问自己：函数返回以后，这句话还成立吗？不成立，就要撤销。

        同一张地图，两种标记都可能用到。“走出迷宫有多少种走法”需要撤销；“能不能走出迷宫”就不需要，因为它只问能到哪些格子。

  - panes: [board, code]
    goto: 24
    play: {event: back, nth: 3}
    say:
      en: "`flood` marks a square, and calls itself on the unmarked water around it. No line clears a mark. `count_lakes` calls `flood` once for each lake."
      zh: "`flood(r, c)` 标记一格，再对周围没有标记的水调用自己。没有哪一行会擦掉标记。`count_lakes` 逐行扫描，每个水塘只发起一次填充。"
    more:
      en: |
        - `a` holds the field, which has n rows and m columns, and `mark` holds the marks.
        - `lakes` is the count. It grows by 1 before each fill.
        - `dr[d]` and `dc[d]` say how each of the eight directions changes the row and the column.
        - The field is stored from row 1 and column 1, in a larger array. The squares around it are
          not W, so the fill cannot leave the field.
        - The calls stop by themselves, because each marks one more square.

        This command prints the whole program:

        ```
        searchlab code lakes
        ```
      zh: |
        - `a` 存放 n 行 m 列的田地，`mark` 存放标记。
        - `lakes` 是水塘的个数。每次填充之前加 1。
        - `dr[d]` 和 `dc[d]` 是八个方向上行号、列号的变化。
        - 田地从第 1 行第 1 列存起，数组多开了一圈。外面这一圈不是 W，所以填充不会越界。
        - 每次调用都会多标记一格，所以递归自己就会停下来。

        这条命令可以输出完整的程序：

        ```
        searchlab code lakes
        ```

  - board: |
      3 3
      WWW
      WWW
      WWW
    goto: end
    panes: [board]
    versus: {on: [undo-mark]}
    say:
      en: Even this one small lake shows the cost. Keeping the marks (left) takes {nodes} nodes, and taking them away (right) takes {on.undo-mark}. With the marks kept, a field of 100 × 100 needs at most 10,000 calls.
      zh: 左边留着标记，只有 {nodes} 个结点（扫描 1 个，每格 1 个）；右边擦掉标记，有 {on.undo-mark} 个。只要留着标记，100 × 100 的田地最多也只需调用 10,000 次。
    more:
      en: |
        A `node` is one call. On the left there is one for the scan, and one for each of the nine
        squares. On the right there is one for every path through the lake, from every start.

        This is why the maze could be only 5 × 5, while the field can be 100 × 100. When a search keeps
        its marks, twice as many squares need only twice as much work.
      zh: |
        一个`结点`就是一次调用。左边，逐行扫描算一个，九格水各一个。右边，从每个起点出发的每一条路径都算一个。

        迷宫最大只有 5 × 5，田地却可以有 100 × 100，原因就在这里：留着标记的搜索，工作量和地图的大小成正比。

  - slide:
      en: |
        # Flood fill in summary

        - `Use it` to find which squares are joined: to count groups of squares, to find their sizes, or to ask
          whether one square can reach another.
        - `Write it` as: mark the square, then fill each unmarked neighbour.
        - `A mark means` "reached already", so it is never taken away.
        - `Its cost` is one call for each square, at most.
        - `The usual mistakes` are to undo the mark as in the maze, and to try four directions when the
          problem has eight.
        - `Solve next`: Luogu P1596 (this problem), then P1451 (counting cells).
      zh: |
        # 洪水填充小结

        - `什么时候用`：要知道哪些格子连在一起，比如一共有几片、每片有多大、两格是否相通。
        - `怎么写`：标记这一格，再填充每个没有标记的邻格。
        - `标记的含义`：已经到过，所以永远不擦。
        - `时间代价`：每格最多调用一次。
        - `常见错误`：习惯性地撤销标记；题目是八个方向，却只试了四个。
        - `接着练`：洛谷 P1596（本题），然后是 P1451（求细胞数量）。
    more:
      en: |
        A group of joined squares, such as one lake, is called a `connected component`. To measure
        one, add 1 to a counter wherever you set a mark.

        Mark a square before you try its neighbours. If the mark comes after the loop, two
        neighbours call each other for ever.
      zh: |
        像一个水塘这样连成一片的格子，叫作一个`连通块`。想知道它有多大，只要在打标记的地方给计数器加 1。

        一定要先打标记，再尝试邻格。如果把标记写在循环后面，相邻的两格就会没完没了地互相调用。
expect: {answer: 4}
