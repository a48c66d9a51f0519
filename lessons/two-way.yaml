format: 1
title: {en: "Two-way BFS: dig from both ends", zh: 双向 BFS：两头一起挖}
about:
  en: Two shallow searches are far smaller than one deep one, if they take turns properly.
  zh: 两棵浅树比一棵深树小得多，前提是轮换的方式要对。
problem: rewrite
algorithm: bidirectional
board: |
  aabc cbaa
  ab ba
  bc cb
  ac ca
  a b
panes: [board, queue]
pages:
  - say:
      en: These four rules turn aabc into cbaa, but in how few steps? Each layer of BFS is larger than the last. We know the goal, though, so we can search from there as well.
      zh: 用这四条规则把 aabc 变成 cbaa，最少几步？BFS 每深一层就大一圈。好在终点是已知的，可以从它那头也搜起来。
  - goto: {event: iteration, nth: 2}
    play: {event: push, nth: 2}
    say:
      en: Each side has its own queue and its own marks. The goal's side asks what could have come before, so it uses every rule from right to left.
      zh: 两侧各有各的队列和判重表。终点一侧问的是“上一步可能是什么”，所以每条规则都要从右往左用。
  - ask: side
    say:
      en: A turn is one whole layer. The work of a turn is the length of that side's queue.
      zh: 每一轮扩展完整的一层，这一轮的工作量就是那一侧队列的长度。
  - goto: meet
    panes: [spread]
    say:
      en: "Every new string is looked up on the other side, and {state} is in both trees: {forward-g} + {backward-g} = {best} steps. With whole layers, the first meeting is a shortest one."
      zh: 每个新串都到对面查一下，{state} 两棵树上都有：{forward-g} + {backward-g} = {best} 步。只要每次都扩展整层，第一次相遇就是最短的。
  - problem: graph
    algorithm: bidirectional
    board: |
      S T
      S - A 1
      A - B 1
      S - C 1
      B - D 1
      C - D 1
      D - T 1
    on: [m5-one-node]
    panes: [board, prunings]
    goto: meet
    toggles: [m5-one-node]
    say:
      en: Why whole layers? Here the sides swap after every node, and meet at {state} on a route of {best} before C has had its turn. (b counts from T.) Press `2` to mend it, then `End`.
      zh: 为什么非要整层？这里每扩展一个点就换边，还没轮到 C，两边就在 {state} 相遇，得到 {best} 步（b 是到 T 的步数）。按 `2` 改正，再按 `End` 看看。
    expect: {answer: 4}
  - problem: eight-puzzle
    algorithm: bfs
    board: "567241380"
    panes: [board, queue]
    goto: solution
    say:
      en: Now the judge's worst eight puzzle, {best} moves from the goal. One-way BFS pops {nodes} boards, nearly all that there are.
      zh: 再看八数码最难的数据，离目标 {best} 步。单向 BFS 出队 {nodes} 个局面，几乎是全部。
  - algorithm: bidirectional
    panes: [queue, prunings]
    show: [mistakes]
    goto: meet
    toggles: [m5-larger-side]
    say:
      en: "Two-way pops {nodes}. Press `4` to expand the larger side instead: {on.m5-larger-side}. Remember: whole layers, the smaller side, and moves reversed from the goal."
      zh: 双向只要 {nodes} 个。按 `4` 改成扩展较大的一侧：{on.m5-larger-side} 个。记住：整层扩展，挑小的一侧，终点那头的走法要反过来。
    expect: {answer: 30}
