# The pruning lab's words.
title: {en: The lab, zh: 实验室}
side-by-side: {en: Side by side, zh: 并排对比}
about:
  scoreboard: {en: what each rule is worth, zh: 每条剪枝值多少}
  algorithms: {en: other algorithms and heuristics, zh: 换一种算法或估价函数}
  growth: {en: how large an input passes in a second, zh: 一秒内能过多大的数据（部分分）}
  silhouette: {en: what each rule cuts from the whole tree, zh: 每条剪枝从整棵树上剪掉了什么}
  overview: {en: where the run spends its steps, zh: 搜索的步数花在了哪里}
  depths: {en: nodes and cuts at each depth, zh: 每一层的结点数和剪枝数}
  estimate: {en: "the tree's size, from random probes", zh: 用随机探路估计树的大小}
  heuristic: {en: "is h admissible and consistent?", zh: 估价函数是否可采纳、一致}
  pair: {en: step two runs together, zh: 两次搜索同步单步}
rows:
  all: {en: all rules, zh: 全部剪枝}
  none: {en: no rules, zh: 不剪枝}
  without: {en: "without {rule}", zh: "关掉 {rule}"}
  with: {en: "with {rule}", zh: "打开 {rule}"}
  quoted: {en: "“{rule}”", zh: "“{rule}”"}
  only: {en: "only {rule}", zh: "只开 {rule}"}
  added: {en: "+ {rule}", zh: "再加 {rule}"}
  variant: {en: "{algorithm} ({setting})", zh: "{algorithm}（{setting}）"}
groups:
  without: {en: "One rule off, the others on (ratio to “all rules”)", zh: "只关一条，其余都开（与“全部剪枝”相比）"}
  only: {en: "One rule on, the others off (ratio to “no rules”)", zh: "只开一条，其余都关（与“不剪枝”相比）"}
  added: {en: "Rules added one by one (ratio to the run before)", zh: "逐条加上（与加上之前相比）"}
  methods: {en: "Algorithms (ratio to the fewest nodes)", zh: "各种算法（与结点最少的相比）"}
program:
  all: {en: as written, zh: 原程序}
  row: {en: "line {line}: {rule}", zh: "第 {line} 行：{rule}"}
  group: {en: "One condition off, the others on (ratio to “as written”)", zh: "只关一个条件，其余都开（与“原程序”相比）"}
  changes: {en: changes the answer, zh: 答案变了}
  changes-to: {en: "changes the answer to {answer}", zh: "答案变成 {answer}"}
  crashes: {en: crashes, zh: 程序崩溃}
  time-allowed:
    en: "Each row had {time}. A row that gave up may have another answer. To let the rows run longer, set --seconds."
    zh: "每一行可以运行 {time}。未跑完的行，答案未知。想运行得更久，请用 --seconds。"
unchanged:
  covered: {en: other rules make the same cuts, zh: 别的剪枝也能剪掉同样的分支}
  idle: {en: no change on this input, zh: 对这组数据没有影响}
unlike-silhouette:
  en: "Each row is a separate run. The “Whole tree” pane counts differently: it starts with every rule off, and credits each branch to the first rule that cuts it."
  zh: "每一行都是单独的一次搜索。“整棵树”窗格的统计方式不同：它从完全不剪枝的树出发，把每个分支记在最先剪掉它的那条剪枝名下。"
conclusion:
  counting: {en: "The runs are still being counted…", zh: "各次搜索还在计数……"}
  no-rules: {en: "This search has no pruning to switch off.", zh: "这种搜索没有可以关掉的剪枝。"}
  too-long:
    en: "Even with all rules on, the search does not finish, so the rules cannot be compared on this input."
    zh: "即使打开全部剪枝也没有跑完，所以无法用这组数据比较各条剪枝。"
  matters-most:
    en: "“{rule}” matters most: switch off that rule alone, and the search grows by a factor of {factor}, from {fewer} to {more} nodes."
    zh: "“{rule}”最重要：只关掉这一条，结点数就从 {fewer} 增加到 {more}，是原来的 {factor} 倍。"
  tied:
    en: "{count} rules tie as the most important: switch off any one of them alone, and the search grows by a factor of {factor}, from {fewer} to {more} nodes."
    zh: "有 {count} 条剪枝并列最重要：只关掉其中任何一条，结点数就从 {fewer} 增加到 {more}，是原来的 {factor} 倍。"
  needed:
    en: "“{rule}” is needed: switch off that rule alone, and a search of {fewer} nodes no longer finishes within the limits."
    zh: "“{rule}”必不可少：只关掉这一条，原本 {fewer} 个结点的搜索就无法在限制内跑完。"
  several-needed:
    en: "{count} rules are needed: switch off any one of them alone, and a search of {fewer} nodes no longer finishes within the limits."
    zh: "有 {count} 条剪枝必不可少：只关掉其中任何一条，原本 {fewer} 个结点的搜索就无法在限制内跑完。"
  none-matters:
    en: "No single rule matters on this input: switch off any one alone, and the search still takes no more than {fewer} {fewer|node|nodes}."
    zh: "对这组数据，没有哪一条剪枝是必需的：只关掉任何一条，结点数都不超过 {fewer}。"
  only-rule:
    en: "Switch off “{rule}”, and the search grows by a factor of {factor}, from {fewer} to {more} nodes."
    zh: "关掉“{rule}”，结点数就从 {fewer} 增加到 {more}，是原来的 {factor} 倍。"
  only-rule-idle: {en: "“{rule}” saves no nodes on this input.", zh: "对这组数据，“{rule}”没有省下结点。"}
  program-crashes:
    en: "The program crashes as it is written, so its conditions cannot be compared. searchlab why says where."
    zh: "程序本身就会崩溃，所以无法比较各个条件。用 searchlab why 可以查看崩溃的位置。"
  program-too-long:
    en: "The program does not finish as it is written, so its conditions cannot be compared. Try a smaller input, or --seconds."
    zh: "程序本身就没有跑完，所以无法比较各个条件。请换一组小一点的数据，或者用 --seconds。"
  saves-most:
    en: "“{rule}” saves the most: without it the answer is the same, and the search grows by a factor of {factor}, from {fewer} to {more} nodes."
    zh: "“{rule}”省得最多：去掉它，答案不变，结点数从 {fewer} 增加到 {more}，是原来的 {factor} 倍。"
  saves-all:
    en: "“{rule}” saves the whole search: with it no node is needed, and without it the search takes {more} {more|node|nodes}."
    zh: "“{rule}”省下了整个搜索：有它时一个结点也不用搜，去掉它就要搜 {more} 个结点。"
  saves-most-known:
    en: "Of the runs that finish, “{rule}” saves the most: without it the search grows by a factor of {factor}, from {fewer} to {more} nodes."
    zh: "在跑完的各行里，“{rule}”省得最多：去掉它，结点数从 {fewer} 增加到 {more}，是原来的 {factor} 倍。"
  none-saves:
    en: "No condition is a pruning on this input: each one is part of the rules, or saves no nodes."
    zh: "对这组数据，没有哪个条件起到剪枝的作用：它们要么是规则的一部分，要么没有省下结点。"
  none-known-to-save:
    en: "No condition is known to be a pruning: the runs that finish change the answer, or take no more nodes."
    zh: "还不能确定哪个条件是剪枝：跑完的各行要么答案变了，要么结点数没有增加。"
  fewest:
    en: "The search is smallest with {best}, at {fewer} {fewer|node|nodes}, and {factor} times as large with {worst}."
    zh: "结点最少的是“{best}”，只要 {fewer} 个；“{worst}”是它的 {factor} 倍。"
  fewest-exact:
    en: "Of the searches that prove their answer, {best} takes the fewest nodes: {fewer}."
    zh: "在能保证答案正确的算法里，“{best}”的结点最少：{fewer} 个。"
  others-unfinished:
    en: "With {best} the search takes {fewer} {fewer|node|nodes}, while {count} other {count|run does|runs do} not finish within the limits."
    zh: "“{best}”用了 {fewer} 个结点，另有 {count} 种做法无法在限制内跑完。"
  no-other:
    en: "With {best} the search takes {fewer} {fewer|node|nodes}, and no choice here changes that."
    zh: "“{best}”用了 {fewer} 个结点，这里没有别的做法能改变这个数。"
  none-finishes: {en: "No algorithm finishes on this input within the limits.", zh: "对这组数据，没有哪种算法能在限制内跑完。"}
switches: {en: "{count} switches", zh: "{count} 个开关"}
log-scale: {en: log scale, zh: 对数刻度}
log-axis: {en: "{title} (log scale)", zh: "{title}（对数刻度）"}
nodes: {en: nodes, zh: 结点数}
ratio: {en: ratio, zh: 倍数}
input-size: {en: input size n, zh: 数据规模 n}
work:
  steps: {en: operations, zh: 运算次数}
  saving: {en: "halves + pairing = every choice {ratio}", zh: "两半 + 配对 = 整体枚举 {ratio}"}
time: {en: time, zh: 用时}
memory: {en: memory, zh: 内存}
answer: {en: answer, zh: 答案}
depth: {en: depth, zh: 深度}
counting: {en: counting, zh: 正在计数}
unfinished: {en: gave up, zh: 未跑完}
no-memory: {en: out of memory, zh: 内存不足}
already: {en: ": over {nodes} nodes", zh: "：已超过 {nodes} 个结点"}
no-result: {en: ": both runs are too long to compare", zh: "：两次搜索都太长，无法比较"}
units:
  milliseconds: "{n} ms"
  seconds: "{n} s"
  minutes: {en: "{n} min", zh: "{n} 分钟"}
  hours: {en: "{n} hours", zh: "{n} 小时"}
  days: {en: "{n} days", zh: "{n} 天"}
  years: {en: "{n} years", zh: "{n} 年"}
result: {en: ": {before} → {after} nodes", zh: "：结点数 {before} → {after}"}
same-answer: {en: ", same answer", zh: "，答案不变"}
other-answer: {en: ", another answer", zh: "，答案变了"}
legend: {en: "▲ new  ▼ gone", zh: "▲ 新增  ▼ 消失"}
now-cut: {en: "Your node is gone: the way to it is now cut here.", zh: "原来的结点没有了：通往它的路在这里被剪掉。"}
now-absent: {en: "This run never reaches your node; here is its nearest ancestor.", zh: "这次搜索不会到达原来的结点；这里是它最近的祖先。"}
correct-run: {en: the correct search, zh: 正确的搜索}
mistake-on: {en: " ! MISTAKE ", zh: " ! 有错误 "}
right-result: {en: "right: {result}", zh: "正确：{result}"}
wrong-result: {en: "with it: {result}", zh: "出错后：{result}"}
wasteful-result: {en: "with it: {result}, same answer", zh: "出错后：{result}，答案不变"}
node-count: {en: "{nodes} nodes", zh: "{nodes} 个结点"}
where-lost: {en: "w: where", zh: "w：错在哪"}
lost-here: {en: "The way to the right answer is cut at this step.", zh: "通往正确答案的路就在这一步被剪掉了。"}
strays-here: {en: "This is the first step that the correct search would not have taken.", zh: "从这一步起，它与正确的搜索不同了。"}
harmless: {en: "On this input the mistake changes nothing.", zh: "在这组输入上，这个错误没有造成任何影响。"}
no-mistake: {en: "No mistake is on. Press ! to list them.", zh: "没有打开任何错误开关。按 ! 可以列出它们。"}
pair-with: {en: Put beside this run, zh: 与哪一次搜索并排}
as-before: {en: " (as before the change)", zh: "（更改之前）"}
nodes-of: {en: "node {nodes}/{total}", zh: "结点 {nodes}/{total}"}
part-here: {en: "Here the two runs part.", zh: "两次搜索从这一步开始不同。"}
never-part: {en: "The two runs never part.", zh: "两次搜索每一步都相同。"}
no-twin: {en: "Press p first, to put a second run beside this one.", zh: "请先按 p，选一次搜索并排显示。"}
growth-axes: {en: "nodes against the size n of a random input", zh: "结点数随随机数据规模 n 的变化"}
largest: {en: largest n within 1 s, zh: 一秒内能过的最大 n}
overview-key: {en: "width: share of the run · digit: the rule that cut most there", zh: "宽度：步数占比 · 数字：剪得最多的剪枝"}
jump-to: {en: "Enter: go to step {step}", zh: "回车：跳到第 {step} 步"}
all-steps: {en: "all {steps} steps", zh: "全部 {steps} 步"}
first-steps: {en: "the first {steps} steps", zh: "前 {steps} 步"}
estimate:
  ways: {en: ways, zh: 分支}
  taken: {en: taken, zh: 随机选}
  product: {en: product, zh: 乘积}
  sum: {en: sum, zh: 累加}
  probe: {en: "probe {probe}", zh: "第 {probe} 次探路"}
  probes: {en: probes, zh: 探路次数}
  guess: {en: one probe, zh: 单次}
  average: {en: mean, zh: 平均}
  truth: {en: "true size {nodes}", zh: "真实大小 {nodes}"}
  falling: {en: "Suppose that every node of a level has as many ways on as the one that the probe met.", zh: "假设同一层每个结点的分支数，都与探路遇到的那个一样。"}
  one: {en: "One probe guesses that {algorithm} takes about {mean} nodes.", zh: "这一次探路估计 {algorithm} 约有 {mean} 个结点。"}
  mean:
    en: "By {probes} probes, {algorithm} takes about {mean} nodes (95% interval: {low} to {high})."
    zh: "探路 {probes} 次，估计 {algorithm} 约有 {mean} 个结点（95% 区间：{low} 到 {high}）。"
  rough:
    en: "{probes} probes guess {mean} nodes for {algorithm}, but that may be far off. This tree needs more probes."
    zh: "探路 {probes} 次，猜测 {algorithm} 有 {mean} 个结点，但误差可能很大。这棵树需要更多次探路。"
  time: {en: " That is about {time} at this machine's speed.", zh: "按本机速度约需 {time}。"}
  stops-early:
    en: "There is no estimate for {algorithm} here. It stops at its first solution, and a probe cannot tell how soon that comes."
    zh: "这里无法估计 {algorithm}：它找到第一个解就停止，而探路无法知道这会有多早。"
  rounds:
    en: "There is no estimate for {algorithm} here. It searches again with new limits until it finds a solution, and a probe cannot tell how many rounds that takes."
    zh: "这里无法估计 {algorithm}：它会不断更换上限重新搜索，直到找到解，而探路无法知道要搜多少轮。"
  learns:
    en: "There is no estimate for {algorithm} here. It prunes by what it has found so far, which a probe does not know. To estimate the fixed tree, switch off {rules}."
    zh: "这里无法估计 {algorithm}：它根据已经找到的结果剪枝，而探路不知道这些结果。想估计固定的那棵树，请关掉 {rules}。"
  counted: {en: "The run is short enough to count: it takes exactly {nodes} nodes.", zh: "这次搜索很短，可以直接数出来：恰好 {nodes} 个结点。"}
  other-algorithm:
    en: "By default, searchlab solves this with {usual}, which cannot be probed. What follows is about --algorithm {algorithm} only."
    zh: "searchlab 默认用 {usual} 解这组数据，它无法用探路估计。下面说的只是 --algorithm {algorithm}。"
  one-case: {en: "This is about case {case} of {count}; --case chooses another.", zh: "这里估计的是 {count} 组数据中的第 {case} 组；可用 --case 选择。"}
heuristic:
  distance: {en: true distance, zh: 真实距离}
  found-distance: {en: distance found, zh: 已知距离}
  diagonal: {en: h = distance, zh: h = 距离}
  state: {en: states, zh: 状态}
  over: {en: h too high, zh: 高估}
  none: {en: " This run uses no estimate.", zh: " 这次搜索没有使用估价函数。"}
  working: {en: "Measuring true distances: {states} states so far…", zh: "正在计算真实距离：已有 {states} 个状态……"}
  whole: {en: "Checked every state that the start can reach.", zh: "已检查从起点可达的全部状态。"}
  part: {en: "The space is too large. Checked only the {states} states nearest the start.", zh: "状态空间太大，只检查了离起点最近的 {states} 个状态。"}
  admissible: {en: "✓ h is never over the true distance.", zh: "✓ h 从不超过真实距离。"}
  untested: {en: "? No goal is among them, so h could not be set against a true distance.", zh: "? 其中没有目标状态，无法把 h 与真实距离比较。"}
  overestimates: {en: "✗ Not admissible: h overestimates.", zh: "✗ 不可采纳：h 存在高估。"}
  consistent: {en: "✓ No move lowers h by more than its cost.", zh: "✓ 每走一步，h 的减少量都不超过代价。"}
  inconsistent: {en: "✗ Not consistent: a move can lower h by more than its cost.", zh: "✗ 不一致：走一步 h 的减少量可能超过代价。"}
  too-high: {en: "In the state shown, h = {h}, yet the goal can be reached for {distance}.", zh: "图中状态的 h = {h}，而到达目标只需 {distance}。"}
  drops: {en: "In the state shown, h = {h}. The move {move} costs {cost} and leads to h = {next-h}: {h} > {cost} + {next-h}.", zh: "图中状态的 h = {h}。走 {move} 花费 {cost}，之后 h = {next-h}：{h} > {cost} + {next-h}。"}
