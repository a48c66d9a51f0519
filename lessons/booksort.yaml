format: 1
title: {en: "Book sorting: divide by the best case", zh: 排书：除以一步最多能修好的数量}
about:
  en: Count the faults, find how many one move can mend, and divide.
  zh: 数出错误的个数，再看一步最多修好几个，两者相除就是估价。
problem: booksort
algorithm: idastar
board: "1 6 1 4 5 2 3 6"
panes: [board, tree]
pages:
  - say:
      en: The contest's 15 books allow 560 different moves, so four moves make about 10^11 sequences. How can a search rule out nearly all of them unseen?
      zh: 题目最多有 15 本书，每步有 560 种不同的操作，四步就是约 10^11 种。怎样才能不看就排除掉绝大多数？
  - goto: iteration
    say:
      en: On a sorted shelf each book is followed by the next number. A ▲ marks each link where that fails.
      zh: 排好之后，每本书的后继都应该比它大 1。▲ 标出了不满足的地方。
    ask:
      question: {en: "How many links can one move change, at most?", zh: "一次操作最多改变几个后继？"}
      answer: 3
      because: {en: "Both ends of the lifted run, and the place where it goes in.", zh: "抽出那一段的两端，加上插入的位置。"}
  - goto: solution
    say:
      en: Here one move mended all three. Relax the puzzle so that every move mends any three links, and it takes ⌈wrong/3⌉ moves. That is h.
      zh: 这一步就同时修好了三个。把问题放宽成每步都能任意修好三个后继，需要的步数就是 ⌈错误数/3⌉，这就是 h。
  - on: [divide-by-two]
    panes: [board, stack]
    goto: end
    say:
      en: Most moves mend two links at best, and dividing by 2 cuts far more. But an estimate must allow for the luckiest move. This one starts at limit 2, and prints {answer} instead of {page1.answer}.
      zh: 多数操作至多修好两个，除以 2 也确实剪得更多。但估价必须按最走运的情况算：这里它从上限 2 开始搜，把 {page1.answer} 错答成 {answer}。
    expect: {answer: 2}
  - board: "1 5 5 4 3 2 1"
    off: [divide-by-two]
    panes: [board, tree]
    goto: {cut: one-way}
    say:
      en: Every move swaps two neighbouring runs, so lifting one to the left is lifting the other to the right. One direction is enough, and halves the branches at every level.
      zh: 每次操作其实是交换相邻的两段：把一段左移，就等于把另一段右移。只枚举一个方向，每层的分支都少一半。
  - goto: {event: enter}
    ask: f
    say:
      en: 5▸3 lifts book 5 to just after book 3. Count the wrong links that this leaves.
      zh: 5▸3 表示把 5 抽出来插到 3 后面。先数一数这之后还有几个错误后继。
  - panes: [board, prunings, rounds]
    goto: end
    toggles: [f-limit, one-way]
    say:
      en: The estimate said 2, and the truth is {answer}. A low estimate costs only time. Press `1` to search without it, and `2` to lift both ways.
      zh: 估价是 2，实际要 {answer} 步：估低了只是多花时间。按 `1` 去掉估价，按 `2` 枚举两个方向，比较结点数。
    expect: {answer: 3}
  - board: "1 7 6 7 4 5 3 1 2"
    on: [keep-links]
    panes: [board, tree]
    goto: {cut: keep-links}
    say:
      en: Books that are rightly linked might as well be glued into one, since a shorter shelf is never harder to sort. Never parting them takes {total.nodes} nodes, not {off.keep-links}.
      zh: 已经接好的书不妨粘成一本：书少了，不会更难排。只要不拆开它们，结点就从 {off.keep-links} 个降到 {total.nodes} 个。
  - board: "1 15 3 4 6 7 9 8 5 1 2 11 12 13 14 15 10"
    panes: [board, stack]
    goto: end
    say:
      en: "Fifteen books, sorted in {answer} moves after {nodes} nodes. Remember: h = faults ÷ the most that one move can mend, rounded up."
      zh: 15 本书，{answer} 步排好，只用了 {nodes} 个结点。记住：h = 错误数 ÷ 一步最多能修好的个数，向上取整。
    expect: {answer: 4}
expect: {answer: 1}
