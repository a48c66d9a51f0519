// A board is a string of n * n tile numbers, row by row, with 0 for the
// blank.
//zh 局面是由 n * n 个数码组成的字符串，逐行排列，0 表示空格。
typedef string State;
State start, goal;
//@ if algorithm=idastar|algorithm=iddfs
// The search slides the tiles of this one board. Its blank is in cell
// blank.
//zh 搜索始终在这一个局面上移动数码。空格的位置是 blank。
State b;
int blank;
//@ end
// home[t] is the cell of tile t in the goal.
//zh home[t] 是数码 t 在目标局面中的位置。
int n, home[25];
// Right, up, down and left. The opposite of d is 3 - d.
//zh 右、上、下、左。d 的反方向是 3 - d。
const int dr[] = {0, -1, 1, 0}, dc[] = {1, 0, 0, -1};

void read_boards() {
//@ if problem=eight-puzzle
//~   for (char c; cin >> c;) start += char(c - '0');
//~   goal = {1, 2, 3, 8, 0, 4, 7, 6, 5};
//~   n = 3;
//@ else
  for (int t; cin >> t;) start += char(t);
  int count = start.size();
  n = count % 9 == 0 ? 3 : count % 16 == 0 ? 4 : 5;
  goal = start.substr(n * n);
  start.resize(n * n);
  if (goal.empty())
    for (int i = 1; i <= n * n; i++) goal += char(i % (n * n));
//@ end
  for (int i = 0; i < n * n; i++) home[int(goal[i])] = i;
}

//@ show
//@ if parity
// Is the number of inversions odd or even? No move changes that.
//zh 逆序对的个数是奇数还是偶数？任何移动都不会改变这一点。
int parity(State b) {
  int k = 0;
//@ if problem=tiles
  // On a board of even width, the blank's row counts too.
  //zh 宽度为偶数时，还要算上空格所在的行。
  if (n % 2 == 0) k = b.find('\0') / n;
//@ end
  for (int i = 0; i < n * n; i++)
    for (int j = 0; j < i; j++)
      k += b[i] && b[j] > b[i];
  return k % 2;                                  //@ parity
}

//@ end
//@ if heuristic=linear-conflict,algorithm=idastar|estimate
// Of the tiles that belong in one line, how many must leave it to let the
// others pass?
//zh 目标就在这一行（列）的数码中，至少有几个要先让出去，其余的才能排好？
int conflicts(const State &b, int first,
              int step) {
  int len[5] = {}, count = 0, most = 0;
  for (int i = 0; i < n; i++) {
    int t = b[first + i * step];
    int k = home[t] - first;
    if (!t || k < 0 || k % step) continue;
    if ((k /= step) >= n) continue;
    len[k] = *max_element(len, len+k+1) + 1;
    count++, most = max(most, len[k]);
  }
  return count - most;
}

//@ end
//@ if heuristic=patterns|heuristic=patterns-max,algorithm=idastar|estimate
//~ #include "tile_patterns.hpp"

//@ end
//@ if algorithm=idastar|estimate
// A number of moves that the board needs at least.
//zh 这个局面至少还要走的步数。
//~ int h(const State &b) {                      //@ algorithm=astar
int h() {                                        //@ algorithm=idastar
//@ if heuristic=none
//~   return 0;
//@ else
  int sum = 0;
//@ if heuristic=patterns|heuristic=patterns-max
//~   for (Table &t : db[0]) sum += look(t, b);
//@ if heuristic=patterns-max
//~   int other = 0;
//~   for (Table &t : db[1]) other += look(t, b);
//~   sum = max(sum, other);
//@ end
//@ else
  for (int i = 0; i < n * n; i++) {
//@ if heuristic=cells
//~     sum += b[i] != goal[i];
//@ else
    if (b[i] == 0) continue;
    int j = home[int(b[i])];
//~     sum += i != j;                           //@ heuristic=misplaced
    sum += abs(i/n - j/n) + abs(i%n - j%n);      //@ heuristic=manhattan|heuristic=linear-conflict
//@ end
  }
//@ end
//~   sum = max(sum - 1, 0);                     //@ heuristic=cells
//@ if heuristic=linear-conflict
  for (int i = 0; i < n; i++) {
    sum += 2 * conflicts(b, i * n, 1);
    sum += 2 * conflicts(b, i, n);
  }
//@ end
  return sum;                                    //@ ?first-estimate,!m3-overestimate h = {h}
//~   return 2 * sum;                            //@ ?first-estimate,m3-overestimate h = {h}
//@ end
}

//@ end
// The cell next to p in direction d, or -1 if that is off the board.
//zh p 在方向 d 上的相邻格子；出界时为 -1。
int beside(int p, int d) {
  int r = p/n + dr[d], c = p%n + dc[d];
  if (r < 0 || r >= n) return -1;
  if (c < 0 || c >= n) return -1;
  return r * n + c;
}
//@ hide
