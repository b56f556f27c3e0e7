"""Turns a traced run into steps, and finds in them where it first goes wrong."""
