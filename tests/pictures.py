"""Retakes the README's pictures."""

from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from browsers import launch
from serving import served
from visitor import DESKTOP, Visitor

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
PAGES = {
    "maze": "/maze?seed=42&step=173",
    "jump": "/jump?step=3",
    "map": "/map?solver=astar&step=58",
    "dp": "/dp?view=recursion&step=21",
    "worksheet": "/worksheet?problem=lcs&seed=7",
    "check": "/check",
}
WRONG_SOLUTION = """class Solution:
    def minPathSum(self, grid):
        m, n = len(grid), len(grid[0])
        dp = [[0] * n for _ in range(m)]
        dp[0][0] = grid[0][0]
        for i in range(1, m):
            dp[i][0] = dp[i-1][0] + grid[i][0]
        for j in range(1, n):
            dp[0][j] = dp[0][j-1] + grid[0][j]
        for i in range(1, m):
            for j in range(1, n):
                best = min(dp[i-1][j], dp[i-1][j-1])
                dp[i][j] = best + grid[i][j]
        return dp[-1][-1]
"""

if __name__ == "__main__":
    with served() as server, sync_playwright() as playwright:
        user = Visitor(launch(playwright).new_context(**DESKTOP), server.url)
        for name, address in PAGES.items():
            user.open(server.url + address)
            user.page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")
        user.open(f"{server.url}/dp?{urlencode({'view': 'code', 'code': WRONG_SOLUTION})}")
        user.button("Run my code").click()
        user.page.get_by_text("Wrong on").wait_for()
        user.page.screenshot(path=FOLDER / "code.png", animations="disabled")
