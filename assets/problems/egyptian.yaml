name: {en: Egyptian fractions, zh: 埃及分数}
judge: Luogu P1763
statement:
  en: "Write {fraction} as a sum of different unit fractions: as few as possible, and then with the least last denominator."
  zh: "把 {fraction} 写成若干个互不相同的单位分数之和：项数最少，其次最大的分母尽量小。"
several-answers: {en: "Several sums can be equally good.", zh: "同样好的分解可能不止一种。"}
format:
  en: "a and b, with 0 < a < b < 1000. Prints the denominators, none over 10,000,000, in increasing order; -1 if there are none."
  zh: "输入 a 和 b（0 < a < b < 1000）。从小到大输出各分母（不超过 10000000），无解输出 -1。"
example: "19 45\n"
input:
  a: {en: the numerator, zh: 分子}
  b: {en: the denominator, zh: 分母}
rest: {en: "remainder {rest}", zh: "还差 {rest}"}
range: {en: "denominators {least} to {most}", zh: "分母范围 {least} 到 {most}"}
no-range: {en: "no denominator: {least} > {most}", zh: "没有可选分母：{least} > {most}"}
g: {en: denominator, zh: 分母}
tree-title:
  iddfs: {en: "{limit} {limit|term|terms}", zh: "{limit} 项"}
round:
  iddfs: {en: "{limit} {limit|term|terms}", zh: "{limit} 项"}
why:
  depth-limit:
    en: "Can {fraction} be done in {limit} {limit|term|terms}? The first is the largest, so its denominator is at most {most}."
    zh: "{fraction} 能写成 {limit} 项吗？第一项最大，所以它的分母至多是 {most}。"
  enter: {en: "Take 1/{x}: {before} − 1/{x} = {rest}, with {left} {left|term|terms} left.", zh: "取 1/{x}：{before} − 1/{x} = {rest}，还剩 {left} 项。"}
  fail: {en: "1/{x} is more than the {before} that was left: the remainder is negative.", zh: "1/{x} 比剩下的 {before} 还大，减成了负数。"}
  back: {en: "Nothing more can follow 1/{x}: put it back, leaving {before}.", zh: "1/{x} 后面已经试完：撤销它，还差 {before}。"}
  deeper: {en: "{fraction} cannot be done in {limit} {limit|term|terms}. Allow one more.", zh: "{fraction} 写不成 {limit} 项，再多给一项。"}
  first-best: {en: "A first sum, ending in 1/{best}. The round goes on: another may end sooner.", zh: "找到第一个解，最后一项是 1/{best}。这一轮还要搜完，也许有分母更小的。"}
  better: {en: "A better sum: the last denominator falls from {old-best} to {best}.", zh: "找到更优解：最大分母从 {old-best} 降到 {best}。"}
  no-better: {en: "This sum ends in 1/{x}, which does not beat 1/{best}.", zh: "这个解的最大分母是 {x}，不比 {best} 小。"}
rules:
  too-big:
    name: {en: term too big, zh: 分母的下界}
    why: {en: "1/{x} is more than the {before} that is left, and so is every term before it.", zh: "1/{x} 比剩下的 {before} 还大，分母更小的就更不行。"}
  beat-best:
    name: {en: cannot beat the best, zh: 不可能更优}
    why: {en: "from 1/{x} on, the last denominator is at least {at-least}, which does not beat {best}.", zh: "从 1/{x} 往后，最大分母至少是 {at-least}，不会优于 {best}。"}
  last-two:
    name: {en: solve for the last two, zh: 最后两项解方程}
    why: {en: "1/{x} leaves {rest}, no unit fraction. A quadratic equation ruled out the denominators skipped.", zh: "取 1/{x} 剩 {rest}，不是单位分数；跳过的分母已由一元二次方程排除。"}
  first-found:
    name: {en: stop at the first sum, zh: 找到就停}
    why: {en: "the search stops at its first sum, though another of this length may end sooner.", zh: "找到一个解就不再搜，可同样项数的解里也许有分母更小的。"}
  greedy:
    name: {en: largest term only, zh: 只取最大的一项}
    why: {en: "only the largest term that fits is tried, though a smaller one may leave an easier remainder.", zh: "只试放得下的最大一项，可小一点的也许剩得更好拆。"}
