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

# Prints a Python that can run scripts/install.py. PYTHON may name the one to use.
find_python() {
  local candidate candidates=(python3 python python3.14 python3.13 python3.12 python3.11)
  [ -z "${PYTHON:-}" ] || candidates=("$PYTHON")
  for candidate in "${candidates[@]}"; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      # Debian and Ubuntu ship this part of Python as a package of its own.
      "$venv/bin/python" -c 'import pip' 2>/dev/null || "$candidate" -c 'import ensurepip' 2>/dev/null ||
        apt_install python3-venv >&2 || true
      echo "$candidate"
      return
    fi
  done
  fail "Balance needs Python 3.11 or later. Install Python 3.13 from https://www.python.org/downloads/ and try again."
}

# install_requirements run|dev [arguments of balance]
install_requirements() {
  local python
  python=$(find_python) || exit 1
  "$python" "$root/scripts/install.py" "$@"
}
