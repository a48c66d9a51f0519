//@ for haywire/anneal haywire/climb haywire/random-greedy
// Reads n and each cow's three friends. Prints the least total length of
// wire that it finds.
//zh 输入 n 和每头牛的三个朋友。输出找到的最短电线总长度。
#include <algorithm>
#include <cmath>                                 //@ algorithm=anneal
#include <iostream>
#include <numeric>
#include <random>
#include <vector>
using namespace std;

#include "../shared/cows.hpp"

// pos[c] is the stall of cow c, from 1; or 0 if it has none yet.
//zh pos[c] 是牛 c 的位置，从 1 开始；还没有位置时为 0。
int pos[20];
long long best = 1e18;
mt19937 rng(1);

//@ show
long long wire() {
  int len = 0;
  for (int c = 0; c < n; c++)
    for (int p : pal[c])
      if (pos[p] && pos[c] > pos[p])
        len += pos[c] - pos[p];
  return len;
}

//@ if algorithm=random-greedy
//~ long long wire_of(vector<int> row) {
//~   fill(pos, pos + n, 0);
//~   int stall = 0;
//~   for (int c : row) pos[c] = ++stall;
//~   return wire();
//~ }

// Takes the cows in a random order, and puts each where it adds least.
//zh 按随机的顺序取牛，把每头牛插到增加长度最少的位置。
//~ void build() {
//~   vector<int> v(n), row;
//~   iota(v.begin(), v.end(), 0);
//~   shuffle(v.begin(), v.end(), rng);          //@ iteration
//~   for (int c : v) {
//~     row.push_back(c);
//~     vector<int> t = row;
//~     for (int i = t.size() - 1; i > 0; i--) {
//~       swap(t[i], t[i-1]);
//~       if (wire_of(t) < wire_of(row))
//~         row = t;                             //@ place {cost}
//~     }
//~   }
//~   best = min(best, wire_of(row));            //@ solution,better best = {best}
//~ }
//@ hide

//~ const int RESTARTS = 200;                    //@ $restarts
//@ else
//@ hide
const int MOVES = 2000;
const int RESTARTS = 10;                         //@ $restarts
const double HOT = 5, COLD = 0.1;                //@ algorithm=anneal
// A move swaps cows a and b.
//zh 一次移动交换牛 a 和牛 b。
int a, b;

//@ show
long long start() {
  iota(pos, pos + n, 1);
  shuffle(pos, pos + n, rng);
  return wire();
}

void accept() { swap(pos[a], pos[b]); }

long long propose() {
  a = rng() % n, b = rng() % n;
  swap(pos[a], pos[b]);
  long long after = wire();
  swap(pos[a], pos[b]);
  return after - wire();
}

#include "../shared/anneal.hpp"
//@ end

int main() {
  read_cows();
//~   for (int i = 0; i < RESTARTS; i++) build(); //@ algorithm=random-greedy
  for (int i = 0; i < RESTARTS; i++) improve();  //@ algorithm!=random-greedy
  cout << best << '\n';
}
