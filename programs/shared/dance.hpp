#include "links.hpp"

// The rows that are chosen so far.
//zh 目前选中的行。
vector<int> chosen;
bool use_cover();

//@ show
void cover(int c) {
  R[L[c]] = R[c], L[R[c]] = L[c];                //@ cover c = {c}
  for (int i = D[c]; i != c; i = D[i])
    for (int x = R[i]; x != i; x = R[x]) {
      D[U[x]] = D[x], U[D[x]] = U[x];            //@ unlink x = {x}
      sz[col[x]]--;
    }
}

// A node that was unlinked still points to its old neighbours, so in
// reverse order it can go back.
//zh 摘下的链表结点仍然指着原来的邻居，所以按相反的顺序就能接回去。
void uncover(int c) {
  for (int i = U[c]; i != c; i = U[i])
    for (int x = L[i]; x != i; x = L[x]) {
      D[U[x]] = x, U[D[x]] = x;                  //@ relink x = {x}
      sz[col[x]]++;
    }
  R[L[c]] = c, L[R[c]] = c;                      //@ uncover c = {c}
}

// Returns true to stop the search.
//zh 返回 true 表示停止搜索。
bool dance() {
  if (R[0] == 0) return use_cover();             //@ solution,better
//~   int c = R[0];                              //@ branch,!fewest-first c = {c}
//@ if fewest-first
  int c = R[0];
  for (int j = R[c]; j != 0; j = R[j])
    if (sz[j] < sz[c]) c = j;                    //@ branch,fewest-first sz[{c}] = {size}
//@ end
  cover(c);
  for (int i = D[c]; i != c; i = D[i]) {
//~     if (skip[row[i]]) continue;              //@ mirror|symmetry {move}
    chosen.push_back(row[i]);                    //@ choose {move}
    for (int j = R[i]; j != i; j = R[j])
      cover(col[j]);
    if (dance()) return true;                    //@ recurse
    for (int j = L[i]; j != i; j = L[j])         //@ !m7-same-order
//~     for (int j = R[i]; j != i; j = R[j])     //@ m7-same-order
      uncover(col[j]);
    chosen.pop_back();                           //@ undo {move}
  }
  uncover(c);
  return false;
}
//@ hide
