name: {en: Route on a map, zh: 网格寻路}
statement:
  en: "Find the cheapest route from S to G. Cells are named (column, row), from 0."
  zh: "求从 S 到 G 的最短路。格子记作（列, 行），从 0 数起。"
format:
  en: "A maze: rows of `.` floor, `#` wall, `1` to `9` the cost of entering, one `G` and one or more `S`; moves go four ways. Or a Moving AI map (`type octile`, `height H`, `width W`, `map`, rows) followed by lines `start X Y goal X Y`; moves go eight ways, and cut no corners. Up to 2048 a side. Prints each cost, or -1."
  zh: "迷宫：每行由 .（空地）、#（墙）、1 到 9（进入该格的代价）、一个 G 和至少一个 S 组成，四方向移动。或者 Moving AI 地图（type octile、height H、width W、map、各行），后接若干行“start X Y goal X Y”，八方向移动，不能贴墙角斜走。边长不超过 2048。输出每个最短路，无解输出 -1。"
example: |
  type octile
  height 8
  width 14
  map
  ..............
  ......@@@.....
  ........@.....
  ........@.....
  ........@.....
  ....@@@@@..@@.
  ...........@..
  ..............
  start 1 3 goal 12 3
input:
  keyword: {en: a keyword, zh: 关键字}
  expected: {en: "the word '{word}' is expected here", zh: "这里应写“{word}”"}
  height: {en: the height, zh: 高度}
  width: {en: the width, zh: 宽度}
  cell: {en: a cell of the map, zh: 地图的格子}
  x: {en: the column X, zh: 列号 X}
  y: {en: the row Y, zh: 行号 Y}
  blocked: {en: "column {x}, row {y} is blocked; choose an open cell", zh: "第 {x} 列第 {y} 行是障碍，请换一个空格子"}
  ragged: {en: "this row has {length} cells, but the map is {width} wide; write floor as '.', not as a space", zh: "这一行有 {length} 格，而地图宽 {width}；空地请写“.”，不要用空格"}
  too-big: {en: "a maze may be {most} cells a side at most", zh: "迷宫的边长不能超过 {most}"}
  ends: {en: "a maze needs at least one S and exactly one G", zh: "迷宫里要有至少一个 S 和恰好一个 G"}
rules:
  diagonal-first:
    name: {en: diagonal steps first, zh: 先斜走再直走}
    why:
      en: "{state} can be reached as cheaply without passing {parent}, or by going diagonally sooner."
      zh: "不经过 {parent}，或者早一点斜走，也能以不更大的代价到达 {state}。"
  jump-points:
    name: {en: jump to turning points, zh: 跳点搜索}
    why:
      en: "going {move} meets a wall after {length} {length|cell|cells}, with no corner or goal in sight: push none of them."
      zh: "朝 {move} 走 {length} 格就撞墙，沿途看不到拐角和终点：一格也不用入队。"
