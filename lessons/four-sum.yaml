format: 1
title:
  en: "Four lists: meet in a hash table"
  zh: 和为 0 的四个值：用哈希表配对
about:
  en: When the halves must match exactly, one looks the other up. So do the two sides of a two-way search.
  zh: 两半必须恰好对上时，查表就行；双向搜索的两头也是这样相遇的。
problem: four-sum
algorithm: dfs
board: |
  3
  1 -4 2 -3
  5 2 -6 0
  -2 0 3 -1
panes: [board, tree]
pages:
  - slide:
      en: |
        # Meet in the middle: four lists

        There are four lists, each of n numbers. Take one number from each list. In how many ways
        can the four numbers add up to 0?

        | A | B | C | D |
        |--:|--:|--:|--:|
        | 1 | -4 | 2 | -3 |
        | 5 | 2 | -6 | 0 |
        | -2 | 0 | 3 | -1 |

        Each column is a list. One way is 1 - 4 + 3 + 0 = 0.

        In the contest problem (POJ 2785), n is at most 4000.
      zh: |
        # 折半搜索：和为 0 的四个值

        有四组数，每组 n 个。从每组中各取一个数，有多少种取法使四个数的和为 0？

        | A | B | C | D |
        |--:|--:|--:|--:|
        | 1 | -4 | 2 | -3 |
        | 5 | 2 | -6 | 0 |
        | -2 | 0 | 3 | -1 |

        每一列是一组。例如 1 - 4 + 3 + 0 = 0 就是一种取法。

        在原题（POJ 2785）中，n 不超过 4000。

  - goto: solution
    say:
      en: The plain way tries every number of A, then of B, C and D, and tests the sum at the bottom. That takes {total.nodes} nodes here. With 4000 numbers in a list, there would be 256 trillion sums to test.
      zh: 最直接的办法是依次枚举 A、B、C、D 中的数，到最底层再检查和。这里要 {total.nodes} 个结点。每组有 4000 个数时，要检查 256 万亿个和。
    more:
      en: |
        This search is the same as four nested loops, and it tests n × n × n × n sums. The numbers
        may be negative, so we cannot cut a branch just because its sum is already over 0.

        Notice that the same choices from C and D are tried again under every choice from A and B.
        That repeated work is what meet in the middle removes.
      zh: |
        这个搜索相当于四重循环，要检查 n 的 4 次方个和。数可以是负的，
        所以不能因为和已经大于 0 就剪枝。

        注意，A、B 每换一种取法，C、D 的所有取法都要重新试一遍。折半搜索省掉的正是这些重复的工作。

  - algorithm: mitm
    set: {pairing: hash}
    panes: [board, sums]
    goto: push
    play: {event: push, nth: 8}
    say:
      en: The left list has every sum from A and B, and the right list every sum from C and D. We store the right sums in a `hash table`, which can find a sum in about one step. ×2 means that a sum occurs twice.
      zh: 左表是 A、B 各取一个数的所有和，右表是 C、D 的所有和。我们把右表存进`哈希表`，它查找一个和大约只要一步。×2 表示这个和出现了两次。
    more:
      en: |
        Each list has only n × n sums. A left sum and a right sum must add up to exactly 0, so we do
        not need them in order. We only need to find one value quickly.

        A hash table is an array of `slots`. The value that we store or look for is the `key`. A
        formula turns the key into a slot number. If another key has that slot already, we try the
        next slot. Beside each key we count how often it was stored.
      zh: |
        每张表只有 n × n 个和。左右两个和必须恰好加成 0，所以不需要排序，
        只需要能很快地找到某一个值。

        哈希表是由许多`槽`组成的数组。要存入或查找的值叫作`键`。用一个公式把键算成槽的编号；
        如果那个槽已经被别的键占了，就试下一个槽。每个键的旁边记着它被存入了几次。

  - goto: solution
    ask: key
    say:
      en: "Each left sum looks up one `key`: the right sum that it needs."
      zh: 左表的每个和只查一个`键`，也就是它需要的那个右表的和。
    more:
      en: |
        The total must be 0, so a left sum s needs the right sum -s. The left sum 3 looks up -3.
        That key is not in the table, so this left sum adds nothing to the count.
      zh: |
        总和必须是 0，所以左边的和 s 需要右边的和 -s。左边的 3 要查的是 -3。哈希表里没有这个键，
        所以它对答案没有贡献。

  - goto: {event: solution, where: {partners: 2}}
    say:
      en: Lists C and D make the sum {b} in {partners} ways, so this one lookup counts {partners} solutions. That is why the table keeps a count with each key.
      zh: C、D 两组有 {partners} 种取法的和是 {b}，所以查这一次就数到了 {partners} 个解。这就是每个键都要记下次数的原因。
    more:
      en: |
        The two ways are 2 + 0 and 3 - 1. Each of them makes a different solution with the left sum
        -2.

        Every solution has one left part and one right part. It is counted when its left part looks
        in the table, and at no other time.
      zh: |
        这两种取法是 2 + 0 和 3 - 1。它们分别和左边的 -2 组成一个不同的解。

        每个解都由左右两部分组成。它恰好在左半部分查表时被数到一次，不重不漏。

  - panes: [code]
    goto: push
    play: {event: solution}
    say:
      en: "`cnt` is the hash table, and `cnt[t]` counts the right sums that equal t. Each left sum s then adds `cnt[-s]` to the answer."
      zh: "`cnt` 就是哈希表，`cnt[t]` 记录右表里有几个和等于 t。然后，左表的每个和 s 把 `cnt[-s]` 加进答案。"
    more:
      en: |
        `a[k][i]` is number i of list k. In the code, `A` is the whole left list and `B` is the
        whole right list. `unordered_map` is the hash table of C++.

        We test `cnt.count(-s)` first, because reading `cnt[-s]` would add that key if it were
        missing. The answer can reach n × n × n × n, so `ans` is a `long long`.

        This command prints the whole program:

        ```
        searchlab code four-sum --set pairing=hash
        ```
      zh: |
        `a[k][i]` 是第 k 组的第 i 个数。
        代码里的 `A` 是整张左表，`B` 是整张右表。`unordered_map` 是 C++ 自带的哈希表。

        要先用 `cnt.count(-s)` 判断，因为键不存在时，直接读 `cnt[-s]` 会把它插入表中。
        答案最大可达 n 的 4 次方，所以 `ans` 要用 `long long`。

        这条命令可以输出完整的程序：

        ```
        searchlab code four-sum --set pairing=hash
        ```

  - panes: [silhouette]
    show: [mistakes]
    goto: end
    toggles: [m6-merge-equal]
    say:
      en: Two small trees, with {nodes} nodes in all, find the {answer} solutions. The usual mistake is to keep only one of each sum, as a C++ `set` does. Watch the number of solutions fall when we make that mistake.
      zh: 两棵小树一共 {nodes} 个结点，就找齐了 {answer} 个解。常见的错误是相同的和只留一个，比如用了 C++ 的 `set`。看看犯了这个错误之后，解会少几个。
    more:
      en: |
        The upper tree chooses from A and B, and the lower tree from C and D. The plain search had a
        copy of the lower tree under every leaf of the upper one.

        To test your own program, make every number 0, with n = 2. All 16 choices are solutions. A
        program that drops equal sums prints 1.
      zh: |
        上面的树从 A、B 中取数，下面的树从 C、D 中取数。在普通搜索里，
        上面那棵树的每个叶子下都挂着一棵下面的树。

        检验自己的程序时，可以取 n = 2，所有的数都是 0。这时 16 种取法全是解，
        而去了重的程序会输出 1。

  - board-random: 1000
    show: []
    set: {pairing: pointers}
    panes: [sums, work]
    goto: end
    say:
      en: With {n} numbers in a list, each half has a million sums. A hash table of that size is slow and needs much memory. So here we sort both lists, and pair them with two pointers.
      zh: 每组有 {n} 个数时，每一半有一百万个和。这么大的哈希表既慢又占内存，所以这里改成给两张表排序，再用双指针配对。
    more:
      en: |
        A lookup takes few steps, but each one jumps to a distant place in memory, and that is slow.
        Two pointers read their lists in order, which a computer does much faster. At the contest's
        size each half has 16 million sums, so this matters.

        In a sorted list, equal sums stand together. The program finds the two ends of the run that
        equals -s, and adds its length. {screen|`searchlab code four-sum` prints this version.|One version does just that.} It uses a
        radix sort, which deals the sums into 256 buckets by 8 bits at a time, and so needs only four passes.
      zh: |
        查一次哈希表的步数很少，但每次都要跳到内存中很远的位置，这很慢。双指针按顺序读两张表，
        计算机做起来快得多。原题每一半有 1600 万个和，这个差别就很重要了。

        在有序表里，相同的和挨在一起。程序找出等于 -s 的那一段的两端，
        把它的长度加进答案。{screen|`searchlab code four-sum` 输出的就是这种写法。|}
        它用的是基数排序：每次按 8 个二进制位把和分进 256 个桶，四遍就能排好。

  - problem: eight-puzzle
    algorithm: bfs
    board: "567241380"
    panes: [board, queue]
    goto: end
    say:
      en: A path has two halves as well. In the eight puzzle we slide tiles into the gap until we reach the goal. Breadth-first search from the start takes {nodes} nodes to find a path of {answer} moves.
      zh: 路径也可以分成两半。八数码问题要把数字块滑进空位，直到摆成目标局面。从起点做广度优先搜索，用了 {nodes} 个结点才找到 {answer} 步的解。
    more:
      en: |
        Breadth-first search visits every board that is one move away, then two moves away, and so
        on. The boards that wait for their turn are in the queue.

        With the four lists, the right half needed to know only the sum of the left half. Ask the
        same question here. What does the second half of a path need to know about the first half?
      zh: |
        广度优先搜索先访问走一步能到的所有局面，再访问走两步的，依此类推。等待处理的局面排在队列里。

        在四组数的问题里，右半边只需要知道左半边的和。这里也可以问同样的问题：路径的后一半，
        需要知道前一半的什么？

  - algorithm: bidirectional
    panes: [board, queue]
    goto: meet
    say:
      en: Two halves of a path fit if they reach the same board. So we search from both ends, and look up each new board in the other side's table. This `two-way search` takes only {total.nodes} nodes.
      zh: 只要到达同一个局面，两半路径就能接上。所以从两头一起搜，每得到一个新局面，就到对方的表里查一下。这种`双向搜索`只要 {total.nodes} 个结点。
    more:
      en: |
        Two-way search is meet in the middle, with a board as the key in place of a sum. Each side
        keeps a table of the boards that it has reached.

        Each side goes only 15 moves deep. Far fewer boards lie within 15 moves than within 30, so
        the two small searches cost much less than the {page9.nodes} nodes of the large one.
      zh: |
        双向搜索就是折半搜索，只不过查表用的键从“和”换成了“局面”。两边各用一张表记下自己到过的局面。

        每一边只需要搜 15 步。15 步以内的局面比 30 步以内的少得多，所以两次小搜索加起来，
        也远少于单向搜索的 {page9.nodes} 个结点。

  - slide:
      en: |
        # The four lists in summary

        - `Use it` when two halves must match exactly, in a sum or in a board.
        - `Write it` by storing one half in a table. Each entry of the other half looks up the one
          key that it needs.
        - `Its cost` is about n² steps and n² stored sums, instead of n to the power 4. For millions
          of sums, sort them and use two pointers.
        - `The usual mistake` is to record that a sum occurs, but not how often.
        - `Solve next`: POJ 2785 (this problem), then Luogu P3067 (balanced cow subsets).
      zh: |
        # 和为 0 的四个值小结

        - `什么时候用`：两半必须恰好对上，比如和互为相反数，或者局面相同。
        - `怎么写`：把一半存进表里，另一半的每一项去查自己需要的那个键。
        - `时间代价`：从 n 的 4 次方降到约 n² 步，要存 n² 个和。和多达几百万个时，改用排序加双指针。
        - `常见错误`：只记一个和有没有出现，不记出现了几次。
        - `接着练`：POJ 2785（本题），然后是洛谷 P3067（平衡的奶牛子集）。
