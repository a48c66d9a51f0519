//@ for knapsack/dfs
// Reads the capacity T and n (to 100), then each item's weight and value
// (to 100). Prints the best value.
//zh 输入容量 T 和 n（不超过 100），
//zh 再输入每件物品的重量和价值（不超过 100）。输出最大价值。
#include <algorithm>
#include <cstring>                               //@ +dominated|known-value
#include <iostream>
#include <vector>
using namespace std;

struct Item {
  int w, v;
} a[105];
int T, n, best;
// take[i] is 1 if item i is in the sack.
//zh 物品 i 在背包里时，take[i] 为 1。
int take[105];
//@ if take-all-bound
// rest[i] is the value of all the items from i on.
//zh rest[i] 是从 i 起所有物品的价值之和。
int rest[105];
//@ end
//@ if round-room
// Any set of the items from i on weighs a multiple of unit[i].
//zh 从 i 起的物品，无论选哪些，总重量都是 unit[i] 的倍数。
int unit[105];

int common(int x, int y) {
  return y ? common(y, x % y) : x;
}
//@ end
//@ if dominated
// seen[i][w] is the most value with which the search has reached this
// state.
//zh seen[i][w] 是到过这个状态时的最大价值。
int seen[105][10105];
//@ end
//@ if known-value
// f[i][w] is the most that the items from i on can add, or -1 if that is
// not known yet.
//zh f[i][w] 是从 i 起的物品最多还能增加的价值；还不知道时为 -1。
int f[105][10105];                               //@ !m10-short-key
//~ int f[105];                                  //@ +m10-short-key
const int NONE = -1e9;
//@ end
//@ if best-ratio-first|fraction-bound|round-room

//@ if best-ratio-first
//@ show
//@ end
bool better(Item x, Item y) {
  return x.v * y.w > y.v * x.w;
}
//@ hide
//@ end

//@ show
//@ if fraction-bound|round-room
//@ hide
// The items' numbers, best value per weight first.
//zh 物品的编号，按单位重量的价值从大到小排列。
vector<int> order;

//@ show
// The most that the items from i on could add if they could be cut.
//zh 假如物品可以切开，从 i 起的物品最多能增加多少价值。
int gain(int i, int room) {
  int v = 0;
  for (int k : order) {
    if (k < i) continue;
    if (a[k].w > room)
      return v + a[k].v * room / a[k].w;
    room -= a[k].w, v += a[k].v;
  }
  return v;
}

//@ end
//@ if round-room
int rounded(int i, int room) {
  if (i == n) return 0;
  return gain(i, room - room % unit[i]);
}

//@ end
//@ if twin-skipped
bool twin_skipped(int i) {
  return i > 0 && !take[i-1] &&
    a[i].w == a[i-1].w &&
    a[i].v == a[i-1].v;
}

//@ end
//@ if known-value
//@ if take-all-bound|fraction-bound|round-room|dominated|twin-skipped
// A cut may hide the best way to finish, so no state above it is stored in
// f.
//zh 剪枝可能剪掉最优的后续，所以它上方的状态都不能存进 f。
long long cuts;
int cut() { cuts++; return NONE; }

//@ end
// Decides the items from i on, and returns the most value that they added.
//zh 决定从 i 起的物品，返回它们最多增加了多少价值。
int dfs(int i, int w, int v) {
  if (w > T) return NONE;                        //@ too-heavy {weight} > {capacity}
  if (v + rest[i] <= best) return cut();         //@ take-all-bound {with-rest} ≤ {best}
  if (v + gain(i, T - w) <= best)                //@ fraction-bound {with-gain} ≤ {best}
    return cut();                                //@ +fraction-bound
  if (v + rounded(i, T - w) <= best)             //@ round-room {with-rounded} ≤ {best}
    return cut();                                //@ +round-room
//@ if m10-short-key
//~   if (f[i] >= 0) {                           //@ known-value,m10-short-key f = {stored}
//~     best = max(best, v + f[i]);
//~     return f[i];
//~   }
//@ else
  if (f[i][w] >= 0) {                            //@ known-value f = {stored}
    best = max(best, v + f[i][w]);
    return f[i][w];
  }
//@ end
  if (v <= seen[i][w]) return cut();             //@ dominated {g} ≤ {stored}
  seen[i][w] = v;                                //@ +dominated
//~   if (i == n && w > T) return NONE;          //@ fail,!too-heavy {weight} > {capacity}
  if (i == n) {
    best = max(best, v);                         //@ solution,better best = {best}
    return 0;
  }
  long long before = cuts;                       //@ +take-all-bound|fraction-bound|round-room|dominated|twin-skipped
  int more = NONE;
  for (int t : {1, 0}) {
//@ if twin-skipped
    if (t && twin_skipped(i)) {                  //@ twin-skipped
      cut();
      continue;
    }
//@ end
    int dw = t * a[i].w, dv = t * a[i].v;
    take[i] = t;                                 //@ choose {move}
    int r = dfs(i + 1, w + dw, v + dv);          //@ recurse
    take[i] = 0;                                 //@ undo {move}
    more = max(more, dv + r);
  }
//@ if take-all-bound|fraction-bound|round-room|dominated|twin-skipped
  if (cuts != before) return more;
//@ end
  return f[i][w] = more;                         //@ !m10-short-key
//~   return f[i] = more;                        //@ m10-short-key
}
//@ else
// Decides the items from i on. The sack weighs w and is worth v.
//zh 决定从 i 起的物品。背包现在的重量是 w，价值是 v。
//~ void dfs(int i, int w, int v) {
//~   if (w > T) return;                         //@ too-heavy {weight} > {capacity}
//~   if (v + rest[i] <= best) return;           //@ take-all-bound {with-rest} ≤ {best}
//~   if (v + gain(i, T - w) <= best) return;    //@ fraction-bound {with-gain} ≤ {best}
//~   if (v + rounded(i, T - w) <= best)         //@ round-room {with-rounded} ≤ {best}
//~     return;                                  //@ +round-room
//~   if (v <= seen[i][w]) return;               //@ dominated {g} ≤ {stored}
//~   seen[i][w] = v;                            //@ +dominated
//~   if (i == n) {
//~     if (w > T) return;                       //@ fail,!too-heavy {weight} > {capacity}
//~     best = max(best, v);                     //@ solution,better best = {best}
//~     return;
//~   }
//~   for (int t : {1, 0}) {
//~     if (t && twin_skipped(i)) continue;      //@ twin-skipped
//~     take[i] = t;                             //@ choose {move}
//~     dfs(i+1, w + t*a[i].w, v + t*a[i].v);    //@ recurse
//~     take[i] = 0;                             //@ undo {move}
//~   }
//~ }
//@ end
//@ hide

int main() {
  cin >> T >> n;
  for (int i = 0; i < n; i++) cin >> a[i].w >> a[i].v;
//@ show
  stable_sort(a, a + n, better);                 //@ best-ratio-first
//@ hide
//@ if fraction-bound|round-room
  for (int i = 0; i < n; i++) order.push_back(i);
//~   sort(order.begin(), order.end(), [](int i, int j) { return better(a[i], a[j]); }); //@ !best-ratio-first
//@ end
  for (int i = n - 1; i >= 0; i--) rest[i] = rest[i + 1] + a[i].v; //@ +take-all-bound
  for (int i = n - 1; i >= 0; i--) unit[i] = common(a[i].w, unit[i + 1]); //@ +round-room
  memset(seen, -1, sizeof seen);                 //@ +dominated
  memset(f, -1, sizeof f);                       //@ +known-value
  dfs(0, 0, 0);
  cout << best << '\n';
}
