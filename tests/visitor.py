"""A person at the browser, for the journeys."""

import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 720}}
SIDEWAYS_PHONE = PHONE | {"viewport": {"width": 844, "height": 390}}
# The browser itself reports these, and the journeys that cause them expect them.
REFUSED = re.compile(r"status of (400|413|503)|ERR_CONNECTION")

UNTIL_COPIED = """async () => {
    const deadline = performance.now() + 15_000;
    while (!await navigator.clipboard.readText() && performance.now() < deadline);
}"""

expect.set_options(timeout=15_000)


class Visitor:
    def __init__(self, page, site):
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.set_default_timeout(15_000)
        self.page, self.site, self.troubles = page, site, []
        self.has_spoiled_the_tab = False
        self._listeners = []
        self._listen("pageerror", lambda error: self.troubles.append(error.stack))
        self._listen("console", self._hear)
        self._listen("framenavigated", self._notice_leaving)
        self.sentence = page.get_by_role("status")
        self.slider = page.get_by_role("slider", name="Step")
        self.feedback = page.locator("#quiz-feedback")

    def _listen(self, event, listener):
        self.page.on(event, listener)
        self._listeners.append((event, listener))

    def stop_listening(self):
        for event, listener in self._listeners:
            self.page.remove_listener(event, listener)

    def collect(self, event):
        """Return a list that grows with each such event of the page, such as "request"."""
        happenings = []
        self._listen(event, lambda happening: happenings.append(happening))
        return happenings

    def _notice_leaving(self, frame):
        """The security policy reports every other request to the outside as an error."""
        if urlsplit(frame.url).netloc not in ("", urlsplit(self.site).netloc):
            self.troubles.append(f"The page left for {frame.url}.")

    def _hear(self, message):
        if message.type == "error" and not REFUSED.search(message.text):
            self.troubles.append(message.text)

    def open(self, address, ready=True):
        response = self.page.goto(address)
        if ready and response.ok and self.sentence.count():
            self.page.locator("#sentence p, [data-standing=refused]").first.wait_for()

    def take_the_clock(self, **options):
        """The clock belongs to the context, which can then serve no other test."""
        self.has_spoiled_the_tab = True
        self.page.clock.install(**options)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def enter(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Tab")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hears(self, text):
        expect(self.sentence).to_contain_text(text)

    def finds_the_page_accessible(self):
        results = Axe().run(self.page, options={"reporter": "no-passes"})
        assert results.violations_count == 0, results.generate_report()

    def sees_maze(self, width, height):
        expect(self.page.get_by_role("img", name=f"A {width} by {height} maze")).to_be_visible()
        expect(self.page.locator("#progress")).to_be_hidden()

    def is_at(self, step):
        expect(self.slider).to_have_value(str(step))

    def is_answered(self):
        expect(self.page.locator("[data-standing=asking]")).to_have_count(0)

    def address_has(self, part):
        """Wait for the address, and also for the answer, which comes later."""
        expect(self.page).to_have_url(re.compile(re.escape(part) + "(&|#|$)"))
        self.is_answered()

    @property
    def url(self):
        """Ask the page for its address, since Playwright's own copy can lag a moment behind."""
        return self.page.evaluate("location.href")

    @property
    def parameters(self):
        return dict(parse_qsl(urlsplit(self.url).query))

    def copy(self, name="Copy link"):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.button(name).click()
        # The word "Copied" may be gone already, or left from the last click, so wait for the
        # clipboard.
        self.page.evaluate(UNTIL_COPIED)
        return self.page.evaluate("navigator.clipboard.readText()")

    def picture(self):
        self.page.mouse.move(0, 0)
        return self.page.locator("#picture").screenshot()

    def export(self, item):
        self.page.get_by_text("Export", exact=True).click()
        with self.page.expect_download() as download:
            self.page.locator("#export").get_by_text(item, exact=True).click()
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()

    def choose_file(self, label, data):
        self.field(label).set_input_files(
            {"name": "mine.txt", "mimeType": "text/plain", "buffer": data}
        )

    def drop_file(self, *texts):
        script = """texts => {
            const carried = new DataTransfer();
            for (const text of texts) carried.items.add(new File([text], 'mine.txt'));
            return carried;
        }"""
        self.page.dispatch_event(
            "#picture", "drop", {"dataTransfer": self.page.evaluate_handle(script, list(texts))}
        )

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.press("ControlOrMeta+v")

    def has_code(self, code):
        # A plain string would be compared without its indentation.
        lines = [re.compile(f"^{re.escape(line)}$") for line in code.split("\n")]
        expect(self.page.locator(".cm-line:visible")).to_have_text(lines)

    def write_code(self, code):
        self.field("Your code").press("ControlOrMeta+a")
        self.paste(code)
        self.has_code(code)

    def run_code(self, code):
        self.write_code(code)
        self.button("Run my code").click()

    def marked_line(self, kind):
        """The number of the editor's `played` or `fault` line."""
        script = "(lines, kind) => lines.findIndex((line) => line.classList.contains(kind)) + 1"
        return self.page.locator(".cm-line:visible").evaluate_all(script, kind) or None

    def maze_point(self, x, y):
        """Where the centre of a maze's cell is on screen."""
        script = """([x, y]) => {
            const matrix = document.querySelector('#board .overlay').getScreenCTM();
            const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(matrix);
            return [point.x, point.y];
        }"""
        return self.page.evaluate(script, [x, y])

    def drag(self, *points, release=True):
        """Drag with a finger on a phone, and otherwise with the mouse."""
        self.has_spoiled_the_tab |= not release
        if self.page.evaluate("navigator.maxTouchPoints"):
            return self.touch(*([point] for point in points), release=release)
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point, steps=2)
        return self.page.mouse.up() if release else None

    def touch(self, *moments, release=True):
        session = self.page.context.new_cdp_session(self.page)
        for number, fingers in enumerate([*moments, []] if release else moments):
            kind = "touchEnd" if not fingers else "touchMove" if number else "touchStart"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def dp_cell(self, panel, i, j):
        return self.page.locator(f'#{panel}-panel [data-i="{i}"][data-j="{j}"]')

    def jump_cell(self, index):
        return self.page.locator(f'#strip [data-index="{index}"]')
