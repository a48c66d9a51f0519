//@ for cryptarithm/dfs
// Reads n, then two addends and their sum in base n, as letters. Prints the
// digit of each letter.
//zh 输入 n，以及用字母写成的 n 进制加数、加数与和。输出每个字母代表的数字。
#include <algorithm>
#include <iostream>
#include <set>                                   //@ +close-columns
#include <string>
#include <vector>
using namespace std;

int n;
string s[3];
// val[x] is the digit of letter x, or -1. The letters are tried in the
// order of todo.
//zh val[x] 是字母 x 代表的数字，未定时为 -1。按 todo 里的顺序尝试各个字母。
vector<int> val(128, -1);
string todo;
bool used[26];

//@ show
//@ if needed-digit
// If one digit of a column is unknown, are both digits that could fit it
// taken?
//zh 一列中只有一个数字未定时，能填进去的两个数字是不是都被占用了？
bool stuck(int a, int b, int c) {
  if ((a < 0) + (b < 0) + (c < 0) != 1)
    return false;
  for (int t : {0, 1}) {
    int d = c < 0 ? a + b + t
                  : c - max(a, b) - t + n;
    if (!used[d % n]) return false;
  }
  return true;
}

//@ end
// Tests the columns from the right. t is the carry into a column, or -1 if
// it is unknown.
//zh 从右往左检查每一列。t 是进到这一列的进位，未知时为 -1。
bool ok(bool done) {
  int t = 0;
  for (int i = n - 1; i >= 0; i--) {
    int a = val[s[0][i]], b = val[s[1][i]];
    int c = val[s[2][i]];
    if (a >= 0 && b >= 0 && c >= 0) {
      int need = (c - a - b + 2 * n) % n;
      if (need > 1) return false;                //@ column {a} + {b} → {c}
      if (t >= 0 && need != t) return false;     //@ known-carry t = {carry}
//~       if (t < 0 && need != 0) return false;  //@ assume-no-carry {a} + {b} → {c}
//~       if (done && need != t) return false;   //@ !known-carry
    }
    if (stuck(a, b, c)) return false;            //@ needed-digit {blank}: {needed}
    if (i == 0 && a + b >= n) return false;      //@ top-carry,!ignore-top-carry {a} + {b}
//~     if (i == 0 && !(a && b && c))            //@ no-leading-zero {move}
//~       return false;                          //@ +no-leading-zero
    bool known = a >= 0 && b >= 0 && t >= 0;
    t = known ? (a + b + t) / n : -1;
  }
  return !done || t == 0;                        //@ !ignore-top-carry
//~   return true;                               //@ ignore-top-carry
}

bool dfs(int k) {
  if (k == n) return ok(true);                   //@ solution,fail
  for (int d = 0; d < n; d++) {
    if (used[d]) continue;
    val[todo[k]] = d, used[d] = true;            //@ choose {move}
    if (ok(false) && dfs(k + 1))                 //@ recurse
      return true;
    val[todo[k]] = -1, used[d] = false;          //@ undo {move}
  }
  return false;
}
//@ hide

bool is_listed(char x) {
  return todo.find(x) != string::npos;
}

void list_letter(char x) {
  if (!is_listed(x)) todo += x;
}

int main() {
  cin >> n >> s[0] >> s[1] >> s[2];
//@ if close-columns
  // Take next the column that lacks the fewest letters.
  //zh 每次取缺的字母最少的那一列。
  for (int k = 0; k < n; k++) {
    int pick = 0, least = 4;
    for (int i = n - 1; i >= 0; i--) {
      set<char> lacks;
      for (int j = 0; j < 3; j++)
        if (!is_listed(s[j][i])) lacks.insert(s[j][i]);
      int count = lacks.size();
      if (count && count < least) least = count, pick = i; //@ close-columns
    }
    for (int j = 0; j < 3; j++) list_letter(s[j][pick]);
  }
//@ end
//@ if low-first,!close-columns
//~   for (int i = n - 1; i >= 0; i--)           //@ low-first
//~     for (int j = 0; j < 3; j++) list_letter(s[j][i]);
//@ end
  for (int i = 0; i < n; i++) list_letter('A' + i);
  if (!dfs(0)) cout << "-1\n";
  else
    for (int i = 0; i < n; i++) cout << val['A' + i] << (i + 1 < n ? ' ' : '\n');
}
