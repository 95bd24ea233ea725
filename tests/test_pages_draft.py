"""A draft's pages, with a browser for each person."""
import json
import signal

import pytest

from browser import until
from serving import HOSTILE


def start(sh, serve, mode, *options):
    sh(f"fi-draft new d.draft --cards practice --players '{HOSTILE},Bo,Bot' --bots 1 --mode {mode} --seed 1")
    return serve("d.draft", *options)


def picks(sh):
    return [seat["picks"] for seat in json.loads(sh("fi-draft status d.draft --json").stdout)["seats"]]


def select(phone):
    """Selects the first card, and returns its name."""
    until(lambda: "Cost" in phone.find("", "button.card").get_attribute("aria-label"))
    phone.tap("", selector="button.card")
    return phone.find("", "button.card[aria-pressed=true]").get_attribute("aria-label").split(". ")[0]


@pytest.mark.parametrize("mode", ["open", "packet", "booster"])
def test_picks_reach_every_phone(sh, serve, browse, mode):
    server = start(sh, serve, mode)
    ann, bo = (browse(seat["link"]) for seat in server.links["seats"][:2])
    ann.sees("Your pick 1", HOSTILE)
    bo.sees("Your pick 1" if mode == "booster" else f"Waiting for {HOSTILE}")
    if mode != "open":
        ann.tap("Sort and filter")
    ann.choose("Order", "By cost")
    ann.fill("Search the cards", "type:ship")
    ann.sees("Showing")
    card = select(ann)
    ann.wait_for_pictures()
    ann.driver.refresh()
    ann.double_tap(f"Take {card}")
    ann.tap("Pile (1)")
    ann.sees(card, "Ships", "Cards by cost")
    assert picks(sh)[0] == 1

    bo.sees("Your pick 1")
    bo.tap("Table")
    bo.sees(f"{HOSTILE} takes {card}" if mode == "open" else f"{HOSTILE} picks")
    bo.sleep()
    sh("fi-draft pick d.draft --seat Bo --auto")
    ann.sees("Your pick 2")
    bo.wake()
    bo.sees("Pile (1)", "was picked for you")


def test_a_killed_server_loses_nothing(sh, serve, browse):
    server = start(sh, serve, "booster")
    ann = browse(server.links["seats"][0]["link"])
    ann.tap(f"Take {select(ann)}")
    ann.sees("Pile (1)")
    server.pick_any(server.seats[1])
    ann.sees("Your pick 2")
    card = select(ann)
    server.kill()
    ann.sees("The connection is lost")
    ann.tap(f"Take {card}")
    ann.sees("The server cannot be reached")
    server.start()
    ann.no_longer_sees("The connection is lost")
    ann.tap(f"Take {card}")
    ann.sees("Pile (2)")
    assert picks(sh)[0] == 2

    # A connection that dies in silence, as when a phone leaves the network.
    server.process.send_signal(signal.SIGSTOP)
    ann.sees("The connection is lost")
    server.process.send_signal(signal.SIGCONT)
    ann.no_longer_sees("The connection is lost")


def test_the_host_runs_the_table(sh, serve, browse):
    server = start(sh, serve, "booster", "--clock=3600")
    host, ann = browse(server.links["host"]["link"]), browse(server.links["seats"][0]["link"])
    ann.sees("Waiting for the host to start")
    card = select(ann)
    host.double_tap("Start")
    ann.sees("Your pick 1", "59:")
    ann.tap(f"Take {card}")
    host.sees("1 card")
    host.tap("Pause")
    ann.sees("The host has paused")
    host.tap("Undo")
    host.double_tap("Undo")
    ann.sees("Pile (0)")
    host.tap("Resume", f"Hand to a bot: {HOSTILE}")
    host.sees(f"A bot will pick for {HOSTILE}")
    host.tap("Hand to a bot")
    ann.sees("A bot picks for you")
    host.tap(f"Hand back: {HOSTILE}")
    ann.no_longer_sees("A bot picks for you")

    host.tap(f"Link: {HOSTILE}", "Replace the link", "Replace the link")
    ann.sees("has been replaced")
    host.sees("The old link no longer works")
    ann.open(host.find("Link", "input").get_property("value")).sees("Pile (")


def test_an_arsenal_and_a_swap_after_the_draft(sh, serve, browse):
    server = start(sh, serve, "booster")
    host, ann = browse(server.links["host"]["link"]), browse(server.links["seats"][0]["link"])
    ann.sees("Your pick 1")
    sh("for seat in 1 2; do fi-draft replace d.draft --seat $seat --bot; done")
    ann.sees("build your arsenal")
    ann.tap("Add ", "Arsenal")
    ann.sees("Not legal", "1 card")
    ann.tap("Build for me", "Build for me")
    ann.sees("Legal", "30 cards")
    server.kill()
    server.start()
    ann.driver.refresh()
    ann.tap("Arsenal")
    ann.sees("Legal", "30 cards", "An opener in the first hand")

    host.tap("Enter a result")
    host.choose(HOSTILE, "Lost")
    host.tap("Save")
    host.sees("Say who won")
    host.choose("Bo", "Won")
    host.tap("Save")
    ann.tap("Swap")
    ann.sees("You may swap 10 more cards")
    ann.tap("One more: ", "Swap: 1 out, 0 in")
    ann.sees("swap one card for one")
    coming = json.loads(sh("fi-draft export d.draft --rest --json").stdout)["cards"][0]["name"]
    ann.tap("Close", f"Add {coming}")
    ann.double_tap("Swap: 1 out, 1 in")
    ann.sees("You may swap 9 more cards")
    ann.tap("Arsenal", "Download")
    assert coming in ann.downloaded("arsenal.txt").decode()
    sh("fi-draft export d.draft --seat 1 >pile.txt; fi-validate --cards d.draft --pool pile.txt arsenal.txt")
    ann.tap("Print")
    assert ann.downloaded("arsenal.pdf").startswith(b"%PDF")


def test_a_third_copy_is_pointed_out_before_the_swap_is_sent(sh, serve, browse):
    sh("""fi-cards --cards practice rarity:standard 'cost<=2' --list --copies 8 >pool.txt
          fi-draft new d.draft --cards practice --players Ann,Bo --pool pool.txt --pool-size 200 --picks 45 --seed 1
          for seat in 1 2; do fi-draft replace d.draft --seat $seat --bot; done""")
    server = serve("d.draft")
    cards = server.ask("draft/arsenal", server.seats[0], {"build": True})["cards"]
    server.ask("draft/result", server.host, {"games": 0, "winners": [2], "losers": [1]})
    rest = [card["name"] for card in server.ask("view", server.host)["all"]["left_over"]]
    third = next(card["name"] for card in cards if card["count"] == 2 and card["name"] in rest)
    ann = browse(server.links["seats"][0]["link"])
    ann.tap("Swap")
    ann.tap(f"Add {third}", selector="#in button")
    ann.sees(f'3 copies of "{third}"')
    ann.tap(f"One fewer: {third}", selector="#in button")
    ann.no_longer_sees("3 copies")
