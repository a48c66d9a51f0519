//@ for cake/dfs
// Reads the volume and the number of layers. Prints the least area, or 0 if
// there is no such cake.
//zh 输入体积和层数。输出最小的表面积；做不出来时输出 0。
#include <algorithm>
#include <cmath>
#include <iostream>
using namespace std;

const int INF = 1e9;
int n, m, best = INF;
//@ if least-volume|least-area
// The top k layers are smallest when layer i has r = h = i.
//zh 最上面 k 层最小的情形，是第 i 层的 r = h = i。
int minV[30];                                    //@ +least-volume
int minS[30];                                    //@ +least-area
//@ end

//@ show
//@ if most-volume
long long maxV(int k, int R, int H) {
  long long v = 0;
  while (k-- && --R > 0 && --H > 0)
    v += 1LL * R * R * H;
  return v;
}

//@ end
// k layers and the volume V are left, the area is S, and the last layer had
// radius R and height H.
//zh 还剩 k 层、体积 V，面积已有 S，上一层的半径是 R、高是 H。
void dfs(int k, int V, int S,
         int R, int H) {
  if (min(R, H) <= k) return;                    //@ room-above min({radius}, {height}) ≤ {left}
  if (minV[k] > V) return;                       //@ least-volume {least-volume} > {rest}
  if (S + minS[k] >= best) return;               //@ least-area {with-least-area} ≥ {best}
  if (S + 2 * V / R >= best) return;             //@ volume-bound {with-sides} ≥ {best}
//~   if (S + 2*V / max(k, 1) >= best) return;   //@ narrow-bound {with-narrow} ≥ {best}
  if (maxV(k, R, H) < V) return;                 //@ most-volume {most-volume} < {rest}
  if (k == 0) {
    if (V == 0) best = min(best, S);             //@ solution,better,fail best = {best}
    return;
  }
  int wide = min(R - 1, int(sqrt(V)));
  for (int r = wide; r >= 1; r--) {              //@ widest-first
//~   for (int r = 1; r <= wide; r++) {          //@ !widest-first
    int tall = min(H - 1, V / (r * r));
    for (int h = tall; h >= 1; h--) {            //@ +widest-first
//~     for (int h = 1; h <= tall; h++) {        //@ !widest-first
      // Seen from above, all the tops add up to the bottom layer's.
      //zh 从上往下看，各层的顶面合起来正好是最底层的顶面。
      int s = 2*r*h + (k == m ? r*r : 0);
      V -= r*r*h, S += s;                        //@ choose r = {radius}, h = {height}
      dfs(k - 1, V, S, r, h);                    //@ recurse
      V += r*r*h, S -= s;                        //@ undo r = {radius}, h = {height}
    }
  }
}
//@ hide

int main() {
  cin >> n >> m;
  for (int i = 1; i <= m; i++) minV[i] = minV[i - 1] + i * i * i; //@ +least-volume
  for (int i = 1; i <= m; i++) minS[i] = minS[i - 1] + 2 * i * i; //@ +least-area
  dfs(m, n, 0, n + 1, n + 1);
  cout << (best == INF ? 0 : best) << '\n';
}
