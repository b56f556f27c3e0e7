"""Finds a Chromium for the tests. Run as a script, it also gets one where there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from playwright.sync_api import Error, sync_playwright

ADVICE = (
    "No browser for the tests. Install Chrome, Edge or Chromium, "
    "or run: .venv/bin/python -m playwright install --with-deps chromium"
)
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Each context opens a window, whose toolbar loads web pages that cost more than ours. This list
# turns those off. It replaces Playwright's own list, so it repeats the entries that we need.
FEATURES_OFF = (
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton", "WebUIOmniboxPopup"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "SpareRendererForSitePerProcess"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("AimEnabled", "HttpsUpgrades", "LensOverlay", "MediaRouter", "OptimizationHints"),
    *("NetworkTimeServiceQuerying", "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView"),
    *("RenderDocument", "BackForwardCache"),
)
QUIET = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    f"--disable-features={','.join(FEATURES_OFF)}",
]


class NoBrowserError(Exception):
    pass


def launch(playwright, **options):
    on_path = filter(None, map(shutil.which, NAMES))
    candidates = [{"executable_path": path} for path in on_path]
    for candidate in (*candidates, {}, {"channel": "chrome"}, {"channel": "msedge"}):
        with suppress(Error):
            return playwright.chromium.launch(**{"args": QUIET, **options, **candidate})
    raise NoBrowserError(ADVICE)


def has_browser():
    with sync_playwright() as playwright, suppress(NoBrowserError):
        launch(playwright).close()
        return True
    return False


def download():
    print("No browser found; asking Playwright to download one.", flush=True)
    with suppress(subprocess.TimeoutExpired):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], timeout=600)


def install_from_debian():
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        print("Installing Debian's headless Chromium.", flush=True)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (
            ["update"],
            ["install", "-y", "chromium-headless-shell", "fonts-liberation"],
        ):
            subprocess.run(["apt-get", "-qq", *command], env=quiet)


if __name__ == "__main__":
    for get_one in (download, install_from_debian):
        if has_browser():
            sys.exit()
        get_one()
    sys.exit(None if has_browser() else ADVICE)
