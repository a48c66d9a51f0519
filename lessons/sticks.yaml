format: 1
title: {en: "Sticks: seven prunings, one search", zh: 小木棍：七条剪枝}
about:
  en: The classic pruning problem, and the two failures after which no other piece needs trying.
  zh: 剪枝的经典题：为什么有两种失败可以直接回溯。
problem: sticks
algorithm: dfs
board: |
  7
  2 7 1 8 4 7 1
off: [in-order, skip-equal, first-fails, exact-fails]
panes: [board, tree]
pages:
  - slide:
      en: |
        # Sticks: a search with seven prunings

        Some sticks, all of the same length, were cut into pieces. We know only the pieces.
        What is the shortest length that the sticks could have had?

        ```
        [          8           ][         7         ]
        [         7         ][    4     ][ 2  ][1][1]
        ```

        These seven pieces add up to 30, and make two sticks of 15. Could the sticks be shorter?

        The contest problem (Luogu P1120) has up to 65 pieces, of up to 50 each.
      zh: |
        # 小木棍：一个搜索，七条剪枝

        若干根一样长的木棍被砍成了许多小段。现在只知道每一段的长度，
        问木棍原来的长度（`原长`）最短可能是多少。

        ```
        [          8           ][         7         ]
        [         7         ][    4     ][ 2  ][1][1]
        ```

        这七段的总长是 30，可以拼成两根长 15 的木棍。还能更短吗？

        在原题（洛谷 P1120）中，最多有 65 段，每段的长度不超过 50。
    more:
      en: |
        Every piece must be used exactly once. We call the short things `pieces`, and the long things
        that we build from them `sticks`.

        The plan is to guess a length, and search for a way to build sticks of that length. We guess
        from short to long, so the first length that works is the answer. Most of the time goes into
        showing that the shorter lengths do not work.
      zh: |
        每一段都必须恰好用一次。下面把砍出来的叫作`小段`，把要拼成的叫作`木棍`，木棍的长度叫作`原长`。

        做法是先假定一个原长，再搜索能不能拼出来。原长从小到大地试，第一个能拼成的就是答案。
        大部分时间都花在确认较短的原长拼不出来上。

  - goto: cut
    play: iteration
    say:
      en: A stick is at least as long as the longest piece, so we start at 8. Its length `must divide the total`, {sum}. So we skip lengths 8 and 9, and search length 10 first.
      zh: 原长不会比最长的一段短，所以从 8 开始试。`原长须整除总长` {sum}，于是 8 和 9 被剪掉，第一个要搜索的原长是 10。
    more:
      en: |
        This is a feasibility pruning: it cuts what cannot obey the rules. Three sticks of 9 would
        use 27, and four would need 36. Neither is 30.

        Each length has a search tree of its own. The top row of the tree lists them, as "len 8",
        "len 9" and so on. The total itself always works, as one long stick, so there is always an answer.
      zh: |
        这是一条可行性剪枝，剪掉的是不可能符合要求的情况：三根长 9 的木棍共 27，四根共 36，都不是 30。

        每个原长都有自己的一棵搜索树，右图最上面一行的“长 8”“长 9”就是它们。
        把所有小段拼成一根总是可以的，所以一定有解。

  - goto: enter
    play: {event: enter, where: {piece: 7}}
    say:
      en: We fill one stick at a time, and skip any `piece too long` for the gap that is left. We try the `longest first`. A long piece fits in few places, so we find dead ends early.
      zh: 我们一根一根地拼，遇到`放不下`的小段就剪枝。小段按`从长到短`的顺序试：长的能放的位置少，死路暴露得早。
    more:
      en: |
        The upper part of the board shows the three sticks, and the bars below are the pieces. A bar
        turns faint when its piece is in use, and the piece of this step is highlighted. A ◂ means that
        the tree goes on beyond the edge. In the tree, each branch is named by the piece that it lays. The `gap` is the length that the current stick still lacks.

        After the 8 the gap is 2, so both 7s and the 4 are cut. The 2 completes the stick, and a 7
        starts the next. "Piece too long" is a feasibility pruning, and "longest first" is an ordering.
      zh: |
        左图上方是要拼的三根木棍，下方的竖条是各个小段，用掉的会变成浅灰色，这一步的小段带有高亮。◂ 表示树还有一部分在画面之外。
        树上每个分支标的数，是这一步放入的小段的长度。
        正在拼的木棍还差的长度，叫作`缺口`。

        放了 8 之后缺口是 2，所以两个 7 和 4 都被剪掉。2 正好拼满第一根，接着用 7 开始拼第二根。
        “放不下”是可行性剪枝，“从长到短”是优化搜索顺序。

  - panes: [silhouette]
    goto: 1956
    say:
      en: Length 10 does not work, and here is the whole tree that shows it. Even with "piece too long", the search enters {nodes} nodes for only seven pieces. Many build the same sticks in another order.
      zh: 原长 10 拼不出来，这是它的整棵搜索树。只有七段，又有“放不下”剪枝，搜索仍进入了 {nodes} 个结点，其中很多只是换个顺序拼出同样的木棍。
    more:
      en: |
        The seven branches under the root start the first stick with 8, 7, 7, 4, 2, 1 and 1. The
        whole tree holds every order of the pieces. The numbers on the right give the `depth`: how many
        pieces are laid.

        A search that succeeds can stop at its first solution. A search that fails has to rule out
        every branch, so that is where pruning matters. The four rules to come are all redundancy
        prunings: each skips a branch that could succeed only if one that has failed could too.
      zh: |
        根下面的七个分支，分别用 8、7、7、4、2、1、1 给第一根木棍开头。整棵树包含了这些小段的所有排列。
        右边的数是`深度`，也就是已经放了几段。

        能成功的搜索，找到一个解就可以停；失败的搜索却要排除每一个分支，所以剪枝主要是为它准备的。
        接下来的四条都属于排除等效冗余：某个分支失败了，就能断定另一些分支也会失败。
    expect: {steps: 1970, nodes: 510}

  - on: [in-order]
    goto: 396
    say:
      en: 8 + 2 and 2 + 8 are the same stick. So we keep `one order per stick`, and lay its pieces only from long to short. Length 10 now takes {nodes} nodes. With only this rule off, it took 502.
      zh: 8 + 2 和 2 + 8 是同一根木棍，所以规定`同一根内不换序`，只按从长到短的顺序放。原长 10 现在只搜 {nodes} 个结点；只关掉这一条，要搜 502 个。
    more:
      en: |
        The pieces are in a sorted list. Within one stick, the next piece must come later in the list
        than the last one did. A new stick starts from the top of the list again.

        Nothing is lost, because the pieces of any stick can be put into that order. A stick of four
        different pieces has 24 orders, and we now build just one of them.
      zh: |
        所有小段已经排好了序。在同一根木棍里，下一段只能从上一段的后面选；开始拼新的一根时，再从头选起。

        这样不会漏解，因为任何一根木棍里的小段都可以按这个顺序重排。
        由四个不同小段拼成的木棍有 24 种放法，现在只需要试其中一种。
    expect: {steps: 410}

  - on: [skip-equal]
    panes: [board, tree]
    goto: {event: back, where: {piece: 7}}
    play: {cut: skip-equal}
    say:
      en: The first stick is 8 + 2. Starting the second with a 7 has just failed. The other 7 would fail in the same way, so we `skip equal pieces` after a failure.
      zh: 第一根是 8 + 2。用 7 给第二根开头，刚刚失败了。换成另一个 7，结果也一样，所以失败之后要`跳过等长`的小段。
    more:
      en: |
        The 7 left a gap of 3, and the two 1s could not fill it. The other 7 would leave the same gap
        and the same pieces. The twins in the knapsack were cut for the same reason. When a piece is
        cut, its bar is red, and the piece that is the reason for the cut is underlined.

        The rule applies only among the children of one node. Deeper in the tree, the second 7 may
        still be used.
      zh: |
        放了 7 之后缺口是 3，两个 1 补不满。换成另一个 7，缺口和剩下的小段都完全一样。
        背包问题里剪掉相同的物品，也是这个道理。
        剪枝时，红色的竖条是被跳过的小段，带下划线的是引起这次剪枝的小段。

        这条规则只管同一个结点的各个子结点。到了更深的层，另一个 7 仍然可以使用。

  - ask:
      question:
        en: The first stick is 8 + 2. Starting the second stick with a 7 has failed. Could starting it with the 4 succeed?
        zh: 第一根是 8 + 2 时，用 7 给第二根开头是无解的。改用 4 开头，有可能成功吗？
      choices:
        - text: {en: "yes, so we must try it", zh: 有可能，必须试}
          because:
            en: But the 7 must go in some stick. We could build that stick second, and that has just failed. So we go back at once. This rule is `first piece failed`.
            zh: 可是 7 总得放进某一根。可以把那一根当作第二根来拼，而这刚刚失败了。所以不必再试，这叫`开头失败即回溯`。
        - text: {en: "no, so we can go back", zh: 不可能，可以回溯}
          because:
            en: The 7 must go in some stick. We could build that stick second, and that has just failed. So we go back at once. This rule is `first piece failed`.
            zh: 7 总得放进某一根。可以把那一根当作第二根来拼，而这刚刚失败了。所以不必再试，这叫`开头失败即回溯`。
      answer: 2
    more:
      en: |
        The search tried every way to build a stick that holds the 7, with everything that could
        follow. None worked, so the 7 has no place at all among the sticks that are left.

        Empty sticks are all alike, so the mistake must be in an earlier stick. When the first piece of an empty stick fails, we
        therefore try no other piece there, and go back at once.
      zh: |
        包含 7 的木棍的每一种拼法，连同之后的所有可能，搜索都已经试过了，没有一种成功。
        这说明剩下的木棍里根本没有 7 的位置。

        空木棍彼此没有区别，问题一定出在前面的木棍上。所以，空木棍的第一段一旦失败，就不必再换别的小段，直接回溯。

  - on: [first-fails, exact-fails]
    goto: {event: back, where: {piece: 2}}
    play: {cut: exact-fails}
    say:
      en: We are back in the first stick. The 2 filled it exactly, and that failed. Using 1 + 1 in its place cannot be better, so we go back again. This rule is `exact fit failed`.
      zh: 现在退回了第一根。2 正好把它拼满，却失败了。换成 1 + 1 也不会更好，所以直接回溯。这条剪枝叫作`恰好拼满仍失败`。
    more:
      en: |
        Beside the 7 that failed, the other pieces were all cut by "first piece failed".

        Two 1s can do everything that a 2 can do, and they can also be used apart. So it is never
        better to spend the 1s here and keep the 2 for later.

        After this cut the 8 is taken out. It was the first piece of the first stick, so the search of
        length 10 is over.
      zh: |
        在失败的那个 7 旁边，其余小段都被“开头失败即回溯”剪掉了。

        2 能做到的事，两个 1 都能做到，而且两个 1 还可以分开用。所以在这里用掉两个 1、把 2 留到后面，绝不会更好。

        这次剪枝之后，8 也被取出。它是第一根木棍的第一段，所以原长 10 的搜索就此结束。

  - slide:
      en: |
        # Why these two rules lose no solution

        `First piece failed.` In any solution, the 7 is in one of the sticks still to build.
        We could build that stick next, starting with the 7. But we tried that, and it failed.

        `Exact fit failed.` Suppose that shorter pieces filled the gap, and led to a solution.
        Swap them with the piece that fitted exactly:

        ```
        [   8   ][1][1]              [   8   ][ 2  ]
        [  ...  ][ 2  ]    swap ->   [  ...  ][1][1]
        ```

        Both sticks keep their length. So the exact fit would have led to a solution too,
        and we know that it did not.
      zh: |
        # 为什么这两条剪枝不会漏解

        `开头失败`：假如有解，刚才的 7 一定在某根还没拼的木棍里。
        先拼这一根，从长到短地放，开头就是 7。可是这个分支已经失败了，矛盾。

        `恰好拼满仍失败`：假如不用恰好拼满的那一段，改用几个更短的小段能得到解，
        就把它们和那一段对调：

        ```
        [   8   ][1][1]              [   8   ][ 2  ]
        [  ...  ][ 2  ]    对调 ->   [  ...  ][1][1]
        ```

        两根木棍的长度都没有变。这样，用那一段恰好拼满也能得到解，矛盾。
    more:
      en: |
        Both proofs have the same shape. Suppose that a branch which we skip holds a solution. Move
        some pieces, and it becomes a solution in the branch that we have searched. That branch had
        none, so the skipped one has none either.

        This is called an `exchange argument`. It works for an empty stick and for an exact fit. It
        says nothing about a piece in the middle of a stick.
      zh: |
        两个证明的思路相同：假设被跳过的分支里有解，挪动几个小段，就能把它变成已经搜过的分支里的解。
        可是搜过的分支里没有解，所以被跳过的分支里也没有。

        这种方法叫作`交换论证`。它只适用于“给空木棍开头”和“恰好拼满”这两种情况，对放在木棍中间的小段并不成立。

  - panes: [silhouette]
    goto: 36
    toggles: [first-fails]
    say:
      en: This is the tree of length 10 again, with all seven prunings. One path of {nodes} nodes shows that it fails; our first three rules needed 502. The next length that divides 30 is {total.answer}, and that works.
      zh: 这还是原长 10 的那棵树，七条剪枝全部用上。只用前三条时要 502 个结点，现在一条 {nodes} 个结点的路径就说明了无解。下一个能整除 30 的原长是 {total.answer}，它就是答案。
    more:
      en: |
        "First piece failed" cuts six of the seven branches under the root. Once the 8 has failed to
        start the first stick, no other piece needs to try. The hatched part, numbered 7, is cut by
        "exact fit failed". {screen|When you switch a rule, the line at the top counts the nodes of all the
        lengths together, and not only those of length 10.|}

        The bar gives each node to the first cut on the way down from the root. That is not what a
        rule saves, because another rule might have cut the same nodes lower down.
      zh: |
        根下面的七个分支，有六个被“开头失败即回溯”剪掉了：用 8 给第一根开头失败之后，别的小段都不必再试。
        带网纹、编号为 7 的部分，是“恰好拼满仍失败”剪掉的。
        {screen|切换剪枝时，最上面一行统计的是所有原长的结点总数，不只是原长 10 的。|}

        横条把每个结点算在从根往下最先剪掉它的那条规则上。这个数并不等于这条规则省下的结点数，
        因为没有它，别的规则也可能在更深处剪掉这些结点。
    expect: {steps: 50}

  - board: |
      10
      6 2 8 2 5 10 8 8 5 3
    panes: [board, tree]
    goto: {event: back, where: {piece: 6}}
    say:
      en: "These pieces are 10, 8, 8, 8, 6, 5, 5, 3, 2 and 2, for sticks of 19."
      zh: 换一组小段：10、8、8、8、6、5、5、3、2、2。正在试的原长是 19。
    ask:
      question:
        en: After the 10, the 6 has just failed. May we go back without trying a 5?
        zh: 在 10 后面放 6，刚刚失败了。可以不试 5，直接回溯吗？
      choices:
        - text: {en: "yes, go back", zh: 可以回溯}
          because:
            en: But the 6 neither started the stick nor filled it, so neither proof applies. Going back would miss 10 + 5 + 2 + 2, and answer 57 in place of 19.
            zh: 可是 6 既不是开头，也没有恰好拼满，两个证明都用不上。直接回溯会错过 10 + 5 + 2 + 2，把答案 19 错算成 57。
        - text: {en: "no, try the 5", zh: 不行，要试 5}
          because:
            en: The 6 neither started the stick nor filled it, so neither proof applies. In fact 10 + 5 + 2 + 2 leads to the solution.
            zh: 6 既不是开头，也没有恰好拼满，两个证明都用不上。事实上，10 + 5 + 2 + 2 正好通向答案。
      answer: 2
    more:
      en: |
        Going back after every failure looks like the two rules that we proved, and it is faster. It is
        also wrong. The 6 does not belong with the 10, but it fits in another stick: the solution is
        10 + 5 + 2 + 2, then 8 + 8 + 3, and 8 + 6 + 5.
      zh: |
        “一失败就回溯”看起来和刚才证明的两条很像，而且更快，但它是错的。6 只是不该和 10 放在一起，
        它可以放进别的木棍。这组数据的解是 10 + 5 + 2 + 2、8 + 8 + 3 和 8 + 6 + 5。
    expect: {answer: 19}

  - board: |
      7
      2 7 1 8 4 7 1
    panes: [board, code]
    goto: {cut: first-fails}
    play: {cut: exact-fails}
    say:
      en: "`dfs` lays one piece, and returns true if all the sticks can be finished. The three prunings above \"choose\" each skip one piece. The two below \"undo\" end the whole loop."
      zh: "`dfs` 每次放一段，能拼完所有木棍就返回 true。“选择”上面的三条剪枝只跳过一个小段；“撤销”下面还有两条，会直接结束整个循环。"
    more:
      en: |
        - `a` holds the pieces, longest first, and `used` marks those that are laid. `k` counts them.
        - `len` is the length that we are trying, and `gap` is what the current stick lacks.
        - `from` is the first place in the list that this stick may still use.
        - `failed` is the length of the piece that last failed in this loop.

        `gap == len` means that the stick is empty, and `gap == a[i]` that the piece fits exactly.
        This command prints the whole program:

        ```
        searchlab code sticks --off too-little,same-rest,crowded,remainders,two-for-one
        ```
      zh: |
        - `a` 是从长到短排好的小段，`used` 标记哪些已经用过，`k` 是用过的段数。
        - `len` 是正在试的原长，`gap` 是当前这根木棍的缺口。
        - `from` 表示这根木棍只能从第几段往后选。
        - `failed` 是这个循环里上一次失败的小段的长度。

        `gap == len` 说明木棍还是空的，`gap == a[i]` 说明这一段恰好拼满。这条命令可以输出完整的程序：

        ```
        searchlab code sticks --off too-little,same-rest,crowded,remainders,two-for-one
        ```

  - board: |
      64
      2 25 44 33 34 32 35 15 13 44 25 7 34 45 24 46 13 21 12 47 12 41 41 37
      21 41 38 24 48 15 32 15 34 28 40 48 5 28 33 18 27 12 45 14 22 42 15 16
      24 20 28 35 18 13 33 12 47 46 19 24 45 48 21 32
    panes: [board, prunings]
    goto: end
    say:
      en: These 64 pieces are close to the contest's limit, and take only {nodes} nodes. The column "flipped" gives the nodes that the search needs when that one rule is switched off.
      zh: 这组数据有 64 段，接近原题的上限，却只用了 {nodes} 个结点。“切换后”一列，是单独关掉那一条剪枝时需要的结点数。
    more:
      en: |
        On the left, a piece too narrow for its number is left blank. The grey bars below are the pieces,
        which are all in use. [x] means that a rule is on.
        The column "cuts" counts how often each rule was used. The letters k and M mean thousand and
        million. A count that starts with > was stopped before the search had finished.

        A rule that saves little on this input may be the one that saves another input. That is why
        solutions to this problem use them all.
      zh: |
        左图里太窄的小段没有标出长度，下方的灰色表示小段已经全部用完。
        [x] 表示这条剪枝开着，“剪掉”一列是它用到的次数。以 > 开头的数，表示搜索还没结束就停止了计数。

        在这组数据上省得不多的剪枝，换一组数据可能就是关键。所以做这道题时，这些剪枝都要写上。
    expect: {answer: 113}

  - slide:
      en: |
        # Sticks in summary

        | Kind | Prunings |
        |---|---|
        | Feasibility | must divide the total; piece too long |
        | Ordering | longest first |
        | Redundancy | one order per stick; skip equal pieces |
        | Redundancy | first piece failed; exact fit failed |

        - `Use these ideas` to divide things into groups that are all alike.
        - `The cost` can still multiply with each extra piece.
        - `The usual mistake` is to go back after every failure. Only a first piece or an exact fit allows that.
        - `Solve next`: Luogu P1120 (this problem), then P1731 (birthday cake).
      zh: |
        # 小木棍小结

        | 类别 | 剪枝 |
        |---|---|
        | 可行性 | 原长须整除总长；放不下 |
        | 搜索顺序 | 从长到短 |
        | 等效冗余 | 同一根内不换序；跳过等长 |
        | 等效冗余 | 开头失败即回溯；恰好拼满仍失败 |

        - `什么时候用`：把一些东西分到若干个彼此没有区别的组里。
        - `时间代价`：最坏情况下，每多一段，结点数仍可能成倍增加。
        - `常见错误`：一失败就回溯。只有开头失败和恰好拼满仍失败才可以这样做。
        - `接着练`：洛谷 P1120（本题），然后是 P1731（生日蛋糕）。
    more:
      en: |
        There is no optimality pruning here. We try the lengths from short to long, so the first
        solution is the best one.

        Test your program on the pieces 1 and 2. The answer is 3, the total. If your loop stops at
        half the total, it will miss this answer. Then compare your program with a plain search on many small random inputs.
      zh: |
        这道题没有用最优性剪枝：原长是从小到大试的，第一个解就是最优解。

        写完程序后，先试试只有两段、长度分别为 1 和 2 的情况。答案是总长 3，只枚举到总长一半的程序容易漏掉它。
        然后再用许多随机的小数据，和不剪枝的搜索比较答案，这叫作`对拍`。
expect: {answer: 15}
