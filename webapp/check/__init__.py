"""Finds what is wrong with someone's maze file."""
