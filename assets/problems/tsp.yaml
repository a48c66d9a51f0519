name: {en: Travelling salesman, zh: 旅行商问题}
judge: TSPLIB
statement:
  en: "Visit each of {n} cities once and come back to the start. How short can the tour be?"
  zh: "把 {n} 个城市各走一遍，再回到起点。这条回路最短有多长？"
format:
  en: "A symmetric TSPLIB file of 3 to 1,000 cities: DIMENSION, EDGE_WEIGHT_TYPE (EUC_2D, CEIL_2D, ATT, GEO or EXPLICIT), then NODE_COORD_SECTION or EDGE_WEIGHT_SECTION. Prints the tour's length. The exact search takes up to 64 cities; if it is not soon done, annealing takes over."
  zh: "对称的 TSPLIB 文件，3 到 1000 个城市：先写 DIMENSION 和 EDGE_WEIGHT_TYPE（EUC_2D、CEIL_2D、ATT、GEO 或 EXPLICIT），再写 NODE_COORD_SECTION 或 EDGE_WEIGHT_SECTION。输出回路长度。精确搜索至多接受 64 个城市，迟迟搜不完就改用模拟退火。"
also-reads:
  en: "Coordinates with no header: a line `x y` or `number x y` for each city, perhaps after a count. Distances are then rounded to whole numbers, as under EUC_2D."
  zh: "也可以不写文件头，只给坐标：每个城市一行，写“x y”或“编号 x y”，前面可以有一行城市数。这时距离按 EUC_2D 四舍五入到整数。"
example: |
  DIMENSION: 9
  EDGE_WEIGHT_TYPE: EUC_2D
  NODE_COORD_SECTION
  1 2 4
  2 40 28
  3 18 11
  4 0 22
  5 45 3
  6 12 30
  7 26 0
  8 25 22
  9 36 14
input:
  line: {en: "write every city in the same way, on a line of its own: 'x y' or 'number x y'", zh: "每个城市请单独占一行，并统一写成“x y”或“编号 x y”"}
  cities: {en: "give from 3 to {most} cities, one on each line", zh: "城市应有 3 到 {most} 个，每行一个"}
  miscounted: {en: "the count is {count}, but {n} cities follow; correct it", zh: "开头写的城市数是 {count}，后面却有 {n} 个城市，请改正"}
  rounded: {en: "with no EDGE_WEIGHT_TYPE, each distance is rounded to a whole number (EUC_2D)", zh: "没有给出 EDGE_WEIGHT_TYPE，每段距离都按 EUC_2D 四舍五入到整数"}
  fixed:
    en: "fixed edges are not supported; to find a tour without them, delete FIXED_EDGES_SECTION and its lines up to -1"
    zh: "不支持固定边（必须经过的边）；若不要求经过它们，请删去 FIXED_EDGES_SECTION 及其后直到 -1 的各行"
  section: {en: "{key} is not supported; delete it and its lines", zh: "不支持 {key}；请删去这一段"}
  n: {en: the number of cities, zh: 城市数}
  city: {en: a city's number, zh: 城市编号}
  x: {en: a city's x, zh: 城市的横坐标}
  y: {en: a city's y, zh: 城市的纵坐标}
  length: {en: an edge's length, zh: 边长}
  value: {en: this key's value, zh: 这一项的值}
  choice: {en: "'{text}' is not supported here; use one of: {list}", zh: "这里不支持“{text}”，可选：{list}"}
  first: {en: "give {key} before this section", zh: "请在这一段之前给出 {key}"}
  header:
    en: "a line 'KEY: value', NODE_COORD_SECTION or EDGE_WEIGHT_SECTION is expected here; if this is more data, correct DIMENSION"
    zh: "这里应为“键: 值”、NODE_COORD_SECTION 或 EDGE_WEIGHT_SECTION；如果这仍是数据，请改正 DIMENSION"
  one-way: {en: "the same edge is {back} the other way; the matrix must be symmetric", zh: "这条边反方向的长度是 {back}；矩阵必须对称"}
trade: {en: "Trade edges {out1} and {out2} for {in1} and {in2}", zh: "把边 {out1}、{out2} 换成 {in1}、{in2}"}
add: {en: "Add city {city}", zh: "加入城市 {city}"}
insert: {en: "Insert city {city} into the edge {out1}", zh: "把城市 {city} 插进边 {out1}"}
rules:
  toll-bound:
    name: {en: tree with tolls, zh: 加点权的生成树下界}
    why:
      en: "a tree charged tolls for its forks (Held-Karp) makes {g} + {tolled} = {with-tolled} ≥ {best}, the best."
      zh: "给分叉的点加上点权再求生成树（Held-Karp）：{g} + {tolled} = {with-tolled} ≥ 最优值 {best}。"
