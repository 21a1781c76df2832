"""Every message is in every catalogue, and no words get past them."""

import ast
import re
from html.parser import HTMLParser

import pytest
from babel.messages import Message
from babel.messages.pofile import read_po

from balance.server.web.render.assets import PACKAGE
from balance.server.web.render.languages import CATALOGUES, LANGUAGES, Language
from scripts.catalogues import kinds_of
from tests.support.languages import pseudo, source_messages

pytestmark = pytest.mark.slow


def test_the_languages_that_are_promised_are_there():
    assert {"de", "en", "es", "ko"} <= set(LANGUAGES)


@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalogue_has_every_message_with_its_values_and_no_other(path):
    with path.open("rb") as file:
        entries = [each for each in read_po(file, abort_invalid=True) if each.id]
    wanted = {(each.context, each.id) for each in source_messages() if each.id}
    assert {(each.context, each.id) for each in entries} == wanted, "Run scripts.catalogues."
    language = Language(path)
    assert {each.id: why for each in entries if (why := language.fault_in(each))} == {}
    assert [each.id for each in entries if str(each.string).count("*") % 2] == []


@pytest.mark.parametrize(
    ("english", "translation", "usable"),
    [
        ("%(name)s wins", "Sieg für %(name)s, 100%", True),
        ("%(name)s wins", "", False),
        ("%(name)s wins", "Sieg", False),
        ("%(name)s wins", "Sieg für %(Name)s", False),
        ("%(name)s wins", "%(name)d gewinnt", False),
        ("%(name)s wins", "%(name)s\0", False),
        ("Win", "Sieg für %(secret)s", False),
        (("One turn", "%(count)s turns"), ("%(count)s Zug", "%(count)s Züge"), True),
        (("One turn", "%(count)s turns"), ("Ein Zug", "Züge"), False),
        (("One turn", "%(count)s turns"), ("%(count)s Züge",), False),
    ],
)
def test_an_entry_is_usable_only_with_the_values_of_its_english(english, translation, usable):
    fault = Language(CATALOGUES / "de.po").fault_in(Message(english, translation))
    assert (fault is None) == usable


def test_no_message_holds_markup_or_starts_or_ends_with_a_space():
    ids = [each.id for each in source_messages()]
    forms = [form for each in ids for form in ([each] if isinstance(each, str) else each)]
    assert [form for form in forms if re.search(r"</|&\w+;|^\s|\s$", form)] == []


def test_no_refusal_or_message_is_built_before_it_is_translated():
    takers, built = {*kinds_of(), "gettext", "ngettext", "pgettext"}, []
    for file in [*PACKAGE.glob("engine/**/*.py"), *PACKAGE.glob("server/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in takers:
                first = node.args[0] if node.args else None
                if isinstance(first, ast.JoinedStr | ast.BinOp | ast.IfExp):
                    built.append(f"{file.name}:{node.lineno}")
    assert built == []


class BareWords(HTMLParser):
    """Of a template, in every branch. The tour in the pseudo-language reads only those it takes."""

    def __init__(self, source):
        super().__init__()
        self.found, self._exempt = [], None
        jinja = r"{%-? trans\b.*?endtrans -?%}|{#.*?#}|{%.*?%}|{{.*?}}"
        self.feed(re.sub(jinja, " ", source, flags=re.DOTALL))

    def handle_starttag(self, tag, attributes):
        if ("translate", "no") in attributes and tag != "input":
            self._exempt = self._exempt or tag
        for name, value in attributes:
            if name in ("aria-label", "title", "placeholder", "alt", "data-title", "data-text"):
                self.handle_data(value)

    def handle_endtag(self, tag):
        self._exempt = None if tag == self._exempt else self._exempt

    def handle_data(self, text):
        if not self._exempt and not text.strip().startswith("/"):  # A path is no text.
            self.found += [
                w for w in re.findall(r"[A-Za-z]*[a-z][A-Za-z]*", text) if w != "Balance"
            ]


def test_no_template_has_words_outside_a_message():
    assert BareWords('<p title="Hi">{{ _("A") }} you <kbd translate="no">Up').found == ["Hi", "you"]
    files = sorted(PACKAGE.glob("templates/**/*.html"))
    found = {file: BareWords(file.read_text(encoding="utf-8")).found for file in files}
    assert {f"{f.parent.name}/{f.name}": words for f, words in found.items() if words} == {}


def test_the_pseudo_language_is_two_fifths_longer_and_keeps_the_values():
    assert pseudo("Weigh %(cards)s now") == "Ŵéééííğĥ %(cards)s ñóóŵ"
