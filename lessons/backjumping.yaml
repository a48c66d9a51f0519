format: 1
title: {en: "Backjumping: do not fail twice for one reason", zh: 回跳：同一个原因不必失败两次}
about:
  en: A small exact cover can take for ever if the search repeats one failure. Drop equal rows, and jump back to the cause.
  zh: 同一个失败反复出现，很小的精确覆盖也会搜不完。去掉相同的行，失败时直接跳回起因。
problem: exact-cover
algorithm: dfs
board: |
  7 5
  1 0 0 0 0
  1 0 0 0 0
  0 1 0 0 0
  0 1 0 0 0
  0 0 1 1 0
  0 0 0 1 1
  0 0 1 0 1
panes: [board, tree]
pages:
  - slide:
      en: |
        # Backjumping

        In an exact cover, we choose rows so that each column has exactly one 1.
        These three rows cannot cover their three columns, since each row covers two:

        ```
        C D E
        1 1 0
        0 1 1
        1 0 1
        ```

        A search sees that in three nodes. Now add 40 other columns, each with two rows of its own.
        The matrix is still small, but the same search takes over a million million nodes.
      zh: |
        # 回跳

        精确覆盖要选出若干行，使每一列恰好有一个 1。
        下面三行覆盖不了这三列，因为每一行都恰好覆盖两列：

        ```
        C D E
        1 1 0
        0 1 1
        1 0 1
        ```

        搜索只用三个结点就能发现这一点。现在另外加上 40 列，每列各有两行。
        矩阵仍然很小，同样的搜索却要一万亿个以上的结点。

  - goto: end
    say:
      en: Here we add only the columns A and B. The search covers them in four ways, and after each it fails on C, D and E in the same way. Every further column would double these {nodes} nodes.
      zh: 这里只加了 A、B 两列。覆盖它们有四种方法，每一种之后，搜索都在 C、D、E 上以同样的方式失败。每多一列，这 {nodes} 个结点就要翻一倍。
    more:
      en: |
        The search branches on the column with the fewest rows. That does not help here, because every
        column has two. In the tree, the pair of dead ends r5 and r7 appears four times.

        A search that repeats one failure under choices that have nothing to do with it is said to `thrash`.
      zh: |
        搜索总是在行数最少的列上分支。可是这里每一列都有两行，这条规则帮不上忙。在右边的树里，r5 和 r7 这一对死路出现了四次。

        失败的原因和前面的选择毫无关系，搜索却在每一种选择之下都重新失败一遍，时间就是这样浪费掉的。
    expect: {nodes: 15}

  - on: [same-row]
    goto: end
    say:
      en: Rows r1 and r2 are equal, so one of them is in a cover only if the other could be. We `drop equal rows` before the search starts, and keep the first of each kind. {nodes} nodes are left.
      zh: r1 和 r2 完全相同，一个不行，另一个也一定不行。所以在搜索开始之前，`相同的行只留一个`。现在只剩 {nodes} 个结点。
    more:
      en: |
        This is the same idea as skipping equal pieces in the sticks. Dropping the rows at the start has
        a second use: the size of a column now says how many really different choices it has.

        If we count the covers, we must not lose the dropped rows. A cover that uses one row with 2
        copies and one with 3 stands for 2 × 3 = 6 covers.
      zh: |
        这和小木棍里的“跳过等长”是同一个道理。一开始就去掉还有一个好处：一列的行数，现在就是它真正不同的选择的个数。

        如果要统计解的个数，去掉的行不能漏算。一个解用到的两行分别有 2 份和 3 份，它就代表 2 × 3 = 6 个解。
    expect: {nodes: 5}

  - board: |
      9 7
      1 1 0 0 0 0 0
      1 0 0 0 0 0 0
      0 1 0 0 0 0 0
      0 0 1 1 0 0 0
      0 0 1 0 0 0 0
      0 0 0 1 0 0 0
      0 0 0 0 1 1 0
      0 0 0 0 0 1 1
      0 0 0 0 1 0 1
    goto: end
    say:
      en: No two of these rows are equal, yet the search repeats itself again. Row r1 does just what r2 and r3 do together. We need a rule that asks why the search failed.
      zh: 这个矩阵没有相同的行，搜索却又在重复了：r1 的作用和 r2、r3 合起来完全一样。我们需要一条会追问“为什么失败”的剪枝。
    more:
      en: |
        The matrix has three parts that share no column: A and B, then C and D, then E, F and G. The
        last part has no cover. The search finds that out once for each way to cover the other two.
      zh: |
        这个矩阵分成互不相干的三部分：A 和 B，C 和 D，还有 E、F、G。最后一部分无解。
        前两部分每换一种覆盖方法，搜索就要把这件事重新发现一次。

  - on: [backjump]
    goto: {event: back, nth: 3}
    play: {cut: backjump, nth: 2}
    say:
      en: Below r4, the search got stuck in the marked columns, so they are to `blame`. Taking r4 removed none of their rows. No other row here can help, so we `backjump`, and then again past r1.
      zh: 选了 r4 之后，搜索卡在了标出的那几列上，失败的`起因`就是它们。r4 没有划掉这些列里的任何一行，所以换别的行也没用，直接`回跳`。r1 也是这样。
    more:
      en: |
        A dead end blames its column that has no row left. A node whose rows have all failed blames the
        column on which it branched, and every column that its children blamed.

        Those columns cannot all be covered by the rows that they have. If they had the very same rows
        before r4 was taken, then they could not be covered at that time either. So the parent fails
        too, and it passes the same blame on to its own parent.
      zh: |
        走进死路时，起因是那个一行都不剩的列。一个结点的各行都失败了，起因就是它分支的那一列，再加上各个子结点的起因。

        这些列用现有的行是覆盖不了的。如果在选 r4 之前，它们的行和现在完全一样，那么那时就已经覆盖不了了。
        所以父结点也必定失败，它再把同样的起因交给自己的父结点。

  - board: |
      5 4
      1 1 0 0
      1 0 0 0
      0 1 1 1
      0 1 1 0
      0 1 0 1
    goto: enter
    say:
      en: In this matrix, column A has the rows r1 and r2. After r1, column C has no row left.
      zh: 换一个矩阵。A 列有 r1 和 r2 两行。选了 r1 之后，C 列一行也不剩了。
    ask:
      question:
        en: Column C is to blame, and r1 has no 1 in column C. May we jump back without trying r2?
        zh: 失败的起因是 C 列，而 r1 在 C 列没有 1。可以不试 r2，直接回跳吗？
      choices:
        - text: {en: "yes, jump back", zh: 可以回跳}
          because:
            en: But r1 removed r3 and r4, the rows of column C. So r1 caused the failure. Jumping back would miss the cover r2, r3.
            zh: 可是 r1 划掉了 C 列的 r3 和 r4，失败正是它造成的。回跳会错过 r2、r3 这个解。
        - text: {en: "no, try r2", zh: 不行，要试 r2}
          because:
            en: Row r1 removed r3 and r4, the rows of column C. So r1 caused the failure. In fact r2 and r3 are a cover.
            zh: r1 划掉了 C 列的 r3 和 r4，失败正是它造成的。事实上，r2 和 r3 就是一个解。
      answer: 2
    more:
      en: |
        A row never has a 1 in a blamed column, because a blamed column is still uncovered. What matters
        is whether the row clashes with some row of that column. Here they clash in column B.
      zh: |
        选中的行在起因列里永远不会有 1，因为起因列是还没有覆盖的列。要看的是它是否和那一列里的某一行冲突。这里它们在 B 列冲突。

  - board: |
      A B C D E F G H I J K L M
      A B
      A
      B
      C D
      C
      D
      E F
      E
      F
      G H
      G
      H
      I J
      I
      J
      K L
      L M
      K M
    panes: [code]
    goto: {cut: backjump}
    say:
      en: "`blamed` holds the rows of the blamed columns, and `clash[r]` the rows that r removes. If they share no live row, we return at once, and leave `blamed` as it is."
      zh: "`blamed` 是起因列里的行，`clash[r]` 是选 r 会划掉的行。如果两者没有共同的可选行，就立刻返回，`blamed` 保持不变。"
    more:
      en: |
        `mine` starts with the rows of this node's column, and collects what each child blames. It
        becomes `blamed` only when every row has been tried. These commands print the whole program, on
        bit sets and on dancing links:

        ```
        searchlab code exact-cover
        searchlab code exact-cover --algorithm dlx
        ```
      zh: |
        `mine` 一开始是本结点分支列里的行，再把每个子结点的起因收集进来。所有的行都试完之后，它才成为新的 `blamed`。
        这两条命令分别输出位集合和舞蹈链的完整程序：

        ```
        searchlab code exact-cover
        searchlab code exact-cover --algorithm dlx
        ```

  - panes: [silhouette]
    goto: end
    toggles: [backjump]
    say:
      en: This matrix has five parts with two covers each, and one part with none. Backjumping takes {nodes} nodes in place of {off.backjump}. One more part would add one node, where it used to double them.
      zh: 这个矩阵有五个部分各有两种覆盖方法，还有一个部分无解。回跳只要 {nodes} 个结点，不回跳要 {off.backjump} 个。再加一个部分，原来要翻倍，现在只多一个结点。
    more:
      en: |
        The search never looked for separate parts. It only asked which rows had touched the columns
        that failed. So the rule also works when a few rows join the parts together, and when a matrix
        falls into parts only after some rows have been chosen.
      zh: |
        搜索并没有去寻找互不相干的部分，它只是追问哪些行影响过失败的列。
        所以，即使有少数几行把各部分连在一起，或者矩阵要在选了几行之后才分开，这条剪枝同样有效。

  - slide:
      en: |
        # Backjumping in summary

        - `Use it` when a failure deep in the tree has nothing to do with the choices just above it.
        - `The cost` is one set of columns for each node on the path. Where every choice affects the others, as in a tiling, it saves little.
        - `The usual mistake` is to blame only the last dead end. A node must collect the blame of all its children.
        - `When counting`, never jump back from a subtree that held a solution.
        - `Solve next`: Luogu P4929 (exact cover), with both rules.
      zh: |
        # 回跳小结

        - `什么时候用`：树的深处出现的失败，和紧挨着它的那些选择无关。
        - `时间代价`：路径上的每个结点要记一个列的集合。如果各个选择彼此都有影响，比如铺砖，它省不了多少。
        - `常见错误`：只记最后一条死路的起因。一个结点必须收集所有子结点的起因。
        - `计数时`：找到过解的子树不算失败，不能从那里回跳。
        - `接着练`：洛谷 P4929（精确覆盖），把这两条都加上。
