//@ for kittens/dfs
// Reads n, a car's capacity W, and n weights. Prints the fewest cars.
//zh 输入 n、缆车的承重 W 和 n 个重量。输出最少的缆车数。
#include <algorithm>
#include <iostream>
using namespace std;

// w[k] is the weight of kitten k, and load[i] is the weight in car i.
//zh w[k] 是第 k 只小猫的重量，load[i] 是第 i 辆缆车已装的重量。
int n, W, w[20], load[20];
// At first, more cars than any plan needs.
//zh 初始值比任何方案用的车都多。
int best = 100;

//@ show
// Seats the kittens from k on.
//zh 安排从第 k 只起的小猫。
void dfs(int k, int cars) {
  if (cars >= best) return;                      //@ over-best {g} ≥ {best}
  if (k == n) {
//@ if !too-heavy
//~     for (int i = 0; i < cars; i++)
//~       if (load[i] > W) return;               //@ fail
//@ end
    best = min(best, cars);                      //@ solution,better best = {best}
    return;
  }
  // The last i is a new, empty car.
  //zh 最后一个 i 是新租的空车。
  for (int i = 0; i <= cars; i++) {
    if (load[i] + w[k] > W) continue;            //@ too-heavy {sum} > {capacity}
    load[i] += w[k];                             //@ choose {load} + {weight} = {sum}
    dfs(k + 1, max(cars, i + 1));                //@ recurse
    load[i] -= w[k];                             //@ undo {sum} - {weight} = {load}
  }
}
//@ hide

int main() {
  cin >> n >> W;
  for (int k = 0; k < n; k++) cin >> w[k];
//@ show
  sort(w, w + n);                                //@ +heaviest-first
  reverse(w, w + n);                             //@ heaviest-first
//@ hide
  dfs(0, 0);
  cout << best << '\n';
}
