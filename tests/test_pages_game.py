"""Whole games on the pages."""
import pytest

from browser import LAPTOP, until
from games import Club

# Taps as a player who plays whatever glows. A page tells two quick taps apart only by where the finger was.
TAP_ON = """const one = (selector) => document.querySelector(selector);
const button = one('dialog[open] .choices button') ?? one('main .lit') ?? one('footer .row button.main')
    ?? one('footer .row button');
const card = !one('footer .chosen, main .chosen, main .lit, dialog[open]') && one('.hand .able');
if (!one('.state.yours')) return false;
(card || button)?.click();
return true;"""


@pytest.fixture
def club(sh, serve):
    return Club(sh, serve)


def play_on(pages, is_done):
    def step():
        for page in pages:
            page.run(TAP_ON)
        return is_done()

    for _ in range(3000):
        if step():
            return
    raise AssertionError([page.text() for page in pages])


def is_over(page):
    return lambda: "Replay" in page.text()


def test_from_the_builder_to_a_replay(club, browse):
    page = browse(club.server.url)
    page.tap("My list", "Complete", "Complete")
    page.sees("Legal")
    page.tap("Close", "Play")
    page.fill("Your name", "Ann")
    page.double_tap("Begin the game")
    page.sees("Your move")
    assert len(list(club.sh.folder.glob("club/*/*.game"))) == 1
    page.tap("Hint")
    page.sees("Hint: ")

    def is_told_to_deploy():
        if "Tap a glowing card to play it" in page.text():
            page.tap("Hint")
            page.sees("Hint: ")
        return "Hint: deploy" in page.text()

    play_on([page], is_told_to_deploy)
    assert page.run("return document.querySelectorAll('main .lit').length") == 1
    play_on([page], lambda: "Round 3" in page.text() or "Replay" in page.text())
    page.driver.refresh()
    play_on([page], is_over(page))
    page.tap("Replay", "The next move")
    page.sees("Replay: move 1 of", "The hand of Bot", "The chances of Ann")
    page.tap("Back", "Rematch")
    page.sees("Your move")


def test_a_chain_a_double_tap_and_a_killed_server(club, browse):
    seats = club.position("a", [
        {"resources": "T", "hand": ["Diesel Gambit", "Iron Galleon"], "arsenal": ["Dawn Silo"] * 3},
        {"resources": "T", "hand": ["Diesel Feint"], "arsenal": ["Dawn Silo"] * 3, "ships": ["Granite Skiff"]}])
    ann, bo = (browse(club.link(seat)) for seat in seats)
    ann.tap("Diesel Gambit", "Bo, ship 1")
    bo.sees("You may answer", "Diesel Gambit")
    ann.sees("Waiting for Bo")
    assert ann.run("return document.querySelectorAll('.chain li').length") == 1
    club.server.kill()
    club.server.start()
    bo.driver.refresh()
    bo.tap("Diesel Feint", "Use")
    ann.sees("Your move")
    ann.sees("Diesel Gambit fails")
    assert club.ask("game", seats[0])["seats"][1]["ships"][0]["card"] == "Granite Skiff"
    ann.tap("Iron Galleon")
    ann.tap("The rule", "Close", "Back")
    turn = club.ask("game", seats[0])["turn"]
    ann.double_tap("End")
    bo.sees("Your move")
    assert club.ask("game", seats[0])["turn"] == turn + 1
    play_on([ann, bo], is_over(ann))
    bo.sees(club.ask("game", seats[0])["outcome"])


def test_four_seats_and_a_spectator(club, browse):
    seats = club.game("Ann", "Bo", "Cy", "Di")
    pages = [browse(club.link(seats[0])), browse(club.link(seats[1]), size=LAPTOP)]
    watcher = browse(club.link(club.ask("game/cards", seats[0], {"names": []})["spectators"]), language="fr")

    def others_move():
        for token in seats[2:]:
            while club.ask("game", token)["legal"]:
                club.move(token, club.ask("game/hint", token)["move"])
        return club.ask("game", seats[0])

    play_on(pages, lambda: others_move()["round"] >= 3)
    club.server.kill()
    club.server.start()
    watcher.sees("Tour de table")
    assert not watcher.run("return document.querySelector('.hand')")
    for page in pages:
        page.sees("Round")
    play_on(pages, lambda: others_move()["state"] != "playing")
    until(is_over(pages[1]))
    pages[0].sees(club.ask("game", seats[0])["outcome"])
