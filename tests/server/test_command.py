import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx
import pytest

from tests.support.process import run_balance, serving
from tests.support.waiting import PATIENCE_SECONDS

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_serve_says_where_it_is_keeps_games_and_stops_quietly(tmp_path):
    home = {"HOME": tmp_path, "XDG_DATA_HOME": tmp_path}
    with serving(**home) as server, httpx.Client(trust_env=False) as http:
        assert server.url.startswith("http://127.0.0.1:")
        database = Path(re.search(r"kept in (.+)", server.banner)[1])
        assert database.is_relative_to(tmp_path)
        code = http.post(f"{server.url}/api/rooms", json={"name": "Ana"}).json()["code"]
        server.send_signal(signal.SIGINT)
        assert (server.wait(PATIENCE_SECONDS), server.stdout.read()) == (0, "")
    with serving("--database", database) as server, httpx.Client(trust_env=False) as http:
        assert "Ana" in http.get(f"{server.url}/r/{code}").text


@pytest.mark.slow
def test_a_bad_setting_gets_one_line(tmp_path):
    result = run_balance("serve", BALANCE_PORT="eighty", BALANCE_DATABASE=tmp_path / "db")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "BALANCE_PORT" in result.stderr


@pytest.mark.slow
def test_a_built_wheel_serves_the_game_from_any_folder(tmp_path):
    def run(*command):
        subprocess.run(command, check=True, capture_output=True)

    pip, venv = [sys.executable, "-m", "pip"], tmp_path / "venv"
    run(*pip, "wheel", "--no-deps", "--no-build-isolation", "--no-index", "-w", tmp_path, ROOT)
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(*pip, "--python", venv, "install", "--no-deps", "--no-index", *tmp_path.glob("*.whl"))
    # Our dependencies are lent to it as a plain path, which leaves out the editable checkout.
    (site,) = venv.glob("lib/*/site-packages")
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    with (
        serving("--database", "db", command=[venv / "bin/balance"], cwd=tmp_path) as server,
        httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False) as http,
    ):
        page = http.post("/rooms", data={"name": "Ana"}).raise_for_status().text
        assets = re.findall(r'"(/static/[^"]+)"', page)
        assert len(assets) > 2
        assert all(http.get(asset).status_code == 200 for asset in assets)
        assert re.search(
            "<title>[가-힣]", http.get("/rules", headers={"accept-language": "ko"}).text
        )
    assert list(site.glob("balance/server/__pycache__/serve.*"))
