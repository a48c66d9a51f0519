format: 1
title: {en: "IDA*: deepening with an estimate", zh: IDA*：带估价的迭代加深}
about:
  en: Count the moves that are surely still needed, and turn back long before the limit.
  zh: 算出至少还要几步，不等撞到上限就回头。
problem: eight-puzzle
algorithm: idastar
board: "130864752"
panes: [board, tree]
pages:
  - goto: iteration
    say:
      en: Must a search walk all the way to its limit to learn that it will not arrive? Add up how far each tile is from home. A move shifts one tile one square, so at least `h` = {h} are needed.
      zh: 非得走到上限，才知道到不了吗？把每个数字离家的距离加起来：一步只能让一个数字挪一格，所以至少还要 `h` = {h} 步。
  - ask: h
    say:
      en: The blank goes down, so tile 4 slides up. Find its home in the goal.
      zh: 空格向下，也就是 4 向上滑。看看它在目标里的位置。
  - say:
      en: With `g` moves made, any solution this way takes at least `f` = g + h. Here that is {f}, over the limit {limit}, so the branch is cut after one move, not six.
      zh: 已经走了 `g` 步，沿这条路的解至少要 `f` = g + h 步。这里是 {f}，超过上限 {limit}，于是只走一步就剪掉，不必走满六步。
  - goto: enter
    play: back
    say:
      en: "The other first move takes tile 3 home: g is up by 1 and h down by 1, so f stays within the limit. But see what becomes of the moves after it."
      zh: 另一种走法把 3 送回了家：g 加 1，h 减 1，f 没有超过上限。可是再往下呢？按 `PgDn` 看看。
  - ask: next-limit
  - goto: iteration
    play: solution
    panes: [board, tree, stack]
    say:
      en: "No f was 7, so limit 7 would repeat the same tree: go straight to 8. Now the move that was cut is allowed. After it, each move adds 1 to g and takes 1 from h."
      zh: 没有哪个 f 等于 7，上限取 7 只会重复同一棵树，所以直接跳到 8。刚才被剪的那步现在能走了，此后每步 g 加 1，h 减 1。
  - set: {heuristic: misplaced}
    panes: [board, rounds, prunings]
    goto: {event: iteration, where: {limit: 8}}
    toggles: [f-limit]
    say:
      en: "A weaker h, the number of tiles not at home, finds the same {total.answer} moves in {total.nodes} nodes, not {page1.nodes}. Press `1` for no estimate at all: {off.f-limit}."
      zh: 换个弱一些的 h：不在家的数字个数。同样求出 {total.answer} 步，却要 {total.nodes} 个结点，而不是 {page1.nodes} 个。按 `1` 完全不用估价，则是 {off.f-limit} 个。
  - board: "123564870"
    set: {heuristic: manhattan}
    panes: [board, tree]
    goto: iteration
    ask:
      question:
        en: A larger h cuts more. This board takes {total.answer} moves. With h doubled, are we still sure of the shortest way?
        zh: h 越大剪得越多。这个局面最少 {total.answer} 步。把 h 翻倍，还能保证找到最短的走法吗？
      choices:
        - {en: Yes, zh: 能}
        - {en: No, zh: 不能}
      answer: 2
      because:
        en: It can now exceed the moves really left, and cut the shortest path.
        zh: 它可能超过真实的剩余步数，把最短的那条路剪掉。
  - on: [m3-overestimate]
    goto: solution
    say:
      en: With h doubled, the search returns {total.answer} moves instead of {page8.answer}, and nothing warns you. An h that never exceeds the truth is called `admissible`.
      zh: h 翻倍之后，搜索给出 {total.answer} 步而不是 {page8.answer} 步，而且毫无征兆。从不超过真实步数的估价，叫作`可采纳`的。
  - problem: tiles
    algorithm: idastar
    board: "4 5 8 6  1 11 14 0  13 7 10 3  12 9 15 2"
    panes: [board, rounds]
    goto: {event: iteration, where: {limit: 44}}
    say:
      en: "The 15-puzzle has ten trillion states. This one takes {total.answer} moves and {total.nodes} nodes. Remember: cut when g + h passes the limit; make h as large as you can, but never too large."
      zh: 十五数码有十万亿个状态，这一局 {total.answer} 步，只搜了 {total.nodes} 个结点。记住：g + h 超过上限就剪；h 要尽量大，但绝不能高估。
expect: {answer: 8}
