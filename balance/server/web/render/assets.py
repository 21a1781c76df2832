"""Static files, under a path that changes with their content, so that they can be cached."""

import hashlib
import re
from functools import cache
from pathlib import Path

from orjson import dumps, loads
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

import balance
from balance.server.web.render.joiner import join_modules
from balance.server.web.render.languages import CATALOGUES, ENGLISH, LANGUAGES, Language

PACKAGE = Path(balance.__file__).parent
_FOLDER = PACKAGE / "static"


def _fingerprint() -> str:
    files = sorted([*_FOLDER.rglob("*.*"), *CATALOGUES.glob("*.po")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]


STATIC_PATH = f"/static/{_fingerprint()}"

_STRING = r'("(?:[^"\\]|\\.)*")'
_MESSAGE = re.compile(rf"\b_\(\s*{_STRING}|\bngettext\(\s*{_STRING},\s*{_STRING}")
_FILES = {path.relative_to(_FOLDER).as_posix() for path in _FOLDER.rglob("*.*")}


class Assets(StaticFiles):
    """Serves the static files, with scripts translated and joined, and style sheets joined.

    `a.js?de` comes in German and with all that it imports, and `a,b.css` is both sheets. On a slow
    link, each round of requests costs more than all their bytes.
    """

    def __init__(self) -> None:
        super().__init__(directory=_FOLDER)

    async def get_response(self, path: str, scope: Scope) -> Response:
        name = Path(path).as_posix()
        sheets = [f"css/{each}.css" for each in name.removeprefix("css/")[:-4].split(",")]
        if name.endswith(".js") and name in _FILES:
            language = LANGUAGES.get(scope["query_string"].decode("latin-1"), ENGLISH)
            response = Response(_translated(name, language), media_type="text/javascript")
        elif name.endswith(".css") and len(_FILES.intersection(sheets)) == len(sheets):
            response = Response("".join(map(source_of, sheets)), media_type="text/css")
        elif name in _FILES:
            response = await super().get_response(path, scope)
        else:  # Without asking the disk, which is slow to resolve a path of many parts.
            raise HTTPException(404)
        response.headers["cache-control"] = "public, max-age=31536000, immutable"
        return response


@cache
def source_of(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


@cache
def _translated(entry: str, language: Language) -> str:
    """Joins a script, and swaps its messages for their translations: see static/js/i18n.js."""

    def swap(call: re.Match[str]) -> str:
        forms = language.forms(tuple(loads(each) for each in call.groups() if each))
        every, last = dumps(forms).decode(), dumps([*forms.values()][-1]).decode()
        return f"_({last}" if call[1] else f"ngettext({every}, {last}"

    return _MESSAGE.sub(swap, join_modules(entry, source_of))
