//@ for combinations/dfs
// Reads n and r. Prints every choice of r of the numbers 1 to n.
//zh 输入 n 和 r。输出从 1 到 n 中选 r 个数的所有选法。
#include <cstdio>

// a[k] is the number in box k, and a[0] stays 0.
//zh a[k] 是第 k 个盒子里的数，a[0] 始终是 0。
int n, r, a[21];
//~ int total;                                   //@ goal=count

//@ show
// Fills the boxes from box k on.
//zh 从第 k 个盒子开始往后放。
void dfs(int k) {
  if (k > r) {
//@ if !rising
//~     for (int i = 2; i <= r; i++)
//~       if (a[i] <= a[i - 1]) return;          //@ fail
//@ end
//@ if goal=count
//~     total++;                                 //@ solution {solutions}
//@ else
    for (int i = 1; i <= r; i++)
      printf("%3d", a[i]);                       //@ solution {line}
    printf("\n");
//@ end
    return;
  }
  for (int x = 1; x <= n; x++) {
    if (x <= a[k - 1]) continue;                 //@ rising {move} ≤ {previous}
    if (n - x < r - k) continue;                 //@ too-few {larger} < {empty}
    a[k] = x;                                    //@ choose x = {move}
    dfs(k + 1);                                  //@ recurse,back
  }
}
//@ hide

int main() {
  scanf("%d %d", &n, &r);
  dfs(1);
//~   printf("%d\n", total);                     //@ goal=count
}
