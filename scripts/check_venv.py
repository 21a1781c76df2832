"""Fails, and says why, unless the Python that runs it has a lock file's packages and Balance.

.venv/bin/python scripts/check_venv.py requirements/run.txt
"""

import csv
import sys
import tomllib
from importlib.metadata import distribution
from pathlib import Path

from pip._vendor.packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]


def locked_packages(requirements: Path, system: dict[str, str] | None = None) -> list[Requirement]:
    """Those that this system needs. `system` overrides the values of environment markers."""
    lines = requirements.read_text("utf-8").splitlines()
    packages = [Requirement(line.rstrip(" \\")) for line in lines if line[:1].isalnum()]
    return [each for each in packages if not each.marker or each.marker.evaluate(system)]


def check_package(wanted: Requirement) -> None:
    installed = distribution(wanted.name)
    if not wanted.specifier.contains(installed.version, prereleases=True):
        sys.exit(f"{wanted} is needed, and {installed.version} is installed.")
    # Not `installed.files`, which leaves out those that are missing.
    for name, checksum, _ in csv.reader((installed.read_text("RECORD") or "").splitlines()):
        is_needed = checksum and not name.endswith((".pth", ".pyc"))
        if is_needed and not Path(str(installed.locate_file(name))).exists():
            sys.exit(f"{name} is missing.")


def main(requirements: Path) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    balance = Requirement(f"{project['name']}=={project['version']}")
    for package in [*locked_packages(requirements), balance]:
        check_package(package)
    import orjson  # noqa: F401 (it is compiled, so it loads only on the Python that it was made for)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
