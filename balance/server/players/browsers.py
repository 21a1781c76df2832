"""Names a device for its owner, such as "Safari on iPhone". The rest of its header is not kept."""

from collections.abc import Mapping

# The first that fits wins, since most browsers also claim to be those further down.
_BROWSERS = {
    "Edge": ("Edg/", "EdgA/", "EdgiOS/"),
    "Opera": ("OPR/",),
    "Samsung Internet": ("SamsungBrowser/",),
    "Firefox": ("Firefox/", "FxiOS/"),
    "Chrome": ("Chrome/", "CriOS/"),
    "Safari": ("Safari/",),
}
_SYSTEMS = {
    "iPhone": ("iPhone",),
    "iPad": ("iPad",),
    "Android": ("Android",),
    "Chromebook": ("CrOS",),
    "Windows": ("Windows",),
    "Mac": ("Macintosh",),
    "Linux": ("Linux",),
}


def browser_in(user_agent: str) -> str | None:
    return _first_named(_BROWSERS, user_agent)


def system_in(user_agent: str) -> str | None:
    return _first_named(_SYSTEMS, user_agent)


def _first_named(signs: Mapping[str, tuple[str, ...]], user_agent: str) -> str | None:
    return next((name for name in signs if any(sign in user_agent for sign in signs[name])), None)
