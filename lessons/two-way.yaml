format: 1
title: {en: "Two-way BFS: search from both ends", zh: 双向 BFS：从两头一起搜}
about:
  en: Two shallow searches are far smaller than one deep one, if they take turns properly.
  zh: 两棵浅的搜索树比一棵深的小得多，前提是轮换的方式要对。
problem: rewrite
algorithm: bidirectional
board: |
  aabc cbaa
  ab ba
  bc cb
  ac ca
  a b
panes: [board, queue]
pages:
  - slide:
      en: |
        # Two-way BFS: rewriting a string

        You are given a start string, a goal string and some rules. One step replaces a part of the
        string, as one rule allows. How few steps turn the start into the goal?

        ```
        start: aabc     rules: ab -> ba    bc -> cb
        goal:  cbaa            ac -> ca    a  -> b

        One step turns aabc into abac, aacb, babc or abbc.
        ```

        In the contest problem (Luogu P1032), there are at most 6 rules, and only answers of up to 10
        steps count.
      zh: |
        # 双向 BFS：字串变换

        给定起始串、目标串和若干条规则。每一步可以按某条规则，替换串中的一段。最少几步能把起始串变成目标串？

        ```
        起始：aabc      规则：ab -> ba    bc -> cb
        目标：cbaa            ac -> ca    a  -> b

        aabc 走一步可以变成 abac、aacb、babc 或 abbc。
        ```

        在原题（洛谷 P1032）中，规则至多 6 条，只考虑 10 步以内的答案。

  - say:
      en: Breadth-first search (BFS) works outwards one layer of steps at a time, and the layers can grow quickly. But we know the goal, so we can search from there too.
      zh: 广度优先搜索（BFS）按步数一层一层向外扩展，每一层都可能比上一层大得多。不过目标是已知的，我们可以同时从目标那一头搜起。
    more:
      en: |
        Suppose that every string has 10 neighbours and the answer is 10 steps. One search reaches
        about ten billion strings. Two searches that meet halfway each go 5 steps, and reach about a
        hundred thousand.
      zh: |
        假设每个串有 10 个邻居，答案是 10 步。单向搜索要碰到大约 100 亿个串；
        两头各走 5 步在中间相遇，每一头只有大约 10 万个。

  - goto: {event: iteration, nth: 2}
    play: {event: push, nth: 2}
    say:
      en: Each side has its own queue and its own visited table. The goal's side asks which strings could have come one step earlier, so it uses every rule from right to left.
      zh: 两侧各有自己的队列和判重表。终点一侧要问的是“上一步可能是哪个串”，所以每条规则都要从右往左用。
    more:
      en: |
        The rule a → b cannot be used the other way in a real solution. But if the goal has a b, the
        string before it may have had an a there. So the backward search replaces b by a.
      zh: |
        在真正的解里，规则 a → b 不能反着用。可是如果目标串里有一个 b，上一步的串在这个位置就可能是 a。所以反向搜索要把 b 换成 a。

  - ask: side
    say:
      en: In one turn, a side `expands` a whole layer, which means that it pops all of its queue. We want each turn to be as cheap as possible.
      zh: 每一轮由某一侧`扩展`完整的一层，也就是让它队列里现有的串全部出队。我们希望每一轮的工作量尽量小。
    more:
      en: |
        A turn on either side brings the two searches one step closer. So we choose the side with the
        shorter queue. This choice affects only the speed, and never the answer.
      zh: |
        不管扩展哪一侧，两边的距离都缩短一步，所以当然选队列较短的那一侧。这个选择只影响速度，不影响答案。

  - goto: meet
    panes: [spread]
    say:
      en: "Each new string is looked up in the other side's table. Both sides have now reached {state}, so the answer is {forward-g} + {backward-g} = {best} steps."
      zh: 每得到一个新串，都到另一侧的判重表里查一下。现在两侧都到过 {state}，所以答案是 {forward-g} + {backward-g} = {best} 步。
    more:
      en: |
        Why is the first meeting a shortest one? Before this turn, one side knew every string within
        a steps, and the other every string within b steps. They shared none, so the answer is more
        than a + b. A meeting in this turn gives at most a + b + 1 steps, so it is the best possible.
      zh: |
        为什么第一次相遇就是最短的？这一轮之前，一侧已经找全了 a 步以内的串，另一侧找全了 b 步以内的串。
        两边没有相同的串，说明答案大于 a + b。而这一轮的相遇至多是 a + b + 1 步，所以不可能更短了。

  - panes: [code]
    goto: {event: iteration, nth: 2}
    play: {event: push, nth: 2}
    say:
      en: "Side 0 is the start's, and side 1 the goal's. Each turn chooses the side `k` with the shorter queue, and pops exactly one layer. `dis[!k]` is the other side's table."
      zh: "第 0 侧从起点出发，第 1 侧从终点出发。每一轮选队列较短的一侧 `k`，恰好让一层出队。`dis[!k]` 是另一侧的判重表。"
    more:
      en: |
        `dis[k]` maps each string that side k has reached to its number of steps. `layer` is read
        before the loop, so strings pushed in this turn wait for the next. `moves(s, k)` lists the
        neighbours of s, and `MOST` is the 10 steps allowed. This prints the whole program:

        ```
        searchlab code rewrite --off feasibility
        ```
      zh: |
        `dis[k]` 记录第 k 侧到过的每个串和它的步数。`layer` 在循环之前就取好了，所以这一轮新入队的串要等到下一轮。
        `moves(s, k)` 列出 s 的邻居，`MOST` 是题目允许的 10 步。这条命令可以输出完整的程序：

        ```
        searchlab code rewrite --off feasibility
        ```

  - problem: graph
    algorithm: bidirectional
    board: |
      S T
      S - A 1
      A - B 1
      S - C 1
      B - D 1
      C - D 1
      D - T 1
    on: [m5-one-node]
    panes: [board, prunings]
    goto: meet
    toggles: [m5-one-node]
    say:
      en: Whole layers matter. On this graph the sides swap after every node. They meet at {state}, on a route of {best} steps, before C has had its turn. The route through C has only 3.
      zh: 必须整层扩展。在这张图上，两侧每扩展一个点就交换，还没轮到 C，就在 {state} 相遇了，得到 {best} 步。而经过 C 的路线只要 3 步。
    more:
      en: |
        Each line of the graph is one step. In the picture, g counts steps from S, and b counts steps
        back from T. A and C are both in layer 1, but only A has been expanded when the goal's side
        moves again. With the mistake switched off, the sides meet on the route S, C, D, T.
      zh: |
        图中每条线是一步。g 是从 S 出发的步数，b 是从 T 往回数的步数。A 和 C 都在第 1 层，可是只扩展了 A，就又轮到终点一侧了。
        改正这个错误以后，两侧会沿着 S、C、D、T 这条路相遇。
    expect: {answer: 4}

  - problem: eight-puzzle
    algorithm: bfs
    board: "567241380"
    panes: [board, queue]
    goto: solution
    say:
      en: Now take one of the hardest eight puzzles, {best} moves from the goal. Ordinary BFS pops {nodes} boards, which is nearly all that can be reached.
      zh: 再看八数码最难的局面之一，它离目标有 {best} 步。普通的 BFS 要让 {nodes} 个局面出队，几乎是能到达的全部局面。
    more:
      en: |
        From any start, 181,440 boards can be reached. This goal is in the very last layer, so BFS
        has to finish all the other layers first.
      zh: |
        从任何局面出发，能到达的局面都是 181440 个。这里目标在最后一层，BFS 必须先搜完前面所有的层。

  - algorithm: bidirectional
    panes: [queue, prunings]
    show: [mistakes]
    goto: meet
    toggles: [m5-larger-side]
    say:
      en: Two-way BFS pops only {nodes} boards. If it expands the larger side by mistake, that side stays the larger for almost the whole search, and it pops {on.m5-larger-side}.
      zh: 双向 BFS 只需出队 {nodes} 次。如果错写成扩展较大的一侧，就几乎总是在扩展同一侧，要出队 {on.m5-larger-side} 次。
    more:
      en: |
        A slide can always be undone, so here the backward search uses the same moves as the forward
        one. Expanding the larger side still gives {best} moves. It is only slow.
      zh: |
        滑动总是可以原路退回的，所以这里反向搜索和正向搜索的走法相同。扩展较大的一侧，答案仍然是 {best} 步，只是慢。
    expect: {answer: 30}

  - slide:
      en: |
        # Two-way BFS in summary

        - `Use it` for the fewest steps, when the goal is a known state and moves can be followed
          backwards.
        - `Write it` with two queues and two tables. Expand one whole layer of the smaller side, and
          stop when a new state is in the other table.
        - `Its cost` is that of two searches of half the depth.
        - `The usual mistakes` are to swap sides in the middle of a layer, and to forget to reverse the
          moves on the goal's side.
        - `Solve next`: Luogu P1032 (strings), then P1379 (the eight puzzle).
      zh: |
        # 双向 BFS 小结

        - `什么时候用`：求最少步数，目标状态已知，而且走法可以倒推。
        - `怎么写`：两个队列，两张判重表。每轮把较小的一侧扩展一整层，新状态出现在另一侧的表里就停。
        - `时间和空间`：相当于两次深度减半的搜索。
        - `常见错误`：一层没做完就换边；终点一侧忘了把走法反过来。
        - `接着练`：洛谷 P1032（字串变换），然后是 P1379（八数码）。
