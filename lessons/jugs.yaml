format: 1
title: {en: "Water jugs: a maze with no map", zh: 倒水问题：没有地图的迷宫}
about:
  en: BFS needs only states and moves, and it can prove that there is no way.
  zh: 有状态、有操作就能 BFS，还能证明无解。
problem: jugs
algorithm: bfs
board: 3 5 4
panes: [board]
pages:
  - say:
      en: You have a tap, a drain, and unmarked jugs of 3 and 5 litres. Can you measure exactly 4? And how would you know that your way is the shortest?
      zh: 有水龙头、有水池，还有 3 升和 5 升两个没有刻度的壶。能量出恰好 4 升吗？又怎么知道你的倒法步数最少？
  - panes: [board, queue]
    goto: {event: push, nth: 2}
    play: {event: push, nth: 3}
    say:
      en: Call the pair (litres in A, litres in B) a place, and each fill, empty or pour a step to another. Now it is a maze, and BFS walks it as it would any other.
      zh: 把（A 的水量，B 的水量）看成一个位置，装满、倒空、互倒就是走一步。这样它就是个迷宫，照常 BFS 即可。
  - goto: {event: pop, where: {state: "(0,5)"}}
    panes: [board, spread]
    ask: cut
    say:
      en: Many ways lead to the same pair. B is full and A is empty, and the first move tried is to fill A. Look at the tree before you answer.
      zh: 同一对水量可以有很多种来路。现在 B 满、A 空，先试装满 A。回答之前看一眼搜索树。
  - goto: solution
    panes: [board, prunings]
    toggles: [seen]
    say:
      en: Four litres take {depth} moves, found in {nodes} nodes. Every shallower layer was tried, so no way is shorter. Press `1` to drop the marks, then `End`.
      zh: 量出 4 升要 {depth} 步，只用了 {nodes} 个结点。更浅的层都试过了，所以不会有更短的。按 `1` 关掉判重，再按 `End`。
    expect: {answer: 6}
  - board: 600 1000 500
    on: [seen]
    goto: end
    say:
      en: With 600 and 1,000 litres, the queue runs dry after {nodes} states and none holds 500. That is a proof. Every amount here is a multiple of 200, their gcd.
      zh: 换成 600 升和 1000 升，{nodes} 个状态之后队列就空了，没有一个是 500 升：这就证明了无解。其实水量总是最大公约数 200 的倍数。
    expect: {answer: -1}
  - board: 999 1000 500
    panes: [board, queue]
    goto: solution
    say:
      en: "A million pairs, yet {depth} moves take only {nodes} nodes, for one jug is always full or empty. Remember: name the state, list the moves, and count only the states that can be reached."
      zh: 看似有一百万对水量，{depth} 步的解却只用了 {nodes} 个结点，因为总有一个壶是满的或空的。记住：定好状态，列出操作，估算时只数到得了的状态。
