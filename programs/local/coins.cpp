//@ for coins/anneal coins/climb coins/random-greedy
// Reads the tests, each with its coins. Prints the least difference between
// two piles that it finds.
//zh 输入若干组硬币。输出找到的两堆价值之差的最小值。
#include <algorithm>
#include <cmath>                                 //@ algorithm=anneal
#include <cstdlib>
#include <iostream>
#include <random>
using namespace std;

typedef long long ll;
int n;
ll v[50], best;
mt19937 rng(1);
//@ if algorithm=random-greedy
//~ const int RESTARTS = 2000;                   //@ $restarts

//@ show
// Takes the coins in a random order, and gives each to the poorer pile if
// that has room.
//zh 按随机的顺序取硬币，只要价值小的那堆还放得下，就放进那一堆。
//~ void build() {
//~   shuffle(v, v + n, rng);                    //@ iteration
//~   ll sum[2] = {};
//~   int room[2] = {n / 2, n - n / 2};
//~   for (int i = 0; i < n; i++) {
//~     int k = sum[1] < sum[0];
//~     if (room[k] == 0) k = !k;
//~     sum[k] += v[i], room[k]--;               //@ place {cost}
//~   }
//~   best = min(best, abs(sum[0] - sum[1]));    //@ solution,better best = {best}
//~ }
//@ hide
//@ else
const int MOVES = 1000;
const int RESTARTS = 50;                         //@ $restarts
double HOT, COLD;                                //@ algorithm=anneal
// The first n / 2 coins are one pile, and s is its value minus the other's.
// A move swaps coins a and b.
//zh 前 n / 2 枚硬币是一堆，s 是它与另一堆的价值之差。
//zh 一次移动交换硬币 a 和 b。
ll s;
int a, b;

//@ show
ll start() {
  shuffle(v, v + n, rng);
  s = 0;
  for (int i = 0; i < n; i++)
    s += i < n / 2 ? v[i] : -v[i];
  return abs(s);
}

ll propose() {
  a = rng() % max(n / 2, 1);
  b = n / 2 + rng() % (n - n / 2);
  return abs(s + 2*(v[b] - v[a])) - abs(s);
}

void accept() {
  s += 2 * (v[b] - v[a]);
  swap(v[a], v[b]);
}

#include "../shared/anneal.hpp"
//@ end

int main() {
  int tests;
  cin >> tests;
  while (tests--) {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> v[i];
    best = 1e18;
    HOT = *max_element(v, v + n), COLD = HOT / 1000; //@ algorithm=anneal
//~     for (int i = 0; i < RESTARTS; i++) build(); //@ algorithm=random-greedy
    for (int i = 0; i < RESTARTS; i++) improve(); //@ algorithm!=random-greedy
    cout << best << '\n';
  }
}
