import pytest
from playwright.sync_api import expect

from solutions import right

SHORT_FIRST = "/jump?goal=last&a=2,3,1,1,4"
STUCK = "/jump?goal=last&a=3,2,1,0,4"


def brackets(user):
    return user.page.locator(".bracket text")


def test_the_sweep_finds_each_range_and_then_a_route(visit):
    user = visit(SHORT_FIRST)
    for sentence, labels in [
        ("Index 0 can jump as far as 0 + 2 = 2. That is the new reach.", ["0 jumps", "reach = 2"]),
        ("The reach is 2, so indices 1 to 2 take 1 jump.", ["0 jumps", "1 jump"]),
        ("1 + 3 = 4. That is the new reach.", ["0 jumps", "1 jump", "reach = 4"]),
        ("2 + 1 = 3, which is no farther. The reach stays 4.", ["0 jumps", "1 jump", "reach = 4"]),
        ("So the last index takes 2 jumps.", ["0 jumps", "1 jump", "2 jumps"]),
        ("Jump 1 of 2: from 0, 1 forward to 1.", ["0 jumps", "1 jump", "2 jumps"]),
        ("to 4, the last index. No route is shorter.", ["0 jumps", "1 jump", "2 jumps"]),
    ]:
        user.button("Next step").click()
        user.hears(sentence)
        expect(brackets(user)).to_have_text(labels)
    expect(user.page.locator(".cell.route .corner")).to_have_text(["0", "1", "4"])
    expect(user.page.locator("#frontier .chip")).to_have_text(["jumps = 2", "end = 4", "reach = 4"])
    assert user.copy("Copy jumps") == "[1,3]"
    drawing = user.export("This step as SVG")[1].decode()
    assert ">2 jumps<" in drawing
    assert "seen before" not in drawing


@pytest.mark.parametrize(
    ("address", "sentence", "heading"),
    [
        (STUCK, "No jump lands past index 3, which holds 0", "No route to the last index"),
        ("/jump?goal=last&a=0", "Index 0 is the last index", "Shortest route · 0 jumps"),
        ("/jump?goal=last&a=0,1", "No jump lands past index 0", "No route to the last index"),
        ("/jump?goal=last&a=9,0", "1 forward to 1, the last index", "Shortest route · 1 jump"),
    ],
)
def test_the_last_step_gives_the_answer(visit, address, sentence, heading):
    user = visit(f"{address}&step=99")
    user.hears(sentence)
    expect(user.page.get_by_role("heading", name=heading)).to_be_visible()


def test_the_name_of_each_goal_stands_on_one_line(visit, device):
    user = visit("/jump", **device)
    count_lines = """(labels) => labels.map((label) => {
        const text = new Range();
        text.selectNode(label.lastChild);
        return text.getClientRects().length;
    })"""
    assert user.page.locator(".goals label").evaluate_all(count_lines) == [1, 1, 1]


def test_a_change_of_goal_keeps_your_array_and_replaces_an_example(visit):
    user = visit("/jump")
    user.field("Reach the last index").check()
    user.hears("Index 0 takes no jump")
    expect(user.page.get_by_text("Always jumping as far as you can")).to_be_visible()
    expect(user.field("Start index")).to_be_hidden()
    user.enter("Jump lengths", "1 2 0 3")
    expect(user.page.locator("#jumps")).to_have_text("[1,2]")
    user.jump_cell(0).click()
    user.field("Value at index 0").fill("3")
    user.press("Enter")
    expect(user.page.locator("#jumps")).to_have_text("[3]")
    user.field("Leave the array").check()
    expect(user.page.locator("#jumps")).to_have_text("[-3]")
    expect(user.field("Start index")).to_have_value("0")
    user.enter("Start index", "1")
    user.field("Reach the last index").check()
    user.address_has("goal=last")
    user.field("Leave the array").check()
    expect(user.field("Start index")).to_have_value("1")


def test_a_walk_by_click_button_and_key(visit, device):
    user = visit("/jump?goal=last&a=2,3,0,1,4&view=walk", **device)
    user.jump_cell(3).click()
    user.hears("After 0 jumps you are at index 0, which holds 2. You can land on any index from 1")
    user.jump_cell(2).click()
    user.hears("You are stuck. Undo")
    user.button("Undo").click()
    user.press("1")
    user.button("Longer →").click()
    user.button("Jump").click()
    user.hears("at index 3, which holds 1. You can land only on index 4.")
    user.press("ArrowRight", "ArrowUp")
    user.hears("You are on the last index after 3 jumps. The shortest way takes 2")
    user.address_has("moves=1,2,1")


def test_a_walks_link_holds_long_jumps_and_stops_at_one_that_cannot_be_made(visit):
    user = visit(f"/jump?goal=last&a={'12,' * 29}0&view=walk&moves=12,11,13")
    user.hears("After 2 jumps you are at index 23")


def test_predict_names_each_slip(visit):
    user = visit(f"{STUCK}&view=predict")

    def answer(text, feedback):
        user.field("Your answer").fill(text)
        user.press("Enter")
        expect(user.feedback).to_contain_text(feedback)

    answer("0", "That is the reach so far")
    answer("3", "Right. max(0, 0 + 3) = 3.")
    answer("stuck", "can land past index 0")
    answer("3", "Right. It ends at the reach, 3.")
    answer("2", "2 is the jump's length")
    answer("5", "starts from index 1, not from the reach")
    user.jump_cell(3).click()
    expect(user.feedback).to_contain_text("Right. max(3, 1 + 2) = 3.")
    user.slider.fill("5")
    answer("4", "A new range needs a jump that lands past index 3")
    user.button("There is none").click()
    user.hears("The last index cannot be reached")


def test_the_largest_array_draws_only_what_is_in_sight(visit):
    user = visit("/jump?goal=last")
    user.enter("Jump lengths", ",".join(["5000"] * 10_000))
    expect(user.page.locator("#jumps")).to_have_text("[5000,4999]")
    user.slider.fill("2500")
    user.hears("Index 2498 can jump as far as 2498 + 5000 = 7498")
    expect(user.page.locator(".cell.current")).to_be_in_viewport()
    expect(user.page.locator(".cut-off path")).to_have_count(2)
    assert user.page.locator("#strip *").count() < 300


def test_your_code_is_judged_on_either_problem(visit):
    user = visit("/jump?goal=last&view=code")
    headline = user.page.locator("#verdict-headline")
    user.button("Run my code").click()
    expect(headline).to_contain_text("✗")
    user.write_code(right("jump-reach", "the goal moves back").code)
    user.button("Can it be reached? · 55").click()
    user.address_has("problem=jump-reach")
    user.button("Run my code").click()
    expect(headline).to_contain_text("✓")
    expect(visit(user.copy()).field("Can it be reached? · 55")).to_be_checked()
    user.field("Reach a 0").check()
    user.address_has("goal=zero")
    assert "problem" not in user.parameters
    expect(user.field("Can it be reached? · 55")).to_be_hidden()
