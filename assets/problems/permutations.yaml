name: {en: Permutations, zh: 全排列问题}
judge: Luogu P1706
statement:
  en: "Print every order of the numbers 1 to {n}. Think of a row of boxes: each box gets one number, and no number is used twice."
  zh: "输出 1 到 {n} 的所有排列。可以想象有一排盒子：每个盒子放一个数，每个数只能用一次。"
format:
  en: "n, from 1 to 9. Prints every order of 1 to n, in dictionary order, one to a line, with each number in 5 columns."
  zh: "输入 n（1 到 9）。按字典序输出 1 到 n 的所有排列，每行一个，每个数占 5 格。"
example: "3\n"
input:
  n: n
undoes: {en: "and set used[{move}] back to 0", zh: "并把 used[{move}] 改回 0"}
forgets: {en: "but by mistake leave used[{move}] at 1", zh: "却忘了把 used[{move}] 改回 0"}
why:
  iteration: {en: "All the boxes are empty. Begin with box 1.", zh: "所有盒子都是空的，从第 1 个盒子开始。"}
  enter: {en: "Put {move} in box {depth}, and set used[{move}] to 1.", zh: "把 {move} 放进第 {depth} 个盒子，并把 used[{move}] 设为 1。"}
  solution: {en: "Every box is full, so print {line}.", zh: "盒子都放满了，输出 {line}。"}
  fail: {en: "Every box is full, but {line} takes a number that was marked as used, so it is not printed.", zh: "盒子都放满了，但 {line} 里有的数在放入前就已标记为用过，所以不输出。"}
  back: {en: "Nothing is left to try after this {move}. Take it out of box {depth}, {undoing}.", zh: "放了 {move} 之后的情况都试完了。把它从第 {depth} 个盒子里拿出来，{undoing}。"}
  exhausted: {en: "Box 1 has tried every number, so the search is over.", zh: "第 1 个盒子把每个数都试过了，搜索结束。"}
  done: {en: "Finished: the search printed {solutions} {solutions|order|orders}.", zh: "搜索结束，共输出 {solutions} 个排列。"}
rules:
  used:
    name: {en: already used, zh: 这个数用过了}
    why: {en: "used[{move}] is 1, so {move} cannot go in box {depth}.", zh: "used[{move}] 是 1，所以 {move} 不能放进第 {depth} 个盒子。"}
  no-undo:
    name: {en: forget to undo, zh: 忘记撤销}
    why: {en: "A number that is taken out of its box stays marked as used.", zh: "数从盒子里拿出来以后，仍然被标记为用过。"}
