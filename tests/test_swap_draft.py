"""fi-swap --draft: the draft alone says who holds a card."""
import json
import shlex
import shutil
from collections import Counter

import pytest

from harness import Shell


def counted(cards):
    return Counter({card["name"]: card["count"] for card in cards})


def listed(sh, command, zones=("cards", "reserves")):
    written = json.loads(sh(f"{command} | fi-fmt --cards practice --json").stdout)
    return sum((counted(written[zone]) for zone in zones), Counter())


@pytest.fixture(scope="module")
def drafted(tmp_path_factory):
    """A draft of single copies that seats 2 and 3 have just lost, and each seat's arsenal."""
    sh = Shell(tmp_path_factory.mktemp("drafted"))
    sh("fi-cards --cards practice --json | jq -r '\"1x \" + .name' > pool.txt && "
       "fi-draft new d.json --cards practice --players 3 --bots 3 --pool pool.txt --picks 33 --seed swaps && "
       "for seat in 1 2 3; do fi-draft export d.json --seat $seat --build -o $seat.txt; done && "
       "fi-draft result d.json --winner 1")
    return sh.folder


class Evening:
    def __init__(self, sh):
        self.sh = sh
        self.rest = sorted(self.holdings("--rest"))
        self.main = {seat: sorted(listed(sh, f"cat {seat}.txt", ["cards"])) for seat in (1, 2, 3)}

    def holdings(self, whose):
        return listed(self.sh, f"fi-draft export d.json {whose}")

    def command(self, seat, leaving, entering, options="-i"):
        moves = shlex.join([f"--out=1x {name}" for name in leaving] + [f"--in=1x {name}" for name in entering])
        return f"fi-swap --draft d.json --seat {seat} {seat}.txt {moves} {options}"

    def swap(self, *arguments, **options):
        return self.sh(self.command(*arguments), **options)

    def refusal(self, seat, leaving, entering):
        files = self.sh("cat d.json ?.txt").stdout
        reply = self.sh.json(self.command(seat, leaving, entering, "-i --json"), "swap", status=1)
        assert self.sh("cat d.json ?.txt").stdout == files
        return [finding["code"] for finding in reply["findings"] if finding["severity"] == "error"]

    def assert_in_order(self, *seats):
        self.sh("fi-draft verify d.json")
        piles = {seat: self.holdings(f"--seat {seat}") for seat in (1, 2, 3)}
        assert sum(piles.values(), self.holdings("--rest")) == listed(self.sh, "cat pool.txt")
        assert all(listed(self.sh, f"cat {seat}.txt") == piles[seat] for seat in seats)


@pytest.fixture
def evening(sh, drafted):
    shutil.copytree(drafted, sh.folder, dirs_exist_ok=True)
    return Evening(sh)


def test_the_limit_holds_over_calls_until_the_next_result(evening):
    own, rest = evening.main[2], evening.rest
    evening.swap(2, own[:6], rest[:6])
    assert evening.refusal(2, own[6:11], rest[6:11]) == ["too-many-swaps"]
    assert "has swapped 10 of at most 10" in evening.swap(2, own[6:10], rest[6:10]).stderr
    evening.swap(2, rest[:1], rest[10:11])
    evening.sh("fi-draft result d.json --draw")
    assert evening.refusal(2, own[10:11], rest[11:12]) == ["not-defeated"]
    evening.sh("fi-draft result d.json --winner 3")
    evening.swap(2, own[10:20], rest[11:21])
    evening.assert_in_order(2)


def test_every_reason_is_given_once(evening):
    assert evening.refusal(1, evening.rest[:1], evening.main[2][:2]) == [
        "not-in-arsenal", "not-defeated", "uneven-swap", "not-in-pool", "not-in-pool"]


def test_a_list_must_come_out_of_the_seats_pile(evening):
    evening.sh("cp 1.txt 2.txt")
    assert evening.refusal(2, evening.main[1][:1], evening.rest[:1]) == ["not-in-pool"]
    assert "holds 0 of this list's 33 cards" in evening.swap(2, [], [], status=1).stderr
    evening.sh.write("3.txt", f"1x {evening.rest[0]}\n" + "".join(f"1x {name}\n" for name in evening.main[3]))
    assert f'3.txt:1: error: the list has 1 of "{evening.rest[0]}"' in evening.swap(3, [], [], status=1).stderr


def test_two_seats_cannot_take_one_copy_but_may_take_what_the_other_left(evening):
    race = [evening.command(seat, evening.main[seat][:1], evening.rest[:1], f"-i && echo {seat}") for seat in (2, 3)]
    winner = int(evening.sh(f"{race[0]} & {race[1]} & wait").stdout)
    evening.swap(5 - winner, evening.main[5 - winner][:1], evening.main[winner][:1])
    evening.assert_in_order(2, 3)


def test_a_list_that_was_left_behind_catches_up(evening):
    own, rest = evening.main[2], evening.rest
    assert rest[0] in evening.swap(2, own[:1], rest[:1], "").stdout
    assert "is behind the draft" in evening.swap(2, own[1:2], rest[1:2], "").stderr
    evening.swap(2, [], [])
    evening.assert_in_order(2)
    assert set(evening.holdings("--rest")) == set(rest[2:] + own[:2])


def test_a_list_that_was_behind_already_is_finished_by_the_same_command(evening):
    own, rest = evening.main[2], evening.rest
    evening.swap(2, own[:1], rest[:1], "")
    evening.swap(2, own[1:2], rest[1:2], "-o /dev/full", status=2)
    assert "has swapped 2 of" in evening.swap(2, own[1:2], rest[1:2]).stderr
    evening.assert_in_order(2)


def test_a_list_catches_up_across_results(evening):
    own, rest = evening.main[2], evening.rest
    evening.swap(2, own[:1], rest[:1], "")
    evening.sh("fi-draft result d.json --winner 1")
    evening.swap(2, rest[:1], rest[1:2], "")
    evening.sh("fi-draft result d.json --winner 2")
    evening.swap(2, [], [])
    evening.assert_in_order(2)


@pytest.mark.parametrize("since", ["result", "trade"])
def test_an_older_trade_is_not_made_twice(sh, since):
    sh("fi-cards --cards practice rarity:standard 'name:/^[A-D]/' --list --copies 8 >pool.txt; "
       "fi-draft new d --cards practice --players 2 --bots 2 --pool pool.txt --seed 1 && "
       "fi-draft export d --seat 1 --build >a && fi-draft result d --winner 2")
    main = listed(sh, "cat a", ["cards"])
    first, second = [name for name in main if main[name] == 2][:2]
    new = [name for name in listed(sh, "fi-draft export d --rest") if name not in main]
    swap = "fi-swap --draft d --seat 1 a"
    retry = f'{swap} --out "1x {first}" --in "1x {new[0]}"'
    sh(retry)
    sh("fi-draft result d --winner 2" if since == "result" else f'{swap} --out "1x {second}" --in "1x {new[1]}"')
    sh("cp d old")
    assert "catches up without --out" in sh(retry, status=1).stderr
    sh(f"cmp d old && {swap} -i")
    assert listed(sh, "cat a") == listed(sh, "fi-draft export d --seat 1")


def test_a_card_that_left_and_came_back_keeps_its_comment(evening):
    own, rest = evening.main[2], evening.rest
    evening.sh(f"sed -i '/^1 {own[0]}$/s/$/  # mine/' 2.txt; cp 2.txt old.txt")
    for leaving, entering in (own[0], rest[0]), (own[1], rest[1]), (rest[0], own[0]):
        evening.swap(2, [leaving], [entering])
    assert f"1 {own[0]}  # mine\n" in evening.sh("fi-swap --draft d.json --seat 2 old.txt").stdout


def test_a_list_that_was_edited_meanwhile_catches_up(evening):
    own, rest = evening.main[2], evening.rest
    evening.swap(2, own[:1], rest[:1], "")
    evening.sh("sed -i '/^Reserves/d' 2.txt")
    evening.swap(2, [], [])
    evening.assert_in_order(2)


def test_check_changes_nothing_and_audits_what_was_traded(evening):
    own, rest, sh = evening.main[2], evening.rest, evening.sh
    sh("cp d.json d.old; cp 2.txt old.txt")
    evening.swap(2, own[:1], rest[:1], "--check")
    sh("cmp d.json d.old")
    for step in (0, 1):
        evening.swap(2, [own[step]], [rest[step]])
        sh("fi-swap --check --draft d.json --seat 2 old.txt 2.txt")
    sh("fi-swap --check --draft d.old --seat 2 old.txt 2.txt")
    sh("fi-swap --check --draft d.json --seat 3 old.txt 2.txt", status=1)


@pytest.mark.parametrize("back", ["--undo", "--reset"])
def test_going_back_would_put_a_card_in_two_places(evening, back):
    evening.swap(2, evening.main[2][:1], evening.rest[:1])
    assert "a trade with a draft" in evening.sh(f"fi-swap --cards practice 2.txt {back}", status=1).stderr


@pytest.mark.parametrize("fault, status", [("signal=KILL", 137), ("error=ENOSPC", 2)])
@pytest.mark.parametrize("file", ["draft", "history", "list"])
def test_an_interrupted_swap_is_finished_by_the_same_command(evening, fault, status, file):
    command = evening.command(2, evening.main[2][:2], evening.rest[:2])
    moment = 1 + 2 * ["draft", "history", "list"].index(file)
    evening.sh("cp 2.txt old.txt")
    evening.sh(f"strace -o /dev/null -e inject=fsync:{fault}:when={moment} {command}; exit $?", status)
    evening.sh("cmp 2.txt old.txt")
    assert (evening.rest[0] in evening.holdings("--rest")) == (file == "draft")
    assert "has swapped 2 of" in evening.sh(command).stderr
    evening.assert_in_order(2)


def test_a_failed_output_says_that_the_draft_has_the_swap(evening):
    swap = (2, evening.main[2][:1], evening.rest[:1])
    said = evening.swap(*swap, "-o missing/new.txt", status=2).stderr
    assert "The draft has the swap" in said and "fingerprint" not in said
    assert "has swapped 1 of" in evening.swap(*swap, "-o new.txt").stderr
    assert listed(evening.sh, "cat new.txt") == evening.holdings("--seat 2")


def test_a_card_that_makes_way_for_an_unused_pick_stays_in_the_list(sh):
    sh("fi-draft new d --players Ann,Bo --mode booster --seed 2 --cards practice; "
       "while fi-draft pick d --auto; do :; done; "
       "fi-draft export d --seat Bo --build -o bo.txt; fi-draft result d --winner Ann")
    listed, rest = (json.loads(sh(command).stdout) for command in (
        "fi-fmt --cards d bo.txt --to json", "fi-draft export d --rest | fi-fmt --cards d --to json"))
    taken = {card["name"] for card in listed["cards"] + rest["cards"]}
    unused = next(card["name"] for card in listed["reserves"] if card["name"] not in taken)
    sh(f"fi-swap --draft d --seat Bo -i bo.txt --out '1 {listed['cards'][-1]['name']}' --in '1 {unused}'")
    kept, built = (json.loads(sh(command).stdout) for command in (
        "fi-validate --cards d bo.txt --json", "fi-draft export d --seat Bo --build | fi-validate --cards d --json"))
    assert kept["reserves_fingerprint"] == built["reserves_fingerprint"]


def test_a_card_that_the_draft_lacks_is_not_called_misspelt(sh):
    sh("fi-draft new d.draft --players Ann,Bo --mode booster --cards practice --seed 1")
    said = sh("fi-cards --cards practice --list | fi-validate --cards d.draft", status=1).stdout
    assert "the draft's set has no card" in said and "spelling" not in said
