//@ for doudizhu/dfs
// Reads the number of hands and their size, then each card's rank and suit.
// Prints the fewest plays for each hand.
//zh 输入手牌的组数和每组的张数，再输入每张牌的点数和花色。
//zh 输出每组最少的出牌次数。
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// Ranks 0 to 11 are 3 to A, 12 is the 2, and 13 is the jokers. hand[r]
// counts the cards of rank r.
//zh 点数 0 到 11 是 3 到 A，12 是 2，13 是王。hand[r] 是点数 r 的张数。
const int JOKER = 13;
int hand[14], cards, best;
// A play is the list of its cards' ranks.
//zh 一手牌用它每张牌的点数表示。
typedef vector<int> Play;
vector<Play> plays;
//@ if finish-by-table
int memo[31][16][11][8];
//@ end

//@ show
// Takes a play out of the hand if k is -1, or puts it back if k is 1.
//zh k 为 -1 时打出这手牌，k 为 1 时收回。
void change(const Play &p, int k) {
  for (int r : p) hand[r] += k, cards += k;
}

bool holds(const Play &p) {
  change(p, -1);
  int least = *min_element(hand, hand + 14);
  change(p, 1);
  return least >= 0;
}

//@ if finish-by-table
// The fewest plays, with no runs, for a singles, b pairs, c threes and d
// fours.
//zh 不出顺子时，打完 a 个单张、b 个对子、c 个三张、d 个四张的最少次数。
int f(int a, int b, int c, int d) {
  if (min({a, b, c, d}) < 0) return 99;
  int &r = memo[a][b][c][d];
  if (r || a + b + c + d == 0) return r;
  r = min({a + b + c + d,
           1 + f(a - 1, b, c - 1, d),
           1 + f(a, b - 1, c - 1, d),
           1 + f(a - 2, b, c, d - 1),
           1 + f(a, b - 1, c, d - 1),
           1 + f(a, b - 2, c, d - 1)});
//@ if !never-split
  // Splitting a pair, a three or a four can save a play.
  //zh 拆开对子、三张或四张，有时能少出一次。
  r = min({r, f(a + 2, b - 1, c, d),
           f(a + 1, b + 1, c - 1, d),
           f(a + 1, b, c + 1, d - 1),
           f(a, b + 2, c, d - 1)});
//@ end
  return r;
}

int finish() {
  int k[5] = {}, j = hand[JOKER];
  for (int r = 0; r < JOKER; r++)
    k[hand[r]]++;
//~   if (j == 2) k[2]++, j = 0;                 //@ jokers-pair
  int r = f(k[1] + j, k[2], k[3], k[4]);
  if (j < 2) return r;
  return min(r, 1 + f(k[1],k[2],k[3],k[4]));
}

//@ end
//@ if longest-run-only
//~ bool is_part(const Play &p) {
//~   for (const Play &q : plays)
//~     if (p.size() >= 5 && p[0] != p[4] &&
//~         q.size() > p.size() && holds(q) &&
//~         includes(q.begin(), q.end(),
//~                  p.begin(), p.end()))
//~       return true;
//~   return false;
//~ }

//@ end
// k plays are made.
//zh 已经出了 k 次牌。
void dfs(int k, int last) {                      //@ +in-order
//~ void dfs(int k) {                            //@ !in-order
  if (k + (cards > 0) >= best) return;           //@ no-better {at-least} ≥ {best}
//@ if finish-by-table
//~   if (none_of(plays.begin(), plays.end(),    //@ finish-at-leaves
//~               holds))                        //@ +finish-at-leaves
  best = min(best, k + finish());                //@ finish-by-table,solution,better {rest}
//@ else
//~   if (cards == 0) best = min(best, k);       //@ solution,better best = {best}
//@ end
  int m = plays.size();
  for (int i = 0; i < m; i++) {
    if (!holds(plays[i])) continue;
    if (i < last) continue;                      //@ in-order {move}
//~     if (is_part(plays[i])) continue;         //@ longest-run-only {move}
    change(plays[i], -1);                        //@ choose {move}
    dfs(k + 1, i);                               //@ recurse,+in-order
//~     dfs(k + 1);                              //@ recurse,!in-order
    change(plays[i], 1);                         //@ undo {move}
  }
}
//@ hide

void offer(Play p) {
  if (holds(p)) plays.push_back(p);
}

void list_plays() {
  plays.clear();
  // A run has at least 5 singles, 3 pairs or 2 threes.
  //zh 顺子至少是 5 个单张、3 个对子或 2 个三张。
  const int shortest[] = {0, 5, 3, 2};
  for (int k = 1; k <= 3; k++)
    for (int low = 0; low < 12; low++) {
      Play p;
      for (int r = low; r < 12; r++) {
        p.insert(p.end(), k, r);
        if (r - low + 1 >= shortest[k]) offer(p);
      }
    }
//@ if !finish-by-table
//~   for (int r = 0; r <= JOKER; r++) {
//~     for (int k = 1; k <= 4; k++) offer(Play(k, r));
//~     for (int s = 0; s <= JOKER; s++) {
//~       offer({r, r, r, s});
//~       if (s != JOKER) offer({r, r, r, s, s}); //@ !jokers-pair
//~       offer({r, r, r, s, s});                //@ jokers-pair
//~       for (int t = s; t <= JOKER; t++) {
//~         offer({r, r, r, r, s, t});
//~         if (t != JOKER) offer({r, r, r, r, s, s, t, t}); //@ !jokers-pair
//~         offer({r, r, r, r, s, s, t, t});     //@ jokers-pair
//~       }
//~     }
//~   }
//@ end
//@ if long-first
  stable_sort(plays.begin(), plays.end(),        //@ long-first
              [](const Play &p, const Play &q) { return p.size() > q.size(); });
//@ end
}

int main() {
  int T, n;
  cin >> T >> n;
  while (T--) {
    fill(hand, hand + 14, 0);
    for (int i = 0, rank, suit; i < n; i++) {
      cin >> rank >> suit;
      hand[rank ? (rank + 10) % 13 : JOKER]++;
    }
    cards = n, best = n + 1;
    list_plays();
    dfs(0, 0);                                   //@ +in-order
//~     dfs(0);                                  //@ !in-order
    cout << best << '\n';
  }
}
