#!/usr/bin/env python3
"""Print the C files under a folder, so that a problem's files need no list in meson.build.

Usage: find_sources.py FOLDER LIST

LIST is problems/list.h. It is not read: naming it makes meson look again whenever it changes.
"""
import sys
from pathlib import Path

for path in sorted(Path(sys.argv[1]).rglob("*.c")):
    print(path.as_posix())
