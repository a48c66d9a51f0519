#!/usr/bin/env python3
"""Rewrite the table at the top of problems.md from what PROGRAM says of its problems.

Usage: docs/problem_table.py build/searchlab
"""
import json
import re
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).with_name("problems.md")
HEAD = "| Id | Name | Judge | Algorithms | Input and output |\n|---|---|---|---|---|\n"


def listed(*arguments: str, language: str = "en") -> str:
    command = [sys.argv[1], "list", *arguments, "--lang", language]
    return subprocess.check_output(command, encoding="utf-8")


def name_and_judge(text: str) -> "tuple[str, str]":
    """From a first line such as `queens: N queens (Luogu P1219)`."""
    name, _, judge = text.splitlines()[0].partition(": ")[2].partition(" (")
    return name, judge[:-1]


def row(problem: str) -> str:
    text = listed(problem)
    name, judge = name_and_judge(text)
    chinese, _ = name_and_judge(listed(problem, language="zh"))
    algorithms = " ".join(
        f"`{algorithm['id']}`" + ("" if algorithm["exact"] else "~")
        for algorithm in json.loads(listed(problem, "--json"))["algorithms"])
    # The second paragraph is a heading and the format, which may be wrapped after a hyphen.
    wrapped = text.split("\n\n")[1].partition("\n")[2]
    layout = " ".join(re.sub(r"(?<=\w-)\n +", "", wrapped).split()).replace("|", "\\|")
    return f"| `{problem}` | {name}, {chinese} | {judge} | {algorithms} | {layout} |\n"


def main() -> None:
    ids = sorted(problem["id"] for problem in json.loads(listed("--json"))["problems"])
    table = HEAD + "".join(map(row, ids))
    page = PAGE.read_text(encoding="utf-8")
    PAGE.write_text(re.sub(r"(?m)(^\|.*\n)+", lambda _: table, page, count=1), encoding="utf-8")


if __name__ == "__main__":
    main()
