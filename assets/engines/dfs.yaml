# The depth-first engine's words. A problem may give its own for any of these keys.
algorithms:
  dfs: {en: depth-first search, zh: 深度优先搜索}
  iddfs: {en: iterative deepening, zh: 迭代加深}
  idastar: IDA*
  random-dfs: {en: depth-first search in random order, zh: 随机顺序 DFS}
round:
  random-dfs: {en: "run {limit}", zh: "第 {limit} 轮"}
  iddfs: {en: "limit {limit}", zh: "上限 {limit}"}
  idastar: {en: "limit {limit}", zh: "上限 {limit}"}
why:
  iteration: {en: "Start at the root: nothing is chosen yet.", zh: "从根结点出发：还没有做任何选择。"}
  depth-limit:
    en: "Iteration {iteration}: start again from the root, going at most {limit} {limit|move|moves} deep."
    zh: "第 {iteration} 轮：从根结点重新开始，最多走 {limit} 步。"
  first-estimate:
    en: "The estimate says that at least h = {h} {h|move is|moves are} needed, so the first limit is {limit}."
    zh: "估价函数表明至少还要 h = {h} 步，所以第一轮的上限是 {limit}。"
  limit:
    en: "Iteration {iteration}: start again from the root, with the limit on f = g + h raised to {limit}."
    zh: "第 {iteration} 轮：从根结点重新开始，f = g + h 的上限提高到 {limit}。"
  enter: {en: "Choose {move} and go down to depth {depth}.", zh: "选择 {move}，递归到第 {depth} 层。"}
  within-limit:
    en: "Choose {move}: g + h = {g} + {h} = {f} is within the limit {limit}, so go on."
    zh: "选择 {move}：g + h = {g} + {h} = {f}，没有超过上限 {limit}，继续深入。"
  solution: {en: "A solution, at depth {depth}.", zh: "在第 {depth} 层找到一个解。"}
  fail:
    en: "This leaf breaks a constraint. With its rule off, that is only found out here."
    zh: "这个叶子不满足约束。对应的剪枝关掉了，所以到这里才发现。"
  back: {en: "Nothing is left to try here: undo {move} and go back.", zh: "这里已经没有可试的了：撤销“{move}”，回溯。"}
  at-limit:
    en: "Depth {depth} is the limit, and this is not the goal: undo {move} and go back."
    zh: "深度 {depth} 已到上限，仍不是目标：撤销“{move}”，回溯。"
  next-round: {en: "This round has no solution. On to the next.", zh: "这一轮无解，进入下一轮。"}
  shuffled:
    en: "Run {iteration}: start from the root, and try each node's children in a new random order."
    zh: "第 {iteration} 轮：从根结点出发，每个结点的分支都重新随机打乱。"
  gives-up:
    en: "This run has used its {patience} nodes. Back out, leaving the other branches untried."
    zh: "本轮的 {patience} 个结点用完了：直接退出，其余分支不再尝试。"
  gave-up:
    en: "No more restarts, after {nodes} nodes. Much of the tree was never seen, so nothing is proved."
    zh: "不再重启，共搜了 {nodes} 个结点。还有分支没有搜过，所以结果没有保证。"
rules:
  f-limit:
    name: {en: f over the limit, zh: f 超过上限}
    why:
      en: "g + h = {g} + {h} = {f} is over the limit {limit}."
      zh: "g + h = {g} + {h} = {f}，超过上限 {limit}。"
  known-value:
    name: {en: value already known, zh: 记住子问题的答案}
    why:
      en: "this state was solved at step {source}, where the best finish added {stored}: {g} + {stored} = {recalled}."
      zh: "这个状态在第 {source} 步已经算过，后续最优为 {stored}：{g} + {stored} = {recalled}。"
  dominated:
    name: {en: been here better, zh: 不比上次到达更优}
    why:
      en: "step {source} reached this same state with {stored}, and {g} is no better."
      zh: "第 {source} 步曾以 {stored} 到达同一状态，现在的 {g} 并不更优。"
panes:
  dfs: board tree prunings silhouette code memo stack order
  random-dfs: board tree silhouette rounds prunings code
  iddfs: board tree prunings silhouette code rounds
  idastar: board tree prunings silhouette code rounds
tree-title:
  iddfs: {en: "limit {limit}", zh: "上限 {limit}"}
  idastar: {en: "limit {limit}", zh: "上限 {limit}"}
asks:
  safe:
    prompt: {en: "“{cutting-rule}” has just made a cut. Why is that safe?", zh: "“{cutting-rule}”刚剪掉了一个分支。为什么可以放心地剪？"}
    event: cut
    stand: same
    needs: "{argument}"
    options: "{arguments}"
    answer: "{argument}"
    because: "{whole-argument}"
  h:
    prompt: {en: "The next move is {move}. What will h be after it?", zh: "下一步是“{move}”。走完之后 h 是多少？"}
    event: enter cut
    needs: "{estimated}"
    answer: "{h}"
  f:
    prompt: {en: "The next move is {move}. What will f = g + h be after it?", zh: "下一步是“{move}”。走完之后 f = g + h 是多少？"}
    event: enter cut
    needs: "{estimated}"
    answer: "{f}"
  next-limit:
    prompt: {en: "The limit {limit} was not enough. What is the next limit?", zh: "上限 {limit} 不够。下一轮的上限是多少？"}
    event: back
    needs: "{deeper}"
    answer: "{next-limit}"
