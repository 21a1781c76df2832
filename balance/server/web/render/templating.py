"""The Jinja environments, one for each language."""

import re
from collections import ChainMap
from collections.abc import Callable, Iterator
from functools import cache
from types import CodeType
from typing import Any

from babel.dates import format_date, format_skeleton, format_time
from jinja2 import (
    BytecodeCache,
    Environment,
    FileSystemLoader,
    StrictUndefined,
    Template,
    pass_context,
)
from jinja2.bccache import Bucket
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream
from jinja2.runtime import Context
from markupsafe import Markup, escape

from balance.engine.messages import PLACEHOLDER, pgettext
from balance.server.identity.names import MAX_CODE_POINTS
from balance.server.identity.tokens import new_token
from balance.server.runtime.clock import local_time
from balance.server.store.given_names import FORMER_MEMBER
from balance.server.web.render.assets import PACKAGE
from balance.server.web.render.html_cache import cached
from balance.server.web.render.languages import LANGUAGES, READERS_LANGUAGE, Language
from balance.server.web.render.qr import qr_svg

LOADER = FileSystemLoader(PACKAGE / "templates")
GLOBALS: dict[str, Any] = {
    "longest_name": MAX_CODE_POINTS,
    "cached": cached,
    "new_nonce": new_token,
    "qr_svg": qr_svg,
    "former_member": FORMER_MEMBER,
    "languages": LANGUAGES,
}

_LINE_BREAK = re.compile(r" *\n[ \n]*")
_PERCENT = re.compile(rf"{PLACEHOLDER.pattern}|%")
_STRESSED = re.compile(r"\*([^*]+)\*")


def template(name: str) -> Template:
    """Finds a template, in the reader's language."""
    return _environment(READERS_LANGUAGE.get()).get_template(name)


def render_in_pieces(name: str, values: dict[str, Any]) -> Iterator[str]:
    """Does what `Template.generate` does, and then lets go of the values.

    Jinja leaves them in a cycle, which leaks if it has outlived a scan: see runtime/garbage.py.
    """
    page = template(name)
    context = page.new_context(values)
    try:
        yield from page.root_render_func(context)
    except Exception:
        page.environment.handle_exception()  # Raises it again, with the template's line numbers.
    finally:
        context.parent.clear()
        context.vars.clear()


def load_languages() -> None:
    """Reads each language's catalogue and CLDR data now, and not for its first reader."""
    for language in LANGUAGES.values():
        language.load()
        _environment(language)


def compile_templates() -> None:
    """Compiles every template now, and not for its first reader."""
    for name in LOADER.list_templates():
        template(name)


class _JoinLines(Extension):
    """Turns a template's line breaks and indents into single spaces, as it is compiled."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            is_html = token.type == TOKEN_DATA
            yield token._replace(value=_LINE_BREAK.sub(" ", token.value)) if is_html else token


class _DirectCalls(Context):
    """Calls macros and plain functions directly.

    Jinja's own method looks twice for a decorator like `pass_context`, which takes longer than a
    cached macro does. Here it gets only the functions that have one.
    """

    def call(self, callee: Any, /, *arguments: Any, **keywords: Any) -> Any:
        if hasattr(callee, "jinja_pass_arg"):
            return super().call(callee, *arguments, **keywords)
        if keywords:  # Jinja adds these two, for a function that takes the context.
            keywords.pop("_loop_vars", None)
            keywords.pop("_block_vars", None)
        return callee(*arguments, **keywords)


class _SharedCode(BytecodeCache):
    """Lets a template be compiled once for all languages. Its code holds no translations."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_SHARED_CODE = _SharedCode()


@cache
def _environment(language: Language) -> Environment:
    """Makes a language's own environment, since Jinja keeps the words that imported files set."""
    environment = Environment(
        loader=LOADER,
        extensions=["jinja2.ext.i18n", _JoinLines],
        autoescape=True,
        undefined=StrictUndefined,
        finalize=language.translate,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_SHARED_CODE,
    )
    environment.context_class = _DirectCalls
    environment.newstyle_gettext = True  # type: ignore[attr-defined]
    environment.policies["ext.i18n.trimmed"] = True
    environment.globals.update(language=language, **_gettext_functions(language))
    # Not a copy, since the games may be added after a first page has been rendered.
    environment.globals = ChainMap(environment.globals, GLOBALS)  # type: ignore[assignment]
    environment.filters.update({name: _at_run_time(f) for name, f in _filters(language).items()})
    for name in ("error", "base", "forms", "icons"):  # A later fault may be that no file will open.
        environment.get_template(f"{name}.html")
    return environment


def _gettext_functions(language: Language) -> dict[str, Callable[..., Markup]]:
    """Makes the templates' gettext functions. Jinja's own would trust a translation as HTML."""

    @cache
    def as_html(pattern: str, stressed: bool) -> tuple[str, tuple[str, ...]]:
        """Escapes a message, as a format for `%`, and names the numbers in it to be grouped."""
        html = str(escape(pattern))
        if stressed:
            html = _STRESSED.sub(r"<strong>\1</strong>", html)
        grouped = tuple(name for name, kind in PLACEHOLDER.findall(html) if kind == "d")
        return _PERCENT.sub(lambda found: f"%({found[1]})s" if found[1] else "%%", html), grouped

    def say(context: str | None, english: tuple[str, ...], number: int, values: Any) -> Markup:
        html, grouped = as_html(language.pattern(english, number, context), "*" in english[-1])
        for name in grouped:
            values[name] = language.show(values[name], grouped=True)
        for name, value in values.items():
            if type(value) is not Markup and type(value) is not int:
                values[name] = escape(language.translate(value))
        return Markup(html % values)

    def gettext(text: str, /, **values: Any) -> Markup:
        return say(None, (text,), 1, values)

    return {
        "_": gettext,
        "gettext": gettext,
        "pgettext": lambda context, text, /, **values: say(context, (text,), 1, values),
        "ngettext": lambda one, other, n, /, **values: say(
            None, (one, other), n, {"num": n, **values}
        ),
    }


def _filters(language: Language) -> dict[str, Callable[..., str]]:
    locale = language.locale
    return {
        "day": lambda ms, zone: format_date(local_time(ms, zone), "medium", locale),
        "short_day": lambda ms, zone: format_skeleton("MMMd", local_time(ms, zone), locale=locale),
        "time": lambda ms, zone, length="short": format_time(
            local_time(ms, zone), length, locale=locale
        ),
        "instant": lambda ms: local_time(ms, "UTC").isoformat(timespec="seconds"),
        "number": lambda number: language.show(number, grouped=True),
        "points": _points,
        "ordinal": lambda number: language.show(_ordinal(number, locale.ordinal_form(number))),
        "listed": lambda items, style="standard": Markup(
            language.listed((escape(language.translate(item)) for item in items), style)
        ),
    }


def _at_run_time(filter_: Callable[..., str]) -> Callable[..., str]:
    """Stops Jinja from working out `5000|number` as it compiles, in one language for all."""
    return pass_context(lambda _context, *arguments, **keywords: filter_(*arguments, **keywords))


def _points(points: float) -> str:
    whole, quarters = divmod(round(points * 4), 4)
    return f"{whole or ''}{('', '¼', '½', '¾')[quarters]}" or "0"


def _ordinal(number: int, category: str) -> str:
    return {
        "one": pgettext("ordinal, in CLDR's category one", "%(number)sst", number=number),
        "two": pgettext("ordinal, in CLDR's category two", "%(number)snd", number=number),
        "few": pgettext("ordinal, in CLDR's category few", "%(number)srd", number=number),
    }.get(category, pgettext("any other ordinal", "%(number)sth", number=number))
