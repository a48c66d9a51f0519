"""The functions of a user's program: which variable a name means, and which function a call."""
from __future__ import annotations

import ast
import re
from collections import deque
from typing import Any, Iterable, Iterator, NamedTuple

LOOPS = (ast.For, ast.While)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# `self.items.pop()` is no call of the program's own method `pop`.
STANDARD_METHODS = {name for kind in (list, dict, set, str, deque) for name in dir(kind)} | {"put"}


def walk(*roots: ast.AST) -> Iterator[ast.AST]:
    """Yields the nodes in the source's order, but nothing inside a function or a class."""
    pending = list(reversed(roots))
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, DEFINITIONS):
            pending.extend(reversed(list(ast.iter_child_nodes(node))))


def start(node: Any) -> tuple[int, int]:
    return node.lineno, node.col_offset


def end(node: Any) -> tuple[int, int]:
    return node.end_lineno, node.end_col_offset


def index_of(node: ast.Subscript) -> ast.expr:
    index: Any = node.slice
    found: ast.expr = index.value if type(index).__name__ == "Index" else index  # Python 3.8
    return found


def unsubscripted(node: ast.expr) -> tuple[ast.expr, list[ast.expr]]:
    """Splits `a[i][j]` into `a` and its indices."""
    indices: list[ast.expr] = []
    while isinstance(node, ast.Subscript):
        indices.insert(0, index_of(node))
        node = node.value
    return node, indices


def dotted(node: ast.AST) -> str:
    """Returns "a" or "a.b" for such an expression, and "" for any other."""
    if isinstance(node, ast.Attribute):
        owner = dotted(node.value)
        return owner and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def called_name(call: ast.Call) -> str:
    return call.func.attr if isinstance(call.func, ast.Attribute) else dotted(call.func)


def mentions(node: ast.AST, name: str) -> bool:
    return any(dotted(inner) == name for inner in walk(node))


def number_of(node: ast.AST) -> object:
    """Returns the value of a literal such as 0, -1 or True, and otherwise None."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        value = number_of(node.operand)
        return -value if isinstance(value, int) else None
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, int) else None


def assignments(nodes: Iterable[ast.AST]) -> Iterator[tuple[ast.stmt, ast.expr, ast.expr]]:
    """Yields each statement, target and value. `a, b = x, y` counts as two assignments."""
    for node in nodes:
        if isinstance(node, ast.AnnAssign) and node.value:
            yield node, node.target, node.value
        elif isinstance(node, ast.Assign):
            for target in node.targets:
                if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                    yield from ((node, *pair) for pair in zip(target.elts, node.value.elts))
                else:
                    yield node, target, node.value


class Variable(NamedTuple):
    owner: Scope
    name: str  # such as "seen" or "self.seen"


class Scope:
    """A function, or the top level of the program."""

    def __init__(self, node: ast.Module | ast.FunctionDef, parent: Scope | None) -> None:
        self.node, self.parent = node, parent
        self.nodes = list(walk(*node.body))
        self.functions: dict[str, Scope] = {}
        self.methods: dict[str, Scope] = {}  # of its class, if it is a method
        self.calls: dict[ast.Call, Scope] = {}  # those that call the program's own functions
        self.name, self.line, self.code_line = "main", 1, 0
        self.parameters: list[str] = []
        self.has_self = False
        if isinstance(node, ast.FunctionDef):
            self.name, self.line = node.name, node.lineno
            self.code_line = min(part.lineno for part in [node, *node.decorator_list])
            given = node.args
            self.parameters = [argument.arg for argument in [
                *given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg
            ] if argument]
        self.globals = {name for inner in self.nodes if isinstance(inner, ast.Global)
                        for name in inner.names}
        nonlocals = {name for inner in self.nodes if isinstance(inner, ast.Nonlocal)
                     for name in inner.names}
        private = {name for inner in self.nodes if isinstance(inner, ast.comprehension)
                   for name in walk(inner.target)}
        self.stores = [inner for inner in self.nodes if isinstance(inner, ast.Name)
                       and isinstance(inner.ctx, ast.Store) and inner not in private]
        self.locals = {*self.parameters, *(name.id for name in self.stores),
                       *(inner.name for inner in self.nodes if isinstance(inner, DEFINITIONS))}
        self.locals -= self.globals | nonlocals

    def owner_of(self, name: str) -> Scope:
        scope = self
        while scope.parent and (name in self.globals or name not in scope.locals):
            scope = scope.parent
        return scope

    def variable(self, node: ast.AST) -> Variable | None:
        name = dotted(node)
        return Variable(self.owner_of(name.split(".")[0]), name) if name else None

    def arguments(self, call: ast.Call) -> dict[str, ast.expr]:
        """Returns what a call of this function gives for each parameter."""
        given = list(call.args)
        if self.has_self and isinstance(call.func, ast.Attribute):
            given.insert(0, call.func.value)
        return {**dict(zip(self.parameters, given)),
                **{keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}}

    def seen_by_caller(self, variable: Variable, caller: Scope, call: ast.Call) -> Variable | None:
        """Returns the caller's name for a variable of this function, if it has one."""
        if variable.owner is not self:
            return variable
        parameter, dot, rest = variable.name.partition(".")
        given = self.arguments(call).get(parameter)
        outer = caller.variable(given) if given else None
        return outer and Variable(outer.owner, outer.name + dot + rest)

    def reachable(self) -> set[Scope]:
        """Returns the functions that this one calls, directly or through others."""
        found: set[Scope] = set()
        pending = [self]
        while pending:
            fresh = set(pending.pop().calls.values()) - found
            found |= fresh
            pending.extend(fresh)
        return found

    def reached(self, *roots: ast.AST) -> list[ast.AST]:
        """Returns the nodes under `roots`, and those of every function that they lead to."""
        nodes = list(walk(*roots))
        callees = {self.calls[node] for node in nodes
                   if isinstance(node, ast.Call) and node in self.calls}
        callees = callees.union(*(callee.reachable() for callee in callees))
        return nodes + [node for callee in callees for node in callee.nodes]


class Program:
    def __init__(self, text: str, filename: str) -> None:
        self.text = text
        self.tree = ast.parse(text, filename)
        self.parents = {child: node for node in ast.walk(self.tree)
                        for child in ast.iter_child_nodes(node)}
        self.scopes = [Scope(self.tree, None)]
        self.methods: dict[str, Scope] = {}
        for scope in self.scopes:  # the list grows as functions are found
            self._add_functions(scope, scope.nodes, None)
        for scope in self.scopes:
            for node in scope.nodes:
                if isinstance(node, ast.Call):
                    callee = self._callee(scope, node)
                    if callee:
                        scope.calls[node] = callee

    def _add_functions(self, parent: Scope, nodes: Iterable[ast.AST],
                       methods: dict[str, Scope] | None) -> None:
        for node in nodes:
            if isinstance(node, ast.ClassDef):
                self._add_functions(parent, walk(*node.body), {})
            elif isinstance(node, ast.FunctionDef):
                scope = Scope(node, parent)
                self.scopes.append(scope)
                if methods is None:
                    parent.functions[node.name] = scope
                else:
                    scope.methods = methods
                    scope.has_self = "staticmethod" not in map(dotted, node.decorator_list)
                    methods[node.name] = self.methods[node.name] = scope

    def _callee(self, scope: Scope, call: ast.Call) -> Scope | None:
        function = call.args[0] if dotted(call.func) == "map" and call.args else call.func
        if isinstance(function, ast.Name):
            owner = scope.owner_of(function.id)
            if owner is scope.parent and function.id == scope.name and not scope.methods:
                return scope  # even if a later function takes the same name
            return owner.functions.get(function.id)
        if not isinstance(function, ast.Attribute) or function.attr.startswith("__"):
            return None
        receiver = dotted(function.value)
        method = scope.owner_of(receiver)
        if method.has_self and method.parameters[:1] == [receiver]:
            return method.methods.get(function.attr) or self.methods.get(function.attr)
        return None if function.attr in STANDARD_METHODS else self.methods.get(function.attr)

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yields the nodes that hold this one within its function, innermost first."""
        node = self.parents[node]
        while not isinstance(node, (ast.Module, *DEFINITIONS)):
            yield node
            node = self.parents[node]

    def statement(self, node: ast.AST) -> ast.stmt:
        return next(outer for outer in [node, *self.around(node)] if isinstance(outer, ast.stmt))

    def loops_around(self, node: ast.AST, within: ast.AST | None = None) -> list[ast.AST]:
        """Returns the loops that repeat a node, outermost first, as far out as `within`."""
        loops: list[ast.AST] = []
        path = [node, *self.around(node)]
        for inner, outer in zip(path, path[1:]):
            if outer is within:
                break
            if isinstance(outer, LOOPS) and inner in outer.body:
                loops.insert(0, outer)
            elif isinstance(outer, COMPREHENSIONS):
                clauses = outer.generators
                if isinstance(inner, ast.comprehension):
                    clauses = clauses[:clauses.index(inner) + (inner.iter not in path)]
                loops[:0] = clauses
        return loops

    def can_assign(self, node: ast.AST) -> bool:
        """Whether an expression in this place may set a variable of its function with `:=`."""
        path = [node, *self.around(node)]
        return not any(isinstance(outer, ast.Lambda)
                       or isinstance(outer, ast.comprehension) and outer.iter in path
                       for outer in path)

    def source(self, node: ast.AST) -> str:
        """Returns the user's own text for a node, on one line."""
        text = ast.get_source_segment(self.text, node) or ""
        text = re.sub(r"\s*(#[^\n'\"]*|\\)?\n\s*", " ", text)
        return "".join(letter if letter.isprintable() else " " for letter in text)
