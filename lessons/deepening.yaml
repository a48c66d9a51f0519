format: 1
title: {en: "Iterative deepening: start again, one deeper", zh: 迭代加深：从头再来，多走一层}
about:
  en: Shortest answers from a depth-first search, with no queue and no table.
  zh: 不用队列，不用判重，让深搜也能求出最少步数。
problem: eight-puzzle
algorithm: iddfs
board: "203184765"
panes: [board, tree]
pages:
  - say:
      en: "The goal is a few slides away, but tiles can slide for ever: a depth-first search could take a wrong turn and never come back. How do we make it find the shortest way?"
      zh: 目标只有几步之遥，可数字能无休止地滑下去，深搜一旦走错就可能再也回不来。怎样让它找到最短的走法？
  - goto: {event: iteration, where: {limit: 1}}
    play: {event: back, where: {depth: 0}}
    say:
      en: Give it a `limit`. Limit 0 looked only at the start. With limit 1 it tries each move of the blank, and turns back at once.
      zh: 给它一个深度`上限`。上限为 0 时只看了起点；上限为 1 时，空格的每种走法都试一步，随即返回。
  - goto: {event: enter, where: {limit: 2, depth: 2}}
    ask: cut
    say:
      en: No goal, so it forgets everything and starts again with limit 2.
      zh: 没找到，就把一切忘掉，上限改成 2 从头再搜。
  - goto: solution
    ask:
      question:
        en: The goal, at limit {limit}. Part of this tree is still unsearched. Can we stop, sure that no way is shorter?
        zh: 上限为 {limit} 时找到了目标，可这棵树还有一部分没搜。现在就停，能保证没有更短的走法吗？
      choices:
        - {en: Yes, zh: 能}
        - {en: No, zh: 不能}
      answer: 1
      because:
        en: The round before tried every shorter sequence.
        zh: 上一轮已经试遍了所有更短的走法。
  - board: "130864752"
    panes: [rounds, stack]
    goto: solution
    say:
      en: Is starting again not wasteful? Each full round is nearly twice the last, so all the earlier ones add only a constant factor. And the memory is just this stack.
      zh: 每轮重来不浪费吗？每搜完一轮，结点数都接近上一轮的两倍，所以前面各轮加起来也只是常数倍。而占用的内存，只有这个递归栈。
  - panes: [board, rounds, prunings]
    goto: end
    toggles: [no-undo]
    say:
      en: "With no table of visited states, nothing stops a tile from sliding to and fro. Refusing to undo the last move is nearly free. Press `1`: {nodes} nodes become {off.no-undo}."
      zh: 没有判重，就拦不住一个数字来回滑动。好在“不走回头路”几乎不花代价。按 `1` 关掉它，{nodes} 个结点就变成 {off.no-undo} 个。
  - board: "216784035"
    panes: [board, rounds]
    goto: {event: iteration, where: {limit: 20}}
    say:
      en: "A contest board: {total.answer} moves, {total.nodes} nodes. Remember: deepen when the answer is shallow and the tree wide or endless. If there may be no answer, test for that first."
      zh: 比赛规模的局面：{total.answer} 步，{total.nodes} 个结点。记住：答案浅、树却很宽或没有尽头时，用迭代加深；可能无解的话，要先判掉。
expect: {answer: 3}
