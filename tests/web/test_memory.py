"""The allocator is tuned only where it can be. The classroom benchmark measures the effect."""

import sys
from types import SimpleNamespace

import pytest

from webapp import create_app


@pytest.mark.parametrize(
    "ctypes", [None, SimpleNamespace(CDLL=lambda _: object())], ids=["no ctypes", "no mallopt"]
)
def test_the_app_serves_where_the_allocator_cannot_be_tuned(monkeypatch, ctypes):
    monkeypatch.setitem(sys.modules, "ctypes", ctypes)
    assert create_app().test_client().get("/").status_code == 200
