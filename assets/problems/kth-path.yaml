name: {en: k-th shortest path, zh: 第 k 短路}
judge: POJ 2449
statement:
  en: "List the walks from S to T by length; they may repeat vertices. How long is the K-th?"
  zh: "把 S 到 T 的所有路（可以重复经过点和边）按长度排序，第 K 条有多长？"
format:
  en: "N (to 1000) and M (to 100000); M lines `from to length`, with lengths 1 to 100; then S T K (to 1000). Prints the length, or -1. From S to itself the empty walk does not count."
  zh: "第一行 N（不超过 1000）和 M（不超过 100000）；接着 M 行“起点 终点 长度”，长度 1 到 100；最后是 S T K（不超过 1000）。输出长度，不存在输出 -1。S = T 时空路不算。"
example: "5 8\n1 2 1\n1 3 2\n2 3 2\n3 2 1\n3 4 2\n2 4 6\n4 5 1\n5 5 1\n1 4 4\n"
input:
  n: {en: the number of vertices, zh: 点数}
  m: {en: the number of edges, zh: 边数}
  vertex: {en: an end of an edge, zh: 边的端点}
  length: {en: an edge's length, zh: 边长}
  start: {en: the start S, zh: 起点 S}
  goal: {en: the goal T, zh: 终点 T}
  k: K
