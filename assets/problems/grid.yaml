name: {en: Route on a map, zh: 网格寻路}
also-called: {en: maze, zh: 迷宫}
statement:
  en: "Find the cheapest route from S to G. Cells are named (row, column), from 0."
  zh: "求从 S 到 G 的最短路。格子记作（行, 列），从 0 数起。"
format:
  en: "A maze: rows of `.` floor, `#` wall, `1` to `9` the cost of entering, one `G` and one or more `S`; moves go four ways. Or a Moving AI map (`type octile`, `height H`, `width W`, `map`, rows) followed by lines `start X Y goal X Y`; moves go eight ways, and cut no corners. Up to 2048 a side. Prints each cost, or -1."
  zh: "迷宫：每行由 .（空地）、#（墙）、1 到 9（进入该格的代价）、一个 G 和至少一个 S 组成，四方向移动。或者 Moving AI 地图（type octile、height H、width W、map、各行），后接若干行“start X Y goal X Y”，八方向移动，不能贴墙角斜走。边长不超过 2048。输出每个最短路，无解输出 -1。"
also-reads:
  en: "Mazes with spaces for floor, with `A` and `B` or `S` and `E` for the ends, or with Pacman's `%`, `P` and one `.` of food. A Moving AI scenario (.scen), with its map in the same folder. A map with no `start` line gets a start and a goal far apart. On a map, `W` is water: a route that starts there stays on it, and no other enters it."
  zh: "迷宫也可以用空格表示空地，用 A、B 或 S、E 表示起点和终点，或用吃豆人的 %、P 和一颗豆子（.）。还可以打开 Moving AI 的场景文件（.scen），地图要放在同一个目录里。没有 start 行的地图会自动选一对相距很远的起点和终点。地图里的 W 是水：从水上出发的路线只能走水面，其他路线不能下水。"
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
# The map is the picture of these searches, so it gets the room that their tree would take.
panes:
  bfs: board queue prunings code
  dijkstra: board queue prunings code
  astar: board queue prunings code
input:
  version: {en: "the scenario's version", zh: 场景文件的版本号}
  bucket: {en: "a query's bucket", zh: 询问的分组编号}
  map: {en: "the map's name", zh: 地图的文件名}
  no-map: {en: "cannot find this scenario's map; put {name} in the same folder", zh: "找不到这个场景的地图；请把 {name} 放到同一个目录里"}
  bad-map: {en: "in this scenario's map, {fault}", zh: "这个场景的地图有误：{fault}"}
  other-size: {en: "the map has {height} rows and {width} columns; use the map that this scenario was made for", zh: "地图有 {height} 行 {width} 列，与这里不符；请换用和这个场景配套的地图"}
  other-map: {en: "this line names a second map; keep one map to a file", zh: "这一行用到了另一张地图；一个文件只能用一张地图"}
  many: {en: "there are more than {most} queries; split the file", zh: "询问超过了 {most} 个，请拆分文件"}
  solid: {en: "this map has no open cell; write some as '.'", zh: "这张地图没有空地，请把一些格子改成“.”"}
  chosen: {en: "the map has no query, so this one was chosen: {query}", zh: "地图没有给出起点和终点，已自动选为：{query}"}
  food: {en: "a Pacman maze needs exactly one dot, as the goal; eating several is a different problem", zh: "吃豆人迷宫里要有恰好一颗豆子（.）作为终点；吃完多颗豆子是另一个问题"}
  keyword: {en: a keyword, zh: 关键字}
  expected: {en: "the word '{word}' is expected here", zh: "这里应写“{word}”"}
  height: {en: the height, zh: 高度}
  width: {en: the width, zh: 宽度}
  cell: {en: a cell of the map, zh: 地图的格子}
  x: {en: the column X, zh: 列号 X}
  y: {en: the row Y, zh: 行号 Y}
  blocked: {en: "row {y}, column {x} is blocked; choose an open cell", zh: "第 {y} 行第 {x} 列是障碍，请换一个空格子"}
  ragged: {en: "this row has {length} cells, but the map is {width} wide; give every row that many, and do not mix '.' and spaces for floor", zh: "这一行有 {length} 格，而地图宽 {width}；请让各行一样长，空地不要混用“.”和空格"}
  too-big: {en: "a maze may be {most} cells a side at most", zh: "迷宫的边长不能超过 {most}"}
  ends: {en: "a maze needs at least one start (S or A) and exactly one goal (G, E or B)", zh: "迷宫里要有至少一个起点（S 或 A）和恰好一个终点（G、E 或 B）"}
params:
  landmark-count: {en: landmarks to use, zh: 使用的路标个数}
landmark:
  key: {en: landmark, zh: 路标}
  bound: {en: "By landmark {name}, h = |{goal} − {here}| = {bound}", zh: "按路标 {name}，h = |{goal} − {here}| = {bound}"}
  no-better: {en: "No landmark beats h = {unwalled}", zh: "路标给不出比 {unwalled} 更大的 h"}
  rule: {en: "h ≥ |d(A, G) − d(A, cell)|", zh: "h ≥ |d(A, G) − d(A, 当前格)|"}
  apart: {en: "Walls cut the landmarks off from S or G", zh: "路标走不到 S 或 G，没有使用"}
  unpaid: {en: "Too few queries to use landmarks", zh: "询问太少，没有使用路标"}
  too-big: {en: "Too large a map to use landmarks", zh: "地图太大，没有使用路标"}
rules:
  landmarks:
    name: {en: estimate by landmarks, zh: 路标估价}
    why:
      en: "A cell is at least |d(A, G) − d(A, cell)| from G, for any landmark A. A large map with few queries uses landmarks only if you set landmark-count."
      zh: "对任意路标 A，一个格子到 G 至少要 |d(A, G) − d(A, 该格)|。地图大而询问少时，要设置 landmark-count 才会使用路标。"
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
