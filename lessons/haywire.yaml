format: 1
title: {en: "Haywire: check the gamble", zh: Haywire：给退火对拍}
about:
  en: Annealing never says that it has missed. An exact search on the same input does.
  zh: 退火错了也不会告诉你；拿精确解法对拍才知道。
problem: haywire
algorithm: anneal
set: {moves: 200, restarts: 1}
panes: [board, decision]
pages:
  - goto: iteration
    say:
      en: Each cow is wired to three friends, and this row needs {cost} of wire. Annealing will soon print a smaller number. How would you know whether it is the smallest?
      zh: 每头牛与三个朋友连线，这个排列的总线长是 {cost}。退火很快就能给出更小的数，可你怎么知道它就是最小的？
  - goto: propose
    play: {event: better}
    say:
      en: For an order, the natural move is to swap two. Only the wires of those two cows change, so Δ looks at six wires, however long the row.
      zh: 解是排列时，最自然的移动是交换两个元素。只有这两头牛的线会变，所以不管多少头牛，算 Δ 都只看六根线。
  - goto: end
    panes: [board, plots]
    say:
      en: After {moves} moves the best row needs {best}. That is all that annealing knows. To check it, we need a second program that cannot be wrong, even a slow one.
      zh: 试了 {moves} 次，最好的排列线长 {best}。退火只知道这么多。要检验它，得另写一个一定正确的程序，慢一点也没关系。
  - algorithm: dfs
    panes: [board, tree]
    goto: {cut: known-value, where: {placed: 5}}
    say:
      en: Fill the stalls from the left, adding up the wires across each gap. Those depend on which cows are to the left, not on their order, so a memo on the set will do.
      zh: 从左到右放牛，累加跨过每个间隙的线数。它只取决于左边有哪些牛，与先后无关，所以可以按集合记忆化。
  - panes: [board, prunings]
    goto: end
    toggles: [known-value]
    say:
      en: The exact answer is {best}, so annealing was right this time. Press `2` to drop the memo. Even that brute force would do as a checker, on inputs this small.
      zh: 精确答案是 {best}，这次退火对了。按 `2` 关掉记忆化：数据这么小，纯暴力也足够用来对拍。
    expect: {answer: 22}
  - board: |
      12
      7 8 11
      5 9 12
      6 9 12
      5 6 9
      2 4 12
      3 4 10
      1 8 10
      1 7 11
      2 3 4
      6 7 11
      1 8 10
      2 3 5
    goto: end
    ask:
      question: {en: "With 12 cows, the contest's limit, the exact answer is {best}. What can annealing print?", zh: "题目的上限是 12 头牛，精确答案为 {best}。退火的输出可能是多少？"}
      choices:
        - {en: "always {best}", zh: "一定是 {best}"}
        - {en: "{best} or more", zh: "不小于 {best}"}
        - {en: anything, zh: 可大可小}
      answer: 2
      because:
        en: It prints the cost of a real row. If it ever beats the exact answer, one of the two programs has a bug.
        zh: 它输出的是某个真实排列的线长。要是比精确答案还小，两个程序里必有一个写错了。
    expect: {answer: 32}
  - algorithm: anneal
    set: {moves: 200, restarts: 10}
    seed: 3
    panes: [board, restarts]
    goto: end
    say:
      en: Here are {iteration} runs with the settings that passed before. Many end above the true {page6.value}, and nothing in such a run looks wrong. One passed test proves little.
      zh: 用刚才通过的那组参数跑 {iteration} 轮，不少轮的结果比正确答案 {page6.value} 大，而它们看上去毫无异常。过了一组数据说明不了什么。
  - set: {moves: 3000}
    goto: end
    say:
      en: "With {moves} moves a run, misses are rare, and the best of {iteration} is safer still. Remember: tune against an exact answer, on many inputs and seeds. And if the exact method fits, submit that."
      zh: 每轮改成 {moves} 次，就很少失手了，再取 {iteration} 轮的最优就更稳。记住：调参要靠对拍，多换数据和种子；精确解法能过，就交精确解法。
    expect: {answer: 32}
