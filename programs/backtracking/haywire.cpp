//@ for haywire/dfs haywire/random-dfs
// Reads n and each cow's three friends. Prints the least total length of
// wire.
//zh 输入 n 和每头牛的三个朋友。输出电线总长度的最小值。
#include <algorithm>
#include <iostream>
//~ #include <numeric>                           //@ algorithm=random-dfs
//~ #include <random>                            //@ algorithm=random-dfs
#include <vector>
using namespace std;

#include "../shared/cows.hpp"

const int INF = 1e8;
int best = INF;
//@ if known-value
// f[S] is the least wire that is still to come, or 0 if that is not known
// yet.
//zh f[S] 是接下来至少还要用的电线长度；还不知道时为 0。
int f[1 << 20];
//@ if over-best
// A cut may hide the best way to finish, so no state above it is stored in
// f.
//zh 剪枝可能剪掉最优的后续，所以它上方的状态都不能存进 f。
//~ long long cuts;
//@ end
//@ end
//~ mt19937 rng(1);                              //@ algorithm=random-dfs

//@ show
// The wires that pass from the cows of S to the others.
//zh 从 S 中的牛连到其余的牛的电线条数。
int cross(int S) {
  int k = 0;
  for (int c = 0; c < n; c++)
    for (int p : pal[c])
      k += (S >> c & 1) && !(S >> p & 1);
  return k;
}

//@ if ready-first|loner-last
// Whether all three friends of cow c are in S.
//zh 牛 c 的三个朋友是否都在 S 中。
bool within(int c, int S) {
  for (int p : pal[c])
    if (!(S >> p & 1)) return false;
  return true;
}

// Whether a cow outside S has all her friends in S, and cow c does not. That
// cow should then stand between S and c.
//zh S 之外是否有一头牛的朋友全在 S 中，而牛 c 却不是这样。如果有，
//zh 那头牛应该站在 S 和 c 之间。
bool passes(int c, int S) {
  if (within(c, S)) return false;
  for (int x = 0; x < n; x++)
    if (!(S >> x & 1) && within(x, S))
      return true;
  return false;
}

//@ end
// The k cows of S stand on the left, and the wire so far is g.
//zh S 中的 k 头牛已经站在左边，电线已经用了 g。
//@ if known-value
// Returns the least wire that the other cows add.
//zh 返回其余的牛至少还要用多少电线。
int dfs(int S, int k, int g) {
  if (2 * k >= n && !(S & 1)) return INF;        //@ mirror
//~   if (g >= best) return cuts++, INF;         //@ over-best {g} ≥ {best}
  if (k == n || f[S]) {                          //@ known-value f = {stored}
    best = min(best, g + f[S]);                  //@ solution,better best = {best}
    return f[S];
  }
//~   long long before = cuts;                   //@ +over-best
  int rest = INF;
//@ else
//~ void dfs(int S, int k, int g) {
//~   if (2 * k >= n && !(S & 1)) return;        //@ mirror
//~   if (g >= best) return;                     //@ over-best {g} ≥ {best}
//~   if (k == n) best = min(best, g);           //@ solution,better best = {best}
//@ end
//@ if algorithm=random-dfs
//~   vector<int> v(n);
//~   iota(v.begin(), v.end(), 0);
//~   shuffle(v.begin(), v.end(), rng);
//~   for (int c : v) {
//@ else
  for (int c = 0; c < n; c++) {
//@ end
    if (S >> c & 1) continue;
    if (passes(c, S)) continue;                  //@ ready-first {other}
    if (passes(c, ~S ^ 1 << c)) continue;        //@ loner-last {other}
    S ^= 1 << c;                                 //@ choose c = {move}
    int w = cross(S);
//~     dfs(S, k + 1, g + w);                    //@ recurse,!known-value
    int r = dfs(S, k + 1, g + w);                //@ recurse,+known-value
    S ^= 1 << c;                                 //@ undo c = {move}
    rest = min(rest, w + r);                     //@ +known-value
  }
//@ if known-value
//~   if (cuts == before) f[S] = rest;           //@ +over-best
  f[S] = rest;                                   //@ !over-best
  return rest;
//@ end
}
//@ hide

int main() {
  read_cows();
  dfs(0, 0, 0);
  cout << best << '\n';
}
