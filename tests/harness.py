"""Runs the built commands as a user would, and checks JSON against schemas/."""
import functools
import json
import os
import subprocess
from pathlib import Path

import jsonschema

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("FI_BUILD", ROOT / "build"))
FIXTURES = ROOT / "tests" / "fixtures"
SANITIZED = bool(os.environ.get("FI_SANITIZED"))
SANITIZER_STATUS = 99


@functools.cache
def validator(name):
    schemas = {path.name: json.loads(path.read_text()) for path in (ROOT / "schemas").glob("*.json")}
    schema = schemas[f"{name}.schema.json"]
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema, resolver=jsonschema.RefResolver("", schema, store=schemas))


def check_schema(value, name):
    """Fails unless `value` fits schemas/NAME.schema.json. Returns it."""
    validator(name).validate(value)
    return value


class Shell:
    def __init__(self, folder):
        self.folder = folder
        self.env = {
            "PATH": f"{BUILD / 'bin'}:{os.environ['PATH']}",
            "HOME": str(folder / ".home"),
            "LC_ALL": "C.UTF-8",
            "ROOT": str(ROOT),
            "FIXTURES": str(FIXTURES),
            "GCOV_ERROR_FILE": os.devnull,  # a test's full disk is full for gcov too
            "ASAN_OPTIONS": f"exitcode={SANITIZER_STATUS}",
            "UBSAN_OPTIONS": f"exitcode={SANITIZER_STATUS}",
            "LSAN_OPTIONS": f"suppressions={ROOT / 'tests' / 'leaks.supp'}:print_suppressions=0",
        }

    def env_for(self, command):
        # LeakSanitizer cannot work in a process that is being traced.
        traced = {"ASAN_OPTIONS": f"exitcode={SANITIZER_STATUS}:detect_leaks=0"}
        return self.env | traced if "strace" in command else self.env

    def __call__(self, command, status=0, stdin="", timeout=1200):
        """Runs a bash command line, and fails unless it exits with `status` (None for any)."""
        env = self.env_for(command)
        done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=self.folder, env=env, input=stdin,
                              capture_output=True, encoding="utf-8", errors="surrogateescape", timeout=timeout)
        assert "Sanitizer" not in done.stderr and "runtime error:" not in done.stderr, done.stderr
        assert status in (None, done.returncode), f"{command}\nexit {done.returncode}\n{done.stdout}{done.stderr}"
        return done

    def json_lines(self, command, schema, **options):
        """The lines of the command's output, each checked against the schema."""
        return [check_schema(json.loads(line), schema) for line in self(command, **options).stdout.splitlines()]

    def json(self, command, schema, **options):
        (only,) = self.json_lines(command, schema, **options)
        return only

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    def read(self, name):
        return (self.folder / name).read_text()


def standing_moves(text):
    """The moves of a saved game that no undo has taken back."""
    moves = []
    for action in check_schema(json.loads(text), "saved-game")["log"]:
        del action["seal"]
        if action["do"] == "undo":
            moves.pop()
        else:
            moves.append(action)
    check_schema({"seats": [], "moves": moves}, "position")
    return moves
