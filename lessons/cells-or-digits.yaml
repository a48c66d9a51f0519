format: 1
title:
  en: "Sudoku: branch on cells, or on digits?"
  zh: 数独：枚举格子，还是枚举数字？
about:
  en: "\"What goes here?\" and \"Where does this go?\" give different trees. Ask whichever has fewer answers."
  zh: “这格填什么”和“这个数填哪”是两棵不同的树。哪个答案少，就问哪个。
problem: sudoku
algorithm: dlx
board: "702504000000000500004010902000000009030100400160097030070000300006000000000380000"
set: {branch: cells}
panes: [board, tree]
pages:
  - slide:
      en: |
        # Sudoku: branch on cells, or on digits?

        In a sudoku, every row, column and 3 × 3 box must hold each digit from 1 to 9 once. At each
        node, the search can ask one of two questions.

        | Branch on | The question | Its children |
        |---|---|---|
        | a cell | Which digit goes in this cell? | the digits that fit |
        | a digit | Where is the 9 of this row? | the cells where it fits |

        We can ask the second question about a column or a box as well.

        Either way, the search finds the solution. Which tree is smaller?
      zh: |
        # 数独：枚举格子，还是枚举数字？

        数独要求每行、每列、每个 3 × 3 的宫里，1 到 9 各出现一次。在每个结点，搜索有两种问法。

        | 分支对象 | 问题 | 子结点 |
        |---|---|---|
        | 格子 | 这一格填什么数？ | 能填的各个数字 |
        | 数字 | 这一行的 9 填在哪？ | 能填它的各个格子 |

        第二种问法也可以针对一列或一宫。

        两种问法都能找到解。哪一种的搜索树更小？
    more:
      en: |
        In the exact cover matrix of a sudoku, each of these questions is one column. There are 81
        columns for the cells, and 243 for the digits of the rows, columns and boxes. In this lesson
        we limit which kind the search may branch on.
      zh: |
        在数独的精确覆盖矩阵里，
        每个这样的问题就是一列：81 列对应格子，243 列对应各行、各列、各宫的数字。这一课里，
        我们限定搜索只能在某一类列上分支。

  - goto: {event: branch, where: {size: 2}}
    say:
      en: First we branch only on cells. A cell's `candidates` are the digits that still fit there. Even the best cell has {size}, so the very first move is a guess. The search takes {total.nodes} nodes.
      zh: 先只枚举格子。一个格子还能填的数字叫作它的`候选数`。这里最好的格子也有 {size} 个候选数，所以第一步就得猜。整个搜索要 {total.nodes} 个结点。
    more:
      en: |
        The search takes the cell with the fewest candidates. Here that is row 1, column 5, which
        the matrix calls r1c5. It can hold 3 or 6.

        A wrong guess near the root is costly. The search may fill many more cells before it finds
        one with no candidate.
      zh: |
        搜索总是选候选数最少的格子。这里是第 1 行第 5 列，在矩阵里记作 r1c5，它可以填 3 或 6。

        在靠近根的地方猜错，代价很大：搜索可能要再填许多格，才会遇到没有候选数的格子。

  - panes: [board]
    ask:
      question: {en: "Row 1 needs a 9. In which column must it go?", zh: 第 1 行还缺一个 9。它只能填在第几列？}
      answer: 2
      because:
        en: Column 5 has a 9, and so has the top right box. Only column 2 is left.
        zh: 第 5 列已经有 9，右上角的宫也有 9，只剩下第 2 列。
    more:
      en: |
        Row 1 has blanks in columns 2, 5, 7, 8 and 9. The 9 at (6,5) rules out column 5, and the 9
        at (3,7) rules out the last three.
      zh: |
        第 1 行的空格在第 2、5、7、8、9 列。(6,5) 的 9 排除了第 5 列，(3,7) 的 9 排除了最后三列。

  - set: {branch: digits}
    panes: [board, tree]
    goto: branch
    play: enter
    say:
      en: Now we branch only on digits. The 9 of row 1 has just one place, although that cell has other candidates. So we need no guess, and this search takes only {total.nodes} nodes.
      zh: 现在只枚举数字。第 1 行的 9 只剩一个位置，尽管那一格还有别的候选数。所以这一步不用猜，整个搜索只要 {total.nodes} 个结点。
    more:
      en: |
        The matrix calls this question r1#9. Sudoku players call a digit with one place left a
        `hidden single`, because the other candidates of its cell hide it.

        This puzzle has 58 blanks. The root and one node for each blank make 59, so the search never
        takes a wrong turn.
      zh: |
        这个问题在矩阵里记作 r1#9。只剩一个位置的数字叫作`隐性唯一数`，
        因为它藏在那一格的其他候选数中间。

        这道题有 58 个空格。根结点加上每个空格一个结点，正好是 59 个，可见搜索一步也没有走错。

  - board: 079000001308100000000070080003000020082005000000000150005042900000700400600008000
    goto: branch
    say:
      en: But digits are not always better. On this second puzzle, branching on digits takes {total.nodes} nodes, and branching on cells takes only {page6.nodes}.
      zh: 但枚举数字并不总是更好。在这第二道题上，枚举数字要 {total.nodes} 个结点，枚举格子却只要 {page6.nodes} 个。
    more:
      en: |
        The cell (8,3) can hold only a 1. A search that asks only about digits does not look for
        such cells, just as a search on cells does not look for hidden singles. Each kind misses
        some moves that need no guess.
      zh: |
        (8,3) 这一格只能填 1。只枚举数字的搜索不会去找这样的格子，
        正如只枚举格子的搜索不会去找隐性唯一数。每种问法都会错过一些不用猜的步骤。

  - set: {branch: cells}
    goto: end
    panes: [silhouette]
    say:
      en: This is the second puzzle's tree when we branch on cells. The search enters {nodes} nodes, so there are still some wrong turns. If we allow both kinds of question, it takes only {page7.nodes}.
      zh: 这是第二道题枚举格子时的搜索树，搜索进入了 {nodes} 个结点，仍然走了一些弯路。如果两种问法都允许，就只要 {page7.nodes} 个。
    more:
      en: |
        The longest line is the path to the solution. A thick branch that leaves it is a wrong
        guess, which the search had to take back. The thin branches were not needed, because the
        solution came first.
      zh: |
        最长的那条线是通向解的路径。从它分出去的粗树枝，是猜错之后又撤销的尝试。细的树枝没有搜，
        因为在那之前已经找到了解。

  - set: {branch: any}
    goto: {event: branch, nth: 2}
    panes: [board, order]
    say:
      en: Now all the questions are in one list, with the fewest answers first. The name r7c2 is the cell (7,2), and r7#1 is the 1 of row 7. A question with one answer needs no guess, whichever kind it is.
      zh: 现在所有的问题排在同一张表里，答案少的在前。r7c2 是格子 (7,2)，r7#1 是第 7 行的 1。不论哪一类问题，只要答案只有一个，就不用猜。
    more:
      en: |
        In the same way, c6#1 is the 1 of column 6, and b8#1 is the 1 of box 8. The boxes are
        numbered in reading order.

        Ordinary dancing links does this with no extra code. It picks the column with the fewest
        rows, and does not know which kind of question that column stands for.
      zh: |
        同样，c6#1 是第 6 列的 1，b8#1 是第 8 宫的 1。各宫按从左到右、从上到下的顺序编号。

        普通的舞蹈链不用多写任何代码就能做到这一点。它只管选行数最少的列，
        并不知道这一列代表哪一类问题。

  - algorithm: dfs
    board: "702504000000000500004010902000000009030100400160097030070000300006000000000380000"
    on: [hidden-single]
    goto: {cut: hidden-single, nth: 2}
    play: enter
    panes: [code, board]
    say:
      en: Plain backtracking can ask about digits too. If the best cell p has several candidates, `last_place` looks for a digit with only one place left. If it finds one, we try just that digit, in that place.
      zh: 普通的回溯也能加上第二种问法。如果最好的格子 p 也不止一个候选数，就用 `last_place` 去找只剩一个位置的数字；找到了，就只在那个位置试这一个数。
    more:
      en: |
        `pick` returns the blank with the fewest candidates, and `choices` counts them.
        `taken(p, d)` tells whether d is already in the row, column or box of p. These three are the
        cell's `units`. `put` writes a digit, or erases it when given 0.

        `last_place` counts the places for each digit in each unit. If a count is 1, it moves `p` to
        that place and returns the digit, which we keep in `only`.

        This command prints the whole program:

        ```
        searchlab code sudoku --algorithm dfs --on hidden-single
        ```
      zh: |
        `pick` 返回候选数最少的空格，`choices` 数出候选数的个数。`taken(p, d)` 判断 p 所在的行、列、宫（合称三个`单元`）里是否已有 d。`put` 填入一个数字，
        传入 0 就是擦掉。

        `last_place` 统计每个数字在每个单元里还有几个位置。如果只有一个，就把 `p` 改成那个位置，
        并返回这个数字，存入 `only`。

        这条命令可以输出完整的程序：

        ```
        searchlab code sudoku --algorithm dfs --on hidden-single
        ```

  - panes: [silhouette]
    goto: end
    toggles: [hidden-single]
    say:
      en: This is backtracking on the first puzzle again. With the rule "a digit's last place" it enters {nodes} nodes. Without that rule it branches only on cells, and enters {off.hidden-single}.
      zh: 这是用回溯解第一道题。加上隐性唯一数这条规则，它进入 {nodes} 个结点；去掉这条规则，就只会枚举格子，要进入 {off.hidden-single} 个。
    more:
      en: |
        The rule is safe because every row, column and box must hold the digit somewhere. If only
        one place is left, every solution below this node has the digit there.

        The picture's counts are far larger, because its whole tree tries all nine digits in every
        blank. A count such as 2e55 means 2 followed by 55 zeros.
      zh: |
        这条规则是安全的，因为每行、每列、每宫都必须有这个数字。既然只剩一个位置，
        这个结点下面的每个解都得把它填在那里。

        图中的数要大得多，因为完整的搜索树在每个空格都试遍九个数字。2e55 表示 2 后面跟 55 个 0。

  - slide:
      en: |
        # Cells or digits in summary

        - `Use it` whenever a search could branch in more than one way. Ask the question that has
          the fewest answers.
        - `Write it` as dancing links over all the columns, or add a test for a digit's last place
          to backtracking.
        - `Its cost` is more work at each node, to count the places of each digit.
        - `The usual mistake` is to judge a method by one puzzle.
        - `Solve next`: Luogu P1784 (sudoku), then POJ 3074 (harder sudokus).
      zh: |
        # 格子与数字小结

        - `什么时候用`：搜索有不止一种分支方式时，哪个问题的答案最少，就先问哪个。
        - `怎么写`：让舞蹈链在所有的列里挑选，或者给回溯加上隐性唯一数的判断。
        - `时间代价`：每个结点要多花时间，统计每个数字还有几个位置。
        - `常见错误`：只凭一道题就判断哪种方法更好。
        - `接着练`：洛谷 P1784（数独），然后是 POJ 3074（更难的数独）。
