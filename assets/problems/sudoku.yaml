name: {en: Sudoku, zh: 数独}
judge: Luogu P1784, POJ 3074
lesson: sudoku-cover
statement:
  en: "Fill the {blanks} {blanks|blank|blanks} so that each row, column and box holds 1 to {side} once each."
  zh: "填满 {blanks} 个空格，使每行、每列、每宫都恰好含有 1 到 {side}。"
format:
  en: "A 9 × 9 or 4 × 4 grid, with 0 or . for a blank; rulings of | - + are ignored. Or up to 100,000 puzzles, each a line of 81 or 16 characters, up to a line 'end'. Prints the first solution in the same form, or No Solution!"
  zh: "输入 9 × 9 或 4 × 4 的方阵，0 或 . 表示空格，| - + 等分隔线会被忽略；也可以每行一题（81 或 16 个字符，至多 100000 题），以 end 结束。按同样的格式输出找到的第一个解，无解输出 No Solution!"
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
  cell: {en: a cell, zh: 格子里的数字}
errors:
  group:
    en: "{length} cells are written together here, but there should be {group}; add or delete some, or mend the spaces"
    zh: "这里连写了 {length} 个格子，应为 {group} 个；请增删字符，或检查空格"
  many: {en: "there are more than {most} puzzles; split the file", zh: "题目超过了 {most} 道，请拆分文件"}
units:
  row: {en: "row {number}", zh: "第 {number} 行"}
  column: {en: "column {number}", zh: "第 {number} 列"}
  box: {en: "box {number}", zh: "第 {number} 宫"}
needs:
  cell: {en: "a digit for ({major},{minor})", zh: "({major},{minor}) 要填一个数"}
  row: {en: "a {minor} in grid row {major}", zh: "盘面第 {major} 行要有 {minor}"}
  column: {en: "a {minor} in grid column {major}", zh: "盘面第 {major} 列要有 {minor}"}
  box: {en: "a {minor} in box {major}", zh: "第 {major} 宫要有 {minor}"}
masks:
  row: {en: row, zh: " 行"}
  column: {en: col, zh: " 列"}
  box: {en: box, zh: " 宫"}
  free: {en: try, zh: " 试"}
score: {en: choices, zh: 可选的个数}
choices: {en: "that cell has {count} {count|candidate|candidates}", zh: "这一格有 {count} 个候选数"}
hidden: {en: "in {unit}, {wanted} has no place but {cell}", zh: "{unit}的 {wanted} 只能填在 {cell}"}
homeless: {en: "with {digit} in {cell}, {unit} has no place left for {wanted}", zh: "{cell} 填 {digit} 之后，{unit}的 {wanted} 就无处可填了"}
why:
  iteration: {en: "Start from the clues. Each level of the tree fills one blank.", zh: "从已知数出发。搜索树的每一层填一个空格。"}
  enter: {en: "Write {digit} in {cell}: {reason}.", zh: "在 {cell} 填 {digit}：{reason}。"}
  back: {en: "Nothing more to try below it: rub the {digit} out of {cell} and go back.", zh: "下面已经没有可试的了：擦掉 {cell} 的 {digit}，回溯。"}
  solution: {en: "Every cell is filled and nothing clashes: a solution.", zh: "所有格子都已填满，且没有冲突：得到一个解。"}
  fail: {en: "This grid is no good: {unit} has {digit} twice, at {other} and {cell}.", zh: "这个盘面不合法：{unit}有两个 {digit}，分别在 {other} 和 {cell}。"}
  done: {en: "Finished, after {nodes} {nodes|node|nodes}: {solutions} {solutions|solution|solutions} found.", zh: "搜索结束：共 {nodes} 个结点，找到 {solutions} 个解。"}
rules:
  candidates:
    name: {en: candidates only, zh: 只填候选数}
    why: {en: "{cell} cannot be {digit}: {unit} has one already, at {other}.", zh: "{cell} 不能填 {digit}：{unit}的 {other} 已经是 {digit}。"}
  fewest-first:
    name: {en: fewest choices first, zh: 选择最少的优先}
    why: {en: "Branch where there are fewest choices, so that the tree is narrow at the top.", zh: "在选择最少的地方分支，搜索树的上层就窄。"}
  hidden-single:
    name: {en: a digit's last place, zh: 隐性唯一数}
    why: {en: "{reason}.", zh: "{reason}。"}
code:
  dfs: |
    bool dfs(int left) {
      if (!left) return valid();            @solution,fail
      int p = firstBlank();                 @!fewest-first
      int p = fewestCandidates();           @fewest-first
      int only = lastPlace(p); // may move p @hidden-single
      int r = p / n, c = p % n, b = box[p];
      for (int d = 1; d <= n; d++) {
        if ((R[r]|C[c]|B[b]) >> d & 1) continue; @candidates d = {digit}
        if (only && d != only) continue;    @hidden-single d = {digit}
        put(p, d); // sets bit d of R, C, B @choose {move}
        if (dfs(left - 1)) return true;     @recurse
        erase(p, d);                        @undo {move}
      }
      return false;
    }
