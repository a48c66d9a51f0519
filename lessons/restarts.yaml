format: 1
title: {en: "Random restarts: the N queens", zh: 随机重启：N 皇后}
about:
  en: One fixed order can be very unlucky. Shuffle the choices, give up early, and try again.
  zh: 固定的顺序可能非常不走运。把选择随机打乱，不顺利就早点放弃，重新再来。
problem: queens
algorithm: dfs
board: "22"
set: {goal: first}
off: [mirror]
panes: [board]
pages:
  - slide:
      en: |
        # Random restarts: one way to place the queens

        Put n queens on an n × n board, so that no two share a row, a column or a diagonal.
        This time we do not count the solutions. `Any one` of them will do.

        ```
        . Q . .      For n = 4, we may print 2 4 1 3:
        . . . Q      the column of the queen in each row.
        Q . . .
        . . Q .
        ```

        We want to solve n = 22. That board has over a trillion solutions, so finding one should
        be easy.
      zh: |
        # 随机重启：找一种皇后的放法

        在 n × n 的棋盘上放 n 个皇后，使任意两个都不在同一行、同一列或同一条对角线上。
        这一次不用数有多少个解，找到`任意一个`就行。

        ```
        . Q . .      n = 4 时可以输出 2 4 1 3：
        . . . Q      依次写出每一行的皇后在第几列。
        Q . . .
        . . Q .
        ```

        我们的目标是 n = 22。这时的解超过一万亿个，找到一个应该不难。
    more:
      en: |
        When we count solutions, the order of the choices does not matter, because we must try them
        all. When we stop at the first solution, the order decides how long we wait.

        We begin with the backtracking that you know. It fills the rows from the top, tries the
        columns from the left, and cuts every square that is attacked.
      zh: |
        数解的个数时，选择的顺序无关紧要，因为反正都要试一遍。找到一个解就停时，顺序就决定了要等多久。

        先从你熟悉的回溯开始：从上往下逐行放，每一行从左往右试，受到攻击的格子都剪掉。

  # This step puts the sixth queen in column 10. Seeking it by its event takes too long.
  - goto: 32280710
    panes: [tree]
    say:
      en: Trying the columns from the left takes {total.nodes} nodes. The sixth queen first goes to column 9, where there is no solution. The search tries column 10 only after {nodes} nodes.
      zh: 从左往右试，要 {total.nodes} 个结点才找到解。第六个皇后放在第 9 列时，下面根本没有解，可搜索用了 {nodes} 个结点才发现，然后才改试第 10 列。
    more:
      en: |
        The first five queens go to columns 1, 3, 5, 2 and 4, and never move. Before the search may
        move the sixth, it has to try every way to fill the 16 rows below it. The tree folds all
        that work into one node, marked ▸.

        Backtracking always changes its newest choice first. So an early mistake is the most
        expensive kind.
      zh: |
        前五个皇后放在第 1、3、5、2、4 列，之后再也没动过。
        要挪动第六个皇后，搜索必须先把它下面 16 行的放法全部试完。树上把这些工作折叠成了一个标着 ▸ 的结点。

        回溯总是先改最新的选择，所以越早犯的错，代价越大。

  - algorithm: random-dfs
    board: "8"
    set: {goal: first}
    off: [mirror]
    panes: [board, tree]
    goto: iteration
    play: {event: enter, nth: 3}
    say:
      en: We need not start from the left. At each node we can `shuffle` the columns, and try them in that order, with the same cuts. Here it is on a small board. One search from the empty board is a `run`.
      zh: 其实不必从左边试起：可以在每个结点把各列`随机打乱`，再依次去试，剪枝和回溯都不变。先在小棋盘上看一看。从空棋盘开始的一次搜索，叫作一`轮`。
    more:
      en: |
        Read the numbers under a node from left to right. Every column is still there, once, but
        each node has its own order. So the tree has the same nodes as before, and we only visit
        them in another order.
      zh: |
        从左往右读一个结点下面的数字：每一列仍然恰好出现一次，只是每个结点的顺序各不相同。
        所以搜索树上的结点和原来一样，变的只是访问的先后。

  - board: "22"
    set: {moves: 100000}
    panes: [tree]
    goto: end
    say:
      en: With shuffling, 22 queens take {nodes} nodes, not {page2.nodes}. The random numbers are made from a starting number called the `seed`. Another seed gives other shuffles, and so another count.
      zh: 打乱之后，22 皇后只用了 {nodes} 个结点，而不是 {page2.nodes} 个。随机数是从一个叫作`种子`的数算出来的；换一个种子，顺序不同，结点数也就不同。
    more:
      en: |
        The picture shows the last levels of the path to the solution. Going from the left packs the first queens
        into one corner, which happens to be a very bad start. Most random starts are much better.

        The same seed always gives the same run. That is useful when you look for a bug, because
        you can make the bug happen again. This run uses seed 1.
      zh: |
        图中是通向解的那条路径的最后几层。从左往右试，会把前几个皇后挤在一个角上，而这恰好是很差的开头。大多数随机的开头都比它好得多。

        种子相同，运行过程就完全相同。查错时这很有用，因为可以让错误重现。这一次用的种子是 1。

  - seed: 31
    goto: end
    slide:
      en: |
        # Some shuffles are unlucky

        We ran the search with 100 different seeds:

        | Nodes needed | up to 100 | 101 to 1000 | over 1000 |
        |---|--:|--:|--:|
        | Seeds | 42 | 44 | 14 |

        The worst seed needed {nodes} nodes. A run that had not finished after 100 nodes needed
        over 600 more, on average.
      zh: |
        # 有的顺序不走运

        我们用 100 个不同的种子各搜索了一次：

        | 需要的结点数 | 不超过 100 | 101 到 1000 | 超过 1000 |
        |---|--:|--:|--:|
        | 种子个数 | 42 | 44 | 14 |

        最差的种子用了 {nodes} 个结点。搜满 100 个结点还没找到解时，接着搜平均还要 600 多个。
    ask:
      question: {en: "Suppose that we start a new run after every 100 nodes. About how many nodes do we need in all, on average?", zh: "如果每搜满 100 个结点就重新打乱、从头再来，平均一共大约要多少个结点？"}
      choices:
        - text: "50"
          because:
            en: That is about one lucky run. But only 42 runs in 100 are lucky, so we need two or three runs, or about 200 nodes.
            zh: 这只够走运的一轮。可是 100 轮里只有 42 轮走运，所以要两三轮，大约 200 个结点。
        - text: "200"
          because:
            en: 42 runs in 100 succeed, so we need two or three runs of at most 100 nodes. That is quicker than letting a slow run go on.
            zh: 100 轮里有 42 轮成功，所以要两三轮，每轮至多 100 个结点。这比接着搜下去快。
        - text: "700"
          because:
            en: That is the cost of letting a slow run go on. But 42 new runs in 100 succeed, so we need two or three runs, or about 200 nodes.
            zh: 这是不走运时一直搜下去的代价。而新的一轮有 42% 的机会成功，所以只要两三轮，大约 200 个结点。
      answer: 2
    more:
      en: |
        It feels wasteful to throw work away. But a run that has lasted long has probably made a
        bad early choice, and more work below that choice is worth little.

        It would not help to keep a seed that was lucky once. On another input, that seed is no
        luckier than any other.
      zh: |
        把做过的工作扔掉，感觉很浪费。可是一轮搜了很久，多半说明开头就选错了，在这个开头下面继续搜并不划算。

        固定使用某个走运的种子也没有用：换一组输入，它并不比别的种子更走运。

  - set: {moves: 100}
    panes: [rounds]
    goto: {event: iteration, nth: 3}
    play: solution
    say:
      en: To give up a run and start a new one is to `restart`. Here the worst seed restarts after every 100 nodes. Each bar is one run, or iteration. Together the runs take {total.nodes} nodes, not {page5.nodes}.
      zh: 放弃这一轮，从头再来，叫作`重启`。还是那个最差的种子，现在每搜满 100 个结点就重启。每根横条是一轮，也叫一次迭代。各轮加起来只用了 {total.nodes} 个结点，而不是 {page5.nodes} 个。
    more:
      en: |
        The random numbers go on from where they were, so each run has new
        shuffles. Six runs reach the limit, and the seventh finds a solution.

        That is still bad luck. With a 42% chance for each run, we usually need two or three.
      zh: |
        随机数接着上一轮继续产生，所以每一轮的顺序都是新的。前六轮都用完了限额，第七轮找到了解。

        这个运气仍然算差的。每轮的成功率是 42%，通常两三轮就够了。

  - slide:
      en: |
        # Why restarts work

        1. Every run makes the same tests, so any solution that it prints is right.
        2. Each run has new shuffles. If one run fails 58% of the time, two both fail
           58% × 58% = 34% of the time.

        | Runs | 1 | 2 | 5 | 10 | 20 |
        |---|--:|--:|--:|--:|--:|
        | All of them fail | 58% | 34% | 7% | 0.4% | 0.002% |

        This works only if a single run can succeed. With a limit of 20 nodes, no run can place 22
        queens. And failed runs `do not prove` that there is no solution.
      zh: |
        # 重启为什么有效

        1. 每一轮做的检查都一样，所以只要输出了解，就一定是对的。
        2. 每一轮都重新打乱。如果一轮失败的概率是 58%，两轮都失败的概率就是 58% × 58% = 34%。

        | 轮数 | 1 | 2 | 5 | 10 | 20 |
        |---|--:|--:|--:|--:|--:|
        | 全部失败的概率 | 58% | 34% | 7% | 0.4% | 0.002% |

        前提是每一轮确实有机会成功。如果每轮只许搜 20 个结点，就永远放不完 22 个皇后。另外，各轮都失败`并不能证明`无解。
    more:
      en: |
        Restarting without shuffling looks similar, but it is useless: every run repeats the first.
        The same happens if you set the seed again at the start of each run.

        If you do not know a good limit, start with a small one and double it after each run. In
        the end it is large enough for any input.
      zh: |
        只重启而不打乱，看起来差不多，其实毫无用处：每一轮都在重复第一轮。如果每轮开始时都重新设置同一个种子，也是一样。

        不知道限额取多少合适时，可以先取小一点，每轮之后翻一倍。这样无论什么输入，限额最终都会足够大。

  - board: "8"
    seed: 2
    set: {moves: 12}
    panes: [board, code]
    goto: enter
    play: {event: enter, nth: 2}
    say:
      en: The backtracking needs two changes. `dfs` shuffles the list `v` of columns before it tries them. It also counts `nodes`, and gives up after `MOVES` nodes. Each run resets the count and calls `dfs(1)`.
      zh: 回溯的程序只要改两处：`dfs` 先把各列放进 `v` 并打乱；再用 `nodes` 数结点，超过限额 `MOVES` 就放弃。每一轮都先把 `nodes` 清零，再调用 `dfs(1)`。
    more:
      en: |
        - `iota` fills v with 1 to n, and `shuffle` mixes it. `rng` makes the random numbers. It is
          given its seed once, outside every loop.
        - `col`, `a` and `b` mark the columns and diagonals that are taken. When a run gives up,
          each call still undoes its marks, so the next run has an empty board.
        - `p[r]` is the column of the queen in row r.
        - `found()` prints the solution and ends the program. `RESTARTS` is the most runs to make.

        This command prints the whole program:

        ```
        searchlab code queens --algorithm random-dfs --set goal=first --set moves=100 --off mirror
        ```
      zh: |
        - `iota` 把 1 到 n 填入 v，`shuffle` 把它打乱。`rng` 用来产生随机数，种子只在所有循环之外设置一次。
        - `col`、`a`、`b` 记录被占用的列和对角线。放弃一轮时，每层调用仍会撤销自己的标记，所以下一轮面对的是空棋盘。
        - `p[r]` 是第 r 行的皇后所在的列。
        - `found()` 输出解并结束程序。`RESTARTS` 是最多运行的轮数。

        这条命令可以输出完整的程序：

        ```
        searchlab code queens --algorithm random-dfs --set goal=first --set moves=100 --off mirror
        ```

  - problem: tsp
    algorithm: random-greedy
    board: |
      DIMENSION: 24
      EDGE_WEIGHT_TYPE: EUC_2D
      NODE_COORD_SECTION
      1 34 72      2 16 32      3 115 60     4 97 26      5 24 62      6 7 49
      7 110 77     8 0 89       9 114 34     10 58 75     11 7 2       12 138 1
      13 97 87     14 55 54     15 7 67      16 56 97     17 141 29    18 142 82
      19 75 15     20 128 54    21 48 38     22 72 75     23 95 11     24 130 13
    set: {budget: 260}
    seed: 4
    panes: [board]
    goto: {event: place, nth: 6}
    play: {event: place, nth: 5}
    say:
      en: Restarts also help when we want the best answer, such as the shortest tour of these cities. We shuffle the cities, and insert each where it adds the least length, Δ. This `greedy` method never undoes a choice.
      zh: 求最短回路这样的最优解，也可以重启。把城市随机打乱，再逐个插进回路，每次都插在长度增加量 Δ 最小的位置。这种只顾眼前最好、从不反悔的做法叫作`贪心`。
    more:
      en: |
        A tour visits every city once and returns to its start. The road from one city to the next
        is an `edge`. A greedy method takes whatever looks
        best now. It is very quick, but its tour may not be the shortest.

        The tour depends on the order in which the cities arrive. So each shuffle gives us another
        chance, as it did with the queens.
      zh: |
        回路要经过每个城市恰好一次，最后回到起点；相邻两个城市之间的一段叫作一条`边`。贪心每一步都选眼前最好的，所以非常快，但得到的回路不一定最短。

        回路的样子取决于城市加入的顺序。所以和皇后问题一样，每打乱一次，就多一次机会。

  - panes: [board, restarts]
    goto: end
    say:
      en: Each order gives its own tour, and we keep the shortest. We cannot know when we have the best, so we restart until the time is nearly up. Here the time, or `budget`, allowed {iteration} runs.
      zh: 每种顺序得到一条回路，我们留下最短的。因为不知道是否已经最优，就一直重启到时间快用完，这叫作`卡时`。这里的时间够运行 {iteration} 轮。
    more:
      en: |
        Each bar shows how much longer that run's tour is than the shortest of all the runs.

        Here the budget is counted in steps, so that the picture is the same on every computer. A
        contest program looks at the clock between runs. For a limit of one second, write:

        ```
        while (clock() <
               0.8 * CLOCKS_PER_SEC)
          build();  // one run
        ```

        Leave enough time for the last run to finish and for the answer to be printed.
      zh: |
        横条表示这一轮的回路比各轮中最短的那条长多少。

        这里用步数来计时，这样在每台计算机上看到的结果都一样。比赛时，程序在两轮之间查看时钟。时限是 1 秒的话，可以这样写：

        ```
        while (clock() <
               0.8 * CLOCKS_PER_SEC)
          build();  // 运行一轮
        ```

        要留出足够的时间，让最后一轮跑完并输出答案。

  - problem: coins
    algorithm: anneal
    board: |
      1
      30
      511025151 280080821 794472659 1018022224 140722157 28278035
      1007668781 556958499 503221914 411767316 1009883195 1022960729
      852840002 323446307 498048708 325606563 837382729 32527370
      137506473 342308755 91888746 646967376 66597224 578600103
      1015220940 832383096 916835694 848177450 954816442 288083024
    set: {budget: 2000000}
    panes: [restarts]
    goto: end
    say:
      en: Restarts fail when good answers are very rare. We split 30 coins into two piles of 15, and want the least difference in value. The best of {iteration} runs is {best}, but an exact search finds 21.
      zh: 好的解极少时，重启也没用。把 30 枚金币分成各 15 枚的两堆，使价值之差最小。图中是最后几轮的差。{iteration} 轮里最小的是 {best}，而精确搜索能找到 21。
    more:
      en: |
        Each run here is simulated annealing: it keeps swapping two coins, and prefers swaps that
        shrink the difference. But one swap usually changes it by millions. A split that is one swap
        from the best looks no better than any other, so nothing leads the search towards it.

        There are over 77 million ways to split the coins. The lesson "Coins" finds the best exactly,
        by listing the sums of each half of the coins and pairing them.
      zh: |
        这里的每一轮都是一次模拟退火：不断交换两枚金币，偏向让差变小的交换。可是随便一换，差通常就变动几百万以上。
        离最优解只差一次交换的分法，看起来并不比别的好，所以搜索得不到任何指引。

        这些金币有 7700 多万种分法。“分金币”一课用折半搜索，能精确地求出最优解。

  - algorithm: mitm
    slide:
      en: |
        # Random restarts in summary

        - `Use them` when any solution will do and solutions are common, or when a good answer
          is enough. They cannot count solutions, or prove that there is none.
        - `Write them` as a loop: shuffle, search up to a limit, keep the best.
        - `Their cost` is the time of one run multiplied by the number of runs. If one run in k succeeds,
          expect about k runs.
        - `The usual mistakes` are to set the same seed before every run, and to leave the last
          run's marks or counts in place.
        - `Solve next`: Luogu P2210 (Haywire), restarting until the time is nearly up.
      zh: |
        # 随机重启小结

        - `什么时候用`：只要任意一个解，而且解很多；或者只要一个不错的答案。它不能用来计数，也不能证明无解。
        - `怎么写`：一个循环。随机打乱，在限额内搜索，记下最好的结果。
        - `时间代价`：每轮的时间乘以轮数。如果平均 k 轮里有一轮成功，大约就要 k 轮。
        - `常见错误`：每轮之前都设置同一个种子；没有清除上一轮留下的标记或计数。
        - `接着练`：洛谷 P2210（Haywire），用卡时的方法反复重启。
    more:
      en: |
        Before you rely on luck, measure it. Run your program with 100 seeds on an input whose
        answer you know, and count how often one run succeeds. That tells you how many runs you
        need, and whether they fit in the time limit.
      zh: |
        依靠运气之前，先把运气测一测。找一组已知答案的输入，用 100 个种子各运行一轮，数一数成功了几次。
        这样就知道需要多少轮，以及时间够不够。
    expect: {answer: 21}
