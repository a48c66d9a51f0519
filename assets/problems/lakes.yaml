name: {en: Counting lakes, zh: 数水塘}
judge: Luogu P1596
statement:
  en: "Each W is water. Squares of water that touch at a side or a corner belong to the same lake. How many lakes are there?"
  zh: "每个 W 是一格水。边或角相邻的水属于同一个水塘。一共有多少个水塘？"
format:
  en: "The numbers of rows and columns, up to 100; then the rows, with W for water and a dot for land. Prints the number of lakes."
  zh: "输入行数和列数（不超过 100），再输入每一行：W 是水，点是陆地。输出水塘的个数。"
example: "4 7\nWW...W.\nWW..W.W\n..W....\nW...WW.\n"
input:
  rows: {en: the number of rows, zh: 行数}
  columns: {en: the number of columns, zh: 列数}
  square: {en: a square of the field, zh: 一个格子}
  ragged:
    en: "each row needs {columns} squares, but this row or one before it has more or fewer"
    zh: "每行应有 {columns} 格，但这一行或它前面的某一行多了或少了"
water: {en: not marked, zh: 还没标记的水}
flooded: {en: "marked: lake 1", zh: 已标记：1 号水塘}
counted: {en: "counted, but no mark", zh: 数过，却没有标记}
found: {en: "lakes found: {count}", zh: "已找到 {count} 个水塘"}
keep: {en: "Go back, and leave its mark there.", zh: "退回去，标记留着。"}
unmark: {en: "Go back, and by mistake take its mark away.", zh: "退回去，却错误地擦掉了它的标记。"}
panes:
  bfs: board queue code spread prunings
why:
  iteration: {en: "Look through the field row by row, for water that has no mark.", zh: "一行一行地找还没有标记的水。"}
  enter: {en: "Go to the water at {move}, and mark it.", zh: "走到 {move} 这格水，给它打上标记。"}
  solution:
    en: "No earlier lake reached this square, so it begins lake {solutions}. Now mark all the water that is joined to it."
    zh: "之前的水塘都没有连到这一格，所以它属于第 {solutions} 个水塘。接下来标记所有与它相连的水。"
  fail: {en: "{move} was marked already, so there is nothing to do here.", zh: "{move} 早就有标记了，这里没有事可做。"}
  back: {en: "Nothing is left to try around {move}. {leaving}", zh: "{move} 的周围都看过了。{leaving}"}
  exhausted: {en: "Every square of the field has been looked at.", zh: "每一格都看过了。"}
  push-source: {en: "Looking row by row, we come to the water at {state}. Mark it, and put it in the queue.", zh: "一行一行地找，找到了 {state} 这格水。给它打上标记，放进队列。"}
  pop: {en: "Take {state} from the front of the queue, and look at the squares around it.", zh: "从队首取出 {state}，看看它周围的格子。"}
  push: {en: "{state} is water with no mark. Mark it, and put it at the back of the queue.", zh: "{state} 是还没有标记的水。给它打上标记，放到队尾。"}
  done: {en: "Finished. The number of lakes is {answer}.", zh: "搜索结束，共有 {answer} 个水塘。"}
rules:
  marked:
    name: {en: marked, zh: 已有标记}
    why: {en: "{move} is marked, so its lake has been counted already.", zh: "{move} 有标记，它所在的水塘已经数过了。"}
  seen:
    name: {en: marked, zh: 已有标记}
  undo-mark:
    name: {en: marks taken away, zh: 返回时擦掉标记}
    why: {en: "The search forgets where it has been, so it counts the same lake again.", zh: "搜索忘了自己到过哪里，同一个水塘会被重复计数。"}
