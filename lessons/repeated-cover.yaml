format: 1
title:
  en: Repeated cover
  zh: 重复覆盖
about:
  en: When rows may overlap, the links remove less, and an estimate has to do the pruning.
  zh: 允许行互相重叠，链表能删的就少了，剪枝得靠估价函数。
problem: set-cover
board: |
  6 7
  1 0 0 0 1 0 1
  0 0 0 1 0 0 1
  1 1 0 0 0 0 0
  0 1 1 1 0 1 0
  1 0 1 1 0 1 1
  0 0 1 0 1 0 0
panes: [board, tree]
pages:
  - slide:
      en: |
        # Dancing links: repeated cover

        Choose as few rows of a matrix as you can, so that every column has `at least` one 1 in
        them. This is `repeated cover`, also called set cover.

        ```
             A B C
        r1   1 1 0      r1 and r2 cover every column.
        r2   0 1 1      Column B is covered twice, and that is allowed.
        r3   1 0 0      No single row is enough, so the answer is 2.
        ```

        An exact cover allowed only one 1 in each column. Now the rows may overlap, and the hard
        part is to use the fewest.
      zh: |
        # 舞蹈链：重复覆盖

        从矩阵中选出尽量少的行，使每一列`至少`有一个 1。这个问题叫作`重复覆盖`，也叫集合覆盖。

        ```
             A B C
        r1   1 1 0      r1 和 r2 覆盖了所有的列。
        r2   0 1 1      B 列被覆盖了两次，这是允许的。
        r3   1 0 0      只选一行不够，所以答案是 2。
        ```

        精确覆盖要求每列只有一个 1。现在各行可以重叠，难点在于用的行要最少。

  - say:
      en: It is tempting to take r5, which has the most 1s. But that leaves B and E, and no row has both. So we search with a `limit` on the number of rows, and raise it by one until we find a cover.
      zh: r5 的 1 最多，很想先选它。可是这样会剩下 B 和 E，没有哪一行同时有这两列。所以还得搜索：给行数定一个`上限`，找不到解就把上限加一。
    more:
      en: |
        Starting with r5 takes three rows, but r1 and r4 cover everything with two. The line "size"
        counts the rows that have a 1 in each column.

        Searching again with a larger limit each time is `iterative deepening`. Every smaller limit
        has failed, so the first cover that we find has the fewest rows.
      zh: |
        先选 r5 一共要三行，而 r1 和 r4 两行就够了。最下面一行数的是每一列有几个 1。

        每次放宽上限再搜一遍，这就是`迭代加深`。更小的上限都已经失败了，
        所以最先找到的解用的行一定最少。

  - board: |
      6 7
      1 1 0 0 0 0 0
      0 0 1 0 0 1 0
      0 0 0 0 0 1 1
      0 1 1 1 0 0 0
      0 0 1 0 1 0 1
      1 0 0 1 1 0 0
    panes: [links, board]
    goto: enter
    play: {event: cover, nth: 2}
    say:
      en: Here is another matrix, where we take r1. A second 1 in a column does no harm now, so the other rows must stay. We remove only the covered columns, by taking their nodes out of their rows.
      zh: 换一个矩阵，先选 r1。现在一列有两个 1 也没关系，所以其他的行都要留着。我们只删掉被覆盖的列，把这些列的链表结点从各自的行里摘下来。
    more:
      en: |
        In an exact cover, taking r1 would strike out r4 and r6, which share a column with it. Here
        we may still need them for their other columns.

        The step's sentence has two numbers. `g` is how many rows we have taken, and `h` estimates
        how many more we need. The next page shows how h is worked out.
      zh: |
        如果是精确覆盖，选了 r1 就要划掉和它有公共列的 r4、r6。而在这里，
        我们可能还要靠它们去覆盖别的列。

        步骤说明里有两个数：`g` 是已经选了几行，`h` 估计至少还要选几行。下一页会讲 h 怎么算。

  - goto: {cut: f-limit}
    panes: [board, tree]
    say:
      en: We have taken g rows, and h estimates how many more we need. Pick an uncovered column, count 1, and cross off every column that shares a row with it. Repeat. If f = g + h is over the limit, we cut.
      zh: 已选了 g 行，h 估计至少还要几行：取一个未覆盖的列，计 1，划掉所有和它有公共行的列，如此重复。如果 f = g + h 超过上限，就剪枝。
    more:
      en: |
        After r1 and r4, columns E, F and G are left. We pick E, and cross off G, because r5 has
        both. Then we pick F. So h is 2.

        No row covers two of the picked columns, so each of them needs a row of its own. That is why
        h is never too large, and the cut is safe. Iterative deepening with such an estimate is
        called `IDA*`.
      zh: |
        选了 r1 和 r4 之后，还剩 E、F、G 三列。先取 E，因为 r5 同时有 E 和 G，所以划掉 G；再取 F。
        于是 h 等于 2。

        取出的列中，任意两列都不能被同一行覆盖，所以它们各要一行。因此 h 不会估大，剪枝是安全的。
        带有这种估价的迭代加深叫作 `IDA*`。

  - ask: h
    say:
      en: Row r6 takes the place of r4. Pick uncovered columns from the left.
      zh: 把 r4 换成 r6。从左往右取未覆盖的列。
    more:
      en: |
        After r1 and r6, columns C, F and G are left. We pick C. It shares r2 with F and r5 with G,
        so both are crossed off, and h is 1. In truth we need two more rows, but an estimate that is
        too small is safe.

        We must cross off the columns of every row that has C. If we used only r2, we would count G
        as well. But r5 covers both C and G, so they do not need a row each. On another matrix, that
        mistake makes h too large.
      zh: |
        选了 r1 和 r6 之后，还剩 C、F、G 三列。先取 C：它和 F 同在 r2，和 G 同在 r5，
        所以两列都被划掉，h 等于 1。实际上还要两行，但估小了是安全的。

        含有 C 的每一行都要用来划列。如果只用 r2，就会把 G 也算进去。可是 r5 能同时覆盖 C 和 G，
        它们并不是各要一行。换一个矩阵，这个错误就会使 h 估大。

  - goto: {cut: tried-row}
    say:
      en: Rows can overlap, so the search could reach the same set of rows in several orders. We have already tried r1 with {move}, and it failed. So the branches that come after it skip {move}.
      zh: 各行可以重叠，所以同一组行可能按不同的顺序被选到。r1 加 {move} 已经试过，而且失败了，所以排在它后面的分支都不再选 {move}。
    more:
      en: |
        This branch would take r1, r6 and r4. The earlier branch r1, r4 was free to add r6, and it
        found no cover within the limit. The same rows in another order cannot do better.

        The ban lasts only while r1 is taken. When the search goes back above that node, r4 may be
        used again.
      zh: |
        这个分支要选的是 r1、r6、r4。而之前 r1、r4 那个分支本来就可以再选 r6，
        它在上限之内没有找到解。同样的几行换个顺序，结果不会更好。

        这条禁令只在选着 r1 时有效。搜索退回到更上层之后，r4 又可以用了。

  - panes: [code]
    goto: {cut: f-limit}
    play: enter
    say:
      en: "`dance(g)` first tests g + `h()` against the limit. Then it picks a column, and tries each of its rows. A row that has failed is `banned` for the later branches."
      zh: "`dance(g)` 先检查 g + `h()` 是否超过上限，再选一列，逐个尝试其中的行。失败了的行记入 `banned`，后面的分支不再选它。"
    more:
      en: |
        Here `cover(x)` takes a node, and not a header. It walks down the column of x, and takes
        every other node there out of its row, the header too. Node x stays, so that we can still
        walk along the chosen row.

        In `h()`, `done` marks the columns that are crossed off. `tried` lists the rows that this
        call has banned, so that it can allow them again. `solve` raises `limit` until `dance(0)`
        succeeds.

        This command prints the whole program:

        ```
        searchlab code set-cover
        ```
      zh: |
        这里 `cover(x)` 的参数是一个链表结点，而不是列首。它沿着 x 所在的列往下走，
        把其余的链表结点（包括列首）从各自的行里摘下来。x 自己留着，这样才能继续沿着选中的行走。

        在 `h()` 里，`done` 标记已经划掉的列。`tried` 记下这次调用禁用了哪些行，
        返回前要解除。`solve` 不断增大 `limit`，直到 `dance(0)` 成功。

        这条命令可以输出完整的程序：

        ```
        searchlab code set-cover
        ```

  - board: |
      36 36
      0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0
      1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 0 1 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 0
      0 0 0 0 0 1 0 0 0 0 0 0 0 1 0 0 1 0 0 0 0 0 0 0 0 0 0 1 0 0 0 1 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0
      0 0 0 0 0 0 1 0 0 0 0 0 0 1 0 0 0 0 0 0 0 1 0 0 0 0 1 0 1 0 1 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 1 0 1 0 0 0 0 1 0
      1 1 0 1 0 0 0 1 0 0 0 0 0 0 1 0 0 0 0 1 0 0 1 0 0 0 0 1 0 0 0 0 0 0 0 0
      0 1 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0
      0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0
      0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0
      1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 1 0 0 0 1 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 1 0 0 0 0 1 0 0 0 0 0
      0 0 0 1 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 1 0 0 0 0 0 1 0 0 0 0 0
      0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 0 1 0 1 0 0 0 1 0 0 1
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1
      0 0 0 0 1 0 0 0 0 0 1 1 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0
      0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 1 0 0 1 0 0 0 0 1 0 0 0 0 0 1 0 0 0 1 0 0 1 0 0 0 0 0 1 0 1 0 0
      0 0 0 0 1 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 1 0 0 0
      0 0 0 0 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 1
      0 0 0 0 1 0 0 0 0 0 1 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 1 0 0 0 0 0
      0 0 1 0 0 0 0 0 0 0 1 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 1 0 0 1 0 0 0 0 0 0
      0 0 1 0 0 0 1 1 0 0 0 1 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1
      0 1 0 0 0 0 0 0 0 0 0 1 0 0 0 1 0 0 1 1 0 0 0 1 0 0 0 1 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 1 0 0 0 1 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 1 0 0 1 0 0 0 0 1 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    panes: [silhouette, prunings]
    goto: end
    toggles: [f-limit, tried-row, fewest-first]
    say:
      en: This matrix has 36 rows and 36 columns, and needs {answer} rows. Over all the limits, the search takes {nodes} nodes. Without the estimate it takes {off.f-limit}, and with all three rules off it takes {off.all}.
      zh: 这个矩阵有 36 行 36 列，最少要选 {answer} 行。各个上限加起来，一共 {nodes} 个搜索树结点。不用估价要 {off.f-limit} 个，三条规则全关掉则要 {off.all} 个。
    more:
      en: |
        The picture shows only the tree for the last limit, where the search stops at its first
        cover. Its counts give each skipped node to the first rule that cut it. The numbers in the
        text come from searching again with a rule off.

        With only "row already tried" off, the search takes {off.tried-row} nodes. With only "fewest
        rows first" off, it takes {off.fewest-first}.
      zh: |
        图中只画了最后一个上限的搜索树，这一轮找到第一个解就停止了。
        图中的数把每个跳过的结点算给最先剪掉它的规则；文字里的数则是关掉规则后重新搜索得到的。

        只关掉“试过的行不再选”，要 {off.tried-row} 个结点；只是不再优先选行数最少的列，
        要 {off.fewest-first} 个。
    expect: {answer: 9}

  - slide:
      en: |
        # Repeated cover in summary

        - `Use it` when each demand must be met at least once, with the fewest choices.
        - `Write it` with links that remove columns but keep rows. Raise a limit on the rows, and
          cut when g + h is over it.
        - `Its cost` grows quickly with the answer, so it suits small answers.
        - `The usual mistakes` are to strike out rows as in an exact cover, and to cross off the
          columns of only one row when working out h.
        - `Solve next`: Luogu P2831 (birds and pigs). Each shot is a row, and each pig is a column.
      zh: |
        # 重复覆盖小结

        - `什么时候用`：每条限制至少要满足一次，而且决策的个数要最少。
        - `怎么写`：链表只删列、不删行。对行数做迭代加深，g + h 超过上限就剪枝。
        - `时间代价`：随答案的增大而迅速增长，适合答案较小的题。
        - `常见错误`：像精确覆盖那样把行删掉；计算 h 时只划掉其中一行的列。
        - `接着练`：洛谷 P2831（愤怒的小鸟），每条抛物线是一行，每只猪是一列。
expect: {answer: 2}
