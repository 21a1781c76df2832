"""Joins an ES module and all that it imports into one script."""

import re
from collections.abc import Callable
from posixpath import dirname, normpath

_JSDOC = re.compile(r"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)
_IMPORT = re.compile(r'^import (?:{([\w\s,]*)} from )?"(\.\.?/[\w./-]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
_NOT_UNDERSTOOD = re.compile(
    r"""
    (?:^|[;}])[ ]*(?:import|export)\b.*   # Any other kind of import or export.
    | \bimport\s*\(.* | \bimport\.meta.*
    | ^(?:(?:const|let)\ [^(\n]*)?\bawait\b.*   # At the top level, which is not indented.
    """,
    re.MULTILINE | re.VERBOSE,
)


class CannotJoin(Exception):
    """The error for a module that would not work the same once it was joined."""


def join_modules(entry: str, read: Callable[[str], str]) -> str:
    """Turns each module into a function that returns its exports, and runs after its imports.

    It understands `import { a, b } from "./x.js";`, `import "./x.js";`, and `export` before a
    constant, a function or a class. For anything else it raises `CannotJoin`.
    """
    bodies: dict[str, str] = {}
    exports: dict[str, list[str]] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise CannotJoin(f"These import each other in a circle: {', '.join(importers)}.")
        if name in bodies:
            return

        def link(statement: re.Match[str]) -> str:
            other = normpath(f"{dirname(name)}/{statement[2]}")
            add(other, (*importers, name))
            wanted = [each.strip() for each in (statement[1] or "").split(",") if each.strip()]
            if missing := [each for each in wanted if each not in exports[other]]:
                raise CannotJoin(f"{name} imports `{missing[0]}`, which is no export of {other}.")
            return f'const {{ {", ".join(wanted)} }} = modules["{other}"];' if wanted else ""

        code = _IMPORT.sub(link, _JSDOC.sub("", read(name)))
        exports[name] = [exported for _, exported in _EXPORT.findall(code)]
        code = _EXPORT.sub(r"\1", code)
        if syntax := _NOT_UNDERSTOOD.search(code):
            raise CannotJoin(f"{name} has syntax that cannot be joined: {syntax[0].strip()}")
        bodies[name] = f"{code}return {{ {', '.join(exports[name])} }};"

    add(entry, ())
    return "const modules = {};\n" + "".join(
        f'modules["{name}"] = (() => {{{body}}})();\n' for name, body in bodies.items()
    )
