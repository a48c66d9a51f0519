//@ for magic-board/bfs magic-board/idastar
// Reads the target, clockwise from the top left. Prints the least number of
// moves, and then the moves.
//zh 输入目标状态（从左上角起顺时针）。输出最少步数，再输出操作序列。
#include <algorithm>
#include <iostream>
#include <queue>
#include <set>                                   //@ +seen
#include <string>
using namespace std;

const string start = "12345678";
string goal(8, ' ');
// After a move, place i holds what place from[move][i] held.
//zh 操作之后，位置 i 上是原来位置 from[操作][i] 上的数。
const int from[3][8] = {{7, 6, 5, 4, 3, 2, 1, 0},
                        {3, 0, 1, 2, 5, 6, 7, 4},
                        {0, 6, 1, 3, 4, 2, 5, 7}};
const string MOVES = "ABC";                      //@ !c-first
//~ const string MOVES = "CBA";                  //@ c-first
set<string> vis;                                 //@ +seen
//~ size_t limit;                                //@ algorithm=idastar
//~ string ans;                                  //@ algorithm=idastar

//@ show
string play(string u, char m) {
  string v;
  for (int i : from[m - 'A']) v += u[i];
  return v;
}

//@ if full-circle|commute
bool ends(string w, string tail) {
  int k = w.size() - tail.size();
  return k >= 0 && w.substr(k) == tail;
}

//@ end
//@ if algorithm=bfs
string solve() {
  queue<pair<string, string>> q;
  q.push({start, ""});                           //@ ?push-source
  vis.insert(start);                             //@ +seen
  while (!q.empty()) {                           //@ iteration {depth}
    string u = q.front().first;                  //@ pop {state}
    string w = q.front().second;
    q.pop();
    if (u == goal) return w;                     //@ solution {word}
    for (char m : MOVES) {
      string run(m == 'A' ? 1 : 3, m);           //@ +full-circle
      if (ends(w, run)) continue;                //@ full-circle {word}
      if (ends(w + m, "BA")) continue;           //@ commute {word}
      string v = play(u, m);
      if (!vis.insert(v).second) continue;       //@ seen {state}
      q.push({v, w + m});                        //@ push {word}
    }
  }
  return "";
}
//@ else
// One move can shift all eight numbers, so h is only 0 or 1.
//zh 一次操作可以移动全部八个数，所以 h 只能是 0 或 1。
//~ bool dfs(string u, string w) {
//~   int h = u != goal;
//~   if (w.size() + h > limit) return false;    //@ f-limit {g} + {h} > {limit}
//~   if (h == 0) return ans = w, true;          //@ solution {word}
//~   if (w.size() == limit) return false;       //@ !f-limit
//~   for (char m : MOVES) {
//~     string run(m == 'A' ? 1 : 3, m);         //@ +full-circle
//~     if (ends(w, run)) continue;              //@ full-circle {word}
//~     if (ends(w + m, "BA")) continue;         //@ commute {word}
//~     if (dfs(play(u, m), w + m)) return true; //@ enter,back {word}
//~   }
//~   return false;
//~ }

//~ string solve() {
//~   limit = start != goal;
//~   while (!dfs(start, "")) limit++;           //@ iteration limit = {limit}
//~   return ans;
//~ }
//@ end
//@ hide

int main() {
  for (char &c : goal) cin >> c;
//~   reverse(goal.begin() + 4, goal.end());     //@ read-by-rows
  string word = solve();
  cout << word.size() << '\n' << word << '\n';
}
