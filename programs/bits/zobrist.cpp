//@ for zobrist/dfs
// Reads an eight puzzle and the blank's moves. Prints how many different
// boards they pass through.
//zh 输入一个八数码局面和空格的走法。输出一共经过了多少个不同的局面。
#include <algorithm>
#include <iostream>
#include <map>                                   //@ !trust-key
#include <random>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int BITS = 8;                              //@ $bits
// z[t][p] is a random number that stands for tile t in cell p.
//zh z[t][p] 是一个随机数，代表“数码 t 在格子 p”。
unsigned z[9][9];
vector<int> b(9);
//@ if trust-key
//~ set<unsigned> seen;
//@ else
// Different boards can share a key, so each key keeps its boards.
//zh 不同的局面可能有相同的键，所以每个键下面都存着它的局面。
map<unsigned, set<vector<int>>> seen;
//@ end
int ans;

//@ show
unsigned whole_key() {
  unsigned key = 0;
  for (int p = 0; p < 9; p++)
    if (b[p]) key ^= z[b[p]][p];                 //@ enter,?role=add {key}
  return key;
}

void visit(unsigned key) {
  ans += seen[key].insert(b).second;             //@ !trust-key
//~   ans += seen.insert(key).second;            //@ trust-key
}

int walk(int blank, string moves) {
  unsigned key = whole_key();
  visit(key);
  for (char m : moves) {
    int p = blank + (m == 'R') - (m == 'L');
    p += 3 * ((m == 'D') - (m == 'U'));
    key ^= z[b[p]][p];                           //@ update,enter,?role=out {key}
    key ^= z[b[p]][blank];                       //@ +update,enter,?role=in {key}
    swap(b[p], b[blank]);
    blank = p;
//~     key = whole_key();                       //@ !update
    visit(key);
  }
  return ans;                                    //@ solution
}
//@ hide

int main() {
  mt19937 rng(1);
  for (auto &row : z)
    for (unsigned &x : row) x = rng() >> (32 - BITS);
  for (int &t : b) cin >> t;
  string moves;
  for (char m; cin >> m;) moves += m;
  cout << walk(find(b.begin(), b.end(), 0) - b.begin(), moves) << '\n';
}
