"""What import-linter cannot hold."""

import re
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
