#!/usr/bin/env bash
# A file manager gives it no window, which it needs for messages and to be closed.
if [ ! -t 1 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
  for terminal in "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" "konsole -e" "xterm -e"; do
    ! command -v "${terminal% *}" >/dev/null || exec $terminal bash "$(dirname "$0")/scripts/start" "$@"
  done
fi
exec bash "$(dirname "$0")/scripts/start" "$@"
