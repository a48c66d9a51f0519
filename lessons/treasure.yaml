format: 1
title: {en: "Treasure: searching by layers", zh: 宝藏：按层搜索}
about:
  en: Search for the layers, choose the roads greedily, and merge equal states with a memo.
  zh: 搜索决定分层，贪心选择道路，相同的状态用记忆化合并。
problem: treasure
board: |
  5 6
  1 2 2
  2 3 3
  3 4 1
  4 5 6
  1 5 4
  2 5 9
panes: [board, tree]
pages:
  - slide:
      en: |
        # Treasure: searching by layers

        There are n rooms, and a list of roads that could be dug between them. Choose one room as
        the `entrance`, then dig roads until every room is reached.

        A room's `depth` is the number of roads from the entrance to it. The road into a room costs
        its length × that depth. Spend the least.

        ```
        A --2-- B --3-- C     enter at A:  2 × 1 + 3 × 2 = 8
                              enter at B:  2 × 1 + 3 × 1 = 5
        ```

        In the contest problem (Luogu P3959), n is at most 12.
      zh: |
        # 宝藏：按层搜索

        有 n 间屋子，以及若干条可以开挖的道路。先任选一间作`入口`，再挖路连通所有的屋子。

        从入口走到一间屋子要经过几条路，叫作它的`深度`。通向这间屋子的那条路，代价是长度 × 深度。求最小的总代价。

        ```
        A --2-- B --3-- C     从 A 进：2 × 1 + 3 × 2 = 8
                              从 B 进：2 × 1 + 3 × 1 = 5
        ```

        在原题（洛谷 P3959）中，n 不超过 12。
    more:
      en: |
        We never dig a road between two rooms that are already reached. So each room but the
        entrance has exactly one road into it, and the roads form a tree with the entrance as its
        root.
      zh: |
        已经连通的两间屋子之间不必再挖路。所以除了入口，每间屋子恰好有一条路通向它，
        这些路组成一棵以入口为根的树。

  - say:
      en: The boxes are rooms, and each road shows its length. The shortest roads make a long chain, but a deep road costs more. Where would you enter, and which roads would you dig?
      zh: 方框是屋子，路上的数字是长度。最短的几条路会连成一条长链，可是越深的路越贵。你会从哪里进去，挖哪几条路？
    more:
      en: |
        If every road cost only its length, we could simply keep taking the shortest road to a new
        room. Here a road's cost depends on the roads before it, so we have to search.
      zh: |
        假如每条路的代价只是它的长度，那么每次挑一条通向新屋子的最短的路就行了。可是本题中，
        一条路的代价还取决于它前面有几条路，所以需要搜索。

  - goto: {event: enter, where: {move: "2,5"}}
    say:
      en: The rooms of one depth form a `layer`, and each level of the search chooses a whole layer. Then each room of it simply takes its shortest road to a room that is already dug.
      zh: 深度相同的屋子组成一`层`，搜索每次选出一整层。选好之后，这一层的每间屋子直接取它连向已挖通屋子的最短的路。
    more:
      en: |
        Once a room's layer is fixed, so is the number that multiplies its road. Its choice of road
        then affects no other room, so the greedy choice, the shortest, is safe.

        Here room 1 is the entrance, and the first layer is rooms 2 and 5. A layer with room 3 in it
        was cut, because room 3 has no road to room 1.
      zh: |
        一间屋子在第几层确定了，它的路要乘的数也就确定了。这时选哪条路不影响别的屋子，
        所以贪心地选最短的一条是安全的。

        这里 1 号屋是入口，第一层是 2 号和 5 号。含有 3 号屋的选法被剪掉了，因为它和 1 号屋之间没有路。

  - ask: cost
    say:
      en: The star marks the entrance, and `×1` marks the first layer. Each room of the second layer takes its shortest road to room 1, 2 or 5, at twice its length.
      zh: 星号是入口，`×1` 表示第一层。第二层的每间屋子，各取它连向 1、2、5 号屋的最短的路，代价是长度的两倍。
    more:
      en: |
        Room 3 takes the road of length 3, and room 4 the road of length 6. The total is 6 + 2 × (3
        + 6) = 24. The road between 3 and 4 cannot be used, because both rooms are in the same
        layer.
      zh: |
        3 号屋用长度为 3 的路，4 号屋用长度为 6 的路，总代价是 6 + 2 × (3 + 6) = 24。
        3 号和 4 号之间的路不能用，因为它们在同一层。

  - goto: {cut: dominated}
    panes: [board, memo]
    say:
      en: The cost still to come depends only on which rooms are dug, and on the number of layers. A memo keeps the least cost for each such state. We were here before for {stored}, so {g} is cut.
      zh: 今后的代价只取决于挖通了哪些屋子，以及已经有几层。我们用记忆化记下每个状态的最小代价。之前到这里只花了 {stored}，现在是 {g}，所以剪掉。
    more:
      en: |
        In the table, a row is a set of rooms and a column is a number of layers. Both visits dug
        rooms 1, 2, 4 and 5 in two layers. Whatever we could dig next now, we could also dig then,
        at the same price.

        Filling this table in order, with loops, is the `dynamic programming` (DP) solution of this
        problem.
      zh: |
        表的每一行是一个屋子的集合，每一列是层数。两次到达都是用两层挖通了 1、2、4、5 号屋。
        现在能接着挖的，上一次也都能挖，而且代价相同。

        如果改用循环按顺序填这张表，就是本题的`动态规划`（状压 DP）解法。

  - panes: [board, tree]
    say:
      en: Room 2 is joined to the entrance, yet it is charged ×2, as part of the second layer. This does no harm. It can only overcharge, and the search also tries room 2 in the first layer.
      zh: 注意 2 号屋：它直接连着入口，却被放在第二层，按 ×2 计算。这不影响答案：这样只会算贵，而把它放在第一层的方案也会被搜到。
    more:
      en: |
        A room always joins a room of an earlier layer, so its true depth is never more than its
        layer. No plan is counted as cheaper than it is. And the best plan, split into its true
        layers, is counted at no more than its true cost. So the least cost that we find is right.
      zh: |
        每间屋子总是连向更早的某一层，所以它真正的深度不会超过它的层号，任何方案都不会被算便宜。
        而最优方案按真实的深度分层时，也不会被算贵。所以搜到的最小值就是答案。

  - panes: [board, code]
    goto: {event: enter, where: {move: "5"}}
    play: +5
    say:
      en: In `dfs(S, d, c)`, the rooms of the set S are dug at cost c, and the next layer has depth d. The loop tries each set T of the other rooms, R, as that layer.
      zh: "`dfs(S, d, c)` 表示集合 S 里的屋子已经挖通，代价是 c，下一层的深度是 d。循环从剩下的屋子 R 里，枚举每个子集 T 作为下一层。"
    more:
      en: |
        A set is stored as the bits of an integer, one bit for each room. `full` has all the bits,
        so `full ^ S` is the rooms that are left. `T = (T - 1) & R` steps through every subset of R.

        `road[S][v]` is the shortest road from room v to the set S, and `join` adds these up for a
        layer. It reaches `INF`, a huge number, if some room has no road. `f[d][S]` is the memo.

        This command prints the whole program:

        ```
        searchlab code treasure --off no-better,cheapest-roads
        ```
      zh: |
        集合用一个整数的二进制位表示，每间屋子占一位。`full` 是全集，所以 `full ^ S` 是剩下的屋子。
        `T = (T - 1) & R` 可以依次得到 R 的每个子集。

        `road[S][v]` 是 v 号屋连向集合 S 的最短的路，`join` 把一层的这些长度加起来；有屋子无路可连时，
        结果会达到极大值 `INF`。`f[d][S]` 是记忆化的表。

        这条命令可以输出完整的程序：

        ```
        searchlab code treasure --off no-better,cheapest-roads
        ```

  - board: 5 5  1 2 9  1 3 8  1 5 7  3 4 3  3 5 2
    on: [nearest-room]
    panes: [board]
    goto: end
    toggles: [nearest-room]
    say:
      en: It is a mistake to choose the layers greedily too. If the nearest room must always be in the next layer, this map costs {best}. Without that rule, the search finds a cheaper plan.
      zh: 分层可不能也用贪心。如果规定最近的屋子必须放进下一层，这张图要花 {best}。去掉这条规则，搜索就能找到更便宜的方案。
    more:
      en: |
        The greedy choice of a road was safe because it affected nothing else. The choice of a layer
        does affect later costs. A room that is nearest now may be cheaper still to reach later, by
        a short road from a room that is not yet dug.
      zh: |
        贪心地选路之所以安全，是因为它不影响其他选择；而怎样分层会影响以后的代价。现在离得最近的屋子，
        晚一些从另一间屋子走一条短路过去，也许更便宜。

  - board: 7 8  1 2 5  1 5 8  2 3 4  2 4 3  3 7 1  4 6 6  4 7 6  6 7 3
    off: [nearest-room]
    panes: [board]
    goto: end
    ask:
      question:
        en: Is the cheapest way to dig a set of rooms always the best one to go on from?
        zh: 挖通一个集合最便宜的方案，一定最适合接着挖吗？
      choices:
        - text: {en: "Yes", zh: "一定"}
          because:
            en: It is cheapest so far, but it may have more layers. Then every later road is multiplied by a larger number.
            zh: 它只是到目前为止最便宜，层数却可能更多，那么以后每条路都要乘更大的数。
        - text: {en: "No", zh: "不一定"}
          because:
            en: It may have more layers, and then every later road is multiplied by a larger number.
            zh: 它的层数可能更多，那么以后每条路都要乘更大的数。
      answer: 2
    say:
      en: The best plan for this map costs {best}. Could the memo be smaller? Suppose that it kept one cost for each set of rooms, and ignored the number of layers.
      zh: 这张图的最小代价是 {best}。记忆化的表能不能再小一点？假如每个屋子集合只记一个代价，不管层数。
    more:
      en: |
        A memo may compare two visits only if they have the same future. Two plans with the same
        rooms can go on by the same roads, but at different prices when their numbers of layers
        differ.
      zh: |
        只有今后的情况完全相同，两次到达才能互相比较。屋子集合相同的两个方案，接下来能挖的路是一样的；
        可是层数不同，这些路的代价就不同。

  - on: [forget-depth]
    goto: end
    say:
      en: When the memo ignores the layers, the answer is {best}, not {page9.value}. A state must hold everything that the future cost depends on.
      zh: 记忆化不记层数，答案就成了 {best}，而不是 {page9.value}。凡是会影响今后代价的量，都必须放进状态里。
    more:
      en: |
        The start of the best plan was cut, because another plan had dug the same rooms at no
        greater cost, but in more layers. This mistake gives the right answer on many maps, so it is
        hard to find by testing.
      zh: |
        最优方案搜到一半就被剪掉了，因为另一个方案挖通过同一批屋子，代价不更高，层数却更多。
        这个错误在很多图上都能得到正确答案，所以很难靠测试发现。
    expect: {value: 42}

  - board: 12 16 1 2 31 1 3 12 2 4 45 3 4 27 3 5 8 4 6 19 5 6 52 5 7 23 6 8 14 7 8 38 7 9 41 8 10 9 9 10 26 9 11 17 10 12 33 11 12 5
    off: [forget-depth]
    show: [extras]
    panes: [depths]
    goto: end
    toggles: [cheapest-roads]
    say:
      en: "Twelve rooms, the contest's most, take {nodes} nodes, shown here by depth. We can add a lower bound: each room left costs at least its shortest road × the next depth. Then they take {on.cheapest-roads}."
      zh: 原题最多有 12 间屋，这组数据要进入 {nodes} 个结点，图中按深度列出。还可以加一个下界：剩下的每间屋子，至少要花它最短的路 × 下一层的深度。这样只要 {on.cheapest-roads} 个。
    more:
      en: |
        Each bar starts with the nodes entered at that depth. The 1s are cuts by "room out of
        reach", and the 2s are cuts by the memo.

        If the cost so far, plus this bound, reaches the best answer so far, the node is cut. The
        bound is safe, because no room can have a shorter road than its shortest, or a smaller depth
        than the next one.

        This command prints the whole program:

        ```
        searchlab code treasure
        ```
      zh: |
        每根横条的开头是这一深度进入的结点；1 表示因“无路可连”被剪掉的，2 表示被记忆化剪掉的。

        如果已有的代价加上这个下界，达到了当前最优值，就剪掉这个结点。它是安全的：
        剩下的屋子用的路不会比自己最短的路更短，深度也不会比下一层更小。

        这条命令可以输出完整的程序：

        ```
        searchlab code treasure
        ```

  - slide:
      en: |
        # Treasure in summary

        - `Search` the choices that affect later costs: the entrance and the layers.
        - `Be greedy` only where a choice affects nothing else: each room's road.
        - `Keep a memo` on the set of rooms and the number of layers.
        - `The usual mistakes` are to leave the layers out of the state, and to try only one entrance.
        - `Solve next`: Luogu P3959 (this problem).
      zh: |
        # 宝藏小结

        - `搜索`会影响以后代价的选择：入口和分层。
        - `贪心`只用在不影响其他选择的地方：每间屋子走哪条路。
        - `记忆化`的状态是屋子的集合和层数。
        - `常见错误`：状态里漏了层数；只试了一个入口。
        - `接着练`：洛谷 P3959（本题）。
