//@ for superstring/bfs
// Reads n words. Prints the first in the alphabet of the shortest texts
// that contain them all.
//zh 输入 n 个单词。输出包含所有单词的最短字符串中字典序最小的一个。
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

// An Aho-Corasick automaton. ended[u] is the set of the words that end on
// reaching node u.
//zh AC 自动机。ended[u] 是走到结点 u 时刚好结束的单词的集合。
int n, nodes = 1, go[605][26], fail[605], ended[605];
//@ if idle-letter
// begun[u] is the set of the words that the text may be in the middle of.
//zh begun[u] 是走到结点 u 时可能正写到一半的单词的集合。
int begun[605];
//@ end
set<int> letters;
bool vis[605][1 << 12];                          //@ +seen,!forget-mask
//~ bool vis[605];                               //@ +seen,+forget-mask

// S is the set of the words found so far. The node came from q[parent], by
// this letter.
//zh S 是已经出现的单词的集合。这个状态由 q[parent] 加上字母 letter 得到。
struct Node {
  int u, S, parent, letter;
};
vector<Node> q;

void add_word(string word, int i) {
  int u = 0;
  for (char c : word) {
    letters.insert(c - 'A');
    if (!go[u][c - 'A']) go[u][c - 'A'] = nodes++;
    u = go[u][c - 'A'];
    begun[u] |= 1 << i;                          //@ +idle-letter
  }
//@ show
  ended[u] |= 1 << i;                            //@ !assign-mask
//~   ended[u] = 1 << i;                         //@ assign-mask
//@ hide
}

void link_suffixes() {
  queue<int> todo;
  for (int c : letters)
    if (go[0][c]) todo.push(go[0][c]);
  for (; !todo.empty(); todo.pop()) {
    int u = todo.front();
//@ show
    ended[u] |= ended[fail[u]];                  //@ !no-suffix-masks
//@ hide
    begun[u] |= begun[fail[u]];                  //@ +idle-letter
    for (int c : letters)
      if (go[u][c]) fail[go[u][c]] = go[fail[u]][c], todo.push(go[u][c]);
      else go[u][c] = go[fail[u]][c];
  }
}

//@ show
// Returns the place in q of the first state that has all the words.
//zh 返回第一个包含所有单词的状态在 q 中的位置。
int bfs() {
  q.push_back({0, 0, 0, 0});                     //@ ?push-source
  for (int i = 0; i < int(q.size()); i++) {      //@ iteration {depth}
    int u = q[i].u, S = q[i].S;                  //@ pop {state}
    if (S == (1 << n) - 1) return i;             //@ solution {text}
    for (int c : letters) {
      int v = go[u][c], T = S | ended[v];
      if (!(begun[v] & ~S)) continue;            //@ idle-letter {move}
      if (vis[v][T]) continue;                   //@ seen,!forget-mask {state}
      vis[v][T] = true;                          //@ +seen,!forget-mask
//~       if (vis[v]) continue;                  //@ seen,forget-mask {node}
//~       vis[v] = true;                         //@ +seen,+forget-mask
      q.push_back({v, T, i, c});                 //@ push {state}
    }
  }
  return 0;
}
//@ hide

int main() {
  cin >> n;
  string word, text;
  for (int i = 0; i < n; i++) cin >> word, add_word(word, i);
  link_suffixes();
  for (int i = bfs(); i > 0; i = q[i].parent) text = char('A' + q[i].letter) + text;
  cout << (text.empty() ? "-1" : text) << '\n';
}
