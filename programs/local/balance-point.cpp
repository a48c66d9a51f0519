//@ for balance-point/anneal balance-point/climb
// Reads n, then each hole's x and y and its weight. Prints where the knot
// comes to rest.
//zh 输入 n，再输入每个洞的 x、y 和重物的重量。输出绳结最终停下的位置。
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <random>
using namespace std;

typedef long double Real;
struct Point {
  Real x, y;
} hole[10005], best;
int n, w[10005];
Real least = 1e30;
const int RESTARTS = 2;                          //@ $restarts
mt19937 rng(1);

//@ show
Real rnd() { return rng() / 4294967296.0; }

Real dist(Point a, Point b) {
  Real x = a.x - b.x, y = a.y - b.y;
  return sqrt(x * x + y * y);
}

// The knot rests where this is least.
//zh 绳结停在这个值最小的地方。
Real energy(Point p) {
  Real e = 0;
  for (int i = 0; i < n; i++)
    e += w[i] * dist(p, hole[i]);
  return e;
}

//@ if aim=pull
// A step in the direction in which the strings pull.
//zh 顺着绳子的合力走一步。
Point pulled(Point p) {
  Real x = 0, y = 0, sum = 0;
  for (int i = 0; i < n; i++) {
    Real r = dist(p, hole[i]) + 1e-12;
    x += w[i] / r * hole[i].x;
    y += w[i] / r * hole[i].y;
    sum += w[i] / r;
  }
  // In a narrow valley that step is far too short, so sometimes stretch it.
  //zh 在狭长的山谷里，这一步实在太短，所以有时把它放大。
  Real s = rng() % 2 ? 1 : pow(1e7, rnd());
  return {p.x + s * (x / sum - p.x),
          p.y + s * (y / sum - p.y)};
}

//@ end
void improve() {
  Point p = hole[rng() % n];                     //@ iteration
  Real e = energy(p);
  int steps = 10000;                             //@ $moves
//@ if algorithm=anneal
  Real T = 1e5;                                  //@ $temperature
  Real k = pow(1e-22, 1.0 / steps);              //@ $cooling
  for (int i = 0; i < steps; i++, T *= k) {
//@ else
//~   for (int i = 0; i < steps; i++) {
//@ end
    // The steps shrink from 10000 to 0.000001.
    //zh 步长从 10000 逐渐缩小到 0.000001。
    Real r = pow(10, 4 - 10.0 * i / steps);
    Point q = {p.x + r * (2 * rnd() - 1),
               p.y + r * (2 * rnd() - 1)};
    if (rng() % 2) q = pulled(p);                //@ aim=pull
    Real f = energy(q), d = f - e;               //@ propose,aim=pull|aim=blind d = {delta}
//@ if algorithm=anneal
    if (d > 0 && rnd() >= exp(-d / T))           //@ reject {draw} ≥ {chance}
      continue;
//@ else
//~     if (d >= 0) continue;                    //@ reject
//@ end
    p = q, e = f;                                //@ accept,uphill
    if (e < least) least = e, best = p;          //@ better,solution
  }
}
//@ hide

// Keeps a tiny negative number from printing as -0.000.
//zh 避免把很小的负数输出成 -0.000。
double tidy(Real v) {
  return abs(v) < 0.0005 ? 0 : v;
}

int main() {
  cin >> n;
  for (int i = 0; i < n; i++) cin >> hole[i].x >> hole[i].y >> w[i];
  // The knot may rest on a hole, so try those first.
  //zh 绳结可能正好停在某个洞上，所以先试一遍所有的洞。
  for (int i = 0; i < n; i++)
    if (energy(hole[i]) < least) least = energy(hole[i]), best = hole[i];
  for (int i = 0; i < RESTARTS; i++) improve();
  printf("%.3f %.3f\n", tidy(best.x), tidy(best.y));
}
