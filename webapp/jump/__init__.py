"""The jump array: from index k, jump a[k] places either way, to get out or to reach a 0."""
