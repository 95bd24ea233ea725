"""fi-draft: the deal, the rules, and what each seat may see."""
import json
import shlex
import shutil
from collections import Counter

import pytest

from drafts import PLAYSET, PRACTICE, STANDARD, Draft, counter, in_key_order, shuffled, write_pool
from harness import FIXTURES, ROOT, check_schema


@pytest.mark.parametrize("cards", ["practice", "future-invaders"])
@pytest.mark.parametrize("mode", ["open", "packet"])
@pytest.mark.parametrize("players", range(2, 9))
def test_every_seat_ends_with_a_legal_arsenal(sh, players, mode, cards):
    draft = Draft(sh, f"--players {players} --bots {players} --mode {mode} --cards {cards} --seed {players}")
    assert (draft.begun["state"], draft.begun["short"], draft.begun["pool"]) == (
        "done", [], players * (40 if mode == "open" else 55))
    assert len({seat["picks"] for seat in draft.begun["seats"]}) == 1
    reports = sh(f"""set -e; for seat in $(seq {players}); do
        fi-draft export d.draft --seat $seat -o pile.txt
        fi-draft export d.draft --seat $seat --build |
            fi-validate --cards {cards} -f architect --pool pile.txt --json; done""").stdout.splitlines()
    for report, seat in zip(map(json.loads, reports), draft.begun["seats"], strict=True):
        assert (report["verdict"], report["size"] + report["reserves"]) == ("legal", seat["picks"])
    draft.assert_whole()


def test_the_deal_is_the_one_that_the_manual_defines(sh):
    names = ["Ann", "Bo", "Cy", "Di", "Ed"]
    draft = Draft(sh, f"--players {','.join(names)} --random-seating --mode packet --picks 30 --seed vector")
    pool = shuffled(in_key_order(PLAYSET), "vector", "draft pool")[:200]
    deck = shuffled(in_key_order(pool), "vector", "draft order")
    assert [seat["name"] for seat in draft.begun["seats"]] == shuffled(names, "vector", "draft seating")
    assert counter(draft.show()["choices"]) == Counter(deck[:10])
    draft.finish()
    assert draft.cards("--all") == Counter(pool)
    picks = [event for event in draft.log() if event["event"] == "pick"]
    assert [pick["seat"] for pick in picks] == [i % 5 + 1 for i in range(len(picks))]
    for start in range(0, len(picks) - 9, 10):
        assert Counter(pick["card"] for pick in picks[start:start + 10]) == Counter(deck[start:start + 10])


def test_a_seed_and_a_pool_give_one_draft_but_the_commitment_is_salted(sh):
    first = Draft(sh, "--players 3 --bots 3 --mode packet --seed s")
    sh("fi-draft pool --players 3 --mode packet --cards practice --seed s | sort -r >pool.txt")
    again = Draft(sh, "--players 3 --bots 3 --mode packet --seed s --pool pool.txt", "again.draft")
    assert first.log() == again.log()
    assert first.begun["commitment"] != again.begun["commitment"]
    unseeded = [Draft(sh, "--players 2 --bots 2", name).begun for name in "ab"]
    assert unseeded[0]["seed"] != unseeded[1]["seed"] and not unseeded[0]["seed_chosen"]


def assert_even(dealt, source, size, runs):
    """Pearson's statistic for draws without replacement must be within five deviations of its mean."""
    share = size / sum(source.values())
    statistic = sum((dealt[name] - runs * copies * share) ** 2 / (runs * copies * share * (1 - share))
                    for name, copies in source.items())
    assert abs(statistic - len(source)) < 5 * (2 * len(source)) ** 0.5


def test_the_deal_is_even_over_copies_not_names(sh):
    lists = sh("for seed in $(seq 120); do fi-draft pool --pool-size 200 --cards practice --seed $seed --json; done")
    assert_even(sum((counter(json.loads(line)["cards"]) for line in lists.stdout.splitlines()), Counter()),
                PLAYSET, 200, 120)
    trials = sh.json("fi-draft simulate --runs 2000 --players 2 --mode packet --picks 30 "
                     "--cards practice --seed 1 --json",
                     "draft-simulate")
    assert_even({card["name"]: card["dealt"] for card in trials["cards"]}, PLAYSET, 80, 2000)


def test_a_pool_comes_from_as_few_playsets_as_will_do(sh):
    def pool(size):
        return counter(json.loads(sh(f"fi-draft pool --pool-size {size} --cards practice --json").stdout)["cards"])

    size = sum(PLAYSET.values())
    assert pool(size) == PLAYSET
    assert Counter(PLAYSET) + Counter(PLAYSET) >= pool(size + 1)


def test_a_pool_heavy_with_duplicates(sh):
    write_pool(sh, dict.fromkeys(STANDARD[:16], 6))
    draft = Draft(sh, "--players Ann,Bo --bots 1 --pool pool.txt --seed 1")
    names = [choice["name"] for choice in draft.show()["choices"]]
    warnings = [draft.run("pick", shlex.quote(names[0])).stderr for _ in range(3)]
    assert warnings[:2] == ["", ""] and "past the limit of 2" in warnings[2]
    draft.finish()
    status = draft.status()
    assert (status["picks"], status["short"]) == (62, [])
    draft.assert_whole()


def test_a_last_short_packet_and_a_seat_left_short(sh):
    write_pool(sh, {**dict.fromkeys(STANDARD[:14], 4), STANDARD[14]: 9})
    draft = Draft(sh, "--players Ann,Bo --bots 2 --mode packet --pool pool.txt --seed 1")
    assert (draft.begun["picks"], draft.begun["rest"]) == (64, 1)
    short = [seat for seat in (1, 2) if sum(min(n, 2) for n in draft.cards(f"--seat {seat}").values()) < 30]
    assert draft.begun["short"] == short != []
    assert "no legal arsenal" in draft.run("export", f"--seat {short[0]} --build", status=1).stderr
    draft.assert_whole()
    told = sh("fi-draft new e --players Ann,Bo --bots 2 --mode packet --pool pool.txt --seed 1 --cards practice")
    assert f"the pool ran out, and seat {short[0]} (" in told.stderr
    trials = sh.json("fi-draft simulate --players 2 --mode packet --pool pool.txt --cards practice --runs 50 "
                     "--seed 1 --json", "draft-simulate")
    assert 0 < max(trials["short_by_seat"]) <= trials["short_runs"] == 50 * trials["short_rate"]


def test_snake_order_and_extra_picks(sh):
    draft = Draft(sh, "--players 3 --bots 3 --snake --picks 45")
    assert [event["seat"] for event in draft.log()[:9]] == [1, 2, 3, 3, 2, 1, 1, 2, 3]
    assert draft.begun["picks"] == 135


def test_a_house_format_is_kept_and_obeyed(sh):
    sh.write("club.yaml", f"extends: architect\nbanned: [{STANDARD[0]}]\nfactions: {{max: 2}}\nreserves: {{max: 1}}\n"
                          "limits: [{cards: 'type:reaction', min: 5}, {cards: 'rarity:pinnacle', max: 1}]\n")
    draft = Draft(sh, "--players 2 --bots 2 -f club.yaml --pool-size 200 --picks 33 --seed 1")
    assert (draft.begun["short"], draft.begun["format"]) == ([], "club")
    assert STANDARD[0] not in draft.cards("--all")
    sh("mv club.yaml moved.yaml")
    sh("fi-draft export d.draft --seat 1 --build | fi-validate --cards practice -f moved.yaml")
    draft.assert_whole()


def test_a_later_change_to_the_set_leaves_a_draft_alone(sh):
    shutil.copytree(ROOT / "cards/practice", sh.folder / "mine")
    draft = Draft(sh, "--players 2 --bots 1 --cards ./mine")
    before = draft.run("show").stdout
    shutil.rmtree(sh.folder / "mine")
    assert draft.run("show").stdout == before
    draft.finish()
    draft.assert_whole()


def test_a_set_with_a_game_of_its_own_is_drafted_without_its_folder(sh):
    sh.write("mine/game.yaml", "factions: [{id: sun, name: Sun, letter: S}]\ntypes: [{id: plant, name: Plant}]\n"
                               "rarities: [{id: common, name: Common, copies: 3}]\n")
    sh.write("mine/set.yaml", "name: garden\ngame: garden\ncomplete: true\ncards:\n" + "".join(
        f"- {{name: Herb {i}, faction: sun, type: plant, rarity: common, cost: S}}\n" for i in range(30)))
    sh.write("plot.yaml", "game: garden\nsize: {min: 10}\ndraft: {cards_per_player: 15, packet: 5}\n")
    assert "these cards are for garden" in sh("fi-draft new d.draft --players 2 --cards ./mine", status=2).stderr
    draft = Draft(sh, "--players 2 --bots 1 --mode packet --cards ./mine -f plot.yaml")
    sh("mv mine moved")
    assert "Sun" in draft.run("show").stdout
    draft.finish()
    sh("fi-draft export d.draft --seat 1 --build | fi-validate --cards ./moved -f plot.yaml")
    draft.assert_whole()


def test_nothing_secret_is_shown_before_the_end(sh):
    write_pool(sh, dict.fromkeys(STANDARD[:120], 1))
    draft = Draft(sh, "--players Ann,Bo,Cy --bots 1 --mode packet --pool pool.txt --seed hush-hush")
    packet = set(counter(draft.show()["choices"]))
    later = next(name for name in STANDARD if name not in packet)
    anns = draft.change("pick", "--auto")["events"][0]["card"]
    seen = ""
    for command in ("status", "verify", "export --log", "export --rest", "export --all", "show --seat Bo",
                    "export --seat Bo", "show --seat Cy"):
        name, _, options = command.partition(" ")
        done = sh(f"fi-draft {name} d.draft {options}; fi-draft {name} d.draft {options} --json", status=None)
        seen += done.stdout + done.stderr
    assert {name for name in STANDARD if name in seen} == packet - {anns}
    assert "hush" not in seen and "seal" not in seen.lower()
    refusals = [draft.run("pick", shlex.quote(name), status=1).stderr.replace(name, "") for name in (later, "Zzz")]
    assert refusals[0] == refusals[1]
    assert [("card" in event) for event in draft.change("pick", "--auto")["events"]] == [True, False]
    assert draft.show("--seat Bo")["choices"] == []
    draft.finish()
    assert draft.verify()["seed"] == "hush-hush"


def test_undo_restores_the_view_and_is_logged(sh):
    draft = Draft(sh, "--players 3 --bots 2 --mode packet")
    for _ in range(3):
        draft.run("pick", "--auto")
    before = draft.show()
    draft.run("pick", "--auto")
    assert draft.change("undo")["events"] == [{"event": "undo", "seat": 1, "picks": 3}]
    assert draft.show() == {**before, "turn": before["turn"] + 2 * 3}
    draft.finish()
    draft.run("replace", "--seat 1")
    assert draft.change("undo")["picks"] == 6
    assert draft.verify()["undos"] == 2


def test_bots_settle_on_two_factions_with_openers(sh):
    facts = {row[0]: row for row in PRACTICE}
    draft = Draft(sh, "--players 4 --bots 4 --seed 1")
    for seat in range(1, 5):
        pile = [facts[name] for name in draft.cards(f"--seat {seat}").elements()]
        factions = Counter(card[2] for card in pile if card[2] != "neutral" and card[5])  # anyone can play a free card
        assert sum(count for _, count in factions.most_common()[2:]) <= 4
        assert sum(not card[5] and bool(card[6]) for card in pile) >= 4


def test_the_file_and_the_log_fit_their_schemas(sh):
    draft = Draft(sh, "--players 2 --bots 1 --mode packet")
    for command, options in (("pick", "--auto"), ("undo", ""), ("replace", "--seat 1"), ("result", "--draw")):
        draft.change(command, options)
    check_schema(json.loads(draft.bytes()), "draft")
    assert {check_schema(event, "draft-event")["event"] for event in draft.log()} == \
        {"pick", "undo", "replace", "end", "result"}


def test_a_stored_draft_in_progress_opens_whole_and_goes_on(sh):
    shutil.copy(FIXTURES / "stored/1.0/in-progress.draft", sh.folder / "d.draft")
    draft = Draft(sh)
    status = draft.verify()
    assert (status["state"], status["picks"], status["next"], status["undos"]) == ("picking", 9, 1, 1)
    view = draft.show()
    assert [sum(counter(view[key]).values()) for key in ("choices", "picked")] == [1, 3]
    draft.finish()
    draft.assert_whole()


def test_a_stored_draft_with_a_swap_opens_whole(sh):
    shutil.copy(FIXTURES / "stored/1.0/swapped.draft", sh.folder / "d.draft")
    draft = Draft(sh)
    assert [draft.verify()[key] for key in ("state", "picks", "games", "swaps")] == ["done", 4, 1, 1]
    assert counter(draft.log()[-1]["in"]) <= draft.cards("--seat Ann")
    draft.assert_whole()
