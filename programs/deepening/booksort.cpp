//@ for booksort/idastar booksort/iddfs
// Reads the shelves. Prints the least number of moves that sort each, or "5
// or more".
//zh 输入若干个书架。输出每个书架排好序的最少步数，或者“5 or more”。
#include <algorithm>
#include <iostream>
using namespace std;

int n, a[20], limit;

//@ show
// Does the book at i follow the one that it should?
//zh 位置 i 上的书，是不是正好接在它该接的那本后面？
bool linked(int i) {
  return 0 < i && i < n && a[i-1]+1 == a[i];
}

int wrong() {
  int k = 0;
  for (int i = 1; i < n; i++)
    k += !linked(i);
  return k;
}

//@ if algorithm=idastar
// A move changes three links.
//zh 一次移动改变三处相邻关系。
int h() { return (wrong() + 2) / 3; }            //@ !divide-by-two
//~ int h() { return (wrong() + 1) / 2; }        //@ divide-by-two

//@ end
bool dfs(int g) {
  if (g + h() > limit) return false;             //@ f-limit {g} + {h} > {limit}
  if (wrong() == 0) return true;                 //@ solution g = {g}
//~   if (g == limit) return false;              //@ !f-limit
  // The books from i to j - 1 change places with those from j to k - 1.
  //zh 位置 i 到 j - 1 的书，与位置 j 到 k - 1 的书互换。
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < n; j++)
      for (int k = j + 1; k <= n; k++) {         //@ one-way {move}
//@ if !one-way
      // Either block may be the one that is lifted, and the result is the
      // same.
      //zh 抽出左边那段或右边那段都可以，结果是一样的。
//~       for (int k = j + 1; k <= n; k++)
//~       for (int way = 0; way < 2; way++) {
//@ end
        if (linked(i) || linked(j) ||            //@ keep-links {move}
            linked(k)) continue;                 //@ +keep-links
        rotate(a+i, a+j, a+k);                   //@ choose {move}
        if (dfs(g + 1)) return true;             //@ recurse
        rotate(a+i, a+i+k-j, a+k);               //@ undo {move}
      }
  return false;
}

int deepen() {
  limit = h();                                   //@ algorithm=idastar
//~   limit = 0;                                 //@ algorithm=iddfs
  for (; limit <= 4; limit++)
    if (dfs(0)) return limit;                    //@ iteration limit = {limit}
  return -1;
}
//@ hide

int main() {
  int T;
  cin >> T;
  while (T--) {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i];
    int moves = deepen();
    if (moves < 0) cout << "5 or more\n";
    else cout << moves << '\n';
  }
}
