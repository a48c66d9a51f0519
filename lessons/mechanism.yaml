format: 1
title: {en: "Mechanism: 16 million states", zh: 机关：一千六百万个状态}
about:
  en: One puzzle solved by A*, two-way BFS and IDA*, and what to take care of in each.
  zh: 同一道题分别用 A*、双向 BFS 和 IDA* 来解，看看各要注意什么。
problem: mechanism
algorithm: astar
board: |
  1 4 8 12 10
  4 4 3 9 4
  1 1 2 9 4
  2 5 10 3 2
  4 3 6 6 9
  4 9 11 9 11
  1 1 11 9 5
  4 6 3 12 9
  4 5 4 8 6
  4 1 12 7 5
  4 5 9 7 10
  3 6 8 4 8
panes: [board]
pages:
  - slide:
      en: |
        # Mechanism (Luogu P5507)

        A lock has 12 knobs. Each has four positions, and moves only one way: 1, 2, 3, 4, and then 1
        again.

        - One `turn` moves a knob of your choice one `step` on.
        - That knob also `drags` one other knob one step on. Which one depends on its position before
          the turn.
        - A knob that is dragged does not drag another.

        Bring every knob to position 1 in as few turns as possible. The judge's inputs need at most 17.
      zh: |
        # 机关（洛谷 P5507）

        机关上有 12 个旋钮。每个旋钮有四个状态，只能朝一个方向转：1、2、3、4，再回到 1。

        - 每`转一次`，你选的那个旋钮前进`一格`。
        - 它还会`带动`另一个旋钮前进一格。带动哪一个，取决于它转动之前的状态。
        - 被带动的旋钮不会再带动别的旋钮。

        最少转几次，才能让所有旋钮都回到状态 1？原题的数据最多需要 17 次。
    more:
      en: |
        Twelve knobs with four positions each give 16,777,216 states, and each state has 12 moves.
        Plain breadth-first search (BFS) may have to visit most of them, which is too slow.

        We will try three faster searches on this one puzzle. Each has its own lesson, and here we
        recall only what we need.
      zh: |
        12 个旋钮各有四个状态，合起来共有 16777216 种状态，每种又有 12 种转法。
        普通的广度优先搜索（BFS）可能要访问其中的大部分，太慢了。

        我们用三种更快的搜索来解这道题。它们各有专门的一课，这里只回顾用得到的部分。

  - say:
      en: Each dial points at its position, and → names the knob that it will drag. The knobs need {left} steps in all. A turn makes two, so at least `h` = 6 turns are left.
      zh: 指针指着旋钮的状态，→ 后面是它将带动的旋钮。所有旋钮一共还差 {left} 格，而每次转两格，所以至少还要转 `h` = 6 次。
    more:
      en: |
        A knob at 4 needs one step to reach 1, a knob at 3 needs two, and a knob at 2 needs three. Add
        these up, halve the sum, and round up. That is our `estimate` h. It is never more than the
        true number of turns.

        `A*` uses such an estimate. If g turns have been made, it gives the state the value f = g + h,
        and always pops the state with the least f.
      zh: |
        处于状态 4 的旋钮还差一格，状态 3 差两格，状态 2 差三格。把它们加起来，除以 2 再向上取整，
        就是`估价` h。它绝不会超过实际需要的次数。

        `A*` 用的就是这样的估价：已经转了 g 次的状态，它的 f = g + h；每次让 f 最小的状态出队。

  - goto: pop
    ask: h
    say:
      en: A* pops the state with the least f = g + h, where g is the turns made. A state is written as its 12 positions. The search now tries turning knob 1.
      zh: A* 每次让 f = g + h 最小的状态出队，g 是已经转的次数。状态写成 12 个数字，每个旋钮一个。现在搜索尝试转 1 号。
    more:
      en: |
        Knob 1 leaves position 1, so it now needs three steps instead of none. It drags knob 4 from 2
        to 3, which saves one step. The total is 12 + 3 − 1 = 14, and h is 7.

        So f rises from 6 to 1 + 7 = 8, and this state will wait far back in the queue.
      zh: |
        1 号离开了状态 1，从不差变成差三格。它把 4 号从 2 带到 3，少差一格。总数是 12 + 3 − 1 = 14，
        所以 h 是 7。

        于是 f 从 6 升到 1 + 7 = 8，这个状态要在队列里排得很靠后。

  - panes: [code, board]
    goto: push
    play: {event: push, nth: 3}
    say:
      en: "`turn(u.s, i)` gives the state after knob i is turned. If that state has not been reached in so few turns, we push it with f = `g + h(v)`."
      zh: "`turn(u.s, i)` 给出转动旋钮 i 之后的状态。如果以前没有用这么少的次数到过它，就让它以 f = `g + h(v)` 入队。"
    more:
      en: |
        A state is one `int`, with two bits for each knob. So it can be an index of `dis`, which holds
        the least g found for each state. Knobs and positions count from 0, and the goal is the number
        0.

        `at` reads one knob, and `add` moves it on. `drag[i][p]` is the knob that knob i drags from
        position p. The `priority_queue` keeps the least f on top, and `path` lists the knobs turned.

        This command prints the whole program:

        ```
        searchlab code mechanism --off feasibility
        ```
      zh: |
        状态是一个 `int`，每个旋钮占两个二进制位，
        所以能直接作 `dis` 的下标；`dis` 记录每个状态目前最小的 g。旋钮的编号和状态都从 0 数起，
        终点就是整数 0。

        `at` 读出一个旋钮的状态，`add` 让它前进。`drag[i][p]` 是旋钮 i 从状态 p 转动时带动的旋钮。
        优先队列让 f 最小的排在最前，`path` 记录转过的旋钮。

        这条命令可以输出完整的程序：

        ```
        searchlab code mechanism --off feasibility
        ```

  - goto: solution
    panes: [board, prunings]
    toggles: [estimate]
    expect: {value: 6}
    say:
      en: A* finds the answer, {depth} turns, after popping {nodes} states. With no estimate it would pop {off.estimate}.
      zh: A* 只出队 {nodes} 个状态，就找到了转 {depth} 次的解。如果不用估价，要出队 {off.estimate} 个。
    more:
      en: |
        If a turn moves no knob away from position 1, then g rises by 1 and h falls by 1, so f stays
        the same. Any other turn raises f. A* therefore tries first the turns that spoil nothing.

        With no estimate, h is always 0. The search then pops states in order of g, as BFS does.
      zh: |
        如果一次转动没有把任何旋钮从状态 1 转走，那么 g 加 1，h 减 1，f 不变；其他转法都会让 f 变大。
        所以 A* 会优先尝试不破坏已归位旋钮的转法。

        不用估价，就是 h 恒为 0。这时状态按 g 从小到大出队，和 BFS 一样。

  - on: [unhalved]
    panes: [board]
    goto: solution
    expect: {value: 8}
    say:
      en: Suppose that we forget to halve the steps. Then h can be more than the turns that are really left, and A* is no longer sure to be right. It answers {depth} instead of {page5.value}.
      zh: 假如估价忘了除以 2，h 就可能超过实际还需要的次数，A* 也就不能保证正确了。它回答 {depth} 次，而正确答案是 {page5.value} 次。
    more:
      en: |
        A larger h is tempting, because the search heads for the goal sooner: it pops {nodes} states
        here instead of {page5.nodes}. But a state on the best way now looks worse than it is. It is
        still in the queue when a longer way reaches the goal.

        To make an estimate safe, divide the work that is left by the most that one move can do.
      zh: |
        把 h 放大很有诱惑力，因为搜索会更快地奔向终点：
        这里出队的状态从 {page5.nodes} 个减到了 {nodes} 个。可是最优路线上的状态也显得比实际更差，
        它还在队列里等着，较长的路线就先到了终点。

        要保证估价不偏大，可以用剩余的工作量除以一步最多能完成的量。

  - algorithm: bidirectional
    panes: [board, queue]
    goto: {event: push, where: {side: goal, depth: 1}}
    say:
      en: "`Two-way BFS` needs no estimate. It searches from the start and from the goal, so it must undo turns. Knob {move} goes back from 1 to 4, and so does knob {dragged}, which it dragged from there."
      zh: "`双向 BFS` 不需要估价。它从起点和终点两头搜索，所以要会倒着转：{move} 号从 1 退回 4，它在状态 4 时带动的 {dragged} 号也退一格。"
    more:
      en: |
        The right pane has a queue for each side. When one side reaches a state that the other has
        marked, the two halves join to make a solution.

        Take care when you undo a turn. The knob that was dragged depends on the position `before` the
        turn. So first move your knob back, and only then look up which knob it dragged.

        This command prints that program:

        ```
        searchlab code mechanism --algorithm bidirectional
        ```
      zh: |
        右边是两侧各自的队列。一侧走到另一侧标记过的状态时，两段路线就能接成一个解。

        倒着转时要小心：带动了谁，取决于转动`之前`的状态。所以要先把旋钮退回去，再查它带动的是哪一个。

        这条命令可以输出这种做法的程序：

        ```
        searchlab code mechanism --algorithm bidirectional
        ```

  - algorithm: idastar
    on: [commute]
    off: [seen]
    panes: [board]
    goto: {cut: commute}
    say:
      en: "`IDA*` searches depth first, up to a limit on f. With no marks, it reaches one state by many orders of turns. Trying the lower knob first shrinks it from {off.commute} nodes to {total.nodes}."
      zh: "`IDA*` 是限制 f 的深度优先搜索。它不判重，会按不同的顺序走到同一个状态。规定可交换的两次转动先转编号小的，结点就从 {off.commute} 个减到 {total.nodes} 个。"
    more:
      en: |
        IDA* cuts a node whose f is over the limit, and raises the limit if it finds no solution. It
        needs almost no memory.

        If neither of two knobs drags the other, turning them in either order gives the same state. So
        we allow only the order with the lower number first. If one does drag the other, the order may
        matter, and we must try both.

        This command prints that program:

        ```
        searchlab code mechanism --algorithm idastar --off seen
        ```
      zh: |
        IDA* 剪掉 f 超过上限的结点，找不到解就提高上限再搜。它几乎不占内存。

        如果两个旋钮互不带动，先转哪一个结果都一样，所以只保留先转编号小的那种顺序。
        如果其中一个会带动另一个，顺序就可能有影响，两种都要试。

        这条命令可以输出这种做法的程序：

        ```
        searchlab code mechanism --algorithm idastar --off seen
        ```

  - algorithm: astar
    on: [parity]
    board: |
      1 4 8 12 10
      1 4 3 9 4
      1 1 2 9 4
      1 5 10 3 2
      4 3 6 6 9
      1 9 11 9 11
      1 1 11 9 5
      1 6 3 12 9
      1 5 4 8 6
      1 1 12 7 5
      1 5 9 7 10
      1 6 8 4 8
    panes: [board]
    goto: {cut: parity}
    expect: {answer: -1}
    say:
      en: This lock is one step from the goal, yet it has no solution. Each turn changes the steps to go by an even number, so an odd total never becomes 0. This is a `parity test`.
      zh: 这个机关只差一格，却是无解的。每转一次，剩余格数的变化量都是偶数，所以奇数永远变不成 0。这叫作`奇偶性判定`。
    more:
      en: |
        A knob that moves needs one step fewer, or three more if it leaves position 1. Both changes
        are odd, and a turn makes two of them.

        The judge promises that its inputs have a solution. Your own random tests do not: half of them
        have an odd total. To make a test that can be solved, start from the goal and undo some turns.
      zh: |
        旋钮前进一格，要么少差一格，要么（离开状态 1 时）多差三格。两种变化都是奇数，
        而每转一次有两个这样的变化。

        原题保证有解，自己随机生成的数据却不保证，其中一半的总格数是奇数。想造出有解的数据，
        可以从终点出发倒着转几次。

  - on: [groups]
    board: |
      1 2 2 2 6
      1 3 11 11 5
      1 6 10 4 10
      1 1 9 11 3
      3 8 12 8 12
      1 9 5 9 7
      1 10 6 2 2
      1 5 7 5 7
      1 8 10 4 10
      1 3 3 3 1
      1 4 6 4 4
      1 9 9 5 9
    goto: {cut: groups}
    expect: {answer: -1}
    say:
      en: This lock passes the parity test, but it has two `teams`, A and B. Every knob drags only knobs of the other team, so both teams always make the same number of steps.
      zh: 这个机关能通过奇偶性判定，但它的旋钮分成了 A、B 两`队`。每个旋钮都只带动另一队的旋钮，所以两队转过的格数总是相同。
    more:
      en: |
        Team A needs 2 steps, or 6, or 10, since a knob may go round again. Team B needs 0, or 4, or 8.
        These are never equal, so there is no solution. Without this test, A* learns that only after it
        has popped about four million states.

        A lock may also fall into `groups` of knobs that never drag each other. Then each group must pass
        the parity test by itself. A lock that passes all these tests may still have no solution, and
        then only the search can tell.
      zh: |
        旋钮可以多转几圈，所以 A 队需要转 2 格、6 格或 10 格……而 B 队需要转 0 格、4 格或 8 格……
        两者不可能相等，所以无解。没有这个判定，A* 要出队约四百万个状态才能得出结论。

        旋钮还可能分成互不带动的几`组`，这时每一组都必须单独通过奇偶性判定。通过了所有判定的机关仍然可能无解，
        那就只能靠搜索来确定了。

  - algorithm: bidirectional
    board: |
      2 10 8 8 10
      2 9 9 9 8
      1 1 1 8 2
      4 1 1 3 10
      1 2 12 1 10
      3 9 4 3 5
      2 12 10 12 10
      2 9 11 1 9
      4 5 10 6 10
      4 2 7 1 9
      2 10 9 12 9
      3 7 7 10 7
    panes: [board, queue]
    goto: meet
    expect: {value: 17}
    say:
      en: This lock needs {best} turns, as many as the judge's hardest. The two sides of two-way BFS meet after popping {nodes} states, about 1% of all that there are.
      zh: 这个机关需要转 {best} 次，和原题最难的数据一样。双向 BFS 出队 {nodes} 个状态后两侧相遇，只占全部状态的 1% 左右。
    more:
      en: |
        One side has gone 9 turns deep and the other 8. The layers grow quickly at first, so two
        searches of half the depth are far smaller than one of the full depth.
      zh: |
        一侧走了 9 步，另一侧走了 8 步。开始的几层增长得很快，所以两个只搜一半深度的搜索，
        加起来也比一个搜到底的小得多。

  - goto: start
    slide:
      en: |
        # Three searches in summary

        | Search | It needs | Take care to |
        |---|---|---|
        | A* | an estimate, marks | keep h from being too high |
        | Two-way BFS | undoing, marks | undo by the earlier position |
        | IDA* | an estimate only | avoid trying every order |

        All three find the fewest turns. Pack the state into one number, so that it is quick to copy
        and to look up.

        `Solve next`: Luogu P5507 (this problem).
      zh: |
        # 三种搜索小结

        | 算法 | 需要什么 | 要注意什么 |
        |---|---|---|
        | A* | 估价和判重表 | 估价不能偏大 |
        | 双向 BFS | 能倒着走，还要判重表 | 按转动之前的状态查带动谁 |
        | IDA* | 只需要估价 | 避免把各种顺序都试一遍 |

        三种算法都能求出最少次数。把状态压缩成一个整数，复制和查找都会很快。

        `接着练`：洛谷 P5507（本题）。
    more:
      en: |
        If you write two of these searches, you can test them against each other on random locks. They
        must agree on the number of turns, though they may turn different knobs.
      zh: |
        如果你写了其中两种，可以用随机数据让它们对拍。两者转的旋钮可能不同，但次数必须相同。
