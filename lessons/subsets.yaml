format: 1
title:
  en: "Bit tricks: loops over sets"
  zh: 位运算：枚举集合
about:
  en: Submasks, lowbit and Gosper's step, bit by bit; then queens in three masks.
  zh: 逐位看懂枚举子集、lowbit 和 Gosper's hack，再用三个掩码写 N 皇后。
problem: subsets
board: submasks 10110
panes: [board, code]
pages:
  - slide:
      en: |
        # Bit tricks: loops over sets

        A `mask` is an integer that stands for a set. Each binary digit, or `bit`, is 1 if its item
        is in the set. A `submask` of S is a subset: it has 1s only where S has them.

        | C++ | Has a 1 where | x = 1100, y = 1010 |
        |---|---|---|
        | `x & y` | both have a 1 | 1000 |
        | `x | y` | at least one has a 1 | 1110 |
        | `x ^ y` | exactly one has a 1 | 0110 |
        | `~x` | x has a 0 | 0011 |

        How can a loop visit just the masks that we want, and skip the rest?
      zh: |
        # 位运算：枚举集合

        `掩码`是用来表示集合的整数：某个元素在集合里，
        对应的二进制`位`就是 1。S 的`子集`只能在 S 是 1 的那些位上取 1。

        | C++ | 哪些位是 1 | x = 1100，y = 1010 |
        |---|---|---|
        | `x & y` | 两个都是 1 | 1000 |
        | `x | y` | 至少一个是 1 | 1110 |
        | `x ^ y` | 恰好一个是 1 | 0110 |
        | `~x` | x 是 0 | 0011 |

        怎样让循环只经过我们想要的掩码，跳过其余的？
    more:
      en: |
        We number the items from 0, starting at the rightmost bit. So 10110 is the set of items 1, 2
        and 4. As an ordinary number it is 2 + 4 + 16 = 22.

        Two more operators move all the bits. `x << 1` moves them one place left, and `x >> 1` one
        place right. `~x` also flips the bits above the four that the table shows.
      zh: |
        元素从 0 开始编号，最右边是第 0 位。所以 10110 是由元素 1、2、4 组成的集合，
        当作普通的数就是 2 + 4 + 16 = 22。

        还有两个运算能移动所有的位：`x << 1` 左移一位，`x >> 1` 右移一位。表里只写了四位，
        其实 `~x` 会把更高的位也取反。

  - off: [jump]
    goto: fail
    play: solution
    say:
      en: We want every submask T of S = 10110. The plain way counts down through all 32 masks, and skips each one that has a 1 outside S. Only {total.solutions} of its turns find a submask.
      zh: 我们想枚举 S = 10110 的每个子集 T。最直接的办法是把 32 个掩码从大到小数一遍，跳过在 S 之外有 1 的那些。其中只有 {total.solutions} 轮找到了子集。
    more:
      en: |
        `full` is the mask with every bit set, here 11111. `T & ~S` is the part of T that lies
        outside S. If it is not 0, then T is not a submask. `listed` collects the masks that we
        find.

        The waste grows with the number of bits. A set of 3 items among 20 still has 8 submasks, but
        this loop would take a million turns.
      zh: |
        `full` 是每一位都是 1 的掩码，这里是 11111。`T & ~S` 是 T 落在 S 之外的部分，
        它不是 0，T 就不是子集。`listed` 用来存放找到的掩码。

        位数越多，浪费越大。20 个元素中的 3 个组成的集合仍然只有 8 个子集，这个循环却要转一百万轮。

  - on: [jump]
    goto: {event: enter, nth: 2}
    play: {event: enter}
    say:
      en: "`(T - 1) & S` jumps straight to the next smaller submask. Subtracting 1 clears the lowest 1 of T, and sets every bit below it. Then `& S` removes the new 1s that are not in S."
      zh: "`(T - 1) & S` 能直接跳到下一个更小的子集。减 1 会把 T 最低的 1 变成 0，并把它右边的位全变成 1；再用 `& S` 去掉其中不属于 S 的 1。"
    more:
      en: |
        Read only the three columns where S has a 1. There T goes 111, 110, 101, and so on. The loop
        simply counts down in those three bits, so it visits each submask once.

        The empty set, 0, is a submask too. That is why the loop tests `T == 0` after it has used T,
        and not before.

        This command prints the whole program:

        ```
        searchlab code subsets
        ```
      zh: |
        只看 S 是 1 的那三列，T 依次是 111、110、101……这个循环其实就是在这三位上倒着数数，
        所以每个子集恰好经过一次。

        空集 0 也是子集，所以循环先用完 T，再判断 `T == 0`，而不是先判断。

        这条命令可以输出完整的程序：

        ```
        searchlab code subsets
        ```

  - goto: {event: back, where: {move: "10000"}}
    panes: [board]
    ask: next-move
    say:
      en: Work out the two empty rows, to find the next submask.
      zh: 算出空着的两行，就得到了下一个子集。
    more:
      en: |
        10000 minus 1 is 01111. Of those four 1s, S has only the middle two, so the next submask
        is 00110. The loop has jumped from 16 to 6 in one turn.
      zh: |
        10000 减 1 是 01111。这四个 1 里，只有中间两个属于 S，所以下一个子集是 00110。循环只用一轮，
        就从 16 跳到了 6。

  - board: pairs 1111
    panes: [board]
    ask:
      question: {en: "With 4 bits, how many pairs (S, T) are there?", zh: "4 个位，一共有多少对 (S, T)？"}
      answer: "{total.solutions}"
      because: {en: "Each bit has three choices, so there are 3 × 3 × 3 × 3 pairs.", zh: 每一位有三种情况，所以共有 3 × 3 × 3 × 3 对。}
    say:
      en: Many programs visit every submask T of every mask S. In such a pair, each bit is in both T and S, in S alone, or in neither.
      zh: 很多程序要对每个掩码 S 枚举它的每个子集 T。在这样的一对里，每一位要么同时属于 T 和 S，要么只属于 S，要么都不属于。
    more:
      en: |
        With n bits there are 3^n pairs, and our loop takes one turn for each. Testing every T
        against every S would take 4^n turns.

        For n = 15, that is 14 million turns instead of a billion.
      zh: |
        n 个位一共有 3^n 对，我们的循环每一对只花一轮。如果对每个 S 都检查所有的 T，就要 4^n 轮。

        n = 15 时，前者约 1400 万轮，后者超过十亿轮。

  - board: lowbit 0101100
    panes: [board, code]
    goto: enter
    play: enter
    say:
      en: The next loop visits the items of a set, one at a time. R holds the items that are left. `R & -R` keeps only the lowest 1 of R, and is called its `lowbit`. We use that bit, and then subtract it.
      zh: 下一个循环逐个取出集合里的元素。R 是还没取出的元素。`R & -R` 只保留 R 最低的那个 1，叫作 R 的 `lowbit`。用完这一位，再把它从 R 中减掉。
    more:
      en: |
        A computer stores -R as `~R + 1`. Flipping R turns the 0s at its right end into 1s. Adding 1
        turns them back into 0s, and the carry stops where R has its lowest 1.

        So R and -R both have a 1 there. Below it both have 0s, and above it they are opposite. That
        leaves one bit in `R & -R`.
      zh: |
        计算机把 -R 存成 `~R + 1`。取反后，R 末尾的那些 0 都变成 1；再加 1，它们又变回 0，
        进位恰好停在 R 最低的 1 所在的位置。

        所以在这一位上，R 和 -R 都是 1；更低的位都是 0，更高的位正好相反。
        于是 `R & -R` 只剩下这一位。

  - board: gosper 001110
    goto: {event: enter, nth: 2}
    play: {event: enter}
    say:
      en: "`Gosper's step` finds the next larger mask with the same number of 1s. Take the lowest block of 1s that stand together. Its highest 1 moves one place left, and the others move to the right end."
      zh: "`Gosper's hack` 求 1 的个数相同的下一个更大的掩码。先找到最低的一段连续的 1，把其中最高的那个左移一位，其余的都移到最右端。"
    more:
      en: |
        This loop visits every way to choose k items out of n, if it starts with k 1s at the right
        end.

        - `t` is the lowbit of T.
        - `r = T + t` clears the lowest block, and sets the bit above it.
        - `x = r ^ T` is the bits that changed: the block and one more.
        - `y = x/4/t` moves those to the right end, and drops two of them.
        - `r | y` has as many 1s as T had.

        If T is 0, then t is 0 too. The loop stops first, so that it does not divide by 0.
      zh: |
        从最右端的 k 个 1 开始，这个循环就能枚举从 n 个元素中选 k 个的所有方法。

        - `t` 是 T 的 lowbit。
        - `r = T + t` 清掉最低的一段 1，并在它左边进一个 1。
        - `x = r ^ T` 是发生变化的位，比那一段多一位。
        - `y = x/4/t` 把这些 1 移到最右端，并去掉两个。
        - `r | y` 中 1 的个数和 T 一样多。

        T 是 0 时 t 也是 0，所以循环要先退出，以免除以 0。

  - goto: {event: back, where: {move: "010110"}}
    panes: [board]
    ask: next-move
    say:
      en: Move the highest 1 of the lowest block left, and the rest of the block to the end.
      zh: 最低的一段 1 里，最高的那个左移一位，其余的移到最右端。
    more:
      en: |
        The lowest block of 010110 has two 1s. The higher one moves left, which gives 011000. The
        other goes to the right end, which gives 011001.
      zh: |
        010110 最低的一段有两个 1。较高的那个左移一位，得到 011000；另一个移到最右端，得到 011001。

  - problem: queens
    algorithm: dfs
    board: "5"
    off: [mirror]
    panes: [masks]
    goto: {event: enter, nth: 3}
    say:
      en: "Masks also speed up the N queens. Three masks show which squares of the next row are attacked: `col` along columns, and `ld` and `rd` along diagonals. A square is `free` if it is in none of them."
      zh: 掩码还能加速 N 皇后。用三个掩码记录下一行哪些格子受到攻击：`col` 管列，`ld` 和 `rd` 管两种对角线。三个掩码里都没有的格子就是安全的，记在 `free` 里。
    more:
      en: |
        Each bit is one column of the board. A new queen adds her bit to all three masks. Her attack
        along a diagonal moves one column sideways in each row. So for the next row, `ld` is shifted
        left and `rd` is shifted right.

        The line OR is `col | ld | rd`, which is every attacked square. `free` is its opposite. Here
        row 4 has just one free square, in column 2.
      zh: |
        每一位对应棋盘的一列。新放的皇后把自己那一位加入三个掩码。沿对角线的攻击每往下一行就偏一列，
        所以到下一行时，`ld` 左移一位，`rd` 右移一位。

        OR 这一行是 `col | ld | rd`，即所有受攻击的格子，把它取反就是 `free`。
        现在第 4 行只有第 2 列是安全的。

  - slide:
      en: |
        # The queens with masks

        ```
        // full = (1 << n) - 1. Start with dfs(0, 0, 0).
        void dfs(int col, int ld, int rd) {
          if (col == full) { ans++; return; }  // n queens are placed
          int free = full & ~(col | ld | rd);
          while (free) {
            int bit = free & -free;            // the lowbit
            free -= bit;
            dfs(col | bit, (ld | bit) << 1, (rd | bit) >> 1);
          }
        }
        ```

        The loop visits only the free squares. Each call gets its own masks, so there is nothing to
        undo.
      zh: |
        # 用掩码写 N 皇后

        ```
        // full = (1 << n) - 1，从 dfs(0, 0, 0) 开始。
        void dfs(int col, int ld, int rd) {
          if (col == full) { ans++; return; }  // n 个皇后都放好了
          int free = full & ~(col | ld | rd);
          while (free) {
            int bit = free & -free;            // 取 lowbit
            free -= bit;
            dfs(col | bit, (ld | bit) << 1, (rd | bit) >> 1);
          }
        }
        ```

        循环只经过安全的格子。每次调用都有自己的一份掩码，所以不用撤销。
    more:
      en: |
        Do not leave out `full &`. The operator `~` flips all the bits of an `int`, so the search
        would find free squares beyond the edge of the board.
      zh: |
        不要漏掉 `full &`。`~` 会把 `int` 的所有位都取反，漏掉它，
        搜索就会在棋盘之外找到“安全”的格子。

  - board: "12"
    panes: [board, silhouette]
    goto: end
    say:
      en: For 12 queens the search enters {nodes} nodes, with or without masks. But a plain loop also tests {cuts} attacked squares, one by one. The masks skip all of those.
      zh: 不管用不用掩码，12 皇后都要进入 {nodes} 个结点。但普通的循环还要逐个检查 {cuts} 个受攻击的格子，用掩码就把它们全跳过了。
    more:
      en: |
        Masks are not a new pruning, because the search tree stays the same. They make each node
        cheaper. Here about 11 of every 12 squares are attacked, so the loop takes about a twelfth
        as many turns.
      zh: |
        掩码不是新的剪枝，因为搜索树没有变，它只是让每个结点花的时间更少。
        这里每 12 个格子中约有 11 个受到攻击，所以循环的轮数只有原来的十二分之一左右。
    expect: {solutions: 14200}

  - slide:
      en: |
        # Bit tricks in summary

        | To visit | The step is | Turns |
        |---|---|---|
        | the submasks of S | `T = (T - 1) & S` | 2^k, if S has k items |
        | the items of R | `R -= R & -R` | one for each item |
        | the sets of k items | Gosper's step | one for each set |

        - `Use them` when a set has few enough items to fit in an integer.
        - `The usual mistakes` are to miss the empty set, and to leave out brackets. In C++,
          `x & y == 0` means `x & (y == 0)`.
        - `Solve next`: Luogu P1219 (the queens) with masks, then P2831 (birds and pigs).
      zh: |
        # 位运算小结

        | 要枚举的 | 每一步 | 轮数 |
        |---|---|---|
        | S 的子集 | `T = (T - 1) & S` | S 有 k 个元素时是 2^k |
        | R 的元素 | `R -= R & -R` | 每个元素一轮 |
        | k 个元素的集合 | Gosper's hack | 每个集合一轮 |

        - `什么时候用`：元素不多，集合能装进一个整数。
        - `常见错误`：漏掉空集；漏写括号。在 C++ 里，`x & y == 0` 的意思是 `x & (y == 0)`。
        - `接着练`：用掩码重写洛谷 P1219（N 皇后），然后做 P2831（愤怒的小鸟）。
