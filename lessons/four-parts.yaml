format: 1
title: {en: The four parts of a search, zh: 搜索的四个要素}
about:
  en: "State, moves, goal and duplicates: write these down before any code."
  zh: 状态、转移、起点与目标、判重：动手写代码之前，先把这四样写清楚。
problem: eight-puzzle
algorithm: iddfs
board: "203184765"
off: [no-undo]
panes: [board, tree]
pages:
  - goto: {event: iteration, where: {limit: 3}}
    say:
      en: "What must you settle before writing a search? Four things. First the `state`: all that the rest of the search needs to know. Here it is the board, and not how it came about."
      zh: 写搜索之前要想清楚什么？四件事。第一是`状态`：后面的搜索需要知道的全部信息。这里就是棋盘本身，与怎么走到这一步无关。
  - panes: [board]
    goto: enter
    ask:
      question:
        en: Second, the `moves`. Think of the blank as the thing that moves. How many has it from this state?
        zh: 第二是`转移`。把空格看成在移动的那一个。从现在这个状态出发，有几种转移？
      answer: 2
      because:
        en: Down or left. Each move is an edge of the tree, and each state a node.
        zh: 向下或向左。一种转移是树上的一条边，一个状态是一个结点。
  - panes: [board, tree]
    goto: solution
    say:
      en: "Third, the `start` and the `goal`: where the root is, and how to tell that we have arrived. Say what is wanted, too: any way, every way, or as here the shortest."
      zh: 第三是`起点与目标`：根在哪里，怎样算到达。还要说清求什么：任意一个解、所有的解，还是像这里一样求最少步数。
  - goto: {event: enter, where: {limit: 3, depth: 2, cells: 4, move: left}}
    toggles: [no-undo]
    say:
      en: "Fourth, `duplicates`. Right and then left, and this is the start again: one state, many nodes. Press `1` to forbid undoing a move, and {total.nodes} nodes become {on.no-undo}."
      zh: 第四是`判重`。先向右再向左，又回到了起点：同一个状态对应许多个结点。按 `1` 禁止走回头路，{total.nodes} 个结点就变成 {on.no-undo} 个。
  - problem: queens
    algorithm: dfs
    board: "5"
    off: [mirror]
    panes: [board, tree]
    goto: {event: enter, nth: 2}
    ask:
      question:
        en: The state is the queens so far, a move fills the next row, and the goal is five. Does this search need to check for duplicates?
        zh: 状态是已放的皇后，转移是放下一行，目标是放满五个。这个搜索需要判重吗？
      choices:
        - {en: Yes, zh: 需要}
        - {en: No, zh: 不需要}
      answer: 2
      because:
        en: Rows are filled in order, so one path leads to each board. Good moves spare the check.
        zh: 按行依次放，每个局面只有一条来路。转移设计得好，判重就省了。
  - problem: cheese
    board: |
      4
      -8 0   -2 -2   -4 -2   -8 2
    off: [all]
    panes: [board, tree]
    goto: {event: enter, where: {depth: 2, move: 3}}
    ask:
      question:
        en: A mouse wants the shortest route through all four points. What does the rest of its route depend on?
        zh: 老鼠要用最短的路线走遍四个点。剩下的路怎么走最好，取决于什么？
      choices:
        - {en: The points left, zh: 还剩哪些点}
        - {en: "Those, and where it stands", zh: 还剩哪些点，以及它在哪里}
        - {en: The whole route so far, zh: 走过的整条路线}
      answer: 2
      because:
        en: Too little in a state gives wrong answers; too much hides the duplicates.
        zh: 状态记少了会算错，记多了就认不出重复。
  - problem: eight-puzzle
    algorithm: bfs
    board: "713402865"
    panes: [board, spread]
    goto: {cut: seen, nth: 200}
    say:
      en: "A contest board has longer loops, which only a table of seen states catches: {total.nodes} nodes with it, {off.seen} without. Remember: state, moves, start and goal, duplicates."
      zh: 比赛规模的局面里还有更长的圈，只有记下见过的状态才拦得住：判重 {total.nodes} 个结点，不判重 {off.seen} 个。记住：状态、转移、起点与目标、判重。
expect: {answer: 3}
