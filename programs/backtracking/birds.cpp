//@ for birds/dfs
// Reads the levels, each with its pigs. Prints the fewest shots for each
// level.
//zh 输入若干关卡及每关小猪的位置。输出每关最少要发射几只小鸟。
#include <algorithm>
#include <bitset>                                //@ +shots-needed|full-shots-first|greedy
#include <cmath>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

// The coordinates are multiplied by 100, so that all the arithmetic is
// exact.
//zh 坐标都乘以 100，这样所有的计算都是精确的。
long long x[20], y[20];
int n, best;
// Each shot is the set of the pigs that it hits, one bit for each pig.
//zh 每条抛物线用它打中的小猪的集合表示，每只小猪占一个二进制位。
vector<int> shots;
int fullest;                                     //@ +shots-needed
vector<int> f;                                   //@ +dominated

//@ show
//@ if shots-needed|full-shots-first|greedy
int ones(int S) {
  return bitset<20>(S).count();
}

//@ end
// S is the set of pigs still standing, after k shots.
//zh 已经发射了 k 只小鸟，S 是还没打掉的小猪。
void dfs(int S, int k) {
//@ if shots-needed
  int need = (ones(S)+fullest-1) / fullest;
  if (k + need >= best) return;                  //@ shots-needed {at-least} ≥ {best}
//@ end
  if (f[S] <= k) return;                         //@ dominated {stored} ≤ {g}
  f[S] = k;                                      //@ +dominated
  if (S == 0) best = min(best, k);               //@ solution,better best = {best}
  int low = S & -S;                              //@ +lowest-pig
//@ if greedy
//~   int most = 0;
//~   for (int c : shots)
//~     if (c & low)                             //@ +lowest-pig
//~       most = max(most, ones(c & S));
//@ end
  for (int c : shots) {
    int hit = c & S;
    if (!hit) continue;
    if (!(hit & low)) continue;                  //@ lowest-pig low = {lowest}
//~     if (ones(hit) < most) continue;          //@ greedy {move}
    S ^= hit;                                    //@ choose {move}
    dfs(S, k + 1);                               //@ recurse
    S ^= hit;                                    //@ undo {move}
  }
}
//@ hide

void list_shots() {
  set<int> all;
  int paired = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      if (x[i] >= x[j]) continue;
      // On y = ax^2 + bx, y / x is a straight line in x. Its slope a has
      // the sign of rise.
      //zh 在 y = ax^2 + bx 上，y / x 是 x 的一次函数。
      //zh 它的斜率 a 与 rise 同号。
      long long rise = y[j] * x[i] - y[i] * x[j];
      if (rise >= 0) continue;                   //@ !any-curve
      int S = 0;
      for (int k = 0; k < n; k++)
        if ((y[k] * x[i] - y[i] * x[k]) * x[j] * (x[j] - x[i]) ==
            rise * x[k] * (x[k] - x[i]))
          S |= 1 << k;
      all.insert(S), paired |= S;
    }
  for (int i = 0; i < n; i++)
    if (!(paired >> i & 1)) all.insert(1 << i);
  shots.assign(all.begin(), all.end());
  stable_sort(shots.begin(), shots.end(),        //@ full-shots-first
              [](int a, int b) { return ones(a) > ones(b); }); //@ +full-shots-first
  fullest = 1;                                   //@ +shots-needed
  for (int c : shots) fullest = max(fullest, ones(c)); //@ +shots-needed
}

int main() {
  int T, hint;
  cin >> T;
  while (T--) {
    cin >> n >> hint;
    for (int i = 0; i < n; i++) {
      double a, b;
      cin >> a >> b;
      x[i] = llround(a * 100), y[i] = llround(b * 100);
    }
    list_shots();
    best = n + 1;
    f.assign(1 << n, n + 1);                     //@ +dominated
    dfs((1 << n) - 1, 0);
    cout << best << '\n';
  }
}
