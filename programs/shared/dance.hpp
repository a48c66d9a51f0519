#include "links.hpp"

// The rows that are chosen so far.
//zh 目前选中的行。
vector<int> chosen;
bool use_cover();

namespace dlx {

//@ show
void take_out(int x) {
  down[up[x]] = down[x];                         //@ unlink x = {x}
  up[down[x]] = up[x];                           //@ unlink
  size[column[x]]--;
}

void cover(int c) {
  int i, x;
  right[left[c]] = right[c];                     //@ cover c = {c}
  left[right[c]] = left[c];                      //@ cover
  for (i = down[c]; i != c; i = down[i])
    for (x = right[i]; x != i; x = right[x])
      take_out(x);
}

// A node that was unlinked still points to its old neighbours, so in
// reverse order it can go back.
//zh 摘下的链表结点仍然指着原来的邻居，所以按相反的顺序就能接回去。
void put_back(int x) {
  down[up[x]] = x;                               //@ relink x = {x}
  up[down[x]] = x;                               //@ relink
  size[column[x]]++;
}

void uncover(int c) {
  int i, x;
  for (i = up[c]; i != c; i = up[i])
    for (x = left[i]; x != i; x = left[x])
      put_back(x);
  right[left[c]] = c;                            //@ uncover c = {c}
  left[right[c]] = c;                            //@ uncover
}

//@ if backjump
// After a failure: the columns that are to blame for it.
//zh 失败之后，blamed 是导致这次失败的那些列。
//~ set<int> blamed;

// Does the row of node r remove a row of a blamed column?
//zh 选了链表结点 r 所在的行，会不会删掉这些列里的某一行？
//~ bool guilty(int r) {
//~   int i, x, j = r;
//~   do {
//~     int c = column[j];
//~     for (i = down[c]; i != c; i = down[i])
//~       for (x = i; (x = right[x]) != i;)
//~         if (blamed.count(column[x]))
//~           return true;
//~   } while ((j = right[j]) != r);
//~   return false;
//~ }

//@ end
// Returns true to stop the search.
//zh 返回 true 表示停止搜索。
bool dance() {
  int i, j;
  if (right[0] == 0) return use_cover();         //@ solution,better
//~   int c = right[0];                          //@ branch,!fewest-first c = {c}
//@ if fewest-first
  int c = right[0];
  for (j = right[c]; j != 0; j = right[j])
    if (size[j] < size[c]) c = j;                //@ branch,fewest-first size[{c}] = {size}
//@ end
  cover(c);
//~   set<int> mine = {c};                       //@ +backjump
  for (i = down[c]; i != c; i = down[i]) {
//~     if (skip[row[i]]) continue;              //@ mirror|symmetry {move}
//~     if (skip[row[i]]) continue;              //@ same-row
    chosen.push_back(row[i]);                    //@ choose {move}
    for (j = right[i]; j != i; j = right[j])
      cover(column[j]);
    if (dance()) return true;                    //@ recurse
    for (j = left[i]; j != i; j = left[j])       //@ !m7-same-order
//~     for (j = right[i]; j != i; j = right[j]) //@ m7-same-order
      uncover(column[j]);
    chosen.pop_back();                           //@ undo {move}
//@ if backjump
//~     if (!guilty(i)) {                        //@ backjump {blamed}
//~       mine = blamed;
//~       break;
//~     }
//~     for (int b : blamed) mine.insert(b);
//@ end
  }
//~   blamed = mine;                             //@ +backjump
  uncover(c);
  return false;
}
//@ hide

} // namespace dlx
