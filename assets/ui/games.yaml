# The words of practice and of "you drive".
practice: {en: Practice, zh: 练习}
drive: {en: You drive, zh: 你来搜}
scored:
  practice: {en: "Practice: {seen} seen, {answered} answered, {right} right", zh: "练习：看过 {seen} 题，作答 {answered} 题，答对 {right} 题"}
  drive: {en: "You drive: no worse than the engine on {right} of {answered}", zh: "你来搜：{answered} 局里有 {right} 局不输给程序"}
abouts:
  practice: {en: "Ten questions, each on a fresh board. The engine marks them.", zh: "十道题，每题一组新数据，由程序当场判分。"}
  drive: {en: "Choose the moves yourself, and try to take fewer nodes than the engine.", zh: "每一步由你来选，看能不能比程序用更少的结点。"}
practice-title: {en: "{right}/{count} right · {problem} · {algorithm} · seed {seed}", zh: "答对 {right}/{count} · {problem} · {algorithm} · 种子 {seed}"}
round: {en: "You got `{right} of {count}` right.", zh: "这一轮答对 `{right}/{count}`。"}
unanswered: {en: " {count} {count|was|were} not answered.", zh: "其中 {count} 题没有作答。"}
all-rounds: {en: "\nIn all rounds of this problem: {right} of {count}.", zh: "\n这道题目累计答对 {right}/{count}。"}
revisit: {en: "\n\nThe lesson to revisit is `{title}`:\n  searchlab {id}", zh: "\n\n建议重温 `{title}`：\n  searchlab {id}"}
review: {en: "\n\nIf you want to revisit the ideas, they are in `{title}`:\n  searchlab {id}", zh: "\n\n想再温习一遍，可以看 `{title}`：\n  searchlab {id}"}
lessons: # the lesson that teaches each algorithm
  iddfs: deepening
  idastar: idastar
  random-dfs: restarts
  dlx: dancing-links
  bfs: bfs
  bidirectional: two-way
  zero-one: circuit
  dijkstra: three-ways
  astar: astar
  anneal: annealing
  climb: annealing
  mitm: hockey
no-questions: {en: "this algorithm has no questions to ask; choose another", zh: "这个算法没有可出的题，请换一个算法"}
no-driver: {en: "only an exact search through a tree or a one-way queue towards a goal can be driven", zh: "只有精确的树形搜索或有终点的单向队列搜索可以由你来搜"}
no-solution: {en: "there is no solution to drive to", zh: "这组数据无解，没法由你来搜"}
too-long: {en: "this search is too long to drive", zh: "这次搜索太长，不适合由你来搜"}
drive-title: {en: "You drive · {problem} · {algorithm}", zh: "你来搜 · {problem} · {algorithm}"}
you: {en: You, zh: 你}
engine: {en: Engine, zh: 程序}
nodes: {en: "{nodes} {nodes|node|nodes}", zh: "{nodes} 个结点"}
trees:
  yours: {en: "Your tree · {nodes} {nodes|node|nodes}", zh: "你的搜索树 · {nodes} 个结点"}
  engine: {en: "Engine's tree · {nodes} {nodes|node|nodes}", zh: "程序的搜索树 · {nodes} 个结点"}
  engine-so-far: {en: "Engine's tree · first {nodes}", zh: "程序的搜索树 · 前 {nodes} 个结点"}
find-any: {en: "Find a solution in {engine} {engine|node|nodes} or fewer. ", zh: "用不超过 {engine} 个结点找到一个解。"}
find-best: {en: "The best answer is {target}. Reach it in {engine} {engine|node|nodes} or fewer. ", zh: "最优值是 {target}，请用不超过 {engine} 个结点达到它。"}
cut-by: {en: "Cut by '{rule}': ", zh: "剪枝（{rule}）："}
dead-end: {en: "No moves from here. ← goes back.", zh: "这里无路可走，按 ← 退回。"}
fewer: {en: "You beat the engine: {you} nodes to its {engine}. What did you see that it could not? That may be a pruning or an order.", zh: "你赢了：你用了 {you} 个结点，程序用了 {engine} 个。你看出了什么它看不出的东西？那也许就是一条剪枝或一种搜索顺序。"}
level: {en: "Level with the engine: {you} {you|node|nodes} each.", zh: "打平：都是 {you} 个结点。"}
more: {en: "You got there in {you} nodes, and the engine in {engine}.", zh: "找到了。你用了 {you} 个结点，程序只用了 {engine} 个。"}
missed: {en: "Your search ended at a cost of {yours}, but {target} is possible. Popping out of order can reach the goal by a longer way.", zh: "你的搜索以代价 {yours} 结束，而最优值是 {target}。不按顺序出队，就可能绕远路先到终点。"}
drivers:
  tree:
    choices: {en: Moves, zh: 可走的分支}
    how: {en: "Each new node that you enter counts; a cut and going back are free.", zh: "每进入一个新结点计一次；被剪掉和退回都不计。"}
    hints: {en: "`↑↓` `Enter` or `1-9` move|`←` back|`PgDn` new board|`Esc` leave", zh: "`↑↓` `回车` 或 `1-9` 走|`←` 退回|`PgDn` 换一局|`Esc` 离开"}
  frontier:
    choices: {en: Waiting, zh: 队列}
    how: {en: "Choose who is popped next, until you pop the goal. Each pop counts.", zh: "由你决定谁先出队，直到终点出队为止；每出队一次计一个结点。"}
    hints: {en: "`↑↓` look|`Enter` or `1-9` pop|`PgDn` new board|`Esc` leave", zh: "`↑↓` 查看|`回车` 或 `1-9` 出队|`PgDn` 换一局|`Esc` 离开"}
hints:
  round: {en: "`Enter` ten more|`Esc` close", zh: "`回车` 再来十题|`Esc` 关闭"}
  driven: {en: "`PgDn` new board|`Esc` leave", zh: "`PgDn` 换一局|`Esc` 离开"}
  next: {en: "`{go}` next question", zh: "`{go}` 下一题"}
  last: {en: "`{go}` your score", zh: "`{go}` 查看成绩"}
