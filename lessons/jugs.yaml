format: 1
title: {en: "Water jugs: BFS over states", zh: 倒水问题：在状态上做 BFS}
about:
  en: BFS needs only states and moves, and it can prove that there is no solution.
  zh: 只要有状态和操作就能用 BFS，它还能证明无解。
problem: jugs
algorithm: bfs
board: 3 5 4
panes: [board]
pages:
  - slide:
      en: |
        # Water jugs: BFS over states

        Jug A holds 3 litres and jug B holds 5. They have no marks, and both start empty. One move is
        any of these:

        - `Fill` a jug from the tap.
        - `Empty` a jug into the drain.
        - `Pour` one jug into the other, until the first is empty or the second is full.

        How few moves leave exactly 4 litres in a jug? In the full problem, a jug may hold up to 1,000
        litres.
      zh: |
        # 倒水问题：在状态上做 BFS

        A 壶能装 3 升水，B 壶能装 5 升。两个壶都没有刻度，开始时都是空的。每一步可以做下面的一种操作：

        - `装满`一个壶。
        - `倒空`一个壶。
        - 把一个壶里的水`倒进`另一个壶，直到前者倒空或者后者装满。

        最少几步能让某个壶里恰好有 4 升水？在完整的题目中，壶的容量可以达到 1000 升。
    more:
      en: |
        Try it on paper first. If you fill B and pour it into A, B is left with 2 litres. So you can
        measure amounts that neither jug holds.

        You may well find a way to 4 litres. The harder part is to be sure that no way is shorter.
        Breadth-first search (BFS) gives us that, because it tries all short ways before any longer
        one.
      zh: |
        先在纸上试一试。把 B 装满再倒进 A，B 里就剩下 2 升。可见，不等于壶的容量的水量也能量出来。

        你也许能找到量出 4 升的办法，难的是确定没有更短的办法。广度优先搜索（BFS）正好能做到这一点，
        因为它把步数少的办法都试完，才去试步数多的。

  - panes: [board, queue]
    goto: pop
    play: {event: push, nth: 4}
    say:
      en: A `state` is the pair (litres in A, litres in B). It takes the place of a cell in a maze, and each move leads to a neighbouring state. BFS starts from (0,0).
      zh: 把（A 的水量，B 的水量）叫作一个`状态`。状态相当于迷宫里的格子，做一次操作就走到相邻的状态。BFS 从 (0,0) 出发。
    more:
      en: |
        A state holds all that we need to know in order to go on. How the water got there does not
        matter.

        As in a maze, BFS pops the state at the front of the queue, and pushes its new neighbours at
        the back. From (0,0) we can only fill a jug, so layer 1 holds (3,0) and (0,5). A `layer` is
        all the states that need the same number of moves. That number is their depth, also written g.
      zh: |
        状态包含了继续往下做所需要的全部信息，至于这些水是怎么倒出来的，并不重要。

        和走迷宫一样，BFS 取出队首的状态，再把它没见过的相邻状态放到队尾。从 (0,0) 出发只能装满一个壶，
        所以第 1 层是 (3,0) 和 (0,5)。所需步数相同的状态组成一`层`，这个步数就是它们的深度，也记作 g。

  - goto: {event: pop, where: {state: "(0,5)"}}
    panes: [board, spread]
    ask: cut
    say:
      en: The tree shows every state that has been pushed, under the state that it came from. Now B is full and A is empty, and the search tries to fill A.
      zh: 右边的树画出了所有入过队的状态，每个状态上方是它的来源。现在 B 是满的，A 是空的，搜索要尝试装满 A。
    more:
      en: |
        Filling A gives (3,5). The search has already reached that state, by filling A first and B
        second. It was marked when it was pushed, so it is refused now.

        Nothing is lost. The same moves are open from (3,5) however we came to it, and the first way
        was no longer than this one.
      zh: |
        装满 A 会得到 (3,5)。搜索已经用“先装满 A，再装满 B”到过这个状态，入队时就打了标记，
        所以这次不再入队。这就是判重。

        这样做不会漏掉答案：不管怎样到达 (3,5)，接下来能做的操作都一样，而先到的那种办法步数不会更多。

  - panes: [board, code]
    goto: {event: pop, where: {state: "(0,3)"}}
    play: pop
    say:
      en: "The loop is the one that solved the maze. Only the neighbours differ: `play(u, m)` gives the state after move m, and `vis` has a mark for each pair of amounts."
      zh: 这个循环和走迷宫时一样，只是求相邻状态的方法变了：`play(u, m)` 给出第 m 种操作之后的状态，`vis` 为每一对水量记一个标记。
    more:
      en: |
        `u[0]` and `u[1]` are the litres in A and B, and `cap` holds the two capacities. The queue `q`
        keeps each state with g, its number of moves.

        There are six moves. In `play`, `m % 2` chooses the jug i, and `!i` is the other jug. `m / 2`
        chooses to fill, empty or pour. A pour moves k litres: what jug i holds, or the room in the
        other jug, whichever is less.

        This command prints the whole program:

        ```
        searchlab code jugs --off keep-measure,divisor
        ```
      zh: |
        `u[0]` 和 `u[1]` 是 A、B 里的水量，`cap` 是两个壶的容量。队列 `q` 里存的是状态和它的步数 g。

        操作共有六种。在 `play` 里，`m % 2` 决定操作哪个壶（记作 i，
        另一个壶就是 `!i`），`m / 2` 决定是装满、倒空还是互倒。互倒的水量 k，
        取“壶 i 里的水”和“另一个壶剩余的空间”中较小的一个。

        这条命令可以输出完整的程序：

        ```
        searchlab code jugs --off keep-measure,divisor
        ```

  - goto: end
    panes: [board, prunings]
    toggles: [seen]
    expect: {answer: 6}
    say:
      en: Four litres take {answer} moves. No earlier layer held them, so no way is shorter. BFS popped {nodes} states. If it did not refuse duplicates, it would pop {off.seen}.
      zh: 量出 4 升需要 {answer} 步。前面各层都没有出现 4 升，所以不会有更短的办法。BFS 共出队 {nodes} 个状态；如果不判重，要出队 {off.seen} 个。
    more:
      en: |
        The way that it found is (0,0), (0,5), (3,2), (0,2), (2,0), (2,5), (3,4). The last pour tops
        up A with 1 litre, which leaves 4 in B.

        The counts on screen call each popped state a `node`. Without the marks, the answer is still
        right, but the search fills and empties the same jug over and over.
      zh: |
        它找到的办法是 (0,0)、(0,5)、(3,2)、(0,2)、(2,0)、(2,5)、(3,4)。
        最后一步往 A 里补了 1 升，B 里正好剩下 4 升。

        屏幕上的计数把每个出队的状态算作一个`结点`。不判重时答案仍然正确，
        但搜索会把同一个壶反复装满又倒空。

  - board: 600 1000 500
    panes: [board, queue]
    goto: end
    expect: {answer: -1}
    say:
      en: Can jugs of 600 and 1,000 litres measure 500? The queue is empty after {nodes} states, and none of them held 500. This proves that there is no way, so we print -1.
      zh: 600 升和 1000 升的壶能量出 500 升吗？{nodes} 个状态出队之后，队列空了，其中没有一个是 500 升。这就证明了无解，输出 -1。
    more:
      en: |
        An empty queue means that BFS has tried every move from every state that can be reached. This
        needs the marks: without them, the queue would never become empty.

        There is also a reason in arithmetic. Both capacities are multiples of 200, their greatest
        common divisor. A move only adds or takes away such multiples, so every amount is a multiple
        of 200, and 500 is not.
      zh: |
        队列空了，说明每个能到达的状态、每一种操作，BFS 都试过了。这离不开判重：不判重的话，
        队列永远不会空。

        从数学上也能解释。两个容量的最大公约数是 200，而每次操作增减的水量都是 200 的倍数，
        所以壶里的水量永远是 200 的倍数，不可能是 500。

  - board: 999 1000 500
    goto: solution
    say:
      en: Jugs of 999 and 1,000 litres have about a million pairs of amounts. Yet BFS finds this way of {depth} moves after only {nodes} states, because one jug is always full or empty.
      zh: 999 升和 1000 升的壶，水量约有一百万种组合。可是 BFS 只出队 {nodes} 个状态，就找到了 {depth} 步的解，因为总有一个壶是满的或空的。
    more:
      en: |
        Look at the three kinds of move. Filling leaves a jug full, and emptying leaves one empty. A
        pour stops only when one jug is empty or the other is full.

        So with capacities a and b, at most 2 × (a + b) states can be reached. To judge whether BFS is
        fast enough, count the states that can be reached, which may be far fewer than those that can
        be written down.
      zh: |
        看看三类操作：装满之后有一个壶是满的，倒空之后有一个壶是空的，
        互倒也要倒到一个壶空了或者另一个壶满了才停。

        所以容量为 a 和 b 时，能到达的状态最多只有 2 × (a + b) 个。估计 BFS 够不够快，
        要数的是能到达的状态，它们可能比写得出来的状态少得多。

  - slide:
      en: |
        # BFS over states in summary

        - `Use it` to find the fewest moves, when every move counts the same.
        - `Write it` by deciding what a state is, and listing the moves. The queue and the marks are
          the same as in a maze.
        - `Its cost` is the states that can be reached, times the moves from each.
        - `The usual mistake` is to forget that the queue may become empty. Then there is no solution.
        - `Solve next`: Luogu P1379 (the eight puzzle).
      zh: |
        # 状态上的 BFS 小结

        - `什么时候用`：求最少步数，而且每一步的代价都相同。
        - `怎么写`：先确定状态是什么，再列出所有操作。队列和判重与走迷宫时一样。
        - `时间代价`：能到达的状态数，乘以每个状态的操作数。
        - `常见错误`：忘了处理队列变空的情况，这时问题无解。
        - `接着练`：洛谷 P1379（八数码）。
    more:
      en: |
        To check your own program, try jugs of 3 and 5 with target 4, which takes 6 moves. Then try
        600 and 1,000 with target 500, which has no solution.
      zh: |
        写完程序后可以这样检验：容量 3 和 5、目标 4，答案是 6 步；容量 600 和 1000、目标 500，应当无解。
