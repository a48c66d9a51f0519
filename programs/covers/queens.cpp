//@ for queens/dlx
// Reads n. Prints the first three solutions, and then how many there are.
//zh 输入 n。输出前三个解，再输出解的个数。
#include <cstdlib>
#include <iostream>
#include <set>                                   //@ goal!=first
#include <vector>
using namespace std;

#include "../shared/queens.hpp"

const int NODES = 5000;
bool skip[1024];                                 //@ +mirror
#include "../shared/dance.hpp"

//@ show
bool use_cover() {
  for (int r : chosen)
    p[r / n + 1] = r % n + 1;
  found();
  return false;
}
//@ hide

int main() {
  cin >> n;
//@ show
  // Each row and each column needs one queen. Each diagonal may have at
  // most one.
  //zh 每行、每列都恰好要有一个皇后；每条对角线最多有一个。
  for (int i = 0; i < 6 * n - 2; i++)
    add_column(i < 2 * n);                       //@ !primary-diagonals
//~     add_column(true);                        //@ primary-diagonals
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++) {
      skip[rows] = r == 1 && 2 * c > n + 1;      //@ +mirror
      add_row({r, n + c, 2*n + r + c - 1,        //@ iteration
               5*n + r - c - 1});
    }
  dance();
//@ hide
  print_answer();                                //@ goal!=first
//~   cout << ans << '\n';                       //@ goal=first
}
