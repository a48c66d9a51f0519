# The text of the memo pane.
most: {en: most, zh: 最大}
least: {en: least, zh: 最小}
depth: {en: depth, zh: 步数}
holds:
  finish: {en: "{extreme} {name} still to come", zh: "从各状态往后的{extreme}{name}"}
  arrival: {en: "{extreme} {name} on arrival", zh: "到达各状态时的{extreme}{name}"}
  seen: {en: states seen before, zh: 到过的状态}
"off": {en: "switched off: nothing is stored", zh: 记忆化已关闭，什么也不记}
keys: {en: state, zh: 状态}
newest: {en: "{keys} (newest only)", zh: "{keys}（只列最新的）"}
unnamed: {en: "as at step {step}", zh: "第 {step} 步的状态"}
this-state: {en: this state, zh: 当前状态}
earlier: {en: before, zh: 之前}
now: {en: now, zh: 现在}
rest: {en: "rest +{stored}", zh: "往后 +{stored}"}
verdicts:
  unknown: {en: "Not in the memo: search it", zh: 表里没有，需要搜索}
  solved: {en: "✓ Searched: store {stored}", zh: "✓ 搜完了，记下 {stored}"}
  failed: {en: "✓ Searched: store \"no solution\"", zh: ✓ 搜完了，记下“无解”}
  reused: {en: "✗ No search: {now} + {stored} = {sum}", zh: "✗ 不必再搜：{now} + {stored} = {sum}"}
  dead-end: {en: "✗ Known to have no solution", zh: ✗ 已知无解，不必再搜}
  new: {en: "✓ A new state: store {now}", zh: "✓ 新状态，记下 {now}"}
  better: {en: "✓ {now} {sign} {stored}: better, so go on", zh: "✓ {now} {sign} {stored}，更优，继续搜"}
  no-better: {en: "✗ {now} {sign} {stored}: no better, so cut", zh: "✗ {now} {sign} {stored}，并不更优，剪掉"}
  noted: {en: "✓ A new state: store it", zh: ✓ 新状态，记下来}
  seen: {en: "✗ Seen before, so cut", zh: ✗ 之前到过，剪掉}
