"""Compiling the small expressions that a run evaluates to describe a step that it writes.

They are evaluated in some runs and not in others, so none of them may have an effect.
"""
from __future__ import annotations

import ast
import copy
from types import CodeType
from typing import Iterator

from own_scopes import COMPREHENSIONS, dotted, index_of, unsubscripted, walk
from own_searches import Search

PURE = (ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.BinOp, ast.UnaryOp, ast.Tuple)
PURE_FUNCTIONS = {"len", "abs", "ord"}
MOST_OPERANDS = 6
LONGEST_NAME = 40  # bytes


class _SafeSubscripts(ast.NodeTransformer):
    """Reads each cell through a function, since to index a defaultdict can add a key to it."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        parts = [self.visit(node.value), self.visit(index_of(node))]
        return ast.Call(ast.Name("_sl_cell", ast.Load()), parts, [])

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Name(node.id, ast.Load())


def _is_pure(root: ast.expr) -> bool:
    return all(isinstance(node, PURE)
               or isinstance(node, ast.Call) and dotted(node.func) in PURE_FUNCTIONS
               for node in walk(root) if isinstance(node, (ast.expr, ast.Slice)))


def probe(node: ast.expr) -> CodeType:
    tree = ast.Expression(_SafeSubscripts().visit(copy.deepcopy(node)))
    for inner in ast.walk(tree):
        vars(inner).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
    code: CodeType = compile(tree, "<probe>", "eval")
    return code


def _operands(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, (ast.Name, ast.Attribute, ast.Subscript, ast.Call)) and _is_pure(node):
        if not isinstance(node, ast.Call) or dotted(node.func) == "len":
            yield node
            return
    if isinstance(node, ast.Call):
        parts: list[ast.AST] = list(node.args)
    elif isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        parts = [node.left]
    elif isinstance(node, (ast.Lambda, *COMPREHENSIONS)):
        parts = []
    else:
        parts = list(ast.iter_child_nodes(node))
    for part in parts:
        yield from _operands(part)


def operands(search: Search, parts: list[ast.expr]) -> list[tuple[str, CodeType]]:
    """Returns the text and the code of each value that a condition depends on."""
    found = {search.program.source(node): node for part in parts for node in _operands(part)}
    return [(text, probe(node)) for text, node in found.items()
            if len(text.encode()) <= LONGEST_NAME and "=" not in text][:MOST_OPERANDS]


def looks(search: Search, parts: list[ast.expr]) -> list[CodeType]:
    """Returns code for each cell that a condition reads. It gives a container and the indices."""
    found = []
    for node in walk(*parts):
        holder = search.program.parents.get(node)
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            base, indices = node.comparators[0], [node.left]
            if not isinstance(node.left, (ast.Tuple, ast.Name)):
                continue
            indices.insert(0, ast.Constant(None))  # marks a key, which is no index of a list
        elif isinstance(node, ast.Subscript) and not (
                isinstance(holder, ast.Subscript) and holder.value is node):
            base, indices = unsubscripted(node)
        else:
            continue
        cell = ast.Tuple([base, *indices], ast.Load())
        if dotted(base) and _is_pure(cell):
            found.append(probe(cell))
    return found


def counters(loop: ast.AST) -> list[str]:
    """Returns a loop's own variables. A `while` loop has those of its test that it changes."""
    if isinstance(loop, (ast.For, ast.comprehension)):
        return [name.id for name in walk(loop.target)
                if isinstance(name, ast.Name) and name.id != "_"]
    names = [name for name in walk(loop) if isinstance(name, ast.Name)]
    changed = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return list(dict.fromkeys(name.id for name in walk(getattr(loop, "test"))
                              if isinstance(name, ast.Name) and name.id in changed))


def moves(search: Search, node: ast.AST) -> list[str]:
    """Returns the variables of the loops around a node, outermost first."""
    return [name for loop in search.loops_around(node) if not isinstance(loop, ast.While)
            for name in counters(loop)]
