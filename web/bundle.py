#!/usr/bin/env python3
"""Put the program, its fonts and the files of this folder into one HTML file.

Usage: bundle.py PROGRAM_FOLDER LIBRARY_SOURCES EMSCRIPTEN_ROOT OUTPUT
"""
import base64
import gzip
import hashlib
import json
import re
import sys
from pathlib import Path
from typing import Set

HERE = Path(__file__).parent
FONTS = Path("/usr/share/fonts/truetype/dejavu")
FONT_LICENCE = Path("/usr/share/doc/fonts-dejavu-core/copyright")
IMPORT = re.compile(r'^import \{[^}]*\} from "\./(.*)";\n', re.MULTILINE)


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def joined_modules(name: str, seen: Set[str]) -> str:
    """A module after those that it imports. They share one scope, so their names must differ."""
    if name in seen:
        return ""
    seen.add(name)
    text = read(HERE / name)
    before = "".join(joined_modules(other, seen) for other in IMPORT.findall(text))
    return before + re.sub(r"^export ", "", IMPORT.sub("", text), flags=re.MULTILINE)


def packed(path: Path) -> str:
    return base64.b64encode(gzip.compress(path.read_bytes(), mtime=0)).decode()


def allowed(text: str) -> str:
    """How a Content-Security-Policy names this script or style, and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def licences(libraries: Path, emscripten: Path) -> str:
    files = {
        "libyaml": libraries / "libyaml/License",
        "jansson": libraries / "jansson/LICENSE",
        "utf8proc": libraries / "utf8proc/LICENSE.md",
        "libunibreak": libraries / "libunibreak/LICENCE",
        "Emscripten": emscripten / "LICENSE",
        "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
        "DejaVu Sans Mono": FONT_LICENCE,
    }
    return "\n\n".join(f"==== {name} ====\n\n{read(path)}" for name, path in files.items())


def main() -> None:
    program, libraries, emscripten, output = map(Path, sys.argv[1:])
    script = read(program / "searchlab.js") + joined_modules("main.js", set())
    style = read(HERE / "page.css")
    if re.search(r"</script|<!--", script, re.IGNORECASE):
        sys.exit("The script holds text that would end its element.")
    parts = {
        "policy": f"default-src 'none'; script-src {allowed(script)} 'wasm-unsafe-eval'; "
                  f"style-src {allowed(style)}; img-src data:; base-uri 'none'; form-action 'none'",
        "style": style,
        "script": script,
        "licences": json.dumps(licences(libraries, emscripten)).replace("<", "\\u003c"),
        "font": packed(FONTS / "DejaVuSansMono.ttf"),
        "bold_font": packed(FONTS / "DejaVuSansMono-Bold.ttf"),
        "wasm": packed(program / "searchlab.wasm"),
    }
    page = re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], read(HERE / "page.html"))
    output.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
