# The dancing-links engine's words. A problem may give its own for any of these keys.
algorithms:
  dlx: {en: dancing links, zh: 舞蹈链}
params:
  branch: {en: branch on, zh: 分支对象}
panes:
  dlx: board choice links silhouette prunings tree
pane-names:
  choice: {en: One row of the matrix, zh: 矩阵的一行}
  ring: {en: One ring, zh: 一条循环链表}
  links: {en: Links, zh: 十字链表}
  undo: {en: Assignments, zh: 指针赋值}
  matrix: {en: Whole matrix, zh: 矩阵全貌}
coarse-steps: iteration branch enter cut solution better cover uncover back done
score: {en: rows left, zh: 剩余行数}
still: {en: This step moves no link., zh: 这一步没有改动指针。}
unlinked: {en: "undo stack, newest on top", zh: 撤销栈（最新的在上）}
left: {en: "{rows} × {columns} remain", zh: "还剩 {rows} 行 {columns} 列"}
meaning: {en: " ({text})", zh: "（{text}）"}
root: {en: "root {x}", zh: "表头 {x}"}
header: {en: "header {x}", zh: "列首 {x}"}
node: {en: "node {x}", zh: "链表结点 {x}"}
has: {en: "column {c} has {size} {size|row|rows}", zh: "{c} 列还有 {size} 行"}
points:
  up: {en: "{from} points up to {to}", zh: "{from} 向上指向{to}"}
  down: {en: "{from} points down to {to}", zh: "{from} 向下指向{to}"}
  left: {en: "{from} points left to {to}", zh: "{from} 向左指向{to}"}
  right: {en: "{from} points right to {to}", zh: "{from} 向右指向{to}"}
ring:
  column: {en: "column {name}", zh: "{name} 列"}
  row: {en: "row {name}", zh: "{name} 这一行"}
  headers: {en: open columns, zh: 未覆盖的列}
  header: {en: header, zh: 列首}
  root: {en: root, zh: 表头}
  up: {en: up, zh: 上}
  down: {en: down, zh: 下}
  left: {en: left, zh: 左}
  right: {en: right, zh: 右}
  hidden: {en: " ({count} hidden)", zh: "（省略 {count} 个）"}
  back: {en: put back, zh: 接回原处}
choice:
  empty: {en: no row left, zh: 一行也不剩}
why:
  linked:
    en: "The matrix has {rows} {rows|row|rows} and {columns} {columns|column|columns}. Each of its {ones} ones is a node with four links."
    zh: "矩阵有 {rows} 行 {columns} 列。其中 {ones} 个 1 各是一个链表结点，带上下左右四个指针。"
  row-limit:
    en: "Iteration {iteration}: look for a cover of at most {limit} {limit|row|rows}."
    zh: "第 {iteration} 轮：寻找不超过 {limit} 行的覆盖。"
  row-estimate:
    en: "Iteration {iteration}: look for a cover of at most {limit} {limit|row|rows}. The estimate here is h = {h}."
    zh: "第 {iteration} 轮：寻找不超过 {limit} 行的覆盖。此处的估价 h = {h}。"
  branch:
    en: "Branch on column {c}{meaning}: it has {size} {size|row|rows} left, and none in the ring has fewer."
    zh: "在 {c} 列{meaning}上分支：它只剩 {size} 行，别的列都不比它少。"
  branch-first:
    en: "Branch on the first column left, {c}{meaning}. It has {size} {size|row|rows}."
    zh: "在剩下的第一列 {c}{meaning}上分支，它有 {size} 行。"
  branch-empty:
    en: "Column {c}{meaning} has no row left, so nothing can cover it: a dead end."
    zh: "{c} 列{meaning}一行都不剩，没有办法覆盖它：此路不通。"
  take: {en: "Take row {move} for column {c}{meaning}.", zh: "选 {move} 这一行来覆盖 {c} 列{meaning}。"}
  take-within:
    en: "Take row {move} for column {c}: g + h = {g} + {h} = {f} is within the limit {limit}."
    zh: "选 {move} 这一行来覆盖 {c} 列：g + h = {g} + {h} = {f}，没有超过上限 {limit}。"
  cover-chosen:
    en: "Cover column {c}: its header leaves the ring, and {before} and {after} now point at each other."
    zh: "删除 {c} 列：列首离开横向链表，{before} 和 {after} 直接相连。"
  cover-last:
    en: "Cover column {c}, the last in the ring: the root, 0, now points at itself."
    zh: "删除 {c} 列。它是链表里的最后一列，表头 0 现在指向自己。"
  cover:
    en: "Row {move} also covers column {c}{meaning}: its header leaves the ring."
    zh: "{move} 这一行也覆盖了 {c} 列{meaning}：列首离开横向链表。"
  cover-secondary:
    en: "Row {move} uses up column {c}{meaning}. It is secondary, so its header was never in the ring."
    zh: "{move} 这一行占用了 {c} 列{meaning}。它是次要列，列首本来就不在横向链表里。"
  unlink:
    en: "Row {owner} has a 1 in column {c}, so its node {x} leaves column {home}. The ring closes behind it."
    zh: "{owner} 在 {c} 列有 1，所以它的链表结点 {x} 离开 {home} 列。链表绕过它，重新接上。"
  unlink-last:
    en: "Row {owner} has a 1 in column {c}, so its node {x} leaves column {home}. Only the header is left there."
    zh: "{owner} 在 {c} 列有 1，所以它的链表结点 {x} 离开 {home} 列。这一列空了，列首指向自己。"
  unlink-sideways:
    en: "Column {c} is done with, so node {x} leaves row {owner}. The rest of that row can still be taken."
    zh: "{c} 列已被覆盖，所以链表结点 {x} 离开 {owner} 这一行。这一行的其余部分仍然可选。"
  relink:
    en: "Node {x} still points up to {before-node} and down to {after-node}, so it can step back into column {home}."
    zh: "链表结点 {x} 向上还指着{before-node}，向下还指着{after-node}，所以能回到 {home} 列。"
  relink-sideways:
    en: "Node {x} still points at {before} and {after}, so it can step back into row {owner}."
    zh: "链表结点 {x} 的指针还指着 {before} 和 {after}，凭这一点就能回到 {owner} 这一行。"
  uncover:
    en: "Column {c} is uncovered: its header is back in the ring of headers."
    zh: "{c} 列恢复完毕：它的列首回到了环里。"
  uncover-secondary: {en: "The secondary column {c} is free again.", zh: "次要列 {c} 恢复完毕。"}
  uncover-misordered:
    en: "Column {c} is uncovered, in the order that the columns were covered. It should be the reverse."
    zh: "按删除时的顺序恢复了 {c} 列。正确的做法是逆序。"
  solution: {en: "The ring of headers is empty: every column is covered, by {depth} {depth|row|rows}.", zh: "列首链表空了：{depth} 行覆盖了所有的列。"}
  drop: {en: "All that row {move} unlinked is back: drop it, and return to column {c}.", zh: "{move} 这一行摘下的链表结点都已恢复：撤销它，回到 {c} 列。"}
  no-more-rows:
    en: "The limit of {limit} {limit|row|rows} is used up, and columns were left: drop row {move}."
    zh: "{limit} 行的上限已经用完，还有列没覆盖：撤销 {move} 这一行。"
  done:
    en: "Finished, after {nodes} {nodes|node|nodes} of the search tree. The answer: {answer}"
    zh: "搜索结束，共 {nodes} 个搜索树结点。答案：{answer}"
  tangled:
    en: "The links are so tangled that a list no longer leads back to its start. A real program would hang here."
    zh: "指针已经乱了，有一条链表再也绕不回起点。真正的程序会在这里死循环。"
rules:
  fewest-first:
    name: {en: fewest rows first, zh: 行数最少的列优先}
    why: {en: "Branch on the column with the fewest rows, so that a dead end shows at once.", zh: "在行数最少的列上分支，走不通时立刻就能发现。"}
  m7-same-order:
    name: {en: restored in the same order, zh: 恢复时没有逆序}
    why: {en: "A row's columns are uncovered from left to right, just as they were covered.", zh: "恢复一行的各列时仍然从左到右，和删除时的顺序一样。"}
asks:
  column:
    prompt: {en: "Which column will the search branch on next?", zh: "接下来会在哪一列上分支？"}
    event: branch
    options: "{other-columns}"
    reasons: "{column-reasons}"
    answer: "{best-columns}"
  column-ahead:
    prompt: {en: "Once this row is covered, which column will the search branch on?", zh: "这一行删完之后，会在哪一列上分支？"}
    event: branch
    needs: "{move}"
    stand: enter
    options: "{other-columns}"
    reasons: "{column-reasons}"
    answer: "{best-columns}"
  next-unlink:
    prompt: {en: "Which node is unlinked next? Type its number.", zh: "下一个被摘下的是哪个链表结点？请输入编号。"}
    event: unlink
    answer: "{x}"
  next-relink:
    prompt: {en: "Which node is put back next? Type its number.", zh: "下一个接回去的是哪个链表结点？请输入编号。"}
    event: relink
    answer: "{x}"
