name: {en: Dou dizhu, zh: 斗地主}
judge: Luogu P2668
statement:
  en: "Get rid of these {n} cards in the fewest plays. A play is a run, a group of one rank, a three with one card or pair, or a four with two."
  zh: "用最少的次数出完这 {n} 张牌。一次可以出顺子、同点数的牌、三带一、三带二或四带二。"
format:
  en: "The number of hands, and the cards in each, up to 30; then each card's rank (1 is the ace, 11 to 13 are J, Q, K, 0 is a joker) and suit. Runs are 5 singles, 3 pairs or 2 triples, or more, from 3 to A. The jokers may be played together, but are no pair. Prints the fewest plays for each hand."
  zh: "输入手牌组数和每组张数（不超过 30），再输入每张牌的点数（1 是 A，11 到 13 是 J、Q、K，0 是王）和花色。顺子取 3 到 A：单顺至少 5 张，双顺至少 3 对，三顺至少 2 组。双王可以一起出，但不算对子。每组输出最少出牌次数。"
example: "1 13\n3 1\n4 1\n5 1\n5 2\n6 1\n6 2\n7 1\n7 2\n8 1\n9 1\n13 1\n13 2\n13 3\n"
input:
  hands: {en: the number of hands, zh: 手牌组数}
  n: {en: the number of cards, zh: 每组张数}
  rank: {en: a card's rank, zh: 牌的点数}
  suit: {en: a card's suit, zh: 牌的花色}
too-many: {en: "a deck has only {most} cards of rank {rank}; change this one", zh: "一副牌里点数 {rank} 只有 {most} 张，请改掉这一张"}
hand: {en: "the hand, by rank", zh: 手牌，按点数叠放}
rest: {en: rest, zh: 散牌}
searched: {en: "searched: {plays}", zh: "搜索：{plays}"}
groups: {en: "groups of 1,2,3,4: {a} {b} {c} {d}", zh: "剩余：{a}单 {b}对 {c}三 {d}四"}
table: {en: "table: {plays}", zh: "查表：{plays}"}
played: {en: "{plays} {plays|play|plays} so far, and {cards} {cards|card|cards} left", zh: "已出 {plays} 次，还剩 {cards} 张"}
emptied: {en: "the hand is empty after {plays} {plays|play|plays}", zh: "{plays} 次出完了"}
finished: {en: "the table needs {rest} more, and {before} + {rest} = {plays}", zh: "查表得知还要 {rest} 次，{before} + {rest} = {plays}"}
score: {en: cards, zh: 张数}
g: {en: plays, zh: 次数}
why:
  iteration: {en: "Start with the whole hand. Each branch is one way to go on playing.", zh: "从整手牌开始。每个分支是一种接着出牌的方法。"}
  enter: {en: "Play {move}: {progress}.", zh: "出 {move}：{progress}。"}
  back: {en: "Everything after playing {move} has been tried: take the cards back.", zh: "出 {move} 之后的情况都试过了：收回这些牌，回溯。"}
rules:
  finish-by-table:
    name: {en: search runs only, zh: 只搜顺子}
    why:
      en: "Outside runs, ranks do not matter: a table on the numbers of singles, pairs, threes and fours plays the rest."
      zh: "除了顺子，出牌与点数无关：按单张、对子、三张、四张的个数查 DP 表即可。"
  in-order:
    name: {en: plays in a fixed order, zh: 按固定顺序出牌}
    why:
      en: "{move} is listed before {last}, and the same plays in the other order leave the same cards."
      zh: "{move} 排在 {last} 前面；同样几手牌换个先后，剩下的牌完全一样。"
  no-better:
    name: {en: cannot beat the best, zh: 不可能更优}
    why: {en: "{progress}: at least {at-least} ≥ {best}, the best.", zh: "{progress}：至少 {at-least} 次 ≥ 最优值 {best}。"}
  long-first:
    name: {en: most cards first, zh: 先出张数多的}
    why: {en: "Long plays tend to give a good answer early, which lets the bound cut.", zh: "先出长的，往往很快得到好解，最优性剪枝才剪得动。"}
  never-split:
    name: {en: finish never splits, zh: 散牌不拆}
    why: {en: "The finish keeps every pair, three and four whole, as greed does. Splitting one can save a play.", zh: "像贪心那样，对子、三张、四张都不拆开。可有时拆开才能少出一次。"}
  finish-at-leaves:
    name: {en: finish only at leaves, zh: 只在叶子算散牌}
    why: {en: "a run can still be played. But playing no more runs is a choice too.", zh: "还有顺子可出。可“不再出顺子”本身也是一种选择。"}
  longest-run-only:
    name: {en: longest run only, zh: 只出最长的顺子}
    why: {en: "there is a longer run than {move}. But a shorter one may leave better cards.", zh: "还有比 {move} 更长的顺子。可出短一点，剩下的牌也许更整齐。"}
  jokers-pair:
    name: {en: jokers taken as a pair, zh: 双王当对子}
    why: {en: "The two jokers are attached as a pair, which the rules forbid.", zh: "把双王当成对子带出去，规则并不允许。"}
