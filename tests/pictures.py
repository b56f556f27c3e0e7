"""Retakes the pictures of the README and the walkthroughs."""

import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from browsers import launch
from hand_in.samples import SOUND_PROJECT, WHEEL, wheel
from serving import served
from test_docs import blocks
from visitor import DESKTOP, Visitor

TESTS = Path(__file__).resolve().parent
FOLDER = TESTS.parent / "docs" / "pictures"
PAGES = {
    "maze": "/maze?seed=42&step=173",
    "jump": "/jump?step=3",
    "map": "/map?solver=astar&step=58",
    "dp": "/dp?problem=house-robber&view=recursion&step=14",
    "predict": "/dp?problem=house-robber&view=predict&step=3",
    "worksheet": "/worksheet?problem=house-robber&seed=7",
    "check": "/check",
}
STUDENTS_TRAITS = ["menu", "thin-crash", "path-from-corner"]
LONGEST_RUN_MS = 300_000


def save(name, part):
    part.screenshot(path=FOLDER / f"{name}.png", animations="disabled")


def take_lessons(user):
    for name, address in PAGES.items():
        user.open(address)
        save(name, user.page)
    user.open("/dp?problem=house-robber&step=4")
    user.button("Full screen").click()
    user.button("With the code").click()
    save("projector", user.page)


def take_verdicts(user):
    user.open("/code")
    user.button("Run my code").click()
    user.button("Show the line").wait_for(timeout=LONGEST_RUN_MS)
    save("any-problem", user.page)
    user.paste(blocks("for-interviews", "python")[0])
    user.button("Run it as Minimum path sum · 64").click()
    user.button("Show the line").click(timeout=LONGEST_RUN_MS)
    user.button("Show the change").click()
    user.page.locator("h1").click()
    save("code", user.page)


def write_students_project(folder):
    """The project of docs/for-42-students.md. It has two bugs, and its package is misplaced."""
    _, _, code = (TESTS / "program/student.py").read_text("utf-8").partition("\n")
    code = code.replace("traits = []", f"traits = {STUDENTS_TRAITS}")
    files = SOUND_PROJECT | {
        "a_maze_ing.py": f"# type: ignore\n{code}",
        "config.txt": f"{SOUND_PROJECT['config.txt']}SEED=3\n",
        ".flake8": "[flake8]\nmax-line-length = 100\n",
    }
    (folder / "dist").mkdir(parents=True)
    (folder / "dist" / WHEEL).write_bytes(wheel())
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")


def take_report(user):
    with tempfile.TemporaryDirectory() as scratch:
        project, report = Path(scratch, "a-maze-ing"), Path(scratch, "report.html")
        write_students_project(project)
        command = [sys.executable, "-m", "webapp", "test", project, "--report", report]
        subprocess.run(command, check=False)
        user.page.goto(report.as_uri())
    finding = user.page.locator("section", has_text="Cause:")
    save("report", finding)
    link = urlsplit(finding.get_by_role("link").get_attribute("href"))
    user.open(f"/check#{link.fragment}")
    user.page.locator("#checklist button").first.click()
    save("fault", user.page)


if __name__ == "__main__":
    with served() as server, sync_playwright() as playwright:
        context = launch(playwright).new_context(base_url=server.url, **DESKTOP)
        for take in (take_lessons, take_verdicts, take_report):
            take(Visitor(context.new_page(), server.url))
