name: {en: Ice hockey tickets, zh: 世界冰球锦标赛}
judge: Luogu P4799
statement:
  en: "Each of {n} matches has a ticket price. Count the sets of matches that cost at most {limit}; watching none is one of them."
  zh: "{n} 场比赛各有票价。求总价不超过 {limit} 的观赛方案数，一场都不看也算一种。"
format:
  en: "The number of matches, up to 46, and the budget, up to 10^18; then the prices, from 1 to 10^16. Prints the count."
  zh: "输入比赛场数（不超过 46）和预算（不超过 10^18），再输入各场票价（1 到 10^16）。输出方案数。"
example: "6 14\n3 8 5 9 2 6\n"
input:
  n: {en: the number of matches, zh: 比赛场数}
  budget: {en: the budget, zh: 预算}
  price: {en: a ticket's price, zh: 票价}
bar: {en: spent of the budget, zh: 已花掉的预算}
so-far: {en: "sets counted: {value}", zh: "已数到 {value} 种方案"}
why:
  iteration: {en: "Start with no tickets. Each level of the tree decides one match.", zh: "从一张票都不买开始。搜索树的每一层决定一场比赛。"}
  enter: {en: "Choose {move}: the tickets now cost {sum} of {limit}.", zh: "选择 {move}：现在花了 {sum}（预算 {limit}）。"}
  solution: {en: "Every match is decided and {sum} ≤ {limit}: that is set number {solutions}.", zh: "每场都定了，{sum} ≤ {limit}：这是第 {solutions} 种方案。"}
  fail: {en: "Found out only at the leaf: {sum} is over the budget {limit}.", zh: "到叶子才发现：{sum} 超过了预算 {limit}。"}
  count:
    en: "{a} + {b} = {sum} ≤ {limit}, so {b} and all before it fit: {partners} {partners|set|sets} in one step, {solutions} so far."
    zh: "{a} + {b} = {sum} ≤ {limit}，所以 {b} 及其前面的都可以：一步数了 {partners} 种，累计 {solutions}。"
rules:
  over-budget:
    name: {en: over budget, zh: 超出预算}
    why: {en: "the tickets would cost {sum}, over the budget {limit}.", zh: "票价将达到 {sum}，超过预算 {limit}。"}
