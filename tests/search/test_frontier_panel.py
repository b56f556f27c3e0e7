import re

import pytest
from playwright.sync_api import expect

import judge
from search.listing_run import Run, assert_panel_follows
from webapp.maze import MazeGenerator
from webapp.search.solvers import SOLVERS


@pytest.mark.parametrize("name", SOLVERS)
def test_at_every_step_the_panel_is_the_listings_frontier(visit, name):
    maze = MazeGenerator(20, 15, seed=42).generate()
    run = Run(name, judge.graph_of(maze.grid), maze.entry, maze.exit)
    assert_panel_follows(visit(f"/maze?seed=42&solver={name}"), name, run)


@pytest.mark.parametrize("name", SOLVERS)
def test_predict_asks_about_the_chosen_solver(visit, name):
    maze = MazeGenerator(20, 15, seed=42).generate()
    frontier = Run(name, judge.graph_of(maze.grid), maze.entry, maze.exit).frontiers[30]
    user = visit(f"/maze?seed=42&solver={name}&view=predict&step=30")

    def choice(cell):
        return user.page.get_by_role("button", name=re.compile(rf"^{cell[0]},{cell[1]}\b"))

    choice(frontier[-1].cell).click()
    expect(user.feedback).to_contain_text("Not quite")
    choice(frontier[0].cell).click()
    expect(user.feedback).to_contain_text("Right")
    user.is_at(31)
