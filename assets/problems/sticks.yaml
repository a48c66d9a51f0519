name: {en: Sticks, zh: 小木棍}
judge: Luogu P1120
statement:
  en: "Sticks of one length were cut into these {n} pieces, {sum} long in all. How short can that length be?"
  zh: "若干根等长的木棍被砍成了这 {n} 段，总长 {sum}。原来的木棍最短可以是多长？"
format:
  en: "n, up to 128, then n lengths from 1 to 10,000. Prints the least length of the original sticks."
  zh: "输入 n（不超过 128），再输入 n 个长度（1 到 10000）。输出原木棍的最小可能长度。"
also-reads:
  en: "Up to 10,000 cases and then a 0, as in POJ 1011."
  zh: "也可以像 POJ 1011 那样连写多组数据（至多 10000 组），以 0 结束。"
example: "10\n6 2 8 2 5 10 8 8 5 3\n"
input:
  many: {en: "there are more than {most} cases; split the file", zh: "数据超过了 {most} 组，请拆分文件"}
  n: {en: "n, the number of pieces,", zh: 段数 n }
  piece: {en: a piece's length, zh: 小段的长度}
length: {en: "sticks of length {length}", zh: "拼成长度 {length} 的木棍"}
left: {en: "pieces, tried from the left", zh: 小段（从左往右试）}
piece: {en: "piece {piece}", zh: "小段 {piece}"}
over: {en: "remainders on division by {divisor}", zh: "除以 {divisor} 的余数"}
under: {en: "amounts up to the next multiple of {divisor}", zh: "凑成 {divisor} 的倍数所差的量"}
memo-keys: {en: the pieces that were left, zh: 当时剩下的小段}
score: {en: length, zh: 长度}
panes:
  dfs: board tree prunings silhouette code stack order
round:
  dfs: {en: "len {limit}", zh: "长 {limit}"}
why:
  iteration: {en: "Try to build sticks of length {length} from the total of {sum}.", zh: "尝试原长 {length}：把总长 {sum} 的小段拼成这么长的木棍。"}
  enter: {en: "Add the {piece} to the current stick: {filled} + {piece} = {total} of {length}.", zh: "把 {piece} 放进正在拼的木棍：{filled} + {piece} = {total}，目标 {length}。"}
  back: {en: "The {piece} leads nowhere: take it out, leaving a gap of {gap}.", zh: "放 {piece} 之后拼不下去：把它取出，还差 {gap}。"}
  solution: {en: "Every piece is used: {sticks} {sticks|stick|sticks} of length {length}.", zh: "所有小段都用上了：{sticks} 根长度为 {length} 的木棍。"}
  fail: {en: "Every piece is used, but the last stick is not {length} long.", zh: "小段用完了，最后一根的长度却不是 {length}。"}
  next-round: {en: "Length {length} cannot be done. Try a longer one.", zh: "原长 {length} 拼不出来，换更长的试。"}
rules:
  divisor:
    name: {en: must divide the total, zh: 原长须整除总长}
    why: {en: "{sum} ÷ {length} has remainder {remainder}, so sticks of {length} cannot use every piece.", zh: "{sum} ÷ {length} 余 {remainder}，长度 {length} 不可能恰好用完所有小段。"}
  too-long:
    name: {en: piece too long, zh: 放不下}
    why: {en: "{filled} + {piece} = {total} is longer than the stick, {length}.", zh: "{filled} + {piece} = {total}，超过了原长 {length}。"}
  longest-first:
    name: {en: longest first, zh: 从长到短}
    why: {en: "Long pieces fit in few places, so a dead end shows sooner.", zh: "长的能放的位置少，先放它们，死路暴露得更早。"}
  in-order:
    name: {en: one order per stick, zh: 同一根内不换序}
    why: {en: "this {piece} comes before the {previous} in the list; the order within a stick makes no difference.", zh: "这段 {piece} 排在刚放的 {previous} 前面；同一根木棍里先放谁都一样。"}
  skip-equal:
    name: {en: skip equal pieces, zh: 跳过等长}
    why: {en: "another {piece} has just failed here, and this twin would fail the same way.", zh: "长度 {piece} 刚在这里失败过，换一段等长的结果也一样。"}
  first-fails:
    name: {en: first piece failed, zh: 开头失败即回溯}
    why: {en: "a piece failed to start this empty stick. It would fail in any other empty stick too.", zh: "刚才那一段给空木棍开头失败了，放进别的空木棍也一样。"}
  exact-fails:
    name: {en: exact fit failed, zh: 恰好拼满仍失败}
    why: {en: "the {gap} filled this stick and failed. Smaller pieces adding up to {gap} could do no better.", zh: "用 {gap} 恰好拼满都失败了，换成总和为 {gap} 的几个小段也不会更好。"}
  too-little:
    name: {en: too little left, zh: 剩下的不够拼}
    why: {en: "the {piece} would leave a gap of {lacking}, and the pieces that may follow it add up to only {supply}.", zh: "放 {piece} 之后还差 {lacking}，而后面还能放的小段加起来只有 {supply}。"}
  same-rest:
    name: {en: same pieces left, zh: 剩余木棍判重}
    why: {en: "filling this stick leaves the same pieces as at step {source}, and they failed then.", zh: "拼满这一根后，剩下的小段与第 {source} 步完全相同，那次已经失败了。"}
  crowded:
    name: {en: too many pieces, zh: 段数太多}
    why:
      en: "of {unfinished} sticks, {fullest} must hold {crowd} pieces. Even the shortest {crowd} make {least} > {fullest} × {length}."
      zh: "{unfinished} 根里有 {fullest} 根要装下 {crowd} 段，而最短的 {crowd} 段已有 {least} > {fullest} × {length}。"
  remainders:
    name: {en: remainders fall short, zh: 余数不够}
    why:
      en: "the {amounts} add up to {wanted} for the gaps, but only {have} for the pieces."
      zh: "把{amounts}加起来：各个缺口共需要 {wanted}，剩下的小段只有 {have}。"
  two-for-one:
    name: {en: two for one, zh: 两段换一段}
    why:
      en: "{partner} + {piece} = {both}, and a {both} is unused. It is never worse to lay that one and keep these two."
      zh: "{partner} + {piece} = {both}，而还有一段 {both} 没用。改用那一段、留下这两段，不会更差。"
  m11-any-fails:
    name: {en: give up on any failure, zh: 一失败就返回}
    why: {en: "the search gives up after any failure, though another piece might have worked.", zh: "只要失败就返回，可是换一段也许就能成功。"}
