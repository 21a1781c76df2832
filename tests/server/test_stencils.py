from typing import Protocol

import pytest
from jinja2 import TemplateRuntimeError

from balance.server.web.render import stencils as module
from balance.server.web.render.stencils import render, stencils, text


class Counting(Protocol):
    def count(self, t, *, bold): ...


@pytest.fixture
def stencil(monkeypatch):
    def make(body, parameters="t, bold"):
        source = f"{{% macro count({parameters}) %}}{body}{{% endmacro %}}"
        environment = module.template("base.html").environment
        monkeypatch.setattr(module, "template", lambda _name: environment.from_string(source))
        return stencils(Counting, "a", "b").count

    return make


def test_a_stencil_branches_on_its_shape_and_prints_its_text_escaped(stencil):
    count = stencil("{% if bold %}<b>{{ t.count }}</b>{% else %}{{ t.count }}{% endif %}")
    assert render(count(text(count=1), bold=True)) == "<b>1</b>"
    assert render(count(text(count=2), bold=True)) == "<b>2</b>"
    assert render(count(text(count="<i>"), bold=False)) == "&lt;i&gt;"


def test_a_stencil_drops_its_indents_but_not_a_no_break_space(stencil):
    count = stencil("\n  {{ t.count }}\xa0%\n   more \n")
    assert render(count(text(count=1), bold=True)) == "1&#160;% more"


@pytest.mark.parametrize(
    "misuse",
    [
        '"one" if t.count == "1"',
        '"many" if t.count != "1"',
        '"many" if t.count > 1',
        '"some" if t.count',
        '"few" if t.count in ("1", "2")',
        '{"1": "one"}.get(t.count)',
        "t.count is number",
        "t.count is even",
        "t.count + 1",
        't.count ~ "s"',
        '"%s" % t.count',
        '"{:>3}".format(t.count)',
        "t.count | int",
        "t.count | float",
        "t.count | length",
        "t.count | upper",
        "t.count | list",
        't.count | default("none", true)',
        "t.count[0]",
        "[t.count]",
    ],
)
def test_any_use_of_a_blank_but_printing_it_raises(stencil, misuse):
    count = stencil(f"{{{{ {misuse} }}}}")
    with pytest.raises((TemplateRuntimeError, TypeError)):
        render(count(text(count=1), bold=True))


def test_a_macro_must_take_the_shape_that_is_declared(stencil):
    with pytest.raises(TypeError, match="does not take what Counting declares"):
        stencil("", parameters="t, italic")
