format: 1
title:
  en: "Balanced subsets: count each set once"
  zh: 平衡子集：每个集合只数一次
about:
  en: Three choices for each cow, halves that cancel, and the same answer found twice.
  zh: 每头牛三种选择，两半的差相互抵消，同一个答案却会被找到多次。
problem: balanced-subsets
algorithm: mitm
board: |
  4
  1 2 3 4
set: {build: tree}
panes: [board, tree]
pages:
  - slide:
      en: |
        # Meet in the middle: balanced subsets

        Each of n cows gives some milk. A set of cows is `balanced` if it can be split into two
        groups that give equal milk. How many balanced sets are there? The empty set does not count.

        | Cow | A | B | C | D |
        |---|--:|--:|--:|--:|
        | Milk | 1 | 2 | 3 | 4 |

        Here there are three:

        - ABC, because 1 + 2 = 3.
        - ACD, because 1 + 3 = 4.
        - ABCD, because 1 + 4 = 2 + 3.

        In the contest problem (Luogu P3067), n is at most 20.
      zh: |
        # 折半搜索：平衡的奶牛子集

        有 n 头奶牛，各有各的产奶量。如果一个奶牛集合能分成产奶量相等的两组，就说它是`平衡`的。
        一共有多少个平衡的集合？空集不算。

        | 奶牛 | A | B | C | D |
        |---|--:|--:|--:|--:|
        | 产奶量 | 1 | 2 | 3 | 4 |

        这里有三个：ABC（1 + 2 = 3）、ACD（1 + 3 = 4）和 ABCD（1 + 4 = 2 + 3）。

        在原题（洛谷 P3067）中，n 不超过 20。

  - goto: {event: enter, nth: 3}
    say:
      en: "Each cow has three choices: she stays out (/), joins the + group, or joins the - group. Twenty cows would make 3^20 leaves, about 3.5 billion. So we search each half alone, with only 3^10 = 59,049."
      zh: 每头牛有三种选择：不选（/）、进 + 组、进 - 组。20 头牛会有 3^20 个叶子，约 35 亿个。所以两半分开搜，每一半只有 3^10 = 59049 个叶子。
    more:
      en: |
        We add the milk of the + group and subtract the milk of the - group. The two groups give
        equal milk exactly when this sum is 0.

        The left half is cows A and B, and the right half is C and D. Each half has its own tree.
        Here A stays out and B joins the + group, so the sum is 2. It is written 2(B), with the cows
        used in brackets.
      zh: |
        把 + 组的产奶量加上，把 - 组的产奶量减去。这个和等于 0，就说明两组的产奶量相等。

        左半边是 A 和 B，右半边是 C 和 D，各有一棵搜索树。现在 A 不选，B 进 + 组，所以和是 2，
        记作 2(B)，括号里是用到的牛。

  - panes: [board, sums]
    goto: {event: collect, where: {set: AB}}
    play: {event: collect, nth: 2}
    say:
      en: A half need not be balanced by itself. Each leaf records how far the + group is ahead, and which cows it used. So 3(AB) means that cows A and B put the + group 3 ahead.
      zh: 一半之内不必平衡。每个叶子记下 + 组比 - 组多多少，以及用到了哪些牛。比如 3(AB) 表示用了 A、B 两头牛，+ 组多 3。
    more:
      en: |
        A negative sum means that the - group is ahead. For example, +A and -B give 1 - 2, which is
        written -1(AB).

        The brackets do not say which group a cow joined. The problem asks about sets of cows, so we
        only need to know whether she is in the set.
      zh: |
        和是负数，表示 - 组更多。比如 +A、-B 得到 1 - 2，记作 -1(AB)。

        括号里不区分一头牛进了哪一组。题目问的是奶牛的集合，所以只要知道她在不在集合里。

  - goto: {event: solution, where: {set: ABC}}
    say:
      en: Now we sort both lists, and pair the sums that add up to 0. The cows of the two halves together are then a balanced set. The first one that we find is {set}.
      zh: 现在给两张表排序，把加起来等于 0 的两个和配成一对。两边用到的牛合在一起，就是一个平衡的集合。最先找到的是 {set}。
    more:
      en: |
        On the left, A and B are both in the - group, which puts it 3 ahead. On the right, C is in
        the + group and makes up exactly that difference.

        One left sum may have several `partners`, which are right sums that cancel it. We must look
        at each of them, because each may use different cows.
      zh: |
        左边的 A 和 B 都在 - 组，使 - 组多了 3。右边的 C 在 + 组，恰好把这个差补平。

        左表的一个和，可能和右表的好几个和都能抵消。这些和必须逐个查看，因为它们用到的牛可能不同。

  - ask:
      question: {en: "Will the search find the set {set} again?", zh: "搜索还会再找到集合 {set} 吗？"}
      choices:
        - text: {en: "Yes", zh: 会}
          because:
            en: Swap the two groups. Then 3(AB) and -3(C) also add up to 0, with the same cows.
            zh: 把两组对调，3(AB) 和 -3(C) 加起来也是 0，用的还是同一批牛。
        - text: {en: "No", zh: 不会}
          because:
            en: This pair of sums will not come again, but its opposite will. 3(AB) and -3(C) use the same cows.
            zh: 这一对和不会再出现，但和它相反的一对会出现：3(AB) 和 -3(C) 用的是同一批牛。
      answer: 1
    more:
      en: |
        The names + and - are only our labels for the two groups. If we swap them, every sum changes
        its sign, and a total of 0 stays 0. So every balanced set is found at least twice.
      zh: |
        “+ 组”和“- 组”只是我们给两组起的名字。把它们对调，每个和都变成相反数，总和仍然是 0。
        所以每个平衡的集合至少会被找到两次。

  - goto: {event: pair, where: {set: ABC, deed: seen-total}}
    say:
      en: Here is ABC again, with its groups swapped. We must not count it twice. So we keep a table with one mark for each set of cows, and count a set only when we first mark it.
      zh: ABC 又出现了，只是两组对调了。它不能算两次。所以用一张表给每个集合留一个标记，只在第一次标记时计数。
    more:
      en: |
        We store a set as a `bit mask`: an integer with one binary digit for each cow, which is 1 if
        she is in the set. Cow A is the lowest digit, so ABC is 0111, or 7.

        That integer is the set's place in the table. With 20 cows the table has 2^20 marks, about a
        million.
      zh: |
        集合用`位掩码`存放：一个整数的每个二进制位对应一头牛，在集合里就是 1。A 对应最低位，
        所以 ABC 是 0111，也就是 7。

        这个整数就是集合在表里的下标。20 头牛需要 2^20 个标记，大约一百万个。

  - panes: [code]
    goto: {event: solution, where: {set: ABC}}
    play: {event: solution}
    say:
      en: "A `Way` is one entry of a list: `first` is its sum, and `second` is the bit mask of its cows. `match` joins two masks into the set S, and counts S if it is not empty and not yet `seen`."
      zh: "`Way` 是表里的一项：`first` 是和，`second` 是用到的牛的位掩码。`match` 把两个掩码合成集合 S；S 不是空集，又没在 `seen` 里标记过，才计数。"
    more:
      en: |
        In `dfs`, `m[i]` is the milk of cow i, `d` is the sum, and `k` is 0, 1 or -1 for her three
        choices. `k*k` is 1 if she joins either group, so `S | k*k << i` adds her to the mask.

        `ways` returns the sorted list of one half, without repeated entries. In `solve`, the
        pointer `at` moves down the right list `B` to the first partner of `a`. The inner loop then
        visits every partner.

        This command prints the whole program:

        ```
        searchlab code balanced-subsets --set build=tree
        ```
      zh: |
        在 `dfs` 里，`m[i]` 是第 i 头牛的产奶量，`d` 是和，`k` 取 0、1、-1 表示三种选择。
        只要进了某一组，`k*k` 就是 1，所以 `S | k*k << i` 把她加入掩码。

        `ways` 返回其中一半的有序表，并去掉完全相同的项。在 `solve` 里，
        指针 `at` 沿右表 `B` 往前移，找到第一个能和 `a` 抵消的和，内层循环再逐个配对。

        这条命令可以输出完整的程序：

        ```
        searchlab code balanced-subsets --set build=tree
        ```

  - board: |
      4
      1 1 1 1
    set: {build: merge}
    on: [m6-count-splits]
    show: [mistakes]
    panes: [silhouette]
    goto: end
    toggles: [m6-count-splits]
    say:
      en: "Could we just count the pairs and divide by 2? Take four cows that each give 1. In the set ABCD, cow A can share a group with B, C or D. That set is then counted three times, and we get {answer} instead of 7."
      zh: 能不能只数配对的次数，再除以 2？设四头牛的产奶量都是 1。在集合 ABCD 里，A 可以和 B、C 或 D 一组，于是它被数了三次，得到 {answer}，而正确答案是 7。
    more:
      en: |
        Dividing by 2 removes the swapped groups, so it counts the ways to split. But the problem
        asks for sets, and one set may split in several ways.

        Here the balanced sets are the six sets of two cows, and ABCD. The first example had only
        one split for each set, so a program with this mistake would pass it.
      zh: |
        除以 2 只去掉了两组对调造成的重复，数出来的是分法。题目问的却是集合，
        而一个集合可能有好几种分法。

        这里平衡的集合是：任选两头牛的六个集合，再加上 ABCD。前面的例子里每个集合只有一种分法，
        所以有这个错误的程序也能通过它。
    expect: {answer: 9}

  - board: |
      20
      1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    off: [m6-count-splits]
    show: []
    panes: [sums, work]
    goto: end
    say:
      en: With 20 equal cows, very many sums cancel, and pairing is most of the work. So we keep only one of the entries that have the same sum and the same cows. Pairing then takes {looks} steps.
      zh: 20 头牛的产奶量都相同时，能抵消的和非常多，时间主要花在配对上。所以，和相同、用到的牛也相同的项只留一个。这样配对只要 {looks} 步。
    more:
      en: |
        For example, +A -B and -A +B are both 0(AB). They have the same partners and make the same
        sets, so one is enough. Each list shrinks from 59,049 entries to {left-size}.

        Entries with the same sum but different cows must all stay, because they lead to different
        sets.
      zh: |
        比如 +A -B 和 -A +B 都是 0(AB)。它们能配上的项相同，得到的集合也相同，留一个就够了。
        每张表从 59049 项缩短到 {left-size} 项。

        和相同但用到的牛不同的项必须全部保留，因为它们会得到不同的集合。
    expect: {answer: 524287}

  - slide:
      en: |
        # Balanced subsets in summary

        - `Use it` when each item goes to one side, to the other, or to neither.
        - `Write it` with a sum and a bit mask for each entry. Pair the sums that cancel, and mark
          each set when you count it.
        - `Its cost` is 3^(n/2) entries for each half, and one step for each pair that cancels. The
          pairs can cost more than the halves.
        - `The usual mistakes` are to count splits instead of sets, and to count the empty set.
        - `Solve next`: Luogu P3067 (this problem).
      zh: |
        # 平衡子集小结

        - `什么时候用`：每件物品可以放在这一边、放在那一边，或者不选。
        - `怎么写`：每一项记下和与位掩码，把能抵消的和配对，集合计数后就做上标记。
        - `时间代价`：每一半 3^(n/2) 项，每个能抵消的配对再花一步。配对可能比枚举两半更费时。
        - `常见错误`：数的是分法而不是集合；把空集也算了进去。
        - `接着练`：洛谷 P3067（本题）。
expect: {answer: 3}
