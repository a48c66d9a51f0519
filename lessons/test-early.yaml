format: 1
title: {en: "Test early, and undo exactly", zh: 早判断，撤干净}
about:
  en: Where a test belongs, and when to copy a state instead of undoing a move.
  zh: 判断该写在哪里；状态什么时候复制，什么时候撤销。
problem: queens
algorithm: dfs
board: "4"
off: [mirror]
on: [m2-late-test]
panes: [board, code]
pages:
  - goto: fail
    say:
      en: This program for the queens places a queen in every column, and looks for an attack only at the start of the next call. Its answers are right. Does it matter where the test is written?
      zh: 这个 N 皇后程序对每一列都先放下皇后，进入下一层调用之后才检查是否冲突。它的答案是对的。那么检查写在哪里，还有区别吗？
    more:
      en: |
        `dfs(r)` fills row r, and `p[r]` is the column of its queen. `attacked(k)` is true if any two queens
        in the first k rows attack each other. We call this the `late test`. {screen|The top line|The caption} compares it with
        the usual program.

        This command prints the whole program:

        ```
        searchlab code queens --off mirror,rotation --on m2-late-test
        ```
      zh: |
        `dfs(r)` 负责第 r 行，`p[r]` 是这一行的皇后所在的列。
        `attacked(k)` 判断前 k 行的皇后有没有互相攻击。
        我们把这种写法叫作`晚判断`。{screen|屏幕顶部的一行|图下的说明}是它和通常写法的对比。

        这条命令可以输出完整的程序：

        ```
        searchlab code queens --off mirror,rotation --on m2-late-test
        ```

  - panes: [board, tree]
    play: {event: enter, where: {row: 2, column: 3}}
    say:
      en: With the late test, each attacked square becomes a node. The program chooses it, makes a call, tests the board, returns, and undoes the choice.
      zh: 晚判断时，每个受到攻击的格子都会成为一个结点：程序要选择它、调用函数、检查、返回，最后再撤销。
    more:
      en: |
        Columns 1 and 2 of row 2 are both attacked by the first queen. The program still puts a queen on
        each, and takes her off again. Only column 3 leads any further.
      zh: |
        第 2 行的第 1、2 列都受到第一个皇后的攻击，程序却还是把皇后放上去，再拿下来。
        直到第 3 列，才能继续往下走。

  - off: [m2-late-test]
    panes: [board, code]
    goto: cut
    play: {event: enter}
    say:
      en: Now the test is inside the loop, before the call. This is the `early test`. An attacked square costs one `continue`. No queen is placed there, so none has to be taken back.
      zh: 现在把检查挪到循环里、调用之前，这就是`早判断`。受到攻击的格子只需要一个 `continue`：没有放皇后，也就不用撤销。
    more:
      en: |
        `col` marks the columns that are taken, and `a` and `b` mark the two kinds of diagonal. The test
        reads three marks, where the late test compared the queens in pairs.

        This command prints the whole program:

        ```
        searchlab code queens --off mirror,rotation
        ```
      zh: |
        `col` 记录被占用的列，`a` 和 `b` 记录两个方向的对角线。
        这里的检查只需要看三个标记，而晚判断要把皇后两两比较。

        这条命令可以输出完整的程序：

        ```
        searchlab code queens --off mirror,rotation
        ```

  - board: "5"
    panes: [board, tree]
    goto: end
    ask:
      question:
        en: On this larger board, the early test makes {nodes} calls and refuses {cuts} squares. How many calls would the late test make?
        zh: 换成这个更大的棋盘，早判断调用了 {nodes} 次，拒绝了 {cuts} 个格子。晚判断要调用多少次？
      answer: "{on.m2-late-test}"
      because:
        en: "Each refused square becomes one more call, which returns at once: {nodes} + {cuts}."
        zh: 每个被拒绝的格子都会多出一次调用，并且立刻返回，所以是 {nodes} + {cuts}。
    more:
      en: |
        Both programs stop at the same squares. The late test only stops one call later, so each ✗ of this
        tree becomes a node with no children.
      zh: |
        两个程序在同样的格子上停下，只是晚判断多调用了一层。
        所以这棵树上的每个 ✗，都会变成一个没有子结点的结点。

  - board: "4"
    on: [m1-no-undo]
    panes: [board, code]
    goto: {cut: diagonal, where: {row: 1, column: 2}}
    say:
      en: An undo must clear every mark that the choice set. This one forgets `b`, so a queen that has gone still blocks her diagonal. The search finds {total.solutions} solutions in place of {page3.solutions}.
      zh: 撤销必须清除选择时做的每一个标记。这里漏掉了 `b`，已经拿走的皇后还占着那条对角线，结果找到 {total.solutions} 个解，而不是 {page3.solutions} 个。
    more:
      en: |
        The board is empty, and yet row 1, column 2 is refused. The queen that once stood at row 2, column 3
        left her mark on that diagonal.

        To find such a mistake, read the choose line and the undo line side by side. They should name the same
        things.
      zh: |
        棋盘是空的，第 1 行第 2 列却被拒绝了，因为曾经放在第 2 行第 3 列的皇后，在这条对角线上留下了标记。

        要找出这类错误，可以把“选择”和“撤销”两行对照着读：它们改动的东西应该完全一样。

  - problem: knapsack
    board: |
      9 4
      4 6   3 5   5 7   2 3
    off: [all]
    on: [too-heavy]
    panes: [board, code]
    goto: back
    say:
      en: This search takes or skips each item, for a sack of weight `w` and value `v`.
      zh: 这个搜索逐件决定物品选不选，`w` 和 `v` 是背包的重量和价值。
    ask:
      question:
        en: Going back restores w and v, but no line undoes them. Why?
        zh: 回溯之后 w 和 v 都复原了，却没有哪一行撤销它们。为什么？
      choices:
        - text: {en: "each call has a copy", zh: "每层调用各有副本"}
          because:
            en: w and v are passed by value, so the caller's own w and v never changed.
            zh: w 和 v 是按值传递的，上一层自己的 w 和 v 从来没有变过。
        - text: {en: "take[i] = 0 does it", zh: "靠 take[i] = 0"}
          because:
            en: That line changes only the array. w and v are passed by value, so the caller's own never changed.
            zh: 那一行只改了数组。w 和 v 是按值传递的，上一层自己的那一份从来没有变过。
      answer: 1
    more:
      en: |
        This is the knapsack problem: choose items for the most value, with a weight of at most T. The new
        weight and value are worked out in the call itself, and go into the new call's own variables.

        So there are two ways to go back. We can change one shared state and undo the change, or give each
        call a copy. A copy cannot be undone wrongly.
      zh: |
        这是背包问题：总重量不超过 T，使总价值最大。新的重量和价值是在调用时算出来的，存在下一层自己的变量里。

        所以回溯有两种写法：共用一份状态，改完再撤销；或者给每层调用一份副本。
        用副本，就不存在撤销写错的问题。

  - problem: queens
    algorithm: dfs
    board: "8"
    off: [mirror]
    panes: [board, tree]
    goto: {event: enter, nth: 3}
    say:
      en: A copy suits a small state. Copying this board would write 64 squares at each of {total.nodes} nodes. Choosing and undoing change only three marks each.
      zh: 状态小，才适合复制。复制这个棋盘，{total.nodes} 个结点每个都要写 64 格；而选择和撤销各只需要改三个标记。
    more:
      en: |
        The cost of a copy grows with the size of the state. The cost of an undo grows only with what one
        move changes.

        A later lesson packs the queens' marks into the bits of three whole numbers. Then the state is
        small, and copying is the better way.
      zh: |
        复制的代价取决于状态有多大，撤销的代价只取决于一步改动了多少。

        后面的课会把这些标记压缩到三个整数的二进制位里。那时状态很小，复制就成了更好的办法。

  - board: "10"
    panes: [silhouette]
    show: [mistakes]
    goto: end
    toggles: [m2-late-test]
    say:
      en: With ten queens, the early test makes {nodes} calls. The late test makes {on.m2-late-test}, nearly ten times as many, for the same answer.
      zh: 10 个皇后时，早判断调用 {nodes} 次；晚判断要调用 {on.m2-late-test} 次，将近 10 倍，答案却完全一样。
    more:
      en: |
        With the late test, each board that is safe and not yet full makes ten calls, one for each column.
        Most of them return at once. With n queens, the number of calls is nearly n times as large.
      zh: |
        晚判断时，每个没有冲突、又还没放满的局面都要调用 10 次，每列一次，其中大多数立刻返回。
        有 n 个皇后时，调用次数就接近原来的 n 倍。

  - slide:
      en: |
        # Testing and undoing in summary

        - `Test before the call` when the test is cheap. A refused choice then needs no call and no undo.
        - `Copy` a state that is only a few numbers, by passing it as parameters.
        - `Undo` a larger state, in which one move changes little.
        - `The usual mistake` is an undo that clears less than the choice set.
      zh: |
        # 判断与撤销小结

        - `先判断，再调用`：只要判断本身不费事，被拒绝的选择就既不用调用，也不用撤销。
        - `状态小就复制`：只有几个数时，直接作为参数传下去。
        - `状态大就撤销`：每一步只改动其中的一小部分。
        - `常见错误`：选择时改了几处，撤销时却漏掉了一处。
expect: {solutions: 2, nodes: 61}
