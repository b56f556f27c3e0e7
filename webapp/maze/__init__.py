"""Mazes for the A-Maze-ing assignment. This package does not import Flask."""

from webapp.maze.config import MazeConfig
from webapp.maze.errors import ConfigError, MazeError
from webapp.maze.grid import Cell
from webapp.maze.maze import Maze, MazeGenerator
from webapp.maze.pattern import Pattern42

__all__ = ["Cell", "ConfigError", "Maze", "MazeConfig", "MazeError", "MazeGenerator", "Pattern42"]
