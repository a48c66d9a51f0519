//@ for maze-paths/dfs
// Reads a maze. Prints how many walks lead from the start to the goal.
//zh 输入一个迷宫。输出从起点到终点有多少种走法。
#include <iostream>
using namespace std;

int n, m, goal_r, goal_c, total;
// road[r][c] is false for a wall, and for the squares around the maze.
//zh 墙和迷宫外面一圈的格子，road[r][c] 都是 false。
bool road[8][8], mark[8][8];
// Up, right, down and left.
//zh 上、右、下、左。
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

//@ show
void dfs(int r, int c) {
//~   if (mark[r][c]) return;                    //@ fail,!marked
  if (r == goal_r && c == goal_c) {
    total++;                                     //@ solution {solutions}
    return;
  }
  mark[r][c] = true;                             //@ choose,iteration
  for (int d = 0; d < 4; d++) {
    int x = r + dr[d], y = c + dc[d];
    if (!road[x][y]) continue;
    if (mark[x][y]) continue;                    //@ marked {move}
    dfs(x, y);                                   //@ recurse {move}
  }
  mark[r][c] = false;                            //@ undo,!no-undo {move}
//~   // mark[r][c] = false;                     //@ no-undo,back
}
//@ hide

int main() {
  int walls, start_r, start_c;
  cin >> n >> m >> walls >> start_r >> start_c >> goal_r >> goal_c;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) road[r][c] = true;
  for (int i = 0; i < walls; i++) {
    int r, c;
    cin >> r >> c;
    road[r][c] = false;
  }
  if (road[goal_r][goal_c]) dfs(start_r, start_c);
  cout << total << '\n';
}
