# The rest is in tiles.yaml.
name: {en: Eight puzzle, zh: 八数码}
judge: Luogu P1379
lesson: bfs
format:
  en: "The nine digits of the start, row by row, with 0 for the blank. Prints the least number of moves to 123804765, or -1."
  zh: "按行输入初始状态的九个数字，0 表示空格。输出到达 123804765 的最少步数，无解输出 -1。"
example: "420183765\n"
input:
  tile: {en: each of the nine tiles, zh: 九个格子里的数字}
