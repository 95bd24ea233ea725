"""Swiss rounds of larger events against networkx, and standings against exact fractions.

tests/unit/test_event.c holds small events against an exhaustive search. FI_EVENTS sets how many are played here.
"""
import json
import os
import random
import sys
from collections import Counter, defaultdict
from fractions import Fraction

import networkx
import pytest

from harness import ROOT

sys.path.append(str(ROOT / "tests" / "bench"))
from event_log import append, result  # noqa: E402

SCORES = [[2, 0, 0], [2, 1, 0], [0, 2, 0], [1, 2, 0], [1, 0, 0], [1, 1, 1], [0, 0, 3], [1, 1, 0]]


class Record:
    def __init__(self):
        self.points, self.played, self.game_points, self.games, self.byes = (Counter() for _ in range(5))
        self.opponents = defaultdict(list)

    def add(self, player, other, won, lost, drawn):
        self.points[player] += 3 * (won > lost) + (won == lost)
        self.played[player] += 1
        self.game_points[player] += 3 * won + drawn
        self.games[player] += won + lost + drawn
        self.byes[player] += other is None
        self.opponents[player] += [other] if other else []

    def figures(self, player):
        def games(one):
            return Fraction(self.game_points[one], 3 * self.games[one]) if self.games[one] else 0

        def mean(share):
            others = self.opponents[player]
            return sum(max(share(one), Fraction(1, 3)) for one in others) / len(others) if others else 0

        return (self.points[player], mean(lambda one: Fraction(self.points[one], 3 * self.played[one])),
                games(player), mean(games))

    def cost(self, one, other):
        if other is None or one is None:
            return self.byes[one or other] * 10**10 + self.points[one or other] * 10**7
        return (self.points[one] - self.points[other]) ** 2

    def least_cost(self, active):
        """None if there is no round without a rematch."""
        nodes = sorted(active) + [None] * (len(active) % 2)
        graph = networkx.Graph()
        graph.add_weighted_edges_from((i, j, 10**13 - self.cost(one, nodes[j])) for i, one in enumerate(nodes)
                                      for j in range(i + 1, len(nodes)) if nodes[j] not in self.opponents[one])
        pairs = networkx.max_weight_matching(graph, maxcardinality=True)
        return sum(self.cost(nodes[i], nodes[j]) for i, j in pairs) if 2 * len(pairs) == len(nodes) else None


@pytest.mark.parametrize("seed", range(int(os.environ.get("FI_EVENTS", 20))))
def test_every_round_is_the_best_there_is(sh, seed):
    dice, record, path = random.Random(seed), Record(), sh.folder / "e"
    active = {f"P{number}" for number in range(1, dice.randint(13, 48))}
    sh(f"fi-event new e -q --cards practice --rounds 12 --seed {seed}")
    append(path, [{"do": "add", "player": number, "name": f"P{number}"} for number in range(1, len(active) + 1)])
    for number in range(1, dice.randint(5, 13)):
        best = record.least_cost(active) if len(active) > 1 else None
        done = sh("fi-event pair e --json", status=1 if best is None else 0)
        if best is None:
            break
        reply = json.loads(done.stdout)
        pairs = [match["players"] for match in reply["matches"]] + [[reply["bye"], None]] * bool(reply["bye"])
        assert sorted(player for pair in pairs for player in pair if player) == sorted(active)
        assert all(other not in record.opponents[one] for one, other in pairs)
        assert sum(record.cost(*pair) for pair in pairs) == best
        actions = []
        for one, other in pairs:
            won, lost, drawn = dice.choice(SCORES) if other else SCORES[0]
            record.add(one, other, won, lost, drawn)
            if other:
                record.add(other, one, lost, won, drawn)
                actions.append(result(number, one, [won, lost, drawn]))
        leaving = [player for player in sorted(active) if dice.random() < 0.07]
        active -= set(leaving)
        append(path, actions + [{"do": "drop", "player": int(player[1:])} for player in leaving])
    rows = [json.loads(line) for line in sh("fi-event standings e --json").stdout.splitlines()]
    exact = [record.figures(row["player"]) for row in rows]
    assert exact == sorted(exact, reverse=True)
    for row, figures in zip(rows, exact):
        assert [row[key] for key in ("points", "omw", "gw", "ogw")] == pytest.approx(list(map(float, figures)))
