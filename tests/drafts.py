"""What the tests of fi-draft share, with fi-draft(5)'s hashes and shuffle written a second time."""
import hashlib
import json
import struct
import unicodedata
from collections import Counter

from harness import ROOT

PRACTICE = [[cell.strip() for cell in line.split("|")]
            for line in (ROOT / "cards/practice/set.yaml").read_text().splitlines() if " | " in line]
STANDARD = [row[0] for row in PRACTICE if row[4] == "standard"]
PLAYSET = {row[0]: 2 if row[4] == "standard" else 1 for row in PRACTICE}


def write_pool(sh, copies):
    sh.write("pool.txt", "".join(f"{count} {name}\n" for name, count in copies.items()))


def in_key_order(copies):
    def key(name):
        return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.lower().replace("œ", "oe"))))

    return sorted(Counter(copies).elements(), key=key)


def counter(cards):
    return Counter({card["name"]: card["count"] for card in cards})


class Draft:
    """A draft in d.draft, on the practice set unless `options` name another."""

    def __init__(self, sh, options=None, file="d.draft"):
        self.sh, self.file = sh, file
        if options is not None:
            cards = "" if "--cards" in options else "--cards practice"
            self.begun = self.change("new", f"{options} {cards}")

    def run(self, command, options="", **how):
        return self.sh(f"fi-draft {command} {self.file} {options}", **how)

    def change(self, command, options=""):
        return self.sh.json(f"fi-draft {command} {self.file} {options} --json", "draft-status")

    def status(self):
        return self.change("status")

    def show(self, options=""):
        return self.sh.json(f"fi-draft show {self.file} {options} --json", "draft-show")

    def verify(self, options="", status=0):
        return self.sh.json(f"fi-draft verify {self.file} {options} --json", "draft-verify", status=status)

    def cards(self, options):
        return counter(json.loads(self.run("export", f"{options} --json").stdout)["cards"])

    def log(self):
        return [json.loads(line) for line in self.run("export", "--log --json").stdout.splitlines()]

    def bytes(self):
        return (self.sh.folder / self.file).read_bytes()

    def finish(self):
        for seat in self.status()["seats"]:
            if not seat["bot"]:
                self.run("replace", f"--seat {seat['seat']} --bot")

    def assert_whole(self):
        """The piles and the rest add up to the pool, and it verifies."""
        seats = self.verify()["seats"]
        piles = sum((self.cards(f"--seat {seat['seat']}") for seat in seats), Counter())
        assert piles + self.cards("--rest") == self.cards("--all")


def encoded(value):
    if isinstance(value, dict):
        return struct.pack(">cI", b"m", len(value)) + b"".join(encoded(key) + encoded(value[key]) for key in value)
    if isinstance(value, list):
        return struct.pack(">cI", b"l", len(value)) + b"".join(map(encoded, value))
    if value is None:
        return struct.pack(">cI", b"n", 0)
    text = (value if isinstance(value, str) else json.dumps(value)).encode()
    return struct.pack(">cI", b"t", len(text)) + text


def resealed(draft):
    """The parsed file with every hash worked out afresh, as a careful forger would."""
    seal = commitment = hashlib.sha256(encoded(draft["setup"])).hexdigest()
    log = []
    for event in draft["log"]:
        bare = {key: value for key, value in event.items() if key != "seal"}
        seal = hashlib.sha256((seal + json.dumps(bare, separators=(",", ":"), ensure_ascii=False)).encode())
        seal = seal.hexdigest()[:16]
        log.append({**bare, "seal": seal})
    return {**draft, "commitment": commitment, "log": log}


def chacha_words(key):
    def quarter(state, *places):
        a, b, c, d = places
        for x, y, z, turn in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
            state[x] = (state[x] + state[y]) % 2**32
            mixed = state[z] ^ state[x]
            state[z] = (mixed << turn | mixed >> 32 - turn) % 2**32

    for block in range(2**32):
        start = [*struct.unpack("<12I", b"expand 32-byte k" + key), block, 0, 0, 0]
        state = list(start)
        for slant in (0, 1) * 10:
            for column in range(4):
                quarter(state, *(4 * row + (column + slant * row) % 4 for row in range(4)))
        yield from ((one + other) % 2**32 for one, other in zip(state, start))


def shuffled(items, seed, purpose):
    words = chacha_words(hashlib.sha256(f"{purpose}\0{seed}".encode()).digest())
    items = list(items)
    for i in range(len(items) - 1):
        bound = len(items) - i
        scaled = next(word * bound for word in words if word * bound % 2**32 >= 2**32 % bound)
        chosen = i + (scaled >> 32)
        items[i], items[chosen] = items[chosen], items[i]
    return items
