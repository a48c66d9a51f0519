name: {en: Sudoku, zh: 数独}
judge: Luogu P1784, POJ 3074
lesson: sudoku-cover
statement:
  en: "Fill the {blanks} {blanks|blank|blanks} so that each row, column and box holds {lowest} to {highest} once each."
  zh: "填满 {blanks} 个空格，使每行、每列、每宫都恰好含有 {lowest} 到 {highest}。"
several-answers: {en: "Those puzzles have several solutions.", zh: "这些数独不止一个解。"}
format:
  en: "A 9 × 9 or 4 × 4 grid, with 0 or . for a blank; rulings of | - + are ignored. Or up to 100,000 puzzles, each a line of 81 or 16 characters, up to a line 'end'. Prints the first solution in the same form, or No Solution!"
  zh: "输入 9 × 9 或 4 × 4 的方阵，0 或 . 表示空格，| - + 等分隔线会被忽略；也可以每行一题（81 或 16 个字符，至多 100000 题），以 end 结束。按同样的格式输出找到的第一个解，无解输出 No Solution!"
also-reads:
  en: "Several grids, perhaps after a count or under titles such as `Grid 01`. Comments after `#`, notes after a puzzle on its line, and .sdk files. A 16 × 16 grid in A to P, in 1 to 9 and A to G, in 0 to F, or in numbers, with - or . for a blank."
  zh: "可以连写多个方阵，前面可以有题数或“Grid 01”这样的标题。# 之后的注释、单行题目后面的备注都会被忽略，也能读 .sdk 文件。16 × 16 的数独可以用 A 到 P、1 到 9 加 A 到 G、0 到 F 或数字 1 到 16 书写，- 或 . 表示空格。"
example: |
  0 8 0 1 0 3 0 0 0
  0 2 0 0 7 9 6 4 8
  0 0 0 0 0 0 0 0 0
  7 0 0 0 2 0 5 9 0
  0 0 6 0 9 0 2 0 0
  0 9 5 0 1 0 0 0 7
  0 0 0 0 0 0 0 0 0
  5 4 1 2 3 0 0 7 0
  0 0 0 4 0 1 0 2 0
input:
  count: {en: the number of puzzles, zh: 题数}
  cell: {en: a cell, zh: 格子里的数字}
errors:
  group:
    en: "{length} cells are written together here, but there should be {group}; add or delete some, or mend the spaces"
    zh: "这里连写了 {length} 个格子，应为 {group} 个；请增删字符，或检查空格"
  count: {en: "the count is {count}, but {found} {found|puzzle follows|puzzles follow}; correct it", zh: "开头写的题数是 {count}，后面却有 {found} 道题，请改正"}
  row: {en: "this row has {count} {count|cell|cells}; a 16 × 16 grid needs 16", zh: "这一行有 {count} 格，16 × 16 的数独每行应有 16 格"}
  rows: {en: "this 16 × 16 grid ends after {count} {count|row|rows}; add the rest", zh: "这个 16 × 16 的数独只有 {count} 行，请补全"}
  symbol:
    en: "this is not like the other digits; use A to P, or 1 to 9 and A to G, or 0 to F, or 1 to 16 with spaces, and - or . for a blank"
    zh: "这个字符和其他格子的写法不一致；请统一用 A 到 P、1 到 9 加 A 到 G、0 到 F，或以空格分隔的 1 到 16，空格子写 - 或 ."
  many: {en: "there are more than {most} puzzles; split the file", zh: "题目超过了 {most} 道，请拆分文件"}
units:
  row: {en: "row {number}", zh: "第 {number} 行"}
  column: {en: "column {number}", zh: "第 {number} 列"}
  box: {en: "box {number}", zh: "第 {number} 宫"}
needs:
  cell: {en: "a digit for ({major},{minor})", zh: "({major},{minor}) 要填一个数"}
  row: {en: "digit {minor} in grid row {major}", zh: "盘面第 {major} 行要有 {minor}"}
  column: {en: "digit {minor} in grid column {major}", zh: "盘面第 {major} 列要有 {minor}"}
  box: {en: "digit {minor} in box {major}", zh: "第 {major} 宫要有 {minor}"}
masks:
  row: {en: row, zh: 行}
  column: {en: column, zh: 列}
  box: {en: box, zh: 宫}
score: {en: choices, zh: 可选的个数}
ranked: {en: "{cell}", zh: "{cell}"}
ranked-by-peers: {en: "{cell} {peers} {peers|peer|peers}", zh: "{cell} 相关空格 {peers}"}
legend: {en: "5² wave 2   _ last place", zh: "5² 第 2 批推出  _ 唯一位置"}
causes:
  choice: {en: "that cell has {choices} {choices|candidate|candidates}", zh: "这一格有 {choices} 个候选数"}
  peers: {en: "it has {choices} candidates and {peers} blank {peers|peer|peers}", zh: "这一格有 {choices} 个候选数、{peers} 个相关空格"}
  last-place: {en: "in {unit}, {wanted} has no place but {cell}", zh: "{unit}的 {wanted} 只能填在 {cell}"}
  clash: {en: "{unit} has {digit} twice, at {other} and {cell}", zh: "{unit}有两个 {digit}，分别在 {other} 和 {cell}"}
  lock: {en: "the {digit} of {unit} must be in {locked-unit}", zh: "{unit}的 {digit} 一定在{locked-unit}"}
  no-place: {en: "{unit} has no place left for {wanted}", zh: "{unit}的 {wanted} 就无处可填了"}
  no-digit: {en: "{other} has no candidate left", zh: "{other} 就没有候选数了"}
  crowd: {en: "{crowd} blanks of {unit} have only {crowd-digits} to share", zh: "{unit}有 {crowd} 个空格只能填 {crowd-digits}，不够分"}
  few-places: {en: "in {unit}, the digits {crowd-digits} have only {crowd} {crowd|place|places}", zh: "{unit}的 {crowd-digits} 只剩 {crowd} 个位置，放不下"}
refusals:
  at-once: {en: "{cell} cannot be {digit}: {reason}", zh: "{cell} 不能填 {digit}：{reason}"}
  last-place: {en: "{reason}", zh: "{reason}"}
  after-move: {en: "with {digit} in {cell}, {reason}", zh: "{cell} 填 {digit} 之后，{reason}"}
  after-forced:
    en: "{digit} in {cell} forces {forced} {forced|cell|cells}, and then {reason}"
    zh: "{cell} 填 {digit} 会推出 {forced} 格，之后 {reason}"
results:
  levels: {en: " Each level of the tree fills one blank.", zh: "搜索树的每一层填一个空格。"}
  struck: {en: " Locks strike out {struck} {struck|candidate|candidates}.", zh: "区块排除划去了 {struck} 个候选数。"}
  forced: {en: " That forces {forced} {forced|cell|cells}.", zh: "由此推出 {forced} 格。"}
  at-root: {en: " They force {forced} {forced|cell|cells}.", zh: "由它们推出 {forced} 格。"}
  none: {en: " No cell is forced.", zh: "推不出任何一格。"}
why:
  iteration: {en: "Start from the given digits.{result}", zh: "从已知数出发。{result}"}
  enter: {en: "Write {digit} in {cell}: {reason}.{result}", zh: "在 {cell} 填 {digit}：{reason}。{result}"}
  back: {en: "Nothing more to try below it: rub the {digit} out of {cell} and go back.", zh: "下面已经没有可试的了：擦掉 {cell} 的 {digit}，回溯。"}
  solution: {en: "Every cell is filled and nothing clashes: a solution.", zh: "所有格子都已填满，且没有冲突：得到一个解。"}
  fail: {en: "This grid is no good: {reason}.", zh: "这个盘面不合法：{reason}。"}
  done: {en: "Finished, after {nodes} {nodes|node|nodes}: {solutions} {solutions|solution|solutions} found.", zh: "搜索结束：共 {nodes} 个结点，找到 {solutions} 个解。"}
rules:
  candidates:
    name: {en: candidates only, zh: 只填候选数}
    why: {en: "{cell} cannot be {digit}: {unit} has one already, at {other}.", zh: "{cell} 不能填 {digit}：{unit}的 {other} 已经是 {digit}。"}
  fewest-first:
    name: {en: fewest choices first, zh: 候选最少的优先}
    why: {en: "Branch where there are fewest choices, so that the tree is narrow at the top.", zh: "在选择最少的地方分支，搜索树的上层就窄。"}
  hidden-single:
    name: {en: a digit's last place, zh: 隐性唯一数}
    why: {en: "{refusal}.", zh: "{refusal}。"}
  locked-candidates:
    name: {en: locked candidates, zh: 区块排除}
    why: {en: "{refusal}.", zh: "{refusal}。"}
  propagate:
    name: {en: fill all forced cells, zh: 约束传播}
    why: {en: "{refusal}.", zh: "{refusal}。"}
  most-peers:
    name: {en: most blank peers first, zh: 相关空格最多的优先}
    why: {en: "Of the cells with fewest choices, take the one with most blanks in its row, column and box.", zh: "候选数一样少时，先猜同行、同列、同宫里空格最多的那一格。"}
  pigeonhole:
    name: {en: pigeonhole test, zh: 抽屉原理}
    why: {en: "{refusal}.", zh: "{refusal}。"}
