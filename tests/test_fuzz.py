"""Replays each fuzz target's seeds, and the inputs of the faults that fuzzing found."""
import pytest

from harness import BUILD, ROOT

FUZZ = ROOT / "tests" / "fuzz"


@pytest.mark.parametrize("name", sorted(path.stem[len("fuzz_"):] for path in FUZZ.glob("fuzz_*.c")))
def test_replay(sh, name):
    count = len(list((FUZZ / "corpus" / name).iterdir()))
    assert count and int(sh(f"'{BUILD}/tests/fuzz_{name}' '{FUZZ}/corpus/{name}'/*").stdout) == count
