//@ for subsets/dfs
// Reads submasks, lowbit, gosper or pairs, and a mask. Prints how many
// masks that loop visits, and the first 16.
//zh 输入 submasks、lowbit、gosper 或 pairs，以及一个掩码。
//zh 输出这个循环枚举了多少个掩码，以及前 16 个。
#include <algorithm>
#include <bitset>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int full;
long long ans;
vector<int> listed;

//@ show walk=submasks
void submasks(int S) {
  for (int T = S; ; T = (T - 1) & S) {           //@ jump,enter {move}
//~   for (int T = full; ; T--) {                //@ !jump,enter {move}
//~     if (T & ~S) continue;                    //@ !jump,fail
//~     if (T == 0) break;                       //@ stop-at-zero
    listed.push_back(T);                         //@ solution
    if (T == 0) break;                           //@ back
  }
}

//@ show walk=lowbit
void lowbit(int S) {
//@ if jump
  for (int R = S; R; R -= R & -R) {              //@ back
    int T = R & -R;                              //@ enter {move}
//@ else
//~   for (int T = 1; T <= full; T *= 2) {       //@ enter,back {move}
//~     if (!(T & S)) continue;                  //@ fail
//@ end
    listed.push_back(T);                         //@ solution
  }
}

//@ show walk=gosper
// The masks from S upwards that have as many ones as S.
//zh 从 S 起，1 的个数与 S 相同的所有掩码。
void gosper(int S) {
//@ if jump
  for (int T = S; T <= full;) {                  //@ back
    listed.push_back(T);                         //@ solution
    if (T == 0) break;
    int t = T & -T, r = T + t;                   //@ enter
    T = r | (r ^ T) / 4 / t;                     //@ enter {move}
  }
//@ else
//~   size_t ones = bitset<20>(S).count();
//~   for (int T = S; T <= full; T++)            //@ enter,back {move}
//~     if (bitset<20>(T).count() == ones)       //@ fail
//~       listed.push_back(T);                   //@ solution
//@ end
}

//@ show walk=pairs
// Each submask S of U, with each submask T of S.
//zh U 的每个子集 S，配上 S 的每个子集 T。
void pairs(int U) {
//@ if jump
  for (int S = U; ; S = (S - 1) & U) {
    for (int T = S; ; T = (T - 1) & S) {         //@ enter {move}
//@ else
//~   for (int S = full; ; S--) {
//~     for (int T = full; ; T--) {              //@ enter {move}
//@ end
//~       if (T == 0) break;                     //@ stop-at-zero
      ans++;                                     //@ solution,+jump
//~       ans += !(S & ~U) && !(T & ~S);         //@ solution,fail,!jump
      if (T == 0) break;                         //@ back
    }
    if (S == 0) break;
  }
}
//@ hide

int main() {
  string walk, digits;
  cin >> walk >> digits;
  int n = digits.size(), S = stoi(digits, nullptr, 2);
  full = (1 << n) - 1;
  if (walk == "submasks") submasks(S);
  if (walk == "lowbit") lowbit(S);
  if (walk == "gosper") gosper(S);
  if (walk == "pairs") pairs(S);
  cout << ans + listed.size() << '\n';
  for (size_t i = 0; i < listed.size() && i < 16; i++)
    cout << bitset<20>(listed[i]).to_string().substr(20 - n) << '\n';
}
