"""Runs the cmocka programs of tests/unit."""
import pytest

from harness import BUILD, ROOT


@pytest.mark.parametrize("name", sorted(path.stem for path in (ROOT / "tests" / "unit").glob("test_*.c")))
def test_module(sh, name):
    assert "PASSED" in sh(f"'{BUILD}/tests/{name}'").stderr
