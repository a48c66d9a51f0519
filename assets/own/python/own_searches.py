"""Finding the searches of a program, and ranking them by how likely each is to be the one meant."""
from __future__ import annotations

import ast
import re

from own_loops import Loops, find_loops
from own_queues import QueueLoop, queue_loops
from own_scopes import Program, Scope, dotted, end, walk

TELLING = re.compile(r"dfs|bfs|search|solve|backtrack|dijk|a_?star|ida|queen|perm|flood", re.I)


class Search:
    """A group of functions that call each other, a queue's loop, or loops that try candidates."""

    def __init__(self, program: Program, functions: list[Scope], queue: QueueLoop | None,
                 loops: Loops | None = None) -> None:
        self.program, self.functions, self.queue, self.loops = program, functions, queue, loops
        self.levels = [level.loop for level in loops.levels] if loops else []
        # The nodes that make a child: recursive calls, pushes, or loops.
        self.growth: set[ast.AST] = queue.pushing if queue else {
            call for scope in functions for call, callee in scope.calls.items()
            if callee in functions}
        self.nodes = set(walk(queue.loop)) if queue else {
            node for scope in functions for node in scope.nodes}
        if loops:
            self.growth.update(self.levels)
            self.nodes &= {node for scope, loop in loops.levels for node in scope.reached(loop)}
        # The nodes of the loops whose turns have no children.
        self.innermost = set(walk(*(loop for loop in self.levels
                                    if self.growth.isdisjoint(walk(*loop.body)))))

    def names(self) -> list[str]:
        names = [scope.name for scope in self.functions]
        return names + [dotted(self.queue.pops[0].queue)] if self.queue else names

    def lines(self, scope: Scope) -> tuple[int, int]:
        if self.queue and not scope.parent:
            return self.queue.loop.lineno, end(self.queue.loop)[0]
        return scope.line, end(scope.node.body[-1])[0]

    def loops_around(self, node: ast.AST) -> list[ast.AST]:
        """Returns the loops that repeat `node` within the expansion of one node of the search."""
        loops = self.program.loops_around(node, self.queue.node_loop if self.queue else None)
        return [loop for loop in loops if loop not in self.levels]

    def branches(self) -> bool:
        sites = self.growth & self.nodes
        if any(self.loops_around(site) or isinstance(site, ast.Call) and dotted(site.func) == "map"
               for site in sites):
            return True
        if self.queue and any(push.several or push.scope is not self.queue.scope
                              for push in self.queue.pushes):
            return True
        # Of several `return f(...)`, as in a binary search, only one can run.
        tails = {site for site in sites if isinstance(self.program.parents[site], ast.Return)}
        return len(sites - tails) + bool(tails) > len(self.functions)

    def calls_into(self, other: Search) -> bool:
        callees = {callee for scope in self.functions for call, callee in scope.calls.items()
                   if call in self.nodes and callee not in self.functions}
        return any(other.functions[0] in {callee, *callee.reachable()} for callee in callees)


def _recursive_groups(program: Program) -> list[list[Scope]]:
    reach = {scope: scope.reachable() for scope in program.scopes}
    groups: list[list[Scope]] = []
    for scope in sorted(program.scopes, key=lambda scope: scope.line):
        if scope in reach[scope] and not any(scope in group for group in groups):
            groups.append(sorted((other for other in reach[scope] if scope in reach[other]),
                                 key=lambda other: other.line))
    return groups


def _used_functions(program: Program) -> set[Scope]:
    """Returns the functions that the top level names, and those that they name in turn."""
    used = [program.scopes[0]]
    for scope in used:  # the list grows
        for node in scope.nodes:
            named = (scope.owner_of(node.id).functions.get(node.id) if isinstance(node, ast.Name)
                     else program.methods.get(node.attr) if isinstance(node, ast.Attribute)
                     else None)
            for other in (named, scope.calls.get(node) if isinstance(node, ast.Call) else None):
                if other and other not in used:
                    used.append(other)
        if scope is used[0]:
            used += [other for other in program.scopes if other.name.startswith("__")]
    return set(used)


def searches(program: Program) -> list[Search]:
    """Returns every search, the likeliest first."""
    found = [Search(program, group, None) for group in _recursive_groups(program)]
    found += [Search(program, [loop.scope], loop) for loop in queue_loops(program)]
    used = _used_functions(program)
    branching = [search for search in found if search.branches()]

    def merit(search: Search) -> tuple[bool, bool, bool, int]:
        serves = any(other is not search and other.calls_into(search) for other in branching
                     if other.functions[0] in used)
        conditions = sum(isinstance(node, ast.If) for node in search.nodes)
        telling = any(TELLING.search(scope.name) for scope in search.functions)
        return (search.functions[0] in used, search in branching, not serves,
                min(conditions, 4) + 3 * telling)

    found.sort(key=merit, reverse=True)
    loops = find_loops(program, used)
    if loops:
        # Loops come after a search that branches, and before the likes of gcd.
        holders = list(dict.fromkeys(level.scope for level in loops.levels))
        place = sum(search.functions[0] in used and (
            search in branching or not (loops.is_random or loops.enumerates)) for search in found)
        found.insert(place, Search(program, holders, None, loops))
    return found
