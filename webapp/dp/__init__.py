"""Dynamic programming: six problems, filled cell by cell by one engine."""
