format: 1
title: {en: "Shuffle, restart, watch the clock", zh: 随机顺序、随机贪心与卡时}
about:
  en: When one fixed order is unlucky, many random ones seldom all are.
  zh: 固定的顺序可能很倒霉，许多随机顺序却很难个个倒霉。
problem: queens
algorithm: dfs
board: "22"
set: {goal: first}
off: [mirror]
panes: [board, stack]
pages:
  - goto: 3000000
    say:
      en: We want any one way to place 22 queens, and there are a great many. Yet after {nodes} nodes the top rows have not moved. Trying columns from the left takes {total.nodes} nodes. Why so long?
      zh: 22 皇后的解非常多，我们只要一个。可搜了 {nodes} 个结点，最上面几行还没动过；从左往右试，一共要 {total.nodes} 个结点。为什么这么慢？
  - algorithm: random-dfs
    set: {goal: first, moves: 100000}
    off: [mirror]
    panes: [board, prunings]
    goto: solution
    say:
      en: Its first choices were bad, and backtracking changes those last. `Shuffle` the columns at each node, and the same search takes {nodes} nodes. For other shuffles, `Tab` twice, go down to the seed and press `→`.
      zh: 因为开头几步选坏了，而回溯最后才会改它们。在每个结点把各列`随机打乱`，同样的搜索只用 {nodes} 个结点。按两下 `Tab`，用 `↓` 选中随机种子，再按 `→` 多试几个。
  - seed: 31
    goto: solution
    ask:
      question: {en: "Most seeds need a few hundred nodes at most, but this one took {nodes}. What is the cure?", zh: "多数种子至多几百个结点，这个却用了 {nodes} 个。该怎么办？"}
      choices:
        - {en: always use a seed that was lucky once, zh: 固定用一个曾经走运的种子}
        - {en: give up early and shuffle again, zh: 早点放弃，重新打乱}
      answer: 2
      because:
        en: Luck does not carry over to another input. But a fresh run is likelier to end soon than one that is stuck.
        zh: 换一组数据，运气就不作数了；而重开一轮，比困在原地更可能很快出解。
  - set: {moves: 100}
    panes: [board, rounds]
    goto: solution
    say:
      en: The same seed, but each run is dropped after 100 nodes. Run {iteration} succeeds, and all of them together take {nodes} nodes, not {page3.nodes}.
      zh: 还是这个种子，但每轮搜满 100 个结点就放弃。第 {iteration} 轮成功，总共只用 {nodes} 个结点，而不是 {page3.nodes} 个。
  - problem: tsp
    algorithm: random-greedy
    board: |
      DIMENSION: 24
      EDGE_WEIGHT_TYPE: EUC_2D
      NODE_COORD_SECTION
      1 34 72      2 16 32      3 115 60     4 97 26      5 24 62      6 7 49
      7 110 77     8 0 89       9 114 34     10 58 75     11 7 2       12 138 1
      13 97 87     14 55 54     15 7 67      16 56 97     17 141 29    18 142 82
      19 75 15     20 128 54    21 48 38     22 72 75     23 95 11     24 130 13
    set: {budget: 260}
    seed: 4
    panes: [board, restarts]
    goto: {event: place, nth: 6}
    play: {event: place, nth: 5}
    say:
      en: Shuffling helps a greedy method too. Take the cities in a random order, and insert each where it adds least. Nothing is ever undone, so a run is very quick.
      zh: 贪心也可以随机化。按随机顺序取城市，每个都插到增量最小的位置。从不反悔，所以一轮非常快。
  - goto: end
    say:
      en: Each order gives its own tour, so repeat until the time is nearly up. A contest program tests `clock()` between runs. Here the budget is in steps, and it allowed {iteration} runs.
      zh: 顺序不同，结果就不同，那就一直跑到时间快用完，这叫`卡时`。比赛里在两轮之间检查 `clock()`；这里按步数计时，一共跑了 {iteration} 轮。
  - problem: coins
    algorithm: anneal
    board: |
      1
      30
      511025151 280080821 794472659 1018022224 140722157 28278035
      1007668781 556958499 503221914 411767316 1009883195 1022960729
      852840002 323446307 498048708 325606563 837382729 32527370
      137506473 342308755 91888746 646967376 66597224 578600103
      1015220940 832383096 916835694 848177450 954816442 288083024
    set: {budget: 2000000}
    panes: [board, restarts]
    goto: end
    say:
      en: "Luck has limits. Split 30 large coins evenly: a swap usually moves the gap by millions, so good splits have no good neighbours. {iteration} runs of annealing get it down to {best}."
      zh: 运气也有极限。把 30 枚大面值金币分成两堆：随便一换，差值就变动上百万，好解的旁边没有好解。退火 {iteration} 轮，最小的差是 {best}。
  - algorithm: mitm
    panes: [sums, work]
    goto: end
    say:
      en: "Meet in the middle finds the true answer, {best}. Remember: shuffle and restart when good solutions are common, and stop by the clock. For a needle in a haystack, search exactly."
      zh: 折半搜索给出真正的答案 {best}。记住：好解很多时，随机打乱、反复重启、卡时收手；大海捞针的题，还得靠精确搜索。
    expect: {answer: 21}
