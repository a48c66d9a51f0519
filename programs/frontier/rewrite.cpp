//@ for rewrite/bidirectional rewrite/bfs
// Reads two strings and the rules. Prints the fewest steps from one to the
// other, if that is 10 or less.
//zh 输入两个字符串和变换规则。若 10 步以内能变过去，输出最少步数。
#include <algorithm>
#include <iostream>
#include <map>                                   //@ +letter-counts|algorithm!=bfs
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

//@ if letter-counts
typedef unsigned long long Hash;
// The fewest steps that change the letter counts in each possible way.
//zh 字符个数的每一种变化，最少需要几步。
map<Hash, int> fewest;

//@ show
// Strings with the same letter counts get the same sum.
//zh 各字符个数相同的串，得到的和也相同。
Hash sum(State s) {
  Hash total = 0;
  for (char c : s)
    total += hash<string>()(string(1, c));
  return total;
}

int recount(State s, int k) {
  Hash change = k ? sum(s) - sum(start)
                  : sum(goal) - sum(s);
  if (!fewest.count(change)) return MOST + 1;
  return fewest[change];
}

//@ hide
void list_changes(size_t first, int steps, Hash change) {
  if (!fewest.count(change) || steps < fewest[change]) fewest[change] = steps;
  for (size_t i = first; steps < MOST && i < side[0].size(); i++)
    list_changes(i, steps + 1, change + sum(side[1][i]) - sum(side[0][i]));
}

//@ end
//@ if too-far
// cost[x][y] is the price of changing letter x into y, where 0 is no letter.
//zh cost[x][y] 是把字符 x 改成 y 的代价，0 表示没有字符。
const int STEP = 2520, NEVER = 11 * STEP;
int cost[128][128], d[212][212];

void set_prices() {
  for (int x = 0; x < 128; x++)
    for (int y = 0; y < 128; y++) cost[x][y] = x == y ? 0 : NEVER;
  for (size_t i = 0; i < side[0].size(); i++) {
    // The letters that a rule edits share its one step.
    //zh 一条规则改动的那些字符，平分它的一步。
    string a = side[0][i], b = side[1][i];
    while (a.size() && b.size() && a.back() == b.back()) a.pop_back(), b.pop_back();
    while (a.size() && b.size() && a[0] == b[0]) a.erase(0, 1), b.erase(0, 1);
    int n = max(a.size(), b.size()), edits = 0;
    a.resize(n), b.resize(n);
    for (int j = 0; j < n; j++) edits += a[j] != b[j];
    for (int j = 0; j < n; j++) {
      int &c = cost[+a[j]][+b[j]];
      c = min(c, STEP / edits);
    }
  }
  for (int z = 0; z < 128; z++)
    for (int x = 0; x < 128; x++)
      for (int y = 0; y < 128; y++)
        cost[x][y] = min(cost[x][y], cost[x][z] + cost[z][y]);
}

//@ show
void lower(int &c, int old, int x, int y) {
  c = min(c, old + cost[x][y]);
}

// A lower bound on the steps from s to the goal, or with k = 1 from the
// start to s.
//zh 从 s 到目标至少要几步；k = 1 时是从起始串到 s。
int needs(State s, int k) {
  State a = k ? start : s, b = k ? s : goal;
  int m = a.size(), n = b.size();
  for (int i = 0; i <= m; i++)
    for (int j = 0; j <= n; j++) {
      int x = i ? a[i - 1] : 0;
      int y = j ? b[j - 1] : 0;
      int c = i || j ? NEVER : 0;
      if (i) lower(c, d[i - 1][j], x, 0);
      if (j) lower(c, d[i][j - 1], 0, y);
      if (i && j)
        lower(c, d[i - 1][j - 1], x, y);
      d[i][j] = c;
    }
  return (d[m][n] + STEP - 1) / STEP;
}

//@ hide
//@ end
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
  list_changes(0, 0, 0);                         //@ +letter-counts
  set_prices();                                  //@ +too-far
  int steps = two_way_bfs();                     //@ algorithm=bidirectional
//~   int steps = bfs();                         //@ algorithm=bfs
  if (steps < 0) cout << "NO ANSWER!\n";
  else cout << steps << '\n';
}
