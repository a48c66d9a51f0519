format: 1
title: {en: "Iterative deepening: the eight puzzle", zh: 迭代加深：八数码}
about:
  en: Repeat a depth-first search with a growing limit, and find the fewest moves with almost no memory.
  zh: 一轮轮放宽深度上限，让深搜几乎不占内存也能求出最少步数。
problem: eight-puzzle
algorithm: iddfs
board: "130864752"
off: [no-undo, parity]
panes: [board, tree]
pages:
  - slide:
      en: |
        # Iterative deepening: the eight puzzle

        A 3 × 3 board holds eight tiles and one blank. A move slides a tile into the blank. What is the
        least number of moves from the start to the goal?

        ```
        start                        goal
        2 . 3     . 2 3     1 2 3    1 2 3
        1 8 4     1 8 4     . 8 4    8 . 4
        7 6 5     7 6 5     7 6 5    7 6 5
        ```

        We name a move by where the blank goes. Here it goes left, down and right, so the answer
        is 3. In the contest problem (Luogu P1379), the answer is at most 30.
      zh: |
        # 迭代加深：八数码

        3 × 3 的棋盘上有八个数字和一个空格。每一步可以把一个相邻的数字滑进空格。从初始局面变成目标局面，最少要几步？

        ```
        初始                         目标
        2 . 3     . 2 3     1 2 3    1 2 3
        1 8 4     1 8 4     . 8 4    8 . 4
        7 6 5     7 6 5     7 6 5    7 6 5
        ```

        我们用空格移动的方向来称呼每一步。这里空格依次向左、向下、向右，所以答案是 3。
        在原题（洛谷 P1379）中，答案不超过 30。
    more:
      en: |
        Many search trees end by themselves: in a knapsack, n items mean n choices. Here
        there is always another move, so the tree has no bottom.

        Breadth-first search can solve this by storing every board that it meets. A larger puzzle
        has too many boards for that. This lesson finds the fewest moves while storing only one path.
      zh: |
        很多搜索树自己会到头，比如背包问题，n 件物品都决定完就结束了。八数码却永远有下一步可走，搜索树没有底。

        广度优先搜索可以解这道题，办法是把遇到的局面全部存下来。棋盘再大一些，局面就多得存不下了。
        这一课只存一条路径，同样能求出最少步数。

  - panes: [board, stack]
    goto: {event: enter, where: {limit: 8, depth: 4}}
    play: {event: enter, nth: 4}
    say:
      en: A depth-first search always takes the first move that it can. On this board the blank goes down, up, down, up. It would never stop, so we have set a `limit` of 8 moves.
      zh: 深度优先搜索（深搜）总是先走第一个能走的方向。这里空格会下、上、下、上地来回走，永远停不下来，所以我们设了 8 步的`上限`。
    more:
      en: |
        The search tries right, up, down and left, in that order. The `stack` beside the board lists
        the moves on the current path. Their number is the `depth`. Green tiles are in their places,
        and the arrow shows which way the blank has just gone.

        A limit makes the search turn back, but which limit should we choose? If it is too small, we
        find nothing. If it is too large, the first solution may not be the shortest. The best limit
        is the answer itself, which we do not know yet.
      zh: |
        搜索按右、上、下、左的顺序尝试。棋盘旁边的`递归栈`列出了当前路径上的每一步，步数就是`深度`。
        绿色的数字已经就位，空格里的箭头是它刚才移动的方向。

        有了上限，搜索才会回头。可是上限该取多少？太小了找不到解；太大了，先找到的解又未必最短。
        最合适的上限正是答案本身，而我们还不知道答案。

  - board: "203184765"
    panes: [board, tree]
    goto: {event: iteration, where: {limit: 1}}
    play: {event: iteration}
    say:
      en: "So we try every limit in turn: 0, 1, 2 and so on. Each round, or `iteration`, starts again from the root. This is `iterative deepening`. The second round has limit 1."
      zh: 那就把上限挨个试一遍：0、1、2……每一`轮`都从根结点重新开始，这就是`迭代加深`。现在看第 2 轮，它的上限是 1。
    more:
      en: |
        This is the board of the first page. The round with limit 0 looked only at the start, which
        is not the goal. With limit 1 the search makes each of the three possible moves, sees that
        it has not reached the goal, and undoes the move at once.

        Nothing is kept from one round to the next, except the limit.
      zh: |
        这是第一页的那个局面。上限为 0 的一轮只看了初始局面，它不是目标。上限为 1 时，三种走法各试一步，
        发现没有到达目标，就立刻撤销。

        从一轮到下一轮，除了上限，什么都不保留。

  - on: [no-undo]
    goto: {cut: no-undo}
    play: {cut: no-undo}
    say:
      en: One pruning is easy to add. If the blank has just gone right, going left only brings back the previous board. A shortest solution never does that, so we `never undo a move`.
      zh: 先加一条很简单的剪枝。空格刚向右走，马上又向左，只会回到上一个局面。最短的解不会这样走，所以我们`不走回头路`。
    more:
      en: |
        Suppose that a solution has a move followed by its opposite. Remove both, and you have a
        solution that is two moves shorter. So the cut, which the tree marks with ✗, never loses a
        shortest solution.

        It needs only the direction of the last move. It does not catch a longer circle of moves,
        but the limit stops those.
      zh: |
        假如一个解里有相邻的两步方向相反，把这两步都删掉，就得到一个少两步的解。
        所以这条剪枝（树上标着 ✗）不会漏掉最短的解。

        它只需要知道上一步的方向。绕一大圈再回来的走法它拦不住，不过有上限在，搜索不会一直绕下去。

  - goto: solution
    ask:
      question:
        en: The goal is found with limit {limit}, and some moves are still untried. Could one of them give a shorter solution?
        zh: 上限为 {limit} 时找到了目标，但还有一些走法没试过。它们当中可能有更短的解吗？
      choices:
        - text: {en: "Yes, so search on", zh: 可能，要继续搜}
          because:
            en: A shorter solution has at most 2 moves. The round with limit 2 tried all of those, and found none.
            zh: 更短的解最多只有 2 步。上限为 2 的那一轮已经把它们试遍了，一个解也没有。
        - text: {en: "No, so stop", zh: 不可能，可以停了}
          because:
            en: The earlier rounds tried every shorter series of moves. So the first solution found is a shortest one.
            zh: 前面几轮已经试遍了所有更短的走法，所以第一个找到的解就是最短的。
      answer: 2
    more:
      en: |
        The round with limit 2 found nothing, so every solution has at least 3 moves. We have one
        with 3, so we can stop.

        This works because no limit was skipped. Doubling the limit each time looks faster, but then
        the proof fails. If the limit jumps from 8 to 16 and the answer is 10, the search may meet a
        solution of 16 moves first.
      zh: |
        上限为 2 的一轮没有找到解，说明任何解都至少要 3 步。现在已经有了一个 3 步的解，所以可以停下。

        这个道理成立，是因为我们没有跳过任何一个上限。每次把上限翻倍看起来更快，可是证明就不成立了：
        如果上限从 8 跳到 16，而答案是 10，搜索就可能先碰到一个 16 步的解。

  - panes: [board, code]
    goto: {event: iteration, where: {limit: 1}}
    play: {event: iteration}
    say:
      en: "`deepen` calls `dfs` with `limit` 0, 1, 2 and so on, until it returns true. The next steps go into dfs, which is ordinary backtracking. It counts its moves in `g`, and turns back when g reaches the limit."
      zh: "`deepen` 让上限 `limit` 依次取 0、1、2……反复调用 `dfs`，直到找到解。接下来几步会进入 dfs：它就是普通的回溯，`g` 是已经走的步数，g 到达上限就回头。"
    more:
      en: |
        `b` holds the board as nine cells in a row, and `slide(to)` moves the blank to cell
        `to`. `beside(from, d)` is the cell next to `from` in direction d, or −1 off the board. The
        directions are numbered so that the opposite of `last` is `3 - last`. The first call
        has no last move, so it passes −1. `blank` is the blank's cell, and `goal` is the goal board.

        When a call returns true, every call above it returns true as well, so the search stops at
        once. `MOST` is a limit at which the program gives up. This prints the whole program:

        ```
        searchlab code eight-puzzle --algorithm iddfs --off parity
        ```
      zh: |
        `b` 把九个格子排成一行来存局面，`slide(to)` 把空格移到第 `to` 格。`beside(from, d)` 是 `from` 在方向 d 上的邻格，
        出界时为 −1。方向的编号是特意安排的：上一步 `last` 的反方向正好是 `3 - last`。第一次调用时没有上一步，所以传 −1。
        `blank` 是空格所在的格子，`goal` 是目标局面。

        只要有一层返回 true，上面各层也跟着返回 true，搜索立刻结束。上限超过 `MOST` 时程序就放弃。这条命令可以输出完整的程序：

        ```
        searchlab code eight-puzzle --algorithm iddfs --off parity
        ```

  - board: "813604275"
    panes: [silhouette]
    goto: end
    toggles: [no-undo]
    say:
      en: This board takes {total.answer} moves, and the picture shows only the last round. "Never undo a move" cuts the coloured part. All the rounds together enter {total.nodes} nodes with that pruning, and {off.no-undo} without it.
      zh: 换一个要走 {total.answer} 步的局面，图中是最后一轮，有颜色的部分被“不走回头路”剪掉了。各轮加起来进入 {total.nodes} 个结点；不剪枝则是 {off.no-undo} 个。
    more:
      en: |
        The blank has 2, 3 or 4 moves, and the pruning removes one of them at every node but the
        root. That sounds small, but the saving is multiplied at every level. Each level is now
        about 1.7 times the size of the one above, instead of about 2.8 times.
      zh: |
        空格有 2、3 或 4 种走法，除了根结点，这条剪枝在每个结点都去掉其中一种。听起来不多，但每一层省下的比例会乘在一起：
        原来每层大约是上一层的 2.8 倍，现在只有大约 1.7 倍。

  - board: "216784035"
    panes: [board, rounds]
    goto: {event: iteration, where: {limit: 20}}
    say:
      en: Is it wasteful to start again? This board takes {total.answer} moves, and its last round has just begun. Each full round is about 1.7 times the one before, so nearly all the work is in the last few rounds.
      zh: 每轮都从头再来，不浪费吗？这个较难的局面要走 {total.answer} 步，最后一轮才刚开始。每一轮大约是上一轮的 1.7 倍，所以工作量几乎全在最后几轮。
    more:
      en: |
        Each bar is the number of nodes in one round. The last round is just beginning here. The
        whole search enters {total.nodes} nodes.

        If each round doubled, as in 1 + 2 + 4 + 8 + 16, all the earlier rounds together would be
        smaller than the last. With 1.7, they add up to about 1.4 times a full last round. In
        return, the search stores only one path of {total.answer} moves.
      zh: |
        每个横条表示一轮的结点数。此刻最后一轮才刚开始。整个搜索一共进入 {total.nodes} 个结点。

        如果每轮翻一倍，像 1 + 2 + 4 + 8 + 16 那样，前面各轮加起来还不如最后一轮多。倍数是 1.7 时，
        前面各轮加起来大约是完整的最后一轮的 1.4 倍。换来的好处是：只需要存一条 {total.answer} 步的路径。

  - slide:
      en: |
        # Iterative deepening in summary

        - `Use it` for the fewest moves, when the answer is small but the tree is endless or too
          wide to store.
        - `Write it` as a depth-first search that turns back at a limit, inside a loop that raises
          the limit by 1.
        - `Its cost` is a small multiple of one full round at the last limit. Its memory is one path.
        - `The usual mistake` is to forget that there may be no solution. Then the rounds never end.
        - `Solve next`: Luogu P1379 (this problem), with IDA* from the next lesson.
      zh: |
        # 迭代加深小结

        - `什么时候用`：求最少步数，答案不大，但搜索树没有底，或者宽得存不下。
        - `怎么写`：深搜到上限就回头；外面套一个循环，每轮把上限加 1。
        - `时间和空间`：总时间不过是最后一轮全部搜完的两三倍；只需存一条路径。
        - `常见错误`：忘了问题可能无解。无解时，一轮接一轮永远不会结束。
        - `接着练`：学完下一课的 IDA*，再做洛谷 P1379（本题）。
    more:
      en: |
        Half of all eight-puzzle boards can never reach the goal. P1379 does not use them, and the
        lesson on parity shows how to recognise them. Many other problems state a largest number of
        moves, and you stop there.

        Do not add a table that skips every board seen before. A depth-first search may first reach a
        board by a long way, and the table would then block the short way to it.
      zh: |
        八数码有一半的局面永远到不了目标。P1379 的数据里没有这样的局面，奇偶性那一课会讲怎样识别它们。
        很多别的题目会给出最多允许的步数，上限加到那里就停。

        不要顺手加上“见过的局面一律跳过”的判重。深搜可能先绕远路到达某个局面，判重就会把通向它的近路挡掉。
expect: {answer: 8}
