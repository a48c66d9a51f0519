format: 1
title: {en: Twelve mistakes, zh: 十二个常见错误}
about:
  en: Twelve common bugs in search programs, each shown on a small input where it goes wrong.
  zh: 搜索程序里的十二个常见错误，每个都配一组能让它出错的小数据。
problem: queens
algorithm: dfs
board: "4"
off: [redundancy]
panes: [board, code]
pages:
  - slide:
      en: |
        # Twelve common mistakes

        Each page runs a search with one bug in it, on a small input. {screen|The top line compares|The caption compares} the right
        result with what the faulty program gives.

        | Mistakes | Topic | Lesson that explains it |
        |---|---|---|
        | 1, 2, 10, 11 | Backtracking, pruning | `backtracking`, `memo`, `sticks` |
        | 3, 4 | Estimates | `idastar`, `consistency` |
        | 5, 8 | BFS | `two-way`, `cantor` |
        | 6 | Meet in the middle | `hockey` |
        | 7 | Dancing links | `dancing-links` |
        | 9 | Simulated annealing | `annealing` |
        | 12 | Bit masks | `less-work` |
      zh: |
        # 十二个常见错误

        每一页都用一组小数据，运行一个带有错误的搜索。{screen|屏幕最上面一行|图下的说明}会对比正确的结果和出错程序的结果。

        | 错误 | 专题 | 相关的课 |
        |---|---|---|
        | 1、2、10、11 | 回溯与剪枝 | `backtracking`、`memo`、`sticks` |
        | 3、4 | 估价函数 | `idastar`、`consistency` |
        | 5、8 | BFS | `two-way`、`cantor` |
        | 6 | 折半搜索 | `hockey` |
        | 7 | 舞蹈链 | `dancing-links` |
        | 9 | 模拟退火 | `annealing` |
        | 12 | 位掩码 | `less-work` |
    more:
      en: |
        The pages do not depend on each other. If you have not met a method yet, its page has a short
        account of it, or you can skip it and return later.

        None of these programs crashes. Most print a wrong answer that looks reasonable, which is why
        such bugs are hard to find.
      zh: |
        各页之间没有联系。遇到还没学过的方法，可以读那一页的简短介绍，也可以先跳过，以后再回来看。

        这些程序都不会崩溃，大多只是输出一个看起来挺合理的错误答案，所以才难以发现。

  - on: [m1-no-undo]
    goto: {event: enter, nth: 2}
    play: back
    say:
      en: "`Mistake 1: an incomplete undo.` Four queens have two solutions, but this program finds none. The choose line sets three marks, and the undo line clears only two."
      zh: "`错误 1：撤销不完整。`四皇后有两个解，这个程序却一个也找不到。“选择”那一行做了三个标记，“撤销”那一行只清除了两个。"
    more:
      en: |
        `col` marks the columns that are taken, and `a` and `b` mark the two kinds of diagonal. The mark
        in `b` is never cleared. So a queen that has been taken back still blocks her diagonal, and safe
        squares are cut.

        Write the undo line straight after the choose line, and check that they name the same things.
        This command prints the faulty program:

        ```
        searchlab code queens --off mirror,rotation --on m1-no-undo
        ```
      zh: |
        `col` 标记被占用的列，`a` 和 `b` 标记两个方向的对角线。`b` 里的标记一直没有清除，
        所以已经拿走的皇后还挡着她的对角线，本来安全的格子也被剪掉了。

        写完“选择”就马上写“撤销”，并核对两行改的是不是同样的东西。这条命令可以输出这个出错的程序：

        ```
        searchlab code queens --off mirror,rotation --on m1-no-undo
        ```

  - off: [m1-no-undo]
    on: [m2-late-test]
    panes: [board, tree]
    goto: {event: fail, nth: 2}
    say:
      en: "`Mistake 2: testing too late.` This program calls itself for every square, and only then tests for an attack. The answer is right, but each attacked square costs a call."
      zh: "`错误 2：检查得太晚。`这个程序对每个格子都先递归，进去以后才检查是否受到攻击。答案没错，但每个受攻击的格子都白白调用了一次。"
    more:
      en: |
        Four queens now take {total.nodes} nodes in place of {off.m2-late-test}. For eight queens it is
        15,721 in place of 2,057.

        This mistake only wastes time, so comparing answers will not find it. Put the test in the loop,
        before the recursive call.
      zh: |
        四皇后的结点数从 {off.m2-late-test} 变成了 {total.nodes}；八皇后则从 2,057 变成了 15,721。

        这个错误只浪费时间，所以对比答案发现不了它。应当把检查写在循环里，放在递归调用之前。

  - problem: tiles
    algorithm: idastar
    board: 1 5 2  8 0 3  4 7 6
    set: {heuristic: manhattan}
    on: [m3-overestimate]
    panes: [board, stack]
    goto: end
    say:
      en: "`Mistake 3: an estimate that is too high.` Here IDA* doubles h, its estimate of the moves that remain. Its first limit is already above the best answer, so it accepts a longer path."
      zh: "`错误 3：估价过高。`这里的 IDA* 把剩余步数的估价 h 乘了 2。第一轮的上限就已经超过了最优解，于是它接受了一条更长的路径。"
    more:
      en: |
        In the table, g is the moves so far and f is g + h. IDA* cuts a node when f is over the limit,
        and it stops at the first solution that it finds.

        The puzzle can be solved in 8 moves. The doubled h makes the first limit 16, and the search
        comes to a path of {answer} moves first. The first solution is sure to be shortest only if h is
        never too high.
      zh: |
        表里的 g 是已走的步数，f 是 g + h。f 超过上限时 IDA* 就剪枝，而且它找到第一个解就停下。

        这个局面 8 步就能解出。h 翻倍以后，第一轮的上限是 16，搜索先碰到了一条 {answer} 步的路径。
        只有 h 从不高估，第一个解才一定是最短的。

  - problem: graph
    algorithm: astar
    board: |
      S T
      S > A 1
      S > B 3
      A > B 1
      B > T 3
      A = 4
    on: [m4-never-reopen]
    panes: [board]
    goto: cut
    say:
      en: "`Mistake 4: A* ignores a cheaper path.` B has left the queue with cost g = 3. Now the path through A reaches it with cost 2, but this program never puts a state back in the queue."
      zh: "`错误 4：A* 丢掉了更短的路。`B 已经以代价 g = 3 出队。现在经过 A 的路只要代价 2 就能到 B，可是这个程序不允许状态再次入队。"
    more:
      en: |
        A* takes the state with the least g + h. B has 3 + 0 and A has 1 + 4, so B goes first, before
        its cheapest path is known.

        This can happen because h falls by 4 along the edge from A to B, which costs only 1. Such an h
        is called `inconsistent`, even if it is never too high. With an inconsistent h, put a state back
        in the queue whenever its g improves.
      zh: |
        A* 每次取出 g + h 最小的状态。B 是 3 + 0，A 是 1 + 4，所以 B 先出队，
        这时还没有找到通往它的最短路。

        原因是从 A 到 B 的边代价只有 1，h 却下降了 4。这样的 h 即使从不高估，
        也是`不一致`的。h 不一致时，只要一个状态的 g 变小了，就要让它重新入队。

  - algorithm: bidirectional
    board: |
      0 5
      0 - 1 1
      0 - 3 1
      1 - 2 1
      2 - 4 1
      3 - 4 1
      4 - 5 1
    on: [m5-one-node]
    panes: [board]
    goto: meet
    say:
      en: "`Mistake 5: two-way BFS changes sides after each node.` The searches from 0 and from 5 meet on a path of 4 moves. They miss 0→3→4→5, which takes only 3."
      zh: "`错误 5：双向 BFS 每扩展一个结点就换边。`从 0 和从 5 出发的两个搜索，在一条 4 步的路上相遇了，却错过了只要 3 步的 0→3→4→5。"
    more:
      en: |
        Two-way BFS searches from the start and from the goal, and stops when they meet. In the picture
        g is the distance from the start, and b is the distance from the goal.

        Nodes 1 and 3 are both one move from the start. The program expanded 1 and then changed sides,
        so 3 was still waiting. The first meeting is sure to be shortest only if each turn finishes a
        whole layer.
      zh: |
        双向 BFS 从起点和终点同时搜索，相遇就停下。图中的 g 是到起点的距离，b 是到终点的距离。

        结点 1 和 3 都离起点一步。程序扩展完 1 就换了边，3 还在队列里等着。只有每次扩展完整的一层，
        第一次相遇才一定是最短路。

  - problem: hockey
    algorithm: mitm
    board: |
      4 2
      1 1 1 1
    on: [m6-merge-equal]
    panes: [sums]
    goto: {event: iteration, nth: 3}
    say:
      en: "`Mistake 6: dropping equal sums when counting.` We count the sets of four tickets, at 1 each, that cost at most 2. Each half has the sums 0, 1, 1, 2, but this program keeps only 0, 1, 2."
      zh: "`错误 6：计数时把相等的和去重。`四张票都是 1 元，要数出总价不超过 2 元的方案。每一半的和是 0、1、1、2，这个程序却只留下 0、1、2。"
    ask:
      question:
        en: It counts the pairs of a left and a right sum that total at most 2. How many?
        zh: 左右各取一个和，加起来不超过 2。它会数出多少对？
      answer: "{total.answer}"
      because:
        en: The pairs are 0+0, 0+1, 0+2, 1+0, 1+1 and 2+0. With the repeats kept, there would be 11.
        zh: 分别是 0+0、0+1、0+2、1+0、1+1、2+0。如果保留重复的和，应该有 11 对。
    more:
      en: |
        Meet in the middle lists the sums of each half of the tickets, and counts the pairs of sums that
        fit the budget.

        The two sums of 1 stand for two different tickets, so both must be counted. Dropping repeats is
        safe when you want the best sum, but not when you want the number of ways. Forgetting the sum 0,
        for buying nothing, loses sets too.
      zh: |
        折半搜索把票分成两半，分别列出所有的和，再统计有多少对和加起来不超过预算。

        两个 1 代表两张不同的票，都应该计入。求最优值时可以去重，求方案数时不可以。
        漏掉“一张都不买”的和 0，同样会少算。

  - problem: exact-cover
    algorithm: dlx
    board: |
      a b c d e
      a c d
      c
      a c e
      b d e
      a b e
      a e
    on: [m7-same-order]
    panes: [board, tree]
    goto: solution
    say:
      en: "`Mistake 7: dancing links restores in the wrong order.` We want rows that have exactly one 1 in each column. The damaged lists accept r1 and r5, though both have a 1 in column a."
      zh: "`错误 7：舞蹈链的恢复顺序不对。`我们要选出一些行，使每列恰好有一个 1。链表被弄乱以后，程序选了 r1 和 r5，可它们在 a 列都有 1。"
    more:
      en: |
        Dancing links keeps the table in linked lists. It takes columns out when it chooses a row, and
        puts them back when it backtracks.

        An entry can be put back correctly only if the lists are just as they were when it was taken
        out. So the last column that was removed must be the first to return. This program restores them
        in the order of removal.
      zh: |
        舞蹈链用链表存储这张表。选中一行时删掉一些列，回溯时再把它们接回去。

        只有链表和删除时一模一样，一个链表结点才能正确地接回去。所以最后删除的列必须最先恢复，
        而这个程序是按删除的顺序恢复的。

  - problem: tiles
    algorithm: bfs
    board: 1 2 3  5 7 6  4 8 0
    on: [m8-shifted-rank]
    panes: [board, visited]
    goto: {event: push, nth: 3}
    say:
      en: "`Mistake 8: an index that is off by one.` This BFS numbers each board to mark it as visited, but it reads the wrong cells. Different boards get one number, so new ones are skipped."
      zh: "`错误 8：下标错了一位。`这个 BFS 给每个局面算一个编号来判重，却读错了格子。不同的局面得到同一个编号，新局面就被当成访问过的跳过了。"
    more:
      en: |
        The number is the `Cantor rank`: the place of the board in a sorted list of all boards. It is
        found by counting, for each tile, the smaller tiles after it.

        The program stores the board in cells 1 to 9 of an array, but ranks cells 0 to 8. It misses the
        goal and prints -1, though 6 moves are enough. To test a ranking function, check that the six
        orders of three tiles get the numbers 0 to 5.
      zh: |
        这个编号由`康托展开`算出，是该局面在所有局面中按字典序的排名。算法是对每个数字，
        数一数它后面有几个更小的。

        程序把局面存在数组的第 1 到 9 格，却对第 0 到 8 格求排名。结果 6 步就能解出的局面，它输出了 -1。
        要检验排名函数，可以看三个数字的六种排列是否恰好得到 0 到 5。

  - problem: landscape
    algorithm: anneal
    board: |
      10 3
      3 2 1 2 3 4 3 2 0 2
    set: {temperature: 5, cooling: 0.99, moves: 300}
    on: [m9-cold-start]
    panes: [board, decision]
    goto: {event: reject, nth: 3}
    say:
      en: "`Mistake 9: annealing starts too cold.` To reach the lowest point, the search must first climb a hill. Its temperature T is so low that it refuses every step up."
      zh: "`错误 9：模拟退火的初温太低。`要到达最低点，搜索必须先翻过一座山。可是温度 T 太低，每一次上坡都被拒绝了。"
    more:
      en: |
        Simulated annealing tries random moves. It accepts a move that is worse by Δ with the chance
        exp(−Δ/T), and it lowers T as it goes.

        Here Δ is 1 and T is about 0.05, so the chance is almost 0, and the search stays in the first
        valley. Start with a T that is at least as large as a typical Δ.
      zh: |
        模拟退火不断尝试随机的移动。如果一步会使代价增加 Δ，就以 exp(−Δ/T) 的概率接受它，
        同时逐渐降低 T。

        这里 Δ 是 1，T 只有 0.05 左右，概率几乎是 0，搜索就困在了第一个山谷里。
        初温至少要和常见的 Δ 差不多大。

  - problem: knapsack
    algorithm: dfs
    board: |
      1 2
      1 1
      1 2
    off: [all]
    on: [too-heavy, known-value, m10-short-key]
    panes: [board, tree]
    goto: {cut: known-value}
    say:
      en: "`Mistake 10: a memo that leaves out part of the state.` This knapsack memo ignores the weight. A result for the empty sack is used again for a full one, so both items are counted."
      zh: "`错误 10：记忆化的状态少了一维。`这个背包的记忆化没有记录重量。空背包时算出的结果被用到了满背包上，于是两件物品都算了进去。"
    more:
      en: |
        The sack holds only one item. The search first skips A, and stores that the items after A can
        add 2. Then it takes A, looks up that result, and reports 1 + 2 = 3. But B no longer fits.

        The key of a memo must include everything that affects the rest of the search. Here that is the
        number of items decided, and also the weight.
      zh: |
        背包只装得下一件物品。搜索先不选 A，记下“A 之后的物品还能增加价值 2”。接着选 A，查到这个结果，
        就得出 1 + 2 = 3。可是这时 B 已经装不下了。

        凡是会影响后面搜索的量，都必须放进记忆化的状态里。这里既要有已决定的物品数，也要有重量。

  - problem: sticks
    board: |
      6
      3 3 2 2 2 2
    on: [m11-any-fails]
    panes: [board, tree]
    goto: {cut: m11-any-fails}
    toggles: [m11-any-fails]
    say:
      en: "`Mistake 11: giving up after any failure.` We are joining pieces into sticks of length 7. After 3 + 3 fails, this program gives up on length 7, though 3 + 2 + 2 would work."
      zh: "`错误 11：一失败就返回。`我们要把小段拼成长度为 7 的木棍。3 + 3 失败以后，这个程序就放弃了长度 7，其实 3 + 2 + 2 是可以的。"
    more:
      en: |
        The sticks search may leave its loop early in two cases: when the piece that failed was the
        first of a stick, or when it filled a stick exactly. Each case has a proof that no other piece
        can do better.

        The second 3 is neither of those, so the other pieces must still be tried. Copying a pruning
        without its condition makes it unsafe.
      zh: |
        小木棍的搜索只在两种情况下可以提前退出循环：失败的小段是一根木棍的第一段，或者它恰好拼满了一根。
        这两种情况都能证明换别的小段也没有用。

        第二个 3 不属于其中任何一种，所以还得继续试别的小段。照搬剪枝却漏掉它的条件，就会漏解。

  - problem: queens
    algorithm: dfs
    board: "4"
    off: [redundancy]
    on: [m12-unmasked]
    panes: [board, tree]
    goto: {event: enter, where: {column: 5}}
    say:
      en: "`Mistake 12: a bit mask is not trimmed to the board.` A bit that was shifted past the edge counts as a free square. This queen stands in column 5 of a board with 4 columns."
      zh: "`错误 12：位掩码没有截断。`移出棋盘边缘的位被当成了可以放的格子。棋盘只有 4 列，这个皇后却放到了第 5 列。"
    more:
      en: |
        A bit mask keeps the attacked squares of a row in the bits of one integer. The diagonal masks
        shift with each row, so some bits move off the board.

        `full` has a 1 for each real column. This program finds the free squares with `full ^ attacked`,
        which keeps those outside bits. Write `full & ~attacked`, which clears them.
      zh: |
        位掩码用一个整数的各个二进制位记录一行里受攻击的格子。对角线的掩码每行都要移位，
        有些位就移到了棋盘外面。

        `full` 在棋盘的每一列上都是 1。这个程序用 `full ^ attacked` 求可放的格子，界外的位被保留了下来。
        写成 `full & ~attacked` 就能清掉它们。

  - problem: sticks
    board-random: 65
    on: [m11-any-fails]
    panes: [board, prunings]
    goto: end
    say:
      en: Here is "give up on any failure" again, with 65 pieces. The program prints {answer} at once, and nothing looks wrong. On a large input you cannot check the answer by eye.
      zh: 这还是“一失败就返回”的错误，只是换成了 65 段。程序立刻输出 {answer}，看不出任何异常。数据一大，就没法靠眼睛检查答案了。
    more:
      en: |
        {screen|The top line can|A caption can} show the right answer only because searchlab also runs the correct search. In a
        contest you have nothing to compare with, unless you write it yourself.

        The same bug showed with just six pieces, where you could follow the search by hand. So look for
        bugs on small inputs.
      zh: |
        {screen|最上面一行能|图下的说明能}给出正确答案，是因为 searchlab 同时运行了正确的搜索。比赛时没有现成的答案可以对比，
        除非你自己再写一个程序。

        同一个错误，只用六段就暴露出来了，而且可以手工跟踪。所以要用小数据来找错。

  - slide:
      en: |
        # How to find such mistakes

        1. Write a second program that tries everything, with no pruning.
        2. Write a third that prints a small random input.
        3. Run the first two on hundreds of such inputs, and compare answers.
        4. When they differ, make that input as small as you can.
        5. Follow your search on it, step by step.

        - Switch your prunings off one at a time. If the answer changes, look
          at that pruning first.
        - Count the nodes too. A test that comes too late changes only the time.
      zh: |
        # 怎样找出这些错误：对拍

        1. 另写一个不加任何剪枝的暴力程序。
        2. 再写一个生成随机小数据的程序。
        3. 用几百组这样的数据，对比你的程序和暴力程序的答案。
        4. 发现不一致时，把那组数据尽量改小。
        5. 在这组数据上一步一步地跟踪你的搜索。

        - 把剪枝逐条关掉。如果答案变了，先检查那条剪枝。
        - 也要统计结点数。检查得太晚这类错误只影响时间，不影响答案。
