format: 1
title: {en: "Bit tricks: jump to the next set", zh: 位运算：直接跳到下一个集合}
about:
  en: Submasks, lowbit and Gosper's step, bit by bit; then queens in three masks.
  zh: 逐位看懂枚举子集、lowbit 和 Gosper's hack，再用三个掩码写 N 皇后。
problem: subsets
board: submasks 10110
panes: [board, code]
pages:
  - off: [jump]
    goto: fail
    toggles: [jump]
    say:
      en: "A set is a mask, and S has three members. Counting down through all 32 masks finds its {total.solutions} submasks, and wastes the other turns. Can we jump? Press `1` to switch the trick on."
      zh: "集合就是掩码，S 有三个元素。把 32 个掩码倒着数一遍，能找到它的 {total.solutions} 个子集，其余的轮都白转了。能不能直接跳？按 `1` 打开这个技巧看看。"
  - on: [jump]
    goto: {event: enter, nth: 2}
    play: {event: enter}
    say:
      en: "Cover the columns where S has a 0, and read the rest: 111, 110, 101. The loop is plain counting down, on the bits of S alone. `& S` wipes what the borrow spills elsewhere."
      zh: "遮住 S 为 0 的那几列，只读剩下的：111、110、101。这个循环其实就是在 S 的那几位上倒着数数；借位带出来的多余的 1，由 `& S` 抹掉。"
  - goto: {event: back, where: {move: "10000"}}
    panes: [board]
    ask: next-move
    say:
      en: Work out the two empty rows. The loop must also visit 0, so test for the end after the body.
      zh: 算出空着的两行。注意 0 也是子集，所以要在循环体之后才判断结束。
  - board: pairs 1111
    panes: [board, tree]
    say:
      en: A DP often takes every submask T of every mask S. Each bit is then in T, in S alone, or in neither.
      zh: 状压 DP 常常要对每个 S 枚举它的每个子集 T。这时每一位有三种情况：在 T 里、只在 S 里、都不在。
    ask:
      question: {en: "With 4 bits, how many pairs (S, T) are there?", zh: "4 个位，一共有多少对 (S, T)？"}
      answer: "{total.solutions}"
      because: {en: "Three choices for each bit: 3^n, far below 4^n.", zh: 每位三种选择，共 3^n 对，远小于 4^n。}
  - board: lowbit 0101100
    panes: [board, code]
    goto: enter
    play: enter
    say:
      en: "`lowbit` takes the members one at a time. -R is ~R + 1, and the carry stops at the lowest one of R. Above it every bit is flipped, so R & -R keeps that bit alone."
      zh: "`lowbit` 每次取出一个元素。-R 就是 ~R + 1，进位恰好停在 R 最低的 1 上；更高的位全都相反，所以 R & -R 只剩这一位。"
  - board: gosper 001110
    goto: {event: enter, nth: 2}
    say:
      en: "Gosper's step finds the next mask with as many ones. Adding the lowbit t carries the lowest block of ones away, and sets one bit above it. The ones still owed go to the bottom: y."
      zh: Gosper's hack 求 1 的个数相同的下一个掩码。加上 lowbit t，最低的一段 1 被进位清掉，只在上方留下一个 1；少掉的那几个 1 放回最低处，就是 y。
  - goto: {event: back, where: {move: "010110"}}
    panes: [board]
    ask: next-move
    say:
      en: "Take the lowest block of 1s. Move its highest 1 up a place, and drop the others to the bottom."
      zh: "找到最低的一段连续的 1：最高的那个左移一位，其余的落到最低处。"
  - problem: queens
    algorithm: dfs
    board: "5"
    off: [mirror]
    panes: [masks]
    goto: {event: enter, nth: 3}
    say:
      en: "Queens need three masks: columns, and two diagonals that shift by one at each row. Then `free = full & ~(col | ld | rd)`, and lowbit takes the free squares one by one."
      zh: N 皇后只要三个掩码：列，以及每下一行就各移一位的两条斜线。`free = full & ~(col | ld | rd)` 一次算出整行，再用 lowbit 逐个取出可放的位置。
  - board: "12"
    panes: [board, tree]
    goto: end
    say:
      en: "Twelve queens enter {nodes} nodes, and the masks pass over {cuts} attacked squares with no turn of a loop. Remember: a set fits in a word, so jump to what you want."
      zh: 12 皇后进入了 {nodes} 个结点，另有 {cuts} 个受攻击的格子被掩码直接跳过，一轮循环也不花。记住：集合装得进一个整数，就直接跳到想要的那个。
    expect: {solutions: 14200}
