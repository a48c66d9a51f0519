format: 1
title: {en: "Where the time goes: bit masks and more", zh: 时间花在哪里：位掩码及其他}
about:
  en: Six searches, each slow for its own reason. Make the tree smaller, then speed up each node with bit masks.
  zh: 六个搜索，慢的原因各不相同。先把树剪小，再用位掩码加快每个结点。
problem: sudoku
algorithm: dfs
board: "000003200000400000459020100600000070002040001004801000000250060500000043068000000"
panes: [board, prunings]
pages:
  - slide:
      en: |
        # Where the time goes

        A search's time is `the number of nodes × the time for one node`. We look at six slow searches,
        and ask which of the two is to blame.

        | Problem | Task |
        |---|---|
        | Sudoku | Put 1 to 9 once in each row, column and 3 × 3 box |
        | Haywire | Line up cows, so that the wires between friends are short |
        | 8-puzzle | Slide the tiles to the goal in the fewest moves |
        | Grid | Find the shortest route around the walls |
        | N queens | Place n queens so that none attacks another |
        | Pentominoes | Fill a rectangle with 12 pieces of five squares each |
      zh: |
        # 时间花在哪里

        搜索的用时等于`结点数 × 每个结点的用时`。我们来看六个很慢的搜索，分别找出是哪一项出了问题。

        | 题目 | 要求 |
        |---|---|
        | 数独 | 每行、每列、每个 3 × 3 的宫里，1 到 9 各出现一次 |
        | 奶牛连线 | 给奶牛排队，使朋友之间的连线总长最短 |
        | 八数码 | 用最少的步数把数字块滑成目标局面 |
        | 网格 | 绕过墙壁，找出最短的路线 |
        | N 皇后 | 放 n 个皇后，使它们互不攻击 |
        | 五连块 | 用 12 块各占五格的拼板铺满一个长方形 |
    more:
      en: |
        The first four searches enter too many nodes. The last two have trees that are hard to shrink,
        so we make each node faster. The tool for that is the bit mask, which this lesson teaches from
        the beginning.
      zh: |
        前四个搜索的问题是结点太多。后两个的树已经很难再剪，所以要让每个结点算得更快。
        用到的工具叫位掩码，这一课会从头讲起。

  - goto: end
    say:
      en: This search fills the cell with the fewest possible digits first. It still takes {nodes} nodes, so it must be guessing wrongly many times. What has it overlooked?
      zh: 这个搜索总是先填可填数字最少的格子，却仍然用了 {nodes} 个结点，可见它猜错了很多次。它漏看了什么？
    more:
      en: |
        The digits that a cell can still take are its `candidates`. When every empty cell has two or
        more, the search tries one and may have to undo it.

        A person also asks the opposite question: where in this row can the digit 2 go? The program
        never asks that.
      zh: |
        一个格子还能填的数字叫作它的`候选数`。如果每个空格都至少有两个候选数，搜索就只好先试一个，
        不行再撤销。

        人做数独时还会反过来问：这一行的 2 能填在哪里？程序却从来没有这样问过。

  - on: [hidden-single]
    goto: {cut: hidden-single}
    say:
      en: If a digit has only one place left in a row, column or box, it must go there. The other digits of that cell are cut. With this test the search takes {total.nodes} nodes.
      zh: 如果某个数字在一行、一列或一宫里只剩一个位置，它就必须填在那里，这一格的其他数字都可以剪掉。加上这条剪枝，只要 {total.nodes} 个结点。
    more:
      en: |
        Row 8 needs a 2, and only the cell at row 8, column 2 can take it. Any other digit there would
        leave the row without a 2, so the cut loses no solution.

        The test makes each node slower, because it looks at every row, column and box. It is worth
        that, since without it the search takes {off.hidden-single} nodes.
      zh: |
        第 8 行必须有一个 2，而只有第 8 行第 2 列还能填 2。这一格如果填别的数字，第 8 行就没有 2 了，
        所以这样剪不会漏解。

        这项检查要看遍每一行、每一列、每一宫，会让每个结点变慢。但这是值得的：
        不检查的话要搜 {off.hidden-single} 个结点。

  - problem: haywire
    algorithm: dfs
    goto: {cut: known-value, where: {placed: 5}}
    panes: [board, tree]
    say:
      en: We place cows from the left. The wire still to come depends on which cows are placed, and not on their order. So a memo can store one result for each set.
      zh: 我们从左往右排奶牛。后面还要多少线，只取决于哪些牛已经排好，与它们的顺序无关。所以每个集合只要算一次，记下来即可。
    ask:
      question:
        en: How many different sets of cows can stand on the left, with 12 cows in all?
        zh: 一共 12 头牛时，左边已经排好的牛有多少种不同的集合？
      answer: 4096
      because:
        en: Each cow is in or out, so 2 to the 12th. The orders of 12 cows number 479,001,600.
        zh: 每头牛在或不在，共 2 的 12 次方种；而 12 头牛的排列有 479,001,600 种。
    more:
      en: |
        The arcs join cows that are friends. Each gap between neighbours costs one unit for every wire
        that crosses it. Those wires join a cow on the left to a cow on the right, so their number
        depends only on the set on the left.

        A B C D E and A B C E D are the same set. The search solved the rest once, and now it looks up
        the result. A table of such results is a `memo`.
      zh: |
        图中的连线表示两头牛是朋友。相邻两头牛之间的空隙，每被一根线跨过，总长就加 1。
        跨过它的线总是一头在左、一头在右，所以线的根数只取决于左边有哪些牛。

        A B C D E 和 A B C E D 是同一个集合。后面的部分已经算过一次，现在直接查表就行。这就是`记忆化`。

  - problem: eight-puzzle
    algorithm: bfs
    board: "567241380"
    goto: solution
    panes: [board, queue]
    say:
      en: The 8-puzzle is slow because its goal is far away. BFS never repeats a board, but it takes {nodes} boards from its queue before it reaches depth {best}.
      zh: 八数码慢，是因为目标太远。BFS 不会重复访问任何局面，可是搜到第 {best} 层时，已经有 {nodes} 个局面出队了。
    more:
      en: |
        Breadth-first search (BFS) visits every board that is 1 move away, then every board that is 2
        moves away, and so on. Each of these groups is a layer. The layers grow quickly, until there are
        few new boards left.

        Only 181,440 boards can be reached at all, so this search has seen nearly every one.
      zh: |
        广度优先搜索（BFS）先访问 1 步能到的所有局面，再访问 2 步能到的，依此类推，每一批叫作一层。
        各层增长得很快，直到新局面快用完为止。

        能到达的局面一共只有 181,440 个，这次搜索几乎全都看了一遍。

  - algorithm: bidirectional
    goto: end
    panes: [board, queue]
    say:
      en: We know the goal, and every move can be undone, so we can search from both ends. This is `two-way BFS`. The two searches meet after only {nodes} nodes.
      zh: 目标是已知的，每一步又都可以倒着走，所以可以从两头同时搜，这叫`双向 BFS`。两边一共只用 {nodes} 个结点就相遇了。
    more:
      en: |
        One queue starts from the given board, and the other from the goal. They take turns to finish a
        whole layer, until one reaches a board that the other has seen.

        Each side goes only about half as deep. The early layers are the small ones, so this saves far
        more than half of the work.
      zh: |
        一个队列从初始局面出发，另一个从目标出发。每次由其中一边扩展完整的一层，
        直到碰上另一边到过的局面。

        每一边只需要搜大约一半的深度。靠前的几层都很小，所以省下的工作远远不止一半。

  - problem: grid
    algorithm: astar
    on: [diagonal-first, jump-points]
    goto: end
    panes: [board, prunings]
    toggles: [jump-points, diagonal-first]
    say:
      en: On a grid, many routes are the same steps in another order. We keep one order, and jump along straight lines. A* then takes {nodes} nodes in place of {off.redundancy}.
      zh: 在网格上，许多路线只是把同样的几步换了顺序。我们只保留一种顺序，并且沿直线跳着走。A* 的结点数就从 {off.redundancy} 降到了 {nodes}。
    more:
      en: |
        A* always goes on from the square with the least g + h: the distance so far plus an estimate of
        the rest. Here it may also step diagonally.

        On open ground, a diagonal step and then a straight one end on the same square as the other
        order. "Diagonal steps first" keeps just one of the two. "Jump to turning points" then puts a
        square in the queue only where a route may have to turn. Together they are called `jump point
        search`.
      zh: |
        A* 总是从 g + h 最小的格子继续，g 是已走的距离，h 是对剩余距离的估计。这里还允许斜着走。

        在空地上，先斜走再直走，和先直走再斜走，到的是同一格，所以只保留先斜走的那一种。再进一步，
        只有路线可能需要拐弯的格子才入队。两条合起来叫作`跳点搜索`。

  - slide:
      en: |
        # Bit masks

        Now we make each node faster. A `bit mask` is an integer whose binary digits, or bits, stand for
        the squares of a row. One operation works on all of them at once. Take `x = 00110` and `y =
        01100`:

        | C++ | Name | Result | Meaning |
        |---|---|---|---|
        | `x | y` | OR | `01110` | 1 where either has a 1 |
        | `x & y` | AND | `00100` | 1 where both have a 1 |
        | `~x` | NOT | `11001` | every bit is flipped |
        | `x << 1` | shift left | `01100` | every bit moves one place left |
        | `x >> 1` | shift right | `00011` | every bit moves one place right |

        Column 1 is the highest bit, so a mask reads just like the board.
      zh: |
        # 位掩码

        接下来让每个结点变快。`位掩码`是一个整数，它的每个二进制位代表一行里的一个格子，
        一次运算就能处理所有的位。设 `x = 00110`，`y = 01100`：

        | C++ | 名称 | 结果 | 含义 |
        |---|---|---|---|
        | `x | y` | 按位或 | `01110` | 有一个是 1 就得 1 |
        | `x & y` | 按位与 | `00100` | 两个都是 1 才得 1 |
        | `~x` | 取反 | `11001` | 0 变 1，1 变 0 |
        | `x << 1` | 左移 | `01100` | 每一位向左挪一格 |
        | `x >> 1` | 右移 | `00011` | 每一位向右挪一格 |

        我们让第 1 列对应最高位，这样掩码写出来就和棋盘的方向一致。
    more:
      en: |
        In binary the places are worth 1, 2, 4, 8 and 16, from the right. So `00110` is the number 6. On
        a board with five columns it stands for columns 3 and 4.

        A real `unsigned` has 32 bits, and the table shows only the lowest five. `~x` flips the other 27
        as well. To clear them, we AND the result with `11111`. The program calls that mask `full`.
      zh: |
        二进制的各位从右往左依次表示 1、2、4、8、16，所以 `00110` 就是整数 6。在有五列的棋盘上，
        它表示第 3 列和第 4 列。

        真正的 `unsigned` 有 32 位，表里只写了最低的五位。`~x` 会把另外 27 位也取反。要清掉它们，
        就再和 `11111` 做一次按位与。程序里把这个掩码叫作 `full`。

  - problem: queens
    algorithm: dfs
    board: "5"
    off: [mirror]
    panes: [masks]
    goto: enter
    play: {event: enter, nth: 2}
    say:
      en: "Three masks hold the attacked squares of the next row: `col` down the columns, `ld` down to the left, and `rd` down to the right. With each row, `ld` shifts left and `rd` shifts right."
      zh: 三个掩码记录下一行受攻击的格子：`col` 沿着列，`ld` 沿左下方向，`rd` 沿右下方向。每往下一行，`ld` 左移一位，`rd` 右移一位。
    more:
      en: |
        A new queen adds her bit to all three masks. A column goes straight down, so `col` does not
        move. A diagonal moves one square sideways in each row, which is just what a shift does.

        The small boards show each mask row by row. Under the main board, `OR` has a 1 wherever any of
        the three has one. `free` is its opposite: the squares where a queen may stand.
      zh: |
        每放一个皇后，就把她所在的那一位加进三个掩码。列是竖直向下的，所以 `col` 不用动。
        对角线每往下一行就横着挪一格，这正好是一次移位。

        旁边的小棋盘逐行列出了每个掩码。大棋盘下面，三个掩码里只要有一个是 1，按位或的结果就是 1。
        再取反，就得到可以放皇后的格子。

  - goto: {event: enter, where: {row: 2, column: 4}}
    say:
      en: One OR of the three masks tests the whole of row 3. A square is free if all three have a 0 there. In which column will the next queen go?
      zh: 把三个掩码按位或起来，就一次检查完了第 3 行。三个掩码都是 0 的那一列才能放。下一个皇后会放在第几列？
    ask: next-move
    more:
      en: |
        `col` is 10010, `ld` is 00100 and `rd` is 00101. Their OR is 10111, so the free mask is 01000.
        Its only 1 is in column 2.

        The program with arrays would have tested five squares, one after another, to learn this.
      zh: |
        `col` 是 10010，`ld` 是 00100，`rd` 是 00101。按位或得到 10111，取反是 01000，
        唯一的 1 在第 2 列。

        用数组写的程序，要把五个格子逐个检查一遍才能知道这一点。

  - set: {attacks: masks}
    panes: [code, masks]
    goto: {event: enter}
    play: {event: enter, nth: 2}
    say:
      en: "`free` holds the safe squares of row r. The loop takes out its highest 1, and calls `dfs` with the shifted masks. The masks are passed as copies, so nothing needs undoing."
      zh: "`free` 是第 r 行所有安全的格子。循环每次取出它最高位的 1，再带着移位后的掩码递归。掩码是按值传递的，所以不需要撤销。"
    more:
      en: |
        `Mask` is another name for `unsigned`, and `full` has a 1 in each of the n columns. `found()`
        counts a solution, and `p[r]` keeps the column for printing.

        `__builtin_clz(free)`, which g++ provides, counts the zeros above the highest 1. So `k` is the
        place of that 1, counted from 0 on the right, and its column is n − k. `bit` has only that 1.
        The loop turns once for each safe square, and never looks at an attacked one.

        `(ld | bit) << 1` adds the new queen and moves left, as in the picture. If the order of the
        columns does not matter, `free & -free` is a shorter way to take a bit: it gives the lowest 1.
        This command prints the whole program:

        ```
        searchlab code queens --off mirror,rotation --set attacks=masks
        ```
      zh: |
        `Mask` 就是 `unsigned`，`full` 的 n 列全是 1。`found()` 把解计入答案，`p[r]` 记下列号，
        供输出时使用。

        g++ 提供的 `__builtin_clz(free)` 求最高位的 1 前面有几个 0。
        所以 `k` 是这个 1 的位置（最右边是第 0 位），它对应第 n − k 列。`bit` 里只有这一个 1。
        每个安全的格子循环一次，受攻击的格子根本不用看。

        `(ld | bit) << 1` 先加入新皇后，再左移，方向和图中一样。如果不在乎各列的顺序，
        还可以用更短的 `free & -free` 取出最低位的 1。这条命令可以输出完整的程序：

        ```
        searchlab code queens --off mirror,rotation --set attacks=masks
        ```

  - problem: polyomino
    algorithm: dlx
    board: 3 20
    goto: {event: enter, nth: 3}
    panes: [code]
    say:
      en: The pentominoes on a 3 × 20 board need only {total.nodes} nodes, but each node is slow. After placing a piece, this program removes the placements that clash with it one by one.
      zh: 在 3 × 20 的棋盘上铺五连块只要 {total.nodes} 个结点，可是每个结点都很慢：每放一块，程序都要把和它冲突的放法逐个删掉。
    more:
      en: |
        The program keeps a table. Each row is one way to place one piece. Each column is a square or a
        piece, and must be used exactly once. This task is called `exact cover`.

        The table is stored in linked lists, a method called `dancing links`, which has a lesson of its
        own. You need not follow every line here. Notice only the loops: `cover` takes rows out one link
        at a time, and `uncover` has to put every link back.
      zh: |
        程序里有一张表：每一行是某块拼板的一种放法；每一列是一个格子或一块拼板，必须恰好用到一次。
        这类问题叫作`精确覆盖`。

        这张表用链表存储，这种方法叫`舞蹈链`，另有一课专门讲它。这里不必读懂每一行，
        只要注意那些循环：`cover` 要一个指针一个指针地删行，`uncover` 还要把它们全部接回去。

  - algorithm: dfs
    goto: {event: enter, nth: 3}
    panes: [code]
    say:
      en: Here `live` is one long mask of the placements that are still possible. `live & ~clash[r]` removes all that clash with placement r, 64 bits at a time. The tree still has {total.nodes} nodes.
      zh: 这里的 `live` 是一个很长的掩码，记录还能用的放法。`live & ~clash[r]` 删掉所有与放法 r 冲突的放法，一次处理 64 位。结点仍是 {total.nodes} 个。
    more:
      en: |
        `Rows` and `Columns` are C++ bitsets: masks that may be longer than one integer. `open` holds
        the columns that are not yet used, `in[j]` the rows that use column j, and `ones[r]` the columns
        that row r uses. `skip` marks placements that would only give a turned or mirrored copy of a
        tiling.

        As with the queens, each call gets its own masks, so they are never restored. This command
        prints the whole program:

        ```
        searchlab code polyomino --algorithm dfs
        ```
      zh: |
        `Rows` 和 `Columns` 是 C++ 的 bitset，
        也就是可以比一个整数更长的掩码。`open` 是还没用到的列，`in[j]` 是用到第 j 列的那些行，`ones[r]` 是第 r 行用到的那些列。`skip` 标记的放法只会得到旋转或翻转后重复的铺法。

        和皇后一样，每层递归都有自己的一份掩码，所以不必恢复。这条命令可以输出完整的程序：

        ```
        searchlab code polyomino --algorithm dfs
        ```

  - slide:
      en: |
        # Making a search faster

        - `First make the tree smaller`. Deduce in place of guessing, store
          repeated results, search from both ends, and keep only one order.
        - `Then make each node faster`. Store a small set as a bit mask.
        - `Masks do not change the tree`. They make it a few times faster to
          walk, while a good pruning may save a thousand times the work.
        - `The usual mistake` is to forget `full &`, so that bits outside the board
          count as free squares.
        - `Solve next`: Luogu P1219 (queens) with masks, then P2210 (Haywire).
      zh: |
        # 怎样让搜索变快

        - `先把树剪小`：能推理就不要猜，重复的结果记下来，从两头搜，等价的顺序只留一种。
        - `再让结点变快`：用位掩码存储小的集合。
        - `位掩码不改变搜索树`：它通常只能快几倍，而一条好的剪枝可能快上千倍。
        - `常见错误`：忘了写 `full &`，棋盘以外的位被当成了可以放的格子。
        - `接着练`：用位掩码重写洛谷 P1219（皇后），然后做 P2210（奶牛连线）。
