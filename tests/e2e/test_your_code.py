import re
from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from solutions import right
from visitor import DESKTOP, PHONE

WRONG = "def f(m, n):\n    print('<b>hi</b>')\n    return m * n"


def headline(user):
    return expect(user.page.locator("#verdict-headline"))


def editor(user):
    return user.field("Your code")


def run(user, code):
    editor(user).fill(code)
    user.button("Run my code").click()


def lit_line(user):
    script = (
        "lit => lit.hidden ? null : Math.round(parseFloat(lit.style.top) / lit.offsetHeight) + 1"
    )
    return user.page.locator(".editor .lit-line").evaluate(script)


def test_a_newcomer_sees_the_point_without_typing(visit):
    user = visit("/dp")
    user.button("Your code").click()
    user.button("Run my code").click()
    headline(user).to_have_text("✗ Wrong on [[1],[0]]: yours returns 0, and the answer is 1")
    user.hears("Line 7 writes dp[1][0] = 0 from grid[1][0] = 0. The right value is 1")
    user.hears("the cell above, which your code did not read for this cell")
    assert lit_line(user) == 7
    expect(user.page.locator("figure.yours td.wrong")).to_have_text("0✗")
    expect(user.page.locator("figure.right td.right")).to_have_text("1")
    user.button("First step").click()
    expect(user.page.locator("figure.yours tbody td")).to_have_text(["", ""])
    assert lit_line(user) == 2
    user.button("My input").click()
    headline(user).to_contain_text("[[1,3,1],[1,5,1],[4,2,1]]")
    expect(user.page.locator("figure.yours tbody td")).to_have_count(9)


def test_the_dungeons_first_mistake_is_traced_to_its_line(visit):
    user = visit("/dp?problem=dungeon&view=code")
    user.button("Run my code").click()
    expect(user.page.locator("#verdict-details")).to_contain_text("comes from line 9")


def test_a_verdict_for_other_code_or_input_is_marked_out_of_date(visit):
    user = visit("/dp?problem=unique-paths&view=code")
    stale = expect(user.page.locator("#verdict-stale"))
    run(user, WRONG)
    headline(user).to_contain_text("Wrong on m = 1, n = 2")
    expect(user.page.locator("#run-state pre")).to_have_text("<b>hi</b>")
    editor(user).press("x")
    stale.to_contain_text("the code has changed")
    user.button("First step").click()
    assert lit_line(user) is None
    editor(user).press("ControlOrMeta+z")
    stale.to_be_hidden()
    user.button("Edit my input").click()
    user.page.locator("#m").fill("4")
    stale.to_contain_text("the input has changed")
    run(user, right("unique-paths", "formula").code)
    headline(user).to_contain_text("Right on all")
    user.hears("uniquePaths(4, ")
    stale.to_be_hidden()


def test_a_late_verdict_is_out_of_date_when_it_comes(visit):
    user = visit("/dp?problem=unique-paths&view=code")
    held = []
    user.page.route("**/api/run", lambda route: held.append(route))
    with user.page.expect_request("**/api/run"):
        run(user, WRONG)
    editor(user).fill("def f(m, n): pass")
    held[0].continue_()
    headline(user).to_contain_text("Wrong on")
    expect(user.page.locator("#verdict-stale")).to_be_visible()


@pytest.mark.parametrize("code", [WRONG, WRONG + " # and on" * 900], ids=["short", "long"])
def test_code_travels_in_the_link_but_is_not_run_by_it(visit, code):
    user = visit("/dp?problem=unique-paths&view=code")
    run(user, code)
    headline(user).to_contain_text("Wrong on")
    user.slider.fill("1")
    link, runs = user.copy(), []
    friend = visit("/jump")
    friend.page.on("request", lambda request: runs.append("api/run" in request.url))
    friend.open(link)
    friend.page.reload()
    expect(editor(friend)).to_have_value(code)
    friend.hears("Nothing is run until you press Run")
    assert not any(runs)


def test_a_links_step_is_opened_by_run(visit):
    user = visit(
        f"/dp?{urlencode({'problem': 'unique-paths', 'view': 'code', 'code': WRONG})}&step=1"
    )
    editor(user).press("Control+Enter")
    user.hears("Line 2 prints <b>hi</b>")


def test_code_survives_a_change_of_problem_and_its_verdict_does_not(visit):
    user = visit("/dp?problem=unique-paths&view=code")
    user.field("Problem").select_option("lcs")
    expect(editor(user)).to_have_value(re.compile("longestCommonSubsequence"))
    user.field("Problem").select_option("unique-paths")
    run(user, WRONG)
    headline(user).to_contain_text("Wrong on")
    user.field("Problem").select_option("triangle")
    headline(user).to_contain_text("Paste your solution")
    expect(editor(user)).to_have_value(WRONG)
    editor(user).fill("# for the triangle")
    user.field("Problem").select_option("unique-paths")
    expect(editor(user)).to_have_value(WRONG)


def test_the_editor_indents_keeps_undo_and_lets_the_keyboard_leave(visit):
    user = visit("/jump?view=code")
    box = editor(user)
    box.fill("def f(a):")
    user.press("Enter", *"if a:", "Enter", "x", "Enter", "Backspace", "y")
    typed = "def f(a):\n    if a:\n        x\n    y"
    expect(box).to_have_value(typed)
    user.press("ControlOrMeta+a", "Tab")
    expect(box).to_have_value("    " + typed.replace("\n", "\n    "))
    user.press("ControlOrMeta+z")
    expect(box).to_have_value(typed)
    user.press("Escape", "Tab")
    expect(user.button("Run my code")).to_be_focused()
    user.field("Start from a classic mistake").select_option(label="An empty function")
    expect(box).to_have_value(re.compile("def escape"))
    box.press("ControlOrMeta+z")
    expect(box).to_have_value(typed)


def test_what_is_not_run_says_why(visit):
    user = visit("/jump?view=code&goal=zero")
    run(user, "def f(arr, start):\n    return (")
    headline(user).to_contain_text("Not run: line 2")
    assert lit_line(user) == 2
    run(user, "def f(arr, start):\n\n    yield 1")
    headline(user).to_have_text("Line 3 uses yield, which the sandbox lacks")
    assert lit_line(user) == 3
    run(user, "class Solution {\n  public boolean canReach(int[] arr, int start) {}\n}")
    headline(user).to_contain_text("looks like Java")


@pytest.mark.parametrize(
    ("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"]
)
def test_a_trap_is_shown_and_the_view_is_accessible(visit, device, scheme):
    user = visit("/dp?problem=lcs&view=code", color_scheme=scheme, **device)
    user.field("Start from a classic mistake").select_option(label="Every row is the same list")
    expect(user.page.locator("#traps")).to_contain_text("one and the same list")
    expect(user.page.locator("#verdict")).to_be_in_viewport()
    user.button("Last step").click()
    user.button("Show me").click()
    expect(user.page.locator("td.echo")).to_have_count(1)
    box, foot = (user.page.locator(part).bounding_box() for part in ("#solution", ".editor-foot"))
    assert box["y"] + box["height"] <= foot["y"]
    results = Axe().run(user.page)
    assert results.violations_count == 0, results.generate_report()
    assert user.page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_line_too_long_for_the_editor_is_whole_on_the_stage(visit, device):
    long_line = "return max(m, n) * min(m, n) + max(m, n) - min(m, n) + abs(m - n)"
    user = visit("/dp?problem=unique-paths&view=code", **device)
    run(user, f"def f(m, n):\n    {long_line}")
    headline(user).to_contain_text("Wrong on")
    user.button("Last step").click()
    expect(user.page.locator("#run-state").get_by_text(long_line)).to_be_in_viewport(ratio=1)


def test_an_embed_never_runs_its_code(visit):
    user, asked = visit("/dp?view=code&embed=true", viewport={"width": 480, "height": 360}), []
    user.page.on("request", lambda request: asked.append(request.url))
    expect(user.page.locator("#verdict")).to_contain_text("An embed runs no code")
    expect(user.button("Run it")).to_be_hidden()
    user.page.locator("#run-code").dispatch_event("click")
    user.page.evaluate("fetch('/api/jump?a=1')")
    assert asked == [f"{user.site}/api/jump?a=1"]
    expect(user.page.locator("#full-page")).to_have_attribute("href", re.compile("view=code"))


def test_full_screen_can_keep_the_editor(visit):
    user = visit("/dp?view=code")
    user.button("Full screen").click()
    user.button("Run it").click()
    user.hears("Line 7 writes")
    user.button("With the code").click()
    for kept in ("#solution", "td.wrong"):
        expect(user.page.locator(kept)).to_be_in_viewport(ratio=0.99)


def test_the_wrong_cell_has_one_cross_which_an_export_keeps(visit):
    user = visit("/dp?view=code")
    user.button("Run my code").click()
    user.hears("The right value is 1")
    cross = user.page.locator("figure.yours").get_by_role("img", name="wrong")
    for key, crosses in (("ArrowRight", 1), ("Home", 0), ("End", 1)):
        user.slider.press(key)
        expect(cross).to_have_count(crosses)
        in_the_verdict = 1
        assert user.export("This step as SVG")[1].decode().count("✗") == in_the_verdict + crosses


def test_on_a_phone_a_value_stays_on_one_line_with_its_name(visit):
    user = visit("/dp?problem=lcs&view=code", **PHONE)
    user.button("Run my code").click()
    headline(user).to_contain_text("Wrong on")
    lines_by_chip = {}
    for step in range(int(user.slider.get_attribute("max")) + 1):
        user.slider.fill(str(step))
        for chip in user.sentence.locator(".chip").all():
            lines = chip.evaluate("chip => chip.getClientRects().length")
            lines_by_chip.setdefault(chip.inner_text(), set()).add(lines)
    assert lines_by_chip["dp[1][0] = 0"] == lines_by_chip["text1[0] = 'a'"] == {1}


def test_on_a_phone_a_long_value_wraps(visit):
    user = visit("/dp?problem=unique-paths&view=code", **PHONE)
    run(user, "def f(m, n):\n    print('x' * 70)\n    return 0")
    headline(user).to_contain_text("Wrong on")
    user.slider.fill("1")
    user.hears("x" * 70)
    assert user.sentence.evaluate("box => box.scrollWidth <= box.clientWidth")
