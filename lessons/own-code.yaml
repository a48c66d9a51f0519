format: 1
title: {en: "Why is my search slow?", zh: 我的搜索为什么慢？}
about:
  en: Add a few lines to your own C or C++, and step through what it really did.
  zh: 给自己的 C/C++ 程序加几行，一步步看它到底搜了什么。
trace: own-code/trace.jsonl
panes: [source]
pages:
  - say:
      en: This knapsack program is correct, but too slow. Lines 2 to 6 let it record its own search. On the judge every `TRACE` line does nothing, so you can submit the same file.
      zh: 这份背包程序答案正确，但是太慢。加上第 2 到 6 行，它就能记录自己的搜索过程。在评测机上 `TRACE` 什么也不做，所以原文件可以直接提交。
    more:
      en: |
        The task is to choose items of the greatest total value that fit in a sack. `room` is what the
        sack can hold, and item k has weight `W[k]` and value `V[k]`. `dfs(i, w, v)` has packed weight w
        and value v, and may add any item from i on.

        The record of a search is called a `trace`. It is written only if the name SEARCHLAB is defined
        when you compile. Otherwise line 5 replaces each `TRACE(...)` with nothing.
      zh: |
        题目是：在背包装得下的前提下选一些物品，使总价值最大。`room` 是背包容量，第 k 件物品重 `W[k]`，
        价值 `V[k]`。`dfs(i, w, v)` 表示已经装了重量 w、价值 v，接下来可以从第 i 件起任选一件。

        只有编译时定义了 SEARCHLAB 这个名字，程序才会写出`搜索记录`。
        否则第 5 行会把每个 `TRACE(...)` 都替换成空的。

  - panes: [source, tree]
    goto: iteration
    say:
      en: A tree needs a root. In `main`, `scope` records one and names it "empty", for the empty sack. The node is left again when `main` returns.
      zh: 搜索树要先有根。`main` 里的 `scope` 记录了一个根结点，取名 empty，表示空背包。`main` 返回时会自动离开这个结点。
    more:
      en: |
        The marked line is the one that recorded this step, and the tree is drawn from the trace alone.

        `scope` enters a node at once, and leaves it at the end of the enclosing braces. That makes it
        useful at the top of a function with many `return` statements, because you cannot forget one of
        them.
      zh: |
        源代码里标出的那一行，就是记录下这一步的语句。旁边的树完全是根据记录画出来的。

        `scope` 立即进入一个结点，到所在的花括号结束时再离开。如果一个函数有很多处 `return`，
        把它写在函数开头最方便，哪一处都不会漏掉。

  - goto: enter
    play: {event: enter}
    say:
      en: Write `enter` before the recursive call and `leave` after it. Here each node is named after the item that was added, and g is the value in the sack.
      zh: 在递归调用之前写 `enter`，之后写 `leave`。这里每个结点用刚放入的物品编号命名，g 是背包里的总价值。
    more:
      en: |
        `enter` takes a format like that of printf, so "#%d" gives the names #0, #1 and so on. Every
        `enter` needs its `leave`, just as every choice needs its undo.

        `value` attaches a named number to the next thing that is recorded. A value named g is drawn in
        the tree. `solution` marks the present node as an answer.
      zh: |
        `enter` 的参数和 printf 的格式一样，所以 "#%d" 会得到 #0、#1 这样的名字。
        每个 `enter` 都要配一个 `leave`，就像每次选择都要撤销一样。

        `value` 给下一条记录附上一个有名字的数，名叫 g 的会画在树上。`solution` 把当前结点标记为一个解。

  - goto: {cut: full}
    play: back
    say:
      en: "Wherever the program skips a child, record a `cut` and name the pruning. This one is named \"full\": the sack holds 10, and item {move} would make it weigh 12."
      zh: 凡是程序跳过一个分支的地方，都写一句 `cut`，并给这条剪枝起个名字。这条叫 full：背包容量是 10，再放 {move} 重量就成了 12。
    more:
      en: |
        The first argument of `cut` names the pruning, and the rest names the child that was skipped.
        `cut` only records: the `continue` after it does the skipping.

        Give each pruning its own name. The cuts are counted by name, so you will notice a pruning that
        is never used.
      zh: |
        `cut` 的第一个参数是剪枝的名字，后面的参数是被跳过的子结点的名字。`cut` 只负责记录，
        真正跳过分支的是它后面的 `continue`。

        每条剪枝要用不同的名字。剪枝次数是按名字统计的，哪一条从来没起过作用，一看就知道。

  - panes: [tree, cuts]
    goto: end
    say:
      en: The trace has {nodes} nodes. To trace your own program, save the output of `searchlab header` as searchlab.h, compile with `-DSEARCHLAB`, run it, and use `searchlab replay trace.jsonl`.
      zh: 这份记录共有 {nodes} 个结点。要记录你自己的程序，先把 `searchlab header` 的输出存为 searchlab.h，加 `-DSEARCHLAB` 编译运行，再执行 `searchlab replay trace.jsonl`。
    more:
      en: |
        Use a small input, so that the tree is small enough to read. The program prints its answer as
        usual, and also writes the file trace.jsonl.

        For a program sack.cpp and an input sack.in, the four commands are:

        ```
        searchlab header > searchlab.h
        g++ -DSEARCHLAB sack.cpp -o sack
        ./sack < sack.in
        searchlab replay trace.jsonl
        ```
      zh: |
        要用小数据，树才看得清。程序会照常输出答案，同时写出文件 trace.jsonl。

        假设程序是 sack.cpp，输入是 sack.in，四条命令依次是：

        ```
        searchlab header > searchlab.h
        g++ -DSEARCHLAB sack.cpp -o sack
        ./sack < sack.in
        searchlab replay trace.jsonl
        ```

  - panes: [source]
    goto: {event: solution, nth: 3}
    ask:
      question:
        en: The best answer is found at node {nodes} of {total.nodes}. What does the program lack?
        zh: 一共 {total.nodes} 个结点，第 {nodes} 个就找到了最优解。这份程序缺的是什么？
      choices:
        - text: {en: a better order, zh: 更好的搜索顺序}
          because:
            en: A better order finds the best answer sooner, but it already comes at node {nodes}. The time goes on the nodes after it.
            zh: 改进顺序是为了更早找到最优解，可它在第 {nodes} 个结点就出现了。时间都花在了后面的结点上。
        - text: {en: a test against best, zh: 和 best 比较的剪枝}
          because:
            en: All the later nodes are in branches that cannot beat the best. A test against it could cut many of them.
            zh: 后面的结点都在不可能更优的分支里。和当前最优解比较，就能剪掉其中很多。
        - text: {en: a faster weight test, zh: 更快的重量判断}
          because:
            en: The weight test is only one addition and one comparison. A faster one would still leave all {total.nodes} nodes.
            zh: 重量判断只有一次加法和一次比较。就算再快，{total.nodes} 个结点也一个不会少。
      answer: 2
    more:
      en: |
        The best value, 25, is found on the very first path. The program cannot know that, so it goes on
        to try every set of items that fits.

        This is what a trace is for. If the best answer comes late, try a better order. If it comes
        early and the search goes on for long, add a pruning that compares with `best`.
      zh: |
        最优值 25 在第一条路径上就找到了。可是程序并不知道，它还是把所有装得下的组合都试了一遍。

        这正是记录的用处。如果最优解出现得很晚，就改进搜索顺序；如果出现得很早，搜索却迟迟不结束，
        就加一条和 `best` 比较的剪枝。

  - problem: knapsack
    algorithm: dfs
    board-file: own-code/sack.in
    off: [all]
    on: [too-heavy]
    panes: [silhouette]
    goto: end
    toggles: [take-all-bound]
    say:
      en: We try that idea on searchlab's own knapsack search. It cuts when even all the remaining items cannot beat the best. Its {nodes} nodes then become {on.take-all-bound}.
      zh: 我们用内置的背包搜索试试这个想法：如果剩下的物品全拿上也超不过当前最优解，就剪掉。结点数会从 {nodes} 降到 {on.take-all-bound}。
    more:
      en: |
        A trace is a recording, so its prunings cannot be switched. The built-in search has the same
        input, but each of its levels takes or skips one item. That is why its tree has a different
        number of nodes.

        To add this pruning to sack.cpp, let `rest[k]` be the total value of the items from k on. At the
        top of the loop, stop if `v + rest[k] <= best`.
      zh: |
        记录是已经发生的事，里面的剪枝不能开关。内置的搜索用的是同一组数据，
        但它每一层决定一件物品选还是不选，所以结点数和刚才不同。

        要给 sack.cpp 加上这条剪枝，可以用 `rest[k]` 表示第 k 件及以后的物品的总价值。在循环体开头，
        如果 `v + rest[k] <= best` 就结束循环。

  - board-random: 100
    on: [all]
    panes: [board, prunings]
    goto: end
    say:
      en: With all the prunings of the built-in search, even 100 items take only {nodes} nodes. When your own search is slow, trace a small input, add one pruning, and trace it again.
      zh: 打开内置搜索的全部剪枝，100 件物品也只要 {nodes} 个结点。你自己的搜索太慢时，可以先记录一组小数据，加一条剪枝，再记录一次。
    more:
      en: |
        Change one thing at a time. After each change, check that the answer is the same and that there
        are fewer nodes.

        The lesson on the six kinds of pruning explains the main ones in this list. This command prints
        a whole program that uses them:

        ```
        searchlab code knapsack
        ```
      zh: |
        每次只改一处。改完以后检查两件事：答案没有变，结点数变少了。

        表里的主要剪枝在讲六类剪枝的那一课里都有介绍。这条命令可以输出用到它们的完整程序：

        ```
        searchlab code knapsack
        ```

  - slide:
      en: |
        # Tracing in summary

        | Write | Where |
        |---|---|
        | `TRACE(scope("root"))` | Once, before the search starts |
        | `TRACE(enter("%d", k))` | Before each recursive call |
        | `TRACE(leave())` | After each recursive call |
        | `TRACE(cut("why", "%d", k))` | Where a child is skipped |
        | `TRACE(solution())` | Where an answer is found |

        - If the best answer comes late, try a better order.
        - If it comes early, add a pruning that compares with the best.
        - `The usual mistake` is a `return` between `enter` and `leave`.
      zh: |
        # 记录搜索小结

        | 语句 | 写在哪里 |
        |---|---|
        | `TRACE(scope("root"))` | 搜索开始之前，写一次 |
        | `TRACE(enter("%d", k))` | 每次递归调用之前 |
        | `TRACE(leave())` | 每次递归调用之后 |
        | `TRACE(cut("why", "%d", k))` | 跳过一个分支的地方 |
        | `TRACE(solution())` | 找到解的地方 |

        - 最优解出现得晚，就改进搜索顺序。
        - 最优解出现得早，就加一条和当前最优解比较的剪枝。
        - `常见错误`：在 `enter` 和 `leave` 之间 `return`，漏掉了 `leave`。
expect: {nodes: 53, cuts.full: 34}
