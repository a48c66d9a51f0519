/* figure.h: the number that a tree writes on a node, such as its weight while the rule about weight
 * is on. The templates are in assets/ui/figures.yaml. Only the main thread may use this. */
#pragma once
#include "engine/run.h"

struct figure {
    char lines[2][24]; /* both are empty if no template applies; the second is a detail */
    const char *about; /* the legend's entry for it, or NULL */
    bool optional;     /* a tree has it only if there is room for all of that tree */
};

/* For the node at `depth` on the path of a run that walks a tree. */
struct figure figure_of_node(const struct run *run, int depth);
/* For the child that the scene's step has cut. */
struct figure figure_of_cut(const struct scene *scene);
