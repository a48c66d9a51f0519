format: 1
title: {en: "Knights: an estimate by relaxing a rule", zh: 骑士精神：放宽规则得到估价}
about:
  en: Drop a rule until the puzzle is easy. The easy answer is a safe estimate.
  zh: 去掉一条规则让问题变简单，简单问题的答案就是可靠的估价。
problem: knights
algorithm: idastar
board: |
  1
  11111
  01*01
  00111
  00011
  00000
panes: [board, tree]
pages:
  - say:
      en: IDA* needs a number that is never above the jumps still needed. Where does such a number come from, for a puzzle that you have never seen?
      zh: IDA* 需要一个绝不超过剩余步数的估价。遇到一道没见过的题，这个估价该从哪里来？
  - goto: iteration
    say:
      en: "`Relax` the rules: let a knight jump to any square, even a full one. Then the answer is just the {misplaced} in brackets. Every real jump is allowed too, so the real answer is no less."
      zh: 把规则`放宽`：假设骑士可以跳到任何一格，有子也行，答案就是带方括号的骑士数 {misplaced}。真正的跳法在新规则下依然合法，所以真实步数只多不少。
  - ask: h
    say:
      en: A move is named by the row and column of the knight that jumps. A jump can also take a knight away from home.
      zh: 每一步用起跳骑士的“行,列”表示。注意，一步也可能让本来在位的骑士离位。
  - goto: {event: iteration, where: {limit: 4}}
    panes: [board, rounds]
    ask:
      question: {en: "The gap is on 2,3. Can any 4 jumps bring it to the centre?", zh: "空位在 2,3。恰好跳 4 步，它可能回到中心吗？"}
      choices:
        - {en: "Yes", zh: 可能}
        - {en: "No", zh: 不可能}
      answer: 2
      because: {en: "Each jump changes the colour of the gap's square, so it takes an odd number.", zh: "每跳一步，空位所在格子就换一种颜色，所以步数必须是奇数。"}
  - on: [square-colour]
    panes: [board, prunings, rounds]
    goto: end
    toggles: [square-colour]
    say:
      en: That is a second relaxation, which forgets the knights and keeps the gap. Round h up to odd or even, and every other round disappears. Press `3` to compare.
      zh: 这是另一种放宽：不管骑士，只看空位。把 h 向上补成该有的奇偶性，一半的轮次就省掉了。按 `3` 对比一下。
  - off: [square-colour]
    on: [count-gap]
    panes: [board, tree]
    goto: {cut: f-limit, where: {misplaced: 1, g: 4, limit: 5}}
    say:
      en: It is tempting to count every square that differs, the gap included. But one jump mends two squares here, and h says {h}. The program prints {total.answer}, not {page1.answer}.
      zh: 很容易写成统计所有不同的格子，把空位也算上。可这里再跳一步就同时修好两格，h 却是 {h}。程序输出 {total.answer}，而正确答案是 {page1.answer}。
    expect: {answer: 6}
  - board: |
      1
      01010
      11101
      01011
      01*01
      00100
    off: [count-gap]
    panes: [board, rounds]
    goto: end
    say:
      en: "The full {answer} jumps, in {nodes} nodes. Remember: drop a rule, solve what is left exactly, and check the estimate one move from the goal, where it must be at most 1."
      zh: 满 {answer} 步的棋盘，共 {nodes} 个结点。记住：去掉一条规则，精确求解剩下的问题；再拿离目标一步的局面检验，估价不能超过 1。
    expect: {answer: 15}
expect: {answer: 5}
