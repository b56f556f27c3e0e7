import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from solutions import right
from visitor import DESKTOP, PHONE, SMALL_PHONE

WRONG = "def f(m, n):\n    print('<b>hi</b>')\n    return m * n"


def headline(user):
    return expect(user.page.locator("#verdict-headline"))


def editor(user):
    return user.field("Your code")


def test_a_newcomer_sees_the_point_without_typing(visit):
    user = visit("/dp")
    user.button("Your code").click()
    user.button("Run my code").click()
    headline(user).to_have_text("✗ Wrong on [[1],[0]]: yours returns 0, and the answer is 1")
    user.hears("Line 7 writes dp[1][0] = 0 from grid[1][0] = 0. The right value is 1")
    user.hears("the cell above, which your code did not read for this cell")
    assert user.marked_line("played") == 7
    expect(user.page.locator("figure.yours td.wrong")).to_have_text("0✗")
    expect(user.page.locator("figure.right td.right")).to_have_text("1")
    user.button("First step").click()
    expect(user.page.locator("figure.yours tbody td")).to_have_text(["", ""])
    assert (user.marked_line("played"), user.marked_line("fault")) == (2, 7)
    user.button("My input").click()
    headline(user).to_contain_text("[[1,3,1],[1,5,1],[4,2,1]]")
    expect(user.page.locator("figure.yours tbody td")).to_have_count(9)


def test_the_dungeons_first_mistake_is_traced_to_its_line(visit):
    user = visit("/dp?problem=dungeon&view=code")
    user.button("Run my code").click()
    expect(user.page.locator("#verdict-details")).to_contain_text("Line 9 writes the first")


def test_a_verdict_for_other_code_or_input_is_marked_out_of_date(visit):
    user = visit("/dp?problem=unique-paths&view=code")
    stale = expect(user.page.locator("#verdict-stale"))
    user.run_code(WRONG)
    headline(user).to_contain_text("Wrong on m = 1, n = 2")
    expect(user.page.locator("#run-state pre")).to_have_text("<b>hi</b>")
    editor(user).press("x")
    stale.to_contain_text("the code has changed")
    user.button("First step").click()
    assert user.marked_line("played") is None
    editor(user).press("Backspace")
    stale.to_be_hidden()
    user.button("Edit my input").click()
    user.page.locator("#m").fill("4")
    stale.to_contain_text("the input has changed")
    user.run_code(right("unique-paths", "formula").code)
    headline(user).to_contain_text("Right on all")
    user.hears("uniquePaths(4, ")
    stale.to_be_hidden()


def test_a_late_verdict_is_out_of_date_when_it_comes(visit):
    user = visit("/dp?problem=unique-paths&view=code")
    held = []
    user.page.route("**/api/run", lambda route: held.append(route))
    with user.page.expect_request("**/api/run"):
        user.run_code(WRONG)
    user.write_code("def f(m, n): pass")
    held[0].continue_()
    headline(user).to_contain_text("Wrong on")
    expect(user.page.locator("#verdict-stale")).to_be_visible()


@pytest.mark.parametrize("code", [WRONG, WRONG + " # " + "é" * 700], ids=["short", "long"])
def test_code_travels_in_the_link_but_is_not_run_by_it(visit, code):
    user = visit("/dp?problem=unique-paths&view=code")
    user.run_code(code)
    headline(user).to_contain_text("Wrong on")
    user.slider.fill("1")
    link = user.copy()
    friend = visit("/jump")
    requests = friend.collect("request")
    friend.open(link)
    friend.page.reload()
    friend.has_code(code)
    friend.hears("Nothing is run until you press Run")
    assert not any("api/run" in request.url for request in requests)


def test_a_links_step_is_opened_by_run(visit):
    user = visit(
        f"/dp?{urlencode({'problem': 'unique-paths', 'view': 'code', 'code': WRONG})}&step=1"
    )
    editor(user).press("Control+Enter")
    user.hears("Line 2 prints <b>hi</b>")


def test_a_link_copied_on_my_input_opens_there_once_it_is_run(visit):
    user = visit("/dp?problem=unique-paths&m=3&n=7&view=code")
    user.run_code(WRONG)
    user.button("My input").click()
    user.slider.fill("1")
    friend = visit(user.copy())
    friend.hears("Nothing is run until you press Run")
    friend.button("Run my code").click()
    headline(friend).to_contain_text("m = 3, n = 7")
    expect(friend.button("My input")).to_have_attribute("aria-pressed", "true")
    friend.is_at(1)
    friend.run_code(WRONG + " + 1")
    expect(friend.button("Failing input")).to_have_attribute("aria-pressed", "true")
    assert "play" not in friend.copy()


def test_a_verdict_does_not_follow_to_another_problem(visit):
    user = visit("/dp?problem=unique-paths&view=code")
    user.run_code(WRONG)
    headline(user).to_contain_text("Wrong on")
    user.field("Problem").select_option("triangle")
    headline(user).to_contain_text("Paste your solution")
    assert user.marked_line("played") is None


def test_the_first_key_typed_after_a_run_moves_nothing(visit, device):
    user = visit("/dp?view=code", **device)
    user.button("Run my code").click()
    user.hears("Line 7 writes")
    editor(user).focus()
    parts = user.page.locator("#verdict, #run-tables, .stage, #solution").all()
    heights = [part.bounding_box()["height"] for part in parts]
    user.press("#")
    expect(user.page.locator("#verdict-stale")).to_be_visible()
    assert [part.bounding_box()["height"] for part in parts] == heights
    user.press("Enter")
    user.button("Run again").click()
    user.hears("Line 8 writes")


def test_what_is_not_run_says_why(visit):
    user = visit("/jump?view=code&goal=zero")
    user.run_code("def f(arr, start):\n    return (")
    headline(user).to_contain_text("Not run: line 2")
    assert user.marked_line("fault") == 2
    user.run_code("def f(arr, start):\n\n    open('in.txt')")
    headline(user).to_have_text("Line 3 needs files, which the sandbox does not have")
    assert user.marked_line("fault") == 3
    user.run_code("class Solution {\n  public boolean canReach(int[] arr, int start) {}\n}")
    headline(user).to_contain_text("looks like Java")


@pytest.mark.parametrize(
    ("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"]
)
def test_a_trap_is_shown_and_the_view_is_accessible(visit, device, scheme):
    user = visit("/dp?problem=lcs&view=code", color_scheme=scheme, **device)
    user.field("Code to start from").select_option(label="Every row is the same list")
    expect(user.page.locator("#traps")).to_contain_text("one and the same list")
    expect(user.page.locator("#verdict")).to_be_in_viewport()
    user.button("Last step").click()
    user.button("Show me").click()
    expect(user.page.locator("td.echo")).to_have_count(1)
    box, foot = (user.page.locator(part).bounding_box() for part in ("#solution", ".editor-foot"))
    assert box["y"] + box["height"] <= foot["y"]
    user.finds_the_page_accessible()
    assert user.page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_line_too_long_for_the_editor_is_whole_on_the_stage(visit, device):
    long_line = "return max(m, n) * min(m, n) + max(m, n) - min(m, n) + abs(m - n)"
    user = visit("/dp?problem=unique-paths&view=code", **device)
    user.run_code(f"def f(m, n):\n    {long_line}")
    headline(user).to_contain_text("Wrong on")
    user.button("Last step").click()
    expect(user.page.locator("#run-state").get_by_text(long_line)).to_be_in_viewport(ratio=1)


def test_an_embed_never_runs_its_code(visit):
    user = visit("/dp?view=code&embed=true", viewport={"width": 480, "height": 360})
    asked = user.collect("request")
    expect(user.page.locator("#verdict")).to_contain_text("An embedded page cannot run code")
    expect(user.button("Run it")).to_be_hidden()
    user.page.locator("#run-code").dispatch_event("click")
    user.page.evaluate("fetch('/api/jump?a=1')")
    assert [request.url for request in asked] == [f"{user.site}/api/jump?a=1"]
    expect(user.page.locator("#full-page")).to_have_attribute("href", re.compile("view=code"))


def test_full_screen_can_keep_the_editor(visit):
    user = visit("/dp?view=code")
    user.button("Full screen").click()
    user.button("Run it").click()
    user.hears("Line 7 writes")
    user.button("With the code").click()
    for kept in ("#solution", ".played", "td.wrong"):
        expect(user.page.locator(kept)).to_be_in_viewport(ratio=0.99)
    for part in ("#keep-code", ".cm-scroller"):
        assert user.page.locator(part).evaluate("part => part.scrollWidth <= part.clientWidth")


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
    user.run_code("def f(m, n):\n    print('x' * 70)\n    return 0")
    headline(user).to_contain_text("Wrong on")
    user.slider.fill("1")
    user.hears("x" * 70)
    assert user.sentence.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_the_sandboxs_preparation_is_shown_without_moving_the_stage(visit, device):
    user, asked, held = visit("/dp?problem=unique-paths", **device), [], []
    progress = {"state": "preparing", "message": "It is being built.", "step": 1, "steps": 3}

    def answer(route):
        asked.append(route)
        route.fulfill(json=progress)

    user.page.route("**/api/sandbox", answer)
    user.page.route("**/api/run", lambda route: held.append(route))
    user.page.reload()
    user.button("Last step").click()
    assert not asked
    user.button("Your code").click()
    user.hears("It is being built. You can type and press Run meanwhile.")
    parts = user.page.locator("#verdict, #picture, #sentence, #solution").all()
    heights = [part.bounding_box()["height"] for part in parts]
    progress["step"] = 2
    expect(user.page.get_by_role("progressbar")).to_have_attribute("value", "2")
    with user.page.expect_request("**/api/run"):
        user.run_code(WRONG)
    user.hears("Your code will run when it is done.")
    progress["state"] = "ready"
    expect(user.page.get_by_role("progressbar")).to_be_hidden()
    assert [part.bounding_box()["height"] for part in parts] == heights
    held[0].continue_()
    headline(user).to_contain_text("Wrong on")


def test_a_sandbox_that_cannot_be_had_says_why_before_and_after_run(visit):
    user, why = visit("/dp"), "This machine has no sandbox."
    failure = {"state": "failed", "message": why, "step": 0, "steps": 3}
    refusal = {"error": {"message": why, "field": None}}
    user.page.route("**/api/sandbox", lambda route: route.fulfill(json=failure))
    user.page.route("**/api/run", lambda route: route.fulfill(status=503, json=refusal))
    user.button("Your code").click()
    expect(user.page.locator("#verdict-details")).to_have_text(why)
    user.button("Run my code").click()
    headline(user).to_contain_text(f"Not run: {why}")


def test_the_call_is_named_and_another_function_can_be_chosen(visit):
    right_one = "def routes(m, n):\n    return comb(m + n - 2, m - 1)"
    user = visit("/dp?problem=unique-paths&view=code")
    user.run_code(f"{WRONG}\n{right_one}")
    headline(user).to_contain_text("Right on all")
    expect(user.page.locator("#call")).to_have_text("Called as routes(m, n)")
    user.field("Function to call").select_option("f")
    headline(user).to_contain_text("Wrong on")

    friend = visit(user.copy())
    friend.button("Run my code").click()
    expect(friend.page.locator("#call")).to_have_text("Called as f(m, n)")
    editor(friend).press("ControlOrMeta+Home")
    friend.press(*["ArrowRight"] * len("def f"), "2", "Control+Enter")
    headline(friend).to_contain_text("Right on all")
    expect(friend.page.locator("#verdict-stale")).to_be_hidden()
    assert "function=" not in friend.copy()


def test_a_verdict_with_untried_inputs_does_not_look_complete(visit):
    user = visit("/dp?problem=unique-paths&view=code")
    too_long = "if m > 50: len(range(10**10))"
    user.run_code(f"def f(m, n):\n    {too_long}\n    return comb(m + n - 2, m - 1)")
    headline(user).to_have_text(re.compile("^Only partly tested. Right on"))
    expect(user.page.locator("#verdict-details")).to_contain_text("untried")


def test_a_generator_a_cache_and_a_crash_are_told_truly(visit):
    user = visit("/dp?problem=unique-paths&view=code")
    user.run_code(
        "@cache\ndef half(k):\n    return k / 2\n"
        "def halves(m):\n    yield half(m)\n    yield half(m) + 1\n"
        "def uniquePaths(m, n):\n    print()\n    row = list(halves(m))\n    return row[2]"
    )
    user.hears("Line 10 crashes: IndexError: list index out of range. It was reading row[2].")
    assert (user.marked_line("played"), user.marked_line("fault")) == (10, 10)
    sentences = []
    for step in range(int(user.slider.get_attribute("max"))):
        user.slider.fill(str(step))
        sentences.append(user.sentence.inner_text())
    assert "Line 8 prints a blank." in sentences
    assert "Line 6 yields 1.5. It reads half(1) = 0.5." in sentences


def test_a_run_with_no_steps_still_marks_its_line(visit):
    user = visit("/dp?problem=unique-paths&view=code")
    user.run_code("def f(m, n):\n    return 1\nlimit = 1 / 0")
    headline(user).to_contain_text("Line 3 crashes")
    user.hears("no steps to play")
    assert user.marked_line("fault") == 3


def test_on_a_small_phone_the_cell_that_is_written_is_in_sight(visit):
    user = visit("/dp?problem=lcs&view=code", **SMALL_PHONE)
    user.button("Run it").click()
    expect(user.page.locator("td.written")).to_be_in_viewport(ratio=0.9)
    expect(user.page.locator("figure.yours .pointer span")).to_have_text(["j↓", "i→"])
