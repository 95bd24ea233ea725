"""A served folder, and games in it."""
import json

from browser import until
from harness import ROOT

LISTS = [(ROOT / "tests/fixtures/built" / f"{name}-midrange.txt").read_text()
         for name in ("terran", "pirate", "organic", "terran")]


class Club:
    def __init__(self, sh, serve):
        sh("mkdir club")
        self.sh, self.server = sh, serve("--cards=practice", "club")
        self.owner, self.ask = self.server.links["owner"]["token"], self.server.ask

    def game(self, *names, **more):
        seats = [{"name": name, "list": text} for name, text in zip(names, LISTS)]
        made = self.ask("rooms", self.owner, {"kind": "game", "seats": seats} | more)
        return [seat["token"] for seat in made["seats"]]

    def position(self, name, seats, seed=1):
        """A game that fi-duel has saved, on the first seat's turn."""
        self.sh.write("start.json", json.dumps({"cards": "practice", "round": 3, "seats": seats, "seed": str(seed),
                                                "players": [{"name": "Ann"}, {"name": "Bo"}]}))
        self.sh(f"echo quit | fi-duel --resume start.json --save club/{name}.game")
        host, = [room["host"]["token"] for room in self.ask("rooms", self.owner)["rooms"]
                 if room["file"].endswith(f"{name}.game")]
        return [self.ask("link", host, {"seat": number + 1})["token"] for number in range(len(seats))]

    def link(self, token):
        return f"{self.server.url}game#{token}"

    def move(self, token, move, status=200):
        return self.ask("game/move", token, {"turn": self.ask("game", token)["turn"], "move": move}, status)

    def decider(self, tokens):
        """Waits until one of them has a move, or the game is over."""
        def find():
            for token in tokens:
                view = self.ask("game", token)
                if view["legal"] or view["state"] in ("won", "drawn"):
                    return token, view
            return None

        return until(find)

    def play(self, tokens, most=5000):
        for _ in range(most):
            token, view = self.decider(tokens)
            if not view["legal"]:
                break
            self.move(token, self.ask("game/hint", token)["move"])
        return view
