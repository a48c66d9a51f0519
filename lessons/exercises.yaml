format: 1
title: {en: Ten exercises, zh: 十道练习}
about:
  en: Ten questions from all parts of the course, each with a worked answer.
  zh: 十道题，覆盖课程的各个专题，每道都有详细的解答。
problem: queens
algorithm: dfs
board: "8"
off: [mirror]
panes: [board, outline]
pages:
  - goto: {event: enter, nth: 5}
    panes: [board, stack]
    say:
      en: "`Exercise 1.` To estimate the size of a tree, Knuth's method follows one path and supposes that every node on a level has as many children as the one on that path."
      zh: "`练习 1。`Knuth 估计法只走一条路径，并假设同一层的每个结点，子结点都和路径上的那个一样多，由此估计整棵树的大小。"
    ask:
      question:
        en: This path had 8, 6, 4, 3 and 2 safe squares, and then none. What is the estimate, including the root?
        zh: 这条路径依次有 8、6、4、3、2 个安全的格子，然后就没有了。连根在内，估计值是多少？
      answer: 1977
      because:
        en: The levels give 1 + 8 + 48 + 192 + 576 + 1,152. The true size is {total.nodes}.
        zh: 各层相加是 1 + 8 + 48 + 192 + 576 + 1,152。真实的结点数是 {total.nodes}。
    more:
      en: |
        The root is 1 node, and it has 8 children. If each of those had 6 children, the next level would
        have 8 × 6 = 48. Going on gives 192, 576 and 1,152.

        Other paths give other estimates, so in practice we take the mean of many random ones. The
        lesson `estimating` explains why that works.
      zh: |
        根是 1 个结点，它有 8 个子结点。如果它们各有 6 个子结点，下一层就有 8 × 6 = 48 个。
        继续算下去是 192、576、1,152。

        不同的路径会给出不同的估计，
        所以实际使用时要随机走很多条再取平均。`estimating` 一课解释了其中的道理。

  - problem: tiles
    algorithm: idastar
    board: 1 6 8 3  2 0 4 7  5 13 15 11  10 9 14 12
    set: {heuristic: misplaced}
    panes: [board, rounds]
    goto: iteration
    say:
      en: "`Exercise 2.` One estimate h counts the misplaced tiles, {h} here. Another, the Manhattan distance, adds up each tile's distance from its goal square."
      zh: "`练习 2。`一种估价 h 是不在目标位置的数字个数，这里是 {h}。另一种是曼哈顿距离，即各个数字到目标位置的格数之和。"
    ask:
      question:
        en: Can the Manhattan distance ever be less than the count?
        zh: 曼哈顿距离有可能比这个个数还小吗？
      choices:
        - text: {en: "Yes", zh: 可能}
          because:
            en: Every misplaced tile is at least one square from its goal. So the sum of the distances is at least the count.
            zh: 每个没到位的数字至少差一格，所以距离之和不会小于个数。
        - text: {en: "No", zh: 不可能}
          because:
            en: Each misplaced tile adds 1 to the count, and at least 1 to the distance.
            zh: 每个没到位的数字给个数贡献 1，给距离至少贡献 1。
      answer: 2
    more:
      en: |
        Compare the two estimates tile by tile. A tile that is in place adds 0 to both. A misplaced tile
        adds 1 to the count, and at least 1 to the distance.

        A larger estimate lets IDA* cut sooner. The count takes {total.nodes} nodes here, and the
        Manhattan distance takes {page3.nodes}.
      zh: |
        逐个数字比较这两种估价。已经到位的数字，对两者的贡献都是 0。没到位的数字给个数贡献 1，
        给距离至少贡献 1。

        估价越大，IDA* 就能越早剪枝。这个局面用个数要搜 {total.nodes} 个结点，
        用曼哈顿距离只要 {page3.nodes} 个。

  - set: {heuristic: manhattan}
    goto: iteration
    say:
      en: Here the Manhattan distance is {h}, and the puzzle needs {total.answer} moves. A move shifts one tile by one square, so neither estimate is ever too high. The larger one is more useful.
      zh: 这里曼哈顿距离是 {h}，实际需要 {total.answer} 步。每一步只让一个数字挪一格，所以两种估价都不会高估，较大的那种更有用。
    more:
      en: |
        An estimate that is never too high is called `admissible`. One move lowers the Manhattan
        distance by at most 1, so we need at least that many moves. The count is no larger, so it is
        admissible too.

        Neither may include the blank. One move from the goal, a tile and the blank are both out of
        place, and counting both would give 2.
      zh: |
        从不高估的估价叫作`可采纳`的。每走一步，曼哈顿距离最多减少 1，所以至少要走这么多步。
        错位的个数不比它大，所以也是可采纳的。

        两种估价都不能把空格算进去。离目标只差一步时，一个数字和空格都不在原位，都算上就成了 2。

  - problem: graph
    algorithm: bidirectional
    board: |
      S T
      S - A 1
      S - C 1
      A - B 1
      B - D 1
      C - D 1
      D - T 1
    panes: [board, queue]
    goto: meet
    say:
      en: "`Exercise 3.` Two-way BFS searches from S and from T. At each turn, one side expands a whole layer."
      zh: "`练习 3。`双向 BFS 从 S 和 T 同时搜索，每次由一边扩展完整的一层。"
    ask:
      question:
        en: Is the first meeting always on a shortest path?
        zh: 第一次相遇得到的一定是最短路吗？
      choices:
        - text: {en: "Yes", zh: 一定}
          because:
            en: If there were a shorter path, the two sides would have met on it in an earlier layer.
            zh: 如果有更短的路，两边在更早的一层就会在那条路上相遇。
        - text: {en: "No", zh: 不一定}
          because:
            en: With whole layers it always is. On a shorter path, the two sides would have met in an earlier layer.
            zh: 只要每次扩展一整层，就一定是。如果有更短的路，两边在更早的一层就已经相遇了。
      answer: 1
    more:
      en: |
        In the picture g is the distance from S, and b is the distance from T.

        Suppose that one side has reached everything within x moves of S, the other everything within y
        moves of T, and they have not met. Then every path has at least x + y + 1 moves. A meeting in
        the next layer gives a path of just that length, so it is a shortest one.
      zh: |
        图中的 g 是到 S 的距离，b 是到 T 的距离。

        假设一边已经到达了离 S 不超过 x 步的所有点，另一边到达了离 T 不超过 y 步的所有点，
        而且还没有相遇。那么任何路径都至少有 x + y + 1 步。在下一层相遇，得到的路径恰好这么长，
        所以是最短路。

  - on: [m5-one-node]
    goto: meet
    say:
      en: That argument needs whole layers. If the sides take turns one node at a time, the same graph gives {total.answer} moves in place of {page4.answer}.
      zh: 这个证明要求每次扩展一整层。如果两边轮流各扩展一个点，同一张图就会得出 {total.answer} 步，而不是 {page4.answer} 步。
    more:
      en: |
        A and C are both one move from S. The search expands A and then changes sides, while C is still
        in the queue. The two sides then meet at B, and the shorter path through C is missed.
      zh: |
        A 和 C 都离 S 一步。搜索扩展完 A 就换了边，C 还留在队列里。结果两边在 B 相遇，
        错过了经过 C 的那条更短的路。

  - problem: hockey
    algorithm: mitm
    board: |
      30 99
      1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30
    panes: [sums, work]
    goto: pair
    say:
      en: "`Exercise 4.` How many subsets of 1 to 30 add up to exactly 100? Meet in the middle lists the sums of each half, and pairs them. This run counts {total.solutions} subsets with a sum of at most 99."
      zh: "`练习 4。`1 到 30 的子集里，和恰好是 100 的有多少个？折半搜索先列出两半各自的子集和，再配对。这一次数出和不超过 99 的有 {total.solutions} 个。"
    more:
      en: |
        There are 2^30 subsets, about a thousand million, but each half has only 2^15 = 32,768. Both
        lists keep repeated sums, and the sum 0 of the empty set.

        The lists are sorted. As the left sum grows, the largest right sum that fits can only fall, so
        one pass over each list counts all the pairs. This program counts "at most", and we want
        "exactly". Think about how to get one from the other.
      zh: |
        子集共有 2^30 个，大约十亿个，而每一半只有 2^15 = 32,768 个。两张表都要保留重复的和，
        以及空集的和 0。

        两张表都排好了序。左边的和变大时，右边能配上的最大的和只会变小，所以各扫一遍就能数完。
        这个程序统计的是“不超过”，我们要的却是“恰好”。想一想怎样从前者得到后者。
    expect: {answer: 2691126}

  - board: |
      30 100
      1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30
    goto: pair
    ask:
      question:
        en: "{total.solutions} subsets have a sum of at most 100, and {page6.solutions} have a sum of at most 99. How many have exactly 100?"
        zh: 和不超过 100 的子集有 {total.solutions} 个，不超过 99 的有 {page6.solutions} 个。恰好是 100 的有多少个？
      answer: 198732
      because:
        en: "It is the difference of the two counts: {total.solutions} − {page6.solutions}."
        zh: 就是两个数的差：{total.solutions} − {page6.solutions}。
    more:
      en: |
        A subset with a sum of at most 100 has either a sum of at most 99, or a sum of exactly 100. So
        we subtract one count from the other.

        You can also count directly. For each x, multiply the number of left sums equal to x by the
        number of right sums equal to 100 − x, and add up the products.
      zh: |
        和不超过 100 的子集，要么和不超过 99，要么和恰好是 100，所以两个数相减就是答案。

        也可以直接算：对每个 x，用左边等于 x 的和的个数，乘以右边等于 100 − x 的和的个数，
        再把乘积加起来。
    expect: {answer: 2889858}

  - problem: queens
    algorithm: dfs
    board: "8"
    off: [mirror]
    panes: [board]
    goto: {event: enter, nth: 2}
    say:
      en: "`Exercise 5.` The bits of `col`, `ld` and `rd` mark the attacked squares of the next row. `ld` shifts left with each row. `full` has a 1 for each column."
      zh: "`练习 5。`掩码 `col`、`ld`、`rd` 的各个二进制位标记下一行受攻击的格子，`ld` 每行左移一位。`full` 在每一列上都是 1。"
    ask:
      question:
        en: Which formula gives the free squares?
        zh: 哪个式子能求出可以放的格子？
      choices:
        - text: {en: full & ~(col | ld | rd), zh: full & ~(col | ld | rd)}
          because:
            en: The NOT turns attacked squares into 0, and the AND clears every bit outside the board.
            zh: 取反把受攻击的格子变成 0，按位与再清掉棋盘以外的位。
        - text: {en: full ^ (col | ld | rd), zh: full ^ (col | ld | rd)}
          because:
            en: XOR keeps the bits of ld that were shifted past the edge, so they would count as free squares.
            zh: 异或会保留 ld 里移出边界的位，它们就被当成了可以放的格子。
      answer: 1
    more:
      en: |
        `|` is OR, `&` is AND, and `~` flips every bit. `^` is XOR, which gives 1 where its two sides
        differ. On the board, the two formulas agree. Outside it `full` is 0, so AND gives 0, but XOR
        keeps any 1 that was shifted out there.

        The lesson `less-work` teaches masks. Write the program, and check that n = 13 gives 73,712.
        Then compare it with this one:

        ```
        searchlab code queens --off mirror,rotation --set attacks=masks
        ```
      zh: |
        `|` 是按位或，`&` 是按位与，`~` 是取反。`^` 是异或，两边不同时得 1。在棋盘范围内，
        两个式子的结果相同。在棋盘以外 `full` 是 0，按位与得到 0，异或却会保留移出去的 1。

        `less-work` 一课讲了位掩码。请自己写出程序，检查 n = 13 时是否得到 73,712{screen|，再和这个程序对比：|。}

        ```
        searchlab code queens --off mirror,rotation --set attacks=masks
        ```

  - problem: sudoku
    algorithm: dlx
    board: "0000000000000000"
    set: {goal: count}
    panes: [board]
    goto: start
    say:
      en: "`Exercise 6.` An exact cover is a table with a row for each choice, and a column for each need that must be met exactly once. A 4 × 4 sudoku has 64 choices: a digit for a cell."
      zh: "`练习 6。`精确覆盖用一张表描述问题：每种选择是一行，每个必须恰好满足一次的要求是一列。4 × 4 数独有 64 种选择：在某格填某数。"
    ask:
      question:
        en: How many columns does the table have?
        zh: 这张表有多少列？
      answer: 64
      because:
        en: 16 columns say that a cell has a digit. 16 each say that a digit is in a row, a column or a box.
        zh: “某格有数字”占 16 列，“某行、某列、某宫有某个数字”各占 16 列。
    more:
      en: |
        There are four kinds of need. Each of the 16 cells needs a digit. Each of the 4 rows needs each
        of the 4 digits, which makes 16 more. So do the 4 columns, and the 4 boxes.

        Every choice meets one need of each kind. The empty grid has {total.solutions} solutions. The
        lesson `sudoku-cover` builds this table.
      zh: |
        要求一共有四类。16 个格子各要填一个数字。4 行里每行都要有 4 个数字，
        又是 16 个要求。4 列和 4 个宫也各有 16 个。

        每种选择恰好满足每一类中的一个要求。
        空的盘面有 {total.solutions} 个解。`sudoku-cover` 一课详细讲了这张表。

  - problem: tiles
    algorithm: idastar
    board: 2 1 3 4 5 6 8 7 0
    panes: [board]
    goto: iteration
    say:
      en: "`Exercise 7.` On this board, tiles 1 and 2 have been swapped, and so have tiles 7 and 8."
      zh: "`练习 7。`在这个局面里，1 和 2 被对调了，7 和 8 也被对调了。"
    ask:
      question:
        en: Can sliding the tiles reach the goal?
        zh: 只靠滑动，能到达目标局面吗？
      choices:
        - text: {en: "Yes", zh: 能}
          because:
            en: One swap makes the puzzle impossible, but a second makes it possible again. This board takes {total.answer} moves.
            zh: 对调一次会变得无解，再对调一次就又有解了。这个局面需要 {total.answer} 步。
        - text: {en: "No", zh: 不能}
          because:
            en: That would be true after one swap. Any even number of swaps can be solved, and this board takes {total.answer} moves.
            zh: 只对调一次才是无解的。对调偶数次总是有解，这个局面需要 {total.answer} 步。
      answer: 1
    more:
      en: |
        Read the tiles row by row, and skip the blank. An `inversion` is a pair in which the larger tile
        comes first. A sideways move keeps the order. A move up or down carries one tile past two
        others, so the count changes by 0 or 2. An odd count can therefore never become even.

        That does not yet prove that every even board can be solved. A BFS from the goal does: it
        reaches 181,440 boards, which is all of the even ones.
      zh: |
        把数字逐行读出来，跳过空格。大数排在小数前面的一对叫作`逆序对`。左右移动不改变顺序；
        上下移动让一个数字越过另外两个，逆序对的个数不变或者改变 2。所以奇数永远变不成偶数。

        这还不能说明偶数的局面都有解。从目标做一次 BFS 就能验证：它到达了 181,440 个局面，
        正好是全部偶数的局面。

  - problem: egyptian
    board: 19 45
    panes: [board, tree]
    goto: {event: iteration, where: {limit: 2}}
    say:
      en: "`Exercise 8.` A unit fraction has 1 on top, like 1/3. We want different unit fractions that add up to 19/45."
      zh: "`练习 8。`分子是 1 的分数叫单位分数，比如 1/3。我们要把 19/45 写成几个互不相同的单位分数之和。"
    ask:
      question:
        en: What is the least number of fractions that we need?
        zh: 最少需要几个单位分数？
      answer: 3
      because:
        en: "Two are not enough: 1/3 leaves 4/45, and 1/4 leaves 31/180. Three are: 1/5 + 1/6 + 1/18."
        zh: 两个不够：取 1/3 剩 4/45，取 1/4 剩 31/180。三个可以：1/5 + 1/6 + 1/18。
    more:
      en: |
        Iterative deepening tries one term, then two, then three. With two terms, the larger is at least
        half of 19/45, so it is 1/3 or 1/4. They leave 4/45 and 31/180, and neither is a unit fraction.

        Three terms work in five ways. The contest problem (Luogu P1763) asks for the one whose largest
        denominator is least, which is 1/5 + 1/6 + 1/18.
      zh: |
        迭代加深先试一项，再试两项、三项。只有两项时，较大的一项至少是 19/45 的一半，只能是 1/3 或 1/4。
        剩下的分别是 4/45 和 31/180，都不是单位分数。

        三项的写法有五种。原题（洛谷 P1763）要求最大的分母尽量小，答案是 1/5 + 1/6 + 1/18。

  - problem: knights
    algorithm: idastar
    board: |
      1
      11111
      01101
      00111
      0*001
      00000
    off: [square-colour]
    panes: [board, tree]
    goto: iteration
    say:
      en: "`Exercise 9.` A knight may jump into the gap `*`. A move is named by her row and column. The estimate h counts the knights that differ from the goal, and never the gap."
      zh: "`练习 9。`骑士可以按“日”字跳进空位 `*`，每一步用她所在的行和列表示。估价 h 是与目标不符的骑士个数，空位不算。"
    ask: h
    more:
      en: |
        Only the knight that jumps can change h. Ask whether she matches the goal on the square that she
        leaves, and whether she matches it on the square where she lands.

        One jump puts at most one knight right, so h is never too high. Counting the gap would spoil
        that: a board one jump from the goal would get h = 2.
      zh: |
        只有起跳的那个骑士会改变 h。看一看她在原来的格子上是否与目标相符，落到新的格子上又是否相符。

        每跳一步最多让一个骑士到位，所以 h 不会高估。把空位算进去就不对了：只差一步的局面会得到 h = 2。

  - panes: [code]
    goto: start
    play: enter
    say:
      en: Now write IDA* for the knights yourself, and compare it with this program. It cuts a node when the jumps so far plus h are over the limit.
      zh: 现在请你自己为这道骑士题写出 IDA*，再和这个程序对比。已跳的步数加上 h 超过上限时，它就剪枝。
    more:
      en: |
        `s` is the board as 25 characters, and `p` is the place of the gap. `dr` and `dc` list the eight
        jumps, and `jump` moves the gap. `g` counts the jumps so far, and `last` is where the gap was
        before, so that we never jump straight back.

        `next_limit` keeps the least f that was cut, and becomes the next limit. The problem is Luogu
        P2324. This command prints the whole program:

        ```
        searchlab code knights --algorithm idastar --off square-colour
        ```
      zh: |
        `s` 用 25 个字符表示棋盘，`p` 是空位的位置。`dr` 和 `dc` 列出八种跳法，`jump` 移动空位。`g` 是已跳的步数，`last` 是空位上一步的位置，
        用来避免立刻跳回去。

        `next_limit` 记下被剪掉的最小的 f，作为下一轮的上限。原题是洛谷 P2324。
        这条命令可以输出完整的程序：

        ```
        searchlab code knights --algorithm idastar --off square-colour
        ```

  - problem: landscape
    algorithm: anneal
    board: |
      12 2
      5 3 4 5 6 7 5 4 2 0 1 3
    set: {temperature: 6, cooling: 0.5, restarts: 1}
    panes: [board, plots]
    goto: end
    say:
      en: "`Exercise 10.` Annealing seeks the lowest point. At a high temperature T it also accepts steps up. This run halves T at every move."
      zh: "`练习 10。`模拟退火要找最低点。温度 T 越高，它越容易接受上坡的一步。这一次每走一步，T 就减半。"
    ask:
      question:
        en: Why does it end at height {total.value}?
        zh: 它为什么停在了高度 {total.value}？
      choices:
        - text: {en: It cooled too soon, zh: 降温太快}
          because:
            en: T fell before the search could cross the hill. Once cold, it would only go down.
            zh: 还没来得及翻过山，温度就降下来了，此后它只肯下坡。
        - text: {en: It went up too often, zh: 上坡太多}
          because:
            en: It needed more steps up, to cross the hill. T fell so fast that it soon refused them.
            zh: 要翻过山，需要更多的上坡才行。T 降得太快，它很快就不肯上坡了。
      answer: 1
    more:
      en: |
        The search starts on the left, and the lowest point lies beyond a hill of height 7. It needs
        several steps up in a row to get there.

        T falls from 6 to below 1 in three moves. After that a step up is seldom accepted, so the search
        stays in the nearest valley.
      zh: |
        搜索从左边出发，最低点在一座高度为 7 的山的另一边，要连续上坡好几步才能过去。

        只走三步，T 就从 6 降到了 1 以下。此后上坡很少被接受，搜索就留在了最近的山谷里。

  - set: {cooling: 0.995}
    goto: end
    say:
      en: "Now T is multiplied by 0.995 at each move. The search crosses the hill and finds height {total.value}. The price is time: {total.steps} steps in place of {page14.steps}."
      zh: 现在每走一步，T 只乘以 0.995。搜索翻过了山，找到了高度 {total.value}。代价是时间：步数从 {page14.steps} 增加到了 {total.steps}。
    more:
      en: |
        The nearer the factor is to 1, the longer the search stays warm, and the more chances it has to
        cross a hill. Going from 0.99 to 0.999 makes a run about ten times as long.

        Annealing never promises the best answer. Cool as slowly as the time limit allows. The lesson
        `annealing` explains the method in full.
      zh: |
        降温系数越接近 1，高温持续得越久，翻过山的机会也越多。系数从 0.99 改成 0.999，
        运行时间大约变成 10 倍。

        模拟退火不能保证得到最优解，
        所以要在时限允许的范围内尽量慢地降温。`annealing` 一课完整地讲了这种方法。
expect: {nodes: 2057}
