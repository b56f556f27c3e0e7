"""Names the classic mistakes of Dijkstra's algorithm and of A*."""

from collections.abc import Iterator

from webapp.solution.play.search.cells import are_near
from webapp.solution.play.search.entries import FrontierEntry
from webapp.solution.play.search.finding import FoundSearch
from webapp.solution.play.search.mistakes.failed import FailedSearch
from webapp.solution.play.traps import Trap
from webapp.solution.runner import Returned
from webapp.solution.tasks.searches.course import Course
from webapp.solution.tasks.searches.task import SearchTask


def large_estimate(failed: FailedSearch) -> Iterator[Trap]:
    """Detect an entry on a best route that was skipped, as its estimate was too large."""
    rank, arrival = _rank_field(failed), failed.arrival
    if not rank or not arrival or failed.ground == "heights" or not failed.takes_a_worse_route:
        return
    # At the goal the estimate is 0, so the rank there shows whether the start's cost is counted.
    offset = arrival.numbers[rank] - failed.cost(failed.search.route_to(arrival))
    if offset not in (0, 1):
        return
    best, least = failed.best_route, failed.cost(failed.best_route)
    for entry in failed.history.entries:
        route = failed.search.route_to(entry)
        if not route or route[-1] not in best or entry.taken is not None:
            continue
        cost = failed.cost(route)
        estimate = entry.numbers[rank] - offset - cost
        if cost == failed.cost(best[: best.index(route[-1]) + 1]) and cost + estimate > least:
            message = (
                f"Line {failed.trace.line_of(entry.queued)} queues {entry.text}. That cell costs "
                f"{cost} to reach, so your estimate for the rest is {estimate:g}, but the rest "
                f"costs only {least - cost}. The cell is on a best route, but is never taken. A* "
                "needs an estimate that is never more than the true cost."
            )
            line = _line_estimating(failed, entry, estimate)
            yield failed.trap("large-estimate", entry.queued, message, line)


def _rank_field(failed: FailedSearch) -> str | None:
    """Find the number of an entry by which the heap is ordered."""
    frontier, entries = failed.frontier, failed.history.entries
    if frontier.takes != "least" or not entries:
        return None
    others = (path for path in entries[0].numbers if path not in frontier.fields)
    for path in others:
        if all(
            path in entry.numbers for one in frontier.histories for entry in one.entries
        ) and all(
            entry.numbers[path] <= other.numbers[path]
            for history in frontier.histories[1:] or frontier.histories
            for entry, waiting in history.takings()
            for other in waiting
        ):
            return path
    return None


def _line_estimating(failed: FailedSearch, entry: FrontierEntry, estimate: float) -> int | None:
    """Find a line, just before the entry was queued, that returned the estimate or assigned it."""
    assert entry.parent
    since = max([entry.parent.taken or 0, *(
        other.queued for other in entry.parent.children if other.queued < entry.queued
    )])  # fmt: skip
    texts = {f"{estimate:g}", str(float(estimate))}
    for step in failed.trace.steps[since + 1 : entry.queued]:
        if step.kind == "return" and step.value in texts:
            return step.site.line
    return None


def early_stop(failed: FailedSearch) -> Iterator[Trap]:
    """Detect a search that stops when it sees the goal, and not when it takes it.

    If a cell costs the same to enter from every side, that is wrong only when the start is the
    goal.
    """
    taken, rank = failed.history.taken, _rank_field(failed)
    if not taken or not rank or not isinstance(failed.attempt.outcome, Returned):
        return
    if failed.course:
        yield from _misses_a_goal_at_the_start(failed, failed.course)
    elif failed.reference and failed.returns_too_much:
        yield from _leaves_a_cheaper_entry(failed, failed.reference, rank)


def _misses_a_goal_at_the_start(failed: FailedSearch, course: Course) -> Iterator[Trap]:
    if list(course.starts) != list(course.goals):
        return
    assert isinstance(failed.task, SearchTask)
    lines = set()
    for history in failed.frontier.histories[1:]:
        trace = history.trace
        goal = divmod(failed.task.course(trace.given).goals[0], trace.width)
        last = history.current_at(len(trace.steps) - 1)
        if any(failed.frontier.position(entry) == goal for entry in history.taken):
            return
        if last and are_near(failed.frontier.position(last), goal):
            lines.add(trace.line_of(-1))
    for line in lines:
        message = (
            f"Line {line} stops the search when it first sees the goal as a neighbour, and not "
            "when it takes the goal. Here the start is the goal, so it is taken without being "
            "noticed. Test for the goal straight after you take an entry."
        )
        yield failed.trap("early-stop", failed.history.taken[0].taken, message, line)


def _leaves_a_cheaper_entry(
    failed: FailedSearch, reference: FoundSearch, rank: str
) -> Iterator[Trap]:
    """Detect an early stop by comparing with a reference that ends by taking the goal."""
    frontier, end = failed.frontier, len(failed.trace.steps) - 1
    current, theirs = failed.history.current_at(end), reference.frontier.played.taken
    if not current or not theirs or failed.attempt.expected not in theirs[-1].numbers.values():
        return
    goal = reference.frontier.position(theirs[-1])
    if goal in map(frontier.position, failed.history.taken):
        return
    waiting = [entry for entry in frontier.in_order() if entry.waits_at(end)]
    is_cheaper = waiting and waiting[0].numbers[rank] <= failed.attempt.expected  # type: ignore[operator]
    if is_cheaper and are_near(frontier.position(current), goal):
        message = (
            f"Line {failed.trace.line_of(end)} returns as soon as it first sees the goal, while "
            f"{waiting[0].text} is cheaper and still waits in {failed.name}. The cost of a cell is "
            "final only when it is taken, so test for the goal straight after you take an entry."
        )
        yield failed.trap("early-stop", end, message)
