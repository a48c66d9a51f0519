format: 1
title: {en: "Why is my search slow, or wrong?", zh: 我的搜索为什么慢？为什么错？}
about:
  en: Open your own program, unedited. Switch its conditions off, and let searchlab find its faults.
  zh: 直接打开自己的程序，一行也不用改；逐个关掉它的条件，再让 searchlab 帮你找错。
program: own-code/sack.cpp
switches:
  bound: v + rest[k] <= best
  twin: k > i && W[k] == W[k-1]
  heavy: w + W[k] > room
board-file: own-code/sack.in
panes: [source]
pages:
  - slide:
      en: |
        # Why is my search slow, or wrong?

        The judge says only "time limit exceeded" or "wrong answer". In this lesson we find out why,
        for two students' programs. Both solve the knapsack problem (Luogu P1048).

        A sack holds a weight of 10. Choose the items that fit in it and have the greatest total value.

        | Item   | 1 | 2 | 3 | 4 | 5 |
        |--------|--:|--:|--:|--:|--:|
        | Weight | 6 | 1 | 3 | 2 | 2 |
        | Value  | 9 | 1 | 5 | 2 | 6 |

        The answer is {total.answer}: items 1, 4 and 5. In the contest there are up to 100 items.
      zh: |
        # 我的搜索为什么慢？为什么错？

        评测只会告诉你“超时”或者“答案错误”。这一课我们拿两位同学的程序来找原因。
        他们做的都是背包问题（洛谷 P1048）。

        背包最多能装重量 10。在装得下的前提下选一些物品，使总价值最大。

        | 物品 | 1 | 2 | 3 | 4 | 5 |
        |------|--:|--:|--:|--:|--:|
        | 重量 | 6 | 1 | 3 | 2 | 2 |
        | 价值 | 9 | 1 | 5 | 2 | 6 |

        答案是 {total.answer}：选第 1、4、5 件。原题中最多有 100 件物品。
    more:
      en: |
        Until now you have watched searches that are built into searchlab. The programs in this lesson
        are ordinary C++ files, just as their authors would send them to the judge. Not a line has been
        added to them.

        searchlab compiles a copy of the program, and runs that copy in a folder of its own. It never
        changes your file. Everything that you see here also works on your own C, C++ or Python.
      zh: |
        之前你看到的搜索都是 searchlab 内置的。这一课里的程序是普通的 C++ 文件，
        和作者提交给评测的一模一样，一行也没有加。

        searchlab 编译的是程序的一份副本，并且在单独的目录里运行，不会改动你的文件。
        这一课里的所有做法，都可以用在你自己的 C、C++ 或 Python 程序上。

  - say:
      en: This is the first program, sack.cpp. The command `searchlab open sack.cpp sack.in` opens it on our input. searchlab finds the search by itself, because `dfs` calls itself.
      zh: 这是第一份程序 sack.cpp。用命令 `searchlab open sack.cpp sack.in` 就能在这组数据上打开它。`dfs` 调用了自己，所以 searchlab 认出它就是搜索。
    more:
      en: |
        The sack holds `room`, and item k has weight `W[k]` and value `V[k]`. The call `dfs(i, w)` has
        packed a weight of w, and may add any item from i on. The value in the sack is `v`, and the
        greatest value so far is `best`.

        Lines 11 to 13 are the usual three steps: choose, recurse, undo. Before them stand three
        tests, which can skip an item. `rest[k]` is the total value of item k and all the later items.
      zh: |
        `room` 是背包容量，第 k 件物品重 `W[k]`，价值 `V[k]`。`dfs(i, w)` 表示已经装了重量 w，
        接下来可以从第 i 件起任选一件。`v` 是背包里现在的总价值，`best` 是到目前为止的最大价值。

        第 11 到 13 行是熟悉的三步：选择、递归、撤销。它们前面有三个判断，每个都可能跳过物品。
        `rest[k]` 是第 k 件及以后所有物品的总价值。

  - panes: [source, tree]
    goto: iteration
    play: {event: enter, nth: 3}
    say:
      en: Each call of `dfs` is a node of the search tree. The marked line has made the call, and the node is labelled with k, the item that was added.
      zh: "`dfs` 的每次调用就是搜索树上的一个结点。标出的那一行刚刚发起了调用；结点上写的是 k，也就是刚放进去的物品。"
    more:
      en: |
        The root is the call that `main` makes, with an empty sack. The program then takes items 1, 2
        and 3. They weigh 10 together, and are worth 15.

        You can step backwards through your own program too, which a debugger seldom allows. searchlab
        does this by running the program again, as far as the step that you want.
      zh: |
        根结点是 `main` 发起的那次调用，此时背包是空的。接着程序依次拿了第 1、2、3 件，总重量 10，总价值 15。

        自己的程序也可以一步步往回退，这是一般的调试器做不到的。searchlab 的办法是把程序重新运行一遍，
        一直运行到你要看的那一步。

  - panes: [source, board]
    goto: {cut: heavy}
    say:
      en: The sack is full, so line {line} skips item 4. That is a cut. searchlab treats each such `condition` as a pruning, and shows the values that it tested.
      zh: 背包已经满了，所以第 {line} 行跳过了第 4 件物品，这就是一次剪枝。searchlab 把每个这样的`条件`都看作一条剪枝，并列出它用到的值。
    more:
      en: |
        A condition is any test that can stop a call: an `if` with `continue`, `break` or `return`, or
        an `if` around the call itself. This program has three.

        - Line 8 gives up if even all the remaining items cannot beat `best`.
        - Line 9 skips an item that weighs the same as the one before it.
        - Line 10 skips an item that does not fit.

        The pane named Variables shows the arrays and numbers that the search uses. You do not need to
        add a `printf` to see them.
      zh: |
        凡是能阻止一次调用的判断都算条件：带 `continue`、`break` 或 `return` 的 `if`，
        还有包在调用外面的 `if`。这份程序里有三个。

        - 第 8 行：剩下的物品全拿上也超不过 `best`，就不再试了。
        - 第 9 行：和前一件一样重的物品，跳过。
        - 第 10 行：装不下的物品，跳过。

        “变量”窗格里是搜索用到的数组和数。想看它们，不必再到处加 `printf`。

  - panes: [prunings, source]
    goto: end
    say:
      en: searchlab has also run the program without each condition. Line 9 cuts more often than line 8. Yet the {nodes} nodes become only {off.twin} without line 9, and {off.bound} without line 8.
      zh: searchlab 还把每个条件分别去掉，各运行了一遍。第 9 行剪的次数比第 8 行多。可是去掉第 9 行，{nodes} 个结点只变成 {off.twin} 个；去掉第 8 行却变成 {off.bound} 个。
    more:
      en: |
        Line 9 skips a single item, and here that is always the last one, which has no subtree. Line 8
        ends the whole loop. At the root, it removes every sack that does not hold item 1.

        So the number of cuts says little. To learn what a condition is worth, we must run the program
        without it. The column "flipped" gives the nodes of that run.
      zh: |
        第 9 行一次只跳过一件物品，而且这里跳过的总是最后一件，它下面没有子树。第 8 行结束的是整个循环：
        在根结点上，它一下子去掉了所有不含第 1 件物品的方案。

        可见剪枝次数说明不了多少问题。要知道一个条件值多少，就得去掉它再运行一遍。“切换后”一列就是那次运行的结点数。
    expect: {nodes: 8, cuts.bound: 2, cuts.twin: 3, off.bound: 19, off.twin: 9}

  - panes: [prunings, silhouette]
    goto: end
    toggles: [bound, heavy]
    say:
      en: Each condition is a switch. Without line 8 the tree grows, but the answer stays {answer}. Without line 10 the answer changes, so that line is a rule of the problem.
      zh: 每个条件都是一个开关。关掉第 8 行，树变大了，答案仍是 {answer}。关掉第 10 行，答案就变了，可见它是题目本身的规则。
    more:
      en: |
        When you switch a condition off, searchlab runs the program again, and that condition never
        cuts. Your file is not touched.

        A coloured area stands for the branches that one condition has cut. The sign ≠ means that the
        program prints something else without that condition. A true pruning never has this sign: it may change the time,
        but not the answer.
      zh: |
        关掉一个条件，searchlab 会把程序重新运行一遍，这一次那个条件不再起作用。你的文件不会被改动。

        每个色块是某个条件剪掉的分支。符号 ≠ 表示切换这个开关之后，程序的输出也变了。
        真正的剪枝不该带这个符号：它可以改变用时，但不能改变答案。

  - board-file: own-code/large.in
    panes: [source]
    goto: end
    ask:
      question:
        en: Now there are 18 items, and most of them fit together. The program takes {nodes} nodes. How many will it take without line 8?
        zh: 现在有 18 件物品，背包能装下其中的大半。程序用了 {nodes} 个结点。去掉第 8 行会是多少？
      choices:
        - text: {en: "about 1,000", zh: 约 1000}
          because:
            en: That would be the same gain as with 5 items. But each new item nearly doubles the plain tree, which has {off.bound} nodes.
            zh: 那是按 5 件物品时的倍数算的。可是每多一件物品，不剪枝的树就差不多大一倍，实际有 {off.bound} 个结点。
        - text: {en: "about 10,000", zh: 约 1 万}
          because:
            en: It is far more. 18 items have 262,144 subsets, and most of them fit. Without line 8 the program takes {off.bound} nodes.
            zh: 远远不止。18 件物品有 262,144 个子集，大多数都装得下。去掉第 8 行，程序要 {off.bound} 个结点。
        - text: {en: "over 100,000", zh: 10 万以上}
          because:
            en: 18 items have 262,144 subsets, and most of them fit. Without line 8 the program takes {off.bound} nodes.
            zh: 18 件物品有 262,144 个子集，大多数都装得下。去掉第 8 行，程序要 {off.bound} 个结点。
      answer: 3
    more:
      en: |
        Without line 8, the program visits nearly every set of items that fits in the sack. With it,
        the program stops trying a branch as soon as that branch cannot win.

        A small input shows how a pruning works. Only a large one shows what it is worth.
      zh: |
        没有第 8 行，程序几乎要把每一种装得下的组合都走一遍。有了它，一个分支只要不可能更优，就马上放弃。

        小数据能看清一条剪枝是怎么起作用的；它到底值多少，要用大数据才看得出来。
    expect: {off.bound: 180710}

  - panes: [prunings, source]
    say:
      en: So line 8 makes this program fast, and line 9 saves almost nothing. With your own program, just edit and save. searchlab runs it again, and shows the nodes before and after.
      zh: 可见程序快全靠第 8 行，第 9 行几乎没省下什么。分析自己的程序时，只要修改源文件并保存，searchlab 会重新运行，并显示修改前后的结点数。
    more:
      en: |
        When your own search is too slow, open it on the largest input that it can finish. Look at what
        each condition is worth. Then try one change, such as a new pruning or another order.

        Leave searchlab open while you edit your own file. After each save it also tells you whether
        the output has changed. A change that only prunes must leave the output as it was.

        This command prints the same figures as a table:

        ```
        searchlab compare sack.cpp large.in
        ```
      zh: |
        自己的搜索太慢时，找一组它还跑得完的最大数据打开，看看每个条件值多少。然后每次只改一处，
        比如加一条剪枝，或者换一种搜索顺序。

        改自己的代码时不用关掉 searchlab。每次保存之后，它还会告诉你输出有没有变。
        如果只是加了剪枝，输出就应该和原来一样。

        下面这条命令会把同样的数字打印成一张表：

        ```
        searchlab compare sack.cpp large.in
        ```
    expect: {nodes: 415, off.twin: 426}

  - program: own-code/other.cpp
    switches:
      heavy: w + W[k] > room
    board-file: own-code/sack.in
    panes: [source]
    goto: end
    say:
      en: The second student's program, other.cpp, has no prunings, and it is wrong. On our five items it prints {answer}, which is more than all five are worth together.
      zh: 第二位同学的程序 other.cpp 没有剪枝，而且是错的。同样的五件物品，它输出 {answer}，比五件加起来的价值还大。
    more:
      en: |
        The five items are worth 23 in all, and the right answer is {page2.answer}. The program looks
        almost the same as the first one. Try to find the fault yourself before you go on. It is in
        lines 8 to 11.
      zh: |
        五件物品的总价值是 23，正确答案是 {page2.answer}。这份程序和第一份几乎一样。
        往下看之前，先自己找一找错在哪里。问题出在第 8 到 11 行。
    expect: {answer: 39}

  - slide:
      en: |
        # Ask `why`

        The command `why` runs the program, watches its variables, and says in a few sentences what
        it has found:

        ```
        $ searchlab why other.cpp sack.in
        Line 8: v is not put back. The call dfs(i=4, w=10) changes it from
        15 to 23, and then the condition on line 9 skips the code that
        undoes this.
        To see it:
            searchlab open other.cpp sack.in --step 6
        ```

        It also finds work that is repeated, recursion that never ends, and the line of a crash.
      zh: |
        # 问一问 `why`

        `why` 命令会运行程序，盯着它的变量，然后用几句话说出它的发现：

        ```
        $ searchlab why other.cpp sack.in
        第 8 行：v 没有恢复现场。dfs(i=4, w=10) 把它从 15 改成 23，
        随后第 9 行的条件跳过了撤销它的代码。
        查看这一步：
            searchlab open other.cpp sack.in --step 6
        ```

        它还能发现重复的计算、停不下来的递归，以及程序崩溃在哪一行。
    more:
      en: |
        How can searchlab know that this is a fault? It does not understand the problem. It only sees
        that most calls leave `v` as they found it, and that this call does not. A variable that is
        never put back, such as `best`, is not reported.

        The report ends with a command that opens the very step. The next page shows that step.
      zh: |
        searchlab 怎么知道这是错误？它并不懂题意。它只是看到：别的调用返回时 `v` 都恢复了原样，这一次却没有。
        像 `best` 这样从来不恢复的变量，它是不会报告的。

        报告的最后是一条命令，可以直接打开出问题的那一步。下一页就是这一步。

  - panes: [source, board]
    goto: 6
    ask:
      question:
        en: Items 4 and 5 did not fit, but `v` has grown from 15 to 23. How should we mend this?
        zh: 第 4、5 件都没装进去，`v` 却从 15 变成了 23。应该怎么改？
      choices:
        - text: {en: swap lines 8 and 9, zh: 交换第 8、9 行}
          because:
            en: Test first, and then choose. Nothing can then leave the loop's body between the choice and its undo.
            zh: 先判断，再选择。这样在选择和撤销之间，就不会有任何语句跳出去了。
        - text: {en: break on line 9, zh: 第 9 行改用 break}
          because:
            en: "`break` skips line 11 just as `continue` does. The test must come before `v` is changed."
            zh: "`break` 和 `continue` 一样会跳过第 11 行。判断必须放在修改 `v` 之前。"
        - text: {en: delete line 11, zh: 删掉第 11 行}
          because:
            en: Then no item's value would ever be taken out again. The test must come before `v` is changed.
            zh: 那样的话，加进去的价值就再也减不掉了。判断必须放在修改 `v` 之前。
      answer: 1
    more:
      en: |
        Line 8 adds the item's value. If the item is too heavy, `continue` jumps over line 11, which
        would have taken that value off again. Items 4 and 5 are worth 2 and 6, so `v` is now too large
        by 8, and it stays too large for the rest of the search.

        A `continue`, `break` or `return` between a choice and its undo is one of the most common
        faults in backtracking.
      zh: |
        第 8 行加上了物品的价值。如果物品太重，`continue` 就跳过了第 11 行，这份价值再也没有减掉。
        第 4、5 件的价值是 2 和 6，所以 `v` 现在多了 8，而且在后面的搜索里会一直多下去。

        在选择和撤销之间写了 `continue`、`break` 或 `return`，是回溯里最常见的错误之一。

  - slide:
      en: |
        # Find a failing input with `stress`

        The first program passed both of our inputs, but the judge says "wrong answer". `stress` runs
        it on many random inputs, beside a solver that we trust. When the two disagree, it makes that
        input as small as it can.

        ```
        $ searchlab stress sack.cpp --against knapsack
        ```

        It finds an input like this one, for a sack that holds 4:

        | Item   | 1 | 2 |
        |--------|--:|--:|
        | Weight | 4 | 4 |
        | Value  | 1 | 2 |

        The right answer is {page14.answer}, but sack.cpp prints {page13.answer}.
      zh: |
        # 用 `stress` 对拍

        第一份程序在我们的两组数据上都对，评测却说“答案错误”。`stress` 会生成许多随机数据，
        让它和一个可靠的解法各算一遍，这叫作`对拍`。一旦两边不一致，就把那组数据尽量缩小。

        ```
        $ searchlab stress sack.cpp --against knapsack
        ```

        它会找到像这样的一组数据，背包容量是 4：

        | 物品 | 1 | 2 |
        |------|--:|--:|
        | 重量 | 4 | 4 |
        | 价值 | 1 | 2 |

        正确答案是 {page14.answer}，sack.cpp 却输出 {page13.answer}。
    more:
      en: |
        Here the trusted solver is searchlab's own, for the problem `knapsack`. For any other problem,
        write two small programs. One solves it in the plainest way, however slowly. The other gets a
        seed as its argument, and prints one small random input.

        ```
        searchlab stress mine.cpp
          --against brute.cpp
          --generator gen.py
        ```

        Type that on one line. A failing input with two items is far easier to think about than the
        judge's, with a hundred.
      zh: |
        这里可靠的解法是 searchlab 内置的 `knapsack`。换成别的题目，就自己写两个小程序：
        一个用最朴素的办法求解，慢也没关系；另一个从命令行参数得到随机种子，输出一组小数据。

        ```
        searchlab stress mine.cpp
          --against brute.cpp
          --generator gen.py
        ```

        这条命令要写在同一行。只有两件物品的反例，比评测里一百件物品的数据好分析得多。

  - program: own-code/sack.cpp
    board: |
      4 2
      4 1
      4 2
    panes: [source]
    goto: iteration
    ask:
      question:
        en: Both items weigh 4. The second is worth more, but the program never takes it. Which line loses it?
        zh: 两件物品都重 4，第二件价值更高，程序却从来不拿它。是哪一行把它剪掉了？
      choices:
        - text: {en: line 8, zh: 第 8 行}
          because:
            en: Item 2 could raise `best` from 1 to 2, so line 8 lets it pass. Line 9 then skips it for having the same weight as item 1.
            zh: 第 2 件能把 `best` 从 1 提高到 2，所以第 8 行放它过去了。是第 9 行因为它和第 1 件一样重，把它跳过了。
        - text: {en: line 9, zh: 第 9 行}
          because:
            en: Line 9 takes two items of the same weight for twins. But their values differ, so they are not alike.
            zh: 第 9 行把一样重的两件物品当成了完全相同的。可是它们的价值不同，不能互相代替。
        - text: {en: line 10, zh: 第 10 行}
          because:
            en: Item 2 fits in the empty sack, so line 10 would let it pass. Line 9 skips it first, for having the same weight as item 1.
            zh: 空背包装得下第 2 件，第 10 行不会剪它。是第 9 行因为它和第 1 件一样重，先把它跳过了。
      answer: 2
    more:
      en: |
        The student remembered a good pruning from the problem of the sticks: after one piece has
        failed, skip any other of the same length. That is safe there, because a piece has nothing but
        its length.

        An item has a weight and a value. We may skip it only if the item before it weighs the same,
        and is worth at least as much.
      zh: |
        这位同学记住了小木棍那道题里的一条好剪枝：一根木棍失败之后，和它一样长的就不必再试。
        在那道题里这样做是安全的，因为木棍只有长度这一个属性。

        物品却既有重量又有价值。只有前一件和它一样重，而且价值不比它低，才可以跳过它。
    expect: {answer: 1}

  - off: [twin]
    panes: [prunings, tree]
    goto: end
    say:
      en: With line 9 off, the program prints {answer}, which is right. `stress` makes this test for you, and names each line whose switch mends the answer.
      zh: 关掉第 9 行，程序输出 {answer}，答案就对了。`stress` 会替你逐个试一遍，并指出关掉哪一行能让答案变对。
    more:
      en: |
        Line 9 changed nothing in the answers to our first two inputs, so it looked like a safe pruning.
        An input can show that a pruning is wrong, but only an argument can show that it is right.

        We also saw that line 9 saves almost nothing. So the best cure is to delete it.
      zh: |
        在前两组数据上，第 9 行都没有改变答案，看起来是一条安全的剪枝。
        数据只能证明一条剪枝是错的；要证明它是对的，只能靠讲道理。

        前面还看到，第 9 行几乎省不下什么。所以最好的改法就是把它删掉。
    expect: {answer: 2}

  - slide:
      en: |
        # Your own program, in summary

        | To learn | Type `searchlab` and then |
        |---|---|
        | What it does | `open mine.cpp in.txt` |
        | What each condition is worth | `compare mine.cpp in.txt` |
        | Why it is slow, or crashes | `why mine.cpp in.txt` |
        | Where it is wrong | `stress mine.cpp --against …` |

        - Judge a pruning by the nodes that it saves, not by its cuts.
        - Change one thing, save, and compare the nodes and the output.
        - `The usual mistakes` are a skipped undo, and a pruning that is borrowed from another problem.

        Next, open the last search of yours that the judge refused.
      zh: |
        # 小结：分析自己的程序

        | 想知道 | 输入 `searchlab`，后面接 |
        |---|---|
        | 它在做什么 | `open mine.cpp in.txt` |
        | 每个条件值多少 | `compare mine.cpp in.txt` |
        | 为什么慢、为什么崩溃 | `why mine.cpp in.txt` |
        | 在什么数据上出错 | `stress mine.cpp --against …` |

        - 剪枝好不好，要看省下多少结点，而不是剪了多少次。
        - 每次只改一处，保存，再比较结点数和输出。
        - `常见错误`：漏掉撤销；照搬别的题目里的剪枝。

        接下来，打开你最近一份没通过评测的搜索程序试试。
    more:
      en: |
        If you have no program at hand, searchlab can print one for you to change:

        ```
        searchlab code queens > mine.cpp
        echo 6 > in.txt
        searchlab open mine.cpp in.txt
        ```

        Each run may take one second, and `--seconds` gives it longer. If your file has several
        searches, `--function` chooses one. A BFS opens in the same way, and each pop of its queue is a
        node. So does annealing, where each turn of the loop is a node.
      zh: |
        手边没有程序的话，可以让 searchlab 输出一份，再自己改：

        ```
        searchlab code queens > mine.cpp
        echo 6 > in.txt
        searchlab open mine.cpp in.txt
        ```

        每次运行限时 1 秒，用 `--seconds` 可以加长。文件里有几个搜索时，用 `--function` 选一个。
        BFS 也能这样打开，队列每出队一次算一个结点。模拟退火也可以，循环每执行一轮算一个结点。
expect: {answer: 17}
