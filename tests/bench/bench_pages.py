"""The builder in Chromium, at a phone's size: how long a search holds up the page."""
import importlib
import json
import subprocess
import sys
from pathlib import Path
from typing import Iterator

from measure import Figure, output

sys.path.append(str(Path(__file__).parent.parent))
Browser = importlib.import_module("browser").Browser

SEARCHES = ["a", "am", "terran", "ships", "e", "", "slow", "cost<=2", "zzz", ""]

# The longest time that a timer had to wait, while the text is typed and its cards come.
TYPE = """
const [text, done] = arguments;
let [last, longest] = [performance.now(), 0];
const timer = setInterval(() => ([longest, last] = [Math.max(longest, performance.now() - last), performance.now()]));
const field = document.querySelector("input[type=search]");
field.value = text;
field.dispatchEvent(new Event("input"));
setTimeout(() => (clearInterval(timer), done(longest)), 1200);
"""


def write_set(path: Path, size: int) -> None:
    cards = [json.loads(line) for line in output(["fi-cards", "--cards=practice", "--json"]).splitlines()]
    keys = "faction type rarity cost income weapons durability keywords text".split()
    many = [{key: card[key] for key in keys if key in card} | {"name": f"{card['name']} {number}"}
            for number, card in zip(range(size), cards * size)]
    path.write_text(json.dumps({"version": 1, "name": "large", "game": "future-invaders", "made_up": True,
                                "cards": many}))


def run(folder: Path) -> Iterator[Figure]:
    for size in 240, 5000:
        write_set(folder / "large.json", size)
        with subprocess.Popen(["fi-serve", "-q", "--json", "--port=0", f"--cards={folder}/large.json"],
                              stdout=subprocess.PIPE) as server:
            assert server.stdout
            phone = Browser(folder).open(json.loads(server.stdout.readline())["url"])
            phone.sees(f"{size} cards")
            phone.wait_for_pictures()
            longest = max(phone.driver.execute_async_script(TYPE, text) for text in SEARCHES)
            phone.close()
            server.terminate()
        yield Figure(f"the longest freeze in {len(SEARCHES)} searches of {size:,} cards", f"{longest:.0f} ms",
                     "50 ms", longest < 50)
