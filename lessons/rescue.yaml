format: 1
title: {en: "BFS with several starts, and with keys", zh: 多源 BFS 与分层 BFS}
about:
  en: Two small changes to plain BFS. Push several starts at once, or add the keys held to the state.
  zh: 普通 BFS 的两种变形：让多个起点同时入队；把手里的钥匙加进状态。
problem: rescue
algorithm: bfs
pages:
  - problem: grid
    algorithm: bfs
    board: |
      S...#.......S
      .##.#.###.##.
      .#....#....#.
      .#.##.#G##.#.
      ...#..#......
      ##.#.##.####.
      S...........#
    panes: [board, queue]
    say:
      en: Three fire engines wait at the cells marked S. How soon can one of them reach G? We could run BFS from each of them, but one run is enough.
      zh: 三辆消防车分别停在三个 S 处。最快几步能有一辆赶到 G？可以从每个起点各做一遍 BFS，但其实一遍就够了。
    more:
      en: |
        This lesson makes two small changes to breadth-first search (BFS). The first changes where it
        starts, and the second changes what a state is.

        An engine moves one cell up, down, left or right in each step. Three separate searches would
        do no harm on this map. With a thousand starts, they would cover the map a thousand times.
      zh: |
        这一课对广度优先搜索（BFS）做两处小改动：先改起点，再改状态的含义。

        消防车每一步可以向上、下、左、右走一格。在这张地图上搜三遍没什么关系，可如果有一千个起点，
        就要把地图搜上一千遍。

  - goto: iteration
    play: {event: iteration, nth: 4}
    say:
      en: We push all three starts, each at distance 0, and then run BFS as usual. This is `multi-source BFS`. Each cell is marked from whichever start reaches it first.
      zh: 把三个起点都以距离 0 入队，然后照常做 BFS，这叫作`多源 BFS`。每个格子由最先到达它的那个起点打上标记。
    more:
      en: |
        Layer 0 now holds three cells instead of one. Layer 1 is every cell that is one step from some
        start, and so on. The queue still finishes each layer before it begins the next.

        So the number in a cell is its distance from the nearest start.
      zh: |
        现在第 0 层有三个格子，而不是一个。第 1 层是离某个起点一步的所有格子，依此类推。
        队列仍然是做完一层，才开始下一层。

        所以每个格子里的数，就是它到最近的起点的距离。

  - goto: end
    say:
      en: The nearest engine needs {best} steps. No cell was popped twice, so three starts cost no more than one search of the whole map.
      zh: 最近的一辆消防车需要 {best} 步。每个格子最多出队一次，所以虽然有三个起点，工作量也不超过把地图搜一遍。
    more:
      en: |
        Here is another way to see that it is right. Imagine one extra cell, with a step from it to
        each S. Plain BFS from that cell would push the three starts first, and then do just what we
        did.

        In the code, the line that pushes and marks the start becomes a loop over the starts. Nothing
        else changes.
      zh: |
        还可以这样理解：假想多出一个格子，从它走一步就能到每个 S。从这个格子做普通的 BFS，
        会先让三个起点入队，之后的过程和刚才完全一样。

        写代码时，只要把“起点入队并打标记”改成对所有起点的循环，其他地方都不用改。

  - problem: rescue
    slide:
      en: |
        # A maze with keys (Luogu P4011)

        Walk from the top left cell of a maze to the bottom right cell, in as few steps as possible.

        - Between two cells there may be a wall, or a `door` such as A.
        - A door opens only if you hold its `key`: a for door A, b for door B.
        - You pick up a key by entering its cell, and you keep it.

        The maze has at most 10 × 10 cells, and 10 kinds of key.

        To fetch a key, you may have to walk back over the same cells. Plain BFS never does that.
      zh: |
        # 带钥匙的迷宫（洛谷 P4011 孤岛营救）

        从迷宫的左上角走到右下角，步数越少越好。

        - 相邻两格之间可能有墙，也可能有`门`，比如 A 门。
        - 有对应的`钥匙`才能过门：a 开 A 门，b 开 B 门。
        - 走进放着钥匙的格子就能捡起它，钥匙可以反复使用。

        迷宫最大是 10 × 10，钥匙最多有 10 种。

        为了取钥匙，可能要走回头路，而普通的 BFS 从不走回头路。
    more:
      en: |
        Plain BFS refuses a second visit to a cell, because the second visit could do nothing that the
        first could not. With keys that is no longer true. A visitor who has a new key can open more
        doors.

        So a state must say which keys we hold, as well as where we are.
      zh: |
        普通 BFS 不让同一个格子第二次入队，理由是第二次能做的事，第一次都能做。有了钥匙，
        这个理由就不成立了：带着新钥匙再来，能打开更多的门。

        所以状态里除了位置，还必须记下手里有哪些钥匙。

  - goto: {cut: locked}
    panes: [board, queue]
    say:
      en: "A state is now a cell and the keys held. So the maze is drawn twice: with no key on the left, and with key a on the right. Without the key, door A stops us."
      zh: 现在状态是“格子加上手里的钥匙”，所以迷宫画了两份：左边是没有钥匙时，右边是有钥匙 a 时。没有钥匙，就过不了 A 门。
    more:
      en: |
        The goal is marked @, and the only way to it is through door A. The key lies in a dead end, at
        row 3, column 1.

        The braces above each copy list the keys held there. The state (1,2) is row 1, column 2, with
        no key. The same cell with the key is written (1,2)a.
      zh: |
        终点用 @ 表示，要到那里必须经过 A 门。钥匙却在第 3 行第 1 列的死胡同里。

        每份迷宫上方的花括号里写着持有的钥匙。状态 (1,2) 表示在第 1 行第 2 列，没有钥匙；
        带着钥匙站在同一格，记作 (1,2)a。这种把地图复制成多份的做法，常叫作`分层图`。

  - goto: {event: pop, where: {state: "(3,1)a"}}
    ask: cut
    say:
      en: Picking up key a has moved the search to the right-hand copy, in state (3,1)a. The only way out is the cell that it has just come from.
      zh: 捡到钥匙 a 之后，搜索来到了右边那份迷宫，状态是 (3,1)a。唯一的出路，是刚刚走过的那一格。
    more:
      en: |
        The search has visited (3,2) with no key, in the left-hand copy. It has never been there with
        key a. So (3,2)a is a new state, and it is pushed.
      zh: |
        搜索到过左边那份迷宫的 (3,2)，那时没有钥匙。它还从来没有带着钥匙 a 到过这一格，
        所以 (3,2)a 是新状态，可以入队。

  - goto: {event: push, where: {state: "(1,3)a"}}
    panes: [board, visited]
    say:
      en: Each copy has its own marks, so the search walks back and passes door A. We store the keys as one number, with a bit for each kind. It is one more index of `vis`.
      zh: 每份迷宫各有自己的标记，所以搜索能原路返回，再穿过 A 门。钥匙用一个整数记录，每种占一个二进制位，`vis` 数组为它多开一维。
    more:
      en: |
        Such a number is called a `mask`. A bit is 1 if we hold that key, and 0 if we do not. With
        three kinds of key, the masks 000 to 111 name all 8 sets of keys.

        In the right pane, vis[1][1][3] means mask 1, row 1, column 3. The list below it has the cell
        (1,2) twice, once with the key and once without.
      zh: |
        这样的整数叫作`掩码`，这种记法也叫状态压缩。持有某种钥匙，对应的位就是 1，否则是 0。
        比如有三种钥匙时，000 到 111 正好表示全部 8 种情况。

        右边的 vis[1][1][3] 表示掩码 1、第 1 行、第 3 列。下面的列表里，格子 (1,2) 出现了两次：
        一次有钥匙，一次没有。

  - panes: [code]
    goto: {event: pop, where: {state: "(1,2)a"}}
    play: pop
    say:
      en: "`need & ~u.keys` is not 0 if the door needs a key that we lack. `u.keys | key[r][c]` adds the keys that lie in the new cell. The rest is plain BFS."
      zh: 如果门需要的钥匙不在手里，`need & ~u.keys` 就不是 0。`u.keys | key[r][c]` 把新格子里的钥匙加进来。其余部分就是普通的 BFS。
    more:
      en: |
        `dr` and `dc` give the four directions. `door[r][c][d]` is the mask that a step in direction d
        needs: 0 if the way is open, and the bit `WALL` for a wall. `key[r][c]` is the mask of the
        keys in a cell, as there may be several.

        `~` flips every bit, `&` keeps the bits that both numbers have, and `|` keeps the bits that
        either has. This program puts the mask last, in `vis[r][c][keys]`.

        This command prints the whole program:

        ```
        searchlab code rescue
        ```
      zh: |
        `dr` 和 `dc` 是四个方向。`door[r][c][d]` 是朝方向 d 走一步所需钥匙的掩码：畅通时是 0，
        是墙则为 `WALL` 这一位。一个格子里可能有好几把钥匙，所以 `key[r][c]` 也是掩码。

        `~` 把每一位取反，`&` 保留两个数都有的位，`|` 保留任何一个数有的位。
        这个程序把掩码放在最后一维：`vis[r][c][keys]`。

        这条命令可以输出完整的程序：

        ```
        searchlab code rescue
        ```

  - on: [forget-keys]
    panes: [board]
    goto: end
    expect: {answer: -1}
    say:
      en: The usual mistake is to mark cells only, whatever keys are held. Then the walk back from the key is refused. The program prints {answer}, for no way, instead of {page5.answer}.
      zh: 常见的错误是只按格子判重，不管手里的钥匙。这样，取到钥匙后往回走会被当成重复。程序输出 {answer}（无解），而正确答案是 {page5.answer}。
    more:
      en: |
        The two copies now share one set of marks. The search reaches the key in 4 steps, finds that
        the only neighbour is marked, and stops with an empty queue.

        To test your choice of state, ask this: if two visits have the same state, can they do exactly
        the same things next? If they cannot, something is missing from the state.
      zh: |
        现在两份迷宫共用一套标记。搜索走 4 步拿到钥匙，却发现唯一相邻的格子已有标记，队列就空了。

        要检验状态设计得对不对，可以问自己：状态相同的两次到达，接下来能做的事是不是完全一样？如果不一样，
        状态里就少记了东西。

  - off: [forget-keys]
    board-random: 10
    goto: end
    say:
      en: This maze has the judge's largest size. Ten kinds of key give 1,024 copies of its 100 cells, and the picture shows part of one. The search pops only {nodes} states.
      zh: 这是原题最大规模的迷宫。十种钥匙意味着 100 个格子要复制 1024 份，图中只画了其中一份的一部分。搜索只出队了 {nodes} 个状态。
    more:
      en: |
        Each new kind of key doubles the number of copies. With ten kinds there are at most 102,400
        states, which BFS handles easily. Most sets of keys are never held before the goal is reached.

        With 30 kinds there would be over a thousand million copies. This method is for a small number
        of keys.
      zh: |
        每多一种钥匙，迷宫的份数就翻一倍。十种钥匙最多有 102400 个状态，BFS 完全应付得了，
        而且大多数钥匙组合在到达终点之前根本不会出现。

        如果有 30 种钥匙，就要复制十亿多份。所以这种方法只适合钥匙种类很少的情况。

  - slide:
      en: |
        # Several starts, and keys, in summary

        - `With several starts`, push them all at distance 0. One BFS gives each cell its distance
          from the nearest.
        - `With keys`, a state is the cell and a mask of the keys held. Whatever changes the moves
          that are open belongs in the state.
        - `The cost` is the number of states: the cells, doubled for each kind of key.
        - `The usual mistake` is to put the keys in the queue but not in `vis`.
        - `Solve next`: Luogu P1332 (several starts) and P4011 (keys).
      zh: |
        # 多源 BFS 与分层 BFS 小结

        - `有多个起点`：把它们都以距离 0 入队，一遍 BFS 就能求出每格到最近起点的距离。
        - `有钥匙`：状态是格子加上钥匙的掩码。凡是影响以后能怎么走的信息，都要放进状态。
        - `时间代价`：取决于状态数。每多一种钥匙，状态数翻一倍。
        - `常见错误`：队列里记了钥匙，`vis` 却没有加上这一维。
        - `接着练`：洛谷 P1332（多源）和 P4011（钥匙）。
    more:
      en: |
        The same idea works for other things that you carry through a maze, such as the fuel that is
        left, or the number of walls that you may still break. Add it to the state, and give `vis` an
        index for it.
      zh: |
        走迷宫时随身带着的其他东西，比如剩余的油量、还能打穿几堵墙，也可以这样处理：把它加进状态，
        再给 `vis` 多开一维。
