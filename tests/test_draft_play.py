"""fi-draft play, through a real pseudo-terminal."""
import fcntl
import json
import os
import re
import select
import struct
import subprocess
import termios

import pytest

from drafts import PRACTICE, Draft

CLEAR = "\033[H\033[2J\033[3J"


class Terminal:
    def __init__(self, sh, command):
        self.screen, device = os.openpty()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 24, 100, 0, 0))
        self.process = subprocess.Popen(
            ["bash", "-c", command], cwd=sh.folder, stdin=device, stdout=device, stderr=device,
            env=sh.env_for(command) | {"TERM": "xterm", "NO_COLOR": "1"}, start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(device)
        self.unread = b""

    def until(self, text):
        """What is shown from here up to `text`."""
        while text.encode() not in self.unread:
            assert select.select([self.screen], [], [], 60)[0], f"no {text!r} in {self.unread!r}"
            self.unread += os.read(self.screen, 65536)
        shown, _, self.unread = self.unread.partition(text.encode())
        return shown.decode().replace("\r", "") + text

    def type(self, keys, until):
        os.write(self.screen, keys.encode())
        return self.until(until)

    def echoes(self):
        return bool(termios.tcgetattr(self.screen)[3] & termios.ECHO)

    def status(self):
        return self.process.wait(60)


@pytest.fixture
def play(sh):
    terminals = []

    def start(*options, within="exec {}"):
        terminals.append(Terminal(sh, within.format(" ".join(["fi-draft play d.draft", *options]))))
        return terminals[-1]

    yield start
    for terminal in terminals:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.screen)


def numbered(screen):
    return {int(number): name for number, name in re.findall(r"^ *(\d+)  (\S.*?)(?: x\d+)?  ", screen, re.M)}


def test_a_turn_with_everything_that_can_be_typed(sh, play):
    draft = Draft(sh, "--players Ann,Bo --bots 1 --seed 1")
    terminal = play()
    choices = numbered(terminal.until("Ann> "))
    assert list(choices) == list(range(1, 14))
    assert min(numbered(terminal.type("\n", "Ann> "))) == 14
    assert re.search(f"{choices[2]} \\(made up\\)\n.*rarity", terminal.type("?2\n", "Ann> "))
    assert set(re.findall("Ship|Action|Reaction", terminal.type("list type:ship\n", "Ann> "))) == {"Ship"}
    for line, answer in (("999", "a number from 1 to"), ("Zzz", "is not on offer"), ("undo", "no pick by a person"),
                         ("list cost<", "No: "), ("info Zzz", "no such card"), ("help", "Tab completes"),
                         ("status", "Commitment"), ("pile", "0 cards")):
        assert answer in terminal.type(line + "\n", "Ann> ")
    hinted = re.search(r"A bot would take \d+, (.*?):", terminal.type("hint\n", "Ann> "))[1]
    assert f"Ann takes {choices[3]}.\nBo (bot) takes" in terminal.type("3\n", "Ann> ")
    assert "taken back" in terminal.type("undo\n", "Ann> ")
    assert f"takes {hinted}." in terminal.type("auto\n", "Ann> ")
    terminal.type("quit\n", "resumes the draft")
    assert terminal.status() == 0
    assert draft.cards("--seat Ann") == {hinted: 1}


def test_tab_completes_whatever_the_case_and_accents(sh, play):
    sh("fi-draft pool --cards practice --pool-size 200 --seed 1 | grep -v Amber >pool.txt")
    sh("printf '1 Amber Silo\\n1 Amber Skiff\\n1 Amber Snare\\n' >>pool.txt")
    draft = Draft(sh, "--players Ann,Bo --pool pool.txt")
    terminal = play()
    terminal.until("Ann> ")
    assert "Amber Silo\n  Amber Skiff\n" in terminal.type("amb\t\t", "Amber Snare")
    terminal.type("k\t\n", "Bo> ")
    terminal.type("?amber si\t\n", "Amber Silo (made up)")
    terminal.until("Bo> ")
    terminal.type("\x04", "resumes")
    terminal = play("--lang", "fr")
    terminal.until("Bo> ")
    terminal.type("pick piege d'am\t\n", "Ann> ")
    assert [event["card"] for event in draft.log()] == ["Amber Skiff", "Amber Snare"]


def test_packets_are_hidden_between_people(sh, play):
    draft = Draft(sh, "--players Ann,Bo --mode packet --seed 1")
    terminal = play()
    assert not numbered(terminal.until("Ann, press Enter: "))
    taken = numbered(terminal.type("\n", "Ann> "))[1]
    _, cleared, shown = terminal.type(f"{taken}\x15{taken}\n", "Bo, press Enter: ").partition(CLEAR)
    assert cleared and taken not in shown and not numbered(shown)
    assert taken not in terminal.type("\n", "Bo> ")
    assert taken not in terminal.type("\033[A\x19\n", "Bo> ")
    terminal.type("1\n", "Ann, press Enter: ")
    terminal.type("undo\n", "Bo, press Enter: ")
    terminal.type("\n", "Bo> ")
    assert CLEAR in terminal.type("quit\n", "resumes")
    assert draft.verify()["picks"] == 1


def test_an_interrupt_loses_nothing_and_the_draft_is_played_to_its_end(sh, play):
    draft = Draft(sh, "--players Ann,Bo --bots 1 --mode packet")
    terminal = play()
    terminal.until("Ann> ")
    terminal.type("1\n", "Ann> ")
    os.write(terminal.screen, b"\x03")
    assert terminal.status() != 0
    terminal = play()
    assert "Ann's pile: 1 card," in terminal.until("Ann> ")
    terminal.type("auto\n" * 44, "The draft is over")
    assert terminal.status() == 0
    draft.assert_whole()


def test_a_seat_waits_for_the_others_and_never_picks_from_an_old_screen(sh, play):
    draft = Draft(sh, "--players Ann,Bo --shared")
    terminal = play("--seat", "Bo")
    terminal.until("Waiting for Ann")
    terminal.type("\n", "waiting> ")
    terminal.type("1\n", "it is Ann's turn")
    draft.run("pick", "--seat Ann --auto")
    terminal.until("Bo> ")
    draft.run("undo", "--seat Ann")
    draft.run("pick", "--seat Ann --auto")
    terminal.type("1\n", "has moved on")
    assert draft.status()["picks"] == 1


def test_the_choices_are_sorted_and_keep_their_numbers(sh):
    draft = Draft(sh, "--players Ann,Bo --mode booster --seed 1")
    setup = json.loads(draft.bytes())["setup"]
    ratings = {card["name"]: int(rating) for card, rating in zip(setup["pool"], setup["ratings"].split())}
    facts = {row[0]: row for row in PRACTICE}

    def listed(options, typed=""):
        return numbered(draft.run("play", f"--seat Ann {options}", stdin=typed).stdout.rpartition("Card  ")[2])

    usual = listed("")
    for order, key in (("rating", lambda name: -ratings[name]), ("name", str.lower),
                       ("cost", lambda name: len(facts[name][5])), ("income", lambda name: -len(facts[name][6]))):
        for choices in (listed(f"--sort {order}"), listed("", f"sort {order}\n")):
            assert choices == usual and list(choices.values()) == sorted(usual.values(), key=key)
    best = max(usual.values(), key=ratings.get)
    assert re.search(f"{best} .* {ratings[best]}\\b", draft.run("play", "--seat Ann --sort rating", stdin="").stdout)
    assert "sort by one of faction, cost" in draft.run("play", "--seat Ann", stdin="sort luck\n").stdout


def test_an_open_pile_and_the_log_can_be_seen(sh, play):
    draft = Draft(sh, "--players Ann,Bo --bots 1 --seed 1")
    draft.run("play", stdin="auto\n" * 11)
    bos = draft.log()[-1]["card"]
    terminal = play()
    terminal.until("Ann> ")
    shown = terminal.type("pile bo\n", "Ann> ")
    assert "Bo's pile: 11 cards" in shown and all(name in shown for name in draft.cards("--seat Bo"))
    assert f"{bos} (made up)" in terminal.type(f"info {bos}\n", "Ann> ")
    assert [terminal.type(f"log {count}\n", "Ann> ").count(" takes ") for count in ("", "3", "all")] == [20, 3, 22]
    assert f"22  Bo (bot) takes {bos}." in terminal.type("log 1\n", "Ann> ")
    assert "has no seat" in terminal.type("pile Zed\n", "Ann> ")
    assert "a number of actions" in terminal.type("log 0\n", "Ann> ")


def test_seats_pick_side_by_side_and_the_bell_ends_a_wait(sh, play):
    draft = Draft(sh, "--players Ann,Bo,Cy --mode booster --shared")
    ann, bo = play("--seat", "Ann"), play("--seat", "Bo")
    assert "\a" not in ann.until("Ann> ") + bo.until("Bo> ")
    ann.type("1\n", "Waiting for Bo")
    assert "Bo takes" in bo.type("1\n", "Waiting for Cy")
    assert "\a" in ann.until("Ann> ")
    draft.run("pick", "--seat Cy --auto")
    assert "\a" in bo.until("Bo> ")
    assert "Cy takes" not in ann.type("1\n", "Waiting for Bo")
    assert [seat["picks"] for seat in draft.verify()["seats"]] == [2, 1, 1]


def test_boosters_are_hidden_at_one_keyboard(sh, play):
    Draft(sh, "--players Ann,Bo --mode booster")
    terminal = play()
    terminal.until("Ann, press Enter: ")
    terminal.type("\n", "Ann> ")
    assert CLEAR in terminal.type("1\n", "Bo, press Enter: ")
    terminal.type("\n", "Bo> ")
    assert "Bo to pick, round 2" in terminal.type("1\n", "Bo> ")
    assert "are secret" in terminal.type("pile Ann\n", "Bo> ")
    assert CLEAR in terminal.type("1\n", "Ann, press Enter: ")


def test_ctrl_d_between_prompts_stops(sh, play):
    Draft(sh, "--players Ann,Bo --shared")
    terminal = play("--seat", "Bo")
    terminal.until("Waiting for Ann")
    assert "^@" not in terminal.type("\x04", "resumes")
    assert terminal.status() == 0


def test_ctrl_space_does_nothing(sh, play):
    Draft(sh, "--players Ann,Bo")
    terminal = play()
    terminal.until("Ann> ")
    terminal.type("\0pi\0le\n", "Ann's pile")


def test_the_terminal_is_left_alone_when_the_output_is_piped(sh, play):
    Draft(sh, "--players Ann,Bo")
    terminal = play(within="{} | cat")
    terminal.until("help, quit.")
    terminal.type("pile\n", "Ann's pile")
    terminal.type("hinx\x7ft\n", "A bot would take")
    assert terminal.echoes()
    terminal.type("\x04", "resumes")


def test_only_enter_shows_the_next_packet(sh, play):
    Draft(sh, "--players Ann,Bo --mode packet")
    terminal = play()
    terminal.until("Ann, press Enter: ")
    assert not numbered(terminal.type("udno\n", "Ann, press Enter: "))
    assert numbered(terminal.type("\n", "Ann> "))


def test_a_packet_is_hidden_on_ctrl_z_and_ctrl_c(sh, play):
    Draft(sh, "--players Ann,Bo --mode packet --seed 1")
    terminal = play(within="set -m; {}; echo stopped; read; fg; echo stopped; read; fg")
    terminal.until("Ann, press Enter: ")
    choices = numbered(terminal.type("\n", "Ann> "))
    for _ in range(2):
        assert CLEAR in terminal.type("\x1a", "stopped\r\n")
        assert terminal.echoes()
        terminal.type("\nlist\n", f"10  {choices[10]}")
        terminal.until("Ann> ")
    terminal.type("\x03", CLEAR)


def test_keys_go_to_the_editor_as_soon_as_a_prompt_shows_on_a_slow_machine(sh, play):
    Draft(sh, "--players Ann,Bo")
    terminal = play(within="exec strace -o /dev/null -e trace=ioctl -e inject=ioctl:delay_enter=10000 {}")
    terminal.until("Ann> ")
    assert not terminal.echoes()
    assert terminal.type("pile\n", "Ann> ").startswith("pile\nAnn's pile")
    terminal.type("\x04", "resumes")
    assert terminal.status() == 0
    assert terminal.echoes()


def test_it_reads_a_pipe_too(sh):
    draft = Draft(sh, "--players 2 --bots 1")
    draft.run("play", stdin="1\n2\n")
    assert draft.status()["picks"] == 4


@pytest.mark.parametrize("players", [3, 6])
def test_a_whole_booster_fits_a_screen_of_24_rows(sh, play, players):
    sh("fi-cards --cards practice --list -o pool.txt")
    Draft(sh, f"--players {players} --bots {players - 1} --mode booster --pool pool.txt --seed 1")
    terminal = play()
    for turn, rows in enumerate([15, 14]):
        screen = terminal.type("1\n" * turn, "Seat 1> ")
        assert len(re.findall(r"^ +\d+  \S", screen, flags=re.M)) == rows and "more:" not in screen
        assert len(screen[screen.index("'s pile"):].splitlines()) <= 24
