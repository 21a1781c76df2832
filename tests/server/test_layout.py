"""What import-linter cannot hold."""

import re
from collections import Counter
from pathlib import Path

import balance
from balance.engine.catalog import GAMES
from balance.server.web.games.registry import WEB_GAMES

PACKAGE = Path(balance.__file__).parent


def test_every_game_has_one_entry_and_the_files_that_it_implies():
    assert WEB_GAMES.keys() == GAMES.keys()
    for name, game in WEB_GAMES.items():
        pages = ["start", "rules", "review", *(["teaser"] if game.path else [])]
        files = [f"templates/{name}/{page}.html" for page in pages] + [f"static/js/{name}/main.js"]
        assert [file for file in files if not (PACKAGE / file).is_file()] == []


def test_nothing_shared_names_a_game():
    files = [*PACKAGE.glob("server/**/*.py"), *PACKAGE.glob("templates/**/*.html")]
    naming = re.compile(rf"\b({'|'.join(GAMES)})\b")
    shared = [f for f in files if not {"club", *GAMES} & {*f.relative_to(PACKAGE).parts}]
    found = [file for file in shared if naming.search(file.read_text(encoding="utf-8"))]
    assert found == [PACKAGE / "server/web/games/registry.py"]


def test_no_two_classes_share_a_name_unless_both_are_the_engines():
    def classes(files):
        sources = (file.read_text(encoding="utf-8") for file in files)
        return [name for source in sources for name in re.findall(r"(?m)^class (\w+)", source)]

    engine = set(PACKAGE.glob("engine/**/*.py"))  # Each game has its own View, and they are public.
    names = Counter([*classes(set(PACKAGE.rglob("*.py")) - engine), *set(classes(engine))])
    assert names.most_common(1)[0][1] == 1, names.most_common(3)
