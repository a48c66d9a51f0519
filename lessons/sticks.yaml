format: 1
title: {en: "Sticks: seven rules, one search", zh: 小木棍：七条剪枝}
about:
  en: The classic pruning problem, and why two failures settle a whole level.
  zh: 剪枝的经典题：为什么有两种失败可以直接回溯。
problem: sticks
algorithm: dfs
board: |
  10
  6 2 8 2 5 10 8 8 5 3
panes: [board, tree]
pages:
  - goto: iteration
    say:
      en: Equal sticks were cut into these pieces. How short can they have been? Try each length that divides {sum}, from the longest piece up to {sum} itself. The first is {length}.
      zh: 若干根等长的木棍被砍成了这些小段，原长最短是多少？从最长的一段枚举到总长 {sum}，只试能整除 {sum} 的，第一个是 {length}。
  - goto: enter
    play: {cut: too-long}
    say:
      en: Fill one stick at a time, longest pieces first. Long pieces fit in few places, so dead ends show early, and the short ones are kept for the last gaps.
      zh: 一根一根地拼，先放长的。长的能去的地方少，死路暴露得早；短的灵活，留着最后补缺口。
  - goto: back
    ask: next-move
    say:
      en: 10 + 8 left a gap of 1, which nothing fills. That 8 is back, beside two more.
      zh: 10 + 8 之后还差 1，谁也补不上。这根 8 退了回来，旁边还有两根 8。
  - goto: {cut: in-order, where: {piece: 5, filled: 10}}
    say:
      en: "A twin of a piece that has just failed is skipped (✗5). Here a 5 would fit, but 8 + 5 + 2 has been tried: within a stick, pieces only go down the list (✗4)."
      zh: 与刚失败的那根等长的，直接跳过（✗5）。这里的 5 放得下，但 8 + 5 + 2 已经试过了：同一根木棍里只往后选（✗4）。
  - goto: {event: back, where: {piece: 8, gap: 19}}
    ask:
      question:
        en: An 8 opened the second stick, and failed. Is it worth opening that stick with a 5 instead?
        zh: 用 8 给第二根开头，失败了。还有必要换成 5 开头再试吗？
      choices:
        - {en: Yes, zh: 有必要}
        - {en: No, zh: 没必要}
      answer: 2
      because:
        en: The 8 must go in some stick, and the empty ones are all alike. The fault lies earlier.
        zh: 这根 8 总得放进某一根，而空木棍彼此没有区别。问题出在更前面。
  - goto: {cut: exact-fails}
    say:
      en: The 3 closed the first stick exactly, and failed. If smaller pieces in its place led to a solution, we could swap them with the 3 and have one here too. So go back.
      zh: 3 恰好拼满第一根，却失败了。假如换成几根更短的能成功，把它们和 3 对调，用 3 也就能成功，矛盾。所以直接回溯。
  - goto: {event: back, where: {piece: 6}}
    ask:
      question:
        en: Now the 6 has failed, in the middle of a stick. Is it worth trying another piece in its place?
        zh: 现在 6 也失败了，它既不在开头，也没有拼满。还有必要换一根再试吗？
      choices:
        - {en: Yes, zh: 有必要}
        - {en: No, zh: 没必要}
      answer: 1
      because:
        en: Neither argument applies here, and 10 + 5 + 2 + 2 leads to the solution.
        zh: 前面两个理由在这里都不成立，而 10 + 5 + 2 + 2 正好通向答案。
  - on: [m11-any-fails]
    goto: {cut: m11-any-fails}
    toggles: [m11-any-fails]
    say:
      en: "It is tempting to go back after every failure. That is faster, and wrong: it misses {page1.answer} and answers {total.answer}. Press `8` to mend it."
      zh: 常见的错误是一失败就回溯。快是快了，却错过了 {page1.answer}，输出 {total.answer}。按 `8` 把它改对。
  - board: |
      64
      2 25 44 33 34 32 35 15 13 44 25 7 34 45 24 46 13 21 12 47 12 41 41 37
      21 41 38 24 48 15 32 15 34 28 40 48 5 28 33 18 27 12 45 14 22 42 15 16
      24 20 28 35 18 13 33 12 47 46 19 24 45 48 21 32
    off: [m11-any-fails]
    panes: [board, prunings]
    goto: end
    toggles: [longest-first, in-order, skip-equal, first-fails, exact-fails]
    say:
      en: "64 pieces take {nodes} nodes. Switch off `3` to `7` in turn, and see which you could not do without. Remember: only a failed first piece or a failed exact fit ends a level."
      zh: 64 段小木棍只用 {nodes} 个结点。把 `3` 到 `7` 逐个关掉，看看哪条少不得。记住：只有开头失败和恰好拼满仍失败，才能直接回溯。
expect: {answer: 19}
