//@ for tsp/anneal tsp/climb tsp/random-greedy
// Reads a TSPLIB file of up to about 1,000 cities. Prints the length of the
// shortest tour that it finds.
//zh 输入 TSPLIB 文件，城市数最多 1000 个左右。输出找到的最短回路的长度。
#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <numeric>
#include <random>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

#include "../shared/tsplib.hpp"

long long best = 1e18;
mt19937 rng(1);
//@ if algorithm=random-greedy
//~ const int RESTARTS = 200;                    //@ $restarts

//@ show
// Takes the cities in a random order, and puts each where it adds least.
//zh 按随机的顺序取城市，把每个城市插到增加长度最少的位置。
//~ void build() {
//~   vector<int> v(n), t;
//~   iota(v.begin(), v.end(), 0);
//~   shuffle(v.begin(), v.end(), rng);          //@ iteration
//~   long long len = 0;
//~   for (int c : v) {
//~     int m = t.size(), at = 0;
//~     int least = m ? 2e9 : 0;
//~     for (int i = 0; i < m; i++) {
//~       int a = t[i], b = t[(i + 1) % m];
//~       int k = d[a][c] + d[c][b] - d[a][b];
//~       if (k < least) least = k, at = i + 1;
//~     }
//~     t.insert(t.begin() + at, c);             //@ place {cost}
//~     len += least;
//~   }
//~   best = min(best, len);                     //@ solution,better best = {best}
//~ }
//@ hide
//@ else
const int RESTARTS = 3;                          //@ $restarts
int MOVES;
double HOT, COLD;                                //@ algorithm=anneal
// The tour is p[0], p[1], ..., p[n] = p[0]. A move reverses p[a + 1] to
// p[b].
//zh 回路是 p[0], p[1], …, p[n] = p[0]。一次移动把 p[a + 1] 到 p[b] 翻转。
int p[1005], a, b;
//@ if neighbours
// City c is at place pos[c].
//zh 城市 c 的位置是 pos[c]。
int pos[1005];
//@ end

#include "../shared/tour.hpp"

// Only two edges change.
//zh 只有两条边会变。
int propose() {
//@ if neighbours
  a = rng() % n;
  vector<int> &list = nearby[p[a]];              //@ neighbours
  b = pos[list[rng() % list.size()]];
  if (rng() % 2)
    a = (a + n - 1) % n, b = (b + n - 1) % n;
  if (a > b) swap(a, b);
//@ else
//~   do a = rng() % n, b = rng() % n;
//~   while (a >= b);
//@ end
  return d[p[a]][p[b]] + d[p[a+1]][p[b+1]]
       - d[p[a]][p[a+1]] - d[p[b]][p[b+1]];
}

//@ if neighbours
void accept() {
  reverse(p+a+1, p+b+1);
  for (int i = a; i <= b; i++) pos[p[i]] = i;
}
//@ else
//~ void accept() { reverse(p+a+1, p+b+1); }
//@ end

#include "../shared/anneal.hpp"
//@ end

int main() {
  read_cities();
//@ if algorithm=random-greedy
//~   for (int i = 0; i < RESTARTS; i++) build();
//@ else
  list_neighbours();                             //@ +neighbours
  MOVES = min(300 * n * n, 20000000);
//@ if algorithm=anneal
  // Start at about the length of a random edge.
  //zh 初始温度大约取一条随机边的长度。
  HOT = 1 + start() / n, COLD = HOT / 1000;
//@ end
  for (int i = 0; i < RESTARTS; i++) improve();
//@ end
  cout << best << '\n';
}
