format: 1
title: {en: "Lin-Kernighan: short tours of many cities", zh: Lin-Kernighan 算法：大规模的旅行商问题}
about:
  en: Try only moves between near cities, chain them together, and kick the tour when it is stuck.
  zh: 只在相近的城市之间换边，把几步连成一条链，卡住了就扰动一下。
problem: tsp
algorithm: anneal
board-random: 200
set: {moves: 50000, restarts: 1}
show: [extras]
panes: [board]
pages:
  - slide:
      en: |
        # Lin-Kernighan: short tours of many cities

        A `tour` visits every city once, and comes back to the start. A `2-opt move` takes out two
        of its edges, and joins their ends the other way.

        Random 2-opt moves work well on 20 cities. On 1,000, nearly all of them are wasted. We will
        do better in three ways:

        1. Try only moves that have a chance.
        2. Make several moves as one.
        3. When no move helps, damage a small part of the tour and repair it.
      zh: |
        # Lin-Kernighan 算法：大规模的旅行商问题

        `回路`经过每个城市恰好一次，最后回到起点。`2-opt 移动`删去其中两条边，再把端点换一种方式接上。

        只有 20 个城市时，随机的 2-opt 移动很好用；有 1000 个时，它们几乎全是白试。我们从三方面改进：

        1. 只试有希望的移动。
        2. 把几步移动合成一步。
        3. 没有移动可用时，把回路打乱一小块，再修好。
    more:
      en: |
        Take the lesson "The travelling salesman: 2-opt moves" first. As there, Δ is the change in
        the tour's length, so a negative Δ is good.

        None of these methods proves that its tour is the shortest. Together they usually come
        within 1% of it, on 1,000 cities, in about a second.
      zh: |
        请先学“旅行商问题：2-opt 移动”一课。和那里一样，Δ 是回路长度的变化量，负数表示变好。

        这些方法都不能证明找到的回路最短。不过把它们合在一起，对 1000 个城市，大约一秒就能得到很好的回路，
        通常只比最短的长不到 1%。

  - goto: {event: propose, where: {made: "40,001"}}
    say:
      en: Annealing has run for a long time on {n} cities, but it still picks its two edges at random. They are usually far apart, so the two new edges, which are dotted, are long. Such a move is almost never accepted.
      zh: "{n} 个城市的退火已经进行了大半，可它仍然随机地挑两条边。这两条边通常相距很远，新边（虚线）就很长。这样的移动毫无希望。"
    more:
      en: |
        A short tour almost always joins a city to one of the few that are near it. With n cities,
        only a few in every n random moves do that. The larger the input, the more time is wasted.
      zh: |
        在短的回路里，每个城市几乎总是和附近的几个城市相连。有 n 个城市时，每 n 个随机移动里只有几个是这样的。
        城市越多，浪费的时间就越多。

  - board-random: 80
    on: [neighbours]
    goto: {event: propose, where: {made: "40,004"}}
    say:
      en: Let us give each city a `neighbour list` of about 12 near cities. On this smaller map, ● marks the list of one city. A move now joins a city to one in its list, so at least one new edge is short.
      zh: 我们给每个城市建一张`近邻表`，记下附近的十来个城市。在这张小一些的地图上，● 标出了一个城市的近邻表。移动只把城市连向表里的城市，所以至少有一条新边是短的。
    more:
      en: |
        The two dotted lines are the new edges of the move. One of them starts at the city whose
        list is shown, and ends at a city of that list. The other one closes the tour again.
      zh: |
        两条虚线是这一步移动的新边。其中一条从这张近邻表所属的城市出发，连到表里的一个城市；另一条把回路重新接上。

  - board-random: 200
    on: [neighbours]
    goto: end
    say:
      en: Here are the {n} cities again. With neighbour lists, few moves are wasted on long edges. The same {moves} moves end at a length of {total.value}, where before they ended at {page2.value}.
      zh: 回到 {n} 个城市。有了近邻表，就很少把时间浪费在长边上了。同样试 {moves} 步，最后的长度是 {total.value}，而刚才是 {page2.value}。
    more:
      en: |
        The lists are made once, before the search. We also keep each city's position in the tour,
        so that we can find its edges at once.

        The simplest list has the ten nearest cities. But in a tight cluster all ten lie in that
        cluster, and no move leads out of it. So our lists take the three nearest to the north-east,
        the three nearest to the north-west, and so on.

        Unlike a pruning, this may lose the best tour, which can have an edge that is in no list.
      zh: |
        近邻表在搜索之前建好，以后不再改变。我们还要记下每个城市在回路中的位置，这样才能马上找到它的两条边。

        最简单的近邻表取最近的十个城市。可是在很密的一团城市里，这十个都在团内，移动就出不去了。
        所以这里在东北、西北、西南、东南四个方向上各取最近的三个。

        这和剪枝不同，它可能错过最短的回路，因为那条回路也许用到了不在表里的边。

  - board-random: 50
    on: [neighbours, nearest-start]
    goto: iteration
    say:
      en: We need not start from a random tour either. This `greedy` tour of {n} cities always goes on to the nearest unvisited city. Most of its edges are good, but the ones in another colour are long, because it left some cities behind.
      zh: 初始回路也不必是随机的。这条 {n} 个城市的`贪心`回路每次都走向最近的、没去过的城市。它的边大多不错，只是漏掉的城市最后还得回头去找，所以有几条很长（换了颜色的边）。
    more:
      en: |
        This is called the nearest-neighbour tour. On random cities it is about a quarter longer
        than the shortest. The search now has only its faults to mend.
      zh: |
        这种回路叫作最近邻回路。对随机分布的城市，它大约比最短的回路长四分之一。搜索只需要修补它的毛病。

  - algorithm: ils
    board: |
      DIMENSION: 12
      EDGE_WEIGHT_TYPE: EUC_2D
      NODE_COORD_SECTION
      1 33 18    2 18 14    3 9 34     4 1 17     5 55 8     6 29 31
      7 54 23    8 45 16    9 62 35    10 8 2     11 46 31   12 27 3
    on: [neighbours, nearest-start]
    set: {moves: 1}
    panes: [board]
    goto: iteration
    play: +4
    say:
      en: Now we look for moves in order, and not at random. All the cities wait in a queue. We take one, and try each move that takes out one of its edges. This `repair` goes on until the queue is empty.
      zh: 下面不再随机地试，而是按顺序找。所有城市排成一个队列，每次取出一个，尝试删去它的某条边的各种移动。一直做到队列为空，这个过程叫作`修复`。
    more:
      en: |
        If a move shortens the tour, we make it. The tour has then changed, so a city that had no
        good move may have one now. To be safe, we put every city back in the queue.

        We need only try a new edge that is shorter than the old edge beside it. If neither new edge
        were shorter than an old one, the move could not gain.
      zh: |
        找到能让回路变短的移动就执行。回路变了，原来没有好移动的城市现在也可能有了。为了保险，
        我们把所有城市重新入队。

        只需要尝试比相邻的旧边更短的新边。如果两条新边都不比旧边短，这个移动就不可能有收益。

  - board-random: 100
    on: [changed-only]
    panes: [board, prunings]
    goto: {event: relink, nth: 30}
    say:
      en: A move changes the edges of only four cities, so let us put only those back in the queue. Repairing this whole tour then takes {total.nodes} tries, in place of {off.changed-only}.
      zh: 一次移动只改变四个城市的边，那就只让这四个重新入队。这样修复整条回路只要尝试 {total.nodes} 次，原来要 {off.changed-only} 次。
    more:
      en: |
        Books call this trick "don't-look bits": a city that is not in the queue is not looked at.
        It can miss a move, but seldom does.

        It matters even more later. After a small change to a good tour, the repair looks at a few
        cities near the change, however many there are in all.
      zh: |
        书上把这个技巧叫作 don't-look bits：不在队列里的城市就不去看。它偶尔会漏掉一个移动，但很少见。

        后面它的作用更大。对一条好回路做了小改动之后，无论一共有多少个城市，修复都只看改动附近的几个。

  - board: |
      DIMENSION: 12
      EDGE_WEIGHT_TYPE: EUC_2D
      NODE_COORD_SECTION
      1 33 18    2 18 14    3 9 34     4 1 17     5 55 8     6 29 31
      7 54 23    8 45 16    9 62 35    10 8 2     11 46 31   12 27 3
    panes: [board]
    goto: better
    ask:
      question:
        en: No 2-opt move shortens this tour, of length {cost}. Could several moves in a row shorten it?
        zh: 这条回路长 {cost}，任何一个 2-opt 移动都不能让它变短。连续做几个呢？
      choices:
        - text: {en: "no, it is the shortest", zh: 不能，它已经最短}
          because:
            en: We know only that no single move helps. A shorter tour can be several moves away.
            zh: 我们只知道走一步不行。更短的回路可能在几步之外。
        - text: {en: "yes, if the first may be a loss", zh: 有可能，只要允许第一步不赚}
          because:
            en: The first move cannot gain, but it can make way for others that gain more.
            zh: 第一步不可能有收益，但它可以为后面收益更大的移动创造条件。
      answer: 2
    say:
      en: Back on 12 cities, the queue is empty. This tour is a `local minimum`.
      zh: 回到 12 个城市。队列空了，这条回路是一个`局部最优解`。
    expect: {answer: 206}

  - on: [chains]
    goto: {event: fail, nth: 9}
    play: {event: relink, nth: 4}
    say:
      en: Lin and Kernighan make a `chain` of moves from one city. Each `link` takes out the edge that the last link put in at that city. Here the first link loses 8, but the four together gain 17.
      zh: Lin 和 Kernighan 的办法是从一个城市出发，做一`链`移动：每一步都删去上一步刚连到这个城市的边。这里第一步亏了 8，四步合起来却赚了 17。
    more:
      en: |
        Follow city 12. It is joined to 5, then to 7, then to 9, then to 11, and at last to 1. Only
        the last of those edges stays. The others just keep the tour closed on the way.

        So think of the tour without that edge. It is a path, with one end fixed at 12 and the other
        end loose. A link joins the loose end to a neighbour, and takes out an edge there. That
        leaves another path, with a new loose end.

        We see only the chain that was found, and not the ones that were tried in vain.
      zh: |
        盯住 12 号城市：它先连着 5，再依次改连 7、9、11，最后连到 1。只有最后这条边留了下来，
        中间那些只是为了让回路始终是闭合的。

        所以不妨把这条边去掉再看：剩下的是一条路径，一端固定在 12，另一端是活动的。每一步把活动端连向一个近邻，
        再删去那里的一条边，就得到另一条路径和新的活动端。

        我们看到的只是最后找到的链，不包括那些试过而失败的。
    expect: {answer: 189}

  - slide:
      en: |
        # Which chains are worth trying?

        Leave out the edge that closes the tour. The `gain` of a chain is then the length that it
        has taken out, less the length that it has put in.

        - `Stop` as soon as the gain would not be positive.
        - `Prefer` a link that puts in a short edge and takes out a long one.
        - `Try few`: five first links, three second links, two third links, and then only one, up to
          12 links in all.
        - `Keep` the chain up to the link where the closed tour is shortest.
      zh: |
        # 哪些链值得一试？

        不算那条用来闭合回路的边，链的`收益`就是删去的总长度减去加入的总长度。

        - 收益不再是正数时，立即`停止`。
        - `优先`选加入短边、删去长边的那一步。
        - `少试几个`：第一步试五种，第二步三种，第三步两种，之后只试一种，最多 12 步。
        - 哪一步闭合后的回路最短，就`保留`到哪一步。
    more:
      en: |
        The first rule loses less than it seems to. Write in a circle what each link gains. If these
        numbers have a positive sum, then there is a place to start from which every running total
        is positive: just after the point where the total is lowest. We start a chain from every
        city, so we also start from that one.

        The search for a chain is a small depth-first search, and this rule is its pruning.
      zh: |
        第一条规则的损失比看上去小。把每一步的收益写成一圈。只要总和是正数，就一定有一个起点，
        从它开始的每个前缀和都是正数：取前缀和最小处的下一个位置即可。我们会从每个城市出发找链，
        当然也包括这个起点。

        找链的过程是一次小小的深度优先搜索，这条规则就是它的剪枝。

  - off: [chains]
    set: {moves: 400}
    goto: better
    play: better
    say:
      en: Chains also get stuck in the end. To see the cure on a small map, we switch them off. A `kick` cuts four edges at random, and joins the pieces in a new order. Then we repair the tour.
      zh: 用了链，最终也还是会卡住。为了在小图上看清对策，先把链关掉。`扰动`随机剪断四条边，把四段换个顺序接上，然后再修复。
    more:
      en: |
        This kick is called a `double bridge`. It turns the pieces A B C D into A D C B. A 2-opt
        move would be a poor kick, since the repair would simply undo it.

        A restart would throw away the whole tour. A kick keeps nearly all of it, and puts at most
        eight cities in the queue. Kicking and repairing again and again is called `iterated local
        search`. With chains as the repair, it is also called chained Lin-Kernighan.
      zh: |
        这种扰动叫作`双桥`，它把 A B C D 四段接成 A D C B。用 2-opt 移动来扰动就不好，因为修复会直接把它改回去。

        重启会扔掉整条回路；扰动则保留了绝大部分，最多只让八个城市入队。反复地扰动、修复，叫作`迭代局部搜索`。
        用链来修复时，也叫 Chained Lin-Kernighan。

  - seed: 2
    set: {moves: 3000}
    goto: {event: reject}
    say:
      en: Most kicks do not pay. This repair ended at {new-cost}, with the dotted edges. That is worse than {cost}, so we go back to the tour that we had before the kick.
      zh: 大多数扰动没有收获。这次修复得到的回路用了虚线边，长 {new-cost}，比 {cost} 差，所以退回扰动之前的回路。
    more:
      en: |
        We keep a result that is shorter, or just as long. Keeping ties matters when the cities lie
        on a grid, where very many tours have the same length. The search can then wander among them
        until it finds a way down.
      zh: |
        结果更短或者一样长，我们就保留。城市排成网格时，有许许多多回路长度相同，保留一样长的结果就很重要：
        搜索可以在它们之间游走，直到找到变短的办法。

  - board-random: 200
    seed: 1
    on: [chains, near-kicks]
    set: {moves: 1000000}
    panes: [board, plots]
    goto: {event: uphill, nth: 6}
    say:
      en: On {n} cities, four random edges would be far apart. The kick would put in long edges, and its repair would be slow. A `local kick` cuts four edges that are close together, as here.
      zh: 有 {n} 个城市时，随机的四条边相距很远，扰动会加入长边，修复起来很慢。`就近扰动`只剪彼此靠近的四条边，就像图中这样。
    more:
      en: |
        We cut at a random city. Then we take ten random steps along the neighbour lists, cut there,
        and so on. Each kick now works on one district of the map, and leaves the rest alone.
      zh: |
        先在一个随机的城市剪一刀，再沿着近邻表随机走十步，在那里再剪一刀，依此类推。
        这样每次扰动只涉及地图上的一小片，别处不受影响。

  - goto: end
    say:
      en: With all five ideas, {moves} tries allow {kicks} kicks, and give a length of {best}. The first repair does most of the work, and the kicks win what is left.
      zh: 五种办法全用上，尝试 {moves} 次可以扰动 {kicks} 次，得到的长度是 {best}。大部分改进来自第一次修复，剩下的一点靠扰动。
    more:
      en: |
        A run ends when it has tried a fixed number of moves. So switching an idea off does not make
        the run longer. It leaves time for fewer kicks, or makes them weaker.

        `searchlab solve tsp` uses this method on a large file. This command shows it on yours:

        ```
        searchlab open tsp FILE --algorithm ils
        ```
      zh: |
        尝试的移动达到一定的个数，一轮就结束。所以关掉某种办法并不会让运行变久，只会让扰动的次数变少，或者效果变差。

        对于大的文件，`searchlab solve tsp` 用的就是这个方法。用下面的命令可以看它处理你的文件：

        ```
        searchlab open tsp FILE --algorithm ils
        ```

  - board: |
      DIMENSION: 12
      EDGE_WEIGHT_TYPE: EUC_2D
      NODE_COORD_SECTION
      1 33 18    2 18 14    3 9 34     4 1 17     5 55 8     6 29 31
      7 54 23    8 45 16    9 62 35    10 8 2     11 46 31   12 27 3
    set: {moves: 3000}
    panes: [board, code]
    goto: uphill
    play: +4
    say:
      en: "`improve()` kicks, repairs, and goes back if the tour is worse. `repair()` empties the queue. `chain()` makes one link with `trade()`, calls itself for the next, and undoes the link if that fails."
      zh: "`improve()` 负责扰动、修复，变差了就退回。`repair()` 把队列处理完。`chain()` 用 `trade()` 走一步，再递归地走下一步，失败了就撤销。"
    more:
      en: |
        The tour is the array `p`, and `pos[c]` is the position of city c. `trade()` is a 2-opt move.
        It reverses the shorter of the two parts, since either gives the same tour.

        To stay short, this program keeps the first chain that gains, and lists the ten nearest
        cities as neighbours. This command prints all of it:

        ```
        searchlab code tsp --algorithm ils
        ```
      zh: |
        回路存在数组 `p` 里，`pos[c]` 是城市 c 的位置。`trade()` 就是 2-opt 移动。翻转哪一段得到的回路都一样，
        所以它只翻转较短的一段。

        为了简短，这个程序一找到有收益的链就采用，近邻表也只取最近的十个城市。这条命令可以输出完整的程序：

        ```
        searchlab code tsp --algorithm ils
        ```

  - slide:
      en: |
        # Lin-Kernighan in summary

        - `Neighbour lists` and `a queue of changed cities` make a repair look at few moves, however
          large the tour is.
        - `A chain` may lose at first, so long as its gain stays positive.
        - `Kick, repair, and keep the result unless it is worse.` This suits many other problems
          too.
        - `The usual mistake` is to reverse a part of the tour, and forget to update the positions.
        - `Solve next`: Luogu P1433, and compare with an exact search.
      zh: |
        # Lin-Kernighan 算法小结

        - 有了`近邻表`和`只放变动城市的队列`，无论回路多大，修复都只看很少的移动。
        - `链`可以先亏后赚，只要收益一直是正数。
        - `扰动、修复、不变差就保留`。许多别的问题也能这样做。
        - `常见错误`：翻转了一段回路，却忘了更新各个城市的位置。
        - `接着练`：洛谷 P1433，并和精确搜索对拍。
