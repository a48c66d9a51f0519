format: 1
title: {en: "Constraint propagation: deduce, then guess", zh: 约束传播：先推理，再猜}
about:
  en: Fill every forced cell of a sudoku at once, strike out more candidates, and guess where it tells the most.
  zh: 把数独里能推出的格子一次填完，再多划掉一些候选数，然后在最有用的地方猜。
problem: sudoku
algorithm: dfs
board: "800601000020907000000080000086090020309004000000806004090100200000070300705000010"
on: [hidden-single]
panes: [board, tree]
pages:
  - slide:
      en: |
        # Constraint propagation

        In a sudoku, each row, column and 3 × 3 box must hold the digits 1 to 9 once each. We call
        these 27 groups of cells the `units`. A blank's `candidates` are the digits that still fit.

        A cell is `forced` in two cases.

        - It has only one candidate.
        - It is the last place for some digit in a unit.

        Filling a forced cell removes candidates nearby, and that may force more cells. Following
        this chain to its end is called `constraint propagation`.

        A search that deduces well has little left to guess. How little?
      zh: |
        # 约束传播

        数独要求每行、每列、每个 3 × 3 的宫里，1 到 9 各出现一次。这 27 组格子都叫作`单元`。
        一个空格还能填的数字叫作它的`候选数`。

        有两种情况可以直接`推出`一个格子：

        - 它只剩一个候选数。
        - 它是某个数字在某个单元里的唯一位置。

        填上推出的格子，周围的候选数就会变少，可能又推出新的格子。这样一直推到底，叫作`约束传播`。

        推理做得好，需要猜的就很少。能少到什么程度？
    more:
      en: |
        A constraint is a rule that the answer must obey, such as "the digits of row 1 all differ".
        The lesson `cells-or-digits` introduces the two kinds of forced cell. This lesson uses them
        together, and then adds three more ideas.
      zh: |
        约束就是答案必须满足的条件，比如“第 1 行的数字互不相同”。`cells-or-digits` 一课介绍了
        这两种推法。这一课先把它们合在一起用，再加上三个新办法。

  - goto: {event: enter, nth: 4}
    say:
      en: This search fills one blank at each node, and takes forced cells first. So far each node has had just one child to enter. The whole search takes {total.nodes} nodes, and most of them are like these.
      zh: 这个搜索每个结点只填一格，能推出的格子先填。到目前为止，每个结点都只有一个子结点可走。整个搜索要 {total.nodes} 个结点，大部分都是这样的。
    more:
      en: |
        Every node costs time: the search must find the next cell, try its digits, and come back
        later. At a forced cell, only one digit survives all that work. The real decisions are the
        few places where the tree forks.
      zh: |
        每个结点都要花时间：找下一个格子，逐个试数字，之后还要回溯。可是在能推出的格子上，
        忙了半天也只有一个数字可填。真正的决策只发生在少数几个分叉的地方。

  - goto: start
    panes: [board]
    ask:
      question:
        en: Rows 5 and 6 have a 4, so the middle left box must have its 4 in row 4, column 1. Which digit is then forced in row 7, column 1?
        zh: 第 5、6 行都有 4，所以左边中间那一宫的 4 只能填在第 4 行第 1 列。这时第 7 行第 1 列只能填几？
      answer: 6
      because:
        en: Its row, column and box have 1, 2, 3, 5, 7, 8 and 9. The new 4 leaves only 6.
        zh: 它所在的行、列、宫里已有 1、2、3、5、7、8、9，再加上新填的 4，就只剩 6 了。
    more:
      en: |
        We write (7,1) for the cell in row 7, column 1. At first it has two candidates, 4 and 6, so
        it is not forced. It becomes forced only because (4,1) was filled. One deduction has led to
        the next.
      zh: |
        第 7 行第 1 列的格子记作 (7,1)。它起初有 4 和 6 两个候选数，还推不出来。填了 (4,1) 之后，
        它才被推出来：一步推理引出了下一步。

  - on: [propagate]
    goto: iteration
    say:
      en: Now one node fills all the forced cells. The small numbers give the order, in `waves`. The 4 is in wave 1. It forces the 6 below it in wave 2, and that 6 forces two more.
      zh: 现在一个结点就把能推出的格子全部填完。右上角的小数字表示它是第几`批`推出的：4 在第 1 批，它推出下方第 2 批的 6，这个 6 又推出另外两格。
    more:
      en: |
        An underlined digit was the last place for that digit in some unit. A digit with no line
        was the only candidate of its cell.

        After {forced} cells, nothing more is forced. Only now does the search guess. It takes a
        cell with the fewest candidates, and those cells are lit.
      zh: |
        带下划线的数字，是它在某个单元里的唯一位置；不带下划线的，是那一格唯一的候选数。

        填完这 {forced} 格，就再也推不动了，这时搜索才开始猜。它会选候选数最少的格子，
        也就是图中亮起的那几格之一。

  - goto: {cut: propagate}
    say:
      en: We guess {digit} in {cell}, and the waves run on until {other} has no candidate. Every step was forced, so the guess itself was wrong.
      zh: 我们猜 {cell} 是 {digit}，然后一批批往下推，直到 {other} 没有候选数。中间每一步都是必然的，所以错的只能是这次猜测。
    more:
      en: |
        This is why the cut is safe. Any solution with {digit} in {cell} would also have every
        forced digit, so it would have no digit for {other}. There is no such solution.

        The search throws away the guess and all {forced} forced cells together. A small + marks
        a wave after the ninth.
      zh: |
        这就是剪枝安全的原因：如果某个解在 {cell} 填了 {digit}，它就必须包含推出的每一个数，
        于是 {other} 无数可填。这样的解不存在。

        搜索把这次猜测连同推出的 {forced} 格一起撤销。第 9 批以后的都用小加号表示。

  - goto: end
    panes: [silhouette]
    toggles: [propagate]
    say:
      en: Each node is now a guess, and there are only {nodes}. With one blank for each node there were {off.propagate}. The deductions are the same, but a program can make them faster in one loop.
      zh: 现在每个结点都是一次猜测，一共只有 {nodes} 个；每个结点只填一格时有 {off.propagate} 个。推理还是那些推理，但放在一个循环里做要快得多。
    more:
      en: |
        Do not read these two counts as a ratio of times, because each node now does much more work.
        The gain is that the order of the deductions does not matter. A program may keep each digit's
        places as the bits of a number, and make a whole wave with a few operations.
      zh: |
        不要把这两个数之比当成用时之比，因为现在每个结点做的事多得多。好处在于推理的先后顺序无关紧要，
        所以程序可以把每个数字的可填位置存成二进制位，用几次位运算就推出一整批。

  - on: [locked-candidates]
    goto: {cut: locked-candidates}
    say:
      en: Here is a third deduction. The 4 of row 2 has two places, and both are in the top right box. So that box gets its 4 from row 2, and its other cells cannot be 4.
      zh: 再看第三种推理。第 2 行的 4 还有两个位置，都在右上角的宫里。所以这一宫的 4 一定在第 2 行，宫里其他格子都不能填 4。
    more:
      en: |
        We do not know which of the two places is right, and we do not need to. The 4 is `locked`
        into the three cells that the row shares with the box. Players call this `locked candidates`.

        It also works the other way. If all of a box's places for a digit lie in one row or column,
        we strike the digit out of the rest of that line.

        The word "all" matters. If row 2 had one more place for 4 in another box, the 4 might go
        there, and we could strike out nothing.
      zh: |
        两个位置哪个对，我们并不知道，也不需要知道。这个 4 被`锁`在了这一行与这一宫相交的三格里，
        这种推理叫作`区块排除`。

        反过来也成立：如果某个数字在一宫里的位置全在同一行或同一列，就可以从那一行或那一列的其余格子里划去它。

        “全在”两个字很关键。只要第 2 行的 4 在别的宫里还有一个位置，4 就可能填在那里，什么也不能划。

  - on: [most-peers]
    goto: iteration
    panes: [board, order]
    say:
      en: Several cells have two candidates. Which should we guess at? A cell's `peers` are the cells in its row, column and box. We take the cell with the most blank peers, which are shaded.
      zh: 有好几格都剩两个候选数，先猜哪一格？与一格同行、同列或同宫的空格，叫作它的`相关空格`。我们选相关空格最多的那一格，图中用底色标出了它们。
    more:
      en: |
        A digit removes candidates only from its blank peers. The more of them there are, the more
        cells the guess is likely to force, and the sooner a wrong guess fails. Textbooks call this
        the `degree heuristic`.

        It only changes the order, so it cannot lose a solution. Locks took this puzzle from
        {page6.nodes} nodes to {page7.nodes}, and this rule takes it to {total.nodes}.
      zh: |
        填一个数，只能划掉相关空格里的候选数。相关空格越多，这次猜测通常能推出的格子就越多，
        猜错了也发现得越早。教科书上把这叫作`度启发式`。

        它只改变顺序，不会漏解。区块排除把这道题从 {page6.nodes} 个结点减到 {page7.nodes} 个，
        这条规则又减到 {total.nodes} 个。

  - panes: [code, board]
    goto: {cut: propagate}
    say:
      en: "`deduce` fills forced cells and strikes out locked candidates, until nothing changes. It notes each change in `trail`, so that `undo` can take them all back."
      zh: "`deduce` 反复填入推出的格子、做区块排除，直到没有变化。每一处改动都记在 `trail` 里，回溯时由 `undo` 全部撤销。"
    more:
      en: |
        `fits(p, d)` tells whether d is a candidate of the blank p, and `ban` holds the candidates
        that locks have struck out. `stuck` looks for a blank with no candidate, or a digit with no
        place in some unit.

        Before a guess, `mark` remembers the length of the trail. If the guess fails, `undo` goes
        back to that length, and then the guess itself is erased.

        This command prints the whole program:

        ```
        searchlab code sudoku
        ```
      zh: |
        `fits(p, d)` 判断 d 是不是空格 p 的候选数，`ban` 记录被区块排除划掉的候选数。
        `stuck` 检查有没有无数可填的空格，或者在某个单元里无处可填的数字。

        猜之前，先用 `mark` 记下 `trail` 的长度。猜错了，`undo` 就撤销到这个长度，再擦掉猜的那个数。

        这条命令可以输出完整的程序：

        ```
        searchlab code sudoku
        ```

  - board: "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
    goto: end
    panes: [board, prunings]
    say:
      en: Arto Inkala made this puzzle to be very hard. It takes {nodes} nodes, against {off.propagate} without "fill all forced cells". But "most blank peers first" is unlucky here, for without it we need only {off.most-peers}.
      zh: 这是 Arto Inkala 特意设计的难题，现在只要 {nodes} 个结点，去掉约束传播则要 {off.propagate} 个。不过“相关空格最多的优先”这次运气不好，去掉它反而只要 {off.most-peers} 个。
    more:
      en: |
        An ordering is a rule of thumb. This one helps on average, and still loses on some puzzles.
        To judge a rule, put many puzzles in a file, one on each line, and run:

        ```
        searchlab compare sudoku FILE
        ```
      zh: |
        搜索顺序只是经验法则。这条规则平均来说有好处，但在有些题上会吃亏。要评价一条规则，
        可以把许多道题写进一个文件，每行一题，然后运行：

        ```
        searchlab compare sudoku FILE
        ```

  - board: "...9....7.75.....4....1...3..........1...........2.........8...4...73.........56."
    on: [pigeonhole]
    goto: {cut: pigeonhole}
    panes: [board]
    say:
      en: This puzzle has no solution. Row 8 and column 9 both have 3, 4 and 7, so the last box has only two cells for those three digits. Without this test, the search takes {off.pigeonhole} nodes to give up.
      zh: 这道题无解：第 8 行和第 9 列都已有 3、4、7，最后一宫只剩两格，放不下这三个数。不做这个检查，搜索要 {off.pigeonhole} 个结点才能发现无解。
    more:
      en: |
        This is the `pigeonhole principle`: k digits need at least k cells, and k blanks need at
        least k digits. Propagation does not see it, because each digit still has two places. So the
        search fills the rest of the grid in thousands of ways, and fails at that box every time.
        With the test, every first guess is cut, whichever cell it is in.

        The program tests each unit by trying to give every blank a different candidate, which is
        a bipartite matching. That is slow, so it is done only while the blanks have more than 240
        candidates in all. A grid with fewer is soon searched anyway.
      zh: |
        这就是`抽屉原理`：k 个数字至少要有 k 个格子，k 个空格至少要有 k 个数字。约束传播看不出来，
        因为每个数字都还有两个位置。于是搜索用成千上万种方法去填别处，每次都在这一宫失败。
        有了这个检查，第一步不管猜哪一格，都会马上被剪掉。

        程序的检查办法是：在每个单元里，试着给每个空格分一个不同的候选数，也就是做一次二分图匹配。
        这很慢，所以只在所有空格的候选数总共超过 240 个时才做；候选数更少的盘面，本来就很快能搜完。

  - slide:
      en: |
        # Constraint propagation in summary

        - `Use it` when one choice rules out others, as in sudoku, colouring or timetables.
        - `Write it` as a loop that runs after each guess, until nothing changes or some cell or
          digit has no choice left.
        - `Its cost` is more work at each node. Add a deduction only if it saves more time than it takes.
        - `The usual mistake` is to undo the guess, and to forget the cells that it forced.
        - `Solve next`: POJ 3074 (hard sudokus), then POJ 3076 (16 × 16).
      zh: |
        # 约束传播小结

        - `什么时候用`：一个选择会排除别的选择时，比如数独、染色、排课表。
        - `怎么写`：每猜一次就循环推理，直到没有变化，或者某个格子、某个数字已经无可选择。
        - `时间代价`：每个结点要做更多的事。一种推理省下的时间比它花掉的多，才值得加。
        - `常见错误`：回溯时只撤销了猜的那个数，忘了撤销由它推出的格子。
        - `接着练`：POJ 3074（较难的数独），然后是 POJ 3076（16 × 16）。
