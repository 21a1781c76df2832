# shellcheck shell=bash
# Sourced by scripts/test: finds or installs Wine and Windows' Python, whose folder it exports.

have_wine() { command -v wine >/dev/null && command -v x86_64-w64-mingw32-gcc >/dev/null; }
if ! have_wine; then
  apt_install wine gcc-mingw-w64-x86-64-win32 || true
  have_wine || fail "The Windows tests need Wine and MinGW's 64-bit gcc. Install them, and run this again."
fi

# From 3.12, Python calls a part of Windows that Wine 8 lacks.
export WINDOWS_PYTHON=${WINDOWS_PYTHON:-${XDG_CACHE_HOME:-$HOME/.cache}/balance/windows-python-3.11}
if [ ! -f "$WINDOWS_PYTHON/python.exe" ]; then
  command -v micromamba >/dev/null ||
    fail "The Windows tests need Windows' Python 3.11. Install micromamba, or set WINDOWS_PYTHON to its folder."
  micromamba create --quiet --yes --prefix "$WINDOWS_PYTHON" --platform win-64 \
    --override-channels --channel conda-forge python=3.11
fi
