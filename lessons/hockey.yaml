format: 1
title: {en: "Meet in the middle: hockey tickets", zh: 折半搜索：冰球门票}
about:
  en: Search each half of the items alone, then pair the two lists. A trillion choices need only two lists of a million.
  zh: 把物品分成两半，分别搜索，再把两张表配对。一万亿种选法，只需要两张一百万项的表。
problem: hockey
algorithm: dfs
board: |
  6 14
  3 8 5 9 2 6
off: [all]
panes: [board, tree]
pages:
  - slide:
      en: |
        # Meet in the middle: hockey tickets

        There are n hockey matches, and each has a ticket price. Your budget is M.
        How many different sets of tickets can you buy? Buying nothing counts too.

        | Match | A | B | C | D | E | F |
        |---|--:|--:|--:|--:|--:|--:|
        | Price | 3 | 8 | 5 | 9 | 2 | 6 |

        With M = 14 you can buy A, C and F, which cost 14 together. You cannot buy B and D,
        which cost 17.
        The answer is 26.

        In the contest problem (Luogu P4799), n is at most 40 and M is at most 10^18.
      zh: |
        # 折半搜索：冰球门票

        有 n 场比赛，每场有一个票价，你的预算是 M 元，不能超支。一共有多少种买票方案？一张都不买也算一种。

        | 比赛 | A | B | C | D | E | F |
        |---|--:|--:|--:|--:|--:|--:|
        | 票价 | 3 | 8 | 5 | 9 | 2 | 6 |

        M = 14 时，可以买 A、C、F（共 14 元），但不能买 B、D（共 17 元）。答案是 26。

        在原题（洛谷 P4799）中，n 不超过 40，M 不超过 10^18。
    more:
      en: |
        Each match gives you two choices: buy its ticket or do not. Six matches give
        2 × 2 × 2 × 2 × 2 × 2 = 64 sets. We write this as 2^6. In the same way, 10^18 is a 1 with
        18 zeros.

        If M were small, we could keep a table with one count for each amount of money. No computer
        has room for a table of 10^18 counts, so we have to search.
      zh: |
        每场比赛有两种选择：买或者不买。6 场比赛共有 2 × 2 × 2 × 2 × 2 × 2 = 64 种方案，记作 2^6。
        同样，10^18 就是 1 后面跟 18 个 0。

        如果 M 很小，可以开一个数组，记下每种花费有多少种方案。可是没有哪台计算机存得下 10^18 个数，所以只能搜索。

  - panes: [tree]
    goto: solution
    play: {event: solution, nth: 2}
    say:
      en: The plain way is backtracking. Each level decides one match. +A means that we buy ticket A, and -A that we do not. Each `leaf`, a node at the bottom, is one set of tickets.
      zh: 最直接的办法是回溯，每一层决定一场比赛：+A 表示买 A 的票，-A 表示不买。最底层的结点叫作`叶子`，每个叶子是一种方案。
    more:
      en: |
        The search first buys nothing at all, which costs 0, and counts that set. Then it takes back
        its last choice, buys F, and counts a second set.

        The count grows by one at a time. So this search must take at least as many steps as the
        answer is large.
      zh: |
        搜索先是一张票都不买，花费 0，记下第一种方案。然后它撤销最后一个选择，改成买 F，记下第二种方案。

        计数每次只加 1。所以答案有多大，这个搜索就至少要走多少步。

  - panes: [silhouette]
    goto: end
    say:
      en: The whole tree has {nodes} nodes, and each level doubles it. Forty matches give a trillion leaves. Pruning cannot save us, because every leaf marked ✓ must still be visited and counted.
      zh: 整棵树有 {nodes} 个结点，每多一层就翻一倍。40 场比赛会有一万亿个叶子。剪枝也救不了它，因为每个标着 ✓ 的叶子都得走到，才能计数。
    more:
      en: |
        A pruning skips branches that hold no solution. But if the budget is large, nearly every
        leaf is a solution. At 100 million nodes a second, a trillion leaves take hours.

        Look at the 8 nodes where A, B and C have been decided. Below each of them the search
        decides D, E and F in the same 8 ways. It does the same work 8 times.
      zh: |
        剪枝跳过的是没有解的分支。可是预算很大时，几乎每个叶子都是解。按每秒 1 亿个结点计算，一万亿个叶子要算几个小时。

        请看 A、B、C 已经决定好的那 8 个结点。在每个结点下面，搜索都把 D、E、F 的 8 种选法重新试一遍。同样的工作做了 8 次。
    expect: {nodes: 127, answer: 26}

  - algorithm: mitm
    set: {build: tree, pairing: search}
    off: [all]
    panes: [silhouette]
    goto: end
    say:
      en: The lower half is 8 copies of one small tree, so we search it only once. One tree decides A, B and C, and another decides D, E and F. Then we combine them. This is `meet in the middle`.
      zh: 下半部分其实是同一棵小树的 8 个副本，搜一次就够了。用一棵树决定 A、B、C，另一棵树决定 D、E、F，再把结果拼起来。这就是`折半搜索`。
    more:
      en: |
        Each tree decides 3 matches, which the picture calls items. The first tree is the top of the
        big tree. The second tree is the thin strip at the lower left, drawn larger in the middle.
        The shaded part stands for its other copies, which we never visit. The two trees have
        {nodes} nodes together, and the big tree had {page3.nodes}.

        With 40 matches, each small tree has 2^20 leaves, which is about a million. It remains to
        find a quick way to combine them.
      zh: |
        每棵树决定 3 场比赛（图中写作“3 项”）。第一棵树就是大树的上半部分。第二棵树是左下方那根细条，放大后画在中间。
        阴影部分是它的其他副本，我们不再访问。
        两棵小树一共 {nodes} 个结点，而大树有 {page3.nodes} 个。

        有 40 场比赛时，每棵小树有 2^20 个叶子，大约一百万个。剩下的问题是怎样很快地把两边拼起来。
        折半搜索也叫折半枚举，英文是 meet in the middle。

  - panes: [tree, sums]
    goto: collect
    play: {event: collect, nth: 3}
    say:
      en: To combine two halves, we only need to know what each costs. So at every leaf we write down the `sum` of the prices. A, B and C make the `left list`, and D, E and F will make the `right list`.
      zh: 要把两半拼起来，只需要知道每一半花了多少钱。所以每到一个叶子，就记下票价的`和`。A、B、C 的和记入`左表`，D、E、F 的和记入`右表`。
    more:
      en: |
        A, B and C cost 3, 8 and 5. The first four leaves buy nothing, only C, only B, and both B
        and C. So the list begins with 0, 5, 8 and 13.

        The sum 8 will appear twice: once for B alone, and once for A with C. These are different
        sets of tickets, so we keep both.
      zh: |
        A、B、C 的票价是 3、8、5。前四个叶子依次是：都不买、只买 C、只买 B、买 B 和 C。所以左表的开头是 0、5、8、13。

        8 会出现两次：一次是只买 B，一次是买 A 和 C。这是两种不同的方案，所以两个都要保留。

  - panes: [pairs]
    goto: solution
    play: solution
    say:
      en: Each square pairs a left sum (row) with a right sum (column). They `fit`, and are `partners`, if they total at most {limit}. We sort the right list, so a row's partners come first. `Binary search` finds the last one.
      zh: 每个格子是一个配对：行是左表的和，列是右表的和。右表排好序后，每行不超预算的配对都在左边。用`二分查找`找出分界的位置，就能一次数完一行。
    more:
      en: |
        Every set of tickets is exactly one pair. Trying all 8 × 8 pairs would be as slow as the big
        tree, so we count a whole row of the grid at a time.

        Binary search tries the middle of the sums that are still in doubt. If that sum fits, so do
        all before it. If it is too large, so are all after it. Each try halves the doubt, so a list
        of a million needs only about 20 tries.
      zh: |
        每种买票方案恰好对应一个配对。把 8 × 8 个配对全试一遍，就和搜索大树一样慢了，所以我们每次数出一整行。

        二分查找每次试待定范围正中间的那个和。如果它不超预算，它前面的就都不超；如果它超了，它后面的就都超。
        每试一次，范围缩小一半，所以一百万项的表只要试大约 20 次。

  - panes: [sums, pairs]
    ask: partners
    say:
      en: The budget is {limit}. Pay the next sum of the left list. How much remains?
      zh: 预算是 {limit}。先算一算：花掉左表的下一个和之后，还剩多少钱？
    more:
      en: |
        The left half has spent 8, which leaves 14 − 8 = 6. The right sums 0, 2 and 6 fit, so there
        are 3 partners. Do not forget 0, which buys nothing from the right half, or 6, which uses
        the budget exactly.
      zh: |
        左半花了 8，还剩 14 − 8 = 6。右表中的 0、2、6 都买得起，所以有 3 个。
        不要漏掉 0，它表示右半一张都不买；也不要漏掉 6，它正好把预算花完。

  - set: {pairing: pointers}
    goto: {event: solution, nth: 2}
    play: {event: solution, nth: 2}
    say:
      en: If we sort the left list too, we need no binary search. A larger left sum never has more partners. So a `pointer` in the left list moves to larger sums, and one in the right list only to smaller sums.
      zh: 左表也排好序，就连二分都能省掉：左边的和越大，右边能配的越少。左指针（当前位置）从小往大走，右指针只从大往小走，这叫`双指针`。
    more:
      en: |
        A pointer here is just a position in a list. While the two sums are over the budget, the
        right pointer moves to a smaller sum. When they fit, we count the partners, and the left
        pointer moves on. This method is called `two pointers`.

        Neither pointer ever turns back, so the work is at most the two lengths added together. In
        the grid, the pointers walk along the edge between the pairs that fit and those that do not.
      zh: |
        这里的指针就是表中的一个位置。两个和加起来超过预算时，右指针移向更小的和；不超过时，数出能配的个数，左指针前进一格。
        这种方法叫作`双指针`。

        两个指针都不回头，所以总步数不超过两张表的长度之和。在格子图里，它们正好沿着“可行”与“不可行”的分界线走。

  - slide:
      en: |
        # Why every set is counted once

        1. A set of tickets splits in just one way into a left part and a right part.
        2. Each part is one leaf of its small tree, so it has one entry in its list.
        3. The set costs the two sums added together. So counting the pairs that fit
           counts the sets that fit.

        "Keep only one of two equal sums" looks like a harmless saving. But the left list has 8
        twice, for B and for A with C. Each has 3 partners, so we would count 23 sets, not 26.
      zh: |
        # 为什么不重不漏

        1. 每种方案都能唯一地拆成左半和右半。
        2. 每一半是那棵小树的一个叶子，所以在表中恰好占一项。
        3. 方案的花费就是两个和相加。所以数出不超预算的配对，就数出了不超预算的方案。

        “相同的和只留一个”看起来能省时间。可是左表里有两个 8，分别是“买 B”和“买 A、C”，各能配右表的 3 个和。
        去掉一个，答案就从 26 变成了 23。
    more:
      en: |
        The method works because the halves affect each other only through their sums. If the
        problem also said "never buy both C and D", a sum alone would not tell us whether two parts
        go together.

        Dropping equal sums is safe when a problem asks for the best total. It is wrong when the
        problem asks how many ways there are.
      zh: |
        这个方法成立，是因为两半只通过“和”互相影响。假如题目还规定“C 和 D 不能同时买”，只看和就无法判断两半能不能配在一起了。

        如果题目问的是最优的总和，去掉相同的和没有问题；如果问的是方案数，就不能去重。

  - panes: [code]
    goto: {event: solution, where: {a: 3}}
    play: {event: solution, nth: 2}
    say:
      en: "The function `sums` returns the sorted list of one half. In the code, `A` is the left list and `B` is the right list. For each sum `a`, the pointer `j` gets smaller until the first j sums of B all fit with a."
      zh: "`sums` 搜索其中一半，返回排好序的表。代码里 `A` 是左表，`B` 是右表。对左表的每个和 `a`，指针 `j` 不断减小，直到 B 的前 j 个和加上 a 都不超预算。"
    more:
      en: |
        - `w[i]` is a price, and `M` is the budget. `ll` is short for `long long`, which both the
          sums and the answer need.
        - A `vector` is an array that can grow, and `B.size()` is the length of B. `for (ll a : A)`
          gives a each value of A in turn.
        - `dfs(i, end, s)` decides the matches from i to end − 1, with s spent so far. It tries
          t = 0 (do not buy) and t = 1 (buy). At a leaf it adds s to the list `v`.
        - `sums` empties v, calls dfs, and sorts v.
        - `j` is set once, outside the loop, so the right pointer never turns back.

        This command prints the whole program:

        ```
        searchlab code hockey --set build=tree --off all
        ```
      zh: |
        - `w[i]` 是票价，`M` 是预算。`ll` 是 `long long` 的简写，和与答案都要用它。
        - `vector` 是长度可变的数组，`B.size()` 是 B 的长度。`for (ll a : A)` 让 a 依次取 A 的每一项。
        - `dfs(i, end, s)` 决定第 i 到 end − 1 场比赛，s 是已经花的钱。t = 0 表示不买，t = 1 表示买。到了叶子，就把 s 放进表 `v`。
        - `sums` 先清空 v，再调用 dfs，最后排序。
        - `j` 只在循环外面赋一次初值，所以右指针不会回头。

        这条命令可以输出完整的程序：

        ```
        searchlab code hockey --set build=tree --off all
        ```

  - on: [over-budget]
    panes: [silhouette]
    goto: end
    toggles: [over-budget]
    say:
      en: Each small tree can still be pruned. The rule "over budget" cuts a branch that already costs more than {limit}. The two trees go only from {off.over-budget} nodes to {nodes}. The halving saved far more.
      zh: 两棵小树仍然可以剪枝。“超出预算”会剪掉花费已经超过 {limit} 的分支。它只把两棵小树的 {off.over-budget} 个结点减到 {nodes} 个，远不如折半省得多。
    more:
      en: |
        Prices are never negative, so a half that is over the budget cannot be part of any answer.
        The sums 16, 15 and 17 leave the lists, and the answer is still {answer}.

        What this rule saves depends on the input. With a very large budget it saves nothing. The
        saving from meeting in the middle is there for every input.
      zh: |
        票价不会是负数，所以某一半已经超出预算时，它不可能出现在任何方案里。16、15、17 这三个和不再进表，答案仍然是 {answer}。

        这条剪枝能省多少，要看输入；预算很大时它一点也省不了。而折半带来的节省，对任何输入都有效。
    expect: {nodes: 27, answer: 26}

  - set: {build: merge}
    board: |
      40 9000000
      663159 277853 787820 385951 843820 733985 998230 892388 785839 693704
      977127 565787 40414 891168 498240 823651 999181 271150 690499 64372
      954662 174470 128705 399853 501854 920631 268550 409253 580174 116927
      611820 271442 23751 776701 237257 437977 303058 200920 970857 919596
    panes: [pairs, work]
    goto: end
    say:
      en: With 40 matches, the pointers try only {looks} pairs, at the edge of the ✓ area, and count {solutions} sets. Under the bars, each mark is 1000 times the one before. 1M is a million, 1G a billion, and 1T a trillion.
      zh: 这是原题的规模：40 场比赛。双指针只沿着分界线试了 {looks} 个配对，就数出了 {solutions} 种方案。下方的刻度每过一格，就乘以 1000。
    more:
      en: |
        Each square now stands for a great many pairs. The bars compare the work of trying every
        choice, of listing both halves, and of pairing them. A scale that multiplies at each mark
        is called a `log scale`.

        This run does not need to sort its lists. It starts a list with 0. For each match it copies
        the list, adds the price to the copy, and merges the two in order. {screen|`searchlab code hockey`
        prints that version.|}
      zh: |
        现在图中的每个格子代表许许多多个配对。三根横条从上到下是：不折半、枚举全部方案的工作量，列出两张表的工作量，配对的工作量。
        每过一格就乘一个固定倍数的刻度，叫作`对数刻度`。

        这次运行还省掉了排序：表里起初只有 0，每加入一场比赛，就把表复制一份，给副本加上票价，再把两份按顺序合并。
        {screen|`searchlab code hockey` 输出的就是这个版本。|}

  - slide:
      en: |
        # Meet in the middle in summary

        - `Use it` when n is about 40, and the two halves affect each other only through a sum.
        - `Write it` in three steps: list the sums of each half, sort the lists, pair them.
        - `Its cost` is two lists of 2^(n/2) sums, and the time to sort them. The plain search
          has 2^n leaves.
        - `The usual mistakes` are to leave the sum 0 off the lists, to drop equal sums when
          counting, and to use int where long long is needed.
        - `Solve next`: Luogu P4799 (this problem), then the lessons "Sums that are born in order" and
          "Meeting in a hash table".
      zh: |
        # 折半搜索小结

        - `什么时候用`：n 在 40 左右，而且两半只通过一个和互相影响。
        - `怎么写`：先列出每一半所有的和，再排序，最后配对。
        - `时间和空间`：两张 2^(n/2) 项的表，加上排序的时间。普通搜索则有 2^n 个叶子。
        - `常见错误`：表里漏掉 0；计数时去掉了相同的和；该用 long long 的地方用了 int。
        - `接着练`：洛谷 P4799（本题），然后学“送礼物”和“在哈希表里相遇”两课。
    more:
      en: |
        The method pays for its speed with memory. Two lists of a million long long values take
        16 MB. With 60 items they would take 16 GB, so the method does not reach much beyond 50.

        To check your own program, try this lesson's six prices, which give 26. If you get 14, the
        sum 0 is missing from both lists.
      zh: |
        折半搜索是用内存换时间。两张一百万项的 long long 表占 16 MB；如果有 60 场比赛，就要 16 GB。所以 n 最多到 50 左右。

        写完程序后，可以用本课的六个票价来检验，答案是 26。如果算出 14，说明两张表都漏掉了 0。
expect: {answer: 26}
