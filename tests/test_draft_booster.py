"""fi-draft --mode booster, held against a table of real packets."""
import copy
import json
import random
import shlex
from collections import Counter, deque

import pytest

from drafts import PLAYSET, STANDARD, Draft, counter, in_key_order, resealed, shuffled, write_pool
from harness import check_schema

SMALL = "extends: architect\nsize: {min: 6}\ndraft: {cards_per_player: 8, packet: 4}\n"


class Table:
    """Packets that are handed on, and lie in a queue for each seat and pass."""

    def __init__(self, deck, seats, packet, picks):
        self.seats, self.packet, self.picks = seats, packet, picks
        cut = (deck[start:start + packet] for start in range(0, len(deck), packet))
        self.queues = [[deque([next(cut)]) for _ in range(seats)] for _ in range(picks // packet)]
        self.piles = [[] for _ in range(seats)]

    def queue(self, seat):
        made = len(self.piles[seat])
        return self.queues[made // self.packet][seat] if made < self.picks else ()

    def pick(self, seat, card):
        number = len(self.piles[seat]) // self.packet
        packet = self.queue(seat).popleft()
        packet.remove(card)
        self.piles[seat].append(card)
        if packet:
            self.queues[number][(seat + (1 if number % 2 else -1)) % self.seats].append(packet)


def replayed(fresh, picks):
    """The table after those of the picks that can still be made, and those picks. Every card is a single copy."""
    table, made, stuck = copy.deepcopy(fresh), [], set()
    for pick in picks:
        seat = pick["seat"] - 1
        if pick["card"] is None or seat in stuck or not table.queue(seat) or pick["card"] not in table.queue(seat)[0]:
            stuck.add(seat)
        else:
            table.pick(seat, pick["card"])
            made.append(pick)
    return table, made


@pytest.mark.parametrize("seats, bots", [(2, 0), (3, 1), (4, 0), (5, 3)])
def test_picks_and_undos_in_any_order_go_as_at_a_table(sh, seats, bots):
    sh.write("small.yaml", SMALL)
    pool = dict.fromkeys(STANDARD[:11 * seats], 1)
    write_pool(sh, pool)
    draft = Draft(sh, f"--players {seats} --bots {bots} --mode booster -f small.yaml --pool pool.txt --seed s")
    fresh = Table(shuffled(in_key_order(pool), "s", "draft order"), seats, 3, 9)
    dice, picks, status, answered, undos = random.Random(seats), [], draft.begun, set(), Counter()
    read = 0
    while True:
        log = json.loads(draft.bytes())["log"]
        picks += [event for event in log[read:] if event["event"] == "pick"]
        read = len(log)
        table, made = replayed(fresh, picks)
        assert made == picks
        assert [(seat["picks"], seat["packets"]) for seat in status["seats"]] == \
            [(len(table.piles[seat]), len(table.queue(seat))) for seat in range(seats)]
        assert not any(seat["bot"] and seat["packets"] for seat in status["seats"])
        if status["state"] == "done":
            break
        seat = dice.randrange(seats - bots)
        view = draft.show(f"--seat {seat + 1}")
        assert counter(view["choices"]) == Counter(table.queue(seat)[0] if table.queue(seat) else ())
        assert view["turn"] not in answered and bool(view["choices"]) == (view["waits_for"] is None)
        if table.piles[seat] and dice.random() < 0.25:
            last = table.piles[seat][-1]
            _, kept = replayed(fresh, [{**pick, "card": None} if pick["card"] == last else pick for pick in picks])
            allowed = sum(pick not in kept and pick["by"] != "bot" for pick in picks) == 1
            undos[allowed] += 1
            if allowed:
                status, picks = draft.change("undo", f"--seat {seat + 1}"), kept
            else:
                assert "must be taken back first" in draft.run("undo", f"--seat {seat + 1}", status=1).stderr
        elif view["choices"]:
            answered.add(view["turn"])
            status = draft.change("pick", f"--turn {view['turn']} {shlex.quote(dice.choice(view['choices'])['name'])}")
        else:
            assert table.queue(view["waits_for"] - 1)
            assert "has no packet" in draft.run("pick", f"--seat {seat + 1} --auto", status=1).stderr
    assert undos[True] and (status["picks"], status["rest"]) == (9 * seats, 2 * seats)
    draft.assert_whole()


def test_the_defaults_and_the_deal(sh):
    draft = Draft(sh, "--players 4 --mode booster --seed vector")
    pool = shuffled(in_key_order(PLAYSET), "vector", "draft pool")[:220]
    deck = shuffled(in_key_order(pool), "vector", "draft order")
    for seat in range(4):
        assert counter(draft.show(f"--seat {seat + 1}")["choices"]) == Counter(deck[15 * seat:15 * seat + 15])
    draft.finish()
    assert [seat["picks"] for seat in draft.status()["seats"]] == [45] * 4
    assert draft.cards("--rest") == Counter(deck[180:])
    paper = sh("fi-draft pool --players 4 --mode booster --seed vector --cards practice --json").stdout
    assert counter(json.loads(paper)["cards"]) == Counter(pool)
    check_schema(json.loads(draft.bytes()), "draft")


def test_the_order_of_picks_changes_no_pile(sh):
    at_once = Draft(sh, "--players 4 --bots 4 --mode booster --seed 1")
    one_by_one = Draft(sh, "--players 4 --mode booster --seed 1", "e.draft")
    for seat in (3, 2, 4, 1):
        one_by_one.run("replace", f"--seat {seat} --bot")
    assert at_once.run("export", "--seats").stdout == one_by_one.run("export", "--seats").stdout


def test_nobody_runs_ahead_where_the_draft_may_end(sh):
    write_pool(sh, {**dict.fromkeys(STANDARD[:14], 4), STANDARD[14]: 9})
    draft = Draft(sh, "--players Ann,Bo --bots 1 --mode booster --pool pool.txt --picks 30 --seed 1")
    draft.run("play", stdin="auto\n" * 29)
    assert [(seat["picks"], seat["packets"]) for seat in draft.status()["seats"]] == [(29, 1), (30, 0)]
    assert [seat["picks"] for seat in draft.change("pick", "--auto")["seats"]] == [30, 31]
    assert sum(counter(draft.show()["choices"]).values()) == 2
    assert draft.change("undo")["events"] == [{"event": "undo", "seat": 1, "picks": 2}]
    draft.finish()
    status = draft.status()
    assert (status["picks"], status["rest"]) == (64, 1) and status["short"]
    draft.assert_whole()


def test_a_seat_sees_only_its_own_packet(sh):
    write_pool(sh, dict.fromkeys(STANDARD[:120], 1))
    draft = Draft(sh, "--players Ann,Bo,Cy --bots 1 --mode booster --pool pool.txt --seed hush-hush --shared")
    anns = draft.change("pick", "--seat Ann --auto")["events"][0]["card"]
    packet = set(counter(draft.show("--seat Bo")["choices"]))
    seen = ""
    for command in ("status", "verify", "show", "show --seat Bo", "export --log", "export --rest", "export --all",
                    "export --seats", "export --split out", "export --seat Bo"):
        name, _, options = command.partition(" ")
        done = sh(f"fi-draft {name} d.draft {options}; fi-draft {name} d.draft {options} --json", status=None)
        seen += done.stdout + done.stderr
    seen += draft.run("play", "--seat Bo", stdin="log all\npile Ann\npile Cy\nstatus\nsort rating\n").stdout
    seen += sh("fi-draft --complete pick d.draft --seat Bo ''; fi-draft --complete pick d.draft ''").stdout
    assert {name for name in STANDARD if name in seen} == packet
    assert "hush" not in seen and not (sh.folder / "out").exists()
    guesses = [draft.run("pick", f"--seat Bo --turn 1 {shlex.quote(name)}", status=1).stderr for name in (anns, "Zzz")]
    assert guesses[0] == guesses[1]


@pytest.mark.parametrize("forge, complaint", [
    (lambda log: log[0].update(card=log[1]["card"]), "is not on offer"),
    (lambda log: log.insert(1, log.pop(3)), "has no packet now"),
    (lambda log: log.insert(3, {"event": "end"}), "ends too soon"),
    (lambda log: log.__delitem__(slice(4, None)), "its end is missing"),
])
def test_a_forged_log_is_caught(sh, forge, complaint):
    write_pool(sh, dict.fromkeys(STANDARD[:120], 1))
    draft = Draft(sh, "--players 3 --bots 3 --mode booster --pool pool.txt --seed 1")
    file = json.loads(draft.bytes())
    forge(file["log"])
    sh.write("d.draft", json.dumps(resealed(file)))
    assert complaint in draft.verify(status=1)["problems"][0]


def test_nineteen_in_twenty_of_the_bots_arsenals_have_no_warning(sh):
    reports = sh("""set -e; for seats in 2 3 4 5 6 7 8 9 10 12 14; do
        fi-draft new $seats.draft --players $seats --bots $seats --mode booster --cards practice --seed $seats >&2
        fi-draft export $seats.draft --seats --build | fi-validate --cards practice --json; done""").stdout
    findings = [json.loads(line)["findings"] for line in reports.splitlines()]
    assert len(findings) == 80 and findings.count([]) >= 76


def test_simulate_counts_turns_within_a_packet(sh):
    trials = sh.json("fi-draft simulate --mode booster --runs 50 --cards practice --seed 1 --json", "draft-simulate")
    assert [trials[key] for key in ("mode", "pool", "mean_picks", "short_runs")] == ["booster", 220, 45, 0]
    picked = [card for card in trials["cards"] if card["picked"]]
    assert sum(card["mean_pick"] * card["picked"] for card in picked) / (50 * 180) == pytest.approx(8, abs=0.001)


def test_every_seat_picks_at_once_and_each_pick_is_sent_twice(sh):
    draft = Draft(sh, "--players 6 --mode booster --shared")
    for done in range(1, 4):
        turns = [draft.show(f"--seat {seat}")["turn"] for seat in range(1, 7)]
        picks = "".join(f"(fi-draft pick d.draft --seat {seat} --turn {turn} --auto >&2; echo $?) & " * 2
                        for seat, turn in enumerate(turns, 1))
        assert sh(picks + "wait").stdout.split() == ["0"] * 12
        assert [seat["picks"] for seat in draft.verify()["seats"]] == [done] * 6
