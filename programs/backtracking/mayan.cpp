//@ for mayan/dfs
// Reads n and the five columns. Prints the first list of exactly n drags
// that clears the board, or -1.
//zh 输入 n 和五列方块。输出恰好 n 步清空棋盘的字典序最小的方案；
//zh 无解时输出 -1。
#include <algorithm>
#include <array>
#include <iostream>
#include <set>                                   //@ +seen-board
using namespace std;

// b[x][y] is the colour in column x at height y, or 0.
//zh b[x][y] 是第 x 列、高度 y 处的颜色，0 表示空。
typedef array<array<char, 7>, 5> Board;
int n;
array<int, 3> path[10];
set<pair<Board, int>> seen;                      //@ +seen-board

//@ show
void fall(Board &b) {
  for (auto &col : b) {
    auto top = remove(col.begin(),
                      col.end(), 0);
    fill(top, col.end(), 0);
  }
}

// Lines may cross, so look in a copy while removing. Returns false if there
// is no line.
//zh 横竖两条线可能交叉，所以在副本上查找，在原棋盘上消除。
//zh 没有可消的则返回 false。
bool vanish(Board &b) {
  Board a = b;
  for (int x = 0; x < 5; x++)
    for (int y = 0; y < 7; y++) {
      char c = a[x][y];
      if (x < 3 && a[x+1][y] == c &&
          a[x+2][y] == c)
        b[x][y] = b[x+1][y] = b[x+2][y] = 0;
      if (y < 5 && a[x][y+1] == c &&
          a[x][y+2] == c)
        b[x][y] = b[x][y+1] = b[x][y+2] = 0;
    }
  return a != b;
}

bool dfs(Board b, int k) {
  int cnt[11] = {};
  for (auto &col : b)
    for (int c : col) cnt[c]++;
  int blocks = 35 - cnt[0];
  if (k == n && blocks) return false;            //@ last-drag {blocks}
//@ if one-or-two|under-three
  for (int c = 1; c <= 10; c++) {
    if (cnt[c] && cnt[c] < 3) return false;      //@ one-or-two cnt = {count}
//~     if (blocks && cnt[c] < 3) return false;  //@ under-three cnt = {count}
  }
//@ end
//~   if (blocks > 5 * (n - k)) return false;    //@ cap-per-drag {blocks} > 5 * {left}
//@ if seen-board
  if (!seen.insert({b, k}).second)               //@ seen-board,!forget-drags k = {made}
//~   if (!seen.insert({b, 0}).second)           //@ seen-board,forget-drags k = {made}
    return false;
//@ end
//~   if (blocks == 0) return n = k, true;       //@ finish-early
  if (k == n) return blocks == 0;                //@ solution,fail
  for (int x = 0; x < 5; x++)
    for (int y = 0; y < 7 && b[x][y]; y++)
      for (int g : {1, -1}) {
        if (x+g < 0 || x+g > 4) continue;
        if (g < 0 && b[x-1][y]) continue;        //@ left-swap ({x},{y})
//~         if (g < 0) continue;                 //@ right-only ({x},{y})
//~         if (b[x][y] == b[x+g][y]) continue;  //@ skip-equal ({x},{y})
        Board t = b;
        swap(t[x][y], t[x+g][y]);                //@ choose {move}
        do fall(t); while (vanish(t));
        path[k] = {x, y, g};
        if (dfs(t, k + 1)) return true;          //@ recurse,back
      }
  return false;
}
//@ hide

int main() {
  Board b = {};
  cin >> n;
  for (auto &col : b)
    for (int y = 0, c; cin >> c && c; y++) col[y] = c;
  if (!dfs(b, 0)) cout << "-1\n";
  else
    for (int k = 0; k < n; k++)
      cout << path[k][0] << ' ' << path[k][1] << ' ' << path[k][2] << '\n';
}
