"""fi-sync: what it makes of the replies, and what the other commands then see."""
import json
import shutil

import pytest
import yaml

from fake_site import SAMPLE, Site, contents, reply
from harness import FIXTURES, check_schema

SET = ".home/.local/share/fi-toolkit/cards/future-invaders"
TERRAN = "/api/arsenal/21787a83-8c0d-5f84-8f28-e2a41f0c8023"
FACTS = "name name_fr faction type rarity cost income weapons durability keywords tags text text_fr".split()


@pytest.fixture
def site():
    with Site() as running:
        yield running


def sync(sh, site, options=""):
    return sh.json(f"{site.sync} --json {options}", "sync-report")


def cards(sh, options=""):
    found = map(json.loads, sh(f"fi-cards --json {options}").stdout.splitlines())
    return {card["name"]: {key: card.get(key) for key in FACTS} for card in found}


def stored(sh, name):
    return yaml.safe_load(sh.read(f"{SET}/{name}"))


def findings(sh, text, status):
    report = json.loads(sh("fi-validate --json", stdin=text, status=status).stdout)
    return [found["code"] for found in report["findings"]]


@pytest.mark.parametrize("command, count", [
    ("{site.sync}", 40),
    ("fi-sync --url {site.origin}/api", 40),
    ("fi-sync --from {sample}", 40),
    ("fi-sync --from {sample}/api/", 40),
    ("fi-sync --from {sample}/api/cards", 40),
    ("(printf '\\xff\\xfe'; iconv -f UTF-8 -t UTF-16LE {sample}/api/cards) | fi-sync --from -", 40),
    ("fi-sync --from {sample}/cards-2024.json", 6),
])
def test_the_facts_are_those_of_the_practice_set(sh, site, command, count):
    sh(command.format(site=site, sample=SAMPLE))
    synced, practice = cards(sh), cards(sh, "--cards practice")
    assert len(synced) == count and synced == {name: practice[name] for name in synced}


def test_a_browser_may_add_json_to_the_names(sh):
    for route in ("cards", "rulings"):
        sh.write(f"saved/{route}.json", (SAMPLE / "api" / route).read_bytes())
    assert sh.json("fi-sync --from saved --json", "sync-report")["rulings"] == 3


def test_arsenals_and_pools_are_lists(sh, site):
    sync(sh, site)
    report = json.loads(sh("fi-validate --json @practice-terran").stdout)
    assert (report["verdict"], report["size"], report["reserves"]) == ("legal", 30, 10)
    saved = json.loads(sh(f"fi-validate --json {SAMPLE}{TERRAN}").stdout)
    assert saved["fingerprint"] == report["fingerprint"]
    assert "Practice Pool 200" in sh("fi-cards --arsenals").stdout
    assert "Format: architect" in sh("fi-fmt @practice-pool-200").stdout


def test_a_sync_decides_what_was_undecided(sh, site):
    legal = sh(f"fi-fmt --cards practice {SAMPLE}{TERRAN}").stdout
    illegal = "2 Amber Corvette\n" + legal[legal.index("\n\n"):]
    findings(sh, legal, 3)
    findings(sh, illegal, 3)
    sync(sh, site)
    findings(sh, legal, 0)
    assert "too-many-copies" in findings(sh, illegal, 1)


def test_odd_arsenals(sh, site):
    arsenal = site.routes[TERRAN]["arsenal"]
    arsenal["format"]["name"]["en"] = "Invaders"
    arsenal["cards"][0].update(amount={"main": 0, "reserves": 0})
    arsenal["cards"][1].update(name={"en": "Not its name"})
    arsenal["cards"][2].update(uuid="gone", name={"en": "Stranger, the"})
    site.routes["/api/arsenal/twin"] = {"arsenal": {"name": arsenal["name"], "cards": None, "format": []}}
    site.routes["/api/arsenals"]["arsenals"] += [{"uuid": "twin"}, {"uuid": "twin"}, {"uuid": "lost"}]
    warnings = "\n".join(sync(sh, site)["warnings"])
    assert '"Stranger, the", which is not among the cards' in warnings and "arsenal/lost" in warnings
    terran, _, twin = check_schema(stored(sh, "arsenals.yaml"), "arsenals-file")["arsenals"]
    assert "format" not in terran
    assert [card["name"] for card in terran["cards"][:2]] == ["Diesel Barge", "Stranger, the"]
    assert twin == {"name": "Practice Terran (2)", "uuid": "twin", "cards": [], "reserves": []}


def test_changes_are_told(sh, site):
    first = sync(sh, site)
    assert first["since"] is None and len(first["added"]) == 40 and "Black Hole" in first["removed"]
    assert "No card has changed" in sh(site.sync).stdout
    site.cards.append(dict(site.card("Drone"), uuid="new", name={"en": "Hornet", "fr": "Frelon"}))
    site.cards.remove(site.card("Drone"))
    site.card("Amber Corvette").update(cost="OO", weapons=6, income="O")
    site.card("15 Minutes")["body"]["en"] = "Deal 2 to a ship."
    site.card("Amber Cutter")["name"] = {"en": "Amber Sloop", "fr": "Sloop d'ambre"}
    assert sh(f"{site.sync} --dry-run").stdout.split(f"Changes since {first['date']}:\n")[1] == """
Added (1)
  Hornet

Removed (1)
  Drone

Renamed (1)
  Amber Sloop: was Amber Cutter; French name Cotre d'ambre -> Sloop d'ambre

Rebalanced (2)
  15 Minutes: new text
  Amber Corvette: cost OOO -> OO; income none -> O; weapons 7 -> 6

New or changed arsenals: Practice Pool 200

This was a dry run: nothing was written.
"""
    report = sync(sh, site)
    assert (report["added"], report["removed"]) == (["Hornet"], ["Drone"])
    assert {"card": "Amber Corvette", "fact": "weapons", "from": "7", "to": "6"} in report["rebalanced"]


def test_former_names_add_up_and_outlast_a_withdrawal(sh, site):
    card = site.card("Amber Cutter")
    for name in ("Amber Cutter", "Amber Sloop", None, None, "Amber Ketch"):
        card["name"] = {"en": name, "fr": ""}
        site.routes["/api/cards"] = {"cards": [other for other in site.cards if name or other is not card]}
        sync(sh, site)
        check_schema(stored(sh, "sync.yaml"), "sync-ledger")
    for old in ("Amber Cutter", "amber sloop"):
        done = sh("fi-fmt", stdin=f"2 {old}\n")
        assert "2 Amber Ketch" in done.stdout and "Amber Ketch" in done.stderr


def test_two_cards_may_trade_names(sh, site):
    sync(sh, site)
    one, other = site.card("Amber Cutter"), site.card("Amber Corvette")
    one["name"], other["name"] = other["name"], one["name"]
    report = sync(sh, site)
    assert len(report["renamed"]) == 4 and not report["rebalanced"]
    assert cards(sh)["Amber Cutter"]["cost"] == "OOO"


def test_what_is_new_on_the_site_becomes_data(sh, site):
    site.card("Drone").update(
        faction={"name": {"en": "Robots", "fr": "Automates"}}, type={"name": {"en": "Mine field", "fr": "Mines"}},
        rarity={"name": {"en": "Swarm", "fr": "Nuée"}, "max_card_count": 5}, cost="rRX", income="R", weapons=0,
        durability=4, tags={"names": ["keyword_volley"]}, surprise=[1],
        body={"en": "<b>Volley 2</b> <i>(Made up.)</i>", "fr": "<b>Salve 2</b> (Inventé.)"})
    sync(sh, site)
    drone = cards(sh, "faction:robot type:mine-field rarity:swarm keyword:volley")["Drone"]
    assert (drone["cost"], drone["durability"], drone["keywords"]) == ("RRX", 4, ["Volley 2"])
    check_schema(stored(sh, "texts.yaml"), "set-texts")
    assert check_schema(stored(sh, "set.yaml"), "set")["factions"] == [
        {"id": "robot", "name": "Robots", "name_fr": "Automates", "letter": "R"}]
    assert "too-many-copies" not in findings(sh, "5 Drone\n", 1) and "too-many-copies" in findings(sh, "6 Drone\n", 1)
    assert "Inventé." in sh("fi-rules --glossary --lang fr salve").stdout
    assert "summary" in sh("fi-rules --glossary bombard").stdout


@pytest.mark.parametrize("body, keywords", [
    ("<b>Bombard 2</b> (A reminder (nested).)\r\nSLOW", ["Bombard 2", "Slow"]),
    ("<p>Slow, Plating&nbsp;1.</p><p>Slow</p>", ["Slow", "Plating 1"]),
    ("Weaken X: as it says<br>Repair 3", ["Weaken", "Repair 3"]),
    ("Repair 2 durability.\nA ship gains Slow.\nSlow ships lose 1.\n<b>Action</b>: wait.", []),
])
def test_keywords_open_a_paragraph(sh, site, body, keywords):
    site.card("Drone").update(body={"en": body, "fr": ""}, tags={"names": ["keyword_slow", "keyword_repair"]})
    sync(sh, site)
    assert cards(sh)["Drone"]["keywords"] == keywords


def test_what_the_site_leaves_out_stays_unknown(sh, site):
    site.card("Drone").update(faction=[], cost=None, rarity={"name": {"en": "Odd"}, "max_card_count": 0}, tags=None)
    site.cards.append(dict(site.card("Amber Cutter"), uuid="twin", name={"en": "amber-cutter!"}, weapons=9))
    site.cards += [site.card("Amber Corvette"), dict(site.card("Drone"), uuid="mute", name={"en": "???"})]
    report = sync(sh, site)
    synced = cards(sh)
    assert report["cards"] == 40 and [synced["Drone"][key] for key in ("faction", "cost", "rarity")] == [None] * 3
    assert (synced["Amber Cutter"]["weapons"], synced["Amber Cutter"]["durability"]) == (None, None)
    for words in ("Odd has no copy limit", "cannot be told apart", 'found "???"', "2 cards: Amber Cutter, Drone"):
        assert sum(words in warning for warning in report["warnings"]) == 1


def test_a_changed_copy_limit_is_stored_and_told(sh, site):
    for card in site.cards:
        card["rarity"]["max_card_count"] *= 2
    assert "the copy limit of Standard cards is now 4, not 2" in sh(site.sync).stderr
    assert stored(sh, "set.yaml")["rarities"][0]["copies"] == 4


@pytest.mark.parametrize("name", ["null", "1e3", "- [a]: {b} #c", 'say "x" \\ y', "../../up", "=SUM(1)", "a\x1b[31m"])
def test_any_name_is_stored_as_text(sh, site, name):
    site.card("Drone")["name"]["en"] = name
    assert "\x1b" not in sh(f"{site.sync} --images").stdout
    assert name.replace("\x1b", "\ufffd") in cards(sh)
    shutil.rmtree(sh.folder / ".home/.cache")
    assert all(path.startswith(SET) or SET.startswith(path) for path in contents(sh.folder))


def test_official_texts_take_the_place_of_summaries(sh, site):
    site.routes["/api/lore"] = {"cards": site.routes["/api/reminders"]["cards"] * 2}
    site.card("Drone")["name"]["en"] = "Hornet"
    sync(sh, site)
    entries = sh.json_lines("fi-rules --json", "rule")
    assert {entry["kind"] for entry in entries if entry["summary"]} == {"rule", "glossary"}
    assert len({entry["id"] for entry in entries if entry["kind"] == "lore"}) == 2
    assert sh.json("fi-rules --json --card bourdon", "rule")["cards"] == ["Hornet"]
    assert sh.json("fi-rules --json --lang fr --card 'Amber Corvette'", "rule")["text"] == \
        "Une question inventée.\n\nUne réponse inventée."
    shown = sh("fi-cards 'Amber Corvette'").stdout
    assert "Slow ships and the first round" in shown and "attack" in shown
    assert len(sh.json_lines("fi-rules --json --rulings --summaries", "rule")) == 39
    for name in ("rulings", "reminders", "lore"):
        check_schema(stored(sh, f"{name}.yaml"), "rules-file")


@pytest.mark.parametrize("answer, warned", [(reply(404), True), (reply(410), True), ({"rulings": None}, False)])
def test_without_official_rulings_the_summaries_are_used(sh, site, answer, warned):
    sync(sh, site)
    site.routes["/api/rulings"] = answer
    assert ("api/rulings" in sh(site.sync).stderr) == warned
    assert len(sh.json_lines("fi-rules --json --card 'Black Hole'", "rule")) == 2


def test_one_saved_reply_leaves_the_rest(sh, site):
    site.routes["/api/reminders"]["cards"][0]["images"] = {"fr": {"path": "img/rappel é.png"}}
    before = sync(sh, site, "--images")
    assert "/img/rappel%20%C3%A9.png" in site.asked
    after = sh.json(f"fi-sync --json --images --from {SAMPLE}/api/cards", "sync-report")
    assert [after[key] for key in ("rulings", "arsenals", "pictures")] == [3, 2, before["pictures"]]
    assert (sh.folder / SET / "images/fr/reminder-practice-reminder.png").exists()


def test_an_entry_without_a_title_is_kept(sh, site):
    site.routes["/api/rulings"]["rulings"][0]["title"] = {"en": "", "fr": ""}
    site.routes["/api/reminders"]["cards"][0]["name"] = []
    sync(sh, site)
    assert [entry["kind"] for entry in sh.json_lines("fi-rules --json /^untitled$/", "rule")] == ["ruling", "reminder"]


def test_status_and_dry_run_write_nothing(sh, site):
    assert "Never synced" in sh("fi-sync --status", status=1).stdout
    assert not sync(sh, site, "--dry-run")["synced"] and not contents(sh.folder)
    report = sync(sh, site, "-o sets/mine/")
    assert not sh.json("fi-sync --status --json", "sync-status", status=1)["synced"]
    status = sh.json("fi-sync --status --json -o sets/mine", "sync-status")
    assert status.items() <= dict(report, folder="sets/mine").items() and status["source"] == f"{site.origin}/api/"
    assert not report["removed"] and len(cards(sh, "--cards sets/mine")) == 40


def test_the_stored_set_of_version_1_0_opens_whole(sh, site):
    shutil.copytree(FIXTURES / "stored/1.0/synced-set", sh.folder / SET)
    status = sh.json("fi-sync --status --json", "sync-status")
    assert [status[key] for key in ("cards", "arsenals", "rulings", "reminders", "pictures")] == [39, 2, 3, 1, 1]
    assert cards(sh)["15 Minutes"]["text"] == "Deal 3 to a ship."
    assert "Amber Sloop" in sh("fi-fmt", stdin="1 Amber Cutter\n").stdout
    sh("fi-validate @practice-terran && fi-rules --card 'Amber Corvette'")
    site.card("Drone")["name"]["en"] = "Hornet"
    assert sync(sh, site)["pictures"] == 1 and "Hornet" in sh("fi-fmt", stdin="1 Drone\n").stdout
