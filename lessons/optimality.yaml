format: 1
title: {en: "Optimality: stop when it cannot win", zh: 最优性剪枝：赢不了就别再走}
about:
  en: The best answer so far is a bar that every other branch has to beat.
  zh: 当前最优解是一道门槛，过不了它的分支都不必再搜。
problem: cheese
algorithm: dfs
board: |
  4
  12 3   4 -3   12 -3   4 3
off: [all]
on: [over-best]
panes: [board, tree]
pages:
  - say:
      en: The mouse at 0 wants the shortest route through all four cheeses. Every order is legal, so no branch is infeasible. What is there to cut?
      zh: 老鼠从 0 出发，要用最短的路线吃完四块奶酪。任何顺序都合法，可行性剪枝无从下手。那还有什么可剪？
  - goto: {event: enter}
    play: better
    say:
      en: At first, nothing. The search has to finish one route, however poor, before it has something to compare with.
      zh: 一开始确实没有。必须先走完一条路线，哪怕很差，才有了比较的对象。
  - goto: {cut: over-best, where: {left: 1}}
    say:
      en: This route has a cheese still to go, and its bar has already reached that of the best whole route. It can only get longer. That is an `optimality` cut.
      zh: 这条路线还差一块奶酪，长度条却已经追上了目前最优的完整路线，再走只会更长。这就是`最优性剪枝`。
  - goto: {event: enter, where: {depth: 2, move: 1, g: "18.37"}}
    ask: cut
    say:
      en: The dotted lines show how far it is to each cheese that is left.
      zh: 虚线上标着到剩下每块奶酪的距离。
  - on: [nearest-bound]
    goto: {cut: nearest-bound, where: {depth: 2}}
    say:
      en: Why wait until the length is spent? Each cheese left costs at least its shortest edge, drawn dotted. Add that `lower bound` to the bar, and the cut comes with {left} still to go.
      zh: 何必等到真的超过？剩下的每块奶酪，至少要花掉连向它的最短边（虚线）。把这个`下界`加到长度条上，还剩 {left} 块时就能剪。
  - panes: [board, prunings]
    goto: end
    toggles: [over-best, nearest-bound]
    say:
      en: With no cut the tree has {off.all} nodes; with the length alone, {page1.nodes}; with the bound, {nodes}. Try `1` and `2`. The answer stays {answer}.
      zh: 不剪枝有 {off.all} 个结点，只比较已走长度有 {page1.nodes} 个，加上下界只剩 {nodes} 个。按 `1`、`2` 试试，答案始终是 {answer}。
  - problem: knapsack
    board: |
      10 5
      4 10   5 11   4 8   2 3   3 4
    off: [all]
    on: [too-heavy]
    panes: [board, tree]
    goto: {event: enter, where: {move: -B}}
    ask:
      question:
        en: Now we maximise. Skipping B leaves a value of {g}, below the best, {best}. Is that alone a reason to cut?
        zh: 现在求最大值。不选 B 时价值只有 {g}，低于最优值 {best}。凭这一点就能剪吗？
      choices:
        - {en: Yes, zh: 能}
        - {en: No, zh: 不能}
      answer: 2
      because:
        en: The value can still grow. Cut only if the value plus the most that is left cannot beat the best.
        zh: 价值还会增加。只有“当前价值 + 剩余至多能得的价值”也超不过最优值，才能剪。
  - problem: cheese
    board: |
      15
      -13 18   7 28   30 1   52 -12   -40 -30   -23 11   51 7   -44 29
      -35 20   -58 -3   54 20   21 -21   20 7   -6 22   18 18
    off: [all]
    on: [over-best, nearest-bound]
    panes: [board, prunings]
    goto: end
    say:
      en: "Fifteen cheeses have over a trillion orders, and these two cuts leave {nodes} nodes. Remember: cut when the cost so far, plus the least still to pay, cannot beat the best."
      zh: 15 块奶酪有一万多亿种顺序，这两条剪枝只留下 {nodes} 个结点。记住：已花的代价加上至少还要花的，不优于最优解就剪。
expect: {answer: "25.00"}
