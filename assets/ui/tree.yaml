# The text of the tree and the outline, and of the sentence at a cut.
cut-by: {en: "Cut by '{rule-name}': ", zh: "剪枝{rule-label}（{rule-name}）："}
saved:
  exact: {en: " With only this rule off: {saved} more {saved|node|nodes}.", zh: "只关掉这一条，会多 {saved} 个结点。"}
  at-least: {en: " With only this rule off: at least {saved} more {saved|node|nodes}.", zh: "只关掉这一条，至少多 {saved} 个结点。"}
  about: {en: " With only this rule off: an estimated {saved} more nodes.", zh: "只关掉这一条，估计多约 {saved} 个结点。"}
  a-push: {en: " It would never be popped.", zh: "它本来也等不到出队。"}
  nothing: {en: " '{rule-name}' would cut it too.", zh: "“{rule-name}”也能剪掉它。"}
hidden-levels: {en: "{count} {count|level|levels} not shown", zh: "省略 {count} 层"}
nodes: {en: "{count} {count|node|nodes}", zh: "{count} 个结点"}
cost: {en: cost, zh: 代价}
legend:
  twin: {en: the same state as now, zh: 与当前相同的状态}
  holds-twin: {en: holds the same state, zh: 里面有相同的状态}
  meeting: {en: where the two sides meet, zh: 两边相遇的状态}
  f: {en: "`f` = g + h", zh: "`f` = g + h"}
  g: {en: "`g` {name} so far", zh: "`g` 当前{name}"}
  ghost: {en: "nodes added if only that rule is off", zh: "只关掉这一条剪枝会多出的结点"}
  appeared: {en: new since the switch, zh: 切换后新增}
  vanished: {en: cut since the switch, zh: 切换后剪掉}
  folded: {en: "folded: {count} {count|node|nodes}", zh: "折叠了 {count} 个结点"}
  closed: {en: folded, zh: 已折叠}
  solved: {en: solution, zh: 解}
  failed: {en: dead end, zh: 走不通}
  stub: {en: more branches, zh: 还有分支}
  now: {en: now, zh: 当前}
  path: {en: path, zh: 当前路径}
  left: {en: searched, zh: 已搜完}
  untried: {en: to try, zh: 还没试}
  popped: {en: popped, zh: 已出队}
  pushed: {en: pushed, zh: 入过队}
  queued: {en: queued, zh: 在队列里}
