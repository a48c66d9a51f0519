name: {en: Combinations, zh: 组合的输出}
judge: Luogu P1157
statement:
  en: "Print every way to choose {r} of the numbers 1 to {n}. The order does not matter, so write each choice from small to large."
  zh: "从 1 到 {n} 中选出 {r} 个数，输出所有选法。先选后选没有区别，所以每种选法都从小到大写。"
format:
  en: "n, from 1 to 20, and r, from 0 to n. Prints every choice in rising order, one to a line, with each number in 3 columns."
  zh: "输入 n（1 到 20）和 r（0 到 n）。按字典序输出所有组合，每行一个，从小到大，每个数占 3 格。"
example: "5 3\n"
input:
  n: n
  r: r
why:
  iteration: {en: "All the boxes are empty. Begin with box 1.", zh: "所有盒子都是空的，从第 1 个盒子开始。"}
  enter: {en: "Put {move} in box {depth}.", zh: "把 {move} 放进第 {depth} 个盒子。"}
  solution: {en: "Every box is full, so print {line}.", zh: "盒子都放满了，输出 {line}。"}
  fail: {en: "Every box is full, but {line} does not rise from left to right, so it is not printed.", zh: "盒子都放满了，但 {line} 不是从小到大排的，所以不输出。"}
  back: {en: "Nothing is left to try after this {move}. Take it out of box {depth}, and go back.", zh: "放了 {move} 之后的情况都试完了。把它从第 {depth} 个盒子里拿出来，退回去。"}
  exhausted: {en: "Box 1 has tried every number, so the search is over.", zh: "第 1 个盒子把每个数都试过了，搜索结束。"}
  done: {en: "Finished: the search printed {solutions} {solutions|combination|combinations}.", zh: "搜索结束，共输出 {solutions} 个组合。"}
rules:
  rising:
    name: {en: rising order only, zh: 只从小到大选}
    why: {en: "{move} is not larger than the {previous} before it. We build each combination once, from small to large.", zh: "{move} 不比前面的 {previous} 大。每个组合只按从小到大的顺序选一次。"}
  too-few:
    name: {en: too few are left, zh: 剩下的数不够}
    why:
      en: "{empty} more {empty|box needs|boxes need} a number larger than {move}, but there {larger|is|are} {larger} such {larger|number|numbers}."
      zh: "后面还有 {empty} 个盒子要放比 {move} 大的数，而这样的数只有 {larger} 个。"
