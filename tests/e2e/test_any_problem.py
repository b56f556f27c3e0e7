"""The page /code, where a statement and two solutions are pasted."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from own_problem import REFERENCE, STATEMENT, UNREAD_LINE, VALID, WRONG
from visitor import DESKTOP, SMALL_PHONE

WHOLE = {"statement": STATEMENT, "reference": REFERENCE, "code": WRONG}


def address(**params):
    return f"/code?{urlencode(params)}"


def part(user, selector):
    return expect(user.page.locator(selector))


def headline(user):
    return part(user, "#verdict-headline")


def paste(user, text, place):
    user.paste(text)
    part(user, "#remark").to_have_text(f"The paste is now {place}.")
    user.is_answered()


def run(user):
    with user.page.expect_response("**/api/run"):
        user.button("Run my code").click()
    part(user, "#run").to_have_attribute("aria-busy", "false")


def holds(user, **texts):
    """The link holds these texts and no others, and the editor shows that code."""
    link = dict(parse_qsl(urlsplit(user.copy()).query))
    assert {name: link[name] for name in link.keys() - {"tab", "step"}} == texts
    user.has_code(texts.get(link.get("tab", "code"), ""))


def test_one_click_finds_the_mistake_in_the_example(visit):
    user = visit("/maze")
    user.page.get_by_role("link", name="Your code").click()
    headline(user).to_contain_text("This code has one mistake")
    part(user, "#statement-text").to_contain_text("A climber lets herself down")
    run(user)
    headline(user).to_contain_text("✗ Wrong on")
    user.hears("The reference has 1 in this cell")
    assert user.marked_line("played") == 7
    part(user, "figure.yours td.wrong").to_have_text("0✗")
    part(user, "figure.yours .pointer span").to_have_text(["c↓", "right↓", "r→"])


def test_two_spaces_in_an_input_are_shown_as_two(visit):
    user = visit(address(input='s = "a  b"', code="def f(s):\n    t = s\n    return t"))
    run(user)
    user.button("Last step").click()
    assert '"a  b"' in user.page.locator("#verdict-headline").inner_text()
    assert "'a  b'" in user.sentence.inner_text()


def test_right_code_with_nothing_to_play_says_how_to_watch_it(visit):
    code = "def f(m, n):\n    return comb(m + n - 2, m - 1)"
    user = visit(address(problem="unique-paths", code=code))
    run(user)
    user.hears("fill in Your input")


def test_each_paste_finds_its_place_and_says_what_one_more_would_add(visit):
    user = visit("/code")
    paste(user, WRONG, "your code")
    holds(user, code=WRONG)
    headline(user).to_contain_text("Now paste the problem's statement, or an input")
    run(user)
    headline(user).to_contain_text("choose a problem, or paste its statement or an input")
    paste(user, "nums = [5,1,7]", "your input")
    run(user)
    headline(user).to_have_text("It ran on [5,1,7]: yours returns 2")
    part(user, "#verdict").to_have_attribute("data-verdict", "ran")
    paste(user, STATEMENT, "the statement")
    part(user, "#verdict-details").to_contain_text("Paste a reference too")
    paste(user, REFERENCE, "the reference")
    holds(user, **WHOLE, input="nums = [5,1,7]")
    user.button("Run my code").click()
    headline(user).to_contain_text("✗ Wrong on")
    user.has_code(WRONG)


def test_the_example_makes_way_even_after_it_was_edited(visit):
    user = visit("/code")
    user.enter("Your input", "wall = [[1]]")
    user.field("Your code").press("#")
    user.page.locator("h1").click()
    paste(user, WRONG, "your code")
    holds(user, code=WRONG)


def test_a_paste_in_the_wrong_field_still_finds_its_place(visit):
    user = visit("/code")
    for field, text, place in [
        ("Your code", STATEMENT, "the statement"),
        ("Your input", WRONG, "your code"),
        ("Your code", REFERENCE, "the reference"),
        ("Reference", "Input: nums = [3]", "your input"),
    ]:
        user.page.get_by_role("textbox", name=field).focus()
        paste(user, text, place)
    holds(user, **WHOLE, input="Input: nums = [3]")


def test_a_dropped_file_finds_its_place(visit):
    user = visit("/code")
    for text, place in [(STATEMENT, "the statement"), (WRONG, "your code")]:
        user.drop_file(text)
        part(user, "#remark").to_have_text(f"mine.txt is now {place}.")
    holds(user, statement=STATEMENT, code=WRONG)


def test_a_paste_within_an_editor_is_an_ordinary_edit(visit):
    user = visit(address(statement=STATEMENT, code=WRONG))
    user.write_code(REFERENCE)
    user.paste(helper := "\ndef helper(): pass")
    user.has_code(REFERENCE + helper)
    holds(user, statement=STATEMENT, code=REFERENCE + helper)


def test_a_paste_can_be_undone_sent_elsewhere_or_swapped(visit):
    user = visit(address(statement=STATEMENT, code=REFERENCE))
    paste(user, WRONG, "the reference")
    user.button("Undo").click()
    holds(user, statement=STATEMENT, code=REFERENCE)
    paste(user, WRONG, "the reference")
    user.button("It is my code").click()
    holds(user, statement=STATEMENT, code=WRONG)
    user.page.go_back()
    user.page.locator("#swap").wait_for()
    user.button("Swap with my code").click()
    holds(user, **WHOLE)
    user.paste("hello")
    part(user, "#remark").to_contain_text("does not look like a statement, code or an input")


def test_another_statement_clears_the_old_problem_and_a_corrected_one_does_not(visit):
    user = visit(address(**WHOLE))
    paste(user, corrected := STATEMENT.replace("99", "9"), "the statement")
    holds(user, **WHOLE | {"statement": corrected})
    paste(user, code := "def drop(nums):\n    return 0", "your code")
    paste(user, other := STATEMENT.replace("Tallest rise", "Deepest drop"), "the statement")
    holds(user, statement=other, code=code)
    assert WRONG in user.page.locator("#samples option").evaluate_all("a => a.map(o => o.value)")


def test_a_doubt_is_no_accusation_and_valid_settles_it(visit):
    user = visit(address(**WHOLE | {"statement": STATEMENT + UNREAD_LINE}))
    part(user, "#constraints .unread").to_have_text(f"? Not understood: {UNREAD_LINE}")
    part(user, "#constraints .understood").to_have_count(2)
    run(user)
    headline(user).to_contain_text("≠ The answers differ")
    part(user, "#verdict-details").to_contain_text(UNREAD_LINE)
    assert not re.search("✗|Wrong|Failing", user.page.locator(".stage").inner_text())
    paste(user, VALID, "the check of allowed inputs")
    part(user, "#verdict-stale").to_contain_text("the check of allowed inputs has changed")
    run(user)
    headline(user).to_contain_text("✓ Right on all")


def test_a_link_resumes_the_references_run_and_never_runs_by_itself(visit):
    user = visit(address(**WHOLE))
    run(user)
    user.button("Example 1").click()
    user.button("Play the reference").click()
    user.has_code(REFERENCE)
    user.button("Last step").click()
    user.hears("Line 6 returns 3")
    friend = visit("/code?code=")
    requests = friend.collect("request")
    friend.open(user.copy())
    friend.has_code(REFERENCE)
    friend.hears("Nothing is run until you press Run")
    assert not any(request.url.endswith("/api/run") for request in requests)
    run(friend)
    friend.hears("Line 6 returns 3")
    assert friend.marked_line("played") == 6
    assert b"Line 6 of the reference" in friend.export("This step as SVG")[1]
    friend.button("Play yours").click()
    friend.has_code(WRONG)
    friend.hears("rise(nums) is called")


def test_a_teacher_sets_a_problem_with_a_long_link(visit):
    teacher = visit("/code")
    statement = STATEMENT.replace("Return", "This is part of the third week. " * 130 + "Return")
    paste(teacher, statement, "the statement")
    teacher.button("Reference").click()
    paste(teacher, REFERENCE, "the reference")
    teacher.button("Your code").click()
    link = teacher.copy()
    assert "#v1=" in link
    student = visit(link)
    headline(student).to_have_text("Now paste your code, or write it")
    part(student, "#statement-text").to_contain_text("Return the largest rise")
    paste(student, WRONG, "your code")
    run(student)
    headline(student).to_contain_text("✗ Wrong on")
    frame = visit(link.replace("?", "?embed=true&"))
    headline(frame).to_have_text("An embedded page cannot run code")
    part(frame, "#statement-text").to_contain_text("Return the largest rise")


def test_one_of_our_problems_is_chosen_by_number_from_the_list_or_by_its_function(visit):
    user = visit("/code?problem=64&input=[[1,2],[3,4]]")
    part(user, "#problem").to_have_value("min-path-sum")
    run(user)
    user.button("My input").click()
    headline(user).to_contain_text("[[1,2],[3,4]]")
    paste(user, STATEMENT, "the statement")
    holds(user, statement=STATEMENT)
    user.page.locator("#problem").select_option("jump-reach")
    part(user, "#title").to_have_text("Can the last index be reached?")
    user.button("Clear all").click()
    paste(user, code := "def coinChange(coins, amount):\n    return -1", "your code")
    user.button("Run it as Coin change · 322").click()
    headline(user).to_contain_text("✗ Wrong on")
    holds(user, problem="coin-change", code=code)


def test_a_pasted_problem_is_kept_whole_for_the_next_visit(visit):
    user = visit("/code")
    saved = user.page.locator("optgroup[label='Saved in this browser']:not(#samples *) option")
    paste(user, STATEMENT, "the statement")
    paste(user, WRONG, "your code")
    paste(user, REFERENCE, "the reference")
    paste(user, STATEMENT.replace("Tallest rise", "Another rise"), "the statement")
    user.button("Clear all").click()
    user.open("/code?problem=64")
    expect(saved).to_contain_text(["Another rise", "Tallest rise"])
    user.page.locator("#problem").select_option(index=2)
    part(user, "#title").to_have_text("Tallest rise")
    holds(user, **WHOLE)
    expect(saved).to_have_count(2)


def test_code_that_does_not_fit_a_lesson_is_led_here(visit):
    user = visit("/maze?view=code")
    user.run_code(code := "def coinChange(coins, amount):\n    return -1")
    link = user.page.locator("#verdict a[href*='/code']")
    expect(link).to_be_visible()
    user.open(link.get_attribute("href"))
    expect(user.button("Run it as Coin change · 322")).to_be_visible()
    user.has_code(code)


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("reference", "def rise(nums):\n    return (", "line 2"),
        ("reference", "def rise(nums):\n    return 1", "example 1"),
        ("valid", "def valid(nums):\n    return False", "must return True for example 1"),
        ("code", "def rise(nums): return '" + "x" * 20_000, "at most 20,000 characters"),
    ],
    ids=["syntax", "fails", "valid", "huge"],
)
def test_refused_code_is_shown_with_its_message(visit, field, text, message):
    user = visit(address(**WHOLE | {field: text}))
    run(user)
    part(user, "#tabs [aria-pressed=true]").to_have_attribute("value", field)
    part(user, "#code-fault").to_contain_text(message)
    user.page.locator(".cm-content:visible").press("#")
    part(user, "#code-fault").to_be_hidden()


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("statement", STATEMENT + "Much more follows. " * 2_000, "at most 20,000 characters"),
        ("statement", STATEMENT.replace("[1,4,2]", "[1,null,2]"), "not supported"),
        ("input", "nums = [1,", "closing bracket"),
    ],
    ids=["huge", "tree", "input"],
)
def test_refused_text_stays_in_its_field_with_its_message(visit, field, text, message):
    user = visit(address(**WHOLE))
    user.paste(text)
    for _ in range(2):
        part(user, f"#{field}-error").to_contain_text(message)
        part(user, f"#{field}-error").to_be_visible()
        part(user, f"#{field}").to_have_value(text)
        user.has_code(WRONG)
        user = visit(user.copy())


@pytest.mark.parametrize(
    "options", [DESKTOP, SMALL_PHONE | {"color_scheme": "dark"}], ids=["desktop", "dark phone"]
)
def test_it_fits_the_screen_and_is_accessible(visit, options):
    user = visit(
        address(**WHOLE | {"statement": STATEMENT + UNREAD_LINE}, input="[2,1,3]"), **options
    )
    run(user)
    user.button("Play the reference").click()
    user.button("Last step").click()
    user.page.evaluate("scrollTo(0, 0)")
    for selector in ("nav", "#plays", "#sides", ".player"):
        part(user, selector).to_be_in_viewport(ratio=0.99)
    assert user.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    user.finds_the_page_accessible()


def test_the_navigation_keeps_to_one_row_at_every_width(visit):
    user = visit("/code")
    for width in (320, 480, 720, 900, 1200):
        user.page.set_viewport_size({"width": width, "height": 720})
        part(user, "nav a:last-child").to_be_in_viewport(ratio=0.99)
        assert user.page.locator(".masthead").bounding_box()["height"] < 90, width
