format: 1
title: {en: "The Held-Karp bound: proving a tour shortest", zh: Held-Karp 下界：证明回路最短}
about:
  en: Charge tolls until the shortest tree looks like a tour, and solve 50 cities exactly.
  zh: 调整点权，让最小生成树越来越像回路，从而精确求解 50 个城市。
problem: tsp
algorithm: dfs
board: |
  DIMENSION: 12
  EDGE_WEIGHT_TYPE: EUC_2D
  NODE_COORD_SECTION
  1 33 18    2 18 14    3 9 34     4 1 17     5 55 8     6 29 31
  7 54 23    8 45 16    9 62 35    10 8 2     11 46 31   12 27 3
show: [extras]
panes: [board]
pages:
  - slide:
      en: |
        # The Held-Karp bound: proving a tour shortest

        A `tour` visits every city once, and comes back to the start. Local search finds a short
        tour quickly, but cannot tell whether there is a shorter one.

        To be sure, we search all the paths from city 1. We cut a path when

        ```
        its length + a lower bound on the rest ≥ the best tour so far
        ```

        The closer the bound is to the truth, the sooner we can cut. A good bound will let us solve
        50 cities, which have more than 10^62 tours.
      zh: |
        # Held-Karp 下界：证明回路最短

        `回路`经过每个城市恰好一次，最后回到起点。局部搜索能很快找到短的回路，却不知道还有没有更短的。

        要想确定，就得搜索从 1 号城市出发的所有路径。满足下面的条件就剪枝：

        ```
        已走的长度 + 剩余部分的下界 ≥ 目前最短的回路
        ```

        下界越接近真实值，剪得就越早。有了好的下界，就能求解 50 个城市，尽管回路有 10^62 条以上。
    more:
      en: |
        A `lower bound` is a number that the true length cannot be below. This kind of search is
        called branch and bound. You also need to know that a `spanning tree` joins some cities with
        no cycle, and that Prim's algorithm finds the shortest one quickly.
      zh: |
        `下界`是真实长度不可能低于的一个数。这种搜索叫作分支限界。你还需要知道：`生成树`把若干个城市连通而不形成环，
        用 Prim 算法可以很快求出最小的生成树。

  - goto: {cut: tree-bound, where: {left: 8}}
    say:
      en: The rest of this tour must join up the {left} cities that are left, so it is no shorter than the shortest tree that does. With one edge home, that adds {tree}. But a tree may fork, and a tour may not.
      zh: 回路剩下的部分必须连通其余 {left} 个城市，所以不会比最小生成树更短。再加一条回起点的边，至少还要 {tree}。可是树可以分叉，回路却不行。
    more:
      en: |
        In a tour, every city has exactly two edges. The tree is cheap because it breaks that rule.
        It has three edges at some cities, and only one at its dead ends.

        So this bound is often well below the truth. The search enters {total.nodes} nodes on these
        12 cities, and it would never finish on 50.
      zh: |
        在回路里，每个城市恰好有两条边。生成树之所以便宜，是因为它不守这条规矩：有的城市有三条边，
        末端的城市却只有一条。

        所以这个下界常常比真实值小不少。对这 12 个城市，搜索要进入 {total.nodes} 个结点；50 个城市就搜不完了。

  - goto: iteration
    ask:
      question:
        en: City 8 charges a toll of 5 on every edge that touches it. What happens to the cost of the tours?
        zh: 8 号城市收过路费：与它相连的每条边都加 5。各条回路的费用会怎样变？
      choices:
        - text: {en: all rise by 5, zh: 都增加 5}
          because:
            en: A tour enters city 8 and also leaves it. It has two edges there, so it pays 10.
            zh: 回路要进入 8 号城市，还要离开，在那里有两条边，所以多付 10。
        - text: {en: all rise by 10, zh: 都增加 10}
          because:
            en: Every tour has two edges at city 8. So the shortest tour is still the same one.
            zh: 每条回路在 8 号城市都恰好有两条边，所以最短的还是原来那一条。
        - text: {en: it depends on the tour, zh: 各不相同}
          because:
            en: That is true of trees. But every tour has exactly two edges at city 8, so each pays 10.
            zh: 生成树才是这样。每条回路在 8 号城市都恰好有两条边，所以都多付 10。
      answer: 2
    say:
      en: We want to make forks expensive, without changing which tour is the shortest.
      zh: 我们想让分叉变贵，又不改变哪条回路最短。

  - slide:
      en: |
        # Tolls, and why they are safe

        Give each city a `toll`, and add it to every edge there. A toll may be negative. Every tour
        pays each toll twice, so

        ```
        bound = the cheapest tree, with tolls - 2 × all the tolls
        ```

        is still no more than the shortest tour, `whatever the tolls are`.

        | Edges at a city | So we |
        |---|---|
        | 3 or more: a fork | raise its toll |
        | 2, as in a tour | leave it |
        | 1: a dead end | lower its toll |
      zh: |
        # 点权，以及它为什么不会剪错

        给每个城市一个`点权`（过路费），加到与它相连的每条边上。点权可以是负数。任何回路都把每个点权付两次，所以

        ```
        下界 = 加上点权后最便宜的树 - 2 × 点权之和
        ```

        仍然不超过最短的回路，`无论点权取多少`。

        | 城市在树上的边数 | 做法 |
        |---|---|
        | 3 条以上：分叉 | 调高点权 |
        | 2 条，和回路一样 | 不变 |
        | 1 条：末端 | 调低点权 |
    more:
      en: |
        The tree here is a `1-tree`: a spanning tree of the cities that are left, with one edge from
        the present city and one edge home. The rest of any tour is itself a 1-tree, so it cannot
        cost less than the cheapest one.

        We find the tree, change the tolls a little, and repeat with ever smaller changes. We keep
        the highest bound that we see. This is called subgradient ascent.

        Be sure to subtract the tolls again. Without that, the bound is too high, and the search can
        cut the shortest tour.
      zh: |
        这里的树叫作 `1-树`：剩下的城市的一棵生成树，加上从当前城市出发的一条边和回到起点的一条边。
        任何回路剩下的部分本身就是一棵 1-树，所以不会比最便宜的那棵更便宜。

        求出树，把点权调整一点，再求树，如此反复，调整的幅度越来越小，最后取见过的最大下界。这叫作次梯度法。

        一定要把点权再减回去。否则下界偏大，搜索就可能剪掉最短的回路。

  - on: [toll-bound]
    goto: iteration
    say:
      en: The numbers in brackets are the tolls. With them, the cheapest 1-tree has no fork left, so it is a tour. The bound has risen from {tree} to {tolled}, and no tour can be shorter than that.
      zh: 括号里的数是点权。加上它们之后，最便宜的 1-树不再分叉，本身就是一条回路。下界从 {tree} 升到了 {tolled}，不可能有更短的回路。
    more:
      en: |
        The cities in the middle, where a tree likes to fork, have high tolls. The cities far out,
        which a tree would leave as dead ends, have negative ones. The picture rounds each toll to a
        whole number.

        We are lucky on so small a map. Usually a few forks remain, and the bound is about 1% below
        the shortest tour.
      zh: |
        中间的城市容易成为分叉点，点权较高；偏远的城市容易成为末端，点权是负的。图中的点权都四舍五入到了整数。

        城市这么少，我们的运气不错。通常总会剩下几个分叉，下界比最短的回路小 1% 左右。
    expect: {answer: 189}

  - board-random: 16
    panes: [silhouette]
    goto: end
    toggles: [toll-bound]
    say:
      en: Here are {n} cities. We choose the tolls once, before the search, and use them at every node. The search enters {nodes} nodes, or {off.toll-bound} with the plain tree.
      zh: 换成 {n} 个城市。点权在搜索之前选定一次，每个结点都用它。搜索进入 {nodes} 个结点；只用普通的生成树则要 {off.toll-bound} 个。
    more:
      en: |
        A node costs about the same either way, since each bound is one run of Prim's algorithm.
        Lengths are whole numbers, so we may also round the bound up.
      zh: |
        两种下界都只是运行一次 Prim 算法，所以每个结点的开销差不多。长度都是整数，所以下界还可以向上取整。

  - board-random: 34
    on: [new-tolls]
    panes: [board]
    goto: {cut: new-tolls}
    say:
      en: On {n} cities, deep in the search, the first tolls no longer suit the cities that are left. Here they give {with-tolled}, too little to cut. Adjusting them again gives {with-retolled}, which reaches the best, {best}.
      zh: 换成 {n} 个城市。搜索深入之后，最初的点权不再适合剩下的城市。这里用它们只得到 {with-tolled}，剪不掉；重新调整之后得到 {with-retolled}，达到了最优值 {best}。
    more:
      en: |
        Each node starts from its parent's tolls, which are nearly right. It adjusts them at most 20
        times, and stops as soon as the bound is high enough to cut. Any city at which the tree
        still forks is marked.

        A node now costs up to 20 trees, but there are fewer nodes: {total.nodes} in place of
        {off.new-tolls}. The saving grows quickly with the number of cities.
      zh: |
        每个结点从父结点的点权出发，它们已经差不多合适了。最多调整 20 次，下界一旦足够剪枝就停下。
        树仍然分叉的城市在图中做了标记。

        现在每个结点最多要求 20 棵树，但结点变少了：从 {off.new-tolls} 个减到 {total.nodes} 个。城市越多，节省越明显。

  - on: [good-tour-first]
    goto: better
    say:
      en: A bound cuts only if the best so far is short too. So we first find a good tour by local search, and each city tries its next city in that tour first. The very first solution is now {best}.
      zh: 目前的最优值足够小，下界才剪得动。所以先用局部搜索找一条好回路，每个城市优先尝试它在这条回路里的下一站。现在第一个解就是 {best}。
    more:
      en: |
        We take the best of 20 tours, each repaired as in the lesson "Lin-Kernighan". It is usually
        the shortest, so all that is left for the search is to prove it. That takes {total.nodes}
        nodes, in place of {page7.nodes}.

        This only changes the order of the children. If the tour is not the shortest, the search
        still finds the one that is.
      zh: |
        我们按“Lin-Kernighan 算法”一课的方法修复 20 条回路，取最短的一条。它通常就是最优解，搜索只需要证明这一点。
        结点数从 {page7.nodes} 个减到了 {total.nodes} 个。

        这只改变了子结点的顺序。即使这条回路不是最短的，搜索也仍然会找到最短的那条。

  - off: [nearest-bound, tree-bound, known-value, good-tour-first]
    panes: [board, code]
    goto: {cut: new-tolls}
    say:
      en: "`tolled()` builds the 1-tree, and counts the edges at each city in `degree`. `retoll()` moves each toll in proportion to `degree[v] - 2`, and returns true if the bound reaches the best."
      zh: "`tolled()` 求出 1-树，并把每个城市的边数记在 `degree` 里。`retoll()` 按 `degree[v] - 2` 的比例调整点权，下界达到最优值就返回 true。"
    more:
      en: |
        The more the bound lacks, the larger the change in the tolls. A child changes the tolls, so
        `dfs()` keeps its own in `own`, and puts them back for the next child.

        This command prints the whole program:

        ```
        searchlab code tsp
        ```
      zh: |
        下界差得越多，点权调整的幅度就越大。子结点会改动点权，所以 `dfs()` 把自己的点权存在 `own` 里，
        搜下一个子结点之前再恢复。

        这条命令可以输出完整的程序：

        ```
        searchlab code tsp
        ```

  - board-random: 40
    on: [all]
    panes: [board, prunings]
    goto: end
    say:
      en: With all three ideas, {n} cities take only {nodes} nodes. Every other path was cut by a bound or a memo, so {best} is proved to be the shortest length.
      zh: 三种办法全用上，{n} 个城市只要搜 {nodes} 个结点。其余的路径都被下界或记忆化剪掉了，这就证明了 {best} 是最短的长度。
    more:
      en: |
        Some inputs are much harder than others. The worst have very many tours of almost the same
        length, such as cities on a line or on a grid.

        `searchlab solve tsp` gives this search a second or two. If it has not finished by then,
        `solve` uses local search, and says that its answer is not proved. With `--algorithm dfs` it
        goes on to the end.
      zh: |
        不同的输入难度差别很大。最难的是有大量回路长度几乎相同的输入，比如城市排成一条直线或一个网格。

        `searchlab solve tsp` 给这个搜索一两秒的时间。到时还没搜完，就改用局部搜索，并说明答案未经证明。
        加上 `--algorithm dfs` 则会一直搜到底。

  - slide:
      en: |
        # The Held-Karp bound in summary

        - `Drop a rule` to get an easy problem. Without "two edges at each city", a tour becomes a
          tree.
        - `Charge for breaking it.` Any tolls give a true bound, and good ones give a close one.
        - `Find a good solution first`, so that the bound has something to beat.
        - `The usual mistake` is to add the tolls, and not subtract them twice.
        - `Solve next`: Luogu P2619, where a toll on the white edges steers a spanning tree.
      zh: |
        # Held-Karp 下界小结

        - `去掉一条限制`，得到容易的问题：不要求“每个城市两条边”，回路就成了树。
        - `违反限制就收费`。任何点权都给出正确的下界，好的点权给出很紧的下界。
        - `先找一个好的解`，下界才有比较的对象。
        - `常见错误`：加上了点权，却没有减去它的两倍。
        - `接着练`：洛谷 P2619，给白边加上额外的费用，来控制生成树的形状。
