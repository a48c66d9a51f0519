name: {en: Knights, zh: 骑士精神}
judge: Luogu P2324
statement:
  en: "A knight may jump into the gap. Reach the goal in as few jumps as possible, if 15 are enough."
  zh: "骑士可以按“日”字跳进空位。最少几步能变成目标棋盘？超过 15 步就算无解。"
format:
  en: "The number of boards, then each as five rows of five characters: twelve 0s (white), twelve 1s (black) and a * for the gap. Prints the least number of jumps for each, or -1 if it is over 15."
  zh: "先输入棋盘个数，每个棋盘 5 行、每行 5 个字符：12 个 0（白）、12 个 1（黑）和一个 *（空位）。每个棋盘输出最少步数，超过 15 步输出 -1。"
example: "1\n11111\n01*01\n00111\n00011\n00000\n"
input:
  boards: {en: the number of boards, zh: 棋盘个数}
  square: {en: a square, zh: 棋盘上的一格}
  too-many: {en: "one '{piece}' too many; a board has twelve 0s, twelve 1s and one *", zh: "多了一个“{piece}”；每个棋盘应有 12 个 0、12 个 1 和 1 个 *"}
goal: {en: goal, zh: 目标}
misplaced: {en: "[ ] {count} out of place", zh: "[ ] {count} 个骑士不在位"}
h: "h = {h}"
with-gap: {en: "h = {h}, with the gap", zh: "h = {h}（算上了空位）"}
with-colour: {en: "h = {h}, by the gap's colour", zh: "h = {h}（按空位的颜色加 1）"}
why:
  enter: {en: "The knight on {move} jumps into the gap: depth {depth}, with the limit at {limit}.", zh: "({move}) 的骑士跳进空位：深度 {depth}，上限 {limit}。"}
  within-limit:
    en: "The knight on {move} jumps into the gap: g + h = {g} + {h} = {f} is within the limit {limit}."
    zh: "({move}) 的骑士跳进空位：g + h = {g} + {h} = {f}，没有超过上限 {limit}。"
  back: {en: "Nothing is left to try here: the knight jumps back to {move}.", zh: "这里已经试完：骑士跳回 ({move})。"}
  solution: {en: "Every knight is home, after {depth} {depth|jump|jumps}, with the limit at {limit}.", zh: "所有骑士都已归位，共 {depth} 步，此时上限为 {limit}。"}
  exhausted: {en: "Back at the root. The search goes no deeper than this.", zh: "回到根结点，不再加深。"}
rules:
  no-undo:
    name: {en: never undo a jump, zh: 不走回头路}
    why: {en: "the knight on {move} has just landed there, and would only jump back.", zh: "({move}) 的骑士刚跳过来，再跳只是回到原处。"}
  square-colour:
    name: {en: h odd or even by colour, zh: 按格子颜色定奇偶}
    why: {en: "Each jump takes the gap to the other colour, so its colour says whether the jumps left are odd or even.", zh: "每跳一步空位就换一种颜色，所以剩余步数的奇偶性是确定的。"}
  count-gap:
    name: {en: h counts the gap, zh: 估价算上空位}
    why: {en: "The last jump puts a knight and the gap right together, so this h can be 1 too high.", zh: "最后一步让骑士和空位同时归位，这样的估价可能多 1。"}
