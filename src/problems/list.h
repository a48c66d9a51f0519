/* list.h: one line for each problem. Define PROBLEM(name) before including it. */
PROBLEM(queens)
PROBLEM(sticks)
PROBLEM(knapsack)
PROBLEM(cheese)
PROBLEM(eight_puzzle)
PROBLEM(tiles)
PROBLEM(cake)
PROBLEM(sudoku)
