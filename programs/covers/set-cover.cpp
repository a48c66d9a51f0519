//@ for set-cover/dlx
// Reads a matrix of 0s and 1s. Prints the fewest rows that put a 1 in every
// column, or -1.
//zh 输入 01 矩阵。输出最少选几行能让每一列都有 1；做不到时输出 -1。
#include <iostream>
#include <vector>
using namespace std;

const int NODES = 100000;
#include "../shared/links.hpp"

int n, m, limit;
bool banned[NODES];                              //@ +tried-row

namespace dlx {

//@ show
// The column of node x leaves every other row. Those rows stay, since a
// column may be covered twice.
//zh 把 x 所在的列从其他各行里摘掉。那些行要留着，因为一列可以重复覆盖。
void cover(int x) {
  int i;
  for (i = down[x]; i != x; i = down[i]) {
    right[left[i]] = right[i];                   //@ cover,unlink i = {x}
    left[right[i]] = left[i];                    //@ cover,unlink
  }
}

void uncover(int x) {
  int i;
  for (i = up[x]; i != x; i = up[i]) {
    right[left[i]] = i;                          //@ uncover,relink i = {x}
    left[right[i]] = i;                          //@ uncover,relink
  }
}

//@ if f-limit
// Counts columns that share no row. Each of them needs a row of its own.
//zh 数出一些两两没有公共行的列。它们每一列都要单独用掉一行。
int h() {
  vector<bool> done(m + 1);
  int k = 0, c, i, j;
  for (c = right[0]; c != 0; c = right[c]) {
    if (done[c]) continue;
    k++;
    for (i = down[c]; i != c; i = down[i])
      for (j = left[i]; j != i; j = left[j])
        done[column[j]] = true;
  }
  return k;
}

//@ end
bool dance(int g) {
  int i, j;
  if (g + h() > limit) return false;             //@ f-limit {g} + {h} > {limit}
  if (right[0] == 0) return true;                //@ solution,better
//~   if (g == limit) return false;              //@ !f-limit
//~   int c = right[0];                          //@ branch,!fewest-first c = {c}
//@ if fewest-first
  int c = right[0];
  for (j = right[c]; j != 0; j = right[j])
    if (size[j] < size[c]) c = j;                //@ branch,fewest-first size[{c}] = {size}
//@ end
  vector<int> tried;                             //@ +tried-row
  for (i = down[c]; i != c; i = down[i]) {
    if (banned[row[i]]) continue;                //@ tried-row {move}
    cover(i);                                    //@ choose {move}
    for (j = right[i]; j != i; j = right[j])
      cover(j);
    if (dance(g + 1)) return true;               //@ recurse
    for (j = left[i]; j != i; j = left[j])
      uncover(j);
    uncover(i);                                  //@ undo {move}
    banned[row[i]] = true;                       //@ +tried-row
    tried.push_back(row[i]);                     //@ +tried-row
  }
  for (int r : tried) banned[r] = false;         //@ +tried-row
  return false;
}

int solve() {
  for (int c = 1; c <= m; c++)
    if (size[c] == 0) return -1;
  while (!dance(0)) limit++;                     //@ iteration limit = {limit}
  return limit;
}
//@ hide

} // namespace dlx

#include "../shared/matrix.hpp"

int main() {
  cin >> n >> m;
  read_matrix(n, m);
  cout << solve() << '\n';
}
