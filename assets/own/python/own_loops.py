"""Finding a search that is only loops: annealing, hill climbing, or an enumeration.

A "trial loop" tries one candidate in each turn. The search's levels are the trial loops, and the
loops around them. A loop that reads the input is never one.
"""
from __future__ import annotations

import ast
from typing import Iterable, NamedTuple

from own_scopes import (LOOPS, ORDERINGS, Program, Scope, assignments, called_name, dotted,
                        mentions, number_of, start, unsubscripted, walk)

DRAWS = {"random", "randint", "randrange", "uniform", "choice", "choices", "sample", "shuffle",
         "gauss", "getrandbits"}
ENUMERATORS = {"permutations", "combinations", "combinations_with_replacement", "product"}
MOST_NODES = 10000  # the signs take more than linear time to find
MOST_BLOCKS = 18  # Python allows 20 blocks inside each other, and to count a turn takes two


class Level(NamedTuple):
    scope: Scope
    loop: ast.For | ast.While


class Loops(NamedTuple):
    levels: list[Level]  # in the source's order
    is_random: bool
    enumerates: bool


def calls(nodes: Iterable[ast.AST], names: set[str]) -> bool:
    return any(isinstance(node, ast.Call) and called_name(node) in names for node in nodes)


def reads_input(nodes: list[ast.AST]) -> bool:
    return calls(nodes, {"input", "readline"}) or any(
        dotted(node) in ("stdin", "sys.stdin") for node in nodes)


def keeps_best(test: ast.expr, branch: list[ast.stmt]) -> bool:
    """Whether a branch assigns to a variable that its test compares."""
    return any(isinstance(node, ORDERINGS) for node in walk(test)) and any(
        dotted(target) and mentions(test, dotted(target))
        for _, target, _ in assignments(walk(*branch)))


def tests_change(test: ast.expr) -> bool:
    """Whether a test is the like of `change < 0`."""
    return (isinstance(test, ast.Compare) and isinstance(test.ops[0], ORDERINGS)
            and isinstance(test.left, ast.Name) and number_of(test.comparators[0]) == 0)


def records(branch: list[ast.stmt]) -> bool:
    """Whether a branch counts, lists or prints the candidate in hand."""
    nodes = list(walk(*branch))
    return calls(nodes, {"append", "add", "print"}) or any(
        isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name) for node in nodes)


def _keeps_any_best(nodes: list[ast.AST]) -> bool:
    return any(isinstance(node, ast.If) and keeps_best(node.test, node.body) for node in nodes) or (
        any(isinstance(value, ast.Call) and called_name(value) in ("min", "max")
            and dotted(target) and mentions(value, dotted(target))
            for _, target, value in assignments(nodes)))


def _fills_table(nodes: list[ast.AST]) -> bool:
    """Whether a cell is worked out from others of its list, as in dynamic programming."""
    stores = [(target, value) for _, target, value in assignments(nodes)]
    stores += [(node.target, node.value) for node in nodes if isinstance(node, ast.AugAssign)]
    return any(isinstance(target, ast.Subscript) and mentions(value, name)
               for target, value in stores for name in [dotted(unsubscripted(target)[0])] if name)


def _is_random_trial(level: Level) -> bool:
    """A generator of test data is random too, but it does not judge what it has drawn."""
    nodes = level.scope.reached(*level.loop.body)
    own_ifs = [node for node in walk(level.loop) if isinstance(node, ast.If)]
    return calls(nodes, DRAWS) and (calls(nodes, {"exp"}) or _keeps_any_best(nodes) or any(
        tests_change(node.test) or records(node.body) and isinstance(
            node.body[-1], (ast.Break, ast.Return)) for node in own_ifs))


def _enumerates(level: Level) -> bool:
    if not isinstance(level.loop, ast.For):
        return False
    source = list(walk(level.loop.iter))
    walks_masks = any(isinstance(node, ast.BinOp) and (type(node.op), number_of(node.left)) in (
        (ast.LShift, 1), (ast.Pow, 2)) for node in source)
    return (walks_masks or calls(source, ENUMERATORS)) and not _fills_table(
        level.scope.reached(level.loop))


def _tests_every_choice(program: Program, level: Level) -> bool:
    """Whether this is the innermost of some `for` loops that keep the candidates which pass."""
    around = [loop for loop in program.loops_around(level.loop)
              if not reads_input(level.scope.reached(loop))]
    own = [node for node in walk(*level.loop.body)
           if program.loops_around(node)[-1:] == [level.loop]]
    if not around or any(isinstance(node, ast.While) for node in walk(around[0])):
        return False
    return not _fills_table(level.scope.reached(around[0])) and (_keeps_any_best(own) or any(
        isinstance(node, ast.If) and records(node.body) for node in own))


def _has_room(program: Program, level: Level) -> bool:
    around = program.loops_around(level.loop)
    blocks = (*LOOPS, ast.Try, ast.With)
    deepest = max(sum(isinstance(outer, blocks) for outer in program.around(node))
                  for node in walk(*(around or [level.loop])[:1]) if isinstance(node, ast.stmt))
    return deepest + 2 * (len(around) + 1) <= MOST_BLOCKS


def find_loops(program: Program, used: set[Scope]) -> Loops | None:
    if sum(len(scope.nodes) for scope in used) > MOST_NODES:
        return None
    every = [Level(scope, node) for scope in used for node in scope.nodes
             if isinstance(node, LOOPS) and not reads_input(scope.reached(node))
             and not any(isinstance(inner, (ast.Yield, ast.YieldFrom)) for inner in walk(node))]
    random = list(filter(_is_random_trial, every))
    enumerating = list(filter(_enumerates, every))
    trials = random or enumerating or [each for each in every if _tests_every_choice(program, each)]
    levels = [each for each in every if _has_room(program, each)
              and {trial.loop for trial in trials}.intersection(each.scope.reached(each.loop))]
    levels.sort(key=lambda level: start(level.loop))
    return Loops(levels, bool(random), bool(enumerating)) if levels else None
