"""Turns pasted text into a program that the sandbox can run. It is parsed here, never run."""
