//@ if algorithm=anneal
// A random number from 0 to 1.
//zh 0 到 1 之间的随机数。
//@ show
double rnd() { return rng() / 4294967296.0; }

//@ end
//@ show
void improve() {
  long long cost = start();                      //@ iteration
  best = min(best, cost);
  int steps = MOVES;                             //@ $moves
//@ if algorithm=anneal
  double T = HOT;                                //@ $temperature
//~   T /= 100;                                  //@ m9-cold-start
  double k = pow(COLD / HOT, 1.0 / steps);       //@ $cooling
  for (int i = 0; i < steps; i++, T *= k) {
    long long d = propose();                     //@ propose d = {delta}
    // A worse solution is taken with probability exp(-d / T).
    //zh 更差的解以 exp(-d / T) 的概率被接受。
    if (d > 0 && rnd() >= exp(-d / T))           //@ reject {draw} ≥ {chance}
      continue;
//@ else
//~   for (int i = 0; i < steps; i++) {
//~     long long d = propose();                 //@ propose d = {delta}
//~     if (d >= 0) continue;                    //@ reject
//@ end
    accept(), cost += d;                         //@ accept,uphill {cost}
    best = min(best, cost);                      //@ better,solution best = {best}
  }
}
//@ hide
