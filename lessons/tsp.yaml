format: 1
title: {en: "The travelling salesman: 2-opt moves", zh: 旅行商问题：2-opt 移动}
about:
  en: Choose a move whose change in cost is quick to find, then choose how fast to cool.
  zh: 先设计一种能很快算出代价变化的移动，再决定降温的快慢。
problem: tsp
algorithm: climb
set: {moves: 200, restarts: 1}
panes: [board, decision]
pages:
  - slide:
      en: |
        # The travelling salesman: 2-opt moves

        A salesman must visit each of n cities once, and come back to the start. His route is a
        `tour`, and the straight line from one city to the next is an `edge`. How short can the tour
        be?

        | Cities | Different tours |
        |--:|--:|
        | 5 | 12 |
        | 9 | 20,160 |
        | 24 | more than 10^22 |

        We cannot try them all. We will start from any tour, and improve it by small changes.
      zh: |
        # 旅行商问题：2-opt 移动

        一位商人要把 n 个城市各走一遍，再回到起点。他的路线叫作`回路`，相邻两站之间的线段叫作`边`。回路最短有多长？

        | 城市数 | 不同的回路数 |
        |--:|--:|
        | 5 | 12 |
        | 9 | 20160 |
        | 24 | 超过 10^22 |

        我们不可能全部试一遍，所以从任意一条回路出发，一点一点地改进它。
    more:
      en: |
        It does not matter where a tour starts, or which way round it goes. So n cities have (n −
        1)! / 2 different tours. In this lesson every distance is rounded to a whole number.
      zh: |
        从哪个城市出发、朝哪个方向走，都不影响回路的长度，所以 n 个城市有 (n − 1)! / 2 条不同的回路。
        本课中的距离都四舍五入到整数。

  - goto: iteration
    say:
      en: This tour visits {n} cities in a random order. Its length, {cost}, is the cost that we want to lower. We need a `move`, a small change that can shorten it. What would you change?
      zh: 这条回路按随机的顺序经过 {n} 个城市，长度是 {cost}，这就是我们要降低的代价。我们需要一种`移动`，也就是能让它变短的小改动。你会怎么改？
    more:
      en: |
        Look for two edges that cross. If we join their four ends the other way, so that they no
        longer cross, the tour gets shorter. A good move should be able to do that in one step.
      zh: |
        找一找互相交叉的两条边。把它们的四个端点换一种接法，让它们不再交叉，回路就会变短。
        好的移动应该一步就能做到这件事。

  - goto: {event: propose, where: {made: 0}}
    play: {event: better, nth: 2}
    say:
      en: We take out two edges, and join their ends the other way, along the dotted lines. This move is called `2-opt`. Δ, the change in cost, is the two new lengths less the two old ones.
      zh: 删去两条边，再把端点换一种方式接上，也就是图中的虚线。这种移动叫作 `2-opt`。代价的变化量 Δ，等于两条新边的长度减去两条旧边的长度。
    more:
      en: |
        The part of the tour between the two edges is now walked backwards, but its length is the
        same. So four distances give Δ, however many cities there are.

        For now we use hill climbing: we try a random move, and accept it only if Δ is negative.
      zh: |
        两条边之间的那一段现在要反过来走，但长度不变。所以无论有多少个城市，查四个距离就能算出 Δ。

        我们先用爬山法：随机试一个移动，只有 Δ 是负数才接受。

  - board: |
      DIMENSION: 24
      EDGE_WEIGHT_TYPE: EUC_2D
      NODE_COORD_SECTION
      1 34 72      2 16 32      3 115 60     4 97 26      5 24 62      6 7 49
      7 110 77     8 0 89       9 114 34     10 58 75     11 7 2       12 138 1
      13 97 87     14 55 54     15 7 67      16 56 97     17 141 29    18 142 82
      19 75 15     20 128 54    21 48 38     22 72 75     23 95 11     24 130 13
    set: {moves: 3000}
    panes: [board, plots]
    goto: end
    say:
      en: Now there are {n} cities. Hill climbing soon removes every crossing, and then accepts no more moves. Its tour has length {best} and looks tidy, but it may not be the shortest.
      zh: 换成 {n} 个城市。爬山法很快就解开了所有的交叉，此后不再接受任何移动。回路长 {best}，看上去很整齐，但未必是最短的。
    more:
      en: |
        The upper plot shows the cost, and the lower one the share of moves accepted. Both soon
        become flat. The search is stuck in a local minimum: a shorter tour may exist, but the way
        to it starts with a move that makes this one longer.
      zh: |
        上图是代价，下图是移动的接受率，两者很快都不再变化。搜索陷入了局部最优解：也许还有更短的回路，
        可是要到达它，必须先让回路变长。

  - algorithm: anneal
    set: {temperature: 40, cooling: 0.9998, moves: 18000, restarts: 1}
    seed: 2
    panes: [board, decision]
    goto: {event: propose, where: {made: 900}}
    ask: accepted
    say:
      en: Annealing accepts a worse move if a random draw is below exp(−Δ/T). We start the temperature T at 40, which is about the length of one edge.
      zh: 改用模拟退火：抽到的随机数小于 exp(−Δ/T)，就接受变差的移动。初始温度 T 取 40，大约是一条边的长度。
    more:
      en: |
        Here Δ/T is about 0.75, so the chance is about 47%. The draw is below that, and the move is
        accepted.

        T is compared with Δ, so choose it by the size of a typical Δ. If T were near the length of
        the whole tour, almost every move would pass, and the tour would stay random for a long
        time.
      zh: |
        这里 Δ/T 约为 0.75，接受的概率约为 47%。抽到的数比它小，所以这个移动被接受。

        T 是拿来和 Δ 比较的，所以要参照 Δ 通常的大小来选。如果 T 和整条回路的长度差不多，
        几乎所有移动都会被接受，回路在很长时间里都是随机的。

  - panes: [board, code]
    goto: propose
    play: +5
    say:
      en: This is the usual annealing loop. `propose()` picks two edges and returns Δ, here called `d`, without changing the tour. Only `accept()` reverses the part between them.
      zh: 这就是通常的退火循环。`propose()` 随机选两条边，只返回 Δ（即 `d`），不修改回路。只有 `accept()` 才真正把中间那一段反过来。
    more:
      en: |
        `start()` puts a random tour in the array `p`. `propose()` takes the edges after places a
        and b, and looks up their lengths in a table, `d[i][j]`. In the loop, `rnd()` is the draw,
        and each turn multiplies T by `k`.

        Reversing may take up to n steps. But most moves are refused, and those cost only four
        look-ups.

        This command prints the whole program:

        ```
        searchlab code tsp --algorithm anneal
        ```
      zh: |
        `start()` 在数组 `p` 里生成一条随机回路。`propose()` 取位置 a、b 后面的两条边，
        边长从距离表 `d[i][j]` 里查。循环中的 `rnd()` 是抽到的随机数，每循环一次 T 乘以 `k`。

        反转一段最多要 n 步。不过大多数移动都会被拒绝，它们只需要查四个距离。

        这条命令可以输出完整的程序：

        ```
        searchlab code tsp --algorithm anneal
        ```

  - panes: [board, plots]
    goto: end
    say:
      en: While T is high, the cost goes up and down. As T falls, the tour settles. Annealing finds a length of {best}, where hill climbing stopped at {page4.value}.
      zh: 温度高时，代价上下起伏；温度降低后，回路逐渐稳定下来。退火得到的长度是 {best}，而爬山法停在了 {page4.value}。
    more:
      en: |
        After every move, T is multiplied by 0.9998. Over 18,000 moves it falls from 40 to about 1.
        The search spends a long time at middle temperatures, where it can still leave a poor local
        minimum, but tends to stay near a good one.
      zh: |
        每试一步，T 乘以 0.9998，18000 步之后从 40 降到 1 左右。搜索在中等温度下停留了很久：
        这时它还能走出较差的局部最优解，又倾向于留在较好的解附近。
    expect: {answer: 601}

  - set: {cooling: 0.9}
    panes: [board, plots]
    goto: end
    say:
      en: Now we cool too fast, and multiply T by 0.9 after every move. T is almost 0 within a hundred moves. The rest of the run is only hill climbing, and it stops at {best}.
      zh: 现在故意降温太快：每试一步，T 就乘以 0.9。不到一百步，T 就几乎是 0 了。剩下的过程只是爬山，最后停在 {best}。
    more:
      en: |
        0.9 sounds close to 1, but 0.9 to the power 100 is about 0.00003. So do not guess this
        factor. Choose the first T, the last T and the number of moves, and work out the factor from
        those, as the program does.
      zh: |
        0.9 看起来很接近 1，可是它的 100 次方只有 0.00003 左右。所以不要凭感觉选降温系数。
        应该像程序里那样，先定好初始温度、最终温度和步数，再算出系数。

  - algorithm: dfs
    on: [toll-bound]
    show: [extras]
    panes: [silhouette]
    goto: end
    say:
      en: Annealing cannot prove that {best} is the least, but an exact depth-first search can. It cuts a path whose length, plus a lower bound on the rest, reaches the best. It enters {nodes} nodes.
      zh: 退火不能证明 {best} 已经最短，精确的深度优先搜索才可以。已走的长度加上剩余部分的下界，达到当前最优值就剪掉。它只进入 {nodes} 个结点。
    more:
      en: |
        You do not need this search in order to anneal. It is here to check our answer.

        Its best bound is called "tree with tolls". The rest of the tour must connect the remaining
        cities, so it is no shorter than the shortest tree that connects them. The bound also
        charges a toll at cities where that tree forks, which makes the tree more like a path and
        the bound more exact.
      zh: |
        写退火并不需要掌握这个搜索，这里只是用它来检验答案。

        它最有效的下界叫作“加点权的生成树下界”。回路剩下的部分必须连通其余的城市，
        所以不会比连通它们的最短的树更短。再给树上分叉的城市加上额外的费用，让这棵树更像一条路径，
        下界就更准。
    expect: {answer: 601}

  - algorithm: anneal
    board: |
      DIMENSION: 100
      EDGE_WEIGHT_TYPE: EUC_2D
      NODE_COORD_SECTION
      1 34 72      2 16 32      3 30 63      4 115 60     5 97 26      6 24 62
      7 7 49       8 110 77     9 0 89       10 114 34    11 58 75     12 26 40
      13 7 2       14 6 83      15 138 1     16 97 87     17 55 54     18 7 67
      19 56 97     20 141 29    21 88 29     22 142 82    23 25 23     24 75 15
      25 85 92     26 128 54    27 129 85    28 48 38     29 72 75     30 127 64
      31 100 75    32 8 61      33 62 95     34 103 53    35 44 46     36 140 89
      37 95 11     38 112 84    39 130 13    40 41 66     41 100 47    42 125 93
      43 11 39     44 148 50    45 43 21     46 128 29    47 3 98      48 51 69
      49 103 65    50 88 73     51 90 58     52 68 84     53 140 77    54 1 49
      55 132 99    56 109 7     57 123 46    58 145 70    59 51 64     60 91 53
      61 88 0      62 137 69    63 84 58     64 7 29      65 45 70     66 149 23
      67 23 70     68 65 4      69 18 10     70 4 57      71 71 31     72 68 14
      73 74 8      74 65 67     75 43 84     76 75 58     77 82 63     78 121 14
      79 6 39      80 107 24    81 110 2     82 57 2      83 101 18    84 9 92
      85 41 57     86 109 69    87 56 80     88 132 57    89 57 67     90 147 41
      91 54 6      92 19 39     93 76 95     94 33 1      95 143 4     96 117 21
      97 130 4     98 88 12     99 26 85     100 99 37
    set: {moves: 1000000, restarts: 1}
    panes: [board, plots]
    goto: end
    say:
      en: With {n} cities, that exact search is out of reach. Annealing still works, and {moves} moves give a tour of length {best}. It is a good tour, though we have no proof that it is the best.
      zh: 有 {n} 个城市时，那个精确搜索就算不动了，而退火仍然可用：试 {moves} 步，得到长 {best} 的回路。这是一个不错的解，只是无法证明它最优。
    more:
      en: |
        This is where the quick Δ matters. Adding up the whole tour after every move would take 100
        distances in place of 4, and we would have time for far fewer moves.
      zh: |
        这时就能看出 Δ 算得快的好处。如果每试一步都重新计算整条回路，要查的距离就是 100 个而不是 4 个，
        同样的时间里能试的步数会少得多。

  - slide:
      en: |
        # The travelling salesman in summary

        - `The move` is 2-opt: replace two edges, and reverse the part between.
        - `Find Δ` from the four edges alone, and change the tour only when the move is accepted.
        - `Start T` near a typical Δ, which is about the length of one edge.
        - `The usual mistake` is to cool so fast that the run is only hill climbing.
        - `Solve next`: Luogu P2210 (Haywire), which also asks for the best order.
      zh: |
        # 旅行商问题小结

        - `移动`用 2-opt：换掉两条边，把中间的一段反过来。
        - `计算 Δ` 只看这四条边；接受了移动，才真正修改回路。
        - `初始温度`参照 Δ 通常的大小，大约是一条边的长度。
        - `常见错误`：降温太快，退火变成了爬山法。
        - `接着练`：洛谷 P2210（Haywire），它也是求最优的排列。
