# shellcheck shell=bash
# Sourced by the other scripts: makes .venv from the locked requirements.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv="$root/.venv"

fail() {
  echo "$*" >&2
  exit 1
}

# Returns non-zero where there is no apt, or no right to use it.
apt_install() {
  command -v apt-get >/dev/null || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  echo "Installing with apt: $*" >&2
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

find_python() {
  local candidate
  for candidate in ${PYTHON:-python3 python python3.14 python3.13 python3.12 python3.11}; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  fail "Balance needs Python 3.11 or later. Get it from https://www.python.org/downloads/ and try again."
}

# install_requirements run|dev: PYTHON may name the Python to use.
install_requirements() {
  local python
  python=$(find_python) || exit 1
  # Debian and Ubuntu ship this part of Python as a package of its own.
  [ -x "$venv/bin/pip" ] || "$python" -c 'import ensurepip' 2>/dev/null || apt_install python3-venv ||
    fail "This Python cannot make a virtual environment. Install the package python3-venv."
  "$python" "$root/scripts/install.py" "$1"
}
