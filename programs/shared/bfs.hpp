struct Node {
  State s;
  int g;
  State from;                                    //@ +no-undo
};

//@ show
int bfs() {
  queue<Node> q;
//~   q.push({start, 0});                        //@ ?push-source,!no-undo
  q.push({start, 0, start});                     //@ ?push-source,+no-undo
  mark(start);                                   //@ +seen
  while (!q.empty()) {                           //@ iteration {depth}
    Node u = q.front(); q.pop();                 //@ pop {state}
    if (u.s == goal) return u.g;                 //@ solution {g}
//~     if (u.g == MOST) continue;               //@ problem=rewrite
    for (State v : moves(u.s)) {
      if (v == u.from) continue;                 //@ no-undo {state}
//~       if (u.g + 1 + recount(v, 0) > MOST)    //@ letter-counts {g} + {counted}
//~         continue;                            //@ +letter-counts
//~       if (u.g + 1 + needs(v, 0) > MOST)      //@ too-far {g} + {needed}
//~         continue;                            //@ +too-far
      if (!mark(v)) continue;                    //@ seen {state}
//~       q.push({v, u.g + 1});                  //@ push,!no-undo {state}
      q.push({v, u.g + 1, u.s});                 //@ push,+no-undo {state}
    }
  }
  return -1;
}
//@ hide
