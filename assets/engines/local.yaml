# The local-search engine's words. A problem supplies {change}, which says what a move does.
algorithms:
  anneal: {en: simulated annealing, zh: 模拟退火}
  climb: {en: hill climbing, zh: 爬山}
  random-greedy: {en: randomised greedy, zh: 随机化贪心}
  ils: {en: iterated local search, zh: 迭代局部搜索}
round:
  anneal: {en: "run {limit}", zh: "第 {limit} 轮"}
  climb: {en: "run {limit}", zh: "第 {limit} 轮"}
  random-greedy: {en: "run {limit}", zh: "第 {limit} 轮"}
  ils: {en: "run {limit}", zh: "第 {limit} 轮"}
panes:
  anneal: board decision plots prunings
  climb: board decision plots prunings restarts
  random-greedy: board restarts prunings code
  ils: board plots prunings
pane-names:
  decision: {en: Move, zh: 这一步}
  plots: {en: This run, zh: 本轮}
  restarts: {en: Restarts, zh: 各轮结果}
  prunings: {en: Settings, zh: 参数}
coarse-steps: iteration better solution done
params:
  temperature: {en: temperature, zh: 初温}
  cooling: {en: cooling, zh: 降温系数}
decision:
  none: {en: no move proposed, zh: 没有待定的移动}
  costs: {en: "cost {old-cost} → {new-cost}", zh: "代价 {old-cost} → {new-cost}"}
  delta: "Δ = {delta}"
  temperature: "T = {temperature}"
  chance: "exp(-Δ/T) = {chance}"
  hidden: "exp(-Δ/T) = ?"
  sure: {en: "Δ ≤ 0: no draw needed", zh: "Δ ≤ 0：不必抽签"}
  draw: {en: "draw {draw}", zh: "抽到 {draw}"}
  zones:
    accept: {en: accept, zh: 接受}
    refuse: {en: refuse, zh: 拒绝}
  rise: {en: worse by Δ, zh: 代价增加 Δ}
  odds: {en: chance of accepting, zh: 接受的概率}
  accept: {en: ✓ accepted, zh: ✓ 接受}
  uphill: {en: "✓ worse, but accepted", zh: ✓ 变差，仍然接受}
  better: {en: "✓ accepted: a new best", zh: ✓ 接受，刷新最优}
  reject: {en: ✗ refused, zh: ✗ 拒绝}
plots:
  progress: {en: "move {made}", zh: "第 {made} 次"}
  cost: {en: cost, zh: 代价}
  temperature: {en: T, zh: 温度}
  moves: {en: moves, zh: 尝试次数}
  record: {en: new best, zh: 刷新最优}
  should-be: {en: "should start at {temperature}", zh: "初温应为 {temperature}"}
  accepted: {en: accepted, zh: 接受率}
restarts:
  budget: {en: "{used}% of budget", zh: "时间已用 {used}%"}
  run: {en: run, zh: 轮}
  result: {en: result, zh: 结果}
  best: {en: best, zh: 最好}
  over: {en: gap to best, zh: 与最好的差距}
taken: {en: accepted, zh: 接受}
refused: {en: refused, zh: 拒绝}
asks:
  chance:
    prompt:
      en: "Δ = {delta} and T = {temperature}. What is the chance of accepting this move, in percent (within 10)?"
      zh: "Δ = {delta}，T = {temperature}。接受这一步的概率是百分之几（误差 10 以内）？"
    event: uphill reject
    needs: "{worsens}"
    answer: "{percent}%"
    within: 10
  accepted:
    prompt:
      en: "Δ = {delta}, T = {temperature}, and the random draw will be {draw}. What becomes of this move?"
      zh: "Δ = {delta}，T = {temperature}，即将抽到的随机数是 {draw}。这一步会怎样？"
    event: uphill reject
    needs: "{worsens}"
    options: "{verdicts}"
    answer: "{verdict}"
  climbs:
    prompt: {en: "Does the climber take this move?", zh: "爬山法会接受这一步吗？"}
    event: accept reject better
    needs: "{climbing}"
    options: "{verdicts}"
    answer: "{verdict}"
unasked: random-greedy ils
why:
  heat:
    en: "Run {iteration}: cost {cost}, T = {temperature}. Each of {moves} moves multiplies T by {cooling}."
    zh: "第 {iteration} 轮从代价 {cost} 出发，T = {temperature}。共尝试 {moves} 次，每次之后 T 乘以 {cooling}。"
  climb:
    en: "Run {iteration} starts at cost {cost}. It tries {moves} moves, and accepts only better ones."
    zh: "第 {iteration} 轮从代价 {cost} 出发，共尝试 {moves} 次，只接受让代价变小的。"
  downhill: {en: "{change}? The cost would fall to {new-cost}: Δ = {delta}.", zh: "{change}？代价将降到 {new-cost}，Δ = {delta}。"}
  level: {en: "{change}? The cost would stay at {cost}: Δ = 0.", zh: "{change}？代价仍是 {cost}，Δ = 0。"}
  worse: {en: "{change}? The cost would rise to {new-cost}: Δ = {delta}.", zh: "{change}？代价将升到 {new-cost}，Δ = {delta}。"}
  gamble:
    en: "{change}? The cost would rise to {new-cost}: Δ = {delta}, at T = {temperature}."
    zh: "{change}？代价将升到 {new-cost}，Δ = {delta}，此时 T = {temperature}。"
  go-down: {en: "Accepted, as every improvement is: the cost goes from {old-cost} to {cost}.", zh: "变好了，直接接受：代价从 {old-cost} 变为 {cost}。"}
  go-level: {en: "Accepted: with Δ = 0 there is nothing to lose.", zh: "Δ = 0，没有损失，直接接受。"}
  record: {en: "Accepted, and the best yet: Δ = {delta} brings the cost to {cost}. Keep a copy.", zh: "接受，并且刷新了最优解：Δ = {delta}，代价降到 {cost}。把这个解存下来。"}
  uphill:
    en: "Worse, but accepted: the draw {draw} is under exp(-{rise}/{temperature}) = {chance}."
    zh: "虽然变差，仍然接受：随机数 {draw} 小于 exp(-{rise}/{temperature}) = {chance}。"
  unlucky:
    en: "Refused: the draw {draw} is not under exp(-{rise}/{temperature}) = {chance}."
    zh: "拒绝：随机数 {draw} 不小于 exp(-{rise}/{temperature}) = {chance}。"
  stay: {en: "Refused: Δ = {delta}, and hill climbing accepts only a better move.", zh: "拒绝：Δ = {delta}，没有变好，爬山法一概不要。"}
  shuffle:
    en: "Run {iteration}: shuffle all {moves}, then add them one by one, each where it costs least."
    zh: "第 {iteration} 轮：把 {moves} 个元素随机打乱，再逐个放到当前代价最小的位置。"
  place: {en: "{change}. That costs least: Δ = {delta}, making {cost}.", zh: "{change}，这样代价最小：Δ = {delta}，合计 {cost}。"}
  built-first: {en: "The first order gives {cost}. Another order may do better.", zh: "第一种顺序得到 {cost}。换一种顺序也许更好。"}
  built-better: {en: "This order gives {cost}, which beats the best, {old-best}.", zh: "这种顺序得到 {cost}，优于之前的最优值 {old-best}。"}
  built: {en: "This order gives {cost}, which does not beat the best, {best}.", zh: "这种顺序得到 {cost}，没有优于最优值 {best}。"}
  unrepaired:
    en: "Run {iteration} starts at cost {cost}. It first repairs all that it can."
    zh: "第 {iteration} 轮从代价 {cost} 出发，先把能修复的地方都修好。"
  repair: {en: "{change}: Δ = {delta}.", zh: "{change}，Δ = {delta}。"}
  no-repair: {en: "{change}.", zh: "{change}。"}
  repaired:
    en: "Nothing is left to repair: {cost} is a local minimum."
    zh: "没有可修复的地方了：{cost} 是局部最优解。"
  kick: {en: "Kick! {change}: Δ = {delta}.", zh: "扰动：{change}，Δ = {delta}。"}
  kick-kept:
    en: "The kick and its repair took the cost from {old-cost} to {cost}. Keep the result."
    zh: "扰动再修复之后，代价从 {old-cost} 降到 {cost}。保留这个结果。"
  kick-level:
    en: "The repair came back to the same cost, {cost}. Keep the result."
    zh: "修复之后代价回到了 {cost}，没有变差。保留这个结果。"
  kick-undone:
    en: "The repair ended at {new-cost}, which is worse than {cost}. Undo it, and the kick."
    zh: "修复之后代价是 {new-cost}，比原来的 {cost} 差。撤销这次扰动和修复。"
  settled:
    en: "Stopped after {iteration} {iteration|run|runs}. Best found, not proved best: {answer}"
    zh: "{iteration} 轮结束。找到的最好结果（不保证最优）：{answer}"
rules:
  m9-cold-start:
    name: {en: too cold (T ÷ 100), zh: 初温太低（÷100）}
    why:
      en: "T starts at a hundredth of what it should, far below a typical Δ, so no ridge is ever crossed."
      zh: "初温只有应有值的百分之一，远小于一般的 Δ，一道坎也翻不过去。"
