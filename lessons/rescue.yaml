format: 1
title: {en: "Many starts, many layers", zh: 多源 BFS 与分层 BFS}
about:
  en: Two changes to plain BFS that need no new code, only a new idea of a start and of a state.
  zh: 两种不用改算法的变形：换一批起点，或者给状态加一维。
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
      en: Three fire engines wait at the cells marked S. How soon can one of them reach G? You could run BFS three times, but once is enough.
      zh: 三辆消防车分别停在三个 S。最快几步能有一辆赶到 G？跑三遍 BFS 当然可以，其实一遍就够。
  - goto: iteration
    play: {event: iteration, nth: 4}
    say:
      en: Push all three at distance 0. The waves spread together, and each cell is taken by whichever comes first, so it gets its distance to the nearest start.
      zh: 把三个起点都以距离 0 入队。三股波一起扩散，每个格子被最先到的那股占住，得到的就是到最近起点的距离。
  - goto: end
    say:
      en: "{best} steps, and no cell was popped twice. That is multi-source BFS. Next, a maze where coming back to a cell is just what is needed."
      zh: 答案是 {best} 步，每个格子至多出队一次，这就是多源 BFS。下面这个迷宫正相反：非得走回头路不可。
  - problem: rescue
    goto: {cut: locked}
    panes: [board, queue]
    say:
      en: Door A bars the way to @, and its key lies in a dead end. So the maze is drawn twice, without the key and with it. A state is a cell and the keys held.
      zh: 通往 @ 的路被 A 门挡住，钥匙 a 却在死胡同里。所以迷宫画了两份：没有钥匙的一层，有钥匙的一层。状态 = 格子 + 手里的钥匙。
  - goto: {event: pop, where: {state: "(3,1)a"}}
    ask: cut
    say:
      en: Picking up the key has moved the search into the right-hand layer. Its only way out is a cell that it has just walked through.
      zh: 捡到钥匙，搜索就跳到了右边那一层。唯一的出路，是刚刚才走过的那一格。
  - goto: {event: push, where: {state: "(1,3)a"}}
    panes: [board, visited]
    say:
      en: "Each layer has its own marks, so the way back is open, and now so is the door. The keys are bits of one number, which is one more index of the array."
      zh: 每一层有自己的标记，所以能原路返回，门也打开了。钥匙集合状压成一个整数，给判重数组多加一维就行。
  - on: [forget-keys]
    panes: [board, prunings]
    goto: end
    toggles: [forget-keys]
    say:
      en: "The usual bug is to mark cells only. Then the walk back is refused as a duplicate, and the answer is {answer} instead of {page4.answer}. Press `3` to mend it."
      zh: 最常见的错误是只按格子判重。往回走被当成重复，答案成了 {answer}，而正确答案是 {page4.answer}。按 `3` 改回来。
    expect: {answer: -1}
  - off: [forget-keys]
    board-random: 10
    panes: [board]
    goto: end
    say:
      en: "The judge's largest maze has ten kinds of key: 1,024 layers, of which few are ever entered. This one takes {nodes} nodes. Remember: whatever changes your future belongs in the state."
      zh: 最大的数据有十种钥匙，也就是 1024 层，真正走到的却不多：这组只用了 {nodes} 个结点。记住：凡是影响以后怎么走的，都要放进状态。
