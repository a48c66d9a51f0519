name: {en: Graph with estimates, zh: 带估价的图}
statement:
  en: "Find the cheapest way from the start to the goal. Each vertex may have an estimate h of the cost still to come."
  zh: "求起点到终点的最短路。每个点可以带一个估价 h，表示估计还要花多少。"
format:
  en: "The names of the start and the goal; then lines `A > B 3` (one way), `A - B 3` (both ways) or `A = 4` (h, else 0). Up to 64 vertices with names of up to 24 letters, 200 edges, costs 0 to 9999. An h above the true distance is lowered to it, unless the mistake m3-overestimate is on. Prints the cost, or -1."
  zh: "先写起点和终点的名字；之后每行是“A > B 3”（单向边）、“A - B 3”（双向边）或“A = 4”（估价 h，缺省为 0）。至多 64 个点（名字不超过 24 个字符）、200 条边，边权 0 到 9999。超过真实距离的 h 会被压到真实距离，除非打开错误 m3-overestimate。输出最短路，无解输出 -1。"
also-reads:
  en: "After the start and the goal, lines with no sign: `Arad Sibiu 140` is an edge both ways, and `Arad 366` is an h. Comments after `#` and lines `END OF INPUT` are skipped, so a file of roads and a file of estimates can simply be joined."
  zh: "起点和终点之后的各行也可以不写符号：“Arad Sibiu 140”是双向边，“Arad 366”是估价 h。# 之后的注释和 END OF INPUT 行会被忽略，所以把道路文件和估价文件直接拼在一起就能用。"
example: "S T\nS > A 1\nS > B 3\nA - B 1\nA > C 6\nB > C 2\nC > T 2\nB > T 5\nS = 4\nA = 5\nC = 2\n"
input:
  no-ends: {en: "the edges start at once; add a first line with just the names of the start and the goal", zh: "这里直接就是边了；请在最前面加一行，只写起点和终点的名字"}
  line:
    en: "write this line as 'A B 3', 'A - B 3', 'A > B 3' or 'A = 4', with spaces round the sign and none inside a name, as in New_York"
    zh: "这一行应写成“A B 3”“A - B 3”“A > B 3”或“A = 4”；符号两边要有空格，名字里不能有空格（可写成 New_York）"
  only-estimates:
    en: "these are estimates, with no edges; put them at the end of the graph that they belong to, in one file or with F4"
    zh: "这里只有估价，没有边；请把它们接在对应的图的后面（写进同一个文件，或按 F4 后粘贴）"
  unjoined: {en: "no edge has '{name}'; this line should name the start and the goal", zh: "没有一条边连着“{name}”；这一行应是起点和终点的名字"}
  misspelt: {en: "no edge has '{name}'; did you mean '{nearest}'?", zh: "没有一条边连着“{name}”，是否想写“{nearest}”？"}
  start: {en: the name of the start, zh: 起点的名字}
  goal: {en: the name of the goal, zh: 终点的名字}
  vertex: {en: the name of a vertex, zh: 点的名字}
  sign: {en: "the sign after a name (with spaces round it)", zh: "名字后面的符号（两边要有空格）"}
  cost: {en: an edge's cost, zh: 边权}
  h: {en: an estimate, zh: 估价}
  long-name: {en: "a name may have {most} letters at most; put spaces round > - and =", zh: "名字至多 {most} 个字符；>、- 和 = 的两边要加空格"}
  too-many: {en: "the limit is {vertices} vertices and {edges} edges; remove some", zh: "至多 {vertices} 个点、{edges} 条边，请删去一些"}
audit:
  consistent: {en: "h is consistent", zh: "h 满足一致性"}
  inconsistent: {en: "inconsistent at {u}→{v}: {hu} > {cost} + {hv}", zh: "{u}→{v} 不一致：{hu} > {cost} + {hv}"}
  over: {en: "not admissible: h({v}) = {h} > {truth}", zh: "不可采纳：h({v}) = {h} > {truth}"}
  lowered: {en: "h({v}) = {h} is too high: lowered to {truth}", zh: "h({v}) = {h} 偏大，已压到 {truth}"}
rules:
  m3-overestimate:
    name: {en: allow h too high, zh: 允许 h 偏大}
    why: {en: "An h above the true distance can keep the best path waiting until a worse one ends.", zh: "h 超过真实距离，最优的路可能还在排队，较差的路就先到了。"}
