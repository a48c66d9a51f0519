format: 1
title: {en: "Mechanism: 16 million states", zh: 机关：一千六百万个状态}
about:
  en: One puzzle under A*, two-way BFS and IDA*, and the trap that each of them has.
  zh: 同一道题分别用 A*、双向 BFS 和 IDA*，各有各的坑。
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
  - say:
      en: Each knob goes 1, 2, 3, 4, 1, and a turn also drags on the knob shown beneath it. How few turns bring all to 1? There are 4^12 settings, too many for plain BFS.
      zh: 每个旋钮按 1、2、3、4、1 循环，转它还会带动下方标出的那个。最少几次能全部转到 1？状态有 4^12 个，朴素 BFS 吃不消。
  - goto: pop
    ask: h
    say:
      en: The knobs need {left} steps in all and a turn makes two, so h is half of that. But a knob that leaves 1 needs three more steps. Knob 1 is tried first.
      zh: 所有旋钮一共还差 {left} 格，每次转两格，所以 h 取一半。但已经在 1 的旋钮再动一下，就又差三格。先试的是 1 号。
  - goto: solution
    panes: [board, prunings]
    toggles: [estimate]
    say:
      en: A turn that spoils no knob keeps f as it is, and A* follows those first. It finds {depth} turns in {nodes} nodes. Press `2` to go without h, and it takes {off.estimate}.
      zh: 不把归位的旋钮转走，f 就不变，A* 优先走这样的路，{nodes} 个结点就找到了 {depth} 次的解。按 `2` 去掉估价，要 {off.estimate} 个。
    expect: {value: 6}
  - on: [unhalved]
    panes: [board, prunings]
    goto: solution
    toggles: [unhalved]
    say:
      en: It is tempting to scale h up, since the search then heads straight for the goal. With h not halved it answers {depth}, where {page3.value} is right. Press `3` to mend it.
      zh: 把 h 放大，搜索会直奔终点，很诱人。可不除以 2 就高估了：它回答 {depth} 次，正确答案是 {page3.value}。按 `3` 改回来。
    expect: {value: 8}
  - algorithm: bidirectional
    panes: [board, queue]
    goto: {event: push, where: {side: goal, depth: 1}}
    say:
      en: Two-way BFS needs no h, but must take turns back. At the goal knob {move} is at 1, so it came from 4, and it is the link of position 4 that says what it dragged, namely {dragged}.
      zh: 双向 BFS 不用估价，但得会倒着转。终点里 {move} 号是 1，只能从 4 转过来，所以把它退回 4，再按状态 4 去查它带动了谁：{dragged} 号。
  - algorithm: idastar
    on: [commute]
    off: [seen]
    panes: [board, prunings]
    goto: {cut: commute}
    say:
      en: "With no table, IDA* meets one setting in many orders. Turns that do not drag each other can be swapped, so allow only rising order: {total.nodes} nodes, not {off.commute}."
      zh: IDA* 不存表，同一个状态会按各种顺序走到。互不带动的两次转动可以交换，那就只许按编号从小到大转：结点从 {off.commute} 个降到 {total.nodes} 个。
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
    say:
      en: One step from home, and hopeless. Each turn changes the steps to go by an even number. The judge promises a solution, but your own random tests will not, so make them by turning backwards.
      zh: 只差一格，却永远转不到：每转一次，剩余格数的奇偶性都不变。题目保证有解，自己随机造的数据可不保证，所以要从终点倒着转出来。
    expect: {answer: -1}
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
    say:
      en: "The judge's hardest depth is {best}. Two-way BFS gets there in {nodes} nodes. Remember: divide h by the most that one move can do, and undo a move by the state before it."
      zh: 最难的数据要 {best} 次，双向 BFS 用了 {nodes} 个结点。记住：估价要除以一步最多能做的事；倒着走，要按转动之前的状态来查。
    expect: {value: 17}
