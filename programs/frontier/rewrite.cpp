//@ for rewrite/bidirectional rewrite/bfs
// Reads two strings and the rules. Prints the fewest steps from one to the
// other, if that is 10 or less.
//zh 输入两个字符串和变换规则。若 10 步以内能变过去，输出最少步数。
#include <algorithm>
#include <iostream>
#include <map>                                   //@ algorithm!=bfs
#include <queue>
//~ #include <set>                               //@ algorithm=bfs,+seen
#include <string>
#include <vector>
using namespace std;

const int MOST = 10;
typedef string State;
State start, goal;
// A rule turns side[0][i] into side[1][i].
//zh 第 i 条规则把 side[0][i] 变成 side[1][i]。
vector<string> side[2];
//~ set<State> vis;                              //@ algorithm=bfs,+seen

//@ show
//@ if algorithm=bidirectional
// With k = 1, the rules are used backwards.
//zh k = 1 时，规则反过来用。
vector<State> moves(State s, int k) {
//@ else
//~ vector<State> moves(State s) {
//@ end
  vector<State> all;
  int rules = side[0].size();
  for (int i = 0; i < rules; i++) {
    string a = side[k][i], b = side[!k][i];      //@ algorithm=bidirectional
//~     string a = side[0][i], b = side[1][i];   //@ algorithm=bfs
    int p = -1;
    while ((p = s.find(a, p + 1)) >= 0) {
      all.push_back(s);
      all.back().replace(p, a.size(), b);
    }
  }
  return all;
}

//@ if algorithm=bfs
//@ if seen
// Marks a string. Returns false if it was marked already.
//zh 给字符串判重。已经标记过则返回 false。
//~ bool mark(State s) {
//~   return vis.insert(s).second;
//~ }

//@ end
//@ hide
//~ #include "../shared/bfs.hpp"
//@ else
//@ hide
#include "../shared/two_way.hpp"
//@ end

int main() {
  cin >> start >> goal;
  for (string a, b; cin >> a >> b;) side[0].push_back(a), side[1].push_back(b);
  int steps = two_way();                         //@ algorithm=bidirectional
//~   int steps = bfs();                         //@ algorithm=bfs
  if (steps < 0) cout << "NO ANSWER!\n";
  else cout << steps << '\n';
}
