"""Finds a Chromium. As a script, it prints the path or fails."""

import os
import shutil
import sys

from playwright.sync_api import sync_playwright

HEADLESS_SHELL = "chromium-headless-shell"  # With no windows, it takes a third of the CPU.
NAMES = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
]


def find_chromium(playwright):
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen)
    candidates = [HEADLESS_SHELL, playwright.chromium.executable_path, *NAMES]
    return next(filter(None, map(shutil.which, candidates)), None)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
    print(path)
    sys.exit(path is None)
