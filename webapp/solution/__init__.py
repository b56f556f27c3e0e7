"""Your code: finds the smallest input on which a pasted solution fails, and records that run."""
