name: {en: Knapsack, zh: 01 背包（采药）}
judge: Luogu P1048
lesson: six-prunings
statement:
  en: "Choose among {n} items, each at most once, with a total weight of at most {capacity}. Make their value as large as possible."
  zh: "从 {n} 件物品里挑选，每件至多一次，总重量不超过 {capacity}，求最大总价值。"
format:
  en: "The capacity and the number of items, up to 10,000; then each item's weight and value, up to 1,000,000. Prints the best value."
  zh: "输入容量和物品数（不超过 10000），再输入每件物品的重量和价值（不超过 1000000）。输出最大价值。"
formats:
  pisinger:
    name: {en: "in Pisinger's layout", zh: Pisinger 格式}
    about:
      en: "The number of items and the capacity; then each item's value and weight. A solution after them, as 0s and 1s, is ignored."
      zh: "先是物品数和容量，再是每件物品的价值和重量。末尾如果附有用 0、1 写出的答案，会被忽略。"
example: "13 8\n2 2\n4 9\n2 5\n2 5\n5 9\n2 6\n2 3\n4 10\n"
input:
  taken: {en: the mark for an item in the solution, zh: 答案里每件物品的标记}
  sum: {en: "the weights, or the values, add up to more than {most}; use fewer or smaller items", zh: "总重量或总价值超过了 {most}，请减少物品或改小数值"}
  either: {en: "items are read as weight, value; for value, weight add --format pisinger", zh: "物品按“重量 价值”读入；若是“价值 重量”，请加 --format pisinger"}
  capacity: {en: the capacity, zh: 容量}
  n: {en: the number of items, zh: 物品数}
  weight: {en: an item's weight, zh: 物品的重量}
  value: {en: an item's value, zh: 物品的价值}
items: {en: "items: value/weight", zh: "物品：价值/重量"}
unusable: {en: "✗ {unusable} empty: {room} → {rounded}", zh: "✗ 空出 {unusable}：{room} → {rounded}"}
some-items: {en: "{count} of {n}: value/weight", zh: "{n} 件中的 {count} 件：价值/重量"}
score: {en: value per weight, zh: 性价比}
g: {en: value, zh: 价值}
take: {en: "Take {item}", zh: "选 {item}"}
skip: {en: "Skip {item}", zh: "不选 {item}"}
panes:
  dfs: board tree prunings silhouette memo code stack
why:
  iteration: {en: "Start with an empty sack. Each level of the tree decides one item.", zh: "从空背包开始。搜索树的每一层决定一件物品。"}
  enter: {en: "{choice}: the sack now weighs {weight} of {capacity}, and is worth {g}.", zh: "{choice}：现在重量 {weight}（容量 {capacity}），价值 {g}。"}
  fail: {en: "Found out only at the leaf: the weight {weight} is over the capacity {capacity}.", zh: "到叶子才发现：重量 {weight} 超过了容量 {capacity}。"}
memo-rows: {en: decided, zh: 已定}
memo-columns: {en: weight, zh: 重量}
barred: {en: "{decided}, no {item}", zh: "{decided} 禁选{item}"}
memo-keys: {en: "decided, weight", zh: 已定件数、重量}
rules:
  too-heavy:
    name: {en: too heavy, zh: 超重}
    why: {en: "the weight would be {weight}, over the capacity {capacity}.", zh: "重量将达到 {weight}，超过容量 {capacity}。"}
  best-ratio-first:
    name: {en: best ratio first, zh: 按性价比排序}
    why: {en: "A good solution found early makes every bound bite sooner.", zh: "先找到一个好解，之后的界才剪得动。"}
  take-all-bound:
    name: {en: all the rest falls short, zh: 剩余全拿也不够}
    why: {en: "even with all the rest, {g} + {rest} = {with-rest} does not beat the best, {best}.", zh: "就算剩下的全拿，{g} + {rest} = {with-rest} 也不超过最优值 {best}。"}
  fraction-bound:
    name: {en: fractional bound, zh: 分数背包上界}
    why: {en: "with {room} of the capacity left, slicing gives at most {g} + {gain} = {with-gain} ≤ {best}, the best.", zh: "即使允许切开物品填满剩余的 {room}，也至多 {g} + {gain} = {with-gain} ≤ 最优值 {best}。"}
  round-room:
    name: {en: unusable room, zh: 用不上的容量}
    why:
      en: "the room is {room}, but the items left can fill only {rounded}. So the value is at most {with-rounded} ≤ {best}, the best."
      zh: "剩余容量是 {room}，可剩下的物品最多装进重量 {rounded}，所以总价值至多 {with-rounded} ≤ 最优值 {best}。"
  known-value:
    why:
      en: "the same state ({decided} decided, weight {weight}) was met at step {source}: the rest adds {stored}, making {recalled}."
      zh: "第 {source} 步算过同一状态（已定 {decided} 件，重量 {weight}）：后面最多再得 {stored}，合计 {recalled}。"
  dominated:
    why:
      en: "step {source} reached the same state ({decided} decided, weight {weight}) with value {stored} ≥ {g}."
      zh: "第 {source} 步到过同一状态（已定 {decided} 件，重量 {weight}），当时价值 {stored} ≥ {g}。"
  twin-skipped:
    name: {en: its twin was skipped, zh: 相同物品不跳着选}
    why:
      en: "{item} is just like {previous}. Taking {item} without {previous} repeats taking {previous} without {item}."
      zh: "{item} 和 {previous} 完全相同，只选 {item} 与只选 {previous} 是一回事。"
  m10-short-key:
    name: {en: memo forgets the weight, zh: 记忆化漏了重量}
    why: {en: "The memo is keyed on the item alone, so sacks of different weights share an answer.", zh: "记忆化只按物品编号存，重量不同的状态共用了答案。"}
