name: {en: Island rescue, zh: 孤岛营救}
judge: Luogu P4011
statement:
  en: "Walk from the top left cell to the bottom right in the fewest steps. A key opens every door of its letter."
  zh: "从左上角走到右下角，步数越少越好。捡到钥匙后，同一字母的门都能开。"
format:
  en: "N M P (rows, columns, door types, each to 10); K, and K lines `r1 c1 r2 c2 G` for a wall (G = 0) or a door between neighbours; S, and S lines `r c Q` for the keys. Prints the steps, or -1."
  zh: "第一行 N M P（行数、列数、门的种类，均不超过 10）；K 和 K 行“r1 c1 r2 c2 G”，表示相邻两格之间的墙（G = 0）或门；S 和 S 行“r c Q”，表示钥匙。输出最少步数，无解输出 -1。"
example: "3 4 1\n5\n1 2 1 3 1\n2 2 2 3 0\n3 2 3 3 0\n2 1 3 1 0\n2 4 3 4 0\n1\n3 1 1\n"
input:
  rows: {en: the number of rows, zh: 行数}
  columns: {en: the number of columns, zh: 列数}
  types: {en: the number of door types, zh: 门的种类数}
  barriers: {en: the number of walls and doors, zh: 墙和门的总数}
  row: {en: a row, zh: 行号}
  column: {en: a column, zh: 列号}
  door: {en: a door's type, zh: 门的种类}
  keys: {en: the number of keys, zh: 钥匙数}
  key: {en: a key's type, zh: 钥匙的种类}
  apart: {en: "a wall or door must lie between two neighbouring cells", zh: "墙和门必须位于相邻的两格之间"}
key: {en: key, zh: 钥匙}
held: {en: held, zh: 持有}
legend:
  door: {en: door, zh: 门}
  goal: {en: goal, zh: 终点}
  held: {en: keys held, zh: 已有的钥匙}
why:
  fail:
    en: "This path has reached the goal, but through a locked door: it does not count."
    zh: "这条路到了终点，可是途中穿过了锁着的门，不算数。"
rules:
  locked:
    name: {en: locked door, zh: 没有钥匙不过门}
    why: {en: "door {door} is in the way, and {parent} does not hold key {door-key}.", zh: "前面是 {door} 门，而 {parent} 没有钥匙 {door-key}。"}
  forget-keys:
    name: {en: mark cells only, zh: 判重不带钥匙}
    why: {en: "Coming back with a new key is taken for a duplicate.", zh: "拿到新钥匙再走回来，也被当成了重复。"}
