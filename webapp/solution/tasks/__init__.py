"""The problems as a pasted solution meets them: their inputs, answers and right tables."""
