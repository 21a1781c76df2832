"""Finds a Chromium. As a script, it prints the path or fails."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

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
    downloaded = playwright.chromium.executable_path
    installed = next(filter(None, map(shutil.which, NAMES)), None)
    return downloaded if Path(downloaded).exists() else installed


if __name__ == "__main__":
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
    print(path)
    sys.exit(path is None)
