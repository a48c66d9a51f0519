name: {en: Balance point, zh: 平衡点}
judge: Luogu P1337
statement:
  en: "Through {n} holes in a table hang weights, on strings tied in one knot. It rests where the sum of weight × distance is least. Where is that?"
  zh: "桌面上有 {n} 个洞，每个洞下挂一个重物，绳子系在同一个绳结上。绳结会停在 重量 × 距离 之和最小的地方，求这个位置。"
format:
  en: "The number of holes, up to 10,000; then each one's x and y, within 100,000 of zero, and its weight, from 1 to 10,000, all whole. Prints the knot's x and y, to three decimals."
  zh: "输入洞的个数（不超过 10000），再输入每个洞的坐标 x、y（绝对值不超过 100000）和重量（1 到 10000），均为整数。输出绳结的坐标，保留三位小数。"
example: "5\n0 0 3\n16 1 4\n18 9 2\n8 11 3\n1 8 2\n"
input:
  n: {en: the number of holes, zh: 洞的个数}
  x: {en: a hole's x, zh: 洞的横坐标}
  y: {en: a hole's y, zh: 洞的纵坐标}
  weight: {en: a weight, zh: 重量}
params:
  aim: {en: aim, zh: 移动方式}
hop: {en: "Move the knot by {far}", zh: "把绳结挪动 {far}"}
close-up: {en: close-up, zh: 放大}
reach: {en: "random moves: ±{reach}", zh: "随机步长：±{reach}"}
