"""A club's evening from the owner's link alone, and the organiser's tools."""
import json
import re

import pytest

from harness import ROOT

LIST = (ROOT / "examples" / "practice.txt").read_text()
NOT_FOR_PLAYERS = re.compile(r"--\w|\bfi-[a-z]+|\w+:\w*[a-z]|\[[A-Z]\]|<=|\bLIST\b")


def link_shown(page):
    link = page.find("Link", "input").get_property("value")
    page.tap("Close")
    return link


def wins(host, table, winner):
    host.tap(f"Table {table}, ", *[f"One more: Games won by {winner}"] * 2, "Send the result")
    host.no_longer_sees("Games drawn")


def test_an_evening_from_the_owners_link(sh, serve, browse):
    sh("mkdir club")
    server = serve("--cards=practice", "club")
    owner = browse(server.links["owner"]["link"])
    owner.tap("New draft")
    owner.fill("The players", "Ann\nBo")
    owner.driver.refresh()
    owner.tap("New draft")
    owner.double_tap("Deal the draft")
    owner.tap("Link: Ann")
    ann = browse(link_shown(owner))
    ann.sees("Your pick 1")
    for name in "Ann", "Bo":
        owner.tap(f"Hand to a bot: {name}", "Hand to a bot")
    ann.sees("build your arsenal")
    owner.tap("All rooms", "Make an event of it")
    owner.fill("The event's name", "Friday")
    owner.fill("Rounds", "1")
    owner.tap("Make the event", "Round", "Pair round 1")
    wins(owner, 1, "Bo")
    ann.sees("You may swap")
    owner.sees("Bo is the champion")

    owner.tap("More", "All rooms", "New event")
    owner.fill("The event's name", "Late show")
    owner.choose("Pairing", "Knockout")
    owner.tap("Make the event", "Add many names")
    owner.fill("A name on each line", "Ann\nBo")
    owner.tap("Add", "Round", "Pair round 1")
    wins(owner, 1, "Bo")
    owner.tap("More", "Season")
    owner.sees("Bo\t6\t2")
    owner.tap("Late show")
    owner.sees("Bo\t3\t1")
    owner.tap("Download as a web page")
    assert b"Bo" in owner.downloaded("Season.html")

    server.kill()
    server.start()
    sh("fi-event new club/extra.event --name 'From a terminal'")
    owner.open(server.links["owner"]["link"]).sees("Friday", "Late show", "Ann, Bo", "From a terminal")
    assert sh("ls club/*.draft | wc -l").stdout.strip() == "1"


def test_entries_are_settled_seen_and_checked(sh, serve, browse, tmp_path):
    (tmp_path / "list").write_text(LIST)
    sh(f"""fi-event new e.event --cards practice; fi-event add e.event {tmp_path}/list --player Ann
           mkdir in; sed 's/^1 Diesel Skiff/1 Amber Cutter/; /^[A-Z][a-z]*:/d' {tmp_path}/list >in/Ann.txt
           (cat {tmp_path}/list; echo 'Take the last one out') | fi-event add e.event - --player Bo
           fi-event add e.event in/; true""")
    server = serve("e.event")
    host = browse(server.links["host"]["link"])
    host.sees("2 entries wait")
    host.tap("Settle: Ann", "It is from a new player")
    host.sees("1 entry waits", "Ann (2)")
    host.tap("Settle: Bo", "Accept it as it is")
    host.no_longer_sees("Entries that wait")
    host.tap("Manage Ann", "See the list")
    host.sees("30 cards", "Diesel Skiff")
    host.tap("Close", "Manage Ann", "Deck check")
    host.fill("The list", LIST.split("Reserves:")[0].replace("1 Diesel Skiff", "1 Dawn Decree"))
    host.tap("Compare with the register")
    host.sees("The check fails", "Dawn Decree\t0\t1")
    host.fill("Game of the match", "2")
    host.no_longer_sees("The check fails")
    host.tap("Compare with the register")
    host.sees("The check passes")

    guest = browse(server.links["guests"]["link"])
    server.ask("event/lists?player=Ann", server.links["guests"]["token"], status=403)
    host.tap("Close", "More", "Show everyone's lists", "Save")
    guest.tap("Players", "Ann")
    guest.sees("Diesel Skiff")
    guest.tap("Close", "What is played")
    guest.sees("Terran\t3")


def test_a_question_is_answered_with_a_tap(sh, serve, browse):
    sh(f"fi-event new e.event --cards future-invaders; fi-event add e.event {ROOT}/examples/entries/question.eml; true")
    entry = json.loads(sh("fi-event entries e.event --json").stdout)
    answer = entry["questions"][0]["answers"][0]
    host = browse(serve("e.event").links["host"]["link"])
    host.tap("Settle: ", answer[0].upper() + answer[1:])
    host.no_longer_sees(entry["questions"][0]["message"][1:])
    assert not json.loads(sh("fi-event entries e.event --json").stdout or "{}").get("questions")


def test_pairing_by_hand_penalties_and_a_latecomer(sh, serve, browse):
    sh("fi-event new e.event --cards practice; fi-event add e.event --players A,B,C,D,E")
    server = serve("e.event")
    host, phone = browse(server.links["host"]["link"]), browse(server.links["players"][0]["link"])
    host.tap("Round", "By hand")
    for label, name in ("A player", "A"), ("Against", "D"), ("A player", "E"):
        host.choose(label, name)
    host.tap("Give a bye", "Pair the round")
    phone.sees("against D")
    table = server.ask("view", server.links["players"][0]["token"])["own"]["match"]["table"]
    host.tap("Players", "Manage D", "Penalty")
    host.choose("Penalty", "Game loss")
    host.double_tap("Give the penalty")
    phone.sees("Games so far: 1–0")
    host.sees("Game loss")
    host.tap("Round", f"Table {table}, ", "One fewer: Games won by A", *["One more: Games won by D"] * 2,
             "Send the result")
    host.tap("Insist")
    phone.sees("you lost 0–2")
    host.tap("Players")
    host.fill("A new player's name", "F")
    host.tap("Add", "Manage F", "Seat in this round", "Where there is room", "Manage D", "Drop this player")
    phone.sees("D has dropped")
    host.tap("Round")
    host.sees("F\nBye", "D (dropped)")
    host.tap("Pair again", "Pair again")
    host.no_longer_sees("This pairs round")
    phone.sees("you lost 0–2")
    assert len(sh("fi-event penalties e.event --json").stdout.splitlines()) == 1


@pytest.mark.parametrize("keeps", [True, False])
def test_a_corrected_semi_final_keeps_the_other(sh, serve, browse, keeps):
    sh("""fi-event new e.event --cards practice --style knockout; fi-event add e.event --players A,B,C,D
          fi-event pair e.event --match A,B --match C,D
          fi-event result e.event A 2-0; fi-event result e.event C 2-1; fi-event pair e.event
          fi-event result e.event --round 1 B 2-0""")
    host = browse(serve("e.event").links["host"]["link"])
    host.choose("Round", "Semi-finals")
    assert "Pair again" not in host.text()
    host.tap(*["Keep the bracket"] if keeps else ["Pair round 2 again", "Pair again"])
    host.no_longer_sees("After a correction")
    final = json.loads(sh("fi-event pairings e.event --json").stdout)["matches"][0]["players"]
    assert sorted(final) == ["A" if keeps else "B", "C"]
    assert "2-1" in sh("fi-event pairings e.event --round 1").stdout.replace("1-2", "2-1")
    host.tap("Standings")
    host.sees("D\nSemi-finals", "C\nFinal")


def test_a_team_registers_and_sends_its_lists(sh, serve, browse):
    sh("fi-event new e.event --cards practice -f rivals")
    server = serve("e.event")
    phone = browse(server.links["guests"]["link"])
    for label, name in ("The team's name", "Reds"), ("Member 1", "Ann"), ("Member 2", "Bo"):
        phone.fill(label, name)
    phone.tap("Register")
    phone.fill("The list", LIST)
    phone.tap("Send the list")
    phone.sees("Ann · Registered", "No list from Bo")
    assert phone.find("Whose list", "select").get_property("value") == "Bo"
    host = browse(server.links["host"]["link"])
    host.sees("no list from Bo")
    host.tap("Manage Reds", "Enter a list")
    host.fill("The list", LIST)
    host.tap("Save")
    phone.sees("Bo · Registered")


def test_a_dispute_shows_on_every_tab_and_a_phone_gets_only_what_it_shows(sh, serve, browse):
    sh("fi-event new e.event --cards practice; fi-event add e.event --players A,B; fi-event pair e.event")
    server = serve("e.event")
    host, phone = browse(server.links["host"]["link"]), browse(server.links["players"][0]["link"])
    host.tap("More")
    for player in server.links["players"]:
        server.ask("event/report", player["token"], {"round": 1, "score": [2, 0, 0]})
    host.tap("1 dispute")
    sh("fi-event pair e.event --again")
    host.sees("A says")
    phone.sees("The reports differ")
    assert not phone.run("return document.querySelector('#standings table')")
    phone.tap("Standings")
    phone.sees("0–0–0")
    host.tap("Table 1", "One more: Games drawn")
    sh("fi-event result e.event A 1-0")
    host.tap("Send the result")
    host.sees("has got another result meanwhile")
    phone.sees("1–0–0")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_real_cards_speak_to_a_player(serve, browse, language):
    def say(english, french):
        return french if language == "fr" else english

    def is_plain():
        assert not NOT_FOR_PLAYERS.findall(phone.text())

    phone = browse(serve("--cards=future-invaders").url, language=language)
    phone.fill(say("Search the cards", "Chercher"), say("organic ships", "vaisseau organique"))
    phone.sees("Mind", say("you may pay 2 Organic to draw", "vous pouvez payer 2 Organique pour piocher"))
    phone.no_longer_sees("Missile Cruiser")
    is_plain()
    phone.fill(say("Search the cards", "Chercher"), say("free ships that are destroyed", "vaisseau gratuit détruit"))
    phone.no_longer_sees("Mind")
    phone.sees("Pod", "Oil Tanker")
    phone.fill(say("Search the cards", "Chercher"), "foo:bar")
    phone.sees(say("not understood", "pas comprise"))
    phone.fill(say("Search the cards", "Chercher"), "zzz")
    phone.sees(say("No card matches", "Aucune carte ne correspond"))
    phone.tap(say("My list", "Ma liste"), "Import")
    phone.fill(say("Paste it here", "Colle"), "2 Ring Station\n2 Hatch\n2 Misdirection\n2 Missile Crusier")
    phone.tap("Import", say("Go on", "Continuer"))
    phone.sees(say("Prepared", "Préparé"))
    is_plain()
    phone.tap(say("Suggest", "Sugg"))
    phone.sees(say("need a legal list", "demandent une liste légale"))
    is_plain()
    phone.tap(say("Complete", "Compléter"), say("Open an example", "Ouvrir plutôt"))
    phone.fill(say("Odds of drawing", "Chances"), say("ship", "vaisseau"))
    phone.sees(say("99.6%", "99,6"))
    phone.fill(say("Odds of drawing", "Chances"), "zzz")
    phone.sees(say("No card of the list matches", "Aucune carte de la liste"))
    phone.tap("Duel", say("Play", "Jouer"))
    phone.sees(say("Your list wins", "Votre liste gagne"))
    phone.tap(say("Close", "Fermer"), say("Rules", "Règles"))
    phone.fill(say("Search the rules", "Chercher dans"), say("who attacks in the first round", "attaque premier tour"))
    phone.sees(say("goes last", "dernier"))
    is_plain()


def test_faults_fold_and_have_their_remedies(serve, browse):
    phone = browse(serve("--cards=practice").url)
    phone.tap("My list", "Import")
    phone.fill("Paste it here", LIST.replace("2 Copper Snare", "2 Coper Snare").replace("2 D", "3 D"))
    phone.tap("Import", "Go on", "Use Copper Snare")
    phone.sees("(3 more like it)")
    assert phone.text().count("copies of") == 1
    phone.tap("3 copies", "Keep 2", "Keep 2", "Keep 2", "Keep 2")
    phone.sees("Legal")


def test_lists_are_told_apart_saved_and_loaded(serve, browse, tmp_path):
    phone = browse(serve("--cards=practice").url)
    for card in "Amber Cutter", "Copper Snare":
        phone.fill("Search the cards", card)
        phone.tap(f"Add {card}", "My list", "My lists", "New list", "Cards")
    phone.tap("My list", "My lists", "Save them all")
    (tmp_path / "saved.txt").write_bytes(phone.downloaded("my-lists.txt"))
    phone.tap("Delete")
    phone.sees("It has 1 card (Amber Cutter)")
    phone.tap("Delete", "My lists")
    phone.no_longer_sees("(Amber Cutter)")
    phone.upload(tmp_path / "saved.txt")
    phone.tap("Go on", "My lists")
    phone.sees("(Amber Cutter)")
    assert phone.text().count("(Copper Snare)") == 1
