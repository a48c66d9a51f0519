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
  - goto: {cut: in-order}
    say:
      en: "The other 8s were skipped as twins of a failure. Nor is an 8 tried after the 6: within one stick, pieces only go down the list, so each set is built once."
      zh: 另外两根 8 与失败的那根等长，直接跳过。放了 6 之后也不再回头试 8：同一根木棍里只往后选，每种组合只拼一次。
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
    say:
      en: "It is tempting to go back after every failure. That is faster, and wrong: it misses {page1.answer} and answers {total.answer}. Press `8` to mend it."
      zh: 常见的错误是一失败就回溯。快是快了，却错过了 {page1.answer}，输出 {total.answer}。按 `8` 把它改对。
  - board: |
      64
      15 14 49 47 13 3 49 21 13 17 31 9 33 16 17 14 37 35 10 46 16 1 17 3 15
      45 48 37 48 25 16 29 39 40 37 18 42 35 37 21 47 9 37 29 18 50 6 38 40
      49 30 47 33 31 43 44 18 33 32 32 29 21 12 22
    off: [m11-any-fails]
    panes: [board, prunings]
    goto: end
    say:
      en: "64 pieces take {nodes} nodes. Switch off `3` to `7` in turn, and see which you could not do without. Remember: only a failed first piece or a failed exact fit ends a level."
      zh: 64 段小木棍只用 {nodes} 个结点。把 `3` 到 `7` 逐个关掉，看看哪条少不得。记住：只有开头失败和恰好拼满仍失败，才能直接回溯。
expect: {answer: 19}
