"""Runs the named benchmarks, or all, and prints each figure beside its target."""
import importlib
import os
import sys
import tempfile
from pathlib import Path

from measure import BIN


def main(names: list[str]) -> None:
    os.environ["PATH"] = f"{BIN}:{os.environ['PATH']}"
    os.environ["FI_CARDS"] = "practice"
    for name in names or sorted(path.stem[len("bench_"):] for path in Path(__file__).parent.glob("bench_*.py")):
        print(name)
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            os.environ["XDG_DATA_HOME"] = folder
            os.environ["XDG_CACHE_HOME"] = f"{folder}/.cache"
            for figure in importlib.import_module(f"bench_{name}").run(Path(folder)):
                result = {None: "", True: "met: ", False: "MISSED: "}[figure.met]
                print(f"  {figure.name:<46} {figure.measured:<40} {result}{figure.target}".rstrip(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
