"""Tokens prove which device or program is asking. Only their hashes are kept."""

import hashlib
import re
import secrets

_SHAPE = re.compile(r"[A-Za-z0-9_-]{43}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def looks_like_token(text: str) -> bool:
    return _SHAPE.fullmatch(text) is not None


def hash_token(token: str) -> str:
    # 256 random bits cannot be searched, so a salt or a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
