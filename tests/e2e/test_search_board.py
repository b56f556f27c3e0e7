"""The user's search on the board. What is drawn is compared with the same code in CPython."""

import sys
from itertools import groupby
from urllib.parse import urlencode
from xml.etree import ElementTree

from playwright.sync_api import expect

from visitor import SMALL_PHONE
from webapp.solution.samples import samples_of

# This code uses (x, y), although the map is given by rows and columns and is not square.
DIJKSTRA = """\
from heapq import heappop, heappush
def cheapest(grid, start, goal):
    heap, best = [(0, *start[::-1])], {start[::-1]: 0}
    while heap:
        cost, x, y = heappop(heap)
        if (y, x) == goal:
            return cost
        for a, b in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if 0 <= b < len(grid) and 0 <= a < len(grid[0]) and grid[b][a] and (a, b) not in best:
                best[a, b] = cost + grid[b][a]
                heappush(heap, (best[a, b], a, b))
    return -1
"""
MAPS = [
    ([[1, 5, 1, 1], [2, 0, 3, 1], [1, 1, 9, 1]], (0, 2), (2, 0)),
    ([[1, 1], [4, 1], [1, 2], [1, 1]], (3, 0), (0, 1)),
]
LOOK_AT_EVERY_STEP = """() => {
    const all = (part) => [...document.querySelectorAll(part)];
    const cellOf = (shape, x, y) => [x, y].map((name) => Math.floor(shape.getAttribute(name)));
    const slider = document.querySelector('#scrubber');
    return Array.from({length: Number(slider.max) + 1}, (_, step) => {
        slider.value = step;
        slider.dispatchEvent(new Event('input'));
        const held = all('.run-board .held')[0]?.getAttribute('d').match(/^M(\\d+) (\\d+)/);
        return {
            listed: all('#run-frontier .chip').map((chip) => chip.textContent),
            ringed: all('.run-board .dot').map((dot) => cellOf(dot, 'cx', 'cy')).sort(),
            numbers: all('.run-board .distance')
                .map((text) => [...cellOf(text, 'x', 'y'), Number(text.textContent)]).sort(),
            current: held ? held.slice(1).map(Number) : null,
        };
    });
}"""


def states_in_cpython(arguments):
    """Give what the board should show after each line, with the cell that was taken last."""
    states, names = [], {}

    def note(frame, event, _):
        # The garbage collector may run other code at any moment.
        if frame.f_code is not names["cheapest"].__code__:
            return None
        variables = frame.f_locals
        heap, best = variables.get("heap", []), variables.get("best", {})
        state = {
            "listed": [str(entry) for entry in sorted(heap)],
            "ringed": sorted([x, y] for _, x, y in heap),
            "numbers": sorted([*cell, cost] for cell, cost in best.items()),
        }
        states.append((state, [variables.get("x"), variables.get("y")]))
        return note

    exec(DIJKSTRA, names)
    before = sys.gettrace()
    sys.settrace(note)
    try:
        names["cheapest"](*arguments)
    finally:
        sys.settrace(before)
    return states


def without_repeats(items):
    return [item for item, _ in groupby(items)]


def as_input(arguments):
    return "grid = {}, start = {}, goal = {}".format(*arguments)


def run(user):
    with user.page.expect_response("**/api/run"):
        user.button("Run my code").click()
    expect(user.page.locator("#run")).to_have_attribute("aria-busy", "false")


def choose_step(user, name):
    user.button(name).click()
    expect(user.button(name)).to_have_attribute("aria-pressed", "true")


def test_the_board_never_lies(visit):
    user = visit(f"/code?{urlencode({'problem': 'map', 'code': DIJKSTRA})}")
    for arguments in MAPS:
        user.enter("Your input", as_input(arguments))
        run(user)
        states = states_in_cpython(arguments)

        choose_step(user, "By line")
        looks = user.page.evaluate(LOOK_AT_EVERY_STEP)
        currents = [look.pop("current") for look in looks]
        assert without_repeats(looks) == without_repeats(state for state, _ in states)
        taken = without_repeats(cell for _, cell in states)[1:]
        assert without_repeats(filter(None, currents)) == taken

        choose_step(user, "By cell")
        turns = [list(turn)[-1] for _, turn in groupby(states, key=lambda state: state[1])]
        ends_of_turns = [state | {"current": cell} for state, cell in turns[1:]]
        assert user.page.evaluate(LOOK_AT_EVERY_STEP)[1:-1] == ends_of_turns
        expect(user.page.locator("#verdict-tally")).to_contain_text(f"explores {len(taken)} cells")

    user.slider.fill("3")
    sentence = user.sentence.inner_text()
    friend = visit(user.copy())
    run(friend)
    friend.hears(sentence)

    friend.run_code("def cheapest(grid, start, goal):\n    return 7")
    expect(friend.page.locator("#verdict-headline")).to_contain_text("Wrong on")
    expect(friend.page.locator(".run-board .dot, #strides:visible, #traps li")).to_have_count(0)
    expect(friend.page.locator("#verdict-tally")).to_be_empty()


def test_on_a_phone_the_failing_maze_opens_at_its_mistake_and_can_be_exported(visit):
    code = samples_of("maze").mistakes["A stack is used as a queue"]
    user = visit(f"/maze?{urlencode({'view': 'code', 'code': code})}", **SMALL_PHONE)
    run(user)
    user.hears("The older ((1, 0), 'E') still waits")
    expect(user.page.locator(".run-board .overlay")).to_be_in_viewport(ratio=0.95)
    expect(user.slider).to_be_in_viewport()
    opening = user.slider.input_value()
    choose_step(user, "By cell")
    user.button("Show me").click()
    user.is_at(opening)
    user.finds_the_page_accessible()

    route = user.page.locator(".run-board .line.best").get_attribute("d")
    _, exported = user.export("This step as SVG")
    assert route in {shape.get("d") for shape in ElementTree.fromstring(exported).iter()}
