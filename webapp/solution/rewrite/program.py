"""A pasted solution as the sandbox is given it, with the way back to the user's own lines."""

import ast
from dataclasses import dataclass

from webapp.solution.rewrite.counting import count_steps
from webapp.solution.rewrite.entry import Entry, Signature, find_entry
from webapp.solution.rewrite.imports import supply_names
from webapp.solution.rewrite.mending import mend
from webapp.solution.rewrite.nodes import find_all
from webapp.solution.rewrite.probes import Sites, add_probes
from webapp.solution.rewrite.source import parse
from webapp.solution.unsupported import UnsupportedError, refuse_what_is_lacking


@dataclass(frozen=True)
class Program:
    text: str
    entry: Entry
    sites: Sites
    """Empty unless it is traced."""
    origins: dict[int, tuple[ast.stmt, ast.stmt]]
    """For a line of `text`, its statement as parsed from there, and as it was before."""

    def own_line(self, line: int, columns: tuple[int, int]) -> int | None:
        """The user's line for a span of `text`, whose columns count from 0."""
        if line not in self.origins:
            return None
        written, origin = self.origins[line]
        for there, before in zip(ast.walk(written), ast.walk(origin), strict=False):
            if not isinstance(there, ast.expr) or not isinstance(before, type(there)):
                continue
            if (there.lineno, there.col_offset, there.end_col_offset) == (line, *columns):
                return before.lineno
        return origin.lineno


def build(code: str, signature: Signature, traced: bool = False) -> Program:
    """Raises InputError, or UnsupportedError."""
    tree = parse(code)
    entry = find_entry(tree, signature)
    refuse_what_is_lacking(tree)
    sites = add_probes(tree) if traced else Sites()
    mend(tree)
    count_steps(tree)
    supply_names(tree, printer="_wayout_tracer.print" if traced else "_wayout.ignore")
    try:
        text = ast.unparse(ast.fix_missing_locations(tree))
        written = ast.parse(text)
    except (ValueError, SyntaxError, RecursionError, MemoryError):
        raise UnsupportedError("room for code that is nested so deeply", None) from None
    pairs = zip(find_all(written, ast.stmt), find_all(tree, ast.stmt), strict=True)
    return Program(text, entry, sites, {pair[0].lineno: pair for pair in pairs})
