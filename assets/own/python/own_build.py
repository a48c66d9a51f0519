"""Builds the instrumented copy of the file "source", and prints its outline as JSON.

Usage: own_build.py PATH FUNCTION MOST_CONDITIONS MOST_WATCHED
PATH is where the user keeps the program. FUNCTION is the chosen search, "" for the likeliest, or
"-" for none. The compiled copy goes in the file "program", which own_run.py runs.
"""
from __future__ import annotations

import json
import marshal
import os
import py_compile
import re
import sys
import traceback
import warnings
from typing import Any

import own_probes
from own_conditions import Test, find_tests, switch_text
from own_outer_tests import early_tests, helper_tests
from own_queues import entry_names
from own_rewrite import Rewriter
from own_scopes import Program, Scope, dotted, end, start
from own_searches import Search, searches
from own_variables import Watched, find_watched, passed_down

RUNTIME = ("own_run", "own_pinned", "own_steps", "own_describe", "own_values", "own_watch")
PYTHON_2 = re.compile(r"""^\s*(.*:\s*)?print\s+[\w"'\[]|^\s*except\s+\w+\s*,\s*\w+\s*:""")


def _function(search: Search, scope: Scope, name: str = "") -> dict[str, object]:
    first, last = search.lines(scope)
    return {"name": name or scope.name, "first_line": first, "last_line": last}


def _named(found: list[Search], name: str) -> Search | None:
    return next((search for search in found if not name or name in search.names()), None)


def _name_of(search: Search, found: list[Search]) -> str:
    """Returns the name that chooses a search. Two loops in one function go by their queues."""
    names = search.names()
    return next((name for name in names if _named(found, name) is search), names[0])


def _call_sites(search: Search) -> dict[int, tuple[int, list[str]]]:
    """For each line of a call of the search, returns the call's first line and its move."""
    return {line: (call.lineno, own_probes.moves(search, call))
            for scope in search.program.scopes for call, callee in scope.calls.items()
            if callee in search.functions for line in range(call.lineno, end(call)[0] + 1)}


def _every_test(search: Search, watched: list[Watched], most: int) -> list[Test]:
    """Returns the tests in the source's order. Those outside the search get any spare room."""
    def room() -> int:
        return most - sum(len(test.switches) for test in tests)

    tests = find_tests(search, most)
    for test in early_tests(search, {each.variable.name for each in watched if each.writes}):
        tests += [test] if len(test.switches) <= room() else []
    tests += helper_tests(search, tests, room())
    return sorted(tests, key=lambda test: start(test.node))


def _add_conditions(search: Search, tests: list[Test], rewriter: Rewriter,
                    tables: dict[str, Any]) -> list[dict[str, object]]:
    switches = [(test, parts) for test in tests for parts in test.switches]
    numbers = {parts[0]: number for number, (_, parts) in enumerate(switches)}
    for test in tests:
        rewriter.test(test, numbers, {each.asker for each in tests})
    tables["conditions"] = [
        (start(parts[0])[0], own_probes.moves(search, test.asker or test.node),
         own_probes.operands(search, parts), own_probes.looks(search, parts), bool(test.asker))
        for test, parts in switches]
    return [{"line": start(parts[0])[0], "text": switch_text(search, test, parts),
             "effect": test.effect, "fires_if_false": test.fires_if_false,
             "is_goal": test.is_goal, "reach": test.reach,
             "asker": numbers[test.asker] + 1 if test.asker else 0} for test, parts in switches]


def _instrument(search: Search, most_conditions: int, most_watched: int,
                tables: dict[str, Any]) -> dict[str, object]:
    """Rewrites the program, fills in the tables that its runs need, and returns its outline."""
    rewriter, watched = Rewriter(search), find_watched(search, most_watched)
    tests = _every_test(search, watched, most_conditions)
    conditions = _add_conditions(search, tests, rewriter, tables)
    tables["variables"] = [(each.variable.owner.code_line, each.variable.name, bool(each.writes),
                            each.indices) for each in watched]
    outline: dict[str, object] = {
        "kind": "queue" if search.queue else "calls",
        "functions": [_function(search, scope) for scope in search.functions],
        "conditions": conditions,
        "variables": [{"name": each.variable.name, "changes": bool(each.writes),
                       "undone": each.undone, "line": each.writes[0].lineno if each.writes else 0}
                      for each in watched]}
    if search.queue:
        outline.update(queue=dotted(search.queue.pops[0].queue), order=search.queue.order())
        tables["entry"] = entry_names(search.program, search.queue)
        rewriter.queue(search.queue)
    elif search.loops:
        outline.update(kind="loops", functions=[
            {"name": scope.name, "first_line": loop.lineno, "last_line": end(loop)[0]}
            for scope, loop in search.loops.levels])
        tables.update(has_loops=True, is_random=search.loops.is_random, functions=[
            (loop.lineno, own_probes.counters(loop), []) for loop in search.levels])
        rewriter.turns()
    else:
        tables["calls"] = _call_sites(search)
        for number, scope in enumerate(search.functions):
            constant = passed_down(search, scope)
            hidden = {each.variable.name.split(".")[0] for each in watched}
            hidden = hidden.union(scope.parameters[:scope.has_self]).intersection(constant)
            shown = [name for name in scope.parameters if name not in hidden]
            tables["functions"].append((scope.line, shown, constant))
            rewriter.function(number, scope)
    rewriter.apply()
    tables["sites"] = rewriter.sites
    return outline


def _syntax_error(error: SyntaxError, text: str) -> dict[str, object]:
    line = error.lineno or 0
    is_old = PYTHON_2.search("".join(text.split("\n")[line - 1:line]))
    return {"error": "python-2" if is_old else "compile", "line": line,
            "log": "".join(traceback.format_exception_only(type(error), error))}


def build(text: str, path: str, chosen: str, most_conditions: int,
          most_watched: int) -> dict[str, object]:
    filename = os.path.basename(path)
    try:
        compile(text, filename, "exec", dont_inherit=True)
    except SyntaxError as error:
        return _syntax_error(error, text)
    program = Program(text, filename)
    tables: dict[str, Any] = {"path": path, "last_line": len(text.rstrip().split("\n")),
                              "functions": [], "calls": {}, "conditions": [], "variables": [],
                              "sites": [], "entry": [], "has_loops": False, "is_random": False}
    outline: dict[str, object] = {"kind": "none"}
    if chosen != "-":
        found = searches(program)
        search = _named(found, chosen)
        if not search:
            names = ", ".join(dict.fromkeys(_name_of(each, found) for each in found))
            return {"error": "no-such-function" if found else "no-search", "names": names}
        others = [_function(each, each.functions[0], _name_of(each, found))
                  for each in found
                  if each is not search and (not each.loops or each.loops.is_random)]
        outline = {**_instrument(search, most_conditions, most_watched, tables), "others": others}
    tables["code"] = compile(program.tree, filename, "exec", dont_inherit=True)
    with open("program", "wb") as file:
        marshal.dump(tables, file)
    # A run imports the compiled files, and so does not spend its time compiling them.
    for name in RUNTIME:
        py_compile.compile(f"{name}.py", f"{name}.pyc", doraise=True)
        os.remove(f"{name}.py")
    return outline


def main() -> None:
    path, chosen, most_conditions, most_watched = sys.argv[1:]
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(10000)  # a long chain of `elif` or `+` is a deep tree
    with open("source", encoding="utf-8-sig", errors="replace") as file:
        text = file.read()
    print(json.dumps(build(text, path, chosen, int(most_conditions), int(most_watched))))


if __name__ == "__main__":
    main()
