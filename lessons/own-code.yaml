format: 1
title: {en: "Why is my search slow?", zh: 我的搜索为什么慢？}
about:
  en: Add a few lines to your own C or C++, and step through what it really did.
  zh: 给自己的 C/C++ 程序加几行，一步步看它到底搜了什么。
trace: own-code/trace.jsonl
panes: [source]
pages:
  - say:
      en: This knapsack program is right, but times out. Where does its time go? Lines 2 to 6 let it tell us. On the judge, SEARCHLAB is not defined, so every `TRACE` vanishes and the same file can be sent.
      zh: 这份背包程序答案没错，却超时了。时间花在哪里？加上第 2 到 6 行，就能让它自己交代。评测机上没有定义 SEARCHLAB，所有 `TRACE` 都会消失，原文件可以直接提交。
  - panes: [source, tree]
    goto: iteration
    say:
      en: "First, a root. `scope` enters a node now and leaves it when the block ends, at whichever return."
      zh: 先要有根。`scope` 当场进入一个结点，代码块结束时自动离开，从哪个 return 出去都一样。
  - goto: enter
    play: {event: enter}
    say:
      en: "Put `enter` before the recursive call and `leave` after it, and name the move as you would for printf. A `value` goes with the next event; one called g shows in the tree."
      zh: 递归调用之前写 `enter`，之后写 `leave`，名字按 printf 的格式写。`value` 跟着下一个事件走，名叫 g 的会画在树上。
  - goto: {cut: full}
    play: back
    say:
      en: "Wherever your code skips a child, say so with `cut`, and name the rule. The sack holds 10, and item {move} would make it 12."
      zh: 凡是跳过一个分支的地方，都写一句 `cut`，并给这条剪枝起个名字。背包容量是 10，再放 {move} 就是 12 了。
  - panes: [tree, cuts]
    goto: end
    say:
      en: "To get here with your own: `searchlab header > searchlab.h`, compile with `-DSEARCHLAB`, run it on a small input, then `searchlab replay trace.jsonl`."
      zh: 想看自己的程序：先执行 `searchlab header > searchlab.h`，加 `-DSEARCHLAB` 编译，拿小数据跑一遍，再 `searchlab replay trace.jsonl`。
  - panes: [overview, source]
    goto: {event: solution, nth: 3}
    ask:
      question:
        en: The last improvement comes at node {nodes} of {total.nodes}. What does the program lack?
        zh: 一共 {total.nodes} 个结点，第 {nodes} 个之后答案就再没变过。这份程序缺的是什么？
      choices:
        - {en: a better order, zh: 更好的搜索顺序}
        - {en: a test against best, zh: 和 best 比较的剪枝}
        - {en: a faster weight test, zh: 更快的重量判断}
      answer: 2
      because:
        en: It finds the answer at once. All the rest is spent on branches that cannot beat it.
        zh: 答案一开始就找到了，剩下的时间全花在不可能更优的分支上。
  - problem: knapsack
    algorithm: dfs
    board-file: own-code/sack.in
    off: [all]
    on: [too-heavy]
    panes: [tree, prunings]
    goto: end
    toggles: [take-all-bound]
    say:
      en: "A trace cannot be toggled, so try the idea on searchlab's own knapsack, which takes or skips each item. Press `2` to cut when all the rest falls short: {nodes} nodes become {on.take-all-bound}."
      zh: 记录里的剪枝不能开关，先拿内置的背包（每件物品选或不选）试试这个想法。按 `2`，剩下的全拿也不够就剪掉：{nodes} 个结点变成 {on.take-all-bound} 个。
  - board-random: 100
    on: [all]
    panes: [board, prunings]
    goto: end
    say:
      en: "With bounds, 100 items take {nodes} nodes. Remember: trace a small input, find where the tree is wide after the answer is known, add one rule, and trace again."
      zh: 有了上界，100 件物品只要 {nodes} 个结点。记住：先记录一组小数据，看答案出现之后树在哪里还很宽，补一条剪枝，再记录一次。
expect: {nodes: 53, cuts.full: 34}
