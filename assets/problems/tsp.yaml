name: {en: Travelling salesman, zh: 旅行商问题}
judge: TSPLIB
statement:
  en: "Visit each of {n} cities once and come back to the start. How short can the tour be?"
  zh: "把 {n} 个城市各走一遍，再回到起点。这条回路最短有多长？"
format:
  en: "A symmetric TSPLIB file of 3 to 10,000 cities: DIMENSION, EDGE_WEIGHT_TYPE (EUC_2D, CEIL_2D, ATT, GEO or EXPLICIT), then NODE_COORD_SECTION or, for up to 5,000, EDGE_WEIGHT_SECTION. Prints the tour's length. The exact search takes up to 64 cities; if it is not soon done, `solve` turns to iterated local search."
  zh: "对称的 TSPLIB 文件，3 到 10000 个城市：先写 DIMENSION 和 EDGE_WEIGHT_TYPE（EUC_2D、CEIL_2D、ATT、GEO 或 EXPLICIT），再写 NODE_COORD_SECTION 或 EDGE_WEIGHT_SECTION（至多 5000 个城市）。输出回路长度。精确搜索至多接受 64 个城市，迟迟搜不完时，`solve` 改用迭代局部搜索。"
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
  matrix: {en: "a matrix may have at most {most} cities; give coordinates instead", zh: "矩阵至多可以有 {most} 个城市；请改为给出坐标"}
  one-way: {en: "the same edge is {back} the other way; the matrix must be symmetric", zh: "这条边反方向的长度是 {back}；矩阵必须对称"}
trade: {en: "Trade edges {out1} and {out2} for {in1} and {in2}", zh: "把边 {out1}、{out2} 换成 {in1}、{in2}"}
add: {en: "Add city {city}", zh: "加入城市 {city}"}
insert: {en: "Insert city {city} into the edge {out1}", zh: "把城市 {city} 插进边 {out1}"}
trade-at: {en: "From city {city}, trade edges {out1} and {out2} for {in1} and {in2}", zh: "从城市 {city} 入手，把边 {out1}、{out2} 换成 {in1}、{in2}"}
link:
  en: "Link {link} of {links} from city {city}: trade {out1} and {out2} for {in1} and {in2}"
  zh: "城市 {city} 的链，第 {link}/{links} 步：把 {out1}、{out2} 换成 {in1}、{in2}"
no-move: {en: "No move found at city {city} shortens the tour, so it leaves the queue", zh: "在城市 {city} 没找到能缩短回路的移动，它出队"}
no-chain: {en: "No chain found at city {city} shortens the tour, so it leaves the queue", zh: "在城市 {city} 没找到能缩短回路的链，它出队"}
bridge: {en: "Cut four edges, and join the pieces in a new order", zh: "剪断四条边，把四段换个顺序接上"}
totals: {en: "length {length}  best {best}", zh: "长度 {length}  最优 {best}"}
neighbours-of: {en: "● the neighbour list of city {city}", zh: "● {city} 号城市的近邻表"}
totals-saved: {en: "length {length}  saved {best}", zh: "长度 {length}  已保存 {best}"}
queue: {en: "queue:{cities}", zh: "队列：{cities}"}
no-queue: {en: "queue: empty", zh: 队列：空}
rules:
  toll-bound:
    name: {en: tree with tolls, zh: 加点权的生成树下界}
    why:
      en: "a tree charged tolls for its forks (Held-Karp) makes {g} + {tolled} = {with-tolled} ≥ {best}, the best."
      zh: "给分叉的点加上点权再求生成树（Held-Karp）：{g} + {tolled} = {with-tolled} ≥ 最优值 {best}。"
  new-tolls:
    name: {en: new tolls at each node, zh: 每个结点重调点权}
    why:
      en: "with tolls adjusted for the cities left, the tree makes {g} + {retolled} = {with-retolled} ≥ {best}, the best."
      zh: "按剩下的城市重新调整点权后：{g} + {retolled} = {with-retolled} ≥ 最优值 {best}。"
  good-tour-first:
    name: {en: a good tour first, zh: 先走一条好回路}
    why:
      en: "The search first follows a tour from local search, so the bounds have a good best to compare with."
      zh: "先沿着局部搜索找到的回路走，各种界一开始就有一个很好的最优值可比。"
  nearest-start:
    name: {en: greedy start, zh: 贪心构造初始回路}
    why:
      en: "The first tour always goes on to the nearest unvisited city, so it has few long edges."
      zh: "初始回路每次都走向最近的、没去过的城市，所以长边很少。"
  neighbours:
    name: {en: neighbour lists, zh: 近邻表}
    why:
      en: "A move joins a city only to one of a few near it, since a short tour has few other edges."
      zh: "只尝试把城市连到它附近的几个城市，因为短的回路很少用到别的边。"
  chains:
    name: {en: chains of moves, zh: 连续多步换边}
    why:
      en: "A move may make the tour longer, if the moves after it gain more (Lin-Kernighan)."
      zh: "允许某一步让回路变长，只要后面几步能赚回更多（Lin-Kernighan 算法）。"
  changed-only:
    name: {en: recheck only changes, zh: 只重查变动处}
    why:
      en: "A city goes back in the queue only when one of its own edges changes."
      zh: "只有自己的边变了，城市才重新入队。"
  near-kicks:
    name: {en: local kicks, zh: 就近扰动}
    why:
      en: "A kick cuts four edges that are close together, so its repair is quick."
      zh: "扰动剪断的四条边彼此靠近，所以修复起来很快。"
