//@ for grid/astar grid/dijkstra grid/bfs
// Reads a maze with S and G, or a Moving AI map and its queries. Prints the
// cost of each route, or -1.
//zh 输入带 S 和 G 的迷宫，或者 Moving AI 地图及其询问。输出每条路线的代价；
//zh 走不到时输出 -1。
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
//~ #include <unordered_map>                     //@ +seen,visited=hash
#include <vector>
using namespace std;

const int N = 1030;
// w[r][c] is the cost of entering a cell, or 0 for a wall. Cells count from
// 1, so the map has walls all round.
//zh w[r][c] 是进入这一格的代价，0 表示墙。下标从 1 开始，
//zh 所以地图四周都是墙。
int w[N][N];
int H, W, gr, gc;
// The eight directions, clockwise from up. A maze has no diagonals, so
// there turn is 2.
//zh 从“上”开始顺时针的八个方向。迷宫里不能斜着走，所以那时 turn 为 2。
const int dr[] = {-1, -1, 0, 1, 1, 1, 0, -1}, dc[] = {0, 1, 1, 1, 0, -1, -1, -1};
int turn = 1;
const double len[] = {1, sqrt(2.0)};

struct Node {
  int r, c;
  double g;
//@ if algorithm!=bfs
  double f;
  int d;                                         //@ +diagonal-first
  // A priority_queue pops its greatest, so this puts the least f on top.
  //zh priority_queue 先弹出最大的，所以这样写才能让 f 最小的在堆顶。
  bool operator<(const Node &o) const { return f > o.f; }
//@ end
};
vector<Node> starts;
//@ if seen,visited=array
//~ bool vis[N][N];                              //@ algorithm=bfs
double dis[N][N];                                //@ algorithm!=bfs
//@ end
//@ if seen,visited=hash
//~ unordered_map<int, bool> vis[N];             //@ algorithm=bfs
//~ unordered_map<int, double> dis[N];           //@ algorithm!=bfs
//@ end

//@ if estimate,landmarks
// from[k][r][c] is the true distance from landmark k to a cell.
//zh from[k][r][c] 是第 k 个路标到这一格的真实距离。
const int K = 4;                                 //@ $landmark-count
double from[K][N][N];
//@ end

//@ show
// A diagonal step needs both cells beside it to be open.
//zh 斜着走时，两侧的格子都必须是空地。
bool can_go(int r, int c, int d) {
  int r2 = r + dr[d], c2 = c + dc[d];
  return w[r2][c2] && w[r][c2] && w[r2][c];
}

//@ if algorithm=bfs
//~ double solve() {
//~   queue<Node> q;
//~   for (Node s : starts) {
//~     q.push(s);                               //@ ?push-source
//~     vis[s.r][s.c] = true;                    //@ +seen
//~   }
//~   while (!q.empty()) {                       //@ iteration {depth}
//~     Node u = q.front(); q.pop();             //@ pop {state}
//~     if (u.r == gr && u.c == gc) return u.g;  //@ solution {g}
//~     for (int d = 0; d < 8; d += turn) {
//~       if (!can_go(u.r, u.c, d)) continue;
//~       int r = u.r + dr[d], c = u.c + dc[d];
//~       if (vis[r][c]) continue;               //@ seen {state}
//~       vis[r][c] = true;                      //@ +seen
//~       double cost = w[r][c] * len[d % 2];
//~       q.push({r, c, u.g + cost});            //@ push {state}
//~     }
//~   }
//~   return -1;
//~ }
//@ else
//@ if estimate
//@ if landmarks
// The cost to the goal if there were no walls, or what a landmark proves.
//zh 假如没有墙，到终点的代价；如果路标能给出更大的下界，就用那个。
double h(int r, int c) {
  int a = abs(r - gr), b = abs(c - gc);
  if (turn == 2) return a + b;
  double e = abs(a - b) + min(a, b) * len[1];
  for (auto &d : from)
    e = max(e, fabs(d[gr][gc] - d[r][c]));       //@ landmarks h = {h}
  return e;
}
//@ else
// The cost to the goal if there were no walls.
//zh 假如没有墙，到终点的代价。
//~ double h(int r, int c) {
//~   int a = abs(r - gr), b = abs(c - gc);
//~   if (turn == 2) return a + b;
//~   return abs(a - b) + min(a, b) * len[1];
//~ }
//@ end

//@ end
//@ if diagonal-first|jump-points
// Going straight in direction d, has a wall just ended on side t?
//zh 沿方向 d 直走时，t 那一侧的墙是不是刚好到头？
bool corner(int r, int c, int d, int t) {
  r += dr[(d+t) % 8], c += dc[(d+t) % 8];
  return w[r][c] && !w[r-dr[d]][c-dc[d]];
}

//@ end
//@ if diagonal-first
// Of equal routes, keep the one that goes diagonally first. It turns only
// at a corner.
//zh 等长的路线中，只保留先斜着走的那一条。它只在墙角转弯。
bool needed(Node u, int d) {
  if (turn == 2 || u.d < 0) return true;
  int t = (d - u.d + 8) % 8;
  if (t == 0) return true;
  if (u.d % 2) return t == 1 || t == 7;
  if (t > 2 && t < 6) return false;
  int side = t <= 2 ? 2 : 6;
  return corner(u.r, u.c, u.d, side);
}

//@ end
//@ if jump-points
// The steps to the next cell where a route may turn, or 0 if a wall comes
// first.
//zh 到下一个可能转弯的格子要走几步；先撞墙则为 0。
int jump(int r, int c, int d) {
  for (int k = 1; can_go(r, c, d); k++) {
    r += dr[d], c += dc[d];
    if (turn == 2) return k;
    if (r == gr && c == gc) return k;
    for (int t : {1, 7})
      if (d % 2 ? jump(r, c, (d + t) % 8)
                : corner(r, c, d, 2*t % 8))
        return k;
  }
  return 0;
}

//@ end
double solve() {
  priority_queue<Node> q;
  for (Node s : starts) {
    q.push(s);                                   //@ ?push-source
    dis[s.r][s.c] = 0;                           //@ +seen
  }
  while (!q.empty()) {
    Node u = q.top(); q.pop();                   //@ pop g = {g}
    if (u.g > dis[u.r][u.c]) continue;           //@ ?stale,+seen {g} > {old-g}
    if (u.r == gr && u.c == gc) return u.g;      //@ solution {g}
    for (int d = 0; d < 8; d += turn) {
      if (!can_go(u.r, u.c, d)) continue;
      if (!needed(u, d)) continue;               //@ diagonal-first {move}
//@ if jump-points
      int k = jump(u.r, u.c, d);
      if (k == 0) continue;                      //@ jump-points {move}
      int r = u.r + k * dr[d];
      int c = u.c + k * dc[d];
      double g = u.g + k*w[r][c]*len[d%2];
//@ else
//~       int r = u.r + dr[d], c = u.c + dc[d];
//~       double g = u.g + w[r][c] * len[d%2];
//@ end
//@ if seen
      if (dis[r][c] < g + 1e-9) continue;        //@ seen,visited=array {old-g} ≤ {g}
//~       if (dis[r].count(c) &&                 //@ seen,visited=hash {old-g} ≤ {g}
//~           dis[r][c] < g + 1e-9) continue;    //@ visited=hash
      dis[r][c] = g;
//@ end
      double f = g + h(r, c);                    //@ estimate
//~       double f = g;                          //@ !estimate
//~       q.push({r, c, g, f});                  //@ push,!diagonal-first {state}
      q.push({r, c, g, f, d});                   //@ push,+diagonal-first {state}
    }
  }
  return -1;
}
//@ end
//@ hide

//@ if estimate,landmarks
// Dijkstra's algorithm from one cell. The cells that it cannot reach keep -1.
//zh 从一个格子出发跑 Dijkstra。走不到的格子保持 -1。
void measure(double (*d)[N], int r, int c) {
  for (int i = 1; i <= H; i++) fill(d[i], d[i] + W + 1, -1);
  priority_queue<pair<double, int>> q;
  q.push({0, r * N + c});
  while (!q.empty()) {
    double g = -q.top().first;
    r = q.top().second / N, c = q.top().second % N;
    q.pop();
    if (d[r][c] >= 0) continue;
    d[r][c] = g;
    for (int i = 0; i < 8; i++)
      if (can_go(r, c, i)) q.push({-g - len[i % 2], (r + dr[i]) * N + c + dc[i]});
  }
}

// The first landmark is the farthest cell from (r, c). Each other one is the
// farthest cell from the landmarks before it.
//zh 第一个路标是离 (r, c) 最远的格子。之后的每一个，都是离已有路标最远的格子。
void choose_landmarks(int r, int c) {
  measure(from[0], r, c);
  for (int k = 0; k < K; k++) {
    double most = -1;
    for (int i = 1; i <= H; i++)
      for (int j = 1; j <= W; j++) {
        double near = from[0][i][j];
        for (int m = 1; m < k; m++) near = min(near, from[m][i][j]);
        if (near > most) most = near, r = i, c = j;
      }
    measure(from[k], r, c);
  }
}

//@ end
void add_start(int r, int c) {
//~   starts.push_back({r, c, 0});               //@ algorithm=bfs
//~   starts.push_back({r, c, 0, 0});            //@ algorithm!=bfs,!diagonal-first
  starts.push_back({r, c, 0, 0, -1});            //@ +diagonal-first
}

void answer() {
//@ if seen
  for (int r = 1; r <= H; r++)
//@ if visited=array
//~     fill(vis[r], vis[r] + W + 1, false);     //@ algorithm=bfs
    fill(dis[r], dis[r] + W + 1, 1e18);          //@ algorithm!=bfs
//@ else
//~     vis[r].clear();                          //@ algorithm=bfs
//~     dis[r].clear();                          //@ algorithm!=bfs
//@ end
//@ end
  double cost = solve();
  printf("%.*f\n", cost >= 0 && turn == 1 ? 4 : 0, cost);
}

int main() {
  string s;
  cin >> s;
  if (s != "type") {
    turn = 2;
    do {
      H++, W = s.size();
      for (int c = 1; c <= W; c++) {
        char x = s[c - 1];
        w[H][c] = x == '#' ? 0 : x >= '1' && x <= '9' ? x - '0' : 1;
        if (x == 'S') add_start(H, c);
        if (x == 'G') gr = H, gc = c;
      }
    } while (cin >> s);
    answer();
    return 0;
  }
  cin >> s >> s >> H >> s >> W >> s;
  for (int r = 1; r <= H; r++) {
    cin >> s;
    for (int c = 0; c < W; c++) w[r][c + 1] = s[c] == '.' || s[c] == 'G' || s[c] == 'S';
  }
  // A query gives the column first, and counts from 0.
  //zh 询问先给列再给行，都从 0 数起。
  for (int r, c; cin >> s >> c >> r >> s >> gc >> gr;) {
    gr++, gc++;
//@ if estimate,landmarks
    if (starts.empty()) choose_landmarks(r + 1, c + 1);
//@ end
    starts.clear();
    add_start(r + 1, c + 1);
    answer();
  }
}
