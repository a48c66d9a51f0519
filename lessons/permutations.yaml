format: 1
title: {en: "Permutations: choose, go on, undo", zh: 全排列：选择、递归、撤销}
about: {en: A first search fills boxes with numbers in every possible order., zh: 第一个搜索：把数按所有可能的顺序放进盒子。}
problem: permutations
board: "3"
pages:
  - panes: [board]
    goto: iteration
    play: solution
    say:
      en: We want every order of 1, 2 and 3. Fill the boxes from left to right. Each box tries the numbers from small to large, and the array `used` says which are taken.
      zh: 我们要列出 1、2、3 的所有排列。从左到右往盒子里放数：每个盒子从小到大尝试，数组 `used` 记着哪些数已经用过。
  - panes: [board, tree]
    play: solution
    say:
      en: To find the next order, take the last number out and set its `used` back to 0. Go back until a box has another number to try. The tree records every choice.
      zh: 要找下一个排列，就把最后放的数拿出来，把它的 `used` 改回 0。一直退到某个盒子还有别的数可试为止。搜索树记下了每一次选择。
  - panes: [board, code]
    play: solution
    say:
      en: The function `dfs(k)` fills box k. It chooses a number, calls itself to fill the next box, and then undoes its choice. A function that calls itself is `recursive`.
      zh: 函数 `dfs(k)` 负责第 k 个盒子：选一个数，调用自己去放下一个盒子，回来后撤销这次选择。函数调用自己，叫作`递归`。
  - panes: [board, tree]
    on: [no-undo]
    goto: {event: back, nth: 3}
    say:
      en: This search forgets to undo. The boxes are empty again, but `used` still says that every number is taken. It prints {total.solutions} order, not {page1.solutions}.
      zh: 这次搜索忘了撤销。盒子已经空了，`used` 却还说每个数都用过。结果只输出 {total.solutions} 个排列，而不是 {page1.solutions} 个。
expect: {solutions: 6}
