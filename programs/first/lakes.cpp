//@ for lakes/dfs lakes/bfs
// Reads a field of W and dots. Prints how many lakes it has.
//zh 输入一块由 W 和点组成的田地。输出水塘的个数。
#include <iostream>
//~ #include <queue>                             //@ algorithm=bfs
using namespace std;

int n, m, lakes;
// Rows and columns count from 1, so there is no water around the field.
//zh 行和列都从 1 开始编号，所以田地外面一圈没有水。
char a[102][102];
bool mark[102][102];
// The eight directions, clockwise from up.
//zh 八个方向，从正上方开始顺时针排列。
int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dc[8] = {0, 1, 1, 1, 0, -1, -1, -1};

//@ if algorithm=bfs
//~ struct Square {
//~   int r, c;
//~ };

//@ show
//~ void flood(int r, int c) {
//~   queue<Square> q;
//~   mark[r][c] = true;
//~   q.push({r, c});                            //@ ?push-source {state}
//~   while (!q.empty()) {                       //@ iteration
//~     Square u = q.front();                    //@ pop {state}
//~     q.pop();
//~     for (int d = 0; d < 8; d++) {
//~       int x = u.r + dr[d], y = u.c + dc[d];
//~       if (a[x][y] != 'W') continue;
//~       if (mark[x][y]) continue;              //@ seen {state}
//~       mark[x][y] = true;
//~       q.push({x, y});                        //@ push {state}
//~     }
//~   }
//~ }
//@ else
//@ show
void flood(int r, int c) {
//~   if (mark[r][c]) return;                    //@ fail,!marked
  mark[r][c] = true;                             //@ enter {move}
  for (int d = 0; d < 8; d++) {
    int x = r + dr[d], y = c + dc[d];
    if (a[x][y] != 'W') continue;
    if (mark[x][y]) continue;                    //@ marked {move}
    flood(x, y);                                 //@ recurse
  }
//~   mark[r][c] = false;                        //@ undo-mark,back
}                                                //@ back
//@ end

void count_lakes() {
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      if (a[r][c] == 'W' && !mark[r][c]) {
        lakes++;                                 //@ solution {solutions}
        flood(r, c);
      }
}
//@ hide

int main() {
  cin >> n >> m;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) cin >> a[r][c];
  count_lakes();
  cout << lakes << '\n';
}
