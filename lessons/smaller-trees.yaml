format: 1
title: {en: Three old trees made smaller, zh: 三道老题，还能再剪}
about:
  en: Eight symmetries for queens, linear conflicts for the sliding puzzle, and a memo for sticks.
  zh: 八皇后用足八种对称，数码问题加上线性冲突，小木棍加上判重。
problem: queens
algorithm: dfs
board: "8"
panes: [board, prunings]
pages:
  - goto: solution
    say:
      en: Mirror a solution and you have another, which halved the search. But a square can also be turned, so this board has eight images. Can we search for just one?
      zh: 解左右翻转后还是解，搜索量因此减半。可是棋盘还能旋转，这个解一共有八种对称形式。能不能只搜其中一种？
  - on: [rotation]
    goto: {cut: rotation, where: {row: 2, column: 1, image: 2}}
    say:
      en: Each of the four edges holds a queen, and any edge can be turned to the top. So let the top one be the nearest to a corner, and cut any that is nearer.
      zh: 四条边上各有一个皇后，哪条边都能转到最上面。不妨规定第 1 行的皇后离角落最近，别的边上再有更近的就剪掉。
  - board: "12"
    goto: end
    toggles: [rotation]
    say:
      en: 12 queens now take {nodes} nodes; press `4` and they take {off.rotation}. Count with care, though. A solution that looks the same when turned has only 4 or 2 images.
      zh: 12 皇后现在只要 {nodes} 个结点；按 `4` 关掉则是 {off.rotation} 个。计数时要当心：旋转后与自己重合的解，只能算 4 个或 2 个，不是 8 个。
    expect: {solutions: 14200}
  - problem: tiles
    algorithm: idastar
    board: "2 1 3 5 4 6 7 8 0"
    panes: [board]
    ask:
      question:
        en: At least how many moves must tiles 1 and 2 make between them?
        zh: 1 和 2 这两个数字，加起来至少要移动几步？
      answer: "4"
      because:
        en: They cannot pass each other in the row. One must step out and come back, which is 2 more.
        zh: 同一行里它们没法互相穿过，总有一个要先让出去再回来，多走 2 步。
    say:
      en: Next, a better estimate. Tiles 1 and 2 are each one cell from home, so the Manhattan distance charges them 2 moves.
      zh: 再看估价。1 和 2 离目标位置各差一格，曼哈顿距离给它们记 2 步。
  - set: {heuristic: linear-conflict}
    goto: iteration
    say:
      en: That is a linear conflict, marked `*`. In each row and column, keep the most tiles that are in order, and add 2 for each of the rest. h rises from {distance} to {h}, and is still never too high.
      zh: 这叫线性冲突，图中标着 `*`。每行每列里，属于它的数字留下顺序正确的最多几个，其余每个加 2。h 从 {distance} 升到 {h}，仍然不会高估。
  - board: "0 8 14 10 5 6 2 1 11 15 4 3 12 7 9 13"
    set: {heuristic: manhattan}
    goto: end
    panes: [board, rounds]
    say:
      en: A few moves of h may look like little. Here is a random fifteen puzzle, {answer} moves deep. With the Manhattan distance alone it takes {nodes} nodes.
      zh: h 只多几步，看着不起眼。这是一个随机的十五数码，最少 {answer} 步。只用曼哈顿距离，要搜 {nodes} 个结点。
  - set: {heuristic: linear-conflict}
    goto: end
    say:
      en: With conflicts, {nodes}. Each round is about six times the one before, so adding 2 to h is like skipping the last and largest.
      zh: 加上线性冲突，只要 {nodes} 个。每一轮大约是上一轮的六倍，h 多 2，就相当于省掉最后也是最大的一轮。
    expect: {answer: 52}
  - problem: sticks
    board: "11 9 9 9 9 7 5 4 2 2 2 2"
    on: [same-rest]
    show: [extras]
    goto: {cut: same-rest}
    panes: [board, tree]
    say:
      en: Last, the sticks. Once a stick is closed, how the finished ones were packed no longer matters, only which pieces are left. So remember each such set that failed.
      zh: 最后是小木棍。一根拼满之后，前面几根是怎么拼的就无所谓了，只看还剩哪些。所以把失败过的剩余集合记下来。
  - board: "6 7 7 7 5 5 2"
    on: [too-little]
    goto: {cut: too-little}
    say:
      en: And look ahead. Only later pieces may follow this one. If all of those that fit cannot fill the gap together, there is no need to try them one by one.
      zh: 还可以往前看一眼。接下来只能放排在后面的木棍；其中放得下的全加起来都不够，就不必一根根去试了。
  - board: "60 45 5 6 11 28 17 5 45 4 27 3 39 43 27 38 13 1 14 4 26 39 46 9 15 6 33 8 31 8 3 25 24 10 31 32 45 29 31 4 24 25 43 9 48 46 26 47 45 42 40 37 37 38 9 28 19 10 3 4 6"
    goto: end
    panes: [prunings]
    toggles: [too-little, same-rest]
    say:
      en: "60 pieces take {nodes} nodes. Press `8` and `9` to see what each rule is worth. Remember: when a search is still too slow, ask what it does twice, and what it could have foreseen."
      zh: 60 段小木棍只要 {nodes} 个结点。按 `8` 和 `9`，看看两条规则各省多少。记住：搜索还是太慢时，问两件事：哪些活干了两遍，哪些失败本可预见。
