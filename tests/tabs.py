"""Browser tabs that tests take in turn.

A new tab starts a process, and has to fetch and compile our scripts. That costs more than most
tests do, so a used tab is wiped and handed on. Each tab has a browser context to itself.
"""

import json
from collections import defaultdict
from contextlib import contextmanager

from visitor import Visitor


class Tab:
    def __init__(self, browser, options):
        self.page = browser.new_context(**options).new_page()
        self._options = options
        self._devtools = self.page.context.new_cdp_session(self.page)

    def hold_back_hints(self, is_held):
        """Each failing run starts a search for a hint, which takes a second of processor time."""
        if is_held:
            self._devtools.send("Fetch.enable", {"patterns": [{"urlPattern": "*/api/hint"}]})
        else:
            self._devtools.send("Fetch.disable")

    def wipe(self):
        """Undo all that a test may have done to the tab, except that it keeps its cache."""
        page = self.page
        for other in page.context.pages[1:]:
            other.close()
        # A page may save its code as it closes, so it is left before the storage is cleared.
        page.goto("about:blank")
        storage = {"origin": self._options["base_url"], "storageTypes": "local_storage"}
        self._devtools.send("Storage.clearDataForOrigin", storage)
        self._devtools.send("Page.resetNavigationHistory")
        page.unroute_all(behavior="ignoreErrors")
        page.emulate_media(media="null")
        if page.viewport_size != self._options["viewport"]:
            page.set_viewport_size(self._options["viewport"])
        page.mouse.move(0, 0)


class Tabs:
    def __init__(self, browser):
        self._browser = browser
        self._unused = defaultdict(list)

    @contextmanager
    def visitor(self, options, hints):
        """Give a visitor in a blank tab, with no history and an empty storage."""
        unused = self._unused[json.dumps(options, sort_keys=True)]
        tab = unused.pop() if unused else Tab(self._browser, options)
        tab.hold_back_hints(not hints)
        visitor = Visitor(tab.page, options["base_url"])
        yield visitor
        visitor.stop_listening()
        if visitor.has_spoiled_the_tab:
            tab.page.context.close()
        else:
            tab.wipe()
            unused.append(tab)
