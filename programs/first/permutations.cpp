//@ for permutations/dfs
// Reads n. Prints every order of the numbers 1 to n.
//zh 输入 n。输出 1 到 n 的所有排列。
#include <cstdio>

// a[k] is the number in box k. used[x] is 1 if x is in a box.
//zh a[k] 是第 k 个盒子里的数。x 已经放进盒子时，used[x] 为 1。
int n, a[10], used[10];
//~ int total;                                   //@ goal=count

//@ show
//@ if !used
// Is any number marked twice?
//zh 有没有哪个数被标记了两次？
//~ bool repeats() {
//~   for (int x = 1; x <= n; x++)
//~     if (used[x] > 1) return true;
//~   return false;
//~ }

//@ end
// Fills the boxes from box k on.
//zh 从第 k 个盒子开始往后放。
void dfs(int k) {
  if (k > n) {
//~     if (repeats()) return;                   //@ fail,!used
//@ if goal=count
//~     total++;                                 //@ solution {solutions}
//@ else
    for (int i = 1; i <= n; i++)
      printf("%5d", a[i]);                       //@ solution {line}
    printf("\n");
//@ end
    return;
  }
  for (int x = 1; x <= n; x++) {
    if (used[x]) continue;                       //@ used x = {move}
    a[k] = x;                                    //@ enter
    used[x] = 1;                                 //@ choose,+used x = {move}
//~     used[x]++;                               //@ choose,!used x = {move}
    dfs(k + 1);                                  //@ recurse
    used[x] = 0;                                 //@ undo,+used,!no-undo x = {move}
//~     used[x]--;                               //@ undo,!used,!no-undo x = {move}
//~     // used[x] = 0;                          //@ no-undo,back
  }
}
//@ hide

int main() {
  scanf("%d", &n);
  dfs(1);
//~   printf("%d\n", total);                     //@ goal=count
}
