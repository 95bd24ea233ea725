"""Makes the README's picture of the pages: the builder, a game, a seat at a draft, and a player at an event."""
import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

from browser import PHONE, Browser, until
from games import LISTS
from harness import Shell
from serving import Server

GAP, SCALE = 24, 1.5
LOAD_ART = """return Promise.all([...document.querySelectorAll('.small')].map((card) =>
    Object.assign(new Image(), {src: card.style.getPropertyValue('--art').slice(5, -2)}).decode()))"""


def crowded_game(server):
    """The token of a seat that has a full board before it, and a card to play."""
    while True:
        seats = [{"name": "Player 1", "list": LISTS[0]}, {"name": "Bot", "list": LISTS[2], "bot": "learned"}]
        token = server.ask("play", None, {"seats": seats})["seats"][0]["token"]
        while (view := server.ask("game", token))["legal"]:
            cards = [sum("card" in slot for slot in seat["ships"] + seat["structures"]) for seat in view["seats"]]
            if min(cards) >= 4 and view["asks"] == "turn" and len(view["hand"]) >= 3:
                return token
            hint = server.ask("game/hint", token)
            server.ask("game/move", token, {"turn": hint["turn"], "move": hint["move"]})


def screens(server, phone):
    phone.open(server.url).fill("Search the cards", "type:ship cost=3")
    phone.no_longer_sees("240 cards")
    phone.tap("Add ", "My list", "Complete", "Complete")
    phone.sees("Legal")
    phone.tap("Close")
    phone.sees("An opener")
    yield
    phone.open(f"{server.url}game#{crowded_game(server)}").sees("Your move")
    until(lambda: phone.run("return document.querySelector('.hand .small').style.cssText.includes('url')"))
    phone.run(LOAD_ART)
    yield
    for _ in range(4):
        server.pick_any(server.seats[0])
    phone.look_like(PHONE, dark=True, scale=SCALE)
    phone.open(server.links["seats"][0]["link"]).sees("Your pick 5")
    phone.tap("", selector="button.card")
    yield
    event = server.links["files"][1]
    server.ask("event/clock", event["host"]["token"], {"minutes": 50})
    server.ask("event/report", event["players"][1]["token"], {"round": 1, "score": [1, 2, 0]})
    phone.look_like(PHONE, scale=SCALE)
    phone.open(event["players"][0]["link"]).sees("Confirm")
    yield


def main(target):
    with tempfile.TemporaryDirectory() as folder:
        sh = Shell(Path(folder))
        sh("fi-draft new d.draft --cards practice --players 6 --bots 5 --mode booster --seed 3")
        sh("fi-event new e.event --cards practice --name 'Winter Open' --rounds 3; for n in 1 2 3 4; do "
           "fi-event add e.event $ROOT/examples/practice.txt --player \"Player $n\"; done; "
           "fi-event pair e.event --match 'Player 1,Player 2'")
        server, phone, shots = Server(sh, "d.draft", "e.event"), Browser(sh.folder), []
        try:
            phone.look_like(PHONE, scale=SCALE)
            for _ in screens(server, phone):
                phone.run("scrollTo(0, 0)")
                phone.wait_for_pictures()
                shots.append(Image.open(io.BytesIO(phone.driver.get_screenshot_as_png())))
        finally:
            server.stop()
            phone.close()
    width, height = shots[0].size
    picture = Image.new("RGB", (len(shots) * (width + GAP) + GAP, height + 2 * GAP), "#566078")
    for place, shot in enumerate(shots):
        picture.paste(shot, (GAP + place * (width + GAP), GAP))
    picture.save(target, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1])
