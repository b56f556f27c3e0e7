"""Gathers the mistakes that a failing search shows."""

from collections.abc import Sequence

from webapp.solution.judge import Attempt
from webapp.solution.play.search.finding import FoundSearch
from webapp.solution.play.search.log import SearchTrace
from webapp.solution.play.search.mistakes import backwards, heaps, queues, walls
from webapp.solution.play.search.mistakes.failed import FailedSearch
from webapp.solution.play.traps import Trap
from webapp.solution.tasks.searches.task import SearchTask
from webapp.solution.tasks.task import Task


def search_traps(
    task: Task,
    attempt: Attempt,
    traces: Sequence[SearchTrace],
    search: FoundSearch | None,
    reference: FoundSearch | None,
) -> list[Trap]:
    """Return the mistakes. If the grid is misread, name only that, as the rest follow from it."""
    if not traces or attempt.doubts:
        return []
    misreading = next(backwards.x_and_y(task, traces), None)
    if search and not misreading:
        misreading = next(walls.wrong_wall(task, search.frontier), None)
    if misreading:
        return [misreading]
    # Any list of pairs passes for a grid, but without a search its result is no route.
    if not search and not isinstance(task, SearchTask):
        return []
    found = _mistakes_of_order(FailedSearch(task, attempt, search, reference)) if search else []
    return [*found, *backwards.reversed_path(task, attempt, traces)]


def _mistakes_of_order(failed: FailedSearch) -> list[Trap]:
    finders = (
        *(queues.stack_as_queue, queues.marked_late, queues.bfs_on_costs),
        *(heaps.large_estimate, heaps.early_stop),
    )
    return [trap for finder in finders if (trap := next(finder(failed), None))]
