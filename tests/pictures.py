"""Retakes the README's pictures."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from browsers import launch
from serving import served
from visitor import DESKTOP, Visitor

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
PAGES = {
    "maze": "/maze?seed=42&step=173",
    "jump": "/jump?step=3",
    "dp": "/dp?grid=[[1,3,1,4],[1,5,7,4],[4,2,3,1],[7,1,5,2]]&layout=rolling&step=11",
    "check": "/check",
}

if __name__ == "__main__":
    with served() as server, sync_playwright() as playwright:
        user = Visitor(launch(playwright).new_context(**DESKTOP), server.url)
        for name, address in PAGES.items():
            user.open(server.url + address)
            user.page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")
