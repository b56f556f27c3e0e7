"""The jump array: from index k, jump a[k] places either way, and leave in the fewest jumps."""
