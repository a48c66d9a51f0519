# What can be wrong with a lesson.
one-of: {en: "give one of '{a}' and '{b}' here, not both or neither", zh: "“{a}”和“{b}”在这里只能二选一"}
too-many: {en: "give at most {most} here", zh: "这里最多写 {most} 项"}
choices: {en: "give from 2 to {most} choices", zh: "选项应有 2 到 {most} 个"}
pages: {en: "give from 1 to {most} pages", zh: "页数应在 1 到 {most} 之间"}
panes: {en: "give from 1 to {most} panes", zh: "窗格应有 1 到 {most} 个"}
board-block: {en: "write 'board: |' here, or YAML takes a row that starts with # for a comment", zh: "这里请写成“board: |”，否则以 # 开头的行会被 YAML 当成注释"}
not-plain: {en: "{file} is not an ordinary file", zh: "{file} 不是普通文件"}
board-file: {en: "{file}: {reason}; the path starts from the lesson's folder", zh: "{file}：{reason}；路径从课程文件所在的目录算起"}
newer: {en: "format {format} is from a newer searchlab; upgrade to open this lesson", zh: "格式 {format} 来自更新版本的 searchlab，请升级后再打开"}
same: {en: "'same' is for `goto`, on a page with the same board as the one before", zh: "“same”只能用于 `goto`，且本页的棋盘须与上一页相同"}
case: {en: "this input has only {count} {count|case|cases}", zh: "这份输入只有 {count} 组数据"}
untranslated: {en: "a translation is missing; give this text as {en: ..., zh: ...}", zh: "缺少翻译；请把这段文字写成 {en: ..., zh: ...}"}
never: {en: "what this '{key}' waits for never happens on this board with these switches; change one of them", zh: "在这个棋盘和这组开关下，“{key}”等待的事件不会发生；请修改其中之一"}
no-fact: {en: "'{name}' has no value at this page's step; use a total such as total.nodes, or one of: {list}", zh: "“{name}”在本页所在的步骤没有值；可以用 total.nodes 这样的总计，或者：{list}"}
near-fact: {en: "'{name}' has no value here; did you mean '{nearest}'?", zh: "“{name}”在这里没有值，是否想写“{nearest}”？"}
bad-question: {en: "this question names a value that does not exist, or its answer is not a number", zh: "这道题引用了不存在的值，或者答案不是数字"}
no-total: {en: "'{name}' cannot be expected; use answer, value, nodes, steps, solutions, iterations, cuts or cuts.RULE, on a run that ends", zh: "无法检查“{name}”；请用 answer、value、nodes、steps、solutions、iterations、cuts 或 cuts.开关名，且搜索须能结束"}
unexpected: {en: "{name} is '{got}', not the '{wanted}' expected; correct the lesson", zh: "{name} 实际是“{got}”，不是预期的“{wanted}”；请修改课程"}
too-long: {en: "this page's text ({language}) does not fit at 80x24; shorten it, or split the page", zh: "本页文字（{language}）在 80x24 下放不下；请缩短或拆成两页"}
slide-too-long: {en: "this slide ({language}) does not fit at 80x24; shorten it, or split it", zh: "这张幻灯片（{language}）在 80x24 下放不下；请缩短或拆成两页"}
slide-too-wide: {en: "code or a table on this slide ({language}) is too wide at 80x24; keep a line of code within 68 cells", zh: "这张幻灯片（{language}）的代码或表格在 80x24 下太宽；每行代码请不要超过 68 列"}
not-on-slide: {en: "a slide shows no search, so it cannot have this '{key}'; move it to a page of its own", zh: "幻灯片不显示搜索，不能带这个“{key}”；请把它移到单独的一页"}
no-room: {en: "the pane '{pane}' has no room on this page ({language}) at 80x24; show fewer panes or less text", zh: "本页（{language}）在 80x24 下放不下窗格“{pane}”；请减少窗格或文字"}
not-cut: {en: not cut, zh: 不会被剪}
toggles: {en: "give at most {most} toggles on a page", zh: "一页最多 {most} 个 toggles"}
endless:
  en: "'{name}' needs a whole run, which is too long to finish; use a smaller board"
  zh: "“{name}”需要把搜索跑完，但它太长了；请换小一些的数据"
