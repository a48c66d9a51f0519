format: 1
title: {en: "Parity: proving that there is no way", zh: 奇偶性：不搜索就知道无解}
about:
  en: Half of all sliding puzzles cannot be solved, and one count tells which half.
  zh: 数码问题有一半的局面无解，数一数逆序对就知道是哪一半。
problem: tiles
algorithm: iddfs
board: "1 2 3 4 5 6 8 7 0"
off: [parity]
panes: [board, tree]
pages:
  - say:
      en: Only 7 and 8 are the wrong way round. How many moves will that take? Read the tiles row by row, without the blank. An `inversion` is a pair with the larger first.
      zh: 只有 7 和 8 放反了，要几步才能复原？把数字逐行写成一排，不算空格；大数排在小数前面的一对，叫一个`逆序对`。
  - goto: {event: enter, where: {tile: 7}}
    say:
      en: A sideways move slides tile {tile} along its row. The order under the board is the same as before, so the inversions are too.
      zh: 横着走一步，{tile} 只是在本行里挪了一格。棋盘下方的序列没有变，逆序对数当然也不变。
  - goto: {event: enter, where: {tile: 6, limit: 2}}
    say:
      en: A vertical move carries tile {tile} past exactly two others in that order. Each of the two pairs turns round, so the count has gone from 1 to {inversions}.
      zh: 竖着走一步，{tile} 在序列里恰好越过两个数，这两对的先后都反了过来，逆序对数从 1 变成 {inversions}。
    ask:
      question: {en: "By how much can a vertical move change the count?", zh: "竖着走一步，逆序对数可能怎样变化？"}
      choices:
        - {en: "Always by 2", zh: 一定变化 2}
        - {en: "By 0 or 2", zh: 变化 0 或 2}
        - {en: "By 0, 1 or 2", zh: 变化 0、1 或 2}
      answer: 2
      because: {en: "Each pair adds 1 or takes 1 away: +2, 0 or −2.", zh: "两对各自加 1 或减 1，合起来是 +2、0 或 −2。"}
  - goto: {event: iteration, where: {limit: 8}}
    play: "+40"
    toggles: [parity]
    say:
      en: So the count stays odd whatever the search does, and the goal's is even. Deepening would go on round after round. Step anywhere, then press `2` for the parity test.
      zh: 所以不管怎么走，逆序对数总是奇数，而目标是偶数，迭代加深只会一轮轮白搜。随便走几步看看，再按 `2` 打开奇偶性判定。
  - board: "1 2 3 4 5 6 7 8 0  1 2 3 8 0 4 7 6 5"
    on: [parity]
    goto: cut
    say:
      en: The test is not whether the count is even, but whether it agrees with the goal's. This tidy board has no inversions, and can never reach the spiral goal.
      zh: 要判断的不是“是否为偶数”，而是“与目标是否同奇偶”。这个整齐的局面没有逆序对，却永远到不了螺旋形的目标。
    expect: {answer: -1}
  - board: "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0"
    off: [parity]
    goto: enter
    say:
      en: On a board 4 wide, a vertical move passes three tiles, so the count does change parity. But so does the blank's row. It is their sum that stays odd or even.
      zh: 宽度为 4 时，竖着走一步越过三个数，逆序对数的奇偶性会变；但空格的行号也同时变了。不变的是两者之和的奇偶性。
  - algorithm: idastar
    board: |
      8 6 7
      2 5 4
      3 0 1
    panes: [board, rounds]
    goto: end
    say:
      en: "Boards that agree can always be solved; this one takes {answer} moves. Press `F4`, swap two tiles with `Space`, and run it with `Enter`. Remember: look for what no move changes."
      zh: 奇偶性相同就一定有解，这个局面要 {answer} 步。按 `F4`，用`空格`交换两个数，再按`回车`运行试试。记住：先找不变量，再搜索。
    expect: {answer: 31}
