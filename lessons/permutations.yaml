format: 1
title: {en: "Recursion: permutations", zh: 递归：全排列}
about:
  en: A function that calls itself lists every order of some numbers. You need only loops, arrays and functions.
  zh: 用一个调用自己的函数，列出几个数的所有排列。只要会循环、数组和函数就能学。
problem: permutations
board: "3"
panes: [board]
pages:
  - slide:
      en: |
        # Recursion: permutations

        Read n, and print the numbers 1 to n in every possible order. Each order is called a
        `permutation`. Print them from smallest to largest, as in a dictionary.

        ```
        input      output
        3          1 2 3
                   1 3 2
                   2 1 3
                   2 3 1
                   3 1 2
                   3 2 1
        ```

        In the contest problem (Luogu P1706), n is at most 9.
      zh: |
        # 递归：全排列

        输入 n，输出 1 到 n 这些数的所有排法。每种排法叫作一个`排列`。输出顺序和查字典一样：先比第一个数，相同再比下一个，小的在前。

        ```
        输入       输出
        3          1 2 3
                   1 3 2
                   2 1 3
                   2 3 1
                   3 1 2
                   3 2 1
        ```

        在原题（洛谷 P1706）中，n 不超过 9。
    more:
      en: |
        Think of a row of n boxes, and n cards with the numbers 1 to n. Each box gets one card. We
        want every way to fill the boxes, with none missed and none repeated.

        Try n = 4 on paper. You will probably keep the first cards still and change the last ones.
        Our program will do just that. A program that tries the possibilities one after another is
        called a `search`.

        Luogu is a website that tests your programs. P1706 is the number of this problem there.
      zh: |
        想象一排 n 个盒子，还有写着 1 到 n 的 n 张卡片，每个盒子放一张。我们要列出所有的放法，不重复，也不遗漏。

        先在纸上试试 n = 4。你多半会让前面的卡片不动，先换后面的。我们的程序也正是这样做的。
        像这样把各种可能逐个试一遍，就叫作`搜索`。

  - slide:
      en: |
        # Loops are not enough

        For n = 3, we can write three loops, one for each position.

        ```
        for (int a = 1; a <= 3; a++)
          for (int b = 1; b <= 3; b++)
            for (int c = 1; c <= 3; c++)
              if (a != b && a != c && b != c)
                printf("%d %d %d\n", a, b, c);
        ```

        For n = 9 we would need nine loops. But we do not know n until the program runs, so how
        many loops should we write?

        The loops are all alike. We will write `one loop in a function`, and let that function
        call itself to start the next loop.
      zh: |
        # 光靠循环不够

        n = 3 时，可以给排列的每个位置各写一层循环。

        ```
        for (int a = 1; a <= 3; a++)
          for (int b = 1; b <= 3; b++)
            for (int c = 1; c <= 3; c++)
              if (a != b && a != c && b != c)
                printf("%d %d %d\n", a, b, c);
        ```

        n = 9 就得写九层。可是 n 要等程序运行时才知道，到底该写几层呢？

        这些循环都长得一样。所以我们`只在函数里写一层循环`，再让这个函数调用自己，去开始下一层。
    more:
      en: |
        These loops are also wasteful. When a and b are both 1, no value of c can help, yet the
        last loop still tries them all.

        With nine loops, the test in the middle would run 387,420,489 times to find 362,880 orders.
        That is over a thousand tests for each line that is printed.
      zh: |
        这种写法还很浪费。a 和 b 都是 1 的时候，c 取什么都没有用，可最里层的循环还是要全部试一遍。

        写成九层循环的话，最里面的判断要执行 387,420,489 次，才能找出 362,880 个排列，平均每输出一行要判断一千多次。

  - slide:
      en: |
        # A function may call itself

        This is `recursion`. As with any call, the caller waits, and then goes on from the same
        place. Each call has `its own k`.

        ```
        void f(int k) {        | What happens when we call f(1):
          if (k > 2) return;   | f(1) prints A1, and calls f(2)
          printf("A%d ", k);   |   f(2) prints A2, and calls f(3)
          f(k + 1);            |     f(3) returns at once
          printf("B%d ", k);   |   f(2) goes on, and prints B2
        }                      | f(1) goes on, and prints B1
        ```

        So `f(1)` prints `A1 A2 B2 B1`. The call that began last ends first.

        The test `k > 2` is the `base case`. Without it, the calls never stop.
      zh: |
        # 函数可以调用自己

        函数调用自己叫作`递归`。和普通的调用一样，调用者先等着，等对方返回后再从原处继续。下面的 f 每次被调用，都有`自己的 k`。

        ```
        void f(int k) {        | 调用 f(1) 的全过程：
          if (k > 2) return;   | f(1) 输出 A1，调用 f(2)
          printf("A%d ", k);   |   f(2) 输出 A2，调用 f(3)
          f(k + 1);            |     f(3) 直接返回
          printf("B%d ", k);   |   f(2) 继续，输出 B2
        }                      | f(1) 继续，输出 B1
        ```

        所以 `f(1)` 输出 `A1 A2 B2 B1`。最后开始的调用最先结束。

        `k > 2` 这个判断是递归的`终止条件`。没有它，调用就停不下来。
    more:
      en: |
        Imagine three pupils, each with a copy of the same instructions. The first has k = 1 on her
        sheet. When she reaches `f(k + 1)`, she keeps her finger on that line and asks the second
        pupil to begin, with k = 2. When he has finished, she goes on to her next line. Her own k is
        still 1.

        Lines before the call run on the way in. Lines after it run on the way back, in the opposite
        order. Our search will put a number into a box on the way in, and take it out on the way back.
      zh: |
        想象有三个同学，每人拿着一份相同的操作说明。第一个同学的纸上写着 k = 1。她做到 `f(k + 1)` 这一行时，
        用手指按住这一行，请第二个同学带着 k = 2 从头做起。等他做完，她再接着做下一行，这时她自己的 k 仍然是 1。

        调用前面的语句在“进去”时执行，调用后面的语句在“回来”时执行，顺序正好相反。
        我们的搜索就是在进去时把数放进盒子，回来时再把它拿出来。

  - goto: iteration
    play: solution
    say:
      en: We fill three boxes from the left. Each box tries 1, 2 and 3. The array `used` marks the numbers that are taken. Skipping a taken number is a `cut`. Each state of the boxes is a `node`.
      zh: 从左到右往三个盒子里放数。每个盒子依次尝试 1、2、3，数组 `used` 标记用过的数。跳过用过的数叫作`剪枝`。盒子的每一种状态叫作一个`结点`。
    more:
      en: |
        Box 1 takes 1, and we set `used[1]` to 1. Box 2 also begins by trying 1, but `used[1]` says
        that it is taken, so box 2 takes 2. Box 3 skips 1 and 2, and takes 3. Now the boxes are
        full, and we print them.

        The line under the picture describes each step. At a cut it names the rule, which here is
        "already used". A rule that cuts is called a `pruning`.
        The line may also say how many more nodes we would have to try without that cut.
      zh: |
        第 1 个盒子放 1，并把 `used[1]` 设为 1。第 2 个盒子也从 1 试起，可是 `used[1]` 说明它用过了，于是放 2。
        第 3 个盒子跳过 1 和 2，放 3。盒子放满了，就输出这个排列。

        图下面的那句话解释每一步。遇到剪枝时，它会写出规则的名字，这里是“这个数用过了”；
        有时还会告诉你，不剪的话要多试几个结点。

  - panes: [board, stack]
    play: solution
    say:
      en: One call fills one box. The `stack` lists the calls that have not ended. The first call is the `root`. When a call ends, we go back one box, take the number out of that box, and try the next number.
      zh: 每个盒子由一次调用负责。右边的`栈`列出还没结束的调用：最早的叫`根`，最新的在最下面。一次调用结束后，它的调用者就拿出自己放的数，再试下一个。
    more:
      en: |
        Row 0 of the stack is the call for box 1. It put 1 in its box and made the call in row 1,
        which fills box 2. So the column "move" shows the number that was placed just before each
        call. The call in row 3 has no box left to fill. It is the base case: it prints, and returns.

        Watch the stack shrink. Box 3 gives back its 3 and has nothing else to try, so its call ends
        too. Box 2 gives back its 2. Its loop was waiting at 2, so it goes on with 3.

        Taking back the last choice in order to try another is called `backtracking`.
      zh: |
        栈的第 0 行是负责第 1 个盒子的调用。它放了 1，然后发起第 1 行的调用，去填第 2 个盒子。
        所以每行右边的数，就是这次调用之前刚放下的数。第 3 行的调用已经没有盒子可填，满足终止条件，于是输出并返回。

        注意看栈怎样变短。第 3 个盒子拿出 3 以后没有别的数可试，它的调用也就结束了。
        第 2 个盒子拿出 2；它的循环刚才停在 2，所以接着试 3。

        撤销最近的一次选择，再去试别的，这叫作`回溯`。

  - ask:
      question:
        en: We have just printed 1 3 2. How many numbers come out of the boxes before another goes in?
        zh: 刚刚输出了 1 3 2。要从盒子里拿出几个数，才能再放进一个数？
      choices:
        - text: {en: one, zh: 1 个}
          because:
            en: After the 2 comes out, box 3 can try only 3, which is still in box 2. So we must go further back.
            zh: 拿出 2 以后，第 3 个盒子只剩 3 可试，而 3 还在第 2 个盒子里，所以还得往回退。
        - text: {en: two, zh: 2 个}
          because:
            en: Box 2 has now tried 1, 2 and 3, so its loop is over. The 1 must come out of box 1 as well.
            zh: 第 2 个盒子已经试过 1、2、3，它的循环结束了。第 1 个盒子里的 1 也得拿出来。
        - text: {en: three, zh: 3 个}
          because:
            en: Boxes 3 and 2 have no larger free number to try. So the 1 comes out too, and box 1 goes on to 2.
            zh: 第 3 个和第 2 个盒子都没有更大的数可放了。所以 1 也要拿出来，第 1 个盒子接着试 2。
      answer: 3
    say:
      en: A box tries its numbers from small to large. It does not go back to a smaller number.
      zh: 每个盒子都从现在放着的数接着往后试，不会回头去试更小的数。
    more:
      en: |
        Each call remembers how far its own loop has gone. Box 2 holds 3, which is the last number
        of its loop. Only box 1, which holds 1, has a larger number that it can take.

        After box 1 takes 2, it makes a new call for box 2. That call has a new loop, which starts
        from 1 again.
      zh: |
        每次调用都记得自己的循环进行到了哪里。第 2 个盒子放着 3，已经是循环的最后一个数。只有放着 1 的第 1 个盒子，还能换成更大的数。

        第 1 个盒子换成 2 以后，会为第 2 个盒子发起一次新的调用。新的调用有新的循环，又从 1 试起。

  - panes: [board, code]
    play: {event: enter, nth: 2}
    say:
      en: "`dfs(k)` fills box k, which is `a[k]`. For each free number x it does three things: `choose` x, `recurse` to fill the later boxes, and `undo` the choice."
      zh: "`dfs(k)` 负责第 k 个盒子，也就是 `a[k]`。对每个没用过的数 x，它做三件事：`选择` x，`递归`去填后面的盒子，再`撤销`这次选择。"
    more:
      en: |
        - `k > n` is the base case. Every box is full, so we print them and return.
        - `Choose`: put x in `a[k]`, and set `used[x]` to 1.
        - `Recurse`: `dfs(k + 1)` prints every way to fill the later boxes.
        - `Undo`: set `used[x]` back to 0. The next x will overwrite `a[k]`.

        Each call has its own k and x, but all calls share the arrays. The name dfs stands for
        `depth-first search`: we follow one choice to its end before we try the next.

        The line with ▸ has just run, and its values are on its right. The 1 on the left marks the line
        of rule 1, "already used".

        `main` reads n and calls `dfs(1)`. This command prints the whole program:

        ```
        searchlab code permutations
        ```
      zh: |
        - `k > n` 是终止条件：盒子都放满了，输出后返回。
        - `选择`：把 x 放进 `a[k]`，并把 `used[x]` 设为 1。
        - `递归`：`dfs(k + 1)` 会输出后面那些盒子的所有放法。
        - `撤销`：把 `used[x]` 改回 0。`a[k]` 会被下一个 x 覆盖，不用管它。

        每次调用有自己的 k 和 x，数组却是大家共用的。函数名 dfs 是`深度优先搜索`的英文缩写：
        先把一种选择走到底，再试下一种。

        高亮的是刚执行的一行，行末写着当时的值。左边的 1 表示这一行是剪枝 1，也就是“这个数用过了”。

        `main` 读入 n，然后调用 `dfs(1)`。这条命令可以输出完整的程序：

        ```
        searchlab code permutations
        ```

  - panes: [board, tree]
    goto: end
    say:
      en: This `search tree` has a node for every call, with the root at the top. The numbers from the root to a ✓ are one order, or `solution`. A cut (✗) loses no solution, because it repeats a number.
      zh: 这是`搜索树`：每次调用是一个结点，根在最上面。从根走到一个 ✓，沿途的数就是一个排列，也就是一个`解`。✗ 处的数重复了，剪掉它不会漏掉解。
    more:
      en: |
        The tree grows downwards. The first level under the root is the choice for box 1, the next
        is for box 2, and the last is for box 3. The search went through it from left to right. At
        any moment, the stack held the nodes from the root down to where the search was. No call is
        made at a ✗, so those are not among the {nodes} nodes.

        No order is missed, because each box tries every number that is free. No order is printed
        twice, because two different ways down differ in at least one box.
      zh: |
        这棵树是倒着长的。根下面的第一层是第 1 个盒子的选择，第二层是第 2 个盒子，最后一层是第 3 个盒子。
        ✗ 处没有发生调用，所以不算在 {nodes} 个结点里。搜索从左到右走遍了这棵树。在任何时刻，栈里放着的正是从根到当前位置的那些结点。

        每个盒子都试遍了所有没用过的数，所以不会遗漏。两条不同的路线至少有一个盒子放的数不同，所以不会重复。

  - on: [no-undo]
    panes: [board, code]
    goto: solution
    play: {event: back, nth: 3}
    say:
      en: The usual mistake is to leave out the undo, on the line marked 2. The boxes will become empty, but `used` will still say that every number is taken. The program prints {total.solutions} order instead of {page4.solutions}.
      zh: 常见的错误是漏写撤销（标着 2 的那一行）。接下来盒子会一个个空出来，`used` 却一直全是 1。结果程序只输出 {total.solutions} 个排列，而不是 {page4.solutions} 个。
    more:
      en: |
        Returning from a call does not put the arrays back as they were. All calls share `used`, so
        a 1 that is written there stays until some line writes 0.

        The first order is still right, which makes this mistake easy to miss. After it, every box
        finds that all its numbers are marked, and the search ends.

        {screen|The top line|The caption} counts the orders that are printed by the right program, and by the program with
        the mistake. {screen|It also offers to show where the mistake first changes the search.|}
      zh: |
        函数返回时，数组不会自动恢复原样。`used` 是所有调用共用的，写进去的 1 会一直留着，直到某条语句把它改回 0。

        第一个排列仍然是对的，所以这个错误不容易察觉。在那之后，每个盒子都发现所有的数已被标记，搜索就结束了。

        {screen|最上面一行|图下的说明}写着正确的程序和出错的程序各输出几个排列{screen|，还可以带你去看错误最早在哪一步起作用|}。

  - off: [no-undo]
    board: "4"
    panes: [silhouette]
    goto: end
    toggles: [used]
    say:
      en: This is the correct program again, with n = 4. The rule "already used" cuts the shaded parts of its tree, so we enter {nodes} nodes. With that rule off, we enter all {off.used}.
      zh: 回到正确的程序，这次 n = 4。“这个数用过了”剪掉了树上有阴影的部分，所以只进入 {nodes} 个结点。关掉这条剪枝，就要进入全部 {off.used} 个。
    more:
      en: |
        The root is at the top, and each level below it fills one more box. The numbers on the right say
        how many nodes of each level were entered, out of all that there are. A number with a minus sign
        says how many nodes were skipped. The
        bar under the tree stands for all the nodes: we searched its left part, and our one rule cut the rest.

        With "already used" off, we test the boxes only when they are full, as the three loops did.
        A rule that cuts branches off the tree is called a `pruning`. The ✓ marks are the same with
        it and without it. It changes the work, and not the answer.
      zh: |
        根在最上面，每往下一层就多填一个盒子。右边的数字表示每一层进入了几个结点、总共有几个。
        带负号的数表示剪枝跳过了几个结点。
        树下面的横条代表全部结点：左边一段是搜过的，其余都被这道题唯一的剪枝剪掉了。

        关掉“这个数用过了”，就和三层循环一样，要等盒子放满才检查。
        “剪枝”就是把树枝从搜索树上剪下来。不管剪不剪，✓ 都是那几个：剪枝只改变工作量，不改变答案。
    expect: {nodes: 65, off.used: 341}

  - slide:
      en: |
        # Recursion in summary

        - `Use it` when you need one loop for each of many choices.
        - `Write it` as a base case, then a loop: choose, recurse, undo.
        - `The usual mistakes` are a missing base case and a missing undo.
        - `Its cost` is the number of calls, which grows very fast:

        | n | Orders  | Calls   |
        |--:|--------:|--------:|
        | 3 | 6       | 16      |
        | 6 | 720     | 1,957   |
        | 9 | 362,880 | 986,410 |

        `Solve next`: Luogu P1706 (this problem), then P1157 (choose r of n numbers).
      zh: |
        # 递归小结

        - `什么时候用`：要做一连串选择，每个选择都需要一层循环。
        - `怎么写`：先写终止条件，再写循环：选择、递归、撤销。
        - `常见错误`：漏写终止条件，或者漏写撤销。
        - `时间代价`：取决于调用的次数，它增长得非常快：

        | n | 排列数  | 调用次数 |
        |--:|--------:|--------:|
        | 3 | 6       | 16      |
        | 6 | 720     | 1,957   |
        | 9 | 362,880 | 986,410 |

        `接着练`：洛谷 P1706（本题），然后是 P1157（组合的输出）。
    more:
      en: |
        Box 1 has n choices, box 2 has n − 1, and so on. So there are n × (n − 1) × … × 1 orders,
        which is written n!. The contest's largest n needs about a million calls, and a computer
        makes those in well under a second. For n = 13 there are over six billion orders.

        When you write a recursive function, first say in one sentence what a call does: "dfs(k)
        prints every way to fill the boxes from k on." Then trust `dfs(k + 1)` to do its own part.
      zh: |
        第 1 个盒子有 n 种选择，第 2 个有 n − 1 种，依此类推，共有 n × (n − 1) × … × 1 个排列，记作 n!。
        原题最大的 n 需要约一百万次调用，计算机用不了 1 秒。n = 13 时，排列就超过 60 亿个了。

        写递归函数之前，先用一句话说清一次调用要做什么：“dfs(k) 输出从第 k 个盒子起的所有放法。”
        然后放心地把剩下的事交给 `dfs(k + 1)`。
expect: {solutions: 6}
