import pytest
from playwright.sync_api import expect

from visitor import PHONE

LESSONS = [
    *(
        f"/maze?seed=42&view={view}&step=60"
        for view in ("solve", "build", "race", "walk", "predict")
    ),
    *(f"/jump?view={view}&step=3" for view in ("watch", "walk", "predict")),
    *(f"/jump?goal=last&view={view}&step=3" for view in ("watch", "walk")),
    *(f"/dp?problem=dungeon&view={view}&route=DD&step=5" for view in ("watch", "try", "predict")),
    "/dp?problem=lcs&size=60&seed=1&step=2000",
    "/dp?view=recursion&memo=true&step=16",
    "/dp?problem=knapsack&compare=true&step=26",
    *(f"/map?view={view}&step=30" for view in ("solve", "race", "predict")),
    *(f"/{page}?view=code" for page in ("dp", "maze", "map")),
    "/code",
    "/check",
]
STAGELESS = ["/print?count=1", "/worksheet?count=2&seed=1", "/maze?width=abc"]


def assert_is_accessible_and_does_not_scroll_sideways(user):
    user.finds_the_page_accessible()
    page = user.page
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize("address", [*LESSONS, *STAGELESS])
def test_a_page_is_sound_on_a_dark_phone(visit, address):
    user = visit(address, color_scheme="dark", **PHONE)
    assert_is_accessible_and_does_not_scroll_sideways(user)


@pytest.mark.parametrize("address", STAGELESS)
def test_a_page_without_a_stage_is_sound_on_a_desktop(visit, address):
    assert_is_accessible_and_does_not_scroll_sideways(visit(address))


@pytest.mark.parametrize("address", LESSONS)
def test_a_lesson_is_sound_on_a_desktop_and_its_stage_stays_put(visit, address):
    user = visit(address)
    assert_is_accessible_and_does_not_scroll_sideways(user)
    assert user.page.evaluate("document.documentElement.scrollHeight") <= 768
    expect(user.slider).to_be_in_viewport(ratio=1)
    boxes = []
    for name in ("First step", "Next step", "Last step"):
        user.button(name).click()
        boxes.append([part.bounding_box() for part in (user.page.locator("#picture"), user.slider)])
    assert boxes[0] == boxes[1] == boxes[2]


@pytest.mark.parametrize(
    "address",
    [
        "/dp?problem=dungeon&view=predict",
        "/dp?problem=dungeon&view=recursion",
        "/dp?problem=dungeon&compare=true",
        "/map?view=race",
    ],
)
def test_a_crowded_stage_fits_a_phone(visit, address):
    user = visit(address, **PHONE)
    expect(user.button("Play")).to_be_in_viewport(ratio=1)
    stage, views = (user.page.locator(part).bounding_box() for part in (".stage", "#views"))
    assert views["x"] + views["width"] <= stage["x"] + stage["width"]


@pytest.mark.parametrize("page", ["maze", "map", "jump", "dp", "check"])
def test_a_refused_link_says_why_and_the_script_still_runs(visit, page):
    user = visit(f"/{page}?step=-1")
    expect(user.page.locator("#refusal")).to_contain_text("Step must be 0 or more")
    assert "step=-1" in user.copy()


@pytest.mark.parametrize("page", ["maze", "map", "jump", "dp", "check", "print", "worksheet"])
def test_a_page_says_what_to_try_and_has_help_one_click_away(visit, page):
    user = visit(f"/{page}")
    expect(user.page.get_by_role("banner")).to_contain_text(". Try ")
    user.button("Help").click()
    expect(user.page.get_by_role("dialog").get_by_role("definition").first).to_be_visible()
    user.finds_the_page_accessible()
    user.page.emulate_media(media="print")
    expect(user.page.get_by_role("dialog")).to_be_hidden()


def test_a_long_refusal_on_a_paper_page_fits_a_phone(visit):
    page = visit("/print?entry=6,5&exit=6,5&pattern=a-long-name", **PHONE).page
    refusal, form = (page.locator(part).bounding_box() for part in ("#papers .card", "#inputs"))
    assert refusal["width"] <= form["width"]


def test_a_request_to_another_origin_is_blocked_and_fails_the_test_that_causes_it(visit):
    user = visit("/jump")
    with user.page.expect_console_message():
        address = user.site.replace("127.0.0.1", "localhost")
        user.page.evaluate("address => { new Image().src = address }", address)
    assert "Content Security Policy" in user.troubles.pop()


def test_leaving_for_another_origin_fails_the_test_too(visit):
    user = visit("/jump")
    elsewhere = user.site.replace("127.0.0.1", "localhost") + "/nothing"
    user.page.route(elsewhere, lambda route: route.fulfill(body="Somebody else's page"))
    with user.page.expect_navigation():
        user.page.evaluate("address => { location = address }", elsewhere)
    assert user.troubles.pop() == f"The page left for {elsewhere}."
