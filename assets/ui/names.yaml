# What the screen calls the things that commands name by their ids.
setting: {en: "{name}: {value}", zh: "{name}：{value}"}
quoted: "“{name}”"
separator: {en: ", ", zh: "，"}
# The values of each parameter. In English a value keeps its id, which is what --set takes.
values:
  any:
    auto: {en: auto, zh: 自动}
  goal:
    first: {en: first, zh: 第一个解}
    best: {en: best, zh: 最优解}
    all: {en: all, zh: 全部解}
    count: {en: count, zh: 解的个数}
  heuristic:
    none: {en: none, zh: 不估价}
    misplaced: {en: misplaced, zh: 错位数}
    manhattan: {en: manhattan, zh: 曼哈顿距离}
    linear-conflict: {en: linear-conflict, zh: 线性冲突}
    patterns: {en: patterns, zh: 模式数据库}
    patterns-max: {en: patterns-max, zh: 两套模式数据库}
    cells: {en: cells, zh: 错位格数减一}
  attacks:
    arrays: {en: arrays, zh: 数组}
    masks: {en: bit masks, zh: 位掩码}
  queue:
    heap: {en: heap, zh: 堆}
    buckets: {en: buckets, zh: 桶}
  ties:
    oldest: {en: oldest, zh: 先入队的}
    newest: {en: newest, zh: 后入队的}
  visited:
    array: {en: array, zh: 数组}
    hash: {en: hash, zh: 哈希表}
    cantor: {en: cantor, zh: 康托展开}
    bits: {en: bits, zh: 位压缩}
    zobrist: {en: zobrist, zh: Zobrist 哈希}
  build:
    tree: {en: tree, zh: 搜索后排序}
    merge: {en: merge, zh: 逐个归并}
  pairing:
    pointers: {en: pointers, zh: 双指针}
    search: {en: search, zh: 二分查找}
    hash: {en: hash, zh: 哈希表}
  branch:
    any: {en: any, zh: 任意一列}
    cells: {en: cells, zh: 格子}
    digits: {en: digits, zh: 数字}
  aim:
    pull: {en: pull, zh: 沿合力}
    blind: {en: blind, zh: 随机方向}
themes:
  dark: {en: dark, zh: 深色}
  light: {en: light, zh: 浅色}
  mono: {en: mono, zh: 黑白}
  projector: {en: projector, zh: 投影（浅色）}
  projector-dark: {en: projector-dark, zh: 投影（深色）}
# The events of a trace, in at most nine cells.
events:
  start: {en: start, zh: 开始}
  iteration: {en: iteration, zh: 新一轮}
  enter: {en: enter, zh: 进入}
  cut: {en: cut, zh: 剪枝}
  solution: {en: solution, zh: 找到解}
  better: {en: better, zh: 更优解}
  fail: {en: fail, zh: 死路}
  leave: {en: leave, zh: 返回}
  push: {en: push, zh: 入队}
  pop: {en: pop, zh: 出队}
  meet: {en: meet, zh: 相遇}
  collect: {en: collect, zh: 收集}
  sort: {en: sort, zh: 排序}
  pair: {en: pair, zh: 配对}
  branch: {en: branch, zh: 选列}
  cover: {en: cover, zh: 覆盖}
  uncover: {en: uncover, zh: 恢复}
  unlink: {en: unlink, zh: 摘下}
  relink: {en: relink, zh: 接回}
  propose: {en: propose, zh: 尝试}
  accept: {en: accept, zh: 接受}
  uphill: {en: uphill, zh: 接受变差}
  place: {en: place, zh: 放置}
  reject: {en: reject, zh: 拒绝}
  done: {en: done, zh: 结束}
