//@ for mechanism/astar mechanism/bidirectional mechanism/idastar
// Reads the twelve knobs. Prints the least number of turns, and then the
// knobs to turn.
//zh 输入十二个旋钮。输出最少的旋转次数，再输出依次旋转的旋钮。
#include <algorithm>
#include <cstring>                               //@ algorithm=astar,+seen
#include <iostream>
//~ #include <map>                               //@ algorithm=bidirectional
#include <queue>
#include <string>
//~ #include <unordered_map>                     //@ algorithm=idastar,+seen
#include <vector>
using namespace std;

// A state has two bits for each knob's position, from 0 to 3.
//zh 状态里每个旋钮占两个二进制位，表示它的位置 0 到 3。
typedef int State;
State start, goal = 0;
// drag[i][p] is the knob that knob i drags along when it is turned from
// position p.
//zh drag[i][p] 是旋钮 i 从位置 p 转动时带动的旋钮。
int drag[12][4];
// The knobs that are turned, one char for each.
//zh 依次旋转的旋钮，每个占一个 char。
string path;

//@ show
int at(State s, int i) {
  return s >> 2 * i & 3;
}

State add(State s, int i, int k) {
  int p = at(s, i);
  return s ^ (p ^ (p + k) % 4) << 2 * i;
}

State turn(State s, int i) {
  int j = drag[i][at(s, i)];
  return add(add(s, i, 1), j, 1);
}

//@ if parity|estimate|algorithm=idastar
int steps(State s) {
  int k = 0;
  for (int i = 0; i < 12; i++)
    k += (4 - at(s, i)) % 4;
  return k;
}

//@ end
//@ if estimate|algorithm=idastar
// Each turn makes two steps.
//zh 每转一次，有两个旋钮各走一步。
int h(State s) { return (steps(s)+1) / 2; }      //@ !unhalved
//~ int h(State s) { return steps(s); }          //@ unhalved

//@ end
//@ hide
//@ if algorithm=astar
struct Node {
  int f, g;
  State s;
  string path;
  // The least f is on top, and among equals the deepest.
  //zh f 最小的在堆顶；f 相同时，更深的在前。
  bool operator<(const Node &o) const { return f != o.f ? f > o.f : g < o.g; }
};
char dis[1 << 24];                               //@ +seen

//@ show
bool solve() {
  priority_queue<Node> q;
  q.push({0, 0, start, ""});                     //@ ?push-source
  memset(dis, 100, sizeof dis);                  //@ +seen
  dis[start] = 0;                                //@ +seen
  while (!q.empty()) {
    Node u = q.top(); q.pop();                   //@ pop {g} + {h}
    if (u.g > dis[u.s]) continue;                //@ ?stale,+seen {g} > {old-g}
    path = u.path;
    if (u.s == goal) return true;                //@ solution {g}
    for (char i = 0; i < 12; i++) {
      int v = turn(u.s, i), g = u.g + 1;
      if (dis[v] <= g) continue;                 //@ seen {old-g} ≤ {g}
      dis[v] = g;                                //@ +seen
      q.push({g + h(v), g, v, path + i});        //@ push,estimate f = {f}
//~       q.push({g, g, v, path + i});           //@ push,!estimate g = {g}
    }
  }
  return false;
}
//@ end
//@ if algorithm=bidirectional
//@ show
// Side 1 undoes a turn, so it needs the position that the knob had before.
//zh 第 1 侧是把旋转倒回去，所以要用旋钮转动之前的位置。
//~ vector<State> moves(State s, int side) {
//~   vector<State> all;
//~   for (int i = 0; i < 12; i++) {
//~     State b = add(s, i, 3);
//~     b = add(b, drag[i][at(b, i)], 3);        //@ !late-link
//~     b = add(b, drag[i][at(s, i)], 3);        //@ late-link
//~     all.push_back(side ? b : turn(s, i));
//~   }
//~   return all;
//~ }

//@ hide
//~ #include "../shared/two_way.hpp"

// From the meeting place, walks to each side's source through states that
// are one step nearer.
//zh 从相遇的状态出发，每次走到近一步的状态，分别走回两侧的源头。
//~ bool solve() {
//~   if (two_way_bfs() < 0) return false;
//~   for (int k = 0; k < 2 && start != goal; k++) {
//~     State s = middle;
//~     for (int g = dis[k][s] - 1; g >= 0; g--) {
//~       vector<State> v = moves(s, !k);
//~       for (int i = 0; i < 12; i++)
//~         if (dis[k].count(v[i]) && dis[k][v[i]] == g) {
//~           path.insert(k ? path.end() : path.begin(), i);
//~           s = v[i];
//~           break;
//~         }
//~     }
//~   }
//~   return true;
//~ }
//@ end
//@ if algorithm=idastar
//~ const int MOST = 40;
//~ int limit;
//~ int next_limit;                              //@ +f-limit
//~ unordered_map<State, int> dis;               //@ +seen

//@ show
//@ if commute
// The last turn was of knob a, which dragged b. May a turn of i change
// places with it?
//zh 上一次转的是旋钮 a，带动了 b。转 i 和它能不能交换先后？
//~ bool commutes(State s, int i, int a, int b) {
//~   return i != b && drag[i][at(s, i)] != a;
//~ }

//~ bool dfs(State s, int g, int a, int b) {
//@ else
//~ bool dfs(State s, int g) {
//@ end
//@ if f-limit
//~   int f = g + h(s);
//~   if (f > limit) {                           //@ f-limit {g} + {h} > {limit}
//~     next_limit = min(next_limit, f);
//~     return false;
//~   }
//@ end
//~   if (s == goal) return true;                //@ solution g = {g}
//~   if (g == limit) return false;              //@ !f-limit
//~   if (dis.count(s) && dis[s] <= g)           //@ seen
//~     return false;                            //@ +seen
//~   dis[s] = g;                                //@ +seen
//~   for (int i = 0; i < 12; i++) {
//~     if (i < a && commutes(s, i, a, b))       //@ commute {move} < {earlier}
//~       continue;                              //@ +commute
//~     path.push_back(i);                       //@ choose {move}
//~     int j = drag[i][at(s, i)];               //@ +commute
//~     if (dfs(turn(s, i), g + 1, i, j))        //@ recurse,+commute
//~     if (dfs(turn(s, i), g + 1))              //@ recurse,!commute
//~       return true;
//~     path.pop_back();                         //@ undo {move}
//~   }
//~   return false;
//~ }

//~ bool solve() {
//~   for (limit = h(start); limit <= MOST;) {
//~     next_limit = MOST + 1;                   //@ +f-limit
//~     dis.clear();                             //@ +seen
//~     if (dfs(start, 0, -1, -1)) return true;  //@ iteration,+commute limit = {limit}
//~     if (dfs(start, 0)) return true;          //@ iteration,!commute limit = {limit}
//~     limit = next_limit;                      //@ +f-limit
//~     limit++;                                 //@ !f-limit
//~   }
//~   return false;
//~ }
//@ end
//@ hide

//@ if groups
//@ show
// Gives knob i the weight x, and each knob linked to it the weight -x, mod 4.
// Returns false if some knob would need two weights.
//zh 给旋钮 i 权值 x，给和它有带动关系的旋钮权值 -x（模 4）。
//zh 如果某个旋钮需要两种权值，就返回 false。
bool weigh(vector<int> &w, int i, int x) {
  if (w[i]) return w[i] == x;
  w[i] = x;
  for (int j = 0; j < 12; j++)
    for (int p = 0; p < 4; p++)
      if (drag[i][p] == j || drag[j][p] == i)
        if (!weigh(w, j, 4 - x))
          return false;
  return true;
}

// No turn changes the weighted sum mod 4, and at the goal it is 0. Weight 2
// tests a group's parity, and weight 1 compares its two teams.
//zh 任何一次旋转都不改变加权和模 4 的值，而目标状态的加权和是 0。
//zh 权值 2 判断一组的奇偶性，权值 1 比较组内的两队。
bool stuck(int i, int x) {
  vector<int> w(12);
  if (!weigh(w, i, x)) return false;
  int sum = 0;
  for (int j = 0; j < 12; j++)
    sum += w[j] * at(start, j);
  return sum % 4;                                //@ groups
}
//@ hide

//@ end
int main() {
  for (int i = 0, p; i < 12; i++) {
    cin >> p;
    start |= (p - 1) << 2 * i;
    for (int &j : drag[i]) cin >> j, j--;
  }
//@ if groups
  for (int i = 0; i < 12; i++)
    if (stuck(i, 1) || stuck(i, 2)) {
      cout << "-1\n";
      return 0;
    }
//@ end
//@ show
//@ if parity
  if (steps(start) % 2) {                        //@ parity {left}
    cout << "-1\n";
    return 0;
  }
//@ end
//@ hide
  if (!solve()) {
    cout << "-1\n";
    return 0;
  }
  cout << path.size() << '\n';
  for (size_t i = 0; i < path.size(); i++) cout << (i ? " " : "") << path[i] + 1;
  cout << '\n';
}
