"""fi-sync on odd cards and rulings: none stops it, and no verdict is wrong for one."""
import json
import re

import pytest

from fake_site import SAMPLE, Site
from harness import check_schema
from test_sync import TERRAN, cards, stored, sync

BARGE = "Diesel Barge"  # The Terran arsenal has two.


@pytest.fixture
def site():
    with Site() as running:
        yield running


def warned(report, words):
    return any(words in warning for warning in report["warnings"])


def verdict(sh, operand):
    return json.loads(sh(f"fi-validate --json {operand} || true").stdout)


def legal_list(sh, name=BARGE):
    sh.write("list.txt", sh(f"fi-fmt --cards practice {SAMPLE}{TERRAN}").stdout.replace(BARGE, name))
    return "list.txt"


@pytest.mark.parametrize("written, read", [("T T", "TT"), ("tX\u00a0", "TX"), ("T, T", "TT"), (" ", "")])
def test_plain_letters_are_mended(sh, site, written, read):
    site.card(BARGE).update(cost=written, income=written)
    sync(sh, site)
    assert [cards(sh)[BARGE][key] for key in ("cost", "income")] == [read, read]
    assert stored(sh, "set.yaml")["complete"]


@pytest.mark.parametrize("key, value, lost", [
    *((key, value, [key]) for key, values in {
        "cost": ["2T", "TZ", "free", True, 3, [], ["T"], "T" * 10000, ...],
        "income": ["é", "T\0", {"T": 1}],
        "weapons": ["many", -1, 1.5, 1e30, [1], ...],
        "durability": [10000, False],
        "faction": [7, True, {"name": {"en": ["Terrans"]}}, {"name": {"en": "???"}}, ...],
        "rarity": [[1], {"name": {"en": "Standard"}, "max_card_count": 99}, {"name": "Standard", "max_card_count": -1}],
        "tags": [5, {"names": ["a", ["b"]]}],
    }.items() for value in values),
    ("type", ["Ship"], ["type"]),
    ("body", {"en": "Slow", "fr": [1]}, ["text", "text_fr", "keywords"]),
    ("uuid", {"a": 1}, []),
    ("images", {"en": {"path": [1]}}, []),
], ids=lambda value: str(value)[:20])
def test_a_fault_costs_only_its_own_fact(sh, site, key, value, lost):
    site.card(BARGE)[key] = value
    if value is ...:
        del site.card(BARGE)[key]
    site.cards.sort(key=lambda card: card["name"]["en"] == BARGE)
    report = sync(sh, site)
    synced, practice = cards(sh), cards(sh, "--cards practice")
    practice[BARGE].update(dict.fromkeys(lost))
    assert len(synced) == 40 and synced == {name: practice[name] for name in synced}
    assert warned(report, f"with its {key} unknown" if key != "images" else "cards[39].images.en.path")
    facts = check_schema(stored(sh, "set.yaml"), "set")
    assert facts["complete"] and not facts.keys() & {"factions", "rarities", "resources"}
    assert verdict(sh, "@practice-terran")["verdict"] in ("legal", "undecided")


def test_a_faction_with_two_new_letters_gets_neither(sh, site):
    site.card("Drone").update(faction={"en": "Robots"}, income="R")
    site.card(BARGE).update(faction={"en": "Robots"}, cost="TZ")
    assert warned(sync(sh, site), "Z is no resource")
    assert (cards(sh)["Drone"]["income"], cards(sh)[BARGE]["cost"]) == (None, None)


@pytest.mark.parametrize("name", [{"en": "", "fr": " "}, None, [], {"en": "x" * 201}, {"en": [1]}, "???"],
                         ids=lambda value: str(value)[:20])
def test_a_card_without_a_name_leaves_verdicts_open(sh, site, name):
    site.card(BARGE)["name"] = site.routes[TERRAN]["arsenal"]["cards"][1]["name"] = name
    report = sync(sh, site)
    assert report["cards"] == 39 and warned(report, "that card is left out") and warned(report, "counts as partial")
    assert verdict(sh, legal_list(sh))["verdict"] == "undecided"
    arsenal = verdict(sh, "@practice-terran")
    assert (arsenal["verdict"], arsenal["size"]) == ("undecided", 30)


@pytest.mark.parametrize("item", [None, 7, [], {"name": {"en": "Only a name"}}])
def test_an_item_that_is_no_card(sh, site, item):
    site.cards.insert(2, item)
    report = sync(sh, site)
    assert report["cards"] == 40 and warned(report, "at cards[2]") and not stored(sh, "set.yaml")["complete"]


@pytest.mark.parametrize("language, name", [("en", BARGE), ("fr", "Barge au diesel")])
def test_a_name_that_is_empty_in_one_language(sh, site, language, name):
    site.card(BARGE)["name"][language] = ""
    report = sync(sh, site)
    assert report["cards"] == 40 and warned(report, "stands in")
    assert verdict(sh, legal_list(sh, name))["verdict"] == "undecided"
    assert verdict(sh, "@practice-terran")["verdict"] == "legal"


def test_a_card_that_was_never_translated_is_not_odd(sh, site):
    site.card(BARGE).update(name={"en": BARGE, "fr": ""}, body={"en": "", "fr": ""}, images=[])
    sync(sh, site)
    assert verdict(sh, legal_list(sh, "Stranger"))["verdict"] == "illegal"


def test_a_lost_name_leaves_verdicts_open_until_the_site_is_mended(sh, site):
    sync(sh, site)
    card = site.card(BARGE)
    name, card["name"] = card["name"], {"en": "", "fr": ""}
    report = sync(sh, site)
    assert report["removed"] == [BARGE] and verdict(sh, legal_list(sh))["verdict"] == "undecided"
    assert verdict(sh, legal_list(sh, "Stranger"))["verdict"] == "undecided"
    card["name"] = name
    assert not sync(sh, site)["renamed"] and verdict(sh, "list.txt")["verdict"] == "illegal"


def test_a_shared_uuid_leads_to_neither_card(sh, site):
    site.card("Amber Corvette")["uuid"] = site.card("Drone")["uuid"] = site.card(BARGE)["uuid"]
    assert warned(sync(sh, site), "have the same UUID")
    assert verdict(sh, "@practice-terran")["fingerprint"] == verdict(sh, legal_list(sh))["fingerprint"]
    assert sh.json("fi-rules --json --card Drone", "rule")["cards"] == ["Drone"]


def test_a_card_that_comes_twice_with_other_facts(sh, site):
    site.cards.append(dict(site.card(BARGE), cost="OOOOO", body={"en": "Slow"}))
    assert warned(sync(sh, site), "cannot be told apart")
    assert [cards(sh)[BARGE][key] for key in ("faction", "cost", "keywords")] == [None, None, None]
    assert verdict(sh, "@practice-terran")["verdict"] == "undecided"


def test_a_shared_french_name_leads_to_neither_card(sh, site):
    site.card("Amber Corvette")["name"]["fr"] = "Barge au diesel"
    assert warned(sync(sh, site), "is dropped")
    assert verdict(sh, legal_list(sh, "Barge au diesel"))["verdict"] == "undecided"


def test_warnings_are_counted_past_twenty(sh, site):
    for card in site.cards:
        card["images"] = {"en": {"path": [1]}, "fr": {"path": [1]}}
    assert warned(sync(sh, site), "60 more warnings")


def ruled(sh, site, uuids, english, french=()):
    site.routes["/api/rulings"]["rulings"][0]["cards"] = {
        "uuids": uuids, "names": {"en": ",".join(english).split(","), "fr": ",".join(french).split(",")}}
    sync(sh, site)
    (ruling,) = (entry for entry in stored(sh, "rulings.yaml")["entries"] if entry["id"] == "two-drones-in-one-lane")
    return sorted(ruling["cards"])


def test_a_ruling_on_many_cards_loses_none_and_invents_none(sh, site):
    site.cards[3]["name"]["en"] = "Rex, the Bold"
    site.cards[30]["name"]["en"] = "Drone, at last, Alone"
    site.cards[32]["name"]["en"] = "10,000 Suns"
    site.cards[31]["name"] = {"en": "", "fr": "Un, deux"}
    chosen = [card for card in site.cards if card is not site.card("Drone")]
    names = [card["name"]["en"] for card in chosen]
    # The site cuts the joined UUIDs at 1,024 bytes.
    uuids = ",".join(card["uuid"] for card in chosen)[:1024].split(",")
    found = ruled(sh, site, uuids, ["Secret", "Drone, Mark II", *reversed(names), "Not a, Drone"],
                  [card["name"]["fr"] for card in chosen])
    assert found == sorted(name or "Un, deux" for name in names)


def test_names_are_not_paired_with_uuids(sh, site):
    assert ruled(sh, site, ["hidden", site.card(BARGE)["uuid"]], [BARGE, "Drone,Mark II"]) == [BARGE]


@pytest.mark.parametrize("revised, date", [
    ("2026-03-04", "2026-03-04"), ("0000-00-00", "2026-01-02"), ("", "2026-01-02"), (0, "2026-01-02")])
def test_a_ruling_has_the_date_of_its_revision(sh, site, revised, date):
    site.routes["/api/rulings"]["rulings"][0]["date"]["last_updated"] = revised
    sync(sh, site)
    assert sh.json("fi-rules --json --card Drone", "rule")["date"] == date
    assert stored(sh, "rulings.yaml")["entries"][0]["date"] == date


def test_an_odd_ruling_stops_no_other(sh, site):
    site.routes["/api/rulings"]["rulings"][1]["ruling"] = [1]
    report = sync(sh, site)
    assert report["rulings"] == 2 and warned(report, "at rulings[1].ruling")


def test_an_arsenal_with_no_name_is_left_out(sh, site):
    site.routes[TERRAN]["arsenal"]["name"] = {"en": "", "fr": ""}
    report = sync(sh, site)
    assert warned(report, "that arsenal is left out") and report["arsenals"] == 1


@pytest.mark.parametrize("amount", [{"main": "two"}, {"main": 1, "reserves": -1}, [2], {"reserves": 1}])
def test_an_arsenal_with_an_odd_count_is_left_out_whole(sh, site, amount):
    site.routes[TERRAN]["arsenal"]["cards"][2]["amount"] = amount
    report = sync(sh, site)
    assert warned(report, "cards[2].amount") and report["arsenals"] == 1
    sh("fi-validate @practice-terran", status=2)


@pytest.mark.parametrize("written, read", [
    ("a\ud83d", "a\ufffd"), ("\ude80a", "\ufffda"), ("\ud83d\U0001f680", "\ufffd\U0001f680"), ("\\ud83d", "\\ud83d"),
], ids=["first half", "second half", "before a whole one", "no escape"])
def test_half_a_character_stops_nothing(sh, site, written, read):
    site.card(BARGE)["body"]["en"] = written
    sync(sh, site)
    assert cards(sh)[BARGE]["text"] == read


def test_the_status_says_when_the_set_is_partial(sh, site):
    sync(sh, site)
    assert not sh("fi-sync --status").stderr
    site.cards.append(site.card(BARGE) | {"uuid": "nameless", "name": {"en": "", "fr": ""}})
    sh(f"{site.sync} -o other")
    assert "counts as partial" in sh("fi-sync --status -o other").stderr


def test_the_french_names_of_two_namesakes_lead_to_neither(sh, site):
    site.card("Amber Corvette")["name"]["en"] = BARGE
    sync(sh, site)
    for name in ("Barge au diesel", "Corvette d'ambre"):
        assert verdict(sh, legal_list(sh, name))["verdict"] == "undecided"


def test_two_cards_of_one_name_each_have_their_copies(sh, site):
    site.cards.append(dict(site.card(BARGE), cost="OOOOO", uuid="another"))
    sync(sh, site)
    listed = sh.read(legal_list(sh))
    for copies, result in (4, "undecided"), (5, "illegal"):
        sh.write("list.txt", listed.replace(f"2 {BARGE}", f"{copies} {BARGE}"))
        assert verdict(sh, "list.txt")["verdict"] == result
    said = sh(f"sed -i 's/5 {BARGE}/2 Nonesuch/' list.txt; fi-validate list.txt; fi-cards cost=1", status=None)
    assert "website did not say" in said.stdout and "fi-sync" not in said.stdout + said.stderr


@pytest.mark.parametrize("key, slip", [("rarity", "Standart"), ("type", "Shipp"), ("faction", "Terrran")])
def test_a_misspelt_term_is_no_new_one(sh, site, key, slip):
    site.card(BARGE)[key] = dict(site.card(BARGE)[key], name={"en": slip})
    assert warned(sync(sh, site), f'"{slip}" may be a slip')
    assert cards(sh)[BARGE][key] is None


def test_a_changed_arsenal_is_reported_once(sh, site):
    assert sync(sh, site)["changed_arsenals"] == []
    site.routes[TERRAN]["arsenal"]["cards"][0]["amount"]["reserves"] += 1
    assert [sync(sh, site)["changed_arsenals"] for _ in range(2)] == [["Practice Terran"], []]


def test_an_arsenal_keeps_what_is_said_of_it(sh, site):
    site.routes[TERRAN]["arsenal"].update(
        playstyle={"en": "Rush", "fr": "Ruée"}, difficulty={"uuid": "d", "name": {"en": "Easy", "fr": "Facile"}},
        game_plan={"en": "Deploy <b>early</b>.\nThen attack."}, reserves_game_plan=[1], extra_text={"en": "Fun"})
    assert warned(sync(sh, site), "left out of the arsenal")
    found = sh.json("fi-cards --arsenals @practice-terran --json --lang fr", "arsenal-summary")
    assert [found[key] for key in ("playstyle", "difficulty", "summary", "notes")] == ["Ruée", "Facile", None, "Fun"]
    assert "Game plan\n  Deploy early.\n  Then attack.\n" in sh("fi-cards --arsenals practice terran").stdout
    assert "Practice Terran (Easy)" in sh("fi-cards --arsenals").stdout
    assert verdict(sh, "@practice-terran")["verdict"] == "legal"


def test_a_sync_offers_to_print_the_cards_that_it_changed(sh, site):
    assert "--changed-since" not in sh(site.sync).stdout
    site.card(BARGE)["durability"] = 99
    (command,) = re.findall(r"fi-print --changed-since .*LIST", sh(site.sync).stdout)
    sh(site.sync)
    printed = sh(command.replace("LIST", "@practice-terran --to text")).stdout
    assert BARGE in printed and "Drone" not in printed and "99" in printed
    site.card(BARGE)["body"]["fr"] = "Infligez 99."
    assert "new French text" in sh(site.sync).stdout
    assert "Infligez 99" in sh("fi-print --changed-since before @practice-terran --lang fr --to text").stdout
