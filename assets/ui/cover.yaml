# The words in the pictures of a covering problem's matrix.
size: {en: size, zh: 行数}
left: {en: rows left, zh: 还剩几行}
chosen: {en: chosen, zh: 已选}
clashes: {en: "clashes in {c}", zh: "{c} 列冲突"}
copy: {en: "same as r{row}", zh: "与 r{row} 相同"}
banned: {en: already tried, zh: 已经试过}
# What each kind of column demands, as a heading of two short lines.
sudoku:
  cell: {en: "a digit\nin ({major},{minor})", zh: "({major},{minor}) 格\n要填数"}
  row: {en: "{minor} in\nrow {major}", zh: "第 {major} 行\n要有 {minor}"}
  column: {en: "{minor} in\ncolumn {major}", zh: "第 {major} 列\n要有 {minor}"}
  box: {en: "{minor} in\nbox {major}", zh: "第 {major} 宫\n要有 {minor}"}
queens:
  R: {en: "one in\nrank {number}", zh: "第 {number} 行\n恰好 1"}
  F: {en: "one in\nfile {number}", zh: "第 {number} 列\n恰好 1"}
  A: {en: "one\nalong ╱", zh: "这条 ╱\n恰好 1"}
  B: {en: "one\nalong ╲", zh: "这条 ╲\n恰好 1"}
  secondary:
    A: {en: "0 or 1\nalong ╱", zh: "这条 ╱\n至多 1"}
    B: {en: "0 or 1\nalong ╲", zh: "这条 ╲\n至多 1"}
