format: 1
title: {en: Choosing an algorithm, zh: 该用哪种搜索}
about:
  en: A few questions about a problem tell you which search to use. We test the answers on three problems.
  zh: 对题目问几个问题，就知道该用哪种搜索。我们用三道题来验证。
problem: eight-puzzle
algorithm: bfs
board: "216408753"
pages:
  - panes: [board, queue]
    goto: end
    say:
      en: The 8-puzzle asks for the fewest moves, and every move costs the same. That suggests BFS. It finds the answer, {answer} moves, after {nodes} nodes, and it has to store them all.
      zh: 八数码要求最少步数，而且每一步的代价相同，所以首先想到 BFS。它用 {nodes} 个结点求出答案是 {answer} 步，而且这些结点全都要存下来。
    more:
      en: |
        You now know several searches, and a contest problem will not say which one it wants. This
        lesson shows what to look for in the statement.

        Breadth-first search (BFS) visits the boards in order of their distance from the start, so the
        first way that it finds to the goal is a shortest one. Its weakness is memory: it must keep
        every board that it has seen.
      zh: |
        你已经学过好几种搜索，可是题目不会告诉你该用哪一种。这一课讲的就是怎样从题面里找线索。

        广度优先搜索（BFS）按照离起点由近到远的顺序访问局面，所以第一次到达目标时走的就是最短路。
        它的弱点是内存：见过的局面都得保存。

  - panes: [code, board]
    goto: start
    play: {event: pop, nth: 2}
    say:
      en: BFS is also short to write. It takes a board from the front of the queue, and puts each new neighbour at the back. If it is fast enough, you need look no further.
      zh: BFS 写起来也很短：从队首取出一个局面，把没见过的相邻局面放到队尾。只要它够快，就不必再考虑别的算法。
    more:
      en: |
        `u.s` is a board, `u.g` is the number of moves that reached it, and `u.from` is the board before
        it. `moves` lists the boards that are one move away. `mark` records a board as seen, and returns
        false if it was seen already.

        {screen|This command prints the whole program. Give another name after `--algorithm`, such as `astar` or
        `idastar`, to compare their lengths.|}

        ```
        searchlab code eight-puzzle --algorithm bfs
        ```
      zh: |
        `u.s` 是局面，`u.g` 是到达它的步数，`u.from` 是它的上一个局面。`moves` 列出一步能到的局面。`mark` 负责判重：
        它把局面记为已访问，如果早已访问过就返回 false。

        {screen|这条命令可以输出完整的程序。把 `--algorithm` 后面换成 `astar` 或 `idastar`，
        可以比较各种写法的长短。|}

        ```
        searchlab code eight-puzzle --algorithm bfs
        ```

  - panes: [board]
    goto: start
    ask:
      question:
        en: The goal is one known board, and every move can be undone. Which method makes use of that?
        zh: 目标是一个确定的局面，而且每一步都可以倒着走。哪种方法利用了这一点？
      choices:
        - text: {en: iterative deepening, zh: 迭代加深}
          because:
            en: Iterative deepening saves memory, but it still searches only from the start. We can also search back from the goal.
            zh: 迭代加深能省内存，但仍然只从起点搜。其实还可以同时从目标往回搜。
        - text: {en: BFS from both ends, zh: 从两头同时 BFS}
          because:
            en: Each of the two searches goes half as deep. Together they take only {page4.nodes} nodes.
            zh: 两边各搜一半的深度，加起来只要 {page4.nodes} 个结点。
        - text: {en: a memo, zh: 记忆化}
          because:
            en: A memo avoids repeated states, and BFS does that already. What is new is that we can search back from the goal.
            zh: 记忆化是为了避免重复的状态，而 BFS 已经判过重了。新的条件让我们可以从目标往回搜。
      answer: 2
    more:
      en: |
        When the goal is one known board and moves can be undone, we can also search backwards from the
        goal. `Two-way BFS` grows one search from each end, and stops when they meet.

        Each side goes only half as deep. The layers of a BFS grow quickly, so two shallow searches are
        much smaller than one deep search.
      zh: |
        如果目标是一个确定的局面，每一步又能倒着走，就可以从目标往回搜。`双向 BFS` 从两头各搜一次，
        相遇时就停下。

        每一边只需要搜一半的深度。BFS 的各层增长得很快，所以两次浅的搜索比一次深的搜索小得多。

  - algorithm: bidirectional
    panes: [algorithms]
    say:
      en: Iterative deepening needs little memory, but the most nodes. A* and IDA* need the fewest, because they estimate the moves that remain. Use A* if the states fit in memory, and IDA* if not.
      zh: 迭代加深很省内存，但结点最多。A* 和 IDA* 会估计剩余的步数，所以结点最少。状态存得下就用 A*，存不下就用 IDA*。
    more:
      en: |
        Each row is a real run on the same board. "Manhattan" names the estimate: the sum of the
        distances of the tiles from their goal squares. The indented rows are the same two-way BFS, with
        other ways to store the boards that it has seen.

        The bars are on a log scale, where each equal step in length means ten times as many nodes. The
        column "ratio" compares each run with the smallest.
      zh: |
        每一行都是在同一个局面上真实运行的结果。A* 和 IDA* 用的估价是曼哈顿距离，
        也就是各个数字到目标位置的格数之和。缩进的几行仍是双向 BFS，只是换了判重表的存法。

        横条用的是对数刻度：每增加相同的一段长度，结点数就乘 10。带 × 的数是它相对于最少结点数的倍数。

  - problem: knapsack
    algorithm: dfs
    board: |
      20 18
      2 3  3 4  2 2  4 6  3 5  1 2  2 4  4 5  3 3  1 1  2 5  4 7  3 6  2 1  1 3  4 4  3 2  2 6
    off: [all]
    on: [feasibility]
    panes: [silhouette]
    goto: end
    toggles: [known-value]
    say:
      en: In this knapsack, {nodes} nodes visit only a few hundred different states. That suggests a memo, which stores the result of each state. With it, the search takes {on.known-value} nodes.
      zh: 这道背包题搜了 {nodes} 个结点，不同的状态却只有几百个。这时应该用记忆化，把每个状态的结果记下来。加上它只要 {on.known-value} 个结点。
    more:
      en: |
        We choose among 18 items, for a sack that holds 20. What can still be gained depends on only two
        numbers: how many items are decided, and the weight in the sack. That pair is the `state`.

        The first number is from 0 to 18 and the second from 0 to 20, so there are at most 19 × 21 = 399
        states. You can do this sum from the limits in a statement, before you write any code.
      zh: |
        有 18 件物品，背包容量是 20。后面还能得到多少价值，只取决于两个数：已经决定了几件物品，
        以及背包里的重量。这两个数合起来就是`状态`。

        前一个数从 0 到 18，后一个从 0 到 20，所以状态最多有 19 × 21 = 399 个。动手写程序之前，
        根据题目的数据范围就能算出这个数。

  - problem: hockey
    algorithm: dfs
    board-random: 22
    panes: [board]
    ask:
      question:
        en: The real tests have 40 tickets, with prices up to 10^16. Which method is fast enough?
        zh: 真正的测试数据有 40 张票，票价可达 10^16。哪种方法来得及？
      choices:
        - text: {en: a memo, zh: 记忆化}
          because:
            en: With such large prices, sums almost never repeat, so a memo saves nothing. Two halves have only 2^20 sums each.
            zh: 票价这么大，总价几乎不会重复，记忆化省不了什么。分成两半，每一半只有 2^20 个总价。
        - text: {en: BFS, zh: BFS}
          because:
            en: BFS would visit the same 2^40 sets in another order. Two halves have only 2^20 sums each.
            zh: BFS 只是换个顺序访问同样的 2^40 种方案。分成两半，每一半只有 2^20 个总价。
        - text: {en: "search each half, then combine", zh: 两半分别搜，再合并}
          because:
            en: Each half has only 2^20 sums, about a million. This method is called meet in the middle.
            zh: 每一半只有 2^20 个总价，大约一百万个。这种方法叫作折半搜索。
      answer: 3
    more:
      en: |
        Each ticket is bought or not, so 40 tickets give 2^40 sets, which is about a million million. A
        memo does not help, because almost every set has a different sum.

        `Meet in the middle` splits the tickets into two halves. It lists the sums of each half, about a
        million each, and sorts them. Then for each sum on the left, it counts the sums on the right
        that still fit the budget.
      zh: |
        每张票可以买或不买，40 张票就有 2^40 种方案，大约一万亿种。记忆化没有用，
        因为几乎每种方案的总价都不同。

        `折半搜索`把票分成两半，分别列出每一半的所有总价（各约一百万个）并排序。然后对左边的每个总价，
        数一数右边有多少个总价加上它不超过预算。

  - algorithm: mitm
    panes: [algorithms]
    say:
      en: "`Meet in the middle` lists the sums of each half of the tickets, and then pairs them. With only 22 tickets it already takes far fewer nodes than plain depth-first search."
      zh: "`折半搜索`先分别列出两半的所有总价，再把它们配对。只有 22 张票时，它的结点就已经比朴素的 DFS 少得多。"
    more:
      en: |
        The indented rows are other ways to write the same method. The price of its speed is memory,
        since it stores both lists of sums.

        Plain depth-first search is still the right choice when you must list every solution, or when
        prunings keep its tree small.
      zh: |
        缩进的几行是同一种方法的不同写法。它是用内存换时间的：两半的总价都要存下来。

        如果题目要求列出所有的解，或者剪枝能把树剪得很小，朴素的深度优先搜索仍然是合适的选择。

  - board-random: 40
    panes: [board, work]
    goto: end
    say:
      en: With 40 tickets, trying every choice would take over a million million steps. The two halves take {nodes} nodes, which fits easily in one second.
      zh: 有 40 张票时，枚举所有方案要一万亿步以上。分成两半只要 {nodes} 个结点，1 秒之内就能算完。
    more:
      en: |
        In the picture, M means a million, G a thousand million and T a million million. 1e15 is a 1
        with 15 zeros.

        A limit near 40 is a strong hint for this method: 2^40 is too many, but 2^20 is easy. This
        command prints the whole program:

        ```
        searchlab code hockey --algorithm mitm
        ```
      zh: |
        图中的 M 表示一百万，G 表示十亿，T 表示一万亿。1e15 是 1 后面跟 15 个 0。

        数据范围在 40 左右，往往就是在提示折半搜索：2^40 太大，2^20 却很轻松。
        这条命令可以输出完整的程序：

        ```
        searchlab code hockey --algorithm mitm
        ```

  - slide:
      en: |
        # Which search to use

        | If the problem has | Try |
        |---|---|
        | Every solution to list or count | DFS with prunings |
        | Fewest moves, all of equal cost | BFS |
        | That, and a known goal to search back from | Two-way BFS |
        | A good estimate of the cost that remains | A* |
        | That, but too many states to store | IDA* |
        | Few states, each reached many times | A memo |
        | About 40 yes-or-no choices | Meet in the middle |

        `Solve next`: Luogu P1379 (8-puzzle), P1048 (knapsack), P4799 (tickets).
      zh: |
        # 该用哪种搜索

        | 题目的特点 | 可以试试 |
        |---|---|
        | 要列出或统计所有的解 | DFS 加剪枝 |
        | 求最少步数，每步代价相同 | BFS |
        | 同上，而且能从确定的目标往回搜 | 双向 BFS |
        | 能较准地估计剩余的代价 | A* |
        | 同上，但是状态多得存不下 | IDA* |
        | 状态不多，却被反复访问 | 记忆化 |
        | 大约 40 个“选或不选” | 折半搜索 |

        `接着练`：洛谷 P1379（八数码）、P1048（背包）、P4799（买票）。
    more:
      en: |
        Several rows may fit one problem. Choose the simplest method that is fast enough, and check that
        by estimating its nodes from the limits.

        If no exact method is fast enough, a random search such as simulated annealing may still find a
        good answer. It cannot promise the best one.
      zh: |
        一道题可能同时符合好几行。先根据数据范围估计结点数，再在来得及的方法里选最简单的。

        如果精确的方法都来不及，模拟退火等随机化搜索也许还能找到不错的解，但不能保证是最优解。
