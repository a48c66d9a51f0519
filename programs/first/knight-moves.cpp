//@ for knight-moves/bfs
// Reads a board's size and a knight's square. Prints its fewest moves to each
// square.
//zh 输入棋盘的大小和马的位置。输出马到每一格的最少步数。
#include <cstdio>
#include <queue>
using namespace std;

struct Square {
  int r, c;
};
// dist[r][c] is -1 until the search reaches that square.
//zh 搜索到达一格之前，它的 dist[r][c] 是 -1。
int n, m, dist[401][401];
// The knight's eight jumps.
//zh 马的八种跳法。
int dr[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int dc[8] = {1, 2, 2, 1, -1, -2, -2, -1};

//@ show
void bfs(int r, int c) {
  queue<Square> q;
  dist[r][c] = 0;
  q.push({r, c});                                //@ ?push-source {state}
  while (!q.empty()) {                           //@ iteration
    Square u = q.front();                        //@ pop {state}
    q.pop();
    for (int d = 0; d < 8; d++) {
      int x = u.r + dr[d], y = u.c + dc[d];
      if (x < 1 || x > n) continue;
      if (y < 1 || y > m) continue;
      if (dist[x][y] != -1) continue;            //@ seen {old-g}
      dist[x][y] = dist[u.r][u.c] + 1;           //@ push {g}
      q.push({x, y});                            //@ push {state}
    }
  }
}
//@ hide

int main() {
  int start_r, start_c;
  scanf("%d %d %d %d", &n, &m, &start_r, &start_c);
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) dist[r][c] = -1;
  bfs(start_r, start_c);
  for (int r = 1; r <= n; r++) {
    for (int c = 1; c < m; c++) printf("%-5d", dist[r][c]);
    printf("%d\n", dist[r][m]);
  }
}
