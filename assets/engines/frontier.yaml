# The frontier engine's words. A problem may give its own for any of these keys.
algorithms:
  bfs: {en: breadth-first search, zh: 广度优先搜索}
  bidirectional: {en: two-way BFS, zh: 双向 BFS}
  zero-one: 0-1 BFS
  dijkstra: Dijkstra
  astar: A*
legend: {en: "◦ queued  · popped  ● path", zh: "◦ 排队中  · 已出队  ● 路径"}
families:
  memo: {en: visited, zh: 判重}
sides:
  forward: {en: start, zh: 起点}
  backward: {en: goal, zh: 终点}
ends:
  front: {en: front, zh: 队首}
  back: {en: back, zh: 队尾}
fates:
  pushed: {en: pushed, zh: 入队}
  refused: {en: refused, zh: 被挡掉}
queue:
  kinds:
    deque: {en: deque, zh: 双端}
    heap: {en: heap, zh: 堆}
    buckets: {en: buckets, zh: 桶}
  empty: {en: empty, zh: 空}
  stale: {en: stale, zh: 作废}
  layer: {en: "layer {depth}", zh: "第 {depth} 层"}
  popped: {en: popped, zh: 已出队}
  next: {en: next, zh: 下一个}
  bucket: {en: "bucket {from}", zh: "桶 {from}"}
  more: {en: "… {count} more", zh: "… 还有 {count} 个"}
  from: {en: "{side}: {count}", zh: "{side}侧：{count}"}
  smaller: {en: " ◂ smaller", zh: " ◂ 较小"}
  order: {en: "least {figure}, {ties}", zh: "{figure} 小的先出，{ties}"}
  oldest: {en: "then oldest", zh: "相等取最早的"}
  newest: {en: "then newest", zh: "相等取最新的"}
  unsorted: {en: "in the order pushed", zh: "按入队顺序列出"}
  shuffled: {en: "order hidden", zh: "顺序已打乱"}
visited:
  array: {en: "array: {count} of {range} used", zh: "数组：{range} 格，已用 {count}"}
  hash: {en: "hash table: {count} {count|state|states}", zh: "哈希表：{count} 个状态"}
  new: {en: "not in the table: enter it", zh: "表里没有：记下"}
  twin-board: {en: "◆ already in the table, g = {g}", zh: "◆ 表里已经有了，g = {g}"}
  twin: {en: "◆ held by {state}, g = {g}", zh: "◆ 已有 {state}，g = {g}"}
  unasked: {en: "cut before the table is asked", zh: "查表之前就剪掉了"}
coarse-steps: iteration pop solution meet done
pane-names:
  queue: {en: Queue, zh: 队列}
  visited: {en: Visited, zh: 判重表}
  spread: {en: Search tree, zh: 搜索树}
panes:
  bfs: board queue prunings spread visited code
  bidirectional: board queue prunings spread visited code
  zero-one: board queue prunings spread code
  dijkstra: board queue prunings spread code
  astar: board queue prunings spread code
params:
  queue: {en: priority queue, zh: 优先队列}
  ties: {en: who wins a tie, zh: 相等时谁先出队}
  visited: {en: visited table, zh: 判重方式}
asks:
  next-pop:
    prompt: {en: "Which state is popped next?", zh: "下一个出队的是哪个状态？"}
    event: pop
    needs: "{rivals}"
    options: "{rivals}"
    reasons: "{rival-reasons}"
    answer: "{firsts}"
  cut:
    prompt: {en: "From {parent}, the next move leads to {state}. What becomes of it?", zh: "从 {parent} 出发，下一步走到 {state}。它会怎样？"}
    event: push cut reject
    needs: "{fate}"
    options: {en: "pushed|refused", zh: "入队|被挡掉"}
    answer: "{fate}"
  g:
    prompt: {en: "{parent} has g = {parent-g}. With what g is {state} pushed?", zh: "{parent} 的 g = {parent-g}。{state} 入队时 g 是多少？"}
    event: push
    needs: "{parent}"
    answer: "{g}"
    within: "0.01"
  h:
    prompt: {en: "{state} is pushed next. What is its h?", zh: "下一个入队的是 {state}。它的 h 是多少？"}
    event: push
    needs: "{informed}"
    answer: "{h}"
    within: "0.01"
  f:
    prompt: {en: "{state} is pushed next, from {parent}. What is its f = g + h?", zh: "接下来从 {parent} 走到 {state} 并入队。它的 f = g + h 是多少？"}
    event: push
    needs: "{informed}"
    answer: "{f}"
    within: "0.01"
  end:
    prompt: {en: "From {parent} the search moves to {state}. At which end is it pushed?", zh: "从 {parent} 走到 {state}，它应该放到哪一端？"}
    event: push
    needs: "{end}"
    options: {en: "front|back", zh: "队首|队尾"}
    answer: "{end}"
  side:
    prompt: {en: "A layer is finished. Which side is expanded next?", zh: "这一层做完了。接下来扩展哪一侧？"}
    event: iteration
    needs: "{uneven}"
    options: {en: "start|goal", zh: "起点|终点"}
    answer: "{side}"
why:
  push-source: {en: "Push the start, {state}, with g = 0.", zh: "起点 {state} 入队，g = 0。"}
  push-goal: {en: "Push the goal, {state}: the backward search starts there.", zh: "终点 {state} 入队：反向搜索从这里出发。"}
  layer:
    en: "Layer {depth} begins: the queue holds just the {waiting} {waiting|state|states} at depth {depth}."
    zh: "开始第 {depth} 层：此刻队列里恰好是深度为 {depth} 的 {waiting} 个状态。"
  smaller-side:
    en: "The {side} side is smaller, {waiting} against {other-waiting}: expand its whole layer {depth}."
    zh: "{side}一侧较小（{waiting} 比 {other-waiting}）：把它的第 {depth} 层整层扩展。"
  larger-side:
    en: "The {side} side is larger, {waiting} against {other-waiting}, and by mistake it is the one expanded."
    zh: "{side}一侧较大（{waiting} 比 {other-waiting}），却错误地扩展了这一侧。"
  equal-sides:
    en: "Both sides hold {waiting}: the start side goes first, with its whole layer {depth}."
    zh: "两侧都是 {waiting} 个：先扩展起点一侧的第 {depth} 层。"
  one-node:
    en: "The {side} side takes one node only, whether or not that finishes its layer."
    zh: "轮到{side}一侧，只扩展一个结点，不管这一层有没有做完。"
  pop: {en: "Pop {state} from the front of the queue: it is at depth {depth}.", zh: "队首 {state} 出队，它的深度是 {depth}。"}
  pop-deque:
    en: "Pop {state} from the front. Nothing in the deque is cheaper, so g = {g} is final."
    zh: "队首 {state} 出队。队列里没有更小的，g = {g} 就此确定。"
  pop-g: {en: "Pop {state}: g = {g} is the least in the queue, so it is final.", zh: "{state} 出队：g = {g} 是队列里最小的，就此确定。"}
  pop-f: {en: "Pop {state}: f = g + h = {g} + {h} = {f} is the least in the queue.", zh: "{state} 出队：f = g + h = {g} + {h} = {f}，是队列里最小的。"}
  push: {en: "{state} is new: mark it and push it at the back, at depth {depth}.", zh: "{state} 没见过：打上标记，放到队尾，深度 {depth}。"}
  push-front:
    en: "The move to {state} is free, so g stays {g}: push it at the `front`."
    zh: "走到 {state} 不花代价，g 仍是 {g}：放到`队首`。"
  push-back:
    en: "The move to {state} costs 1, so g = {parent-g} + 1 = {g}: push it at the `back`."
    zh: "走到 {state} 代价为 1，g = {parent-g} + 1 = {g}：放到`队尾`。"
  push-g: {en: "Push {state} with g = {parent-g} + {cost} = {g}.", zh: "{state} 入队，g = {parent-g} + {cost} = {g}。"}
  push-f:
    en: "Push {state} with g = {parent-g} + {cost} = {g} and h = {h}, so f = {f}."
    zh: "{state} 入队：g = {parent-g} + {cost} = {g}，h = {h}，f = {f}。"
  improve:
    en: "A cheaper way to {state}: {g} < {old-g}. Push it again; the old entry is now stale."
    zh: "找到通往 {state} 的更短路：{g} < {old-g}。再入队一次，旧的那条作废。"
  reopen:
    en: "{state} was popped with g = {old-g}, but this way costs only {g}: reopen it."
    zh: "{state} 已经以 g = {old-g} 出过队，可这条路只要 {g}：重新打开它。"
  push-again:
    en: "{state} was reached before, but nothing checks for that: it is pushed again."
    zh: "{state} 早就到过，但没有判重，于是又入队一次。"
  visited: {en: "{state} is marked already, so it is not pushed again.", zh: "{state} 已有标记，不再入队。"}
  stale:
    en: "this entry for {state} is stale: it has g = {g}, and {old-g} was found since. Throw it away."
    zh: "{state} 的这条记录已作废：它的 g = {g}，后来找到了 {old-g}。直接丢弃。"
  circle:
    en: "{state} is on this very path, at the same cost. Even without marks that must be refused, or the search would circle for ever."
    zh: "{state} 就在当前这条路上，代价也一样。即使不判重也得挡住，否则会永远绕圈。"
  reject: {en: "{state} already has {old-g}, and {g} is no better.", zh: "{state} 已有 {old-g}，{g} 并不更优。"}
  solution: {en: "The goal has been popped, with g = {g}: the search stops.", zh: "终点出队，g = {g}：搜索到此为止。"}
  meet:
    en: "The other side has marked {state} too. They meet: {forward-g} + {backward-g} = {best} moves."
    zh: "另一侧也到过 {state}。两边相遇：{forward-g} + {backward-g} = {best} 步。"
  measure:
    en: "Phase 1: Dijkstra from the goal, against the arrows, finds each vertex's exact distance h."
    zh: "第一阶段：从终点沿反向边跑 Dijkstra，求出每个点到终点的准确距离 h。"
  list-walks:
    en: "Phase 2: A* from the start, with that h and no visited marks. Each pop of the goal is one walk."
    zh: "第二阶段：用这个 h 从起点跑 A*，不判重。终点每出队一次，就是一条路。"
  list-goals:
    en: "Least g first, with no visited marks: the walks leave the queue in order of length."
    zh: "g 最小的先出队，不判重：每条路按长度依次出队。"
  walk: {en: "The goal is popped: walk number {solutions} has length {g}.", zh: "终点出队：第 {solutions} 短的路长为 {g}。"}
  fail:
    en: "The next walk costs {g}, and {spent} of {budget} is spent: it does not fit, nor will any later one."
    zh: "下一条路要花 {g}，而 {budget} 里已用掉 {spent}：付不起，后面的更付不起。"
rules:
  seen:
    name: {en: refuse duplicates, zh: 判重}
    why: {en: "{state} already has g = {old-g}, and {g} is no better.", zh: "{state} 已有 g = {old-g}，这次是 {g}，没有更小。"}
  estimate:
    name: {en: order by g + h, zh: 按 g + h 出队}
    why: {en: "With it off, h = 0 and the least g goes first.", zh: "关掉后 h = 0，g 最小的先出队。"}
  cap:
    name: {en: at most k pops each, zh: 每点至多出队 k 次}
    why:
      en: "{state} has been popped {wanted} {wanted|time|times}; each of those is at least as short as this walk, however it goes on."
      zh: "{state} 已经出队 {wanted} 次；无论后面怎么走，那几条都不比这条差。"
  stranded:
    name: {en: no way to the goal, zh: 到不了终点}
    why: {en: "the backward search never reached {state}, so no walk from it ends at the goal.", zh: "反向搜索没有到过 {state}，从它出发走不到终点。"}
  surplus:
    name: {en: enough shorter walks, zh: 更短的路已经够了}
    why:
      en: "this walk would be {g} + {remaining} = {walk} at best, and enough are known that are no longer than {bound}."
      zh: "这条路至少长 {g} + {remaining} = {walk}，而不超过 {bound} 的路已经够数了。"
  m4-never-reopen:
    name: {en: never reopen, zh: 出队后不再更新}
    why:
      en: "{state} was popped with g = {old-g}, so the cheaper {g} is wrongly thrown away."
      zh: "{state} 已经以 g = {old-g} 出过队，更小的 {g} 被错误地丢掉了。"
  mark-on-push:
    name: {en: mark when pushed, zh: 入队就定死}
    why:
      en: "{state} was marked when it was pushed with g = {old-g}, so the cheaper {g} is wrongly thrown away."
      zh: "{state} 以 g = {old-g} 入队时就打了标记，更小的 {g} 被错误地丢掉了。"
  m5-larger-side:
    name: {en: expand the larger side, zh: 扩展较大的一侧}
    why: {en: "The larger side only grows, so the search is one-way again.", zh: "较大的一侧越扩越大，又退化成了单向搜索。"}
  m5-one-node:
    name: {en: one node per turn, zh: 每次只扩展一个点}
    why: {en: "With a layer half done, the first meeting may not be the shortest.", zh: "一层没做完就换边，第一次相遇不一定最短。"}
