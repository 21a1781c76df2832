import pytest

from balance.server.web.render.assets import PACKAGE
from balance.server.web.render.joiner import CannotJoin, join_modules

LIBRARY = "export const a = 1, second = 2;\nexport async function b() {\n  await a;\n}\n"


def joined(main):
    return join_modules("js/main.js", {"js/main.js": main, "js/lib.js": LIBRARY}.__getitem__)


def test_a_module_runs_once_and_after_what_it_imports():
    script = joined('import "./lib.js";\nimport {\n  a,\n  b,\n} from "./lib.js";\nb(a);\n')
    assert script.count("const a = 1") == 1
    assert script.index("return { a, b };") < script.index('const { a, b } = modules["js/lib.js"];')


@pytest.mark.parametrize(
    "code",
    [
        'import {a as b} from "./lib.js";',
        'import { second } from "./lib.js";',
        'import { misspelt } from "./lib.js";',
        'import a from "./lib.js";',
        'import * as lib from "./lib.js";',
        "import { a } from './lib.js';",
        'import { a } from "lib";',
        'import { a } from "./lib.js"; // Why.',
        'import "./main.js";',
        'const lib = import("./lib.js");',
        "const here = import.meta.url;",
        "export default function main() {}",
        "export let count = 0;",
        "export const { c } = window;",
        "export function* c() {}",
        "const c = 1; export { c };",
        'export * from "./lib.js";',
        "await fetch(location);",
        "const reply = await fetch(location);",
    ],
)
def test_what_would_not_work_once_joined_is_refused(code):
    with pytest.raises(CannotJoin, match=r"js/main\.js"):
        joined(f"{code}\n")


def test_every_script_can_be_joined():
    folder = PACKAGE / "static"
    for path in folder.rglob("*.js"):
        name = path.relative_to(folder).as_posix()
        script = join_modules(name, lambda name: (folder / name).read_text(encoding="utf-8"))
        assert f'modules["{name}"] = ' in script
