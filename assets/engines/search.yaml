# Words that every engine and problem falls back on.
families:
  feasibility: {en: feasibility, zh: 可行性}
  optimality: {en: optimality, zh: 最优性}
  redundancy: {en: redundancy, zh: 等效冗余}
  ordering: {en: ordering, zh: 搜索顺序}
  memo: {en: memo, zh: 记忆化}
  bounds: {en: bounds, zh: 上下界}
  mistake: {en: mistake, zh: 错误}
params:
  moves: {en: moves, zh: 每轮尝试次数}
  restarts: {en: restarts, zh: 轮数}
  budget: {en: budget in steps, zh: 卡时（步数）}
  seed: {en: seed, zh: 随机种子}
  goal: {en: goal, zh: 求解目标}
  heuristic: {en: heuristic, zh: 估价函数}
  attacks: {en: attacks kept in, zh: 攻击的记录方式}
why:
  first-best:
    en: "The first solution sets the best to {best}. Now only better ones matter."
    zh: "找到第一个解，值为 {best}。从现在起，只有更优的解才有意义。"
  better: {en: "A better solution: the best goes from {old-best} to {best}.", zh: "找到更优解：最优值从 {old-best} 变为 {best}。"}
  no-better: {en: "A solution of value {g}, which does not beat the best, {best}.", zh: "找到一个值为 {g} 的解，但没有优于当前最优值 {best}。"}
  deeper:
    en: "No solution within the limit {limit}. The least value that went over it, {next-limit}, is the next limit."
    zh: "上限 {limit} 以内无解。要进入新的结点，上限至少得是 {next-limit}，下一轮就用它。"
  exhausted: {en: "Back at the root, with every branch tried.", zh: "回到根结点，所有分支都已试完。"}
  done:
    en: "Finished, after {nodes} {nodes|node|nodes}. The answer: {answer}"
    zh: "搜索结束，共 {nodes} 个结点。答案：{answer}"
  counted:
    en: "Finished: {solutions} {solutions|solution|solutions}, in {nodes} {nodes|node|nodes}."
    zh: "搜索结束：共 {solutions} 个解，{nodes} 个结点。"
asks:
  next-move:
    prompt: {en: "Which move will the search make next?", zh: "搜索接下来会走哪一步？"}
    event: enter
    stand: enter back iteration
    options: moves
    answer: "{move}"
  cut:
    prompt: {en: "The search tries {move} next. Will it be cut, and by which rule?", zh: "接下来尝试 {move}。它会被剪掉吗？如果会，原因是什么？"}
    event: enter cut
    needs: "{move}"
    options: rules
