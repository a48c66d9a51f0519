format: 1
title: {en: "The salesman: untangling a tour", zh: 旅行商：把回路解开}
about:
  en: Choose a move whose cost is four look-ups, then choose how fast to cool.
  zh: 先设计一种 O(1) 算出变化量的移动，再决定降温的快慢。
problem: tsp
algorithm: climb
set: {moves: 200, restarts: 1}
panes: [board, decision]
pages:
  - goto: iteration
    say:
      en: This tour visits {n} cities in a random order, and is {cost} long. Local search needs a small change that can shorten it. What would you change?
      zh: 这条回路按随机顺序经过 {n} 个城市，长 {cost}。局部搜索需要一种能让它变短的小改动。你会怎么改？
  - goto: {event: propose, where: {made: 0}}
    play: {event: better, nth: 2}
    say:
      en: Take out two edges, and join the ends the other way (dotted). The stretch between is only walked backwards, so Δ is two new lengths less two old ones. This move is `2-opt`.
      zh: 删去两条边，把端点换一种方式接上（虚线）。中间那段只是反过来走，所以 Δ 就是两条新边减两条旧边。这种移动叫 `2-opt`。
  - board: |
      DIMENSION: 24
      EDGE_WEIGHT_TYPE: EUC_2D
      NODE_COORD_SECTION
      1 34 72      2 16 32      3 115 60     4 97 26      5 24 62      6 7 49
      7 110 77     8 0 89       9 114 34     10 58 75     11 7 2       12 138 1
      13 97 87     14 55 54     15 7 67      16 56 97     17 141 29    18 142 82
      19 75 15     20 128 54    21 48 38     22 72 75     23 95 11     24 130 13
    set: {moves: 3000}
    panes: [board, plots]
    goto: end
    say:
      en: On {n} cities the climber soon undoes every crossing, and then accepts nothing more. The tour is {best} long and looks tidy. Is it the shortest?
      zh: 换成 {n} 个城市。爬山法很快就解开了所有交叉，此后再也走不动。回路长 {best}，看上去很整齐。它是最短的吗？
  - algorithm: anneal
    set: {temperature: 40, cooling: 0.9998, moves: 18000, restarts: 1}
    seed: 2
    panes: [board, decision]
    goto: {event: propose, where: {made: 900}}
    ask: accepted
    say:
      en: Now anneal. Start T near a typical Δ, about one edge, and not near the whole length.
      zh: 改用退火。初温要参照一般的 Δ（大约一条边长），而不是回路的总长。
  - panes: [board, plots]
    goto: end
    say:
      en: The cost wanders while T is high, and freezes as it falls, at {best} against the climber's {page3.value}. Press `Home`, `Space` and `+` to watch it happen.
      zh: 温度高时代价上下起伏，温度降低后逐渐冻结，得到 {best}，而爬山是 {page3.value}。按 `Home`、`空格` 和 `+` 可以看完整过程。
    expect: {answer: 601}
  - set: {cooling: 0.9}
    panes: [board, plots, prunings]
    goto: end
    say:
      en: Cool by 0.9 a move, and T is gone within a hundred moves. The rest is mere climbing, which sticks at {best}. `Tab` to the settings and try other coolings and seeds.
      zh: 降温系数改成 0.9，不到一百步温度就降没了，剩下的只是爬山，卡在 {best}。连按 `Tab` 到参数窗格，换几个系数和种子试试。
  - algorithm: dfs
    on: [toll-bound]
    show: [extras]
    panes: [board, prunings]
    goto: end
    toggles: [toll-bound]
    say:
      en: Only an exact search can prove that {best} is the least. It takes {nodes} nodes with a sharp bound, a spanning tree charged for its forks. Press `7` to go without.
      zh: 只有精确搜索才能证明 {best} 最短。靠一个很紧的下界（加点权的生成树），它只用了 {nodes} 个结点。按 `7` 关掉它试试。
    expect: {answer: 601}
  - algorithm: anneal
    board: |
      DIMENSION: 100
      EDGE_WEIGHT_TYPE: EUC_2D
      NODE_COORD_SECTION
      1 34 72      2 16 32      3 30 63      4 115 60     5 97 26      6 24 62
      7 7 49       8 110 77     9 0 89       10 114 34    11 58 75     12 26 40
      13 7 2       14 6 83      15 138 1     16 97 87     17 55 54     18 7 67
      19 56 97     20 141 29    21 88 29     22 142 82    23 25 23     24 75 15
      25 85 92     26 128 54    27 129 85    28 48 38     29 72 75     30 127 64
      31 100 75    32 8 61      33 62 95     34 103 53    35 44 46     36 140 89
      37 95 11     38 112 84    39 130 13    40 41 66     41 100 47    42 125 93
      43 11 39     44 148 50    45 43 21     46 128 29    47 3 98      48 51 69
      49 103 65    50 88 73     51 90 58     52 68 84     53 140 77    54 1 49
      55 132 99    56 109 7     57 123 46    58 145 70    59 51 64     60 91 53
      61 88 0      62 137 69    63 84 58     64 7 29      65 45 70     66 149 23
      67 23 70     68 65 4      69 18 10     70 4 57      71 71 31     72 68 14
      73 74 8      74 65 67     75 43 84     76 75 58     77 82 63     78 121 14
      79 6 39      80 107 24    81 110 2     82 57 2      83 101 18    84 9 92
      85 41 57     86 109 69    87 56 80     88 132 57    89 57 67     90 147 41
      91 54 6      92 19 39     93 76 95     94 33 1      95 143 4     96 117 21
      97 130 4     98 88 12     99 26 85     100 99 37
    set: {moves: 1000000, restarts: 1}
    panes: [board, plots]
    goto: end
    say:
      en: "{n} cities are beyond that search, but {moves} moves give {best}. Remember: find a move whose Δ is cheap, scale T to Δ, and spend your time on cooling slowly."
      zh: "{n} 个城市已经搜不动了，而退火 {moves} 次就得到 {best}。记住：移动的 Δ 要算得快，初温参照 Δ，把时间花在慢慢降温上。"
