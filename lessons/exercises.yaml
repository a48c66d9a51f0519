format: 1
title: {en: Ten exercises, zh: 十道练习}
about:
  en: One question from each part of the course. Answer first, then step through the search.
  zh: 每个专题一道题。先作答，再单步验证。
problem: queens
algorithm: dfs
board: "8"
off: [mirror]
panes: [board, outline]
pages:
  - goto: {event: enter, nth: 5}
    panes: [board, stack]
    ask:
      question:
        en: 1. This walk had 8, 6, 4, 3 and 2 safe squares to choose from, then none. What size of tree does Knuth's estimate give?
        zh: 1. 这条路径依次有 8、6、4、3、2 个安全的格子可选，然后走不通了。按 Knuth 估计法，这棵树有多少个结点？
      answer: 1977
      because:
        en: 1 + 8 + 48 + 192 + 576 + 1,152; the truth is {total.nodes}. Walks differ, so average many. With no pruning they would all agree.
        zh: 1 + 8 + 48 + 192 + 576 + 1152，真实值是 {total.nodes}。各条路径估得不同，要多次平均；不剪枝时则条条相同。
  - problem: tiles
    algorithm: idastar
    board: "1 6 8 3  2 0 4 7  5 13 15 11  10 9 14 12"
    set: {heuristic: misplaced}
    panes: [board, rounds]
    goto: iteration
    ask:
      question:
        en: 2. Here {h} tiles are not at home. Can the sum of their distances from home ever be less than that count?
        zh: 2. 有 {h} 个数字不在家。它们的曼哈顿距离之和，有可能比这个个数还小吗？
      choices:
        - {en: Yes, zh: 可能}
        - {en: No, zh: 不可能}
      answer: 2
      because:
        en: Each is at least one square away. The count takes {total.nodes} nodes here, and the sum {page3.nodes}.
        zh: 每个至少差一格。这一局用个数估价要 {total.nodes} 个结点，用距离和只要 {page3.nodes} 个。
  - set: {heuristic: manhattan}
    goto: iteration
    say:
      en: "The sum is {h}, and the true distance {total.answer}. A move shifts one tile one square, so count ≤ sum ≤ distance: both are admissible, and the sum is stronger. Neither counts the blank."
      zh: 距离和是 {h}，真实步数是 {total.answer}。一步只让一个数字挪一格，所以个数 ≤ 距离和 ≤ 真实步数：两者都可采纳，后者更强。注意都不能算空格。
  - problem: graph
    algorithm: bidirectional
    board: |
      S T
      S - A 1
      S - C 1
      A - B 1
      B - D 1
      C - D 1
      D - T 1
    panes: [board, queue]
    goto: meet
    ask:
      question:
        en: 3. Two-way BFS expands a whole layer at each turn. Is the first meeting always on a shortest path?
        zh: 3. 双向 BFS 每次扩展完整的一层。第一次相遇得到的一定是最短路吗？
      choices:
        - {en: Yes, zh: 一定}
        - {en: No, zh: 不一定}
      answer: 1
      because:
        en: If all within a steps of S and b of T are apart, no path is under a + b + 1, and the next layer finds just that.
        zh: 起点 a 步以内与终点 b 步以内不相交，最短路就至少是 a + b + 1，而下一层相遇恰好给出这个长度。
  - on: [m5-one-node]
    goto: meet
    say:
      en: The proof needs whole layers. Take turns one node at a time, and the same graph gives {total.answer} instead of {page4.answer}. Step back with `←` to see which node was left waiting.
      zh: 这个证明离不开“整层”。改成两边轮流各扩展一个点，同一张图就得出 {total.answer}，而不是 {page4.answer}。按 `←` 倒回去，看看哪个点还在排队。
  - problem: hockey
    algorithm: mitm
    board: |
      30 99
      1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30
    panes: [sums, work]
    goto: pair
    expect: {answer: 2691126}
    say:
      en: "4. How many subsets of 1 to 30 sum to exactly 100? List each half's sums, with repeats and the empty set, and pair them. This run counts the sums up to 99: {total.solutions}."
      zh: 4. 1 到 30 的子集里，和恰为 100 的有多少个？列出两半各自的子集和（保留重复，别漏空集），再配对。这次统计的是和不超过 99 的：{total.solutions} 个。
  - board: |
      30 100
      1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30
    goto: pair
    expect: {answer: 2889858}
    ask:
      question:
        en: Up to 100 there are {total.solutions}, and up to 99 there were {page6.solutions}. How many sum to exactly 100?
        zh: 不超过 100 的有 {total.solutions} 个，不超过 99 的有 {page6.solutions} 个。恰为 100 的有多少个？
      answer: 198732
      because:
        en: "Or directly: add left(x) × right(100 − x) over every x."
        zh: 也可以直接算：对每个 x，累加 left(x) × right(100 − x)。
  - problem: queens
    algorithm: dfs
    board: "8"
    off: [mirror]
    panes: [board, stack]
    goto: {event: enter, nth: 2}
    ask:
      question:
        en: 5. Masks c, l and r hold the attacks down columns, leftwards and rightwards. Which gives the free squares of the next row?
        zh: 5. 掩码 c、l、r 分别记录列和两个方向的斜线上的攻击。下一行可放的位置是哪个式子？
      choices:
        - {en: full & ~(c | l | r), zh: full & ~(c | l | r)}
        - {en: full ^ (c | l | r), zh: full ^ (c | l | r)}
      answer: 1
      because:
        en: "XOR frees the bits shifted past the edge. Now write it, and time n = 13: it should count 73,712."
        zh: 异或会把左移出界的位当成空位。写出程序，给 n = 13 计时，应当数出 73,712 个解。
  - problem: sudoku
    algorithm: dlx
    board: "0000000000000000"
    set: {goal: count}
    panes: [board, tree]
    goto: {event: enter, nth: 2}
    ask:
      question:
        en: 6. As an exact cover, a 4 × 4 sudoku has 64 rows, one for each cell and digit. How many columns?
        zh: 6. 把 4 × 4 数独建成精确覆盖，每个“格子、数字”对应一行，共 64 行。有多少列？
      answer: 64
      because:
        en: 16 cells, and 16 each for a digit in a row, a column and a box. There are {total.solutions} covers.
        zh: 16 个格子，再加行、列、宫与数字的搭配各 16 个。共有 {total.solutions} 种覆盖。
  - problem: tiles
    algorithm: idastar
    board: "2 1 3 4 5 6 8 7 0"
    panes: [board, rounds]
    goto: iteration
    ask:
      question:
        en: 7. Two pairs of tiles have been swapped. Can this board reach the goal?
        zh: 7. 有两对数字被对调了。这个局面能到达目标吗？
      choices:
        - {en: Yes, zh: 能}
        - {en: No, zh: 不能}
      answer: 1
      because:
        en: "{inversions} inversions, even like the goal's; moves change them by 0 or 2. That equal parity is enough takes more: BFS reaches all 9!/2."
        zh: 逆序对有 {inversions} 个，与目标同为偶数，而每步只改变 0 或 2。这只是必要性；充分性靠 BFS 验证：9!/2 个局面全部可达。
  - problem: egyptian
    board: "19 45"
    panes: [board, tree]
    goto: {event: iteration, where: {limit: 2}}
    ask:
      question:
        en: 8. What is the fewest different unit fractions that add up to 19/45?
        zh: 8. 把 19/45 写成互不相同的单位分数之和，最少要几项？
      answer: 3
      because:
        en: There are five such sums. Only the rule of the least last denominator singles out {total.answer}.
        zh: 三项的写法有五种，要求最后一个分母最小，答案才唯一：{total.answer}。
  - problem: knights
    algorithm: idastar
    board: |
      1
      11111
      01101
      00111
      0*001
      00000
    off: [square-colour]
    panes: [board, tree]
    goto: iteration
    ask: h
    say:
      en: 9. Write IDA* for the knights. Its h counts the knights out of place, never the gap.
      zh: 9. 为骑士精神写 IDA*。h 是不在目标位置的骑士数，空位不能算。
  - problem: landscape
    algorithm: anneal
    board: |
      12 2
      5 3 4 5 6 7 5 4 2 0 1 3
    set: {temperature: 6, cooling: 0.5, restarts: 1}
    panes: [board, plots]
    goto: end
    ask:
      question:
        en: 10. Halving the temperature at each step, annealing ends at height {total.value}. Why?
        zh: 10. 每步把温度减半，退火停在了高度 {total.value}。为什么？
      choices:
        - {en: It froze before crossing the ridge, zh: 还没翻过山脊就冷了}
        - {en: It took too many worse moves, zh: 接受的差解太多}
      answer: 1
      because:
        en: Once cold, it only goes downhill.
        zh: 温度一低，它就只肯下坡，成了爬山法。
  - set: {cooling: 0.995}
    goto: end
    say:
      en: "Cooled by 0.995, it reaches {total.value}, in {total.steps} steps instead of {page13.steps}. The nearer the factor is to 1, the longer it takes: cool as slowly as the time limit allows."
      zh: 降温系数改成 0.995，它到达了 {total.value}，但步数从 {page13.steps} 涨到 {total.steps}。步数与 1 / (1 − 系数) 成正比，所以要在时限允许的范围内尽量慢。
expect: {nodes: 2057}
