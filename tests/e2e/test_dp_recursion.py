import pytest
from playwright.sync_api import expect

from visitor import PHONE

FAULTS_AT_EACH_STEP = """() => {
    const slider = document.querySelector('#scrubber');
    const boxesOf = (selector) =>
        [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
    const [room] = boxesOf('#tree-panel .cells');
    const isCut = (a) => a.left < room.left || a.right > room.right || a.bottom > room.bottom;
    const overlap = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const faults = [];
    for (let step = 1; step < Math.min(slider.max, 100); step++) {
        slider.value = step;
        slider.dispatchEvent(new Event('input'));
        const calls = boxesOf('.call rect');
        if (boxesOf('.call.current').length !== 1) faults.push(`${step}: no current call`);
        if (calls.some((a) => isCut(a) || a.width < 30)) faults.push(`${step}: unreadable`);
        if (calls.some((a) => calls.some((b) => overlap(a, b)))) faults.push(`${step}: overlap`);
    }
    return faults;
}"""


def test_the_memo_takes_the_repeated_subtrees_away(visit):
    user = visit("/dp")
    user.button("Recursion").click()
    user.address_has("view=recursion")
    user.button("Last step").click()
    user.hears("19 calls for 9 cells: 10 only repeated earlier work")
    expect(user.page.locator("#calls dd")).to_have_text(["9", "9", "13", "19"])
    expect(user.page.locator(".call")).to_have_count(19)
    expect(user.page.locator(".call.repeat")).to_have_count(10)
    asked = user.page.locator("#table-panel .corner")
    expect(asked).to_have_text([f"×{times}" for times in (6, 3, 1, 3, 2, 1, 1, 1, 1)])

    user.button("With a memo").click()
    user.address_has("memo=true")
    user.button("Last step").click()
    user.hears("that is the table")
    expect(user.page.locator(".call")).to_have_count(13)
    expect(user.page.locator("#table-panel .note")).to_have_text([f"#{n}" for n in range(1, 10)])
    user.dp_cell("table", 1, 1).click()
    user.hears("f(1, 1) needs f(0, 1) and f(1, 0).")
    user.dp_cell("table", 1, 1).click()
    user.hears("f(1, 1) is in the memo, so it returns 7")
    expect(user.page.locator("#code .lit")).to_have_text("return memo[i, j]")
    visit(user.copy()).hears("f(1, 1) is in the memo")


def test_a_run_too_long_to_play_says_where_it_stops(visit):
    user = visit("/dp?problem=unique-paths&m=10&n=10&view=recursion&step=999999")
    user.hears("stops here, after 10,000 calls. The whole run makes 97,239, for 99 cells.")
    expect(user.page.locator("#tree-panel figcaption")).to_contain_text("folded")
    expect(user.page.locator("#code .lit")).to_have_count(0)


@pytest.mark.parametrize(
    ("query", "device"),
    [
        ("problem=unique-paths&m=9&n=9", {}),
        ("problem=lcs&size=9&seed=1&memo=true", PHONE),
        ("problem=edit-distance", PHONE),
        ("problem=maximal-square&size=4&seed=2", {}),
    ],
)
def test_a_folded_tree_always_shows_the_current_call_and_can_be_read(visit, query, device):
    user = visit(f"/dp?{query}&view=recursion&step=0", **device)
    assert user.page.evaluate(FAULTS_AT_EACH_STEP) == []


def test_in_the_smallest_embed_the_value_of_a_cell_stands_under_its_notes(visit):
    address = "/dp?problem=house-robber&view=recursion&memo=true&step=12&embed=true"
    cell = visit(address, viewport={"width": 480, "height": 360}).dp_cell("table", 0, 3)
    corner, note, value = (
        float(cell.locator(part).get_attribute("y")) for part in (".corner", ".note", ".value")
    )
    assert corner == note <= value - 10


@pytest.mark.parametrize("problem", ["knapsack", "obstacles"])
def test_recursion_opens_on_an_example_where_the_memo_saves_calls(visit, problem):
    user = visit(f"/dp?problem={problem}")
    user.button("Recursion").click()
    user.address_has("view=recursion")
    user.button("Last step").click()
    user.hears("With a memo, a repeat returns at once")
    user.open(f"/dp?problem={problem}&view=recursion&step=999")
    user.hears("a memo saves no call here")
    expect(user.button("Turn the memo on")).to_have_count(0)


def test_the_last_step_shows_every_call_and_leads_on_to_the_table(visit):
    user = visit("/dp?problem=unique-paths&view=recursion&step=999")
    expect(user.page.locator("#tree-panel figcaption")).to_contain_text("all 55 calls")
    assert user.page.locator(".dots.repeat").get_attribute("d").count("M") == 55 - 20
    user.button("Turn the memo on").click()
    user.address_has("memo=true")
    user.button("Watch the table fill").click()
    user.hears("C(8, 2) = 28")
    assert not {"view", "memo"} & user.parameters.keys()
