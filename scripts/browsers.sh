# shellcheck shell=bash disable=SC2154
# Sourced by scripts/test: finds or installs Firefox, whose path it exports, and WebKit.

have_firefox() {
  local name
  for name in "${FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox; do
    name=$(command -v "$name") || continue
    # Ubuntu's is a snap, which cannot see a profile in /tmp.
    if [[ $name != /snap/* ]] && ! grep -qI /snap/bin/firefox "$name"; then
      export FIREFOX=$name
      return
    fi
  done
  return 1
}

have_playwrights_firefox() {
  FIREFOX=$("$venv/bin/python" -c 'from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: print(playwright.firefox.executable_path)')
  have_firefox
}

have_webkit() { command -v WebKitWebDriver >/dev/null && command -v Xvfb >/dev/null; }

if ! have_firefox && ! have_playwrights_firefox; then
  apt_install firefox-esr || true
  have_firefox || { "$venv/bin/playwright" install --with-deps firefox && have_playwrights_firefox; } ||
    fail "The browser tests need Firefox. Install it, or set FIREFOX to its path."
fi

if [ "$(uname)" != Linux ]; then
  echo "The journey in WebKit is skipped: it needs WebKitGTK's driver and Xvfb, on Linux." >&2
elif ! have_webkit; then
  apt_install webkit2gtk-driver xvfb || apt_install webkitgtk-webdriver xvfb || true
  have_webkit || fail "The browser tests need WebKitWebDriver and Xvfb. Install them, and run this again."
fi
