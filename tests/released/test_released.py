"""What commit 6f1f7fa answered, which every later release must answer too."""

import json

import pytest

from released import asking

PINNED = json.loads(asking.PINNED.read_text())


@pytest.mark.parametrize("request_", asking.REQUESTS, ids=lambda request: request[:70])
def test_the_public_fields(site, request_):
    assert asking.public_answer(site, request_) == PINNED[request_]


@pytest.mark.parametrize("download", asking.DOWNLOADS)
def test_the_files(site, download):
    assert asking.digest(site, download) == PINNED[download]


def test_the_step_and_length_at_which_links_open(site, visit):
    page = visit("/jump").page
    opened = {link: asking.opening(page, site, link) for link in asking.LINKS}
    assert opened == {link: PINNED[link] for link in asking.LINKS}
