name: {en: Four lists, zh: 和为 0 的四个值}
judge: POJ 2785
statement:
  en: "Take one number from each of four lists of {n}. Count the ways in which they add up to 0."
  zh: "四个数列各有 {n} 个数，从每个里取一个，求和为 0 的取法数。"
format:
  en: "n, up to 5,000; then n rows of four numbers, each column being a list. No number is beyond ±2^28. Prints the count."
  zh: "输入 n（不超过 5000），再输入 n 行、每行四个数，每一列是一个数列，绝对值不超过 2^28。输出取法数。"
example: "3\n1 -4 2 -3\n5 2 -6 0\n-2 0 3 -1\n"
input:
  n: {en: "n, the length of a list,", zh: 数列长度 n }
  number: {en: a number of a list, zh: 数列中的数}
picked: {en: "sum of the picks: {sum}", zh: "所取之和：{sum}"}
so-far: {en: "ways to make 0: {value}", zh: "和为 0 的取法：{value}"}
why:
  iteration: {en: "Nothing is picked yet. Each level of the tree picks from one list.", zh: "还什么都没取。搜索树的每一层从一个数列里取数。"}
  enter: {en: "Pick {move} from list {item}: the sum is now {sum}.", zh: "从数列 {item} 取 {move}：和变为 {sum}。"}
  solution: {en: "The four add up to 0: that is way number {solutions}.", zh: "四个数之和为 0：这是第 {solutions} 种取法。"}
  fail: {en: "The four add up to {sum}, not 0.", zh: "四个数之和是 {sum}，不是 0。"}
