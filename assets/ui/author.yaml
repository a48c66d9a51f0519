# The words of the board editor, of saving and of reloading.
title: {en: "Your own board · {problem}", zh: "自己的数据 · {problem}"}
by-lines: {en: Input · as text, zh: 输入 · 按文本编辑}
by-cells: {en: Input · cell by cell, zh: 输入 · 逐格编辑}
last-good: {en: The last good board, zh: 上一个合法的局面}
good: {en: "✓ A good input, of {count} {count|case|cases}.", zh: "✓ 输入合法，共 {count} 组数据。"}
fault: {en: "✗ Line {line}, column {column}: {text}", zh: "✗ 第 {line} 行第 {column} 列：{text}"}
empty: {en: "Type or paste an input in the format above.", zh: "请按上面的格式输入或粘贴数据。"}
unread: {en: "This input is large, so it is checked only when you run it.", zh: "数据较大，运行时才会检查。"}
holding: {en: "Move to another cell and press Space to swap the two.", zh: "移到另一格再按空格，两格就会交换。"}
no-undo: {en: "There is nothing to undo.", zh: "没有可以撤销的修改。"}
kept: {en: "Your other input is kept: F4, then Ctrl-Z, brings it back.", zh: "刚才的数据还留着：按 F4 再按 Ctrl-Z 即可找回。"}
random-title: {en: "Size ({least} to {most}), then a seed if you like", zh: "规模（{least} 到 {most}），后面可以再写一个种子"}
want-size:
  en: "Type a size from {least} to {most}, and after a space any whole number as the seed: {small} 42"
  zh: "请输入 {least} 到 {most} 之间的规模；种子是任意整数，用空格隔开，如：{small} 42"
drawn: {en: "A random board of size {size}, from seed {seed}.", zh: "随机数据：规模 {size}，种子 {seed}。"}
file-title: {en: The path of an input file, zh: 输入文件的路径}
no-file:
  en: "There is no such file. The path starts from the folder in which searchlab was started, or from ~/."
  zh: "没有这个文件。路径从启动 searchlab 的目录算起，也可以用 ~/ 开头。"
unsuited: {en: "This input is beyond {old}, so {new} runs it.", zh: "这组数据超出了 {old} 的适用范围，已改用 {new}。"}
no-board: {en: "This run has no board to change or save.", zh: "这次搜索没有可以修改或保存的局面。"}
hints:
  lines: {en: "`F4` or `Ctrl-D` run|`Tab` cell by cell|`Esc` back", zh: "`F4` 或 `Ctrl-D` 运行|`Tab` 逐格编辑|`Esc` 返回"}
  cells: {en: "`Enter` run|`←→↑↓` move, type to change|`Space` swap|`Tab` as text|`Esc` back", zh: "`回车` 运行|`←→↑↓` 移动，直接输入修改|`空格` 交换|`Tab` 按文本|`Esc` 返回"}
  editor: {en: "`Ctrl-Z` undo|`Ctrl-U` clear|`Ctrl-R` random|`Ctrl-O` open a file", zh: "`Ctrl-Z` 撤销|`Ctrl-U` 清空|`Ctrl-R` 随机生成|`Ctrl-O` 打开文件"}
  back: {en: "`PgUp` lesson", zh: "`PgUp` 回到课程"}
  own: {en: "`F4` edit", zh: "`F4` 改数据"}

save-title: {en: Save as the lesson file, zh: 存为课程文件}
want-name: {en: "Type a name for the file.", zh: "请输入文件名。"}
exists: {en: "{file} exists already.", zh: "{file} 已经存在。"}
rename: {en: "Keep it, and choose another name", zh: 保留它，另起一个名字}
replace: {en: Replace it, zh: 覆盖它}
saved: {en: "Saved {file}.", zh: "已保存 {file}。"}
saved-fewer: {en: "Saved {file}, with the {count} {count|pane that fits|panes that fit} at 80x24.", zh: "已保存 {file}，只保留了 80x24 下放得下的 {count} 个窗格。"}
saved-failing: {en: "Saved {file}, but check says: {text}", zh: "已保存 {file}，但 check 提示：{text}"}
not-there: {en: "Still on the way to that step. Wait, or press Esc, and then save.", zh: "还在计算这一步。请稍等，或按 Esc 停下后再保存。"}
in-ghost: {en: "A ghost cannot be saved. Press Esc to go back to the real search.", zh: "幽灵子树无法保存。请按 Esc 回到真实的搜索。"}
saved-heading:
  en: "# Open this lesson with `searchlab FILE`. It reloads whenever you save it.\n"
  zh: "# 用 `searchlab 文件名` 打开这一课；每次保存后会自动重新载入。\n"
saved-say:
  en: "    # say: What to notice at this step.\n"
  zh: "    # say: 这一步值得注意的地方。\n"

reloaded: {en: "Reloaded.", zh: "已重新载入。"}
broken: {en: "Not reloaded: this is the last good version", zh: 未能重新载入：仍显示上一个正确的版本}
faulty: {en: This page needs mending, zh: 这一页需要修改}
