//@ for rescue/bfs
// Reads a maze with walls, doors and keys. Prints the fewest steps from (1,
// 1) to (n, m), or -1.
//zh 输入带墙、门和钥匙的迷宫。输出从 (1, 1) 走到 (n, m) 的最少步数；
//zh 走不到时输出 -1。
#include <iostream>
#include <queue>
using namespace std;

const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
int n, m;
// A set of keys has bit t for type t. door[r][c][d] is the key that a step
// needs, or WALL.
//zh 钥匙集合的第 t 位表示第 t 类钥匙。door[r][c][d] 是走这一步需要的钥匙，
//zh 或者是 WALL。
const int WALL = 1;
//@ if !locked
// The spare bit 0 of a set of keys marks a path that went through a locked
// door.
//zh 钥匙集合空着的第 0 位，用来标记硬闯过锁着的门的路径。
//~ const int CHEATED = 1;
//@ end
int door[12][12][4], key[12][12];
bool vis[12][12][1 << 11];                       //@ +seen,!forget-keys
//~ bool vis[12][12];                            //@ +seen,+forget-keys

struct Node {
  int r, c, keys, g;
};

//@ show
int bfs() {
  queue<Node> q;
  q.push({1, 1, key[1][1], 0});                  //@ ?push-source
  vis[1][1][key[1][1]] = true;                   //@ +seen,!forget-keys
//~   vis[1][1] = true;                          //@ +seen,+forget-keys
  while (!q.empty()) {                           //@ iteration {depth}
    Node u = q.front(); q.pop();                 //@ pop {state}
//@ if locked
    if (u.r == n && u.c == m)
      return u.g;                                //@ solution {g}
//@ else
//~     if (u.r == n && u.c == m) {
//~       if (u.keys & CHEATED) continue;        //@ fail
//~       return u.g;                            //@ solution {g}
//~     }
//@ end
    for (int d = 0; d < 4; d++) {
      int r = u.r + dr[d];
      int c = u.c + dc[d];
      if (r < 1 || r > n) continue;
      if (c < 1 || c > m) continue;
      int need = door[u.r][u.c][d];
      if (need & WALL) continue;
      if (need & ~u.keys) continue;              //@ locked {door}
      int keys = u.keys | key[r][c];
//~       if (need & ~u.keys) keys |= CHEATED;   //@ !locked
      if (vis[r][c][keys]) continue;             //@ seen,!forget-keys {state}
      vis[r][c][keys] = true;                    //@ +seen,!forget-keys
//~       if (vis[r][c]) continue;               //@ seen,forget-keys {state}
//~       vis[r][c] = true;                      //@ +seen,+forget-keys
      q.push({r, c, keys, u.g + 1});             //@ push {state}
    }
  }
  return -1;
}
//@ hide

int main() {
  int types, count, r, c, t;
  cin >> n >> m >> types >> count;
  for (int r2, c2; count--;) {
    cin >> r >> c >> r2 >> c2 >> t;
    for (int d = 0; d < 4; d++)
      if (r + dr[d] == r2 && c + dc[d] == c2)
        door[r][c][d] = door[r2][c2][d ^ 2] = 1 << t;
  }
  for (cin >> count; count--;) {
    cin >> r >> c >> t;
    key[r][c] |= 1 << t;
  }
  cout << bfs() << '\n';
}
