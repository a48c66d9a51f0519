#!/usr/bin/env python3
"""Write the files of assets/, lessons/ and programs/ as the C table that assets.h declares.

Usage: embed.py ROOT OUTPUT DEPFILE
"""
import sys
from pathlib import Path


def literal(data: bytes) -> str:
    """A C string. Question marks are escaped too, since two of them start a trigraph."""
    plain = set(range(32, 127)) - set(b'"\\?')
    return '"' + "".join(chr(b) if b in plain else f"\\{b:03o}" for b in data) + '"'


def make_escaped(path: Path) -> str:
    return str(path).replace(" ", "\\ ")


def main() -> None:
    root, output, depfile = map(Path, sys.argv[1:])
    tops = [root / "assets", root / "lessons", root / "programs"]
    found = sorted(path for top in tops for path in top.rglob("[!.]*"))
    rows = []
    for path in found:
        if path.is_file() and not path.name.endswith("~"):
            name, data = path.relative_to(root), path.read_bytes()
            fields = [name.parent.as_posix().encode(), name.stem.encode(), name.as_posix().encode()]
            rows.append(f"    {{{', '.join(map(literal, [*fields, data]))}, {len(data)}}},\n")
    output.write_text('#include "base/assets.h"\n'
                      f"const struct asset assets[] = {{\n{''.join(rows)}}};\n"
                      f"const int asset_count = {len(rows)};\n")
    # The folders are listed too, so that a new file is noticed.
    sources = " ".join(map(make_escaped, tops + found))
    depfile.write_text(f"{make_escaped(output)}: {sources}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
