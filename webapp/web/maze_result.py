"""A maze, and the record that its view plays, as JSON."""

from webapp.maze import survey, svg
from webapp.maze.builder import sides_that_may_open
from webapp.maze.generators import GENERATORS
from webapp.maze.hexfile import hex_rows
from webapp.maze.maze import Maze, build, build_outline
from webapp.maze.recording import RecordingBuilder
from webapp.maze.search import Search
from webapp.maze.solvers import SOLVERS, bfs
from webapp.web.lesson import link
from webapp.web.maze_request import MazeRequest
from webapp.web.records.packing import Json, pack, pack_listing


def maze_result(asked: MazeRequest, *, draw_solution: bool = False) -> Json:
    config, parameters = asked.config, asked.parameters()
    recording = build(config, RecordingBuilder) if asked.view == "build" else None
    maze = Maze(config, recording) if recording else asked.maze()
    solvers = {"solve": [asked.solver], "race": [asked.solver, asked.rival], "predict": ["bfs"]}
    shows_distances = asked.distances and asked.view == "solve"
    return {
        "rows": hex_rows(maze.board),
        "entry": maze.entry,
        "exit": maze.exit,
        "perfect": config.perfect,
        "seed": str(config.seed),
        "algorithm": config.algorithm,
        "path": maze.solution,
        "url": link("maze", parameters),
        "warnings": [*asked.notices, *maze.warnings],
        "params": parameters,
        "figures": _figures(maze),
        "svg": svg.draw_maze(maze, asked.style, solution=draw_solution),
        "searches": [_solve(maze, name) for name in solvers.get(asked.view, [])],
        "flood": _flood(maze) if shows_distances else None,
        "build": _build(maze, recording) if recording else None,
    }


def pack_search(search: Search, solver_name: str) -> Json:
    solver = SOLVERS[solver_name]
    return {
        "starts": search.starts,
        # Cells leave a queue in the order they came, so this would only treble the download.
        "taken": None if solver.frontier == "Queue" else pack(search.taken),
        "queued": pack(search.queued),
        "route": pack(search.route),
        "title": solver.title,
        "frontier": solver.frontier,
        "verb": solver.verb,
        "listing": pack_listing(solver.listing),
    }


def _solve(maze: Maze, name: str) -> Json:
    if name == "bfs":
        return pack_search(maze.search, name)
    entry, exit = map(maze.board.index, (maze.entry, maze.exit))
    return pack_search(SOLVERS[name].search(maze.board, entry, exit), name)


def _flood(maze: Maze) -> Json:
    return pack_search(bfs.search(maze.board, maze.board.index(maze.entry)), "bfs")


def _figures(maze: Maze) -> Json:
    grid = maze.board
    inner_sides = sides_that_may_open(grid.width, grid.height)
    return {
        "moves": len(maze.solution),
        "loops": survey.count_loops(grid.walls),
        "dead_ends": len(survey.real_dead_ends(grid, inner_sides)),
        "junctions": survey.count_junctions(grid, maze.search.route),
    }


def _build(maze: Maze, recording: RecordingBuilder) -> Json:
    generator = GENERATORS[maze.config.algorithm]
    events = recording.events
    return {
        "start": pack(recording.start),
        "actions": pack([event.action for event in events]),
        "cells": pack([event.cell for event in events]),
        "sides": pack([event.side for event in events]),
        "note_numbers": pack([event.note for event in events]),
        "notes": [note._asdict() for note in recording.notes],
        "title": generator.title,
        "texture": generator.texture,
        "marks": generator.marks if recording.keeps_marks else "",
        "listing": pack_listing(build_outline(maze.config)),
    }
