"""Names the classic mistakes of a breadth-first search. Each needs its evidence in the run."""

from collections.abc import Iterator

from webapp.solution.play.search.entries import FrontierEntry
from webapp.solution.play.search.mistakes.failed import FailedSearch
from webapp.solution.play.traps import Trap
from webapp.solution.runner import RanOut, Returned


def stack_as_queue(failed: FailedSearch) -> Iterator[Trap]:
    if not _needs_the_nearest_first(failed) or failed.corrects_its_distances:
        return
    if failed.frontier.takes == "calls" and failed.takes_a_worse_route and failed.arrival:
        entry = failed.arrival
        message = (
            f"{failed.name} follows one way as far as it goes before it tries another, so the "
            f"first route that it finds, at {entry.text}, need not be the best. A recursion is a "
            "stack. Keep the waiting cells in a queue, and take the oldest first."
        )
        yield failed.trap("stack-as-queue", entry.taken, message)
    if failed.frontier.takes != "newest":
        return
    for entry, waiting in failed.history.takings():
        if len(waiting[0].ancestry()) < len(entry.ancestry()):
            remedy = "the oldest, with popleft()"
            if failed.ground in ("costs", "heights"):
                remedy = "the cheapest, with a heap"
            message = (
                f"Line {failed.line_taking(entry)} takes the newest entry of {failed.name}, "
                f"{entry.text}, while {waiting[0].text} is nearer to the start and still waits. "
                f"That makes it a stack, and the search depth-first. Take {remedy}."
            )
            yield failed.trap("stack-as-queue", entry.taken, message)


def _needs_the_nearest_first(failed: FailedSearch) -> bool:
    """Whether the order matters.

    It does not for islands. For a pasted problem, ask the reference.
    """
    if not isinstance(failed.attempt.outcome, Returned):
        return False
    if failed.course and failed.course.goals:
        # Code that counts levels while it uses a stack can give too small an answer, as well as too
        # large a one.
        counts_moves = failed.ground in ("walls", "blocks") and failed.searches_once
        return counts_moves or failed.takes_a_worse_route
    if failed.course:
        return bool(failed.course.starts)
    reference = failed.reference
    return bool(reference and reference.frontier.takes == "oldest" and _wastes_moves(failed))


def _wastes_moves(failed: FailedSearch) -> bool:
    """Whether its answer is too large by just the number of moves that it wasted."""
    assert failed.reference
    ours, theirs = failed.history.taken, failed.reference.frontier.played.taken
    if not (ours and theirs and failed.returns_too_much):
        return False
    wasted = len(ours[-1].ancestry()) - len(theirs[-1].ancestry())
    return wasted > 0 and abs(failed.got - failed.attempt.expected - wasted) <= 1  # type: ignore[operator]


def marked_late(failed: FailedSearch) -> Iterator[Trap]:
    """Detect cells that are marked when taken, and not when queued.

    That is a mistake only if the duplicates of a cell are not skipped when they are taken.
    """
    frontier, history = failed.frontier, failed.history
    if frontier.takes != "oldest":
        return
    first: dict[object, FrontierEntry] = {}
    for entry in history.entries:
        earlier = first.setdefault(frontier.position(entry), entry)
        if earlier is entry or not earlier.waits_at(entry.queued):
            continue
        line = _line_marking(failed, earlier)
        if line and _does_harm(failed, entry):
            message = (
                f"Line {line} marks a cell only when it is taken, so line "
                f"{failed.trace.line_of(entry.queued)} queues {entry.text} while that cell is "
                f"already in {failed.name}, and both are worked on. Mark a cell when you queue it."
            )
            yield failed.trap("marked-late", entry.queued, message, line)


def _line_marking(failed: FailedSearch, entry: FrontierEntry) -> int | None:
    """Find the line that marks the entry's cell in the entry's own turn."""
    position = failed.frontier.position(entry)
    steps = (
        mark.step
        for marker in failed.search.markers
        if marker.role in ("reached", "input")
        for mark in marker.marks[0]
        if mark.position == position and failed.history.current_at(mark.step) is entry
    )
    return next(map(failed.trace.line_of, steps), None)


def _does_harm(failed: FailedSearch, copy: FrontierEntry) -> bool:
    """Whether a duplicate queues more duplicates, or spoils the search's numbers."""
    if isinstance(failed.attempt.outcome, RanOut):
        return bool(copy.children)
    position = failed.frontier.position(copy)
    for marker in failed.search.markers:
        values = {mark.value for mark in marker.marks[0] if mark.position == position}
        if marker.role == "distance" and len(values - {None}) > 1:
            return True
    is_timed = failed.course and failed.course.starts and not failed.course.goals
    return bool(is_timed and copy.taken and not _is_skipped(failed, copy))


def _is_skipped(failed: FailedSearch, entry: FrontierEntry) -> bool:
    """Whether the entry's turn never looks at the cells around it."""
    position = failed.frontier.position(entry)
    return not any(
        failed.history.current_at(step) is entry and (row, column) != position
        for step, row, column in failed.trace.reads
    )


def bfs_on_costs(failed: FailedSearch) -> Iterator[Trap]:
    is_plain_bfs = failed.frontier.takes == "oldest" and not failed.corrects_its_distances
    if failed.ground not in ("costs", "heights") or not is_plain_bfs or not failed.arrival:
        return
    route = failed.search.route_to(failed.arrival)
    counts_moves = failed.got == len(route) - 1 and failed.searches_once
    if failed.takes_a_worse_route or counts_moves:
        entry = failed.arrival if failed.arrival.taken else failed.history.taken[-1]
        message = (
            f"Line {failed.line_taking(entry)} always takes the oldest entry of {failed.name}. "
            f"That finds the route with the fewest moves, whatever the {failed.ground} on it are. "
            "Keep the entries in a heap, and take the cheapest first."
        )
        yield failed.trap("bfs-on-costs", entry.taken, message)
