//@ for exact-cover/dfs exact-cover/dlx
// Reads a matrix of 0s and 1s, or Knuth's DLX1 text. Prints the rows of an
// exact cover.
//zh 输入 01 矩阵，或者 Knuth 的 DLX1 文本。输出一个精确覆盖所选的行。
#include <algorithm>
#include <bitset>                                //@ algorithm!=dlx
#include <iostream>
#include <map>
//~ #include <set>                               //@ +same-row|backjump
#include <sstream>
#include <string>
#include <vector>
using namespace std;

//@ if same-row
// skip[r] is true if row r equals an earlier row.
//zh 第 r 行与前面某一行相同时，skip[r] 为 true。
//~ vector<bool> skip;

//@ end
//@ if algorithm=dlx
//~ const int NODES = 100000;
//~ #include "../shared/dance.hpp"
//@ else
const int ROWS = 4096, COLUMNS = 512;
#include "../shared/bit_cover.hpp"
//@ end

//@ show
bool use_cover() {
  sort(chosen.begin(), chosen.end());
  string gap;
  for (int r : chosen)
    cout << gap << r + 1, gap = " ";
  cout << '\n';
  return true;
}
//@ if same-row

// Equal rows succeed or fail together, so only the first is tried.
//zh 相同的行要么都行，要么都不行，所以只试第一个。
//~ void note_row(vector<int> v) {
//~   static set<vector<int>> known;
//~   sort(v.begin(), v.end());
//~   skip.push_back(!known.insert(v).second);
//~ }
//@ end
//@ hide

#include "../shared/matrix.hpp"

// The words of the next line that is neither blank nor a comment.
//zh 读入下一行的各个单词，跳过空行和注释。
vector<string> read_line() {
  for (string line; getline(cin, line);) {
    istringstream text(line);
    vector<string> words;
    for (string s; text >> s;) words.push_back(s);
    if (!words.empty() && words[0][0] != '|') return words;
  }
  return {};
}

int main() {
  vector<string> first = read_line();
  if (first.size() == 2 &&
      (first[0] + first[1]).find_first_not_of("0123456789") == string::npos) {
    read_matrix(stoi(first[0]), stoi(first[1]));
  } else {
    // The columns after a | may stay uncovered.
    //zh | 后面的列可以不覆盖。
    map<string, int> number;
    int m = 0;
    bool needed = true;
    for (string s : first)
      if (s == "|") needed = false;
      else add_column(needed), number[s] = ++m;
    for (vector<string> words; !(words = read_line()).empty();) {
      vector<int> v;
      for (string s : words) v.push_back(number[s]);
      add_row(v);
//~       note_row(v);                           //@ +same-row
    }
  }
//~   if (!dance()) cout << "No Solution!\n";    //@ algorithm=dlx
  if (!solve()) cout << "No Solution!\n";        //@ algorithm=dfs
}
