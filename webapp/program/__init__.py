"""Tests a student's whole A-Maze-ing program. Only the command line may import this."""
