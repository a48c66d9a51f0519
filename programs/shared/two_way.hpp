// Side 0 searches from the start, and side 1 from the goal.
//zh 第 0 侧从起点出发，第 1 侧从终点出发。
struct Node {
  State s;
  int g;
//~   State from;                                //@ +no-undo
};
queue<Node> q[2];
map<State, int> dis[2];
//~ State middle;                                //@ problem=mechanism

//@ show
int two_way_bfs() {
  for (int k = 0; k < 2; k++) {
    State s = k ? goal : start;
    q[k].push({s, 0});                           //@ ?push-source,?push-goal,!no-undo
//~     q[k].push({s, 0, s});                    //@ ?push-source,?push-goal,+no-undo
    dis[k][s] = 0;
  }
  if (start == goal) return 0;                   //@ solution
//~   int k = 1;                                 //@ +m5-one-node
  while (q[0].size() && q[1].size()) {
//@ if problem=rewrite
    int a = q[0].front().g;
    if (a + q[1].front().g >= MOST) break;
//@ end
//@ if m5-one-node
//~     k = !k;                                  //@ iteration,m5-one-node
//~     int layer = 1;
//@ else
    int k = q[1].size() < q[0].size();           //@ iteration,!m5-larger-side {waiting} : {other-waiting}
//~     int k = q[1].size() > q[0].size();       //@ iteration,m5-larger-side {waiting} : {other-waiting}
    int layer = q[k].size();
//@ end
    while (layer--) {
      Node u = q[k].front(); q[k].pop();         //@ pop {state}
      int g = u.g + 1;
//~       for (State v : moves(u.s)) {           //@ problem=tiles|problem=eight-puzzle
      for (State v : moves(u.s, k)) {            //@ problem!=tiles,problem!=eight-puzzle
//~         if (v == u.from) continue;           //@ no-undo {state}
//~         if (g + recount(v, k) > MOST)        //@ letter-counts {g} + {counted}
//~           continue;                          //@ +letter-counts
//~         if (g + needs(v, k) > MOST) continue; //@ too-far {g} + {needed}
        if (dis[k].count(v)) continue;           //@ seen {state}
        dis[k].insert({v, g});
        q[k].push({v, g});                       //@ push,!no-undo {state}
//~         q[k].push({v, g, u.s});              //@ push,+no-undo {state}
//~         middle = v;                          //@ problem=mechanism
        if (dis[!k].count(v))
          return g + dis[!k][v];                 //@ meet {forward-g} + {backward-g}
      }
    }
  }
  return -1;
}
//@ hide
