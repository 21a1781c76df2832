"""Names are listed in the reader's alphabet."""

import pytest

from balance.server.identity.alphabet import alphabetical
from tests.support.venue import organising


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", "adam Álvaro Émile Łukasz Ñico Nuria Øyvind Zoe 김민준"),
        ("de", "Ärne Arno Muller Müller Mund Özil Paul Straße Strauch"),
        ("es", "Álvaro Ana Munro Muñoz Nuria Ñico Óscar Zoe"),
        ("ko", "가희 각산 김민준 까치 나래 하늘 Álvaro Zoe"),
    ],
)
def test_each_language_has_its_order(language, names):
    names = names.split()
    backwards = names[::-1]
    assert sorted(backwards, key=lambda name: alphabetical(name, language)) == names


@pytest.mark.parametrize(
    ("language", "names"), [("en", "Álvaro Ñico Nuria Zoe"), ("es", "Álvaro Nuria Ñico Zoe")]
)
def test_the_pages_follow_the_reader(server, language, names):
    http, names = organising(server).http, names.split()
    http.post("/club/console/nights")
    for name in reversed(names):
        http.post("/club/console/nights/1/players", data={"name": name, "new": True})
    for path in ("/club", "/club/console/members", "/club/console"):
        page = http.get(path, headers={"accept-language": language}).text
        assert sorted(names, key=page.rindex) == names, path
