name: {en: Water jugs, zh: 倒水问题}
statement:
  en: "Jugs A and B hold {a} and {b} litres and have no marks. Fill, empty and pour until one holds {target}, in as few moves as possible."
  zh: "A、B 两个壶的容量是 {a} 升和 {b} 升，没有刻度。每步可以装满、倒空或互倒，最少几步能让某个壶里恰好有 {target} 升？"
format:
  en: "Two capacities from 1 to 1,000, then a target that fits in the larger jug. Prints the least number of moves, or -1."
  zh: "输入两个壶的容量（1 到 1000）和目标水量（不超过大壶的容量）。输出最少步数，无解输出 -1。"
example: "3 5 4\n"
input:
  capacity: {en: a capacity, zh: 壶的容量}
  target: {en: the target, zh: 目标水量}
fill: {en: "fill {jug}", zh: "装满{jug}"}
empty: {en: "empty {jug}", zh: "倒空{jug}"}
pour: "{jug}→{other}"
caption: {en: "{jug} (up to {capacity}): {held}", zh: "{jug}（容量 {capacity}）：{held}"}
wanted: {en: "wanted: {target}", zh: "目标：{target} 升"}
memo-keys: {en: litres in the jugs, zh: 两个壶里的水量}
rules:
  keep-measure:
    name: {en: keep what is measured, zh: 不浪费量出的水}
    why:
      en: "`{move}` leaves each jug full or empty, and two moves from the start can do that."
      zh: "“{move}”之后两个壶非满即空，这种状态从起点两步之内就能到。"
  divisor:
    name: {en: multiple of the gcd, zh: 须是 gcd 的倍数}
    why:
      en: "every amount is a multiple of gcd({a}, {b}) = {divisor}, and {target} is not."
      zh: "壶里的水量总是 gcd({a}, {b}) = {divisor} 的倍数，而 {target} 不是。"
