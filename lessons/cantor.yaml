format: 1
title: {en: "Cantor ranks: numbering permutations", zh: 康托展开与逆展开}
about:
  en: Number the permutations without listing them, and get each one back from its number.
  zh: 不必逐个列出，就能给排列编号，还能由编号还原出排列。
problem: cantor
board: rank 3 1 4 2
panes: [board, tree]
pages:
  - slide:
      en: |
        # Cantor ranks: numbering permutations

        A `permutation` is an order of the numbers 1 to n. List them all in dictionary order. The
        `rank` of one is how many come before it.

        | Permutation | 1 2 3 | 1 3 2 | 2 1 3 | 2 3 1 | 3 1 2 | 3 2 1 |
        |---|:-:|:-:|:-:|:-:|:-:|:-:|
        | Rank | 0 | 1 | 2 | 3 | 4 | 5 |

        There are n! = n × (n − 1) × … × 1 permutations, so the list soon becomes too long to write.
        Can we find the rank of 3 1 4 2 without it?
      zh: |
        # 康托展开：给排列编号

        把 1 到 n 按某种顺序排成一行，就是一个`排列`。把所有排列按字典序列出来，排在某个排列前面的个数，
        叫作它的`排名`。

        | 排列 | 1 2 3 | 1 3 2 | 2 1 3 | 2 3 1 | 3 1 2 | 3 2 1 |
        |---|:-:|:-:|:-:|:-:|:-:|:-:|
        | 排名 | 0 | 1 | 2 | 3 | 4 | 5 |

        排列共有 n! = n × (n − 1) × … × 1 个，n 稍大就列不完了。不列这张表，能求出 3 1 4 2 的排名吗？
    more:
      en: |
        Dictionary order compares the first values. If they are equal it compares the second values,
        and so on.

        BFS needs a mark for each state that it has visited. When a state is a permutation, as in the
        eight puzzle, its rank is a perfect array index: no two states share one, and no slot is left
        over.
      zh: |
        字典序就是先比较第一个数，相同再比较第二个数，依此类推。求排名的方法叫作`康托展开`。

        BFS 判重时，要给每个到过的状态打标记。如果状态是一个排列（比如八数码），排名就是最合适的数组下标：
        不同的状态不会重号，也没有多余的编号。

  - goto: {cut: skip-block}
    play: enter
    say:
      en: The permutations that start with 1 form a `block` of 3! = 6, and they all come before ours. So does the block that starts with 2. We skip both, and have counted 12.
      zh: 以 1 开头的排列有 3! = 6 个，我们把它们看成一`块`，整块都排在 3 1 4 2 前面。以 2 开头的一块也是。跳过这两块，就数完了 12 个。
    more:
      en: |
        Each level of the tree chooses one value, so each path from top to bottom is a permutation.
        Once the first value is fixed, the other three can stand in 3! orders. We know the size of the
        block without looking inside it.

        The table has a column for each place. It shows the value there, how many blocks were skipped,
        the size of one block, and the sum so far.
      zh: |
        树的每一层选一个数，从顶走到底就是一个排列。第一个数确定之后，其余三个数有 3! 种排法，
        所以不用进去看，就知道这一块有多大。

        左边的表里，每一列对应排列的一位，依次写着这一位的数、跳过了几块、每块有多大，以及累计跳过的个数。

  - goto: {event: enter, where: {depth: 2}}
    ask: digit
    say:
      en: The second value is 1. Nothing is smaller, so no block was skipped for it. The third value of 3 1 4 2 is 4.
      zh: 第二位是 1，没有比它更小的数，所以一块也不用跳过。3 1 4 2 的第三位是 4。
    more:
      en: |
        Three values are smaller than 4, but 3 and 1 are already used. Only 2 could stand in this
        place, so we skip one block: the permutations that start with 3 1 2.

        That is the whole rule. At each place, count the values that are smaller and `not yet used`.
      zh: |
        比 4 小的数有三个，但 3 和 1 已经用过，能放在这一位的只有 2。所以只跳过一块，
        也就是以 3 1 2 开头的排列。

        规则就是这样：在每一位上，数一数比它小而且`还没用过`的数有几个。

  - panes: [board, code]
    goto: 2
    play: solution
    say:
      en: For each place i, `d` counts the smaller values that are not yet used. Each of them starts a block of `fac[n-1-i]` permutations, and `r` adds the blocks up.
      zh: 对每一位 i，`d` 是比它小而且还没用过的数的个数。每个这样的数对应一块，每块有 `fac[n-1-i]` 个排列，`r` 把它们累加起来。
    more:
      en: |
        `p` is the permutation, and its places count from 0. After place i there are n − 1 − i places
        left. `fac[k]` holds k!, with 0! = 1. `used[v]` is true once v has been placed, so `!used[v]`
        adds 1 for an unused value.

        This command prints the whole program:

        ```
        searchlab code cantor
        ```
      zh: |
        `p` 是排列，下标从 0 开始，所以第 i 位后面还有 n − 1 − i 位。`fac[k]` 存的是 k!，
        规定 0! = 1。v 放过之后 `used[v]` 为真，所以 `!used[v]` 只对没用过的数加 1。

        这条命令可以输出完整的程序：

        ```
        searchlab code cantor
        ```

  - panes: [silhouette]
    goto: solution
    toggles: [skip-block]
    expect: {answer: 13}
    say:
      en: The rank is 2×6 + 0×2 + 1×1 + 0×1 = {before}. This is the whole tree, with the skipped blocks shaded. We entered {total.nodes} nodes. Counting permutations one by one enters {off.skip-block}.
      zh: 排名是 2×6 + 0×2 + 1×1 + 0×1 = {before}。这是整棵树，阴影部分是跳过的块。我们只进入了 {total.nodes} 个结点，逐个去数则要进入 {off.skip-block} 个。
    more:
      en: |
        The bottom row holds the 24 permutations in dictionary order, and ✓ marks ours. Its rank is
        the number of them to its left. The search never needs the part to its right.

        The number in a shaded part counts all the nodes that were skipped there, on every level. So
        it is larger than the number of permutations in that block.
      zh: |
        最下面一层是按字典序排好的 24 个排列，✓ 是我们要找的那个，它左边的排列个数就是排名。
        它右边的部分用不着搜索。

        阴影里的数字是那里各层被跳过的结点总数，所以比这一块里的排列个数要大。

  - board: unrank 5 82
    panes: [board, tree]
    goto: iteration
    ask: digit
    say:
      en: Now we go the other way, which is called `unranking`. Which permutation of 1 to 5 has rank 82? Each first value starts a block of 4! = 24.
      zh: 现在反过来，由排名求排列，这叫作`逆康托展开`。1 到 5 的排列中，哪一个的排名是 82？每个首位对应一块，每块有 4! = 24 个。
    more:
      en: |
        82 permutations come before ours. Three whole blocks hold 72 of them, and four would hold 96,
        which is too many. So we skip three blocks.

        One division gives both numbers that we need: 82 ÷ 24 is 3, with remainder 10. Ours has rank
        10 inside the fourth block.
      zh: |
        要找的排列前面有 82 个排列。三整块是 72 个，四整块是 96 个，超过了，所以跳过三块。

        做一次除法就能得到需要的两个数：82 ÷ 24 商 3 余 10。要找的排列在第四块里，块内的排名是 10。

  - goto: {event: enter, where: {depth: 1}}
    ask: next-move
    say:
      en: We skipped three blocks, so the first value is 4, and the remainder is 10. For the second place, each unused value starts a block of 3! = 6.
      zh: 跳过三块之后，首位是 4，余数是 10。再看第二位：每个没用过的数对应一块，每块有 3! = 6 个。
    more:
      en: |
        10 ÷ 6 is 1, with remainder 4. The unused values are 1, 2, 3 and 5. We skip one of them and
        take the next, which is 2.

        Take care: the quotient counts unused values. At the third place it is 2, and the unused
        values are 1, 3 and 5, so the value there is 5.
      zh: |
        10 ÷ 6 商 1 余 4。没用过的数是 1、2、3、5，跳过一个，取下一个，就是 2。

        注意，商表示的是跳过几个没用过的数。第三位的商是 2，而那时没用过的数是 1、3、5，所以第三位是 5。

  - panes: [board, code]
    goto: {event: enter, where: {depth: 2}}
    play: solution
    expect: {answer: 4 2 5 1 3}
    say:
      en: "`unrank` divides the rank `r` by the size of a block. It passes over `d` unused values, takes the next, and goes on with the remainder. The answer is {total.answer}."
      zh: "`unrank` 用排名 `r` 除以每块的大小，商是 `d`。它跳过 `d` 个没用过的数，取下一个，再用余数继续算。答案是 {total.answer}。"
    more:
      en: |
        The `while` line moves v past every used value, and lowers d by 1 at each unused one. It stops
        at the first unused value that it meets when d is 0.

        The quotients are 3, 1, 2, 0 and 0. Ranking this permutation would count exactly the same
        numbers: 3×24 + 1×6 + 2×2 = 82.
      zh: |
        `while` 这一行让 v 越过所有用过的数；
        每越过一个没用过的数，d 就减 1。d 为 0 时遇到的第一个没用过的数，就是要取的数。

        各位的商依次是 3、1、2、0、0。对这个排列做康托展开，
        数出来的恰好也是这几个数：3×24 + 1×6 + 2×2 = 82。

  - board: unrank 9 362879
    panes: [board]
    goto: solution
    say:
      en: The eight puzzle has 9! = 362,880 boards, and this is the last of them. Skipping blocks reaches it in {total.nodes} nodes. Counting one by one would take {off.skip-block}.
      zh: 八数码共有 9! = 362880 个局面，这是其中的最后一个。整块跳过只要 {total.nodes} 个结点，逐个去数则要 {off.skip-block} 个。
    more:
      en: |
        Read a board row by row, and treat the blank as a ninth tile. Then the board is a permutation
        of nine values, and `bool vis[362880]` has a mark for every board.

        If we read the nine values as a nine-digit number instead, the array would need nearly a
        thousand million slots.
      zh: |
        把棋盘逐行读出来，空格也当作一个数，局面就成了九个数的排列。开一个 `bool vis[362880]`，
        就能给所有局面判重。

        如果直接把这九个数当成一个九位数来作下标，数组要开到将近十亿。

  - slide:
      en: |
        # Cantor ranks in summary

        - `Use them` to index an array by a permutation, for n up to about 11.
        - `To rank`, count the smaller unused values at each place, multiply by the size of a block
          there, and add.
        - `To unrank`, divide by the same sizes, and pass over that many unused values.
        - `The cost` is about n × n steps, either way.
        - `The usual mistake` is to count values that are already used.
        - `Solve next`: Luogu P1379 (the eight puzzle) and P2730 (magic board).
      zh: |
        # 康托展开小结

        - `什么时候用`：要用排列作数组下标，而且 n 不超过 11 左右。
        - `展开`：在每一位上数出更小而且没用过的数，乘以每块的大小，再相加。
        - `逆展开`：依次除以每块的大小，商是几，就跳过几个没用过的数。
        - `时间代价`：两个方向都是大约 n × n 步。
        - `常见错误`：把已经用过的数也数了进去。
        - `接着练`：洛谷 P1379（八数码）和 P2730（魔板）。
    more:
      en: |
        The limit on n comes from the array: 11! is about 40 million, and 12! is about 479 million.
        The rank itself fits in a `long long` up to n = 20.

        Some problems number the permutations from 1. Add 1 to the rank for those.
      zh: |
        n 的限制来自数组的大小：11! 约为 4000 万，12! 约为 4.79 亿。
        如果只求排名，n 不超过 20 时都能用 `long long` 存下。

        有些题目从 1 开始给排列编号，那就把这里的排名加 1。
