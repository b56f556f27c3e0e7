"""Pictures, GIFs, embeds and the projector. Pillow opens the files, as an independent reader."""

import re
from io import BytesIO
from itertools import cycle
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageSequence
from playwright.sync_api import expect

from visitor import DESKTOP, SIDEWAYS_PHONE

SCENES = [
    "/maze?seed=42&solver=astar&step=60&zoom=2,5,9",
    "/map?view=race&step=40",
    "/jump?step=3",
    "/dp?view=recursion&step=21",
    "/dp?problem=lcs&a=%3Cb%3E%01&b=b%26&step=11",
    "/check?step=40",
]
FRAME = {"viewport": {"width": 480, "height": 360}}
HEAP_QUESTION = "/map?view=predict&diagonals=true&solver=astar&step=12"
ALL_FIT = "parts => parts.every((part) => part.scrollWidth <= part.clientWidth)"


def share_that_differs(exported, user):
    """Return the share of pixels in which the export differs from the screen.

    Both are blurred first, since edges may fall on different pixels.
    """
    stage = user.page.locator(".stage").bounding_box()
    screen = Image.open(BytesIO(user.page.screenshot())).convert("RGB")
    scale, shares = exported.width / (stage["width"] - 2), []
    for part in ("#picture", "#sentence"):
        x, y, width, height = user.page.locator(part).bounding_box().values()
        left, top = x - stage["x"] - 1, y - stage["y"] - 1
        seen = screen.crop((x, y, x + width, y + height))
        box = [side * scale for side in (left, top, left + width, top + height)]
        copy = exported.convert("RGB").crop(box).resize(seen.size)
        blurred = [image.filter(ImageFilter.BoxBlur(2)) for image in (seen, copy)]
        levels = ImageChops.difference(*blurred).convert("L").histogram()
        shares.append(sum(levels[48:]) / sum(levels))
    return max(shares)


@pytest.mark.parametrize(("address", "scheme"), list(zip(SCENES, cycle(["light", "dark"]))))
def test_a_step_leaves_as_it_looks(visit, address, scheme):
    user = visit(address, color_scheme=scheme)
    name, png = user.export("This step as PNG")
    assert re.fullmatch(r"[a-z]+-step-\d+\.png", name)
    assert share_that_differs(Image.open(BytesIO(png)), user) < 0.004

    svg = user.export("This step as SVG")[1]
    words = "".join(text.text or "" for text in ElementTree.fromstring(svg).iterfind(".//{*}text"))
    sentence = user.sentence.inner_text().replace("\x01", "\ufffd")
    assert "".join(sentence.split()) in words.replace(" ", "")
    assert not re.search(rb"class=|style=|var\(|foreignObject|http://127", svg)

    user.press("Home")
    assert share_that_differs(Image.open(BytesIO(png)), user) > 0.004


def exported_texts(user):
    """Return the attributes of each text, from where it first appears."""
    svg = ElementTree.fromstring(user.export("This step as SVG")[1])
    return {text.text: text.attrib for text in reversed(svg.findall(".//{*}text"))}


def test_an_export_keeps_struck_out_numbers_and_spaces(visit):
    user = visit("/map?view=race&diagonals=true&solver=astar&rival=dijkstra&step=25")
    assert user.page.locator(".heap td").evaluate_all(ALL_FIT)
    add_chip = "legend => legend.insertAdjacentHTML('beforeend', '<b class=chip>a  b</b>')"
    user.page.locator(".legend:visible").evaluate(add_chip)
    texts = exported_texts(user)
    assert texts["16.66"]["text-decoration"] == "line-through"
    assert texts["a  b"]["{http://www.w3.org/XML/1998/namespace}space"] == "preserve"


def test_an_exported_fault_has_no_button(visit):
    user = visit("/check?fault=1")
    label = user.page.locator("#edit-fault").inner_text()
    assert label.startswith("Edit line")
    assert label not in exported_texts(user)


def test_a_run_of_your_code_leaves_as_it_looks(visit):
    user = visit("/dp?view=code")
    user.button("Run my code").click()
    user.hears("The right value is 1")
    # Controls are not exported, and these tabs lie inside the picture, so they are hidden.
    user.page.locator("#plays").evaluate("tabs => tabs.style.visibility = 'hidden'")
    png = user.export("This step as PNG")[1]
    assert share_that_differs(Image.open(BytesIO(png)), user) < 0.004


def test_a_gif_has_a_frame_for_each_step_and_the_player_is_put_back(visit):
    user = visit("/jump?a=2,3,7,1,2,0,2,8,9&step=2")
    name, data = user.export("The run as a GIF")
    user.is_at(2)
    gif = Image.open(BytesIO(data))
    assert (name, gif.n_frames, gif.info["loop"]) == ("jump.gif", 6, 0)
    for step, frame in enumerate(ImageSequence.Iterator(gif)):
        user.slider.fill(str(step))
        assert share_that_differs(frame, user) < 0.004


def test_a_long_run_is_sampled_and_can_be_cancelled(visit):
    user = visit("/maze?seed=42&step=7")
    saved = user.collect("download")
    user.page.get_by_text("Export", exact=True).click()
    user.button("The run as a GIF").click()
    expect(user.page.locator("#gif-status")).to_contain_text("of 120, spread over 324 steps")
    user.button("Cancel").click()
    user.address_has("step=7")
    user.is_at(7)
    assert saved == []


def test_a_picture_that_is_out_of_date_does_not_leave(visit):
    user = visit("/jump")
    user.enter("Jump lengths", "1,x")
    user.page.get_by_text("Export", exact=True).click()
    user.button("This step as PNG").click()
    expect(user.page.locator("#remark")).to_contain_text("Nothing was exported")


def test_the_html_to_embed_plays_in_another_page_and_links_back(visit):
    user = visit("/maze?seed=42&view=predict&step=173")
    user.page.get_by_text("Export", exact=True).click()
    user.button("Embed…").click()
    html = user.copy("Copy the HTML")
    user.page.route("**/blog", lambda route: route.fulfill(body=html, content_type="text/html"))
    user.page.goto(f"{user.site}/blog")
    frame, entries = user.page.frame_locator("iframe"), user.page.evaluate("history.length")
    frame.get_by_role("button", name="11,10").click()
    expect(frame.locator("#quiz-score")).to_have_text("Score 1 of 1")
    expect(frame.get_by_role("navigation")).to_be_hidden()
    back = frame.get_by_role("link", name="Open in Wayout")
    expect(back).to_have_attribute("href", re.compile(r"/maze\?width=.*view=predict&step=174$"))
    assert user.page.evaluate("history.length") == entries


@pytest.mark.parametrize("address", [*SCENES, HEAP_QUESTION, "/dp?view=predict&step=4"])
def test_an_embed_fills_the_smallest_frame(visit, address):
    user = visit(f"{address}&embed=true", **FRAME)
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert user.page.evaluate(size) == [480, 360]
    for part in (user.sentence, user.slider, user.page.locator("#full-page")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert user.page.locator("#picture").bounding_box()["height"] > 180
    if "predict" in address:
        assert user.page.locator("#quiz-prompt").bounding_box()["height"] < 24


def test_an_embed_leaves_the_wheel_to_its_page_and_does_not_draw(visit):
    user = visit("/map?step=9&embed=true", **FRAME)
    before = user.maze_point(3, 1)
    user.drag(before, user.maze_point(8, 1))
    wheel = "board => board.dispatchEvent(new WheelEvent('wheel', {deltaY: -99, cancelable: true}))"
    assert user.page.locator("#board").evaluate(wheel)
    assert user.maze_point(3, 1) == before
    user.is_at(9)


def test_a_clicker_steps_even_from_the_field_for_an_answer(visit):
    user = visit("/jump?view=predict&step=2")
    user.field("Your answer").click()
    for key, step in (("PageDown", 3), ("PageDown", 4), ("PageUp", 3)):
        user.press(key)
        user.is_at(step)


def test_full_screen_can_keep_the_code_and_the_queue(visit):
    user = visit("/maze?seed=42&step=60")
    user.button("Full screen").click()
    expect(user.page.locator("#code")).to_be_hidden()
    user.button("With the code").click()
    for kept in ("#code .lit", "#frontier", "#picture"):
        expect(user.page.locator(kept)).to_be_in_viewport(ratio=0.99)
    expect(user.page.locator("#inputs")).to_be_hidden()


MISPLACED_IN_FULL_SCREEN = """() => {
    const stage = document.querySelector('.stage').getBoundingClientRect();
    const seen = (which) =>
        [...document.querySelectorAll(which)].filter((part) => part.checkVisibility());
    const cut = seen('.stage-head button').filter((button) =>
        button.getBoundingClientRect().right > stage.right ||
        button.scrollWidth > button.clientWidth);
    const isBesideNothing = stage.width < innerWidth && !seen('#code, .code-editor').length;
    return [...cut.map((button) => button.id || button.value), ...isBesideNothing ? ['stage'] : []];
}"""


@pytest.mark.parametrize("address", ["/maze?seed=42", "/map", "/jump", "/dp"])
def test_every_view_fits_the_full_screen_with_the_code(visit, address):
    user = visit(address)
    user.button("Full screen").click()
    user.button("With the code").click()
    for tab in user.page.locator("#views button:not([hidden])").all():
        tab.click()
        user.is_answered()
        assert user.page.evaluate(MISPLACED_IN_FULL_SCREEN) == [], tab.text_content()


@pytest.mark.parametrize("device", [DESKTOP, SIDEWAYS_PHONE], ids=["desktop", "phone"])
def test_a_crowded_full_screen_shows_the_whole_table_and_question(visit, device):
    user = visit("/dp?problem=knapsack&compare=true&step=25", **device)
    user.button("Full screen").click()
    expect(user.page.locator("#table-panel .cell")).to_have_count(40)

    user.button("Predict").click()
    check = user.button("Check")
    for part in (user.page.locator("#quiz-prompt"), check, user.button("Skip")):
        expect(part).to_be_in_viewport(ratio=0.99)
    before = check.bounding_box()
    user.button("left").click()
    check.click()
    expect(user.feedback).to_have_class("wrong")
    assert check.bounding_box() == before


def test_the_cells_under_a_tree_stay_readable_on_a_sideways_phone(visit):
    user = visit("/dp?problem=house-robber&view=recursion&step=12", **SIDEWAYS_PHONE)
    assert user.dp_cell("table", 0, 1).bounding_box()["height"] > 22
    expect(user.page.locator("#card-statement")).to_be_visible()


def test_the_player_stays_on_a_small_full_screen_after_a_run(visit):
    user = visit("/code", viewport={"width": 844, "height": 390})
    user.button("Run my code").click()
    user.hears("Line 7 writes")
    user.button("Full screen").click()
    expect(user.slider).to_be_in_viewport(ratio=1)


def test_a_question_mark_lists_the_keys_unless_it_is_typed(visit):
    user = visit("/maze?seed=42&step=5")
    user.press("?")
    expect(user.page.get_by_role("dialog")).to_contain_text("PageDown")
    user.press("ArrowRight", "Escape")
    user.is_at(5)
    user.field("Seed").press("?")
    expect(user.page.get_by_role("dialog")).to_be_hidden()


def test_a_lesson_is_printed_light_and_without_its_controls(visit):
    pictures = []
    for scheme in ("light", "dark"):
        user = visit("/map?step=30", color_scheme=scheme)
        user.page.emulate_media(media="print")
        expect(user.slider).to_be_hidden()
        user.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        pictures.append(user.picture())
    assert pictures[0] == pictures[1]
