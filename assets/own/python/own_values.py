"""Writing Python values as the report's items. None of the program's own methods is called."""
from __future__ import annotations

import marshal
from itertools import islice

TYPE_CHECKING = False  # to import `typing` would slow the start of every run
if TYPE_CHECKING:
    from typing import Any, Iterable

LONGEST = 130  # bytes, which leaves room in an item for a name and a hash
HASHED = 300  # how much of a value is hashed, if it holds the program's own objects
ESCAPES = {code: f"\\x{code:02x}" for code in (*range(32), *range(127, 160))}
ESCAPES.update({9: "\\t", 10: "\\n"})


def is_sequence(value: object) -> bool:
    return isinstance(value, (list, bytearray)) or type(value).__name__ in ("deque", "array")


def fields(value: Any) -> list[tuple[str, object]]:
    """Returns the attributes of an instance of one of the program's classes."""
    if isinstance(value, tuple):
        return list(zip(getattr(value, "_fields", ()), value))
    if type(value).__module__ != "__main__" or callable(value):
        return []
    return list(getattr(value, "__dict__", {}).items()) or [
        (name, getattr(value, name, None)) for name in getattr(value, "__slots__", ())]


def _joined(items: Iterable[object], room: int, depth: int) -> str:
    texts = []
    for item in items:
        if room <= 0 or depth > 6:
            texts.append("…")
            break
        texts.append(_text(item, room, depth + 1))
        room -= len(texts[-1]) + 2
    return ", ".join(texts)


def _text(value: Any, room: int, depth: int = 0) -> str:
    """Writes about `room` characters of a value, with "…" for whatever is left out."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return int.__repr__(value) if value.bit_length() < 400 else "…"
    if isinstance(value, float):
        return float.__repr__(value)
    if isinstance(value, str):
        text = value[:room].translate(ESCAPES) + "…" * (len(value) > room)
        return f"'{text}'" if len(value) == 1 else f'"{text}"'
    if value is None or isinstance(value, (complex, range)):
        return repr(value)
    if isinstance(value, tuple):
        return f"({_joined(value, room, depth)})"
    if is_sequence(value) or isinstance(value, bytes):
        return f"[{_joined(value, room, depth)}]"
    if isinstance(value, dict):
        pairs = [f"{_text(key, room, depth + 1)}: {_text(item, room // 4, depth + 1)}"
                 for key, item in islice(value.items(), room // 8 if depth < 3 else 0)]
        return f"{{{', '.join(pairs + ['…'] * (len(value) > len(pairs)))}}}"
    if isinstance(value, (set, frozenset)):
        plain = len(value) <= 256 and set(map(type, value)) in ({int}, {str})
        return f"{{{_joined(sorted(value) if plain else value, room, depth)}}}"
    parts = fields(value)
    if not parts:
        return "?"
    # Objects link to others without end, as through `parent`, so few links are followed.
    return f"({_joined((part for _, part in parts), room, depth + 2)})"


def clipped(text: str, length: int) -> str:
    return text.encode(errors="replace")[:length].decode(errors="ignore")


def show(value: Any, longest: int = LONGEST) -> str:
    """Returns a value's text. One that is cut short ends in a hash of the whole."""
    if type(value) is int and -10 ** 18 < value < 10 ** 18:
        return str(value)
    text = _text(value, longest)
    short = clipped(text, longest)
    if short == text and "…" not in text:
        return text
    try:
        whole = marshal.dumps(value, 2)  # later versions depend on which objects are shared
    except ValueError:
        whole = _text(value, HASHED).encode(errors="replace")
    return f"{short.rstrip('…')}…#{hash(whole) & 0xFFFFFFFFFFFF:x}"
