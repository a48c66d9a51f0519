//@ for skiing/dfs
// Reads a table of heights. Prints the most squares on a falling run.
//zh 输入一张高度表。输出最长的下坡滑道经过几格。
#include <algorithm>
#include <iostream>
using namespace std;

int n, m, h[101][101];
//@ if known-value
// f[r][c] is the longest run from that square, or 0 if it is not known yet.
//zh f[r][c] 是从这一格出发的最长滑道；还没算出来时是 0。
int f[101][101];
//@ end
// Up, right, down and left.
//zh 上、右、下、左。
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

//@ show
// Returns the longest run from (r, c).
//zh 返回从 (r, c) 出发的最长滑道。
//@ if downhill
int dfs(int r, int c) {
//@ else
//~ int dfs(int r, int c, long long above) {
//~   if (h[r][c] >= above) return 0;            //@ fail
//@ end
  if (f[r][c]) return f[r][c];                   //@ known-value {longest}
  int len = 1;                                   //@ enter,solution,better
  for (int d = 0; d < 4; d++) {
    int x = r + dr[d], y = c + dc[d];
    if (x < 1 || x > n) continue;
    if (y < 1 || y > m) continue;
    if (h[x][y] >= h[r][c]) continue;            //@ downhill {height} ≥ {from-height}
    len = max(len, 1 + dfs(x, y));               //@ recurse,+downhill
//~     len = max(len, 1 + dfs(x, y, h[r][c]));  //@ recurse,!downhill
  }
  f[r][c] = len;                                 //@ back,+known-value
  return len;                                    //@ back
}
//@ hide

int main() {
  cin >> n >> m;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) cin >> h[r][c];
  int best = 0;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      best = max(best, dfs(r, c));               //@ +downhill
//~       best = max(best, dfs(r, c, h[r][c] + 1LL)); //@ !downhill
  cout << best << '\n';
}
