"""Pages under real thumbs: old views, results for other input, double taps, and typed text."""
import json
import signal

from browser import until
from harness import ROOT

LIST = (ROOT / "examples" / "practice.txt").read_text()

# Both taps have one time stamp, so the machine's speed does not matter.
TAP_THROUGH = """
const tap = (control, event) => control.dispatchEvent(event);
const [first, second] = [0, 1].map(() => new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1}));
tap(arguments[0], first);
tap(document.querySelector("dialog button.main"), second);
"""


def event(sh, serve, browse):
    sh("fi-event new e.event --cards practice; fi-event add e.event --player A --player B --player C --player D")
    server = serve("e.event")
    return server, browse(server.links["host"]["link"])


def test_a_score_stays_with_its_table_and_rounds_are_saved(sh, serve, browse):
    _, host = event(sh, serve, browse)
    usual = json.loads(sh("fi-event status e.event --json").stdout)["rounds"]
    host.tap("More")
    host.fill("Rounds", str(usual))
    host.tap("Save")
    host.sees("The settings are saved")
    sh("seq -f P%g 20 | fi-event add e.event --roster -; fi-event pair e.event --match A,B")
    assert json.loads(sh("fi-event status e.event --json").stdout)["rounds"] == usual
    host.tap("Round")
    host.sees("A – B")
    host.tap("Table 1, Enter a result", "One more: Games won by A")
    sh("fi-event pair e.event --again --match A,C")
    host.tap("Send the result")
    host.sees("do not share a table now")
    assert len(json.loads(sh("fi-event status e.event --json").stdout)["playing"]) == 12


def test_typed_lists_stay_and_a_double_tap_confirms_nothing(sh, serve, browse):
    server, host = event(sh, serve, browse)
    host.tap("Enter lists")
    host.fill("The list", "2 Amber Cutter")
    host.touch(5, 5)
    host.sees("2 cards")
    host.tap("Close", "Enter lists")
    host.sees("2 cards")

    phone = browse(server.links["players"][0]["link"])
    phone.fill("The list", "3 Copper Snare")
    phone.run(TAP_THROUGH, phone.find("Drop"))
    phone.sees("Leave the event?")
    phone.tap("Cancel")
    sh("fi-event pair e.event")
    phone.sees("Table", "The list below is not registered", "3 Copper Snare")


def test_a_duels_result_goes_with_its_opponent(serve, browse):
    phone = browse(serve("--cards=practice").url)
    phone.tap("My list", "Import")
    phone.fill("Paste it here", LIST)
    phone.tap("Import", "Duel", "Play")
    phone.sees("Your list wins")
    phone.choose("Against", "The toolkit's: Fast")
    phone.no_longer_sees("Your list wins")


def test_undo_leaves_another_tabs_edits(serve, browse):
    server = serve("--cards=practice")
    phone = browse(server.url)
    phone.tap("Add Amber Cutter", "My list")
    first = phone.driver.current_window_handle
    phone.driver.switch_to.new_window("tab")
    phone.open(server.url).tap("Add Amber Cutter")
    phone.driver.switch_to.window(first)
    phone.sees("2 cards")
    phone.run("[...document.querySelectorAll('button')].find(one => one.innerText == 'Undo').click()")
    assert "2 cards" in phone.text()


def test_many_tabs_stay_live(sh, serve, browse):
    server, host = event(sh, serve, browse)
    first = host.driver.current_window_handle
    for _ in range(7):
        host.driver.switch_to.new_window("tab")
        host.open(server.links["host"]["link"]).sees("4 players")
    sh("fi-event add e.event --player E")
    host.driver.switch_to.window(first)
    host.sees("5 players")


def test_two_losers_want_one_card(sh, serve, browse):
    sh("""fi-draft new d.draft --cards practice --players A,B,C --bots 3 --mode open --seed 1
          for seat in 1 2; do fi-draft export d.draft --seat $seat --build >$seat.txt
          fi-draft arsenal d.draft $seat.txt --seat $seat; done""")
    server = serve("d.draft")
    server.ask("draft/result", server.host, {"games": 0, "winners": [3], "losers": [1, 2]})
    host, phone = browse(server.links["host"]["link"]), browse(server.links["seats"][0]["link"])
    host.tap("Enter a result")
    view = server.ask("view", server.seats[1])
    cards = view["own"]["arsenal"]["cards"]
    held = {card["name"] for card in cards}
    wanted = next(card for card in view["all"]["left_over"] if card["count"] == 1 and card["name"] not in held)
    phone.tap("Swap", f"Add {wanted['name']}")
    phone.sees("0 out, 1 in")
    server.ask("draft/swap", server.seats[1], {"cards": cards, "out": [cards[0] | {"count": 1}], "in": [wanted]})
    phone.sees("Another player has taken a card", "0 out, 0 in")
    host.choose("A", "Won")
    host.choose("C", "Lost")
    host.tap("Save")
    host.no_longer_sees("Not at this table")
    assert server.ask("view", server.host)["all"]["games"] == 2
    server.ask("draft/result", server.host, {"games": 1, "winners": [1], "losers": [3]}, 409)


def test_the_clocks_menu_shows_the_time_that_stands(sh, serve, browse):
    sh("fi-draft new d.draft --cards practice --players A,B")
    server = serve("d.draft")
    host = browse(server.links["host"]["link"])
    host.sees("Time for a pick")
    server.kill()
    host.choose("Time for a pick", "30 seconds")
    host.sees("cannot be reached")
    assert host.find("Time for a pick", "select").get_property("value") == "0"


# The request reaches the server, and its reply is lost.
LOSE_REPLY = """
const real = fetch;
window.fetch = async (address, more) => {
    const reply = await real(address, more);
    if (address.includes("draft/pick")) throw new TypeError();
    return reply;
};
"""
PLACES = """return [...document.querySelectorAll('#choices .tile')]
    .map((one) => [one.offsetLeft, one.offsetTop, one.querySelector('b').innerText])"""


def test_an_open_pool_keeps_still_and_tells_what_became_of_a_pick(sh, serve, browse):
    sh("fi-draft new d.draft --cards practice --players A,B --mode open --seed 1")
    server = serve("d.draft")
    phone = browse(server.links["seats"][1]["link"])
    singles = [card["name"] for card in server.ask("draft", server.seats[0])["choices"] if card["count"] == 1]
    phone.tap(singles[0] + ".")
    places = phone.run(PLACES)
    server.ask("draft/pick", server.seats[0],
               {"card": singles[0], "turn": server.ask("draft", server.seats[0])["turn"]})
    phone.sees(f"{singles[0]}, which you had selected, has been taken", "all taken")
    assert phone.run(PLACES) == places
    assert phone.driver.title.startswith("●")

    phone.run(LOSE_REPLY)
    phone.tap(singles[1] + ".")
    phone.find("Take ").send_keys("\n")
    phone.sees("Pile (1)")
    until(lambda: phone.run("return document.activeElement.matches('button.card')"))
    assert "try again" not in phone.text()
    sh("fi-draft undo d.draft")
    phone.sees(f"taken back your pick of {singles[1]}")


def test_a_phone_that_cannot_vibrate_glows(sh, serve, browse):
    server, _ = event(sh, serve, browse)
    phone = browse(server.links["players"][0]["link"])
    phone.sees("Your list")
    phone.run("navigator.vibrate = undefined; document.getElementById('glow').animate = () => (window.glowed = true)")
    sh("fi-event pair e.event")
    until(lambda: phone.run("return window.glowed"))


def test_a_verdict_goes_with_its_list(serve, browse):
    server = serve("--cards=practice")
    phone = browse(server.url)
    phone.tap("My list", "Import")
    phone.fill("Paste it here", LIST)
    phone.tap("Import")
    phone.sees("Legal")
    server.kill()
    phone.tap("One fewer: Copper Snare")
    phone.sees("29 cards", "The connection is lost")
    assert "Legal" not in phone.text()


def test_a_completed_list_does_not_replace_an_edited_one(serve, browse):
    server = serve("--cards=practice")
    phone = browse(server.url)
    phone.tap("My list", "Complete")
    server.process.send_signal(signal.SIGSTOP)
    phone.tap("Complete", "Close", "Cards", "Add Amber Cutter")
    server.process.send_signal(signal.SIGCONT)
    phone.sees("kept beside it", "1 card")
