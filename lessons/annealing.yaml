format: 1
title: {en: "Simulated annealing: the lowest place", zh: 模拟退火：寻找最低点}
about:
  en: Hill climbing stops in the first valley. Accepting some worse moves lets the search get out.
  zh: 爬山法会停在第一个山谷里。偶尔接受变差的移动，搜索就能走出来。
problem: landscape
algorithm: climb
set: {moves: 60}
panes: [board, decision]
pages:
  - slide:
      en: |
        # Simulated annealing: the lowest place

        There are n places in a row, each with a height. A ball starts at one of them, and can
        move one step left or right. Find the least height.

        ```
        9 8 6 5 4 5 6 7 6 4 3 4 6 7 5 3 1 0 1 3 6 9
          ^ start                         ^ the answer
        ```

        With 22 places we could look at them all. But in a real problem each place is a whole
        solution, such as an order for visiting 100 cities, and there are far too many.

        So we keep just one solution, and try small changes to it. This is called `local search`.
      zh: |
        # 模拟退火：寻找最低点

        n 个位置排成一行，每个位置有一个高度。小球从某个位置出发，每次可以向左或向右走一步。求最低的高度。

        ```
        9 8 6 5 4 5 6 7 6 4 3 4 6 7 5 3 1 0 1 3 6 9
          ^ 起点                          ^ 答案
        ```

        只有 22 个位置时，全看一遍就行。但在真正的题目里，每个位置是一个完整的解，比如走遍 100 个城市的一种顺序，多得根本看不完。

        所以我们只保留一个解，不断对它做小的改动。这叫作`局部搜索`。
    more:
      en: |
        Backtracking builds a solution piece by piece, and proves that its answer is the best. When
        its tree is too large even after pruning, we may settle for a good answer with no proof.

        We learn the method on a row of hills because you can see the whole of it. The program
        cannot. It knows only the height where it stands, and the height one step away.
      zh: |
        回溯是一步一步地构造解，而且能保证答案最优。如果剪枝之后搜索树还是太大，我们可以退一步，只求一个不错的答案，不要求保证。

        用一排山坡来学这个方法，是因为你能看到全貌。程序却看不到：它只知道脚下的高度，和相邻一步的高度。

  - goto: iteration
    play: {event: better, where: {cost: 4}}
    say:
      en: We call the height the `cost`, and a change in cost `Δ` ("delta"). The plain way tries a random step, or `move`, and accepts it only if the cost falls. It is called `hill climbing`, although here it goes down.
      zh: 我们把高度叫作`代价`，走一步叫作一次`移动`，代价的变化量记作 `Δ`（德尔塔）。最直接的办法是`爬山法`（这里是下山）：随机试一次移动，代价变小才接受。
    more:
      en: |
        The ball ● is the present solution, and ? marks the move that is being tried.
        Δ is the new cost minus the old cost, so a negative Δ is an improvement.
        The mark ✓ shows the best place so far. One whole search from a starting place is a `run`.

        The name comes from problems that ask for the highest value. We want the lowest, so our
        climber goes down.
      zh: |
        小球 ● 是当前的解，? 是正在试的移动。Δ 等于新代价减去旧代价，所以 Δ 是负数就说明变好了。
        ✓ 标出目前到过的最好位置。从一个起点出发搜索一遍，叫作一`轮`。

        “爬山”这个名字来自求最大值的问题。这里求的是最小值，所以是往下走。

  - goto: {event: reject, nth: 20}
    say:
      en: Both neighbours are higher, so every move is refused from now on. Height {cost} is a `local minimum`. It is lower than its neighbours, but not the lowest. To reach 0, the ball must first go up.
      zh: 左右两边都更高，所以此后的每次移动都会被拒绝。高度 {cost} 是一个`局部最优解`：比邻居都低，却不是最低的。要到达 0，小球必须先往上走。
    more:
      en: |
        More time will not help, and nor will better luck. From this start, hill climbing always
        ends in this valley. Two hills of height 7 lie between it and the true bottom.

        Accepting every move would cross the hills, but the ball would then leave a good valley as
        readily as a bad one. We need something in between.
      zh: |
        多给时间没有用，运气再好也没有用：从这个起点出发，爬山法总是停在这个山谷里。它和真正的最低点之间，隔着两道高度为 7 的山脊。

        如果什么移动都接受，倒是能翻过山脊，可小球离开好山谷也会和离开差山谷一样随便。我们需要一个折中的办法。

  - slide:
      en: |
        # Sometimes accept a worse move

        `Simulated annealing` accepts every move that is no worse. It accepts a worse move only
        sometimes. The chance depends on a number T, the `temperature`.

        The chance is `exp(-Δ/T)`. The function exp is in the C++ library:

        | Δ ÷ T | 0.1 | 0.25 | 0.5 | 1 | 2 | 5 |
        |---|--:|--:|--:|--:|--:|--:|
        | Chance | 90% | 78% | 61% | 37% | 14% | 0.7% |

        If Δ is much smaller than T, the move is usually accepted. If Δ is much larger than T,
        the move is almost always refused.
      zh: |
        # 有时也接受变差的移动

        `模拟退火`这样决定：如果代价没有增加，就一定接受；如果代价增加了 Δ，就只以一定的概率接受。这个概率由一个叫作`温度`的数 T 来控制。

        接受的概率是 `exp(-Δ/T)`，其中 exp 是 C++ 的库函数：

        | Δ ÷ T | 0.1 | 0.25 | 0.5 | 1 | 2 | 5 |
        |---|--:|--:|--:|--:|--:|--:|
        | 概率 | 90% | 78% | 61% | 37% | 14% | 0.7% |

        Δ 比 T 小得多时，移动多半会被接受；Δ 比 T 大得多时，几乎不会被接受。
    more:
      en: |
        exp(x) is the number 2.718… raised to the power x. All that you need here is the table:
        each time Δ grows by T, the chance is divided by about 2.7.

        The name comes from metalwork. To anneal a metal is to heat it and let it cool slowly. Its
        atoms move freely at first, and then settle into a good arrangement.
      zh: |
        exp(x) 就是 2.718… 的 x 次方。这里只要看懂表格就够了：Δ 每增加一个 T，概率就大约除以 2.7。

        “退火”是金属加工的说法：先把金属加热，再让它慢慢冷却。原子起初可以自由移动，最后稳定在整齐的排列上。

  - algorithm: anneal
    set: {temperature: 4, cooling: 0.995, moves: 600}
    panes: [board, decision]
    goto: {event: uphill, where: {old-cost: 4}}
    play: +4
    say:
      en: To use the chance, the program `draws` a random number between 0 and 1. If the draw is below the chance, in the solid part of the bar, the move is accepted. Here the ball takes one step up the hill.
      zh: 怎样按概率接受？程序在 0 到 1 之间`抽一个随机数`。如果它小于这个概率，也就是落在横条的实心部分，就接受。这一次，小球从谷底往上走了一步。
    more:
      en: |
        The move raises the cost by 1, and T is 3.69. So Δ ÷ T is about 0.27, and the chance is
        0.763. About 76 draws in every 100 are below 0.763, and this draw is one of them.

        The curve under the bar shows the chance for other values of Δ at this temperature. The ✓
        stays behind, because we always keep the best solution that we have seen.
      zh: |
        这次移动让代价增加 1，而 T 是 3.69，所以 Δ ÷ T 约为 0.27，概率是 0.763。每抽 100 次，大约有 76 次小于 0.763，这一次正是如此。

        横条下面的曲线，是当前温度下不同的 Δ 被接受的概率。✓ 留在原处，因为我们始终保存着见过的最好的解。

  - goto: {event: propose, where: {made: 131}}
    ask:
      question: {en: "At T = 4, a rise of 2 had a 61% chance. What is its chance now?", zh: "T = 4 时，Δ = 2 的移动被接受的概率是 61%。现在呢？"}
      choices:
        - text: {en: higher, zh: 更高}
          because:
            en: T is smaller, so Δ ÷ T is larger, and a larger Δ ÷ T means a lower chance. It is now 38%.
            zh: T 变小了，Δ ÷ T 就变大；Δ ÷ T 越大，概率越低。现在是 38%。
        - text: {en: the same, zh: 不变}
          because:
            en: The chance depends on T as well as Δ. Δ ÷ T has grown from 0.5 to about 1, so the chance is now 38%.
            zh: 概率不只取决于 Δ，还取决于 T。Δ ÷ T 从 0.5 增大到约 1，概率降到了 38%。
        - text: {en: lower, zh: 更低}
          because:
            en: Δ ÷ T has grown from 0.5 to about 1, so the chance has fallen to 38%.
            zh: Δ ÷ T 从 0.5 增大到约 1，所以概率降到了 38%。
        - text: {en: zero, zh: 等于 0}
          because:
            en: A worse move always has some chance. Δ ÷ T is only about 1 here, which gives 38%.
            zh: 变差的移动总有一定的机会。这里 Δ ÷ T 只有 1 左右，概率是 38%。
      answer: 3
    say:
      en: After every move we multiply T by 0.995. This is `cooling`. T began at 4, and by now it is {temperature}.
      zh: 每试一步，T 都乘以 0.995，这叫作`降温`。T 起初是 4，现在已经降到 {temperature}。
    more:
      en: |
        The same move becomes harder and harder to accept. By move 600, T is about 0.2, and a rise
        of 2 passes about once in 25,000 tries. Annealing has then turned into hill climbing.
      zh: |
        同样的一步，会越来越难被接受。到第 600 步时 T 约为 0.2，Δ = 2 的移动大约 25000 次才能通过一次。
        这时的模拟退火已经变成了爬山法。

  - panes: [board, plots]
    play: end
    say:
      en: The plots show the cost, T, and the share of moves accepted. While T is high, the ball crosses the hills easily. As T falls, fewer worse moves are accepted, and the ball stays in one valley.
      zh: 右边三幅图依次是代价、温度和`接受率`（被接受的移动占多少）。温度高时，小球可以随意翻过山脊；温度降下来，往上走越来越难，小球就留在了一个山谷里。
    more:
      en: |
        The useful part of the run is in the middle. There T is still high enough for the ball to
        leave a shallow valley, but it seldom leaves a deep one. So the longer we stay at such
        temperatures, the likelier the ball is to end in the deepest valley.

        "New best" marks a cost lower than any before it. This run finds {total.answer}, which is the true minimum.
      zh: |
        最有用的是中间那一段：温度还够让小球走出浅的山谷，却很难让它走出深的山谷。
        所以在这段温度上停留得越久，小球最后落在最深处的可能性就越大。

        图中的“刷新最优”，表示这时的代价比以前的都低。这一次找到了 {total.answer}，正是真正的最小值。
    expect: {answer: 0}

  - slide:
      en: |
        # What annealing promises

        Its answer is always a real solution, and the best that it saw. But it `may not be the
        best there is`. We ran each method 100 times, with different random numbers:

        | Method | Moves | Runs that found 0 |
        |---|--:|--:|
        | Hill climbing | 60 | 0 |
        | Fast cooling, T × 0.9 | 600 | 0 |
        | Our cooling, T × 0.995 | 600 | 45 |
        | Slow cooling, T × 0.9995 | 6000 | 100 |

        With fast cooling, T is near 0 before the ball has crossed the hills.
        Slow cooling takes more time, but succeeds more often.
      zh: |
        # 模拟退火能保证什么

        它给出的一定是合法的解，而且是它见过的最好的，但`不一定是最优解`。我们换用不同的随机数，把每种方法各运行了 100 次：

        | 方法 | 尝试步数 | 找到 0 的次数 |
        |---|--:|--:|
        | 爬山法 | 60 | 0 |
        | 快速降温，T × 0.9 | 600 | 0 |
        | 刚才的降温，T × 0.995 | 600 | 45 |
        | 缓慢降温，T × 0.9995 | 6000 | 100 |

        快速降温时，小球还没翻过山脊，T 就接近 0 了。缓慢降温花的时间多，成功的机会也大。
    more:
      en: |
        This is the great difference from pruning. A safe pruning never changes the answer, but
        annealing can be wrong, and it cannot tell when it is. The run that you just watched was
        one of the lucky ones.

        So use an exact search whenever one is fast enough. When you do anneal, test it on small
        inputs against a program that tries everything.
      zh: |
        这是它和剪枝最大的不同。正确的剪枝不会改变答案；模拟退火却可能出错，而且自己不知道错了。你刚才看到的那一次，运气是比较好的。

        所以只要精确的搜索够快，就用精确的搜索。确实要用退火时，先在小数据上和枚举所有情况的程序比较答案。

  - panes: [board, code]
    goto: {event: propose, where: {made: 16}}
    play: +5
    say:
      en: "`propose()` picks a move and returns its Δ, here called `d`. `rnd()` is the draw. If the move is refused, we skip it. If not, `accept()` makes the move. Each turn of the loop multiplies T by `k`."
      zh: "`propose()` 随机选一个移动，返回它的 Δ，也就是 `d`。`rnd()` 是抽到的随机数。被拒绝的移动直接跳过，其余的由 `accept()` 执行。每循环一次，T 乘以 `k`。"
    more:
      en: |
        - `start()` sets up a first solution and returns its cost. The ball is at `x`, the place
          being tried is `y`, and `h` holds the heights.
        - `rng()` gives a random whole number below 4294967296, and `rnd()` divides it to lie
          between 0 and 1.
        - `cost` belongs to the present solution, and `best` is the least cost seen. Print `best`,
          since the ball may have left the best place.

        For another problem, keep `improve()` and write a new start, propose and accept. This
        command prints the whole program, which works out T and k from the heights:

        ```
        searchlab code landscape --algorithm anneal
        ```
      zh: |
        - `start()` 建立初始解，返回它的代价。小球在 `x`，正在试的位置是 `y`，`h` 是各处的高度。
        - `rng()` 产生小于 4294967296 的随机整数，`rnd()` 用除法把它缩小到 0 和 1 之间。
        - `cost` 是当前解的代价，`best` 是见过的最小代价。最后要输出 `best`，因为小球可能已经离开了最好的位置。

        换一道题，`improve()` 不用改，只要重写 start、propose 和 accept。这条命令可以输出完整的程序，它会根据高度算出 T 和 k：

        ```
        searchlab code landscape --algorithm anneal
        ```

  - on: [m9-cold-start]
    show: [mistakes]
    panes: [board, plots]
    goto: end
    toggles: [m9-cold-start]
    say:
      en: The usual mistake is to start too cold. Here T starts at {first-temperature}, and every rise is at least 1. No worse move is accepted, so the run is only hill climbing, and it ends at {best}.
      zh: 最常见的错误是初始温度太低。这里 T 从 {first-temperature} 开始，而往上走一步，Δ 至少是 1。变差的移动全被拒绝，退火就成了爬山法，只能得到 {best}。
    more:
      en: |
        The dotted curve shows what T should have been. With the mistake, the cost stops changing after
        a few moves, and the share of accepted moves drops to 0 at once.

        A temperature copied from another problem is often wrong, because T has the same unit as
        the cost. Print a few values of Δ for your own problem. Start T at about their size or a
        little above, and end far below the smallest Δ that matters.
      zh: |
        虚线是 T 本来应有的样子。犯了这个错误，代价走几步就不再变化，接受率也立刻降到 0。

        从别的题抄来的温度往往不合适，因为 T 和代价的单位相同。可以先输出几个 Δ 看看大小：
        初始温度取得和它们差不多或者略高，最终温度要远小于你在意的最小的 Δ。
    expect: {answer: 4}

  - algorithm: climb
    board: |
      132 5
      58 65 70 75 77 77 75 71 65 58 52 46 41 37 36 37 39 43 48 52 57 60
      61 60 57 52 45 38 30 23 18 13 11 12 14 18 23 28 33 37 40 41 39 36
      31 26 20 14 10 7 6 8 11 17 23 30 37 43 47 50 50 49 45 41 36 31
      26 24 23 24 27 32 38 44 51 56 60 62 62 60 56 50 44 38 32 27 25 24
      25 28 33 38 44 48 52 54 53 51 47 41 35 28 22 17 14 14 15 19 24 30
      36 43 48 51 52 52 49 45 41 35 31 27 25 25 28 32 38 45 52 59 65 70
    set: {moves: 60, restarts: 8}
    panes: [board, restarts]
    goto: end
    show: []
    say:
      en: There is a second way out of a valley. We can `restart` from a random place, and keep the best result. On these wider hills, {iteration} short runs of plain hill climbing find the least height, {best}.
      zh: 走出山谷还有一个办法：换一个随机的起点`重启`，最后取最好的结果。在这片更宽的山地上，用普通的爬山法短短地爬 {iteration} 轮，就找到了最低的高度 {best}。
    more:
      en: |
        Each run goes down into the valley where it starts. Each bar shows how far one run ended
        above the best. Only one of the runs needs to start in the deepest valley.

        Restarts work with annealing too, and contest programs usually use both.
      zh: |
        每一轮都会走到起点所在的那个山谷的底部。每根横条表示这一轮的结果比各轮中最好的高多少。只要有一轮从最深的山谷里出发就够了。

        模拟退火也可以重启，比赛中通常两者一起用。
    expect: {answer: 6}

  - problem: tsp
    algorithm: anneal
    board: |
      DIMENSION: 24
      EDGE_WEIGHT_TYPE: EUC_2D
      NODE_COORD_SECTION
      1 34 72      2 16 32      3 115 60     4 97 26      5 24 62      6 7 49
      7 110 77     8 0 89       9 114 34     10 58 75     11 7 2       12 138 1
      13 97 87     14 55 54     15 7 67      16 56 97     17 141 29    18 142 82
      19 75 15     20 128 54    21 48 38     22 72 75     23 95 11     24 130 13
    set: {temperature: 40, cooling: 0.9998, moves: 18000, restarts: 1}
    seed: 2
    show: []
    panes: [board, plots]
    goto: iteration
    play: end
    say:
      en: The same loop can look for the shortest round trip, or `tour`, through 24 cities. The cost is the total length of its roads, or `edges`. A move reverses a part of the tour. We start from a random tour.
      zh: 同一个循环也能求最短`回路`：走遍 24 个城市再回到起点。代价是回路的长度，一次移动是把其中一段倒过来走。从这团乱线出发，只试 18000 步就能把它理顺。
    more:
      en: |
        This is the travelling salesman problem. There are over 10^22 tours, and 10^22 is a 1 with
        22 zeros. The run starts from a
        random tour and ends with length {total.answer}. A slower, exact search confirms that no tour is
        shorter.

        Reversing a part changes only the two roads at its ends. So Δ takes just four distances to
        work out, and most of a good tour survives the move. Look for such a move in your own
        problems.
      zh: |
        这就是旅行商问题。不同的回路有 10^22 条以上，10^22 是 1 后面跟 22 个 0。程序从一条随机的回路出发，最后得到的长度是 {total.answer}。
        用较慢的精确搜索可以证实，没有比它更短的回路。

        把一段倒过来，只会改变这一段两端的两条路（也叫`边`）。所以只用四个距离就能算出 Δ，而且好的回路大部分都能保留下来。
        自己做题时，也要找这样的移动。
    expect: {answer: 601}

  - slide:
      en: |
        # Simulated annealing in summary

        - `Use it` when an exact search is too slow, and a small change to a solution makes a
          small change to its cost.
        - `Write it` as one loop: propose a move, accept it if Δ ≤ 0 or with chance exp(-Δ/T),
          keep the best, and cool.
        - `Its cost` is the number of moves, which you choose. It gives no proof.
        - `The usual mistakes` are to start too cold, to cool too fast, and to print the last
          solution in place of the best.
        - `Solve next`: Luogu P2210 (Haywire), then P1337 (the balance point).
      zh: |
        # 模拟退火小结

        - `什么时候用`：精确搜索太慢，而且解的小改动只会让代价小幅变化。
        - `怎么写`：一个循环。随机选一个移动；Δ ≤ 0 就接受，否则以 exp(-Δ/T) 的概率接受；记下见过的最好的解；降温。
        - `时间代价`：就是尝试的步数，由你决定。但结果不保证最优。
        - `常见错误`：初始温度太低；降温太快；输出了最后的解，而不是最好的解。
        - `接着练`：洛谷 P2210（Haywire），然后是 P1337（平衡点）。
    more:
      en: |
        Choose the number of moves from the time limit, and then choose k so that T reaches its
        last value on the last move. The program does this with `pow(COLD / HOT, 1.0 / steps)`,
        where `HOT` is the first value of T and `COLD` is the last.

        If there is time left, run again from a new start and keep the best. The lesson on random
        restarts shows why that helps so much.
      zh: |
        先根据时间限制定下步数，再选择 k，让 T 正好在最后一步降到最终温度。完整的程序用 `pow(COLD / HOT, 1.0 / steps)` 算出这个 k，其中 `HOT` 是初始温度，`COLD` 是最终温度。

        如果还有时间，就换一个起点再运行一次，取最好的结果。“随机重启”一课会讲这样做为什么很有效。
