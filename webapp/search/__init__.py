"""Searching a graph, and the record of it. The maze, map, checker and jump array share it."""
