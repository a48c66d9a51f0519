format: 1
title: {en: "Ordering: fail early, succeed early", zh: 搜索顺序：早失败，早成功}
about:
  en: The order of the choices decides how soon a solution is found, and how much the other rules can cut.
  zh: 尝试的顺序，决定了多快能找到解，也决定了别的剪枝能剪掉多少。
problem: sticks
algorithm: dfs
board: |
  6
  3 2 5 8 5 7
off: [all]
on: [divisor, too-long]
panes: [board, tree]
expect: {answer: 10, nodes: 27}
pages:
  - slide:
      en: |
        # Search order: the broken sticks

        Some sticks of equal length were cut into pieces. Given the pieces, how short can the
        original sticks have been?

        ```
        Pieces: 3 2 5 8 5 7      ======== ==     8 + 2
                                 ======= ===     7 + 3
        Answer: 10               ===== =====     5 + 5
        ```

        We try each length in turn, from the longest piece upwards, and stop at the first one for
        which all the pieces can be joined up.

        In the contest problem (Luogu P1120), there are up to 65 pieces.
      zh: |
        # 优化搜索顺序：小木棍

        几根一样长的木棍被砍成了若干小段。已知每一段的长度，原来的木棍最短可能是多长？

        ```
        小段：3 2 5 8 5 7        ======== ==     8 + 2
                                 ======= ===     7 + 3
        答案：10                 ===== =====     5 + 5
        ```

        原来每根木棍的长度叫作`原长`，它不会比最长的小段短。我们从小到大尝试原长，
        哪个最先能把所有小段恰好拼完，哪个就是答案。

        在原题（洛谷 P1120）中，最多有 65 段。
    more:
      en: |
        For one length, the search fills one stick at a time. Each level of the tree adds one unused
        piece, and when a stick is full, the next one begins.

        Two feasibility prunings are on from the start. The length "must divide the total": these
        pieces add up to 30, so 8 and 9 need no search. And "piece too long" cuts a piece that does
        not fit in the gap. This lesson adds no new cut. It changes only which piece is tried first.
      zh: |
        原长定下来之后，搜索一根一根地拼。搜索树的每一层放一个没用过的小段，拼满一根，再拼下一根。

        有两条可行性剪枝从一开始就开着。一是“原长须整除总长”：这些小段总长 30，所以 8 和 9 不用搜。
        二是“放不下”：比缺口长的小段直接剪掉。这一课不增加新的剪枝，只改变先试哪一段。

  - goto: {event: enter, nth: 2}
    play: enter
    say:
      en: The stick length (len) must divide the total, 30, so we skip 8 and 9 and try 10. The plain search takes the pieces in the order given. The first three fill a stick, which looks like a good start.
      zh: 总长是 30，原长不可能是 8 或 9，所以试 10。最直接的搜索按输入顺序取小段：3、2，再加上 5，正好拼满一根，看起来很顺利。
    more:
      en: |
        At the top of the board are the three sticks to be filled. Below them stand the pieces, each
        drawn to its length, in the order in which they are tried. A piece turns pale when it is
        used.

        In the tree, each node is named after the piece that it adds. The lengths 8 and 9 are marked
        ✗, because they do not divide 30.
      zh: |
        左图上方是要拼的三根木棍，下方是各个小段，按尝试的顺序排列，越长画得越高。用掉的小段会变淡。

        树上每个结点标的是这一步放入的小段的长度。原长 8 和 9 不能整除 30，所以标着 ✗。

  - play: {cut: too-long, nth: 2}
    say:
      en: But the short pieces are used up, and nothing that is left fits beside the 8. The search meets this dead end again and again, and takes {total.nodes} nodes for only 6 pieces.
      zh: 可是短的小段用光了，剩下的哪一段都没法和 8 拼在一起。搜索会一次又一次走进这样的死路：只有 6 段，却要搜 {total.nodes} 个结点。
    more:
      en: |
        The 8 can only be completed by the 2, and the 7 only by the 3. So the mistake was made near
        the root, when the 3 and the 2 went into the same stick.

        Backtracking changes the newest choice first. It must try everything below that early
        mistake before it can correct it. With more pieces, that can be millions of nodes.

        At each cut, the sentence under the picture counts the nodes that the search would enter
        there without "piece too long". They are not part of this run.
      zh: |
        8 只能和 2 拼，7 只能和 3 拼。所以早在根附近，把 3 和 2 放进同一根的时候，就已经错了。

        回溯总是先改最近的选择，要把那个错误下面的所有情况都试完，才轮得到改正它。小段再多一些，
        这可能就是几百万个结点。

        每次剪枝时，图下方会写出省下了多少个结点。那是没有“放不下”这条剪枝时要多搜的，
        不算在本次搜索里。

  - on: [longest-first]
    goto: iteration
    play: {event: enter, nth: 2}
    say:
      en: Now sort the pieces, and try the `longest first`. A long piece fits in few places, so we place it while there is room. The short ones are kept for the small gaps.
      zh: 现在把小段排序，`从长到短`地试。长的能放的位置少，要趁还有空位先放；短的留着补小缺口。
    more:
      en: |
        After the 8, the gap is only 2. The 7, both 5s and the 3 are too long, and are cut at once.
        Just one child is left, so there is no wrong turn to take.

        When we began with the 3, the gap was 7, and four different pieces fitted. Making the
        hardest choice first keeps the tree narrow near its root.
      zh: |
        放了 8 之后，缺口只有 2。7、两个 5 和 3 都放不下，立刻被剪掉。只剩一个子结点，想走错都不行。

        刚才先放 3 时，缺口是 7，有四段都放得下。先做最难的选择，搜索树靠近根的地方就窄。

  - goto: enter
    ask:
      question:
        en: How many pieces will the search cut as too long, before it finds one that fits beside the 7?
        zh: 找到能和 7 拼在一起的小段之前，搜索会因为放不下而剪掉几段？
      answer: 2
      because:
        en: The gap is 3, and the 8 is already used. The two 5s are cut, and then the 3 fits.
        zh: 缺口是 3，而 8 已经用掉了。两个 5 都被剪掉，接着 3 正好放得下。
    more:
      en: |
        The gap is 10 − 7 = 3. The search tries the two 5s first, but they are too long and are cut.
        The next piece is the 3, and it fills the stick exactly.

        The two 5s then make the last stick. The search never has to take a piece back.
      zh: |
        缺口是 10 − 7 = 3。搜索先试两个 5，都放不下，被剪掉。接下来是 3，正好拼满。

        最后两个 5 拼成第三根。整个过程一次也没有回溯。

  - slide:
      en: |
        # Why no solution is lost

        1. Each node has the same children as before. Only their order changes.
        2. If the first child fails, the search still tries the others.
        3. So if there is a solution, the search still finds one.

        Taking `only` the longest piece that fits, and never going back, is a different method. It
        is called `greedy`, and here it can be wrong:

        ```
        Pieces: 5 4 3 3 3 2, for two sticks of 10
        Greedy: 5 + 4 leaves a gap of 1, and it is stuck.
        Search: goes back, and finds 5 + 3 + 2 and 4 + 3 + 3.
        ```
      zh: |
        # 为什么不会漏掉解

        1. 每个结点的子结点还是那些，变的只是先后顺序。
        2. 第一个子结点失败了，搜索仍然会去试其他的。
        3. 所以只要有解，就一定还能找到。

        如果`只`取放得下的最长一段，而且从不回头，那就是另一种方法了，叫作`贪心`。在本题中它可能出错：

        ```
        小段：5 4 3 3 3 2，要拼成两根长 10 的木棍
        贪心：5 + 4 之后还差 1，拼不下去了。
        搜索：回溯之后，找到 5 + 3 + 2 和 4 + 3 + 3。
        ```
    more:
      en: |
        An order is only a guess about what will work. A bad guess costs time, but it never costs
        the answer. So an order needs no proof, and you are free to try several and keep the
        fastest.

        One thing can change: if there are several solutions, another one may be found first. Take
        care when the judge asks for a particular one, such as the first in dictionary order.
      zh: |
        顺序只是在猜哪条路更有希望。猜错了只会多花时间，不会丢掉答案。所以顺序不需要证明，
        你可以多试几种，留下最快的。

        有一点会变：如果有多个解，最先找到的可能是另一个。
        题目要求输出特定的解（比如所有解从小到大排在最前的那个）时要当心。

  - panes: [board, code]
    goto: iteration
    play: {event: enter, nth: 2}
    say:
      en: "One `sort`, before the search starts, puts the pieces in the array `a` from longest to shortest. The function `dfs`, which the next step shows, does not change: it still tries them from the left."
      zh: 搜索开始之前用一次 `sort`，把 `a` 里的小段从长到短排好。负责拼木棍的 `dfs`（再走一步就能看到）一个字也不用改，仍然从左往右试。
    more:
      en: |
        `a` holds the n pieces, and `sum` is their total. `greater<int>()` makes `sort` put large
        numbers first. `solve()` tries each length `len`.

        In `dfs(k, gap)`, k pieces are placed, and the present stick still lacks `gap`. `used[i]`
        marks the pieces that are placed. The function returns true as soon as all of them are,
        which ends the search.

        This command prints the whole program:

        ```
        searchlab code sticks --off all --on divisor,too-long,longest-first
        ```
      zh: |
        `a` 里是 n 个小段，`sum` 是它们的总长。`greater<int>()` 让 `sort` 从大到小排序。`solve()` 依次尝试每个原长 `len`。

        `dfs(k, gap)` 表示已经放了 k 段，当前这根还差 `gap`。`used[i]` 标记用过的小段。
        全部放完就返回 true，搜索随即结束。

        这条命令可以输出完整的程序：

        ```
        searchlab code sticks --off all --on divisor,too-long,longest-first
        ```

  - panes: [silhouette]
    goto: end
    toggles: [longest-first]
    say:
      en: Longest first goes straight down to a solution, in {nodes} nodes. In the order given, the search takes {off.longest-first}. Watch the dead ends return when we switch the sorting off.
      zh: 从长到短地试，搜索一路直达解，只用 {nodes} 个结点；按输入顺序则要 {off.longest-first} 个。关掉排序，看那些死路怎样重新出现。
    more:
      en: |
        The order has no colour of its own, because it cuts nothing. The coloured parts are cut by
        "piece too long". The grey part is never reached, because the search stops at its first
        solution.

        The contest's 65 pieces need this order and several more cuts. The lesson on the sticks adds
        them.
      zh: |
        排序没有自己的颜色，因为它什么也不剪。有颜色的部分是被“放不下”剪掉的；灰色的部分没有搜到，
        因为找到一个解就结束了。

        原题有 65 段，除了这个顺序，还需要好几条剪枝，“小木棍”一课会逐条加上。

  - problem: cheese
    board: |
      4
      -8 0   -2 -2   -4 -2   -8 2
    off: [all]
    panes: [board, tree]
    goto: better
    ask:
      question:
        en: On this new map, the mouse's search enters {total.nodes} nodes with no pruning. How many will it enter with no pruning, if it tries the nearest cheese first?
        zh: 再看吃奶酪的老鼠，它要找最短路线。不开任何剪枝，要进入 {total.nodes} 个结点。如果仍不剪枝，只改成先试最近的奶酪，要进入多少个？
      answer: "{on.nearest-first}"
      because:
        en: It enters just as many. It cannot stop at the first route, and nothing is cut, so it visits the same tree in another order.
        zh: 一个也不少。求最短路线不能找到一条就停，又没有剪枝，所以只是换个顺序走遍同一棵树。
    more:
      en: |
        The sticks search could stop at its first solution, so reaching one sooner saved work. The
        mouse must make sure that no route is shorter, so it has to go on.

        An order of the children saves nothing unless the search can stop early, or a pruning can
        use what was found early.
      zh: |
        拼木棍时找到一个解就可以停，所以早找到就是省时间。老鼠却必须确认没有更短的路线，只能继续搜下去。

        要么搜索可以提前结束，要么有剪枝能利用先找到的结果；否则，调整子结点的顺序省不下任何工作。

  - on: [over-best, nearest-first]
    goto: iteration
    play: better
    say:
      en: Now add optimality pruning, which cuts a route once it is as long as the best. Nearest first finds a short route at once, so the cuts start early. The search enters {total.nodes} nodes in place of {off.nearest-first}.
      zh: 再加上最优性剪枝，长度达到当前最优解就剪。先走最近的点，一开始就得到很短的路线，剪枝来得更早：结点从 {off.nearest-first} 个减到 {total.nodes} 个。
    more:
      en: |
        In the order of the numbers, the first route was 21.98 long. Nearest first gives 11.30, and
        every later route is cut as soon as it reaches that length.

        The nearest piece is not always the right one, so the search still tries the others. When
        you look for a best answer, try the most promising child first.
      zh: |
        按编号的顺序，第一条路线长 21.98。先走最近的点，第一条路线只有 11.30，
        以后的路线一达到这个长度就被剪掉。

        最近的一块不一定是正确的选择，所以其他的仍然要试。求最优解时，应当先试最有希望的子结点。

  - problem: sudoku
    algorithm: dfs
    board: |
      070000360
      020300007
      000009400
      200000000
      000000589
      500014000
      085000000
      907032050
      000600004
    off: [all]
    on: [candidates, fewest-first]
    panes: [board, order]
    goto: iteration
    say:
      en: In sudoku, each row, column and 3 × 3 box needs 1 to 9. The list shows how many digits can go in each blank. Filling the blank with the fewest first takes {total.nodes} nodes. Going row by row takes {off.fewest-first}.
      zh: 数独要求每行、每列、每个 3 × 3 的宫都含有 1 到 9。右边列出每个空格还有几个数字可填。先填最少的，只要搜 {total.nodes} 个结点；逐行填则要 {off.fewest-first} 个。
    more:
      en: |
        A digit that a blank still allows is called a `candidate`. The coloured blanks have the
        fewest. {screen|A large window shows the candidates in each blank.|}
        In the list, "(2,8) 2" means that the blank in row 2, column 8 has 2 candidates. The
        search counts them again at every node, and takes a blank from the top of the list.

        Here we choose which decision to make next, and that changes the shape of the tree. A blank
        with one candidate needs no guess, and a blank with none shows a dead end at once. It is the
        same idea as the longest piece: deal first with what has the fewest ways to go.
      zh: |
        一个空格还能填的数字叫作`候选数`。{screen|窗口较大时，空格里会写出候选数；|}亮着的空格候选数最少。
        右边的“(2,8) 2”表示第 2 行第 8 列的空格有 2 个候选数。搜索在每个结点都重新数一遍，
        然后填排在最前面的空格。

        这里调整的是“先做哪个决定”，它会改变搜索树的形状。只有一个候选数的空格不用猜，
        没有候选数的空格能立刻暴露死路。这和先放最长的小段是同一个道理：先处理选择最少的。

  - slide:
      en: |
        # Search order in summary

        - `Use it` when the search stops at its first solution, or when finding a good solution
          early lets it cut more.
        - `Write it` as a sort. Make the decision with the fewest choices first, and try its most
          promising choice first.
        - `Its cost` is one sort before the search, or one at every node if the order depends on
          earlier choices.
        - `The usual mistake` is to try only the first choice. That is a greedy method, and it can miss
          the answer.
        - `Solve next`: Luogu P1784 (sudoku), then P1433 (the cheese).
      zh: |
        # 搜索顺序小结

        - `什么时候用`：找到一个解就可以停，或者先找到的结果能让剪枝更有力。
        - `怎么写`：排序。先做选择最少的决定，先试最有希望的选择。
        - `时间代价`：搜索前排一次序；如果顺序取决于之前的选择，就要在每个结点重排。
        - `常见错误`：只试排在第一的选择。那是贪心，可能漏掉答案。
        - `接着练`：洛谷 P1784（数独），然后是 P1433（吃奶酪）。
    more:
      en: |
        A good order helps on most inputs, but it promises nothing for any one input. Count the
        nodes with a variable that each call of `dfs` raises by one, and compare orders on several
        inputs.

        If you sort items and must print their original numbers, store each number with its item
        before you sort.
      zh: |
        好的顺序对大多数数据有效，但不保证对每一组都有效。可以用一个变量统计 `dfs` 被调用的次数，
        在几组数据上比较不同的顺序。

        如果排序之后还要输出原来的编号，就在排序之前把编号和物品存在一起。
