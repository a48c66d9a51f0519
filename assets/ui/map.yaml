# The text of the map shape: its legend, its axes, and what the numbers on its cells mean.
queued: {en: in the queue, zh: 在队列里}
popped: {en: popped, zh: 已出队}
path: {en: path, zh: 路径}
now: {en: now, zh: 当前}
wall: {en: wall, zh: 墙}
water: {en: water, zh: 水}
terrain: {en: "costs {weight}", zh: "代价 {weight}"}
axes: {en: "row ↓  column →", zh: "行 ↓  列 →"}
whole: {en: whole map, zh: 全图}
scrolled: {en: "↕ most of the map", zh: "↕ 地图的大部分"}
numbers:
  distance: {en: steps from the start, zh: 数字：离起点几步}
  cost: {en: "g, the cost so far", zh: "数字：已花的代价 g"}
  estimate: {en: "f = g + h", zh: "数字：f = g + h"}
  sum: {en: "g+h, with f below", zh: "上：g+h   下：f"}
  rounded: {en: ", rounded down", zh: "（取整）"}
