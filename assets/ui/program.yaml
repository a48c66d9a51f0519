choose: {en: choose, zh: 选择}
recurse: {en: recurse, zh: 递归}
undo: {en: undo, zh: 撤销}
mistake: {en: "WRONG: {name}", zh: "错误：{name}"}
heading: {en: "{problem}: {algorithm}", zh: "{problem}：{algorithm}"}
judged: {en: "{problem} ({judge}): {algorithm}", zh: "{judge} {problem}：{algorithm}"}
lacks-setting:
  en: "This program has nothing that matches {key}={value}."
  zh: "本程序里没有与 {key}={value} 对应的部分。"
none:
  en: "there is no program for {problem} under {algorithm}"
  zh: "{problem} 的 {algorithm} 算法没有对应的程序"
save:
  en: "To save it: `{command} > main.cpp`"
  zh: "保存到文件：`{command} > main.cpp`"
hints: {en: "`↑↓` scroll|`PgDn` more|`Esc` close", zh: "`↑↓` 滚动|`PgDn` 翻页|`Esc` 关闭"}
