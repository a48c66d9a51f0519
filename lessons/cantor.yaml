format: 1
title: {en: "Cantor ranks, there and back", zh: 康托展开与逆展开}
about:
  en: Number the permutations without listing them, and get each one back from its number.
  zh: 不必一个个数，就能给排列编号，再由编号还原出排列。
problem: cantor
board: rank 3 1 4 2
panes: [board, tree]
pages:
  - say:
      en: A visited array needs an index for each permutation, with no gaps and no clashes. Its place in dictionary order would do. How many come before 3 1 4 2?
      zh: 判重数组要给每个排列一个下标，不能撞，最好也不浪费。字典序的名次正合适。那么，3 1 4 2 前面有多少个排列？
  - goto: {cut: skip-block}
    play: enter
    say:
      en: All that start with 1 come first, and there are 3! = 6 of them. So do the 6 that start with 2. Skip both blocks without looking inside, and 12 are counted.
      zh: 以 1 开头的都在前面，共 3! = 6 个；以 2 开头的 6 个也是。这两块不用进去看，直接跳过，就数完了 12 个。
  - goto: {event: enter, where: {depth: 2}}
    ask: digit
    say:
      en: Nothing is smaller than 1, so no block was skipped for it. Next comes 4. Look at which values are still free.
      zh: 没有比 1 小的数，所以第二位一块也不跳。下一位是 4，看看还有哪些数没用过。
  - goto: solution
    panes: [board, prunings]
    toggles: [skip-block]
    say:
      en: "The rank is 2×6 + 0×2 + 1×1 + 0×1 = {before}. Only unused values start a block. Press `1` to count leaf by leaf instead: {off.skip-block} nodes, not {total.nodes}."
      zh: 排名是 2×6 + 0×2 + 1×1 + 0×1 = {before}。注意只有没用过的数才占一块。按 `1` 改成逐个叶子去数：{total.nodes} 个结点变成 {off.skip-block} 个。
    expect: {answer: 13}
  - board: unrank 5 82
    panes: [board, tree]
    goto: iteration
    ask: digit
    say:
      en: Now the way back. Which order of 1 to 5 has rank 82? Each first value has a block of 4! = 24, so see how many whole blocks fit into 82.
      zh: 现在反过来：1 到 5 的排列里，排名 82 的是哪个？首位每个数占 4! = 24 个，看 82 里装得下几个整块。
  - goto: {event: enter, where: {depth: 1}}
    ask: next-move
    say:
      en: Three blocks go by, so the first value is 4, and 10 is left over. Do the same with blocks of 3! = 6, among the values that are still free.
      zh: 跳过三块，首位是 4，还余 10。接下来每块 3! = 6 个，在剩下的数里照样做。
  - goto: solution
    panes: [board, code]
    say:
      en: "The answer is {start}. The quotients are the very digits that ranking would count: a rank is a number written in factorials."
      zh: 答案是 {start}。每次的商，正是正向展开时数出的那一位：排名就是一个以阶乘为位权的数。
    expect: {answer: 4 2 5 1 3}
  - board: unrank 9 362879
    panes: [board, prunings]
    goto: solution
    say:
      en: "The last of the eight puzzle's 9! boards takes {total.nodes} nodes; counting takes {off.skip-block}. Press `F4` to try your own. Remember: count smaller unused values to rank; divide to unrank."
      zh: 八数码 9! 个局面里的最后一个，只要 {total.nodes} 个结点，逐个数要 {off.skip-block} 个。按 `F4` 换自己的数据。记住：展开是数“没用过的更小的数”，逆展开是做带余除法。
