//@ for tsp/ils
// Reads a TSPLIB file of up to about 1,000 cities. Prints the length of the
// shortest tour that it finds.
//zh 输入 TSPLIB 文件，城市数最多 1000 个左右。输出找到的最短回路的长度。
#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <random>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

#include "../shared/tsplib.hpp"

const int RESTARTS = 1;                          //@ $restarts
// A run ends when it has considered this many moves.
//zh 考察过这么多个移动之后，一轮结束。
long long MOVES, tried;
long long best = 1e18, cost;
mt19937 rng(1);
// The tour is p[0], ..., p[n - 1], and city c is at place pos[c].
//zh 回路是 p[0], …, p[n - 1]，城市 c 的位置是 pos[c]。
int p[1005], pos[1005];
// The cities at which the tour may still be improved.
//zh 还有可能改进回路的那些城市。
queue<int> q;
bool waiting[1005];

#include "../shared/tour.hpp"

int after(int c, int k = 1) {
  return p[(pos[c] + n + k) % n];
}

void wake(int c) {
  if (!waiting[c]) q.push(c);
  waiting[c] = true;
}

void changed(vector<int> cities) {
  for (int c : cities) wake(c);                  //@ changed-only
//~   for (int c = 0; c < n; c++) wake(c);       //@ !changed-only
}

// A 2-opt move: the edges a-b and c-e become a-c and b-e. It reverses the
// shorter of the two parts between them.
//zh 2-opt 移动：把边 a-b、c-e 换成 a-c、b-e。两段之中只翻转较短的一段。
void trade(int a, int b, int c, int e) {
  cost += 1LL * d[a][c] + d[b][e]
        - d[a][b] - d[c][e];
  if (after(a) != b) swap(a, b), swap(c, e);
  int i = pos[b], k = (pos[c] - i + n) % n;
  if (2 * k > n) i = pos[e], k = n - 2 - k;
  for (; k > 0; i++, k -= 2) {
    int &u = p[i % n], &v = p[(i + k) % n];
    swap(u, v), swap(pos[u], pos[v]);
  }
}

// Without the edge a-b the tour is a path, which is shorter than the old
// tour by `gain`. Joins its loose end a to a city c, and takes out the edge
// c-e. Returns true, and keeps the moves, if the tour ends up shorter.
//zh 去掉边 a-b，回路成了一条路径，它比原来的回路短 gain。把端点 a 连到城市 c，
//zh 再去掉边 c-e。如果回路最终变短，就保留这些移动并返回 true。
bool chain(int a, int b, long long gain,
           int depth) {
  int way = after(a) == b ? 1 : -1;
  vector<array<int, 3>> links;
  for (int c : nearby[a]) {                      //@ neighbours
//~   for (int c = 0; c < n; c++) {              //@ !neighbours
    tried++;
    int e = after(c, way);
    if (c == a || c == b || e == a) continue;
    if (d[a][c] >= gain) continue;
    links.push_back({d[a][c]-d[c][e], c, e});
  }
  sort(links.begin(), links.end());
  int tries = depth < 2 ? 5 - 2 * depth : 1;
  for (auto link : links) {
    if (tries-- == 0) break;
    int c = link[1], e = link[2];
    trade(a, b, c, e);                           //@ relink {cost}
    long long g = gain - link[0];
    bool wins = g > d[e][b];
//@ if chains
    if (!wins && depth < 10)                     //@ chains
      wins = chain(e, b, g, depth + 1);
//@ end
    if (wins) {
      changed({a, b, c, e});
      return true;
    }
    trade(a, c, b, e);
  }
  return false;
}

void repair() {
  while (!q.empty()) {
    int b = q.front();
    q.pop(), waiting[b] = false;                 //@ fail b = {city}
    for (int way : {1, -1}) {
      int a = after(b, way);
      if (chain(a, b, d[a][b], 0)) break;
    }
  }
}

// The double bridge: the pieces A B C D are joined as A D C B.
//zh 双桥扰动：把 A B C D 四段重新接成 A D C B。
void kick() {
  int cut[4], c = rng() % n;
  for (int &at : cut) {
//@ if near-kicks
    for (int i = 0; i < 10; i++) {               //@ near-kicks
      vector<int> &list = nearby[c];
      c = list[rng() % list.size()];
    }
//@ else
//~     c = rng() % n;
//@ end
    at = pos[c] + 1;
  }
  sort(cut, cut + 4);
  for (int at : cut)
    changed({p[at - 1], p[at % n]});
  for (int i = 0; i < 3; i++)
    reverse(p + cut[i], p + cut[i+1]);
  reverse(p + cut[0], p + cut[3]);
  cost = 0;
  for (int i = 0; i < n; i++) {
    pos[p[i]] = i;
    cost += d[p[i]][p[(i + 1) % n]];
  }
}

void improve() {
  tried = 0;
  cost = start();                                //@ iteration
  for (int c = 0; c < n; c++) wake(c);
  repair();
  while (tried++ < MOVES) {
    vector<int> old(p, p + n);
    long long before = cost;
    kick();                                      //@ uphill {cost}
    repair();
    if (cost <= before) continue;                //@ accept,better {cost}
    cost = before;                               //@ reject {cost}
    for (int i = 0; i < n; i++)
      p[i] = old[i], pos[p[i]] = i;
  }
  best = min(best, cost);
}
//@ hide

int main() {
  read_cities();
  MOVES = min(200 * n * n, 20000000);            //@ $moves
  list_neighbours();                             //@ +neighbours|near-kicks
  for (int i = 0; i < RESTARTS; i++) improve();
  cout << best << '\n';
}
