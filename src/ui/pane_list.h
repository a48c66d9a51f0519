/* pane_list.h: one line for each pane. Define PANE(name) before including it. */
PANE(board)
PANE(tree)
PANE(outline)
PANE(stack)
PANE(prunings)
PANE(code)
PANE(order)
PANE(rounds)
