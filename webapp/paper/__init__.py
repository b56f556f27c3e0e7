"""What is printed: packs of mazes, and worksheets."""
