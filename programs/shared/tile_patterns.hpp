//@ hide
int beside(int p, int d);

// A pattern database. It knows a few tiles and the blank. A key has B bits
// for each of them, which hold its cell. The blank's are the lowest.
//zh 一张模式数据库表，只认得几个数码和空格。键里每个数码占 B 个二进制位，
//zh 存的是它所在的格子；最低的 B 位是空格所在的格子。
struct Table {
  string tiles;
  int bits;
  // dis[key] is the fewest moves plus 1, or 0 if the BFS has not got there.
  //zh dis[key] 是最少步数加 1；BFS 还没到达时为 0。
  char *dis;
  queue<int> q;
};
vector<Table> db[2];
int B, MASK;

//@ show
int key_of(Table &t, const State &b) {
  int key = 0;
  for (char tile : t.tiles)
    key = key << B | b.find(tile);
  return key << B | b.find('\0');
}

// The key after the blank has gone in direction d.
//zh 空格朝方向 d 走一步之后的键。
int moved(Table &t, int key, int d) {
  int p = key & MASK, to = beside(p, d);
  if (to < 0) return key;
  for (int s = B; s < t.bits; s += B)
    if ((key >> s & MASK) == to)
      key ^= (p ^ to) << s;
  return key - p + to;
}

// Marks a key, and all that free moves reach: those that move no known tile.
//zh 标记一个键，以及免费就能走到的所有键。不移动本表数码的走法都是免费的。
void mark(Table &t, int key, int dis) {
  if (t.dis[key]) return;
  t.dis[key] = dis, t.q.push(key);
  for (int d = 0; d < 4; d++) {
    int v = moved(t, key, d);
    if (v >> B == key >> B) mark(t, v, dis);
  }
}

// The BFS from the goal goes only as far as is needed.
//zh 从目标出发的 BFS 只推进到用得着的地方。
int look(Table &t, const State &b) {
  int key = key_of(t, b);
  while (!t.dis[key]) {
    int u = t.q.front(); t.q.pop();
    for (int d = 0; d < 4; d++)
      mark(t, moved(t, u, d), t.dis[u] + 1);
  }
  return t.dis[key] - 1;
}
//@ hide

// Puts each tile in exactly one table, by the letter of its goal cell.
//zh 按目标位置上的字母，把每个数码恰好分进一张表。
void split(vector<Table> &tables, bool transposed) {
  string letters = n == 3   ? "AAA" "ABB" "BB_"
                   : n == 4 ? "ABBB" "AABB" "AACC" "CCC_"
                            : "AABBB" "AACCB" "DDCCF" "DEEFF" "DEEF_";
  tables.resize(letters[n * n - 2] - 'A' + 1);
  // Flips the board, so that the goal's blank is near the last cell.
  //zh 翻转棋盘，让目标里的空格靠近最后一格。
  auto letter = [&](int tile) {
    int r = home[tile] / n, c = home[tile] % n;
    if (home[0] / n < n / 2) r = n - 1 - r;
    if (home[0] % n < n / 2) c = n - 1 - c;
    return letters[transposed ? c * n + r : r * n + c];
  };
  for (int tile = 1; tile < n * n; tile++)
    tables[letter(letter(tile) == '_' ? 0 : tile) - 'A'].tiles += char(tile);
  for (Table &t : tables) {
    t.bits = B * (t.tiles.size() + 1);
    t.dis = (char *)calloc(1 << t.bits, 1);
    mark(t, key_of(t, goal), 1);
  }
}

void make_tables() {
  B = n == 5 ? 5 : 4, MASK = (1 << B) - 1;
  split(db[0], false);
  split(db[1], true);                            //@ heuristic=patterns-max
}
//@ show
