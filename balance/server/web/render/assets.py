"""Static files, under a path that changes with their content, so that they can be cached."""

import hashlib
import mimetypes
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

import balance

PACKAGE = Path(balance.__file__).parent
_FOLDER = PACKAGE / "static"

# The Windows registry can call these plain text, and browsers then refuse the modules.
mimetypes.add_type("text/javascript", ".js")


def _fingerprint() -> str:
    files = sorted(path for path in _FOLDER.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]


STATIC_PATH = f"/static/{_fingerprint()}"
SCRIPTS = sorted(path.relative_to(_FOLDER).as_posix() for path in _FOLDER.rglob("*.js"))


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=_FOLDER)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "public, max-age=31536000, immutable"
        return response
