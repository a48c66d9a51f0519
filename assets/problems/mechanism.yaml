name: {en: Mechanism, zh: 机关}
judge: Luogu P5507
statement:
  en: "Bring all twelve knobs to position 1 in the fewest turns. A turn also drags one other knob a step on."
  zh: "用最少的次数把 12 个旋钮都转到状态 1。每转一个旋钮，都会带动另一个也转一格。"
several-answers: {en: "Any shortest list of turns is right.", zh: "任何一种步数最少的转法都算对。"}
format:
  en: "Twelve lines `s a1 a2 a3 a4`: a knob's position, 1 to 4, then the knob that it drags when turned from each position. Prints the number of turns and the knobs turned, or -1."
  zh: "12 行“s a1 a2 a3 a4”：旋钮的状态（1 到 4），以及它处于各状态时转动会带动哪个旋钮。输出最少次数和依次转动的旋钮，无解输出 -1。"
example: "4 2 5 9 3\n3 7 1 4 6\n4 1 8 2 11\n1 10 3 6 5\n4 12 4 1 2\n4 9 11 7 1\n1 3 2 12 8\n1 5 6 10 4\n1 4 12 3 10\n1 8 7 5 9\n1 6 9 8 12\n1 11 10 2 7\n"
input:
  position: {en: a knob's position, zh: 旋钮的状态}
  link: {en: the knob that is dragged, zh: 被带动的旋钮}
legend: {en: "● turned ○ dragged → will drag", zh: "● 转动 ○ 被带动 → 将带动"}
left: {en: "steps to go: {left}", zh: "还差 {left} 格"}
estimate: {en: "steps to go: {left}, so h = {h}", zh: "还差 {left} 格，h = {h}"}
odd-group:
  moved: {en: two of its knobs, zh: 组内的两个旋钮}
  needed: {en: "{a}, an odd number", zh: "{a} 格，是奇数"}
teams:
  moved: {en: one A and one B, zh: 一个 A 和一个 B}
  needed: {en: "{a} for A and {b} for B, unequal mod 4", zh: "A {a} 格、B {b} 格，模 4 不相等"}
why:
  within-limit:
    en: "Turn {move}, which drags {dragged}: g + h = {g} + {h} = {f} is within the limit {limit}."
    zh: "转 {move} 号，带动 {dragged} 号：g + h = {g} + {h} = {f}，没有超过上限 {limit}。"
  enter: {en: "Turn {move}, which drags {dragged}: depth {depth}.", zh: "转 {move} 号，带动 {dragged} 号：深度 {depth}。"}
  push-f:
    en: "Turn {move}, which drags {dragged}. That leaves {left} {left|step|steps}: push it with f = {g} + {h} = {f}."
    zh: "转 {move} 号，带动 {dragged} 号，还差 {left} 格：以 f = {g} + {h} = {f} 入队。"
  solution: {en: "Every knob is at 1, after {depth} {depth|turn|turns}.", zh: "所有旋钮都到了状态 1，共转 {depth} 次。"}
memo-keys: {en: positions of the knobs, zh: 各旋钮的状态}
rules:
  seen:
    name: {en: refuse duplicates, zh: 判重}
    why: {en: "other turns have reached this same setting, in no more than these {g}.", zh: "别的转法已经到过这个状态，次数不超过现在的 {g} 次。"}
  commute:
    name: {en: lower knob first, zh: 可交换的只按升序}
    why:
      en: "{earlier} and {move} do not drag each other, so turning {move} first comes to the same."
      zh: "{earlier} 号和 {move} 号互不带动，先转 {move} 号结果一样。"
  parity:
    name: {en: parity test, zh: 奇偶性判定}
    why: {en: "the knobs need {left} {left|step|steps}, an odd number, and every turn makes two.", zh: "总共还差 {left} 格，是奇数，而每次都转两格，所以无解。"}
  groups:
    name: {en: test each group, zh: 分组判定无解}
    why:
      en: "a turn in the marked group moves {moved}, but the steps to go are {needed}."
      zh: "标出的这一组里，每次转动的总是{moved}，可它们还差 {needed}，所以无解。"
  unhalved:
    name: {en: h is not halved, zh: 估价忘了除以 2}
    why: {en: "One turn makes two steps, so the steps to go can be twice the turns.", zh: "一次能转两格，直接拿格数当估价会高估一倍。"}
  late-link:
    name: {en: undo by the wrong link, zh: 反向时查错状态}
    why: {en: "Going back, the link is that of the position before the turn.", zh: "往回退时，要按转动之前的状态查带动的是谁。"}
