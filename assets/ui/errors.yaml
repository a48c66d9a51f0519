# Messages about bad input. Each says what to change.
unreadable: {en: "cannot read this file: {reason}", zh: "无法读取这个文件：{reason}"}
unwritable: {en: "cannot write this file: {reason}", zh: "无法写入这个文件：{reason}"}
file-too-big: {en: "the file is over the limit of {most} MB", zh: "文件超过了 {most} MB 的上限"}
not-utf8: {en: "this is not UTF-8 text; save the file as UTF-8", zh: "这不是 UTF-8 文本，请把文件另存为 UTF-8 编码"}
control: {en: "there is a control character here; delete it, and save the file as plain UTF-8 text", zh: "这里有一个控制字符，请删除它，并把文件存为 UTF-8 纯文本"}
whole: {en: "'{text}' should be a whole number from {least} to {most}", zh: "“{text}”应为 {least} 到 {most} 之间的整数"}
unknown: {en: "unknown {kind} '{name}'; there is none to choose here", zh: "未知的{kind}“{name}”，这里没有可选项"}
unknown-near: {en: "unknown {kind} '{name}'; did you mean '{nearest}'?", zh: "未知的{kind}“{name}”，是否想写“{nearest}”？"}
unknown-of: {en: "unknown {kind} '{name}'; use one of: {list}", zh: "未知的{kind}“{name}”，可选：{list}"}
param-range: {en: "{name} should be a number from {least} to {most}, not '{text}'", zh: "{name} 应为 {least} 到 {most} 之间的数，而不是“{text}”"}
param-whole: {en: "{name} should be a whole number from {least} to {most}, not '{text}'", zh: "{name} 应为 {least} 到 {most} 之间的整数，而不是“{text}”"}
restarts:
  en: "{name} makes the search start again, so it cannot count with goal={goal}; use goal=first, or leave {name} out"
  zh: "{name} 会让搜索重新开始，因此不能用 goal={goal} 计数；请改用 goal=first，或去掉 {name}"
unsuited: {en: "this input is beyond what {algorithm} can take; choose another algorithm", zh: "这组输入超出了 {algorithm} 的适用范围，请换一种算法"}
kinds:
  key: {en: key, zh: 键}
  problem: {en: problem, zh: 题目}
  algorithm: {en: algorithm, zh: 算法}
  switch: {en: switch, zh: 开关}
  parameter: {en: parameter, zh: 参数}
  value: {en: value, zh: 取值}
  lesson: {en: lesson, zh: 课程}
  command: {en: command, zh: 命令}
  pane: {en: pane, zh: 窗格}
  event: {en: event, zh: 事件}
  theme: {en: theme, zh: 主题}
  language: {en: language, zh: 语言}
  format: {en: export format, zh: 导出格式}
  input-format: {en: input format, zh: 输入格式}
  question: {en: question, zh: 提问}
  option: {en: option, zh: 选项}
input:
  missing: {en: "the input ends too soon; add {what}", zh: "输入提前结束，请补上{what}"}
  extra: {en: "'{text}' is left over after a complete input; delete it, or correct the counts before it", zh: "输入已经完整，却多出了“{text}”；请删除它，或改正前面的个数"}
  extra-comma:
    en: "'{text}' is left over after a complete input; a comma parts two numbers, so write 1500 for 1,500 and 1.5 for 1,5, or correct the counts"
    zh: "输入已经完整，却多出了“{text}”；逗号会把数分成两个，1,500 请写成 1500，1,5 请写成 1.5，或改正前面的个数"
  fence: {en: "``` may only stand before and after the whole input; delete it, and any text that is not input", zh: "``` 只能出现在整个输入的开头和结尾；请删去它，以及不属于输入的文字"}
  other-format:
    en: "{fault}. If the file is {name}, add --format {format} to the command"
    zh: "{fault}。如果这个文件是 {name}，请在命令里加上 --format {format}"
  grouped: {en: "write '{text}' without the comma", zh: "“{text}”请去掉逗号"}
  whole: {en: "{what} should be a whole number from {least} to {most}, not '{text}'", zh: "{what}应为 {least} 到 {most} 之间的整数，而不是“{text}”"}
  real: {en: "{what} should be a number from {least} to {most}, not '{text}'", zh: "{what}应为 {least} 到 {most} 之间的数，而不是“{text}”"}
  character: {en: "{what} should be one of the characters {allowed}, not '{text}'", zh: "{what}应为 {allowed} 中的一个字符，而不是“{text}”"}
  repeated: {en: "{value} appears twice; each value may appear only once", zh: "{value} 出现了两次，每个数只能出现一次"}
yaml:
  syntax: {en: "bad YAML ({problem}); {hint}", zh: "YAML 语法错误（{problem}）；{hint}"}
  indent: {en: "check the indentation from line {line} on, and quote text that starts with a symbol", zh: "请检查第 {line} 行起的缩进；以符号开头的文字要加引号"}
  tab: {en: "indent with spaces, not tabs, and quote text that starts with a symbol", zh: "请用空格而不是制表符缩进；以符号开头的文字要加引号"}
  colon: {en: "from line {line}, write 'key: value' with an ASCII colon and a space, and quote text that contains ': '", zh: "第 {line} 行起，请写成“键: 值”（英文冒号加空格）；含有“: ”的文字要加引号"}
  question: {en: "inside { } or [ ], put quotes round the whole of any text that contains '?'", zh: "在 { } 或 [ ] 里，含有英文问号“?”的文字要整段加上引号"}
  unclosed: {en: "close the bracket or quote that opens on line {line}", zh: "请补全第 {line} 行开始的括号或引号"}
  repeated: {en: "the key '{key}' appears twice; keep one", zh: "键“{key}”出现了两次，请只保留一个"}
  keys: {en: "more than {most} keys in one place; remove some", zh: "同一处的键超过 {most} 个，请删去一些"}
  deep: {en: "nested more than {most} levels deep; flatten it", zh: "嵌套超过 {most} 层，请简化结构"}
  alias: {en: "aliases (*name) are not supported; write the value out, or quote text that starts with *", zh: "不支持别名（*name）；请直接写出内容，以 * 开头的文字要加引号"}
  sign:
    en: "YAML takes a word that starts with {sign} for a label, and would drop it; put the whole text in quotes"
    zh: "YAML 会把以 {sign} 开头的词当作标记而丢掉；请给整段文字加上引号"
  empty: {en: "the file is empty", zh: "文件是空的"}
  second: {en: "a second document starts here; delete the '---' line or move the rest to its own file", zh: "这里开始了第二个文档；请删除“---”这一行，或把后面的内容另存一个文件"}
  missing: {en: "'{key}' is missing; add it", zh: "缺少“{key}”，请补上"}
  want-text: {en: "plain text is expected here; quote it if it starts with [ or { or contains ': '", zh: "这里应为一段文字；若以 [ 或 { 开头，或含有“: ”，请加引号"}
  want-list: {en: "a list is expected here, such as [a, b]", zh: "这里应为列表，例如 [a, b]"}
  want-map: {en: "'key: value' lines are expected here", zh: "这里应为若干行“键: 值”"}
  wide: {en: "there is a full-width colon, comma or space here; type ':', ',' and spaces in ASCII", zh: "这里有全角的冒号、逗号或空格，请改用英文半角符号"}
