name: {en: Switch the lamp on, zh: 电路维修}
judge: Luogu P4667
statement:
  en: "Each tile carries one diagonal wire. Turn the fewest tiles so that wire joins the top left and bottom right corners."
  zh: "每个元件上有一根对角线导线。最少旋转几个元件，才能连通左上角和右下角？"
format:
  en: "N and M (to 1000), then N rows of M characters, each \\ or /. Prints the number of turns, or NO SOLUTION."
  zh: "第一行 N 和 M（不超过 1000），接着 N 行，每行 M 个 \\ 或 /。输出最少旋转次数，无解输出 NO SOLUTION。"
example: |
  4 6
  \//\/\
  /\/\//
  \//\\/
  //\//\
input:
  rows: {en: the number of rows, zh: 行数}
  columns: {en: the number of columns, zh: 列数}
  tile: {en: a tile, zh: 元件}
turned: {en: turned, zh: 转过}
rules:
  parity:
    name: {en: parity test, zh: 奇偶性判定}
    why:
      en: "a diagonal step keeps row + column even, but the lamp is at {rows} + {columns}, which is odd."
      zh: "斜着走，行号加列号永远是偶数，而终点的 {rows} + {columns} 是奇数。"
