"""The editor of Your code, and the promise that typed code is never lost."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from visitor import PHONE

START = "/dp?problem=unique-paths&view=code"
MINE = "def mine(m, n):\n    return m * n"
OTHER = "def other(triangle):\n    return 0"
ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"


def editor(user):
    return user.field("Your code")


def choose_problem(user, problem):
    user.field("Problem").select_option(problem)
    user.address_has(f"problem={problem}")


def drafts(user):
    options = user.page.get_by_role("option", name="Mine:")
    return options.evaluate_all("options => options.map((option) => option.value)")


def test_the_view_and_its_editor_are_fetched_only_when_they_are_needed(visit):
    user = visit("/check")
    fetched = user.collect("request")
    for address in ("/maze", "/jump", "/dp"):
        user.open(address)
    assert not any("code/view.js" in request.url for request in fetched)
    for address in ("/dp?view=code&embed=true", "/dp"):
        user.open(address)
    assert not any("codemirror" in request.url for request in fetched)
    user.button("Your code").click()
    expect(editor(user)).to_contain_text("minPathSum")
    assert any("codemirror" in request.url for request in fetched)


@pytest.mark.parametrize("address", ["/dp", "/maze"])
def test_code_that_is_pasted_before_the_view_has_come_reaches_the_editor(visit, address):
    user, held = visit(address), []
    user.page.route("**/code/view.js", lambda route: held.append(route))
    with user.page.expect_request("**/code/view.js"):
        user.button("Your code").click()
    user.address_has("view=code")
    user.paste(MINE)
    held[0].continue_()
    user.has_code(MINE)


def test_the_editor_indents_undoes_and_lets_the_keyboard_leave(visit):
    user = visit("/jump?view=code")
    user.write_code("def f(a):")
    user.press("Enter", *"if a:", "Enter", "x", "Enter", *"else:", "Enter", "y")
    user.press("Enter", "Backspace", "z")
    typed = "def f(a):\n    if a:\n        x\n    else:\n        y\n    z"
    user.has_code(typed)
    user.press("ControlOrMeta+a", "Tab")
    user.has_code("    " + typed.replace("\n", "\n    "))
    user.press("ControlOrMeta+z")
    user.has_code(typed)
    user.press("Escape", "Tab")
    expect(user.button("Run my code")).to_be_focused()
    user.press("Shift+Tab", "Tab")
    expect(editor(user)).to_be_focused()


def test_enter_indents_even_on_a_machine_too_slow_to_parse_while_one_types(visit):
    user = visit(f"{START}&code=")
    editor(user).focus()
    user.page.evaluate("""() => {
        window.requestIdleCallback = () => 0;
        let now = Date.now();
        Date.now = () => now += 25;
    }""")
    user.page.keyboard.insert_text("if m:")
    user.press("Enter")
    user.has_code("if m:\n    ")


def test_a_click_on_the_line_numbers_focuses_the_editor(visit):
    user = visit(START)
    user.page.locator(".cm-gutters").click()
    expect(editor(user)).to_be_focused()


def test_keys_in_the_editor_are_not_the_pages(visit):
    user = visit("/dp?view=code")
    editor(user).press("Control+Enter")
    user.hears("Line 7 writes")
    user.press("PageUp", "PageUp", "Home", "ArrowLeft", "?", " ")
    expect(editor(user)).to_contain_text("? class Solution")
    expect(user.page.get_by_role("dialog")).to_be_hidden()
    user.hears("Line 7 writes")


def test_code_can_be_typed_and_run_on_a_phone(visit):
    user = visit(f"{START}&code=", **PHONE, user_agent=ANDROID)
    editor(user).tap()
    # A phone's keyboard sends text, and hardly any keys.
    user.page.keyboard.insert_text("def f(m, n):")
    user.press("Enter")
    user.has_code("def f(m, n):\n    ")
    user.page.keyboard.insert_text("return 0")
    user.button("Run my code").tap()
    user.hears("Line 2 returns 0")
    expect(user.page.locator("#verdict")).to_be_in_viewport()


def test_the_played_line_is_brought_into_the_editor_without_moving_the_page(visit, device):
    code = "def f(m, n):\n" + "    m += 1\n" * 150 + "    return m"
    user = visit(f"{START}&{urlencode({'code': code})}", **device)
    user.button("Run my code").click()
    user.hears("Line 152 returns")
    for step, text in (("First step", "def f"), ("Last step", "return m")):
        user.button(step).click()
        expect(user.page.locator(".cm-line.played")).to_contain_text(text)
        line, box = (user.page.locator(part).bounding_box() for part in (".played", "#solution"))
        assert box["y"] <= line["y"] <= box["y"] + box["height"] - line["height"]
        expect(user.page.locator("#verdict")).to_be_in_viewport()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_colour_can_be_read_on_every_kind_of_line(visit, scheme):
    line = "\n    x = 1 if 'text' else {}  # a comment"
    user = visit(START, color_scheme=scheme)
    user.run_code("def f(m, n):" + line.format("m") * 2 + line.replace("1", "1 / 0").format("n"))
    user.hears("crashes")
    user.slider.fill("1")
    assert user.marked_line("played") != user.marked_line("fault")
    script = "parts => new Set(parts.map((part) => getComputedStyle(part).color)).size"
    assert user.page.locator(".played span").evaluate_all(script) == 4
    user.finds_the_page_accessible()


def test_each_problem_keeps_its_code_through_back_and_a_reload(visit):
    user = visit(START)
    user.write_code(MINE)
    choose_problem(user, "triangle")
    user.has_code(MINE)
    user.write_code(OTHER)
    user.page.go_back()
    user.has_code(MINE)
    choose_problem(user, "triangle")
    user.has_code(OTHER)
    user.page.reload()
    choose_problem(user, "unique-paths")
    user.has_code(MINE)


def test_code_is_still_shown_after_a_reload_with_a_refused_input(visit):
    user = visit(f"{START}&m=abc&n=2&{urlencode({'code': MINE})}")
    user.has_code(MINE)
    user.page.locator("#m").fill("3")
    user.address_has("m=3")
    expect(user.page.locator("#m")).to_be_focused()
    user.button("Run my code").click()
    user.hears("Line 2 returns")


def test_our_samples_stay_with_their_problem(visit):
    user = visit(START)
    user.field("Code to start from").select_option(label="An empty function")
    choose_problem(user, "lcs")
    expect(editor(user)).to_contain_text("longestCommonSubsequence")
    assert drafts(user) == []


def test_code_that_only_came_along_is_not_left_behind(visit):
    user = visit(START)
    user.write_code(MINE)
    choose_problem(user, "triangle")
    choose_problem(user, "unique-paths")
    editor(user).press("ControlOrMeta+End")
    user.press("2")
    choose_problem(user, "triangle")
    user.has_code(MINE + "2")


@pytest.mark.parametrize("is_typed", [True, False], ids=["typed", "from a link"])
def test_a_classic_mistake_puts_the_code_aside(visit, is_typed):
    user = visit(START if is_typed else f"{START}&{urlencode({'code': MINE})}")
    if is_typed:
        user.write_code(MINE)
    user.field("Code to start from").select_option(index=1)
    expect(user.page.locator("#verdict-headline")).to_contain_text("✗")
    user.page.reload()
    user.button("Back to my code").click()
    user.has_code(MINE)
    expect(user.button("Back to my code")).to_be_hidden()


def test_typing_continues_a_draft_and_a_rewrite_begins_another(visit):
    user = visit(START)
    user.write_code(MINE)
    user.press(*" + 1")
    assert drafts(user) == [MINE + " + 1"]
    user.write_code(OTHER)
    assert drafts(user) == [OTHER, MINE + " + 1"]
    user.field("Code to start from").select_option(MINE + " + 1")
    user.has_code(MINE + " + 1")


def test_a_paste_too_long_to_save_leaves_the_draft_as_it_was(visit):
    user = visit(START)
    user.write_code(MINE)
    user.paste("\n# a comment" * 10_000)
    expect(user.button("Back to my code")).to_be_visible()
    assert drafts(user) == [MINE]


def test_a_friends_link_in_another_tab_does_not_overwrite_the_code(visit):
    user = visit(START)
    user.write_code(MINE)
    tab = user.page.context.new_page()
    tab.goto(f"{START}&{urlencode({'code': OTHER})}")
    tab.get_by_label("Your code", exact=True).press("#")
    user.page.bring_to_front()
    user.press("2")
    user.page.reload()
    user.has_code(MINE + "2")
    assert drafts(user) == [MINE + "2", "#" + OTHER]


def test_code_is_there_after_a_visit_to_another_lesson_but_not_in_other_views_links(visit):
    user = visit(START)
    user.write_code(MINE)
    for lesson in ("Maze", "DP tables"):
        user.page.get_by_role("link", name=lesson).click()
    user.page.locator("#sentence p").wait_for()
    choose_problem(user, "unique-paths")
    assert "code" not in user.parameters
    user.button("Your code").click()
    user.has_code(MINE)


def test_where_the_browser_stores_nothing_drafts_last_as_long_as_the_page(visit):
    user = visit(START)
    user.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    user.write_code(MINE)
    user.field("Code to start from").select_option(label="An empty function")
    user.button("Back to my code").click()
    user.has_code(MINE)


@pytest.mark.parametrize("clicked", ["h1", "#run-code", "#views [value=watch]"])
def test_code_pasted_beside_the_editor_goes_into_it_and_can_be_undone(visit, clicked):
    user = visit(START)
    user.write_code(MINE)
    user.page.locator(clicked).click()
    user.paste(OTHER)
    user.has_code(OTHER)
    expect(editor(user)).to_be_focused()
    expect(user.page.locator("#remark-notice")).to_be_hidden()
    user.press("ControlOrMeta+z")
    user.has_code(MINE)


def test_code_for_another_problem_is_offered_that_problem_and_moves_there(visit, device):
    older, newer = (f"def coinChange(coins, amount):\n    return {n}" for n in (1, 2))
    user = visit("/dp?problem=coin-change&view=code", **device)
    offer = user.page.locator("#problem-offer")
    user.write_code(older)
    expect(offer).to_be_hidden()
    choose_problem(user, "unique-paths")
    user.write_code(MINE)
    expect(offer).to_be_hidden()
    user.write_code(newer)
    offer.get_by_role("button", name="322").click()
    user.address_has("problem=coin-change")
    user.has_code(newer)
    expect(offer).to_be_hidden()
    assert drafts(user) == [newer, older]
    choose_problem(user, "unique-paths")
    user.has_code(MINE)


def test_code_for_another_jump_goal_is_offered_that_goal(visit):
    user = visit("/jump?view=code")
    user.write_code(code := "def canReach(arr, start):\n    return True")
    user.page.locator("#problem-offer button").click()
    user.address_has("goal=zero")
    user.has_code(code)


def test_a_dropped_file_replaces_the_code_only_if_it_is_code(visit):
    user = visit(START)
    user.write_code(MINE)
    user.drop_file("Dear reader")
    expect(user.page.locator("#remark")).to_contain_text("mine.txt was not opened")
    user.has_code(MINE)
    user.drop_file(OTHER)
    user.has_code(OTHER)
    assert drafts(user) == [OTHER, MINE]


def test_an_input_pasted_beside_the_editor_is_still_an_input(visit):
    user = visit(START)
    user.write_code(MINE)
    user.page.locator("h1").click()
    user.paste("int m = 4; int n = 5;")
    expect(user.page).to_have_url(re.compile("m=4&n=5"))
    editor(user).press("ControlOrMeta+End")
    user.paste("\nm = 6; n = 2")
    user.has_code(MINE + "\nm = 6; n = 2")
    assert user.parameters["m"] == "4"
    # No notice offers Undo, because that would take the typing back too.
    expect(user.page.locator("#remark-notice")).to_be_hidden()
