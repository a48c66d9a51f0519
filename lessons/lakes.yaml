format: 1
title: {en: "Flood fill: keep the mark", zh: 洪水填充：标记要留着}
about: {en: "Count lakes by marking each one, depth first or with a queue.", zh: 把水塘逐个标记出来并计数：可以深搜，也可以用队列。}
problem: lakes
pages:
  - panes: [board]
    goto: solution
    play: {event: back, where: {depth: 1}}
    say:
      en: Water that touches at a side or a corner is one lake. When we find water with no mark, we count a lake, and mark all the water joined to it. This is a `flood fill`.
      zh: 边或角相邻的水是同一个水塘。每找到一格没有标记的水，就多数一个水塘，再把与它相连的水全部标记。这叫`洪水填充`。
  - panes: [board, code]
    play: solution
    say:
      en: In the maze we took marks away, but here they stay. A mark means "this lake has been counted", and that is still true after we step back.
      zh: 走迷宫时要擦掉标记，这里却要留着。标记表示“这个水塘数过了”，退回去以后这一点并没有变。
  - panes: [board]
    on: [undo-mark]
    goto: {event: solution, nth: 2}
    say:
      en: This search takes the marks away, so it counts the first lake again. In the end it counts every square of water, and answers {total.answer} and not {page1.answer}.
      zh: 这次搜索擦掉了标记，于是把第一个水塘又数了一遍。最后每格水都被数了一次，答案成了 {total.answer}，而不是 {page1.answer}。
  - algorithm: bfs
    panes: [board, queue]
    goto: solution
    play: {event: solution}
    say:
      en: So far we went as deep as we could, which is `depth-first search`. We can also let marked squares wait their turn in a `queue`. That is `breadth-first search`.
      zh: 前面的做法是一条路走到底，叫`深度优先搜索`。也可以让标记过的格子在`队列`里排队，依次处理，这叫`广度优先搜索`。
expect: {answer: 4}
