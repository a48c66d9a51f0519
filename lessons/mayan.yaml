format: 1
title: {en: "Mayan: which prunings are safe?", zh: Mayan 游戏：哪些剪枝是对的}
about:
  en: Several prunings sound right. We prove some, and find small boards where others fail.
  zh: 几条剪枝听上去都有道理：有的可以证明，有的用小棋盘就能找到反例。
problem: mayan
board: |
  2
  1 0
  1 0
  2 1 1 2 0
  1 1 0
  2 0
panes: [board, tree]
pages:
  - slide:
      en: |
        # Mayan: which prunings are safe?

        Coloured blocks stand in 5 columns, up to 7 high.

        1. A `drag` moves a block one cell left or right. If another block is there, the two swap.
        2. Blocks with nothing under them fall.
        3. Three or more of one colour, side by side in a row or a column, vanish. Then blocks fall
        again, and more may vanish.

        Empty the board in `exactly` n drags. In the contest problem (Luogu P1312), n is at most 5.

        If there are several ways, print the first in this order: smaller column, then lower row,
        then right before left.
      zh: |
        # Mayan 游戏：哪些剪枝是对的

        棋盘有 5 列，每列至多叠 7 个彩色方块。

        1. 每一步把一个方块向左或向右`拖`一格；那里有方块的话，两者交换。
        2. 悬空的方块会落下。
        3. 同一行或同一列上，连续三个或更多同色的方块会消除。之后方块继续下落，还可能继续消除。

        要求`恰好` n 步清空棋盘。在原题（洛谷 P1312）中，n 不超过 5。

        有多个解时，输出`字典序`最小的：先比列号，再比行号，最后向右先于向左。
    more:
      en: |
        The depth is fixed, so a depth-first search is enough. It tries the drags in the judge's
        order, and so the first solution that it finds is the one to print. The hard part is to
        decide which prunings we may trust.
      zh: |
        步数是固定的，所以用深度优先搜索就够了。只要按字典序尝试，找到的第一个解就是要输出的解。
        难点在于判断哪些剪枝可以放心使用。

  - say:
      en: "Each letter is a colour. A cell is written (row, column), with row 0 at the bottom. Before the search starts, try it yourself: which two drags empty this board?"
      zh: 每个字母代表一种颜色。格子记作（行, 列），最下面是第 0 行。在搜索开始之前，请你先试一试：哪两步能清空这个棋盘？
    more:
      en: |
        While you try, notice which drags are never worth trying. The next pages turn such ideas
        into prunings, and test them one by one.
      zh: |
        自己试的时候，请留意哪些拖法根本不必试。后面几页会把这些想法写成剪枝，再逐条检验。

  - goto: {cut: left-swap, where: {made: 1, x: 2}}
    say:
      en: Swapping a block to the left is the same as swapping its left neighbour to the right. That drag comes first in the judge's order, so we cut the left swap.
      zh: 把一个方块向左交换，等于把它左边的方块向右交换。后者的字典序更小，已经试过了，所以向左的交换可以剪掉。
    more:
      en: |
        This is a redundancy pruning. Any solution with a left swap has a twin with a right swap in
        its place, and the twin comes earlier. So the solution that we must print is never cut.

        In the tree, 0,1▸ drags (0,1) to the right, and ◂0,2 drags (0,2) to the left.
      zh: |
        这是排除等效冗余。任何一个含有向左交换的解，都可以把那一步换成向右交换，得到字典序更小的解。
        所以要输出的那个解绝不会被剪掉。

        树上的 0,1▸ 表示把 (0,1) 向右拖，◂0,2 表示把 (0,2) 向左拖。

  - goto: {cut: one-or-two}
    say:
      en: Blocks are never added, and they vanish at least three at a time. So if a colour has only 1 or 2 blocks left, the board can never be emptied, and we cut.
      zh: 方块只会减少，而且每次至少消除三个。所以某种颜色只剩 1 块或 2 块时，棋盘就永远清不空了，可以剪掉。
    more:
      en: |
        This is a feasibility pruning: no solution lies below such a node. The line under the board
        counts each colour.

        Be careful how you write the test. "Fewer than three" is also true of 0, so it would cut a
        board where one colour has been cleared, which is just what we want to reach.
      zh: |
        这是可行性剪枝：这样的结点下面不可能有解。棋盘下方列出了每种颜色的块数。

        写条件时要小心。“少于三块”对 0 块也成立，这样写会把已经消完一种颜色的局面也剪掉，
        而那正是我们想要的局面。

  - goto: {event: enter, where: {blocks: 0}}
    say:
      en: This drag clears six blocks in two waves, because falling blocks make a new line. So a rule such as "a drag clears at most 5 blocks" is wrong, and would cut this solution.
      zh: 这一步分两轮消除了六个方块，因为落下的方块又连成了一线。所以“每步至多消 5 块”这样的剪枝是错的，它会剪掉这个解。
    more:
      en: |
        The idea was to cut when too many blocks remain for the drags that are left. That needs a
        true limit on what one drag can clear. A chain of waves can clear the whole board, so no
        small limit is safe.
      zh: |
        这条剪枝的想法是：剩下的方块太多、步数不够用时就剪掉。这需要知道一步最多能消多少块。
        可是连锁消除能一次清空整个棋盘，所以任何较小的上限都不安全。

  - panes: [board, code]
    goto: {event: enter, where: {made: 1}}
    play: +5
    say:
      en: "`dfs(b, k)` has the board b after k drags. It makes each drag on a copy, `t`, so nothing needs undoing. Then it repeats `fall` and `vanish` until no line is left."
      zh: "`dfs(b, k)` 处理走了 k 步之后的棋盘 b。每一步都在副本 `t` 上进行，所以不需要撤销。拖完之后反复调用 `fall` 和 `vanish`，直到不能再消除。"
    more:
      en: |
        The code follows the judge, and puts the column first: `b[x][y]` is the colour in column x
        and row y, or 0. `g` is 1 for right and -1 for left. `cnt` counts each colour, and `path`
        records the drags.

        `vanish` looks for lines in an unchanged copy of the board, so that two lines that cross are
        both removed.

        This command prints the whole program:

        ```
        searchlab code mayan --off last-drag,seen-board
        ```
      zh: |
        代码沿用题目的写法，列在前：`b[x][y]` 是第 x 列第 y 行的颜色，0 表示空。`g` 为 1 是向右，
        为 -1 是向左。`cnt` 统计每种颜色，`path` 记录每一步。

        `vanish` 在一份未改动的副本上找连线，这样两条交叉的线才能同时消除。

        这条命令可以输出完整的程序：

        ```
        searchlab code mayan --off last-drag,seen-board
        ```

  - board: 1  1 0  1 0  0  1 0  0
    ask:
      question:
        en: Can one drag to the right empty this board?
        zh: 向右拖一步，能清空这个棋盘吗？
      choices:
        - text: {en: "Yes", zh: "能"}
          because:
            en: Dragging (0,1) right fills column 2, but leaves column 1 empty. Only (0,3) going left makes a line of three.
            zh: 把 (0,1) 向右拖，第 2 列有了方块，第 1 列却空了。只有把 (0,3) 向左拖才能连成三个。
        - text: {en: "No", zh: "不能"}
          because:
            en: Only (0,3) going left makes a line. It moves into an empty cell, so no drag to the right does the same.
            zh: 只有把 (0,3) 向左拖才行。它左边是空格，没有哪一步向右的拖动能代替它。
      answer: 2
    panes: [board, tree]
    say:
      en: We cut the left swaps. May we go further, and cut every drag to the left? Test the idea on this board, which must be emptied in one drag.
      zh: 我们剪掉了向左的交换。能不能更进一步，把所有向左的拖动都剪掉？用这个只能走一步的棋盘检验一下。
    more:
      en: |
        Our proof used the block on the left, which could be dragged right in its place. When that
        cell is empty, the proof fails. One small board on which a rule loses the answer is enough
        to reject it, and is called a `counterexample`.
      zh: |
        前面的证明用到了左边的方块：可以改成把它向右拖。左边是空格时，证明就不成立了。
        只要有一个小棋盘让某条规则丢了解，就足以否定它，这样的例子叫作`反例`。

  - board: 2  0  0  0  1 1 0  1 0
    on: [skip-equal]
    goto: {cut: skip-equal}
    say:
      en: Swapping two equal colours changes nothing, so it looks safe to skip. But it uses up a drag, and we need exactly 2. This board has a solution, yet the program now prints {total.answer}.
      zh: 交换两个同色的方块不改变局面，跳过它似乎没问题。可是它能用掉一步，而题目要求恰好 2 步。这个棋盘明明有解，程序却输出 {total.answer}。
    more:
      en: |
        Dragging (1,3) left empties this board at once, which is one drag too early. The solution
        first swaps (0,3) with (0,4), only to spend a drag. If the problem asked for at most n
        drags, a drag that changes nothing would never be needed.
      zh: |
        把 (1,3) 向左拖，一步就能清空棋盘，可这样少了一步。正确的解先交换 (0,3) 和 (0,4)，
        只为了用掉一步。假如题目要求的是“至多 n 步”，不改变局面的一步才真的没有用。
    expect: {answer: -1}

  - board: 5  2 3 5 0  1 2 0  1 4 3 4 0  5 2 4 3 5 0  1 0
    off: [skip-equal]
    show: [extras]
    panes: [silhouette]
    goto: end
    toggles: [seen-board]
    say:
      en: This board has five drags, the contest's most, and takes {nodes} nodes. Many orders of drags reach the same board. If we skip those that we have seen before, it takes {on.seen-board}.
      zh: 这个棋盘要走五步，是原题的上限，搜索进入 {nodes} 个结点。不同的走法常常得到同一个局面；跳过之前见过的局面，就只要 {on.seen-board} 个。
    more:
      en: |
        This is a memo. If we reached a board before and the search is still going, then that board
        led to no solution, and it will lead to none now.

        The memo must store the number of drags together with the board. A board that cannot be
        emptied in exactly two more drags may well be emptied in three.
      zh: |
        这就是记忆化。如果一个局面之前到过，而搜索还没有结束，说明从它出发没有找到解，这一次也不会找到。

        记录时必须把步数和局面一起存下来：恰好再走两步清不空的局面，再走三步也许就可以。

  - show: [extras, mistakes]
    panes: [prunings]
    say:
      en: Here are all the rules, with the nodes that the search takes when each one alone is switched. "Never drag left" is wrong, yet it gives the right answer on this large board.
      zh: 这里列出了所有规则，以及单独切换每一条之后的结点数。“只向右拖”是错的，可它在这个大棋盘上照样得到正确答案。
    more:
      en: |
        So does "never swap equal colours". A large test that passes does not prove a pruning, and
        tiny boards are often better at exposing one.

        One safe rule here is new. "Last drag leaves blocks" cuts the last drag unless it empties
        the board. The drag must still be made to find that out, so it saves less time than its
        count suggests.
      zh: |
        “同色不交换”也是如此。通过一组大数据并不能证明剪枝正确，很小的棋盘往往更容易暴露问题。

        表里还有一条前面没讲的正确规则：“最后一步没清空”就剪掉。不过要先走完这一步才能知道结果，
        所以它省下的时间没有结点数看上去那么多。

  - slide:
      en: |
        # Testing a pruning, in summary

        A pruning claims that the answer is not lost. Prove that claim, or look for a counterexample
        on tiny boards.

        | Rule | Safe? |
        |---|---|
        | Skip a left swap with another block | yes |
        | Cut when a colour has 1 or 2 blocks | yes |
        | Skip a board seen after as many drags | yes |
        | Skip every drag to the left | no |
        | Skip a swap of equal colours | no |
        | Assume that a drag clears at most 5 | no |

        `Solve next`: Luogu P1312 (this problem).
      zh: |
        # 检验剪枝小结

        每条剪枝都在断言“不会丢掉答案”。要么证明它，要么用小数据找反例。

        | 规则 | 是否正确 |
        |---|---|
        | 不与左边的方块交换 | 正确 |
        | 某种颜色只剩 1 或 2 块就剪掉 | 正确 |
        | 跳过步数相同时见过的局面 | 正确 |
        | 完全不向左拖 | 错误 |
        | 同色的方块不交换 | 错误 |
        | 假定每步至多消 5 块 | 错误 |

        `接着练`：洛谷 P1312（本题）。
