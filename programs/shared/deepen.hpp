//@ show
int deepen() {
  limit = h();                                   //@ algorithm=idastar
//~   limit = 0;                                 //@ algorithm=iddfs
  while (limit <= MOST) {
//@ if f-limit
    // The next limit is the least f that went over this one.
    //zh 下一轮的上限，是这一轮超过上限的最小的 f。
    next_limit = MOST + 1;
//@ end
    if (dfs(0, -1)) return limit;                //@ iteration limit = {limit}
    limit = next_limit;                          //@ +f-limit
//~     limit++;                                 //@ !f-limit
  }
  return -1;
}
//@ hide
