#!/usr/bin/env python3
"""Print the man page: TEMPLATE, with the commands and options of PROGRAM's own help.

Usage: man.py PROGRAM TEMPLATE
"""
import re
import subprocess
import sys
from pathlib import Path


def entries(table: str) -> str:
    """Lines of a name, a gap and a meaning, as roff. A deeper indent continues a meaning."""
    rows = re.sub(r"\n {3,}", " ", table).replace("\\", "\\e").replace("-", "\\-").splitlines()
    pairs = (row.strip().partition("  ") for row in rows)
    return "\n".join(f".TP\n\\fB{name}\\fR\n\\&{meaning.strip()}" for name, _, meaning in pairs)


def main() -> None:
    program, template = sys.argv[1:]

    def printed(option: str) -> str:
        return subprocess.check_output([program, "--lang", "en", option], encoding="utf-8")

    tables = [part for part in printed("--help").split("\n\n") if part.startswith("  ")]
    page = Path(template).read_text(encoding="utf-8")
    page = page.replace("@VERSION@", printed("--version").strip())
    page = page.replace("@COMMANDS@", entries(tables[0]))
    print(page.replace("@OPTIONS@", entries("\n".join(tables[1:]))), end="")


if __name__ == "__main__":
    main()
