//@ for polyomino/dfs polyomino/dlx
// Reads a board and, after a blank line, the pieces. Prints the number of
// tilings up to symmetry, the number in all, and one tiling.
//zh 输入棋盘，空一行后输入各块拼板。
//zh 输出本质不同的铺法数、全部铺法数和一种铺法。
#include <algorithm>
#include <bitset>                                //@ +area|algorithm!=dlx
#include <cctype>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

bool skip[20000];                                //@ +symmetry
//@ if algorithm=dlx
//~ const int NODES = 100000;
//~ #include "../shared/dance.hpp"
//@ else
const int ROWS = 4096, COLUMNS = 300;
#include "../shared/bit_cover.hpp"
//@ end

typedef pair<int, int> Cell;
typedef vector<Cell> Shape;
const vector<string> PENTOMINOES = {
    ".FF I L. .N PP TTT U.U V.. W.. .X. .Y ZZ.",
    "FF. I L. .N PP .T. UUU V.. WW. XXX YY .Z.",
    ".F. I L. NN P. .T. ... VVV .WW .X. .Y .ZZ",
    "... I LL N. .. ... ... ... ... ... .Y ...",
    "... I"};
// The board's cells are numbered from 0. A tiling is a string with a letter
// for each.
//zh 棋盘的格子从 0 编号。一种铺法是一个字符串，每个格子对应一个字母。
Shape board;
map<char, Shape> pieces;
map<Cell, int> number;
// Each turn or flip that keeps the board's shape takes cell i to cell
// image[i].
//zh 每种保持棋盘形状不变的旋转或翻转，把格子 i 变到格子 image[i]。
vector<vector<int>> images;
// Each row of the matrix lays one piece on some cells.
//zh 矩阵的每一行表示把一块拼板放在某些格子上。
vector<char> piece_of;
vector<vector<int>> cells_of;
set<string> all, different;

//@ show
// Keeps every image of this tiling. The least of them stands for the rest.
//zh 记下这种铺法的每一个像。其中最小的一个作为它们的代表。
bool use_cover() {
  string least = "~";
  for (auto &image : images) {
    string s(board.size(), '.');
    for (int r : chosen)
      for (int i : cells_of[r])
        s[image[i]] = piece_of[r];
    all.insert(s);
    least = min(least, s);
  }
  different.insert(least);
  return false;
}
//@ if area

// Do some of the other pieces have just the area that piece p leaves empty?
// made[k] says whether some of them have area k.
//zh 其余的拼板里，能否选出一些，面积恰好等于拼板 p 留下的空格数？
//zh made[k] 表示能否凑出面积 k。
bool usable(char p) {
  bitset<300> made = 1;
  for (auto &q : pieces)
    if (q.first != p)
      made |= made << q.second.size();
  int k = board.size() - pieces[p].size();
  return k >= 0 && made[k];                      //@ area k = {other-cells}
}
//@ end
//@ hide

// One of the eight turns and flips of a shape, moved to the top left.
//zh 图形的八种旋转、翻转之一，再平移到左上角。
Shape turned(Shape s, int way) {
  int top = 1000, side = 1000;
  for (Cell &p : s) {
    if (way & 1) p.first = -p.first;
    if (way & 2) p.second = -p.second;
    if (way & 4) swap(p.first, p.second);
    top = min(top, p.first), side = min(side, p.second);
  }
  for (Cell &p : s) p.first -= top, p.second -= side;
  return s;
}

// The numbers of the board's cells under a shape that is moved by (r, c),
// as far as it fits.
//zh 图形平移 (r, c) 之后盖住的格子的编号；落在棋盘外的不算。
vector<int> under(Shape s, int r, int c) {
  vector<int> v;
  for (Cell p : s)
    if (number.count({p.first + r, p.second + c}))
      v.push_back(number[{p.first + r, p.second + c}]);
  return v;
}

set<vector<int>> placements(Shape piece) {
  set<vector<int>> found;
  for (int way = 0; way < 8; way++) {
    Shape s = turned(piece, way);
    for (Cell p : board) {
      vector<int> v = under(s, p.first - s[0].first, p.second - s[0].second);
      sort(v.begin(), v.end());
      if (v.size() == s.size()) found.insert(v);
    }
  }
  return found;
}
//@ if symmetry

bool is_least_image(vector<int> cells) {
  for (auto &image : images) {
    vector<int> v;
    for (int i : cells) v.push_back(image[i]);
    sort(v.begin(), v.end());
    if (v < cells) return false;
  }
  return true;
}
//@ end

vector<string> read_drawing() {
  vector<string> lines;
  cin >> ws;
  for (string s; getline(cin, s) && s.find_first_not_of(" \r") != string::npos;)
    lines.push_back(s);
  return lines;
}

int main() {
  vector<string> drawing = read_drawing(), lines = read_drawing();
  int height, width;
  if (istringstream(drawing[0]) >> height >> width)
    drawing.assign(height, string(width, '.'));
  for (int r = 0; r < int(drawing.size()); r++)
    for (int c = 0; c < int(drawing[r].size()); c++)
      if (drawing[r][c] == '.') number[{r, c}] = board.size(), board.push_back({r, c});
  if (lines.empty()) lines = PENTOMINOES;
  size_t area = 0;
  for (int r = 0; r < int(lines.size()); r++)
    for (int c = 0; c < int(lines[r].size()); c++)
      if (isalpha(lines[r][c])) pieces[lines[r][c]].push_back({r, c}), area++;

  Cell home = turned(board, 0)[0];
  int top = board[0].first - home.first, side = board[0].second - home.second;
  for (int way = 0; way < 8; way++) {
    vector<int> v = under(turned(board, way), top, side);
    if (v.size() == board.size()) images.push_back(v);
  }
//@ if symmetry
  // One piece need only be tried in one of each set of places that are
  // images of each other.
  //zh 对其中一块拼板，互为旋转或翻转的那些位置只需要试一个。
  char pivot = 0;
  size_t fewest = 1e9;
  for (auto &piece : pieces) {
    size_t ways = placements(piece.second).size();
    if (ways < fewest) pivot = piece.first, fewest = ways;
  }
//@ end

  // Each cell must be covered. Each piece is used at most once.
  //zh 每个格子都必须盖住。每块拼板最多用一次。
  for (size_t i = 0; i < board.size() + pieces.size(); i++)
    add_column(i < board.size() || area == board.size());
  int column = board.size();
  for (auto &piece : pieces) {
    column++;
    if (!usable(piece.first)) continue;          //@ +area
    for (vector<int> v : placements(piece.second)) {
      skip[rows] = piece.first == pivot && !is_least_image(v); //@ +symmetry
      piece_of.push_back(piece.first), cells_of.push_back(v);
      for (int &i : v) i++;
      v.push_back(column);
      add_row(v);
    }
  }
//~   dance();                                   //@ algorithm=dlx
  solve();                                       //@ algorithm=dfs

  cout << different.size() << '\n' << all.size() << '\n';
  if (all.empty()) return 0;
  for (Cell p : board) drawing[p.first][p.second] = (*all.begin())[number[p]];
  for (string s : drawing) cout << s << '\n';
}
