format: 1
title: {en: "Knights: an estimate by relaxing a rule", zh: 骑士精神：放宽规则得到估价}
about:
  en: Drop a rule until the puzzle is easy. The easy answer is a safe estimate.
  zh: 去掉一条规则让问题变简单，简单问题的答案就是可靠的估价。
problem: knights
algorithm: idastar
board: |
  1
  11111
  01*01
  00111
  00011
  00000
panes: [board, tree]
pages:
  - slide:
      en: |
        # Knights: an estimate by relaxing a rule

        A 5 × 5 board has 12 white knights (0), 12 black knights (1), and one empty square, the
        `gap` (*). A knight may jump into the gap, by two squares one way and one square sideways.

        ```
        11111            11111
        01*01            01111
        00111    --->    00*11
        00011            00001
        00000            00000
        ```

        How few jumps reach the goal on the right? Print -1 if it takes more than 15 (Luogu P2324).
      zh: |
        # 骑士精神：放宽规则得到估价

        5 × 5 的棋盘上有 12 个白骑士（0）、12 个黑骑士（1）和一个`空位`（*）。骑士可以走“日”字跳进空位。

        ```
        11111            11111
        01*01            01111
        00111    --->    00*11
        00011            00001
        00000            00000
        ```

        最少跳几步能变成右边的目标？超过 15 步则输出 -1（洛谷 P2324）。
    more:
      en: |
        Up to 8 knights can jump into the gap, and an answer may have 15 jumps. That is far too many
        sequences to try them all, so we use IDA*.
      zh: |
        每一步至多有 8 个骑士能跳进空位，答案又可能长达 15 步。走法太多，不可能全部试一遍，
        所以要用 IDA*。

  - say:
      en: IDA* needs an `estimate` h, which is never more than the number of jumps still needed. This lesson shows how to find one for a new puzzle.
      zh: IDA* 需要一个`估价` h，它绝不能超过实际还需要的步数。这一课讲的是：遇到新的题目，怎样找到这样的估价。
    more:
      en: |
        IDA* searches in rounds, each with a limit. It writes g for the jumps made so far, and cuts
        a node when f = g + h is over the limit. If h were too high, it could cut the shortest
        solution.
      zh: |
        IDA* 一轮一轮地搜索，每轮有一个上限。已经跳的步数记作 g，f = g + h 超过上限的结点会被剪掉。
        如果 h 估高了，最短的解就可能被剪掉。

  - goto: iteration
    say:
      en: "We `relax` the rules: let a knight jump to any square, even a full one. Then each of the {misplaced} knights in brackets, which are out of place, needs just one jump. So we take h = {misplaced}."
      zh: 我们把规则`放宽`：骑士可以跳到任何一格，有棋子也行。这样，方括号里的 {misplaced} 个不在目标位置的骑士各跳一步就够了，所以取 h = {misplaced}。
    more:
      en: |
        Every real jump is still allowed under the relaxed rules. So the real puzzle cannot take
        fewer jumps than the relaxed one, and h is never too high. This argument works for any rule
        that you drop.
      zh: |
        真正的跳法在放宽后的规则下依然合法，所以原问题的步数不会比放宽后的少，h 也就不会估高。
        无论去掉哪条规则，这个道理都成立。

  - ask: h
    say:
      en: A move is named by the row and column of the knight that jumps. Compare the gap's square with the goal, to see whether this knight will be in place there.
      zh: 每一步用起跳骑士的“行,列”来表示。对照目标，看看这个骑士跳进空位之后，颜色对不对。
    more:
      en: |
        The knight on (1,1) is black, and it is in place. It lands on (2,3), where the goal also has
        a black knight. The gap is not counted, so h stays 3. One jump moves one knight, so it
        changes this count by at most 1.
      zh: |
        (1,1) 是黑骑士，本来就在目标位置。它跳到 (2,3)，那里要的也是黑骑士。空位不计入，所以 h 仍是 3。
        一步只动一个骑士，所以这个数至多变化 1。

  - goto: {event: iteration, where: {limit: 4}}
    panes: [board, rounds]
    ask:
      question:
        en: The gap is on (2,3). Can exactly 4 jumps bring it to the centre, (3,3)?
        zh: 空位在 (2,3)。恰好跳 4 步，它可能到达中心 (3,3) 吗？
      choices:
        - text: {en: "Yes", zh: "可能"}
          because:
            en: Each jump changes the colour, so after 4 jumps row + column is odd again. At the centre it is 6, which is even.
            zh: 每跳一步就换一种颜色，4 步之后“行 + 列”仍是奇数，而中心的是偶数 6。
        - text: {en: "No", zh: "不可能"}
          because:
            en: Each jump changes the colour. (2,3) and (3,3) differ in colour, so the number of jumps must be odd.
            zh: 每跳一步就换一种颜色。(2,3) 和 (3,3) 颜色不同，所以步数必须是奇数。
      answer: 2
    say:
      en: Colour the squares like a chessboard, by whether row + column is odd or even. Think about what one jump does to the colour of the gap's square.
      zh: 按“行 + 列”的奇偶，把格子染成相间的两种颜色。想一想：每跳一步，空位所在格子的颜色会怎样变化？
    more:
      en: |
        A jump changes one coordinate by 1 and the other by 2, so row + column goes from odd to even
        or back. The round with limit 4, which is just starting, cannot find a solution.
      zh: |
        每跳一步，行和列一个变 1，另一个变 2，所以“行 + 列”的奇偶性一定改变。
        刚刚开始的这一轮上限是 4，不可能找到解。

  - on: [square-colour]
    panes: [board, rounds]
    goto: end
    toggles: [square-colour]
    say:
      en: The gap's colour tells us whether the jumps left are odd or even. If h disagrees, we add 1 to it. The round with limit 4 disappears, and {off.square-colour} nodes become {nodes}.
      zh: 从空位的颜色可以知道剩余步数的奇偶。如果 h 的奇偶性与它不符，就加 1。上限为 4 的那一轮省掉了，结点从 {off.square-colour} 个降到 {nodes} 个。
    more:
      en: |
        Suppose that at least 4 jumps are needed, and that their number is odd. Then at least 5 are
        needed, so the larger h is still safe.
      zh: |
        假设至少还要 4 步，而步数又必须是奇数，那就至少还要 5 步。所以加 1 之后的 h 仍然不会估高。

  - panes: [board, code]
    goto: {event: enter, where: {limit: 5, g: 1}}
    play: +6
    say:
      en: "`s` holds the board row by row, and `p` is the gap's place in it. `h` counts the knights out of place. `dfs` cuts when f is over the limit, and otherwise tries each jump."
      zh: "`s` 按行存放棋盘，`p` 是空位的下标。`h` 统计不在目标位置的骑士。f 超过上限时 `dfs` 就回头，否则逐个尝试每种跳法。"
    more:
      en: |
        `dr` and `dc` list the eight jumps, and `jump` swaps a knight with the gap. `last` is where
        the gap was before, so that the search never undoes its last jump. `deepen` runs the rounds
        up to `MOST`, which is 15.

        Here rows and columns count from 0, and p = 5 × row + column. So p is odd exactly when row +
        column is odd, and `(k + p) % 2` is the 1 that the colour adds.

        This command prints the whole program:

        ```
        searchlab code knights
        ```
      zh: |
        `dr`、`dc` 是八种跳法，`jump` 交换骑士和空位。`last` 是空位上一步的位置，用来避免走回头路。
        `deepen` 逐轮加深，直到 `MOST`，即 15。

        代码里行和列从 0 开始，p = 5 × 行 + 列，所以 p 的奇偶性和“行 + 列”相同。
        `(k + p) % 2` 就是按颜色要补的那个 1。

        这条命令可以输出完整的程序：

        ```
        searchlab code knights
        ```

  - off: [square-colour]
    on: [count-gap]
    panes: [board, tree]
    goto: {cut: f-limit, where: {misplaced: 1, g: 4, limit: 5}}
    say:
      en: A common mistake is to count the gap as out of place too. Here one more jump would finish the puzzle, but h says {h}, so the node is cut. The program prints {total.answer}, not {page2.answer}.
      zh: 常见的错误是把空位也算作不在目标位置。这里再跳一步就完成了，h 却是 {h}，于是结点被剪掉。程序输出 {total.answer}，而正确答案是 {page2.answer}。
    more:
      en: |
        The last jump puts a knight and the gap right at the same time. So a count of all the
        squares that differ falls by 2 in one move, and it is 1 too high.

        To catch such a mistake, test your h on a board that is one move from the goal. It must be
        at most 1 there.
      zh: |
        最后一步会让骑士和空位同时到位。如果统计所有不同的格子，这个数一步就减少 2，也就是估高了 1。

        要发现这类错误，可以拿离目标只差一步的局面来检验：这时 h 不能超过 1。
    expect: {answer: 6}

  - board: |
      1
      01010
      11101
      01011
      01*01
      00100
    off: [count-gap]
    panes: [board, rounds]
    goto: end
    say:
      en: This board needs {answer} jumps, the most that the contest allows. With the right estimate, all the rounds together enter only {nodes} nodes.
      zh: 这个棋盘要跳 {answer} 步，正好是原题的上限。用正确的估价，各轮加起来只进入 {nodes} 个结点。
    more:
      en: |
        The first limit is the h of the starting board. The last round is smaller than the one
        before it, because it stops at its first solution. The colour rule is off here, so no limit
        is skipped.
      zh: |
        第一轮的上限是初始棋盘的 h。最后一轮比前一轮还小，因为它找到第一个解就停下了。
        这里没有用格子颜色的规则，所以每个上限都搜了一轮。
    expect: {answer: 15}

  - slide:
      en: |
        # Relaxing a rule, in summary

        - `To find an estimate`, drop rules until the puzzle is easy, and solve the easy puzzle
          exactly.
        - `It is safe`, because every real solution also solves the easy one.
        - `If you know` that the answer is odd, or even, round h up to match.
        - `The usual mistake` is to count the gap. One move from the goal, h must be at most 1.
        - `Solve next`: Luogu P2324 (this problem), then P2534 (pancakes).
      zh: |
        # 放宽规则小结

        - `怎样找估价`：去掉一些规则，直到问题变得容易，再精确求解它。
        - `为什么正确`：原问题的每个解，也是放宽后问题的解。
        - `利用奇偶性`：如果知道步数的奇偶，就把 h 向上补齐。
        - `常见错误`：把空位也算进去。离目标一步时，h 不能超过 1。
        - `接着练`：洛谷 P2324（本题），然后是 P2534（铁盘整理）。
expect: {answer: 5}
