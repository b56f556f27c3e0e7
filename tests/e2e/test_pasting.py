from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from leetcode import EXAMPLES


def field(user, name):
    return user.page.locator(f"#inputs [name={name}]")


def paste_over(user, name, text):
    field(user, name).select_text()
    field(user, name).focus()
    user.paste(text)


def values_of(user, names):
    return {name: field(user, name).input_value() for name in names}


def holds(user, values, standing="agrees"):
    for name, value in values.items():
        expect(field(user, name)).to_have_value(value)
    expect(user.page.locator("#lesson")).to_have_attribute("data-standing", standing)


def is_mended_at(user, name, text):
    expect(field(user, name)).to_have_attribute("aria-invalid", "true")
    field(user, name).fill(text)
    holds(user, {name: text})


def links_to(user, values):
    for name, value in values.items():
        user.page.wait_for_function(
            "([name, value]) => new URLSearchParams(location.search).get(name) === value",
            arg=[name, value],
        )


# The routes' tests paste every example, so one for each set of fields is enough here.
@pytest.mark.parametrize(
    "case", {(one.page, *one.fields): name for name, one in EXAMPLES.items()}.values()
)
def test_leetcodes_form_fills_the_fields_from_beside_them_or_from_any(visit, case):
    example = EXAMPLES[case]
    user = visit(f"/{example.page}?{urlencode(example.choice)}")
    before = values_of(user, example.fields)
    for name in [None, *example.fields] if len(example.fields) > 1 else [None]:
        if name:
            paste_over(user, name, example.as_test_case if name == "b" else example.as_shown)
        else:
            user.paste(example.as_shown)
        links_to(user, example.fields)
        user.page.locator("#remark-action", has_text="Undo").click()
        holds(user, before)


def test_a_grid_keeps_the_text_that_was_pasted_into_it(visit):
    example = EXAMPLES["obstacles"]
    user = visit("/dp?problem=obstacles")
    paste_over(user, "grid", example.as_shown)
    links_to(user, example.fields)
    holds(user, {"grid": example.as_shown})


@pytest.mark.parametrize(
    ("problem", "name", "text", "values"),
    [
        ("min-path-sum", "grid", "grid = [[1,2],[3,4]]", {"grid": "[[1,2],[3,4]]"}),
        ("coin-change", "coins", "coins = [3,4]", {"coins": "[3,4]", "amount": "11"}),
        ("lcs", "a", 'word1 = "horse", word2 = "ros"', {"a": "horse", "b": "ros"}),
    ],
)
def test_a_whole_value_replaces_a_field_that_was_not_selected(visit, problem, name, text, values):
    user = visit(f"/dp?problem={problem}")
    field(user, name).click()
    user.paste(text)
    links_to(user, values)


def test_two_texts_are_pasted_one_by_one(visit):
    user = visit("/dp?problem=lcs&a=x&b=y")
    paste_over(user, "a", 'text1 = "cart"')
    holds(user, {"a": "cart", "b": "y"})
    paste_over(user, "b", 'text2 = "cat"')
    holds(user, {"a": "cart", "b": "cat"})


def test_a_refused_paste_replaces_nothing(visit):
    user = visit("/dp?problem=unique-paths&m=4&n=5")
    paste_over(user, "n", "m = 3, n = 7000")
    expect(user.page.locator("#remark")).to_contain_text("n must be between 1 and 300")
    holds(user, {"m": "4", "n": "5"})
    user.button("Edit it here").click()
    holds(user, {"m": "3", "n": "7000"}, "refused")
    is_mended_at(user, "n", "7")

    field(user, "n").blur()
    user.paste("m = 9000, n = 2")
    user.button("Edit it here").click()
    holds(user, {"m": "9000", "n": "2"}, "refused")


@pytest.mark.parametrize("name", ["input", "m"])
def test_the_whole_input_of_a_refused_link_is_spread_over_the_fields(visit, name):
    user = visit(f"/dp?problem=unique-paths&{urlencode({name: 'm = 3, n = 7000'})}")
    holds(user, {"m": "3", "n": "7000"}, "refused")
    is_mended_at(user, "n", "7")


def test_an_input_that_the_history_brings_back_does_not_override_typing(visit):
    user = visit("/jump?a=1,2,3&start=0")
    user.page.evaluate("""() => {
        history.pushState(null, '', '?start=0&input=x');
        dispatchEvent(new PopStateEvent('popstate'));
    }""")
    is_mended_at(user, "a", "1,1")


def test_part_of_an_input_leaves_the_rest(visit):
    user = visit("/jump?a=1,2,3&start=0")
    paste_over(user, "a", "nums = [4,5,6,7]")
    links_to(user, {"a": "[4,5,6,7]", "start": "0"})

    user.enter("Start index", "3")
    links_to(user, {"start": "3"})
    paste_over(user, "a", "Input: nums = [1,0]")
    holds(user, {"a": "[1,0]", "start": "3"}, "refused")
    is_mended_at(user, "start", "1")


@pytest.mark.parametrize(
    ("address", "name", "text", "label", "other"),
    [
        ("/dp?problem=min-path-sum", "grid", "12\n34", "One digit a cell", "[[1,2],[3,4]]"),
        ("/jump", "a", "1,200\n3\n2,500", "Read it as one", "[1200,3,2500]"),
    ],
)
def test_the_other_reading_is_one_click_away(visit, address, name, text, label, other):
    user = visit(address)
    paste_over(user, name, text)
    user.button(label).click()
    links_to(user, {name: other})
    expect(user.page.locator("#warnings")).to_be_empty()
