format: 1
title: {en: "Dancing links: exact cover", zh: 舞蹈链：精确覆盖}
about:
  en: Strike rows out of a matrix and restore them quickly, with linked lists whose nodes keep their places.
  zh: 链表结点被摘下后仍然指着原来的邻居，所以矩阵的行可以很快地划掉，再很快地恢复。
problem: exact-cover
algorithm: dfs
panes: [board]
pages:
  - slide:
      en: |
        # Dancing links: exact cover

        A `matrix` is a table of 0s and 1s. Choose some of its rows, so that every column has
        exactly one 1 in the chosen rows. Such a choice is an `exact cover`.

        ```
             A B C
        r1   1 0 1      r1 and r3 are an exact cover.
        r2   1 1 0      r1 and r2 are not: column A has two 1s.
        r3   0 1 0      r2 alone is not: column C has none.
        ```

        In the contest problem (Luogu P4929), the matrix has up to 500 rows and 500 columns.
      zh: |
        # 舞蹈链：精确覆盖

        给出一个由 0 和 1 组成的表格，叫作`矩阵`。请选出若干行，使每一列在这些行里恰好有一个 1。这样的选法叫作`精确覆盖`。

        ```
             A B C
        r1   1 0 1      选 r1 和 r3：是精确覆盖。
        r2   1 1 0      选 r1 和 r2：不是，A 列有两个 1。
        r3   0 1 0      只选 r2：不是，C 列没有 1。
        ```

        在原题（洛谷 P4929）中，矩阵最多有 500 行、500 列。
    more:
      en: |
        Think of the columns as jobs, and of each row as a worker who does some of them. Every job
        must be done, and no job may be done twice. Sudoku and many tiling puzzles can be written
        in this form, so one program solves them all.

        We go in three stages. First we solve a matrix as we would on paper. Then we store one
        column as a linked list. Last, we link the whole matrix and write the program.
      zh: |
        可以把每一列看成一项任务，把每一行看成一个负责其中几项的人。每项任务都要有人做，而且不能重复做。
        数独和许多拼图问题都能写成这种形式，所以一个程序就能解决它们。

        我们分三步来学：先像在纸上那样解一个矩阵，再把其中一列存成链表，最后把整个矩阵连起来，写出程序。

  - goto: enter
    say:
      en: Here a dot is a 0. Column A needs r2 or r4, so we try r2. It `covers` columns A, D and G. Any other row with a 1 in those columns clashes with r2, so we strike it out.
      zh: 图中的点表示 0。A 列只能靠 r2 或 r4，我们先试 r2。它`覆盖`了 A、D、G 三列。在这三列里有 1 的其他行都和 r2 冲突，所以划掉。
    more:
      en: |
        We could try every set of rows, but each row doubles the number of sets. It is better to
        pick a column and ask which row covers it, since exactly one must.

        A line runs down each covered column. Choosing r4, r5 or r6 now would put a second 1 in one
        of them. What is left is a smaller problem of the same kind: rows r1 and r3, and columns B,
        C, E and F. The `size` of a column is the number of rows that can still cover it.
      zh: |
        我们可以枚举行的所有组合，但每多一行，组合数就翻一倍。更好的办法是挑一列，问“它由哪一行来覆盖”，因为这样的行恰好有一个。

        已经覆盖的列上画着竖线。现在再选 r4、r5 或 r6，都会让其中某一列出现第二个 1。
        剩下的是一个更小的同类问题：r1、r3 两行，B、C、E、F 四列。最下面一行数字，是每一列还剩几行可选。

  - goto: enter
    play: {event: back, nth: 2}
    say:
      en: We always `branch` on the column with the fewest rows left, and try each of its rows. Column B has only r3. But after r3, no row can cover column E. So we backtrack, and restore the rows that we struck out.
      zh: 我们总是挑剩余行数最少的列，依次试它的每一行，这叫作在这一列上`分支`。B 列只剩 r3，可是选了它，E 列就没有行可选了。于是回溯，恢复划掉的行。
    more:
      en: |
        This rule is called "fewest rows first". A column with few rows gives few
        branches, and a column with none shows at once that we are at a dead end.

        Taking back r3 restores r1. Column B has no other row to try, so we take back r2 as well,
        and the matrix is whole again.
      zh: |
        这条规则叫作“行数最少的列优先”。行数越少，分支越少；如果某一列一行都不剩，马上就知道此路不通。

        撤销 r3，r1 就恢复了。B 列没有别的行可试，所以 r2 也要撤销，矩阵回到了最初的样子。

  - ask:
      question: {en: "We choose r4 for column A. Which other rows are left?", zh: "改选 r4 来覆盖 A 列。其他的行里，哪些会留下？"}
      choices:
        - text: r1 r3
          because:
            en: Those were left after r2. But r4 does not cover G, so r5 does not clash with it. Rows r1, r3 and r5 are left.
            zh: 那是选 r2 时留下的行。r4 没有覆盖 G 列，所以 r5 和它不冲突。留下的是 r1、r3、r5。
        - text: r1 r3 r5
          because:
            en: Row r4 covers A and D. Row r2 clashes in both, and r6 clashes in D.
            zh: r4 覆盖 A、D 两列。r2 在这两列都有 1，r6 在 D 列有 1，所以它们被划掉。
        - text: r1 r3 r5 r6
          because:
            en: Row r4 covers D as well as A, and r6 has a 1 in D. So only r1, r3 and r5 are left.
            zh: r4 除了 A 列还覆盖 D 列，而 r6 在 D 列有 1。所以只留下 r1、r3、r5。
      answer: 2
    say:
      en: Row r2 has failed, and every row is back.
      zh: r2 走不通，所有的行都已恢复。
    more:
      en: |
        Look along the chosen row for its 1s. Then look down each of those columns for other 1s, and
        strike out their rows. The program will make just these moves, along a row and down a column.
      zh: |
        先沿着选中的行找到它的每个 1，再沿着这些列找到其他的 1，把它们所在的行划掉。
        后面的程序做的也正是这两个动作：沿着行走，沿着列走。

  - goto: enter
    play: solution
    say:
      en: Now r1 and r5 finish the cover. Most of the work is to strike out rows and restore them. With a plain array, each step reads up to 500 × 500 entries, and nearly all of them are 0.
      zh: 再选 r1 和 r5，覆盖就完成了。整个搜索几乎只在做两件事：划掉和恢复。如果用普通数组，每一步最多要看 500 × 500 个数，其中绝大多数是 0。
    more:
      en: |
        This search is known as Algorithm X. It is ordinary backtracking: choose a row, recurse, undo.

        The contest's matrix has 250,000 entries, but at most 5000 of them are 1s. We want to store
        only the 1s, and to step over those that are struck out without looking at them.
        `Dancing links` is a way of storing the matrix that does both.
      zh: |
        这个搜索叫作 X 算法。它就是普通的回溯：选择一行、递归、撤销。

        原题的矩阵有 25 万个数，其中至多 5000 个是 1。我们希望只存这些 1，而且已经划掉的 1 连看都不用看。
        `舞蹈链`就是能做到这两点的存储方法。
    expect: {answer: 1 4 5}

  - algorithm: dlx
    panes: [ring, board]
    goto: enter
    say:
      en: So we store only the 1s, each as a numbered `node`. A column's nodes form a `ring`, with an extra `header` node that stands for the column. Each node points `up` and `down` to its two neighbours.
      zh: 所以我们只存 1：每个 1 是一个带编号的`链表结点`，用两个`指针`记住上、下邻居的编号。一列的链表结点和代表这一列的`列首`连成一个`环`，叫作循环链表。
    more:
      en: |
        These are nodes of a linked list, and not nodes of the search tree. A `pointer`, or link, is
        just a node's number, kept in an array: `down[x]` is the node below x, and `up[x]` is the
        node above it. The picture lays the column on its side.

        The last node points down to the header, which closes the ring. To visit a column, start
        below its header and follow `down` until you are at the header again.
      zh: |
        注意区分链表结点和搜索树结点。这里的`指针`就是存在数组里的编号：`down[x]` 是 x 下面的链表结点，`up[x]` 是它上面的。
        图中把这一列横过来画了。

        最后一个链表结点向下指回列首，所以这是一条循环链表。要遍历一列，就从列首的下一个开始，沿着 `down` 一直走，直到回到列首。

  - goto: unlink
    say:
      en: To strike out r6, we take its node 22 out of column E. Its two neighbours now point at each other. Node 22 itself is not changed, so it still points at both of them.
      zh: 要划掉 r6，就把它的链表结点 22 从 E 列摘下来：让它的两个邻居直接相连。22 自己的指针没有改，仍然指着这两个邻居。
    more:
      en: |
        Taking out a node x needs two assignments, however long the column is:

        ```
        down[up[x]] = down[x];
        up[down[x]] = up[x];
        ```

        The first says that the node above x now points down to the node below x. The second says
        the same in the other direction. A walk round the ring no longer meets x.
      zh: |
        不管这一列有多长，摘下链表结点 x 都只要两次赋值：

        ```
        down[up[x]] = down[x];
        up[down[x]] = up[x];
        ```

        第一句让 x 上面的链表结点向下指向 x 下面的那个；第二句是反方向的同一件事。从此沿着环走，就不会再遇到 x。

  - goto: {event: relink, where: {x: 22}}
    panes: [ring, undo]
    say:
      en: Later the search backtracks. Node x = 22 still has its old neighbours in `up[x]` and `down[x]`, so two assignments put it back. The `undo stack` lists the nodes that are out, by covered column.
      zh: 回溯时，x = 22 的 `up[x]` 和 `down[x]` 仍是原来的邻居，两次赋值就能把它接回去。`撤销栈`里是还没接回的链表结点，字母表示是覆盖哪一列时摘下的。
    more:
      en: |
        This is the whole trick. We saved no copy of the column, because the node itself holds its
        place. Donald Knuth, who made the method famous, thought that the pointers seemed to dance.

        The third assignment keeps the count of rows right. `column[x]` is the header of x's column,
        and `size` holds the count for each header.

        The undo stack is drawn only to help you follow. The program does not need to store it.
      zh: |
        全部诀窍就在这里：我们没有备份这一列，因为链表结点自己记着位置。推广这个方法的高德纳（Knuth）觉得这些指针像在跳舞，舞蹈链由此得名。

        第三句赋值用来维护行数：`column[x]` 是 x 所在列的列首，`size` 记录每一列还剩几行。

        撤销栈只是画出来帮助理解的，程序并不需要保存它。

  - goto: start
    panes: [links, board]
    say:
      en: Here each ring is drawn as a straight line. Each row is a ring too, with pointers `left` and `right`. The headers form one more ring, with an extra node 0 called the `root`.
      zh: 每一行也连成一个环，指针是 `left` 和 `right`。所有列首再连成一个环，其中多出的 0 号叫作`表头`。图中把环都拉直了，它们横竖交叉，所以叫`十字链表`。
    more:
      en: |
        Compare the two pictures: each 1 of the matrix is one node. The root is node 0, the headers
        A to G are nodes 1 to 7, and the 1s are numbered from 8, row by row. The links that close
        each ring are not drawn.

        Take node 12. Its left is 11, its right is 13, its up is header D, and its down is 18.

        The ring of headers holds the columns that are not yet covered. When only the root is left
        in it, we have a solution.
      zh: |
        对照两幅图：矩阵里的每个 1 就是一个链表结点。表头是 0 号，列首 A 到 G 是 1 到 7 号，各个 1 从 8 号起逐行编号。
        每个环首尾相接的那条线没有画出来。

        以 12 为例：它的 left 是 11，right 是 13，up 是列首 D，down 是 18。

        列首的环里是还没覆盖的列。当这个环里只剩表头时，就找到了一个解。

  - goto: branch
    play: {event: unlink, nth: 3}
    panes: [links, ring]
    say:
      en: The ring of headers holds the `open` columns, which still need a row. To `cover` column A, we take its header out. Then we take its rows' nodes out of the other columns. The picture moves those nodes to one side.
      zh: "`覆盖`（也叫删除）A 列分两步：先从最上面的横环里摘下列首 A，再把 A 列的每一行从其他各列里摘下。摘下的链表结点会挪到竖线旁边。"
    more:
      en: |
        Column A has rows r2 and r4. Nodes 12 and 13 of r2 leave columns D and G, and node 18 of r4
        leaves column D. No other column can now offer these rows.

        Nodes 11 and 17 stay in column A, and no row's own ring changes. So the search can still
        walk down column A to try r2 and then r4. To choose a row, it covers that row's other
        columns in the same way.
      zh: |
        A 列有 r2 和 r4 两行。r2 的 12、13 离开 D 列和 G 列，r4 的 18 离开 D 列。这样，从别的列就再也找不到这两行了。

        11 和 17 仍然留在 A 列，每一行自己的环也没有变。所以搜索还能沿着 A 列往下走，依次尝试 r2 和 r4。
        选中某一行时，再用同样的方法覆盖这一行的其他各列。

  - goto: {event: uncover, where: {c: F}}
    panes: [links, undo]
    ask:
      question: {en: "Which node is put back next? Type its number.", zh: "下一个接回去的是哪个链表结点？请输入编号。"}
      answer: 10
      because:
        en: Column C is next. Node 10 was taken out after node 9, so it returns first.
        zh: 接下来恢复 C 列。10 比 9 后摘下，所以先接回。
    say:
      en: At a dead end we `uncover` columns, undoing every change in reverse order. On each line of the stack, the node on the left was taken out first.
      zh: 走进死路后要`恢复`各列：按相反的顺序撤销每一次改动。栈里每个字母后面的编号，是按摘下的先后从左往右写的。
    more:
      en: |
        Column F was covered last, and it is already back. Before it came column C. Covering C took
        out its header, then node 9, then node 10. So node 10 returns first, then node 9, and last
        the header.
      zh: |
        F 列最后被覆盖，现在已经恢复了。在它之前是 C 列：覆盖 C 列时依次摘下了列首、9、10。所以先接回 10，再接回 9，最后是列首。

  - slide:
      en: |
        # Why the order must be reversed

        A node that is out still points at its old neighbours. If we undo the newest change first,
        the ring is the same as just after the node was taken out. So those neighbours are correct.

        | Step | Following down from header H |
        |---|---|
        | At the start | H, x, y |
        | x leaves, from between H and y | H, y |
        | y leaves, from between H and H | H |
        | `Wrong:` x returns first | H, x, y, though y is still out |
        | y returns, and sets down[H] = y | H, y (`x is lost`) |

        If y returns first and then x, we get H, y and then H, x, y.
      zh: |
        # 为什么必须逆序恢复

        链表结点指着的，是它被摘下那一刻的邻居。先撤销最新的改动，环就正好回到那一刻的样子，这两个邻居才是对的。

        | 操作 | 从列首 H 往下走 |
        |---|---|
        | 开始时 | H、x、y |
        | 摘下 x，它的邻居是 H 和 y | H、y |
        | 摘下 y，它的两个邻居都是 H | H |
        | `错误：`先接回 x | H、x、y（y 本该还在外面） |
        | 再接回 y，执行 down[H] = y | H、y（`x 丢了`） |

        如果先接回 y 再接回 x，就依次得到 H、y 和 H、x、y。
    more:
      en: |
        Draw the three nodes on paper, and follow the table with the two assignments for taking out
        and the two for putting back. When y left, x was already gone, so y knows nothing of x.

        The search itself loses no solution. Every exact cover has exactly one row in the column
        that we branch on, and we try each such row. We strike out only rows that clash with it.
      zh: |
        请在纸上画出这三个链表结点，用摘下和接回的赋值语句，把表中的步骤走一遍。y 被摘下时 x 已经不在环里，所以 y 根本不知道有 x。

        搜索本身也不会漏解：任何一个精确覆盖，在我们分支的那一列上都恰好有一行，而每一行我们都试过；划掉的只是和它冲突的行。

  - panes: [code, ring]
    goto: {event: cover, where: {c: A}}
    play: {event: unlink, nth: 3}
    say:
      en: "`cover(c)` takes out header c. Then i walks down the column, and x walks right along each row. `uncover(c)`, further down, does the same backwards: up, then left, and the header last."
      zh: "`cover(c)` 先摘下列首 c，然后 i 沿着列往下走，x 沿着每一行往右走。恢复用的 `uncover(c)` 在程序的后面，顺序正好相反：往上、往左，最后接回列首。"
    more:
      en: |
        Each loop starts at a neighbour and stops when it is back where it began. So the inner loop
        skips node i, which stays in column c. `take_out` and `put_back` hold the assignments that
        you have seen. Here is the reverse of cover:

        ```
        for (i = up[c]; i != c;
             i = up[i])
          for (x = left[i]; x != i;
               x = left[x])
            put_back(x);
        right[left[c]] = c;
        left[right[c]] = c;
        ```
      zh: |
        每个循环都从邻居出发，绕回起点时停止。所以内层循环不处理 i，i 仍留在第 c 列里。
        `take_out` 和 `put_back` 就是前面见过的摘下和接回。下面是 cover 的逆过程：

        ```
        for (i = up[c]; i != c;
             i = up[i])
          for (x = left[i]; x != i;
               x = left[x])
            put_back(x);
        right[left[c]] = c;
        left[right[c]] = c;
        ```

  - goto: {event: branch, where: {c: B}}
    play: enter
    panes: [code, board]
    say:
      en: "`dance()` is the search. It covers the column c with the fewest rows. For each node i there, it chooses i's row, covers the row's other columns going right, recurses, and uncovers them going left."
      zh: "`dance()` 就是搜索。它先覆盖行数最少的列 c。然后依次选这一列的每个链表结点 i 所在的行：往右覆盖这一行的其他列，递归，再往左恢复这些列。"
    more:
      en: |
        - `right[0] == 0` means that no header is left, so `use_cover()` prints the solution.
        - `row[i]` is the row of node i, and `chosen` lists the rows chosen so far. `push_back` adds
          one at its end, and `pop_back` removes the last.
        - If column c has no rows, the loop does nothing. The function uncovers c and returns false.

        This command prints the whole program:

        ```
        searchlab code exact-cover --algorithm dlx --off redundancy
        ```
      zh: |
        - `right[0] == 0` 表示列首已经全部摘下，这时由 `use_cover()` 输出解。
        - `row[i]` 是链表结点 i 所在的行，`chosen` 保存目前选中的行：`push_back` 在它末尾加一项，`pop_back` 去掉最后一项。
        - 如果第 c 列一行都没有，循环一次也不执行，函数恢复这一列后返回 false。

        这条命令可以输出完整的程序：

        ```
        searchlab code exact-cover --algorithm dlx --off redundancy
        ```

  - slide:
      en: |
        # Building the links

        ```
        // At first left[0] = right[0] = 0. For each column c from 1:
        up[c] = down[c] = c;            // a ring with only its header
        left[c] = left[0], right[c] = 0;
        right[left[c]] = left[0] = c;   // it joins the headers

        // For each 1 of a row, in column c:
        int x = ++nodes;                // the next free number
        column[x] = c, row[x] = rows, size[c]++;
        up[x] = up[c], down[x] = c;     // below the column's last node
        down[up[x]] = up[c] = x;
        left[x] = x - 1, right[x] = x + 1;

        // After the row, whose nodes run from first to nodes:
        left[first] = nodes, right[nodes] = first;
        ```
      zh: |
        # 建立链表

        ```
        // 表头 0 起初左右都指向自己。对从 1 开始的每一列 c：
        up[c] = down[c] = c;            // 环里只有列首
        left[c] = left[0], right[c] = 0;
        right[left[c]] = left[0] = c;   // 接到列首的环的末尾

        // 对一行中的每个 1，设它在第 c 列：
        int x = ++nodes;                // 取下一个编号
        column[x] = c, row[x] = rows, size[c]++;
        up[x] = up[c], down[x] = c;     // 接到这一列的最下面
        down[up[x]] = up[c] = x;
        left[x] = x - 1, right[x] = x + 1;

        // 这一行的编号是 first 到 nodes，最后把首尾连起来：
        left[first] = nodes, right[nodes] = first;
        ```
    more:
      en: |
        These are the functions `add_column` and `add_row` of the program. `nodes` is the last
        number in use, and `rows` counts the rows added so far. A new node joins a ring just as an
        old one is put back: it points at its neighbours, and then they point at it.

        Each array needs one place for the root, one for each column, and one for each 1.

        The C++ library already has names `left`, `right` and `size`. So the program keeps its arrays
        and functions inside `namespace dlx`. Many people write L, R, U and D instead.
      zh: |
        这就是程序里的 `add_column` 和 `add_row`。`nodes` 是已经用到的最大编号，`rows` 是已经加入的行数。
        新的链表结点入环，和接回去的做法一样：先让它指向邻居，再让邻居指向它。

        每个数组的大小至少是：1（表头）加上列数，再加上 1 的个数。

        C++ 标准库里也有 `left`、`right`、`size` 这些名字，所以程序把数组和函数放在 `namespace dlx` 里。
        很多人会把四个指针简写成 L、R、U、D。

  - board: |
      A B C D E
      A C D
      C
      A C E
      B D E
      A B E
      A E
    on: [m7-same-order]
    show: [mistakes]
    panes: [links, board]
    goto: solution
    say:
      en: The usual mistake is to uncover a row's columns going right. Nodes then return to the wrong neighbours. This matrix has no exact cover, but the search reports r1 and r5, which both have a 1 in column A.
      zh: 最常见的错误，是恢复一行的各列时仍然往右走，结果链表结点接回了错误的位置。这个矩阵本来无解，搜索却报告了一个“解”，其中 A 列有两个 1。
    more:
      en: |
        The two loops in `dance()` look almost the same, so it is easy to copy the first and forget
        to change `right` to `left`. Here rows r1 and r5 both have a 1 in column A.

        The broken program is right on many small inputs. So have your tests check the answer: count
        the 1s of the chosen rows in every column.
      zh: |
        `dance()` 里的两个循环长得几乎一样，复制第一个之后，很容易忘记把 `right` 改成 `left`。图中 r1 和 r5 在 A 列都有 1。

        写错的程序在许多小数据上仍然正确。所以测试时要验证答案：数一数选中的行在每一列里有几个 1。
    expect: {answer: 1 5}

  - off: [m7-same-order]
    show: []
    board-random: 500
    panes: [silhouette]
    goto: end
    toggles: [fewest-first]
    say:
      en: This is the search tree for a matrix of {rows} rows and {columns} columns. With "fewest rows first" the search enters {nodes} nodes. If it always takes the first column instead, it enters {off.fewest-first}.
      zh: 这是一个 {rows} 行 {columns} 列的矩阵的搜索树。按“行数最少的列优先”，只进入 {nodes} 个搜索树结点；如果总是选第一列，就要 {off.fewest-first} 个。
    more:
      en: |
        Two different things make the program fast. The links make each step cheap, but they do not
        change the search tree. The choice of column makes the tree small.

        They work well together: `size` is always up to date, so finding the best column takes just
        one walk round the ring of headers.

        The totals in the title and under the picture count whole trees. A search stops at its first
        solution, so it enters fewer nodes than that.
      zh: |
        程序快，有两个不同的原因。链表让每一步花的时间少，但它不改变搜索树；挑选列的方法则让搜索树变小。

        两者配合得很好：`size` 随时都是准确的，所以沿着列首的环走一圈，就能找到行数最少的列。

        标题和右下角的结点总数，算的都是整棵树。搜索找到一个解就停，所以实际进入的结点比它们少。

  - slide:
      en: |
        # Dancing links in summary

        - `Use it` when you must choose things so that each job is done exactly once.
        - `Write it` with the arrays up, down, left, right, column, row and size. Build the rings,
          and then write cover, uncover and dance.
        - `Its cost` is three assignments for each node taken out or put back. The search tree
          can still be huge, so take the column with the fewest rows.
        - `The usual mistake` is to restore in the same order. Cover goes down and right, so uncover
          must go up and left.
        - `Solve next`: Luogu P4929 (this problem), then P1784 (sudoku).
      zh: |
        # 舞蹈链小结

        - `什么时候用`：要选出一些东西，使每项任务恰好被完成一次。
        - `怎么写`：用 up、down、left、right、column、row、size 七个数组。先建环，再写 cover、uncover 和 dance。
        - `时间代价`：摘下或接回一个链表结点只要三次赋值。搜索树仍可能很大，所以要挑行数最少的列。
        - `常见错误`：恢复时没有逆序。覆盖时往下、往右，恢复时就必须往上、往左。
        - `接着练`：洛谷 P4929（本题），然后是 P1784（数独）。
    more:
      en: |
        Write the program in pieces. Build the links, and print each column by following `down`.
        Then call `cover(1)` and `uncover(1)`, and check that every array is as it was. Only then
        write `dance()`.

        On the 6 × 7 matrix of this lesson it should choose rows 1, 4 and 5.
      zh: |
        建议分步来写。先建好链表，沿着 `down` 输出每一列看看对不对。再调用 `cover(1)` 和 `uncover(1)`，检查所有数组是否和原来一样。
        最后才写 `dance()`。

        对本课 6 行 7 列的矩阵，程序应该选出第 1、4、5 行。
expect: {answer: 1 4 5, nodes: 6}
