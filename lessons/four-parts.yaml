format: 1
title: {en: The four parts of a search, zh: 搜索的四个要素}
about:
  en: "State, moves, goal and duplicates: write these down before any code."
  zh: 状态、转移、起点与目标、判重：动手写代码之前，先把这四样写清楚。
problem: cheese
algorithm: dfs
board: |
  4
  -8 0   -2 -2   -4 -2   -8 2
off: [all]
panes: [board, tree]
pages:
  - slide:
      en: |
        # The four parts of a search

        A mouse starts at point 0, and runs in straight lines to every piece of cheese, in any order. It
        need not come back. How short can its route be? (Luogu P1433)

        Before we write any search, we settle four things:

        1. The `state`: what must the search remember?
        2. The `moves`: how does one state lead to the next?
        3. The `start and the goal`: where do we begin and end?
        4. `Duplicates`: can we reach the same state twice?
      zh: |
        # 搜索的四个要素

        老鼠从 0 号点出发，沿直线跑去吃掉每一块奶酪，顺序任意，不必返回。
        它最少要跑多远？（洛谷 P1433）

        写任何搜索之前，都要先想清楚四件事：

        1. `状态`：搜索需要记住什么？
        2. `转移`：怎样从一个状态走到下一个？
        3. `起点与目标`：从哪里开始，到哪里结束？
        4. `判重`：会不会两次到达同一个状态？
    more:
      en: |
        The four answers turn almost directly into code. The state becomes the parameters of the function,
        the moves become its loop, and the goal becomes the test at its top.
      zh: |
        这四个问题的答案几乎可以直接写成代码：状态是函数的参数，转移是函数里的循环，目标是函数开头的判断。

  - goto: {event: enter, where: {depth: 2, move: 3}}
    say:
      en: The `state` is all that the rest of the search needs to know. The mouse has run to point 1, and then to point 3.
      zh: "`状态`是后面的搜索需要知道的全部信息。老鼠先到了 1 号点，又到了 3 号点。"
    ask:
      question:
        en: What is the least that we must know, to plan the rest of its route?
        zh: 要规划剩下的路线，至少需要知道什么？
      choices:
        - text: {en: "the points left", zh: "还剩哪些点"}
          because:
            en: That is too little. The next distance also depends on where the mouse stands.
            zh: 这还不够。下一段路有多长，还取决于老鼠现在在哪里。
        - text: {en: "those, and where it is", zh: "剩下的点和现在的位置"}
          because:
            en: These two decide every distance still to come. The order of the earlier points no longer matters.
            zh: 这两样决定了以后每一段路的长度。之前按什么顺序走，已经无关紧要。
        - text: {en: "the whole route", zh: "走过的整条路线"}
          because:
            en: That is more than we need. The order of the earlier points changes no distance still to come.
            zh: 不需要这么多。之前按什么顺序走，不会改变以后任何一段路的长度。
      answer: 2
    more:
      en: |
        The state is the point where the mouse stands, and the set of points that are left. The length that
        it has run, marked g in the tree, is the cost of reaching that state.

        A state that holds too little gives wrong answers. One that holds too much makes equal situations
        look different, so the search repeats its work.
      zh: |
        状态由两部分组成：老鼠所在的点，和还没去过的点的集合。
        已经跑过的长度在树上记作 g，它是到达这个状态的代价。

        状态记得太少，答案会出错；记得太多，本来相同的情况就显得不同，搜索会重复劳动。

  - play: {event: enter}
    say:
      en: A `move` leads from one state to the next. Here a move runs to any point that is left. In the tree, each node is a state, and each line down from it is a move.
      zh: "`转移`是从一个状态走到下一个状态。这里的一次转移，就是跑向任意一个还没去过的点。树上的结点是状态，往下的每条线是一种转移。"
    more:
      en: |
        Points 2 and 4 are left, so this state has two moves. The root has four, and each level has one
        fewer than the level above.

        The moves must be able to reach every answer. "Always run to the nearest point" would give a much
        smaller tree, but on some inputs it misses the shortest route.
      zh: |
        还剩 2 号和 4 号两个点，所以这个状态有两种转移。
        根有四种，每往下一层就少一种。

        转移必须能到达每一种可能的答案。“总是跑向最近的点”会让树小得多，但在有些数据上会错过最短的路线。

  - goto: {event: better, nth: 5}
    say:
      en: The `start` is point 0, with every point still to visit. The `goal` is any state with no point left. We want the shortest route, so we go on after reaching a goal, and keep the best.
      zh: "`起点`是站在 0 号点、所有点都还没去的状态。`目标`是一个点也不剩的状态。题目要求最短路线，所以到达目标之后还要继续搜，并记下最好的一条。"
    more:
      en: |
        Always say what is wanted from the goal. If any solution will do, the search stops at the first. For
        the queens we wanted every solution, and counted them. Here we want the best, and this route of
        {best} turns out to be it.
      zh: |
        一定要说清楚题目要的是什么。只要任意一个解，找到第一个就可以停；
        N 皇后要的是所有的解，所以逐个计数；这里要的是最优解，眼前这条长 {best} 的路线就是最后的答案。

  - on: [dominated]
    goto: {cut: dominated, nth: 2}
    say:
      en: The routes 1, 3, 2 and 3, 1, 2 both end at point 2, with only point 4 left. They reach the same state, so the second is a `duplicate`. It is also longer, and we can cut it.
      zh: 路线 1、3、2 和 3、1、2 都停在 2 号点，都只剩 4 号点，到达的是同一个状态。发现这种重复叫作`判重`。后一条路线更长，可以剪掉。
    more:
      en: |
        One state can appear at many nodes of the tree. To notice that, the search keeps a table with the
        shortest length at which it has reached each state.

        In the tree, (123·,2) is the state in which points 1, 2 and 3 are visited, and the mouse is at 2.

        Whatever could follow the longer route could also follow the shorter one, so the cut is safe. A
        duplicate that arrives with a shorter length must still be searched.
      zh: |
        同一个状态可以出现在树上的许多结点。为了发现重复，搜索用一张表记下到达每个状态的最短长度。

        树上的 (123·,2) 表示这样的状态：去过 1、2、3 号点，现在在 2 号点。

        较长的路线后面能怎么走，较短的那条也能怎么走，所以剪掉它不会丢掉最优解。
        如果重复到达时的长度更短，就仍然要继续搜索。

  - panes: [board, code]
    goto: {event: enter, where: {depth: 1, move: 3}}
    play: {event: enter, where: {depth: 3}}
    say:
      en: All four parts are in the code. The state is the point `u` and the set `S` of points left. The loop makes the moves, `S == 0` is the goal, and the first line cuts duplicates.
      zh: 四个要素都在代码里：状态是所在的点 `u` 和剩下的点的集合 `S`，循环是转移，`S == 0` 是目标，第一行是判重。
    more:
      en: |
        - `S` is a whole number with one bit for each point. `S ^= 1LL << v` removes point v, and doing it again puts the point back.
        - `points(S)` lists the points in the set, and `d[u][v]` is the distance from u to v.
        - `g` is the length so far. `been_better` looks the state up in the table, and records g if it is the shortest yet.

        This command prints the whole program:

        ```
        searchlab code cheese --off all --on dominated
        ```
      zh: |
        - `S` 是一个整数，每个二进制位代表一个点。`S ^= 1LL << v` 去掉点 v，再做一次就把它放回来。
        - `points(S)` 列出集合里的点，`d[u][v]` 是 u 到 v 的距离。
        - `g` 是已经跑过的长度。`been_better` 在表里查这个状态；如果 g 更短，就把它记下来。

        这条命令可以输出完整的程序：

        ```
        searchlab code cheese --off all --on dominated
        ```

  - board: |
      6
      9 4   -6 3   3 1   8 -3   -5 -3   2 5
    panes: [silhouette]
    goto: end
    toggles: [dominated]
    say:
      en: This is the whole tree for six pieces of cheese. The coloured parts are duplicates that were cut. The search enters {nodes} nodes, or {off.dominated} without the table.
      zh: 这是 6 块奶酪时的整棵搜索树，有颜色的部分是判重剪掉的。搜索进入了 {nodes} 个结点；不判重则是 {off.dominated} 个。
    more:
      en: |
        The gain grows with the input. With 15 pieces there are over a trillion complete routes, but fewer
        than 250,000 different states.
      zh: |
        数据越大，判重越有用。15 块奶酪时，完整的路线超过一万亿条，不同的状态却不到 25 万个。

  - problem: queens
    algorithm: dfs
    board: "5"
    off: [mirror]
    panes: [board, tree]
    goto: {event: enter, nth: 2}
    ask:
      question:
        en: For the queens, the state is the queens so far, and a move fills the next row. Does this search need to check for duplicates?
        zh: N 皇后的状态是已经放好的皇后，转移是放下一行。这个搜索需要判重吗？
      choices:
        - text: {en: "yes", zh: "需要"}
          because:
            en: But the rows are filled in a fixed order, so only one path leads to each board. The table would never find a duplicate.
            zh: 可是各行是按固定顺序放的，每个局面只有一条来路，判重永远不会发现重复。
        - text: {en: "no", zh: "不需要"}
          because:
            en: The rows are filled in a fixed order, so only one path leads to each board.
            zh: 各行是按固定顺序放的，每个局面只有一条来路。
      answer: 2
    more:
      en: |
        If a move could put a queen in any empty row, these two queens could be placed in either order, and
        every full board would be reached 120 times. Well-chosen moves can make the check needless.
      zh: |
        假如一次转移可以在任意一个空行放皇后，这两个皇后就有两种先后顺序，每个放满的局面会被到达 120 次。
        转移设计得好，就可以省掉判重。

  - slide:
      en: |
        # The four parts in summary

        | Part | Cheese | Queens |
        |---|---|---|
        | State | the point, and the points left | the queens so far |
        | Moves | run to a point that is left | fill the next row |
        | Start | point 0, with all left | the empty board |
        | Goal | no point left | every row filled |
        | Duplicates | a table of shortest lengths | there are none |

        - `The usual mistake` is to leave out of the state something that the rest of the search depends on.
        - `Solve next`: Luogu P1433. Write this table before the code.
      zh: |
        # 四个要素小结

        | 要素 | 吃奶酪 | N 皇后 |
        |---|---|---|
        | 状态 | 所在的点，剩下的点 | 已经放好的皇后 |
        | 转移 | 跑向一个没去过的点 | 放下一行 |
        | 起点 | 在 0 号点，哪里都没去过 | 空棋盘 |
        | 目标 | 一个点也不剩 | 每一行都放好 |
        | 判重 | 记下每个状态的最短长度 | 不会重复 |

        - `常见错误`：状态里漏掉了会影响后续搜索的信息。
        - `接着练`：洛谷 P1433。先写出这张表，再写代码。
expect: {nodes: 65}
