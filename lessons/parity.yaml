format: 1
title: {en: "Parity: proving that there is no way", zh: 奇偶性：不搜索就知道无解}
about:
  en: Half of all sliding puzzles cannot be solved, and one count tells which half.
  zh: 数码问题有一半的局面无解，数一数逆序对就知道是哪一半。
problem: tiles
algorithm: iddfs
board: "1 2 3 4 5 6 8 7 0"
off: [parity]
panes: [board, tree]
pages:
  - say:
      en: Only 7 and 8 are swapped. Can sliding put them right? Read the tiles row by row, without the blank. An `inversion` is a pair of tiles in which the larger comes first.
      zh: 只有 7 和 8 放反了，能靠滑动把它们换回来吗？把数字逐行读成一排，不算空格。大数排在小数前面的一对，叫作一个`逆序对`。
    more:
      en: |
        This board reads 1 2 3 4 5 6 8 7. It has one inversion, the pair 8 and 7. The goal has none.
        The two tiles of an inversion need not be next to each other: 3 1 2 has two inversions.

        We will watch what each kind of move does to this count.
      zh: |
        这个局面读作 1 2 3 4 5 6 8 7，只有 8 和 7 这一个逆序对。目标局面一个也没有。
        逆序对的两个数不必相邻，比如 3 1 2 就有两个逆序对。

        下面来看每一种走法会怎样改变逆序对数。

  - goto: {event: enter, where: {tile: 7}}
    say:
      en: A sideways move slides tile {tile} along its row. The order of the tiles, shown under the board, stays the same. So the number of inversions does too.
      zh: 横着走一步，{tile} 只是在本行里挪了一格。棋盘下方的数字序列没有变，逆序对数当然也不变。
    more:
      en: |
        The tile only changes places with the blank, and we do not read the blank. The tree belongs
        to an iterative deepening search, which tries every series of 1 move, then 2, and so on.
      zh: |
        这个数字只是和空格换了位置，而空格是不读的。旁边的树来自迭代加深搜索：先试遍 1 步的走法，再试 2 步的，依此类推。

  - goto: {event: enter, where: {tile: 6, limit: 2}}
    say:
      en: A vertical move carries tile {tile} past exactly two others in that order. This time the count has gone from 1 to {inversions}.
      zh: 竖着走一步，{tile} 在序列里恰好越过两个数。这一次，逆序对数从 1 变成了 {inversions}。
    ask:
      question: {en: "By how much can a vertical move change the count?", zh: "竖着走一步，逆序对数可能怎样变化？"}
      choices:
        - text: {en: "Always by 2", zh: 一定变化 2}
          because:
            en: If the tile passes one larger tile and one smaller, it gains one inversion and loses one. Then the change is 0.
            zh: 如果越过的两个数一个比它大、一个比它小，就会多一个逆序对、少一个逆序对，总数不变。
        - text: {en: "By 0 or 2", zh: 变化 0 或 2}
          because: {en: "Each of the two pairs adds 1 or takes 1 away, which makes +2, 0 or −2.", zh: "两对数各自让总数加 1 或减 1，合起来是 +2、0 或 −2。"}
        - text: {en: "By 0, 1 or 2", zh: 变化 0、1 或 2}
          because:
            en: Both pairs change their order, and each adds 1 or takes 1 away. Two such changes never add up to 1.
            zh: 两对数的先后都会反过来，各自让总数加 1 或减 1，合起来不可能是 1。
      answer: 2
    more:
      en: |
        The board is 3 wide, so two cells lie between a cell and the one below it in reading order.
        Only the moving tile's pairs with those two tiles change their order.
      zh: |
        棋盘宽度是 3，所以按逐行读的顺序，上下相邻的两格之间恰好隔着两格。只有移动的数字与这两个数的先后会改变。

  - goto: {event: iteration, where: {limit: 8}}
    play: "+40"
    toggles: [parity]
    say:
      en: So the count stays odd after any moves, but the goal's count is even. No round of the search can succeed. The `parity test` sees this before the search begins.
      zh: 所以不管怎么走，逆序对数总是奇数，而目标是偶数，再搜多少轮也没有用。`奇偶性判定`在搜索开始之前就能发现这一点。
    more:
      en: |
        The `parity` of a number is whether it is odd or even. Something that no move can change is
        called an `invariant`. If the start and the goal differ in an invariant, there is no solution.
      zh: |
        一个数是奇数还是偶数，叫作它的`奇偶性`。任何一步都改变不了的量叫作`不变量`。只要起点和目标的某个不变量不同，问题就一定无解。

  - board: "1 2 3 4 5 6 7 8 0  1 2 3 8 0 4 7 6 5"
    on: [parity]
    goto: cut
    say:
      en: The test must compare the start with the goal. This board has no inversions, but this goal has an odd number of them, so it cannot be reached.
      zh: 判定时要拿起点和目标比较。这个局面没有逆序对，可是这个目标的逆序对数是奇数，所以到不了。
    more:
      en: |
        This is the goal of Luogu P1379. It reads 1 2 3 8 4 7 6 5, which has 7 inversions. The rule
        "even means solvable" holds only for a goal with an even count.
      zh: |
        这是洛谷 P1379 的目标局面，读作 1 2 3 8 4 7 6 5，有 7 个逆序对。“偶数就有解”只在目标的逆序对数也是偶数时才成立。
    expect: {answer: -1}

  - panes: [code, board]
    goto: {cut: parity}
    play: end
    say:
      en: "`parity` counts the inversions of a board, and returns 0 for even or 1 for odd. The program compares the start with the goal once, and prints −1 if they differ."
      zh: "`parity` 统计一个局面的逆序对，偶数返回 0，奇数返回 1。程序只在开始时比较一次起点和目标，不同就输出 −1。"
    more:
      en: |
        `b` holds the tiles row by row, with 0 for the blank, and `n` is the width. `k` gains 1 for each
        earlier tile `b[j]` that is larger than `b[i]`. On a board of even width, `k` starts from the
        blank's row, and the next page shows why. This prints the whole program:

        ```
        searchlab code tiles --algorithm iddfs
        ```
      zh: |
        `b` 逐行存放数字，0 是空格，`n` 是宽度。前面每有一个 `b[j]` 比 `b[i]` 大，`k` 就加 1。
        宽度为偶数时，`k` 从空格的行号开始算，原因见下一页。这条命令可以输出完整的程序：

        ```
        searchlab code tiles --algorithm iddfs
        ```

  - board: "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0"
    off: [parity]
    panes: [board, tree]
    goto: enter
    say:
      en: On a board 4 wide, a vertical move passes three tiles, so the count changes between odd and even. The blank's row changes by 1 too, so the parity of their sum stays the same.
      zh: 宽度为 4 时，竖着走一步会越过三个数，逆序对数的奇偶性会变。但空格的行号也同时变化 1，所以两者之和的奇偶性不变。
    more:
      en: |
        Three changes of +1 or −1 always add up to an odd number, and the change of row makes the
        total even again. This board, with only 14 and 15 swapped, is a famous puzzle with no solution.
      zh: |
        三个 +1 或 −1 加起来一定是奇数，再加上行号的变化，总的变化又成了偶数。这个只交换了 14 和 15 的局面，是一道著名的无解难题。

  - algorithm: idastar
    board: |
      8 6 7
      2 5 4
      3 0 1
    panes: [board, rounds]
    goto: end
    say:
      en: If the parities agree, the board can always be solved, though it may take a long search. IDA* finds that this one needs {answer} moves.
      zh: 只要奇偶性相同，局面就一定有解，只是可能要搜很久。IDA* 求出这个局面要走 {answer} 步。
    more:
      en: |
        We have proved only that different parities mean no solution. The other direction is a
        theorem that we do not prove here. For the 3 × 3 board you can check it by searching: exactly
        181,440 of the 362,880 boards can be reached, which is half.
      zh: |
        我们只证明了“奇偶性不同就无解”。反过来也成立，这是一个定理，这里不作证明。对 3 × 3 的棋盘可以用搜索来验证：
        362880 个局面里恰好能到达 181440 个，正好是一半。
    expect: {answer: 31}

  - slide:
      en: |
        # The parity test in summary

        - Count the inversions of the start and of the goal, leaving out the blank.
        - If the width is even, add the blank's row to each count.
        - There is a solution exactly when both numbers are odd, or both are even.

        In any search that might never end, first look for an invariant: something that no move
        changes.
      zh: |
        # 奇偶性判定小结

        - 分别数出起点和目标的逆序对，空格不算。
        - 如果棋盘宽度是偶数，再各自加上空格的行号。
        - 两个数同为奇数或同为偶数时有解，否则无解。

        遇到可能停不下来的搜索，先找一找不变量，也就是任何一步都改变不了的量。
