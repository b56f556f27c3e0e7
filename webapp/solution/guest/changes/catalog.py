"""All the kinds of change, each with a rarity. The higher it is, the less often that is the fix."""

import ast
from collections.abc import Callable, Iterator
from heapq import nsmallest

from webapp.solution.guest.changes import expressions, neighbours, remedies, statements, tokens
from webapp.solution.guest.changes.code import Change, Code, Edits, last_line

_RARITIES: dict[Callable[[ast.AST, Code], Iterator[Edits]], float] = {
    tokens.opposite_functions: 0.8,
    tokens.near_operators: 1,
    tokens.near_constants: 1.1,
    tokens.similar_names: 1.3,
    statements.reversed_loops: 1.5,
    statements.exchanged_loops: 1.5,
    tokens.other_operators: 1.6,
    statements.dropped_cases: 1.7,
    statements.other_indentations: 1.8,
    expressions.other_results: 1.8,
    expressions.bounds_off_by_one: 2,
    expressions.dropped_conditions: 2,
    tokens.other_names: 2.2,
    expressions.exchanged_parts: 2.3,
    expressions.negated_tests: 2.3,
    expressions.missing_copies: 2.3,
    statements.kept_values: 2.4,
    statements.later_returns: 2.4,
    expressions.whole_ranges: 2.5,
    statements.other_keywords: 2.5,
    tokens.other_constants: 2.5,
    neighbours.forgotten_candidates: 2.5,
    neighbours.forgotten_terms: 2.5,
    expressions.earlier_stops: 2.5,
    statements.dropped_lines: 2.6,
    expressions.dropped_terms: 2.7,
    expressions.exchanged_names: 2.8,
    expressions.exchanged_entries: 2.8,
    statements.guarded_indices: 2.9,
    statements.moved_lines: 3,
    expressions.values_off_by_one: 3.2,
}
_DROPS = statements.dropped_cases, expressions.dropped_conditions
_REMEDIES = (
    remedies.true_infinities,
    remedies.separate_rows,
    remedies.fresh_state,
    remedies.fresh_defaults,
    remedies.caches,
)
_WEIGHT_OF_SUSPICION, _MOST_CHANGES = 1.5, 2_000


def all_changes(code: Code) -> Iterator[Change]:
    for remedy in _REMEDIES:
        yield from remedy(code)
    for propose, rarity in _RARITIES.items():
        for node in code.nodes:
            for edits in propose(node, code):
                yield code.change(edits, "edit", rarity)._replace(drops_a_test=propose in _DROPS)


def likeliest_changes(code: Code, suspicion: dict[int, float]) -> list[Change]:
    """Return the changes that are likeliest to be the fix, the best first.

    `suspicion` gives each line that was run a score of up to 1, for how closely it is tied to
    failure.
    """
    statements = [node for node in code.nodes if isinstance(node, ast.stmt)]
    first_lines = {
        line: one.lineno for one in statements for line in range(one.lineno, last_line(one) + 1)
    }

    def unlikeliness(change: Change) -> float:
        of_statement = suspicion.get(first_lines.get(change.line, 0), 0)
        return change.rarity - _WEIGHT_OF_SUSPICION * suspicion.get(change.line, of_statement)

    return nsmallest(_MOST_CHANGES, all_changes(code), key=unlikeliness)
