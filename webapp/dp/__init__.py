"""Dynamic programming: each problem is a recurrence, filled cell by cell by one engine."""
