"""An event's pages, with a browser for each person and one for the wall."""
import json

from browser import LAPTOP
from harness import FIXTURES, ROOT
from serving import HOSTILE

LIST = (ROOT / "examples" / "practice.txt").read_text()


def register(phone, name):
    phone.fill("Your name", name)
    phone.double_tap("Register")


def report(phone, winner, opening="Report the result"):
    phone.tap(opening, *[f"One more: Games won by {winner}"] * 2)
    phone.double_tap("Send the result")


def test_from_registration_to_a_champion(sh, serve, browse):
    sh(f"fi-event new e.event --cards practice --rounds 2 --name '{HOSTILE} Open'")
    server = serve("e.event")
    host, wall = browse(server.links["host"]["link"]), browse(server.links["wall"]["link"], size=LAPTOP)
    ann, bo = (browse(server.links["guests"]["link"]) for _ in range(2))
    wall.sees(f"{HOSTILE} Open", "Scan to register")

    register(ann, HOSTILE)
    ann.fill("The list", LIST.replace("2 Copper Snare", "2 Coper Snare"))
    ann.sees("Not legal", 'did you mean "Copper Snare"')
    ann.driver.refresh()
    ann.tap("Send the list")
    ann.sees("The list is not registered: the list is illegal", 'did you mean "Copper Snare"')
    ann.fill("The list", LIST)
    ann.tap("Send the list")
    ann.sees("Legal Registered")
    register(bo, HOSTILE)
    bo.sees("registered already")
    register(bo, "Bo")
    bo.sees("Your list")
    bo.upload(FIXTURES / "entries" / "one-list.xlsx")
    bo.sees("30 cards")
    bo.tap("Send the list")
    bo.tap("Legal Registered")
    bo.sees("fingerprint f653bd29dfcf")
    wall.sees(HOSTILE, "Bo", "2 players")

    host.sees(HOSTILE, "Legal")
    host.tap("Round")
    host.double_tap("Pair round 1")
    host.tap("Start the clock")
    ann.sees("Table 1", "against Bo", "49:")
    wall.sees("Round 1", "49:", "Pairings")
    bo.sleep()
    report(ann, HOSTILE)
    ann.sees("Waiting for Bo to confirm")
    server.kill()
    wall.sees("The connection is lost")
    server.start()
    bo.wake()
    bo.sees(f"{HOSTILE} reported: you lost 0–2")
    bo.double_tap("Confirm")
    ann.sees("Result: you won 2–0")
    wall.sees("all results are in", "1–0–0")

    host.tap("Players")
    for name in "Cy", "Di":
        host.fill("A new player's name", name)
        host.tap("Add")
        host.find(f"Manage {name}")
    sh(f"fi-event pair e.event --match '{HOSTILE},Bo'")
    ann.sees("Round 2")
    bo.sees("Round 2")
    report(ann, HOSTILE)
    report(bo, "Bo", "That is wrong")
    ann.sees("The reports differ")
    host.tap("Round")
    host.sees("Dispute", f"{HOSTILE} says 2–0", "Bo says 0–2")
    host.tap("Table 1", "One more: Games won by Bo", "Send the result")
    bo.sees("Result: you lost 1–2")
    bo.tap("Drop", "Drop")
    bo.sees("You have dropped")
    host.tap("Players", "Manage Bo", "Bring back")
    bo.no_longer_sees("You have dropped")
    host.tap("Manage Di", "Drop this player", "More", "Undo")
    host.sees("Take this back? Di")
    host.double_tap("Undo")
    host.tap("Result slips")
    assert host.downloaded("Result slips.pdf").startswith(b"%PDF")
    host.tap("Round", "Table 2", "One more: Games drawn", "Send the result")
    for screen in wall, ann, bo, host:
        screen.sees(f"{HOSTILE} is the champion")
    rows = [json.loads(line) for line in sh("fi-event standings e.event --json").stdout.splitlines()]
    assert [(row["points"], row["dropped"]) for row in rows] == [(6, False), (1, False), (1, False), (0, False)]


def test_the_organiser_enters_a_form_and_mends_the_register(sh, serve, browse):
    sh("fi-event new e.event --cards practice")
    host = browse(serve("e.event").links["host"]["link"])
    host.tap("Enter lists")
    host.upload(FIXTURES / "entries" / "form-replies.ods")
    host.sees("Not legal")
    host.tap("Save")
    host.sees("Refused: ")
    host.tap("Close", "Settle: ", "Accept it as it is")
    host.sees("is registered", "Not legal")
    host.tap("Manage ")
    host.fill("Name", "Zed")
    host.tap("Rename")
    host.sees("Zed")
    host.tap("More")
    host.fill("Top cut", "2")
    host.tap("Show everyone's lists", "Save")
    host.sees("The settings are saved")
    status = json.loads(sh("fi-event status e.event --json").stdout)
    assert (status["cut"], status["shows_lists"]) == (2, True)
    host.tap("Spreadsheets and", "Download the event's page")
    assert b"Zed" in host.downloaded("event.html")


def test_who_has_forfeited_is_no_choice_for_winner(sh, serve, browse):
    sh("""fi-event new e.event --cards practice --table-size 3 --seed 1
          printf 'Ann\\nBo\\nCy\\n' | fi-event add e.event --roster -; fi-event pair e.event
          fi-event penalty e.event Bo match""")
    host = browse(serve("e.event").links["host"]["link"])
    host.tap("Round", "Table 1")
    assert sorted(host.find("Winner", "select").text.split("\n")) == ["Ann", "Cy", "Nobody: a draw"]


def test_a_table_of_three_agrees_on_its_winner(sh, serve, browse):
    sh("""fi-event new e.event --cards practice --table-size 3 --seed 1
          printf 'Ann\\nBo\\nCy\\n' | fi-event add e.event --roster -; fi-event pair e.event""")
    server = serve("e.event")
    host = browse(server.links["host"]["link"])
    ann, bo, cy = server.links["players"]
    phone = browse(ann["link"])
    seats = server.ask("view", ann["token"])["own"]["match"]["players"]

    def says(player, winner, status=200):
        score = [int(name == winner) for name in [*seats, None]]
        server.ask("event/report", player["token"], {"round": 1, "score": score}, status)

    phone.sees("Table 1", "Bo", "Cy", f"You have seat {seats.index('Ann') + 1}")
    says(bo, "no such player", 400)
    says(bo, "Cy")
    phone.tap("Confirm: Cy won")
    phone.sees("Waiting for Cy to confirm")
    says(cy, None)
    phone.sees("Cy reported: a draw", "The reports differ")
    host.tap("Round")
    host.sees("Dispute", "Ann says Cy won", "Cy says a draw")
    says(cy, "Cy")
    phone.sees("Result: Cy won")
    says(bo, "Bo", 409)

    host.tap("Table 1, Cy won")
    host.choose("Winner", "Bo")
    host.tap("Send the result")
    phone.sees("Result: Bo won")
    phone.tap("Pairings")
    phone.sees("won", "lost")
    phone.tap("You")
    host.tap("Table 1, Bo won", "Nobody came: all lose")
    phone.sees("Result: all lost")
    assert {row["points"] for row in server.ask("view", ann["token"])["all"]["standings"]} == {0}
