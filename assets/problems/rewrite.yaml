name: {en: String rewriting, zh: 字串变换}
judge: Luogu P1032
statement:
  en: "A step replaces one occurrence of a rule's left side by its right side. Turn A into B in the fewest steps, ten at most."
  zh: "每一步把某条规则左边的一次出现换成右边。用最少的步数（至多十步）把 A 变成 B。"
format:
  en: "A and B, then up to 6 lines `left right`. Each string has up to 20 ASCII characters. Prints the steps, or NO ANSWER!."
  zh: "第一行 A 和 B，之后至多 6 行“左边 右边”。每个串不超过 20 个 ASCII 字符。输出最少步数，十步内无解输出 NO ANSWER!。"
example: "aabbc cbbaa\nab ba\nbc cb\nac ca\na b\n"
input:
  start: {en: the string A, zh: 字符串 A}
  goal: {en: the string B, zh: 字符串 B}
  left: {en: a rule's left side, zh: 规则的左边}
  right: {en: the rule's right side, zh: 这条规则的右边}
  bad-string: {en: "a string should be at most {most} ASCII characters", zh: "字符串应为不超过 {most} 个 ASCII 字符"}
  too-many: {en: "there may be {most} rules at most; remove this one", zh: "规则至多 {most} 条，请删去这一条"}
letter: {en: letter, zh: 字符}
backwards: {en: "from the goal: rule used in reverse", zh: "从终点出发：规则反着用"}
to-goal: {en: "price of each edit, to the goal", zh: "变成目标串：每处修改的代价"}
to-start: {en: "price of each edit, from the start", zh: "从起始串变来：每处修改的代价"}
needs: {en: "steps for the edits: {needed} or more", zh: "改对字符：至少 {needed} 步"}
counts-goal: {en: "letters here / in the goal", zh: "字符个数：当前 / 目标串"}
counts-start: {en: "letters here / in the start", zh: "字符个数：当前 / 起始串"}
counts-need: {en: "steps for the counts: {needed} or more", zh: "凑对个数：至少 {needed} 步"}
rules:
  too-far:
    name: {en: too far for ten steps, zh: 十步之内到不了}
    why:
      en: "{state} is at step {g}, and its letters need at least {needed} more. That makes over 10."
      zh: "走到 {state} 用了 {g} 步，把字符改对至少还要 {needed} 步，合计超过 10 步。"
  letter-counts:
    name: {en: wrong letter counts, zh: 字符个数凑不对}
    why:
      en: "{state} is at step {g}, and its letter counts need at least {counted} more. That makes over 10."
      zh: "走到 {state} 用了 {g} 步，凑对各字符的个数至少还要 {counted} 步，合计超过 10 步。"
