"""No macro, parameter or name is misspelt, even in a branch that no other test takes."""

import ast
import re
from importlib import import_module

import pytest
from jinja2 import meta, nodes

from balance.server.web.render.assets import PACKAGE
from balance.server.web.render.parts import Macros
from balance.server.web.render.templating import LOADER, template

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def trees():
    environment = template("base.html").environment
    sources = {name: LOADER.get_source(environment, name)[0] for name in LOADER.list_templates()}
    return {name: environment.parse(source) for name, source in sources.items()}


def macros_in(tree):
    return {macro.name: macro for macro in tree.find_all(nodes.Macro)}


def undeclared_in(tree):
    """Jinja also lists a name that is set inside an `if`."""
    assigned = {name.name for name in tree.find_all(nodes.Name) if name.ctx == "store"}
    return meta.find_undeclared_variables(tree) - assigned


def fault_in_call(macro, positional, keywords):
    if macro is None:
        return "There is no such macro."
    parameters = [parameter.name for parameter in macro.args]
    if any(name.name == "kwargs" for name in macro.find_all(nodes.Name)):
        keywords = set(keywords) & set(parameters)
    required = parameters[positional : len(parameters) - len(macro.defaults)]
    fits = set(required) <= set(keywords) <= set(parameters[positional:])
    return None if fits and positional <= len(parameters) else f"It takes {parameters}."


def test_python_gives_each_macro_the_values_that_it_takes(trees):
    faults = {}
    for path in PACKAGE.glob("server/web/**/*.py"):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        module = import_module(name.removesuffix(".__init__"))
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match call:
                case ast.Call(func=ast.Attribute(value=ast.Name(id=owner), attr=macro)):
                    if isinstance(macros := getattr(module, owner, None), Macros):
                        found = macros_in(trees[macros.file]).get(macro)
                        keywords = [keyword.arg for keyword in call.keywords]
                        faults[name, call.lineno, macro] = fault_in_call(found, 0, keywords)
    assert len(faults) > 50
    assert {where: fault for where, fault in faults.items() if fault} == {}


def test_templates_give_each_macro_the_values_that_it_takes(trees):
    faults = {}
    for file, tree in trees.items():
        known = macros_in(tree)
        modules = {each.target: each.template.value for each in tree.find_all(nodes.Import)}
        for statement in tree.find_all(nodes.FromImport):
            other = statement.template.value
            for name in statement.names:
                name, alias = name if isinstance(name, tuple) else (name, name)
                if macro := macros_in(trees[other]).get(name):
                    known[alias] = macro
                elif not hasattr(template(other).module, name):
                    faults[file, statement.lineno, name] = f"It is not in {other}."
        for call in tree.find_all(nodes.Call):
            match call.node:
                case nodes.Name(name=name) if name in known:
                    macro = known[name]
                case nodes.Getattr(node=nodes.Name(name=owner), attr=name) if owner in modules:
                    macro = macros_in(trees[modules[owner]]).get(name)
                case _:
                    continue
            if not (macro and (call.dyn_args or call.dyn_kwargs)):
                keywords = [keyword.key for keyword in call.kwargs]
                faults[file, call.lineno, name] = fault_in_call(macro, len(call.args), keywords)
    assert len(faults) > 500
    assert {where: fault for where, fault in faults.items() if fault} == {}


def test_a_file_of_macros_uses_only_names_that_it_is_given(trees):
    """A page gets names from its route, but a file that is imported has only the globals."""
    python = "".join(
        path.read_text(encoding="utf-8") for path in PACKAGE.glob("server/web/**/*.py")
    )
    files = set(re.findall(r'^\w+ = Macros\("(.+?)"', python, re.MULTILINE))
    for tree in trees.values():
        imports = tree.find_all((nodes.Import, nodes.FromImport))
        files |= {each.template.value for each in imports if not each.with_context}
    unknown = {file: undeclared_in(trees[file]) for file in files}
    assert len(unknown) > 30
    assert {file: names for file, names in unknown.items() if names} == {}
