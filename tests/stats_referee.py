"""A second reading of the rules, which checks a game of `fi-stats --trace --json` move by move.

It shares nothing with the simulator: payment is tried unit by unit, and the policy by brute force.
"""
import itertools
from collections import Counter, deque

LANES, HAND, BASE = 4, 5, 30


def is_deployed(card):
    return card["type"] in ("ship", "structure")


def is_opener(card):
    return is_deployed(card) and not card["cost"] and bool(card["income"])


def worth(card):
    return 1 + 2 * (card.get("weapons") or 0) + 3 * len(card["income"]) if card else 0


def weapons(card, arriving=False):
    return 0 if not card or (arriving and "Slow" in card["keywords"]) else card.get("weapons") or 0


def accepts(card, letter, resource):
    return resource == letter if letter != "X" else resource != "X" or card["faction"] == "neutral"


def can_pay(cards, resources):
    def assign(units, left):
        return not units or any(assign(units[1:], left - Counter(resource))
                                for resource in left if accepts(*units[0], resource))
    units = sorted(((card, letter) for card in cards for letter in card["cost"]), key=lambda unit: unit[1] == "X")
    return len(units) <= sum(resources.values()) and assign(units, +resources)


class Referee:
    def __init__(self, cards, order, redraws, second):
        self.cards, self.redraws, self.second = cards, redraws, second
        self.arsenal = deque(order)
        self.grid = {"ship": [None] * LANES, "structure": [None] * LANES}
        self.base = BASE
        self.hand = []

    def draw(self):
        self.hand.append(self.arsenal.popleft())
        return self.hand[-1]

    def check_opening(self, trace):
        size, hands = len(self.arsenal), []
        while True:
            hands.append(sorted(self.draw() for _ in range(HAND)))
            if (any(is_opener(self.cards[name]) for name in self.hand) or len(hands) > self.redraws
                    or len(hands) * HAND >= size):
                break
            self.arsenal.extend(self.hand)
            self.hand = []
        assert [sorted(hand) for hand in trace["redrawn"] + [trace["hand"]]] == hands

    def merit(self, chosen, attacks):
        """Whether deploying these wins now, and the worth it adds; None if one would add none."""
        gain, damage = 0, sum(map(weapons, self.grid["ship"]))
        for kind, row in self.grid.items():
            arrivals = sorted((card for card in chosen if card["type"] == kind), key=worth, reverse=True)
            pairs = list(zip(arrivals, sorted(row, key=worth)))
            if len(pairs) < len(arrivals) or any(worth(new) <= worth(old) for new, old in pairs):
                return None
            gain += sum(worth(new) - worth(old) for new, old in pairs)
            damage += sum(weapons(new, arriving=True) - weapons(old) for new, old in pairs)
        return attacks and damage >= self.base, gain

    def check_choice(self, turn, resources, attacks):
        payable = [card for card in map(self.cards.get, self.hand) if is_deployed(card) and can_pay([card], resources)]
        assert turn["stalled"] == (not payable)
        choices = (chosen for count in range(len(payable) + 1) for chosen in itertools.combinations(payable, count))
        merits = [self.merit(chosen, attacks) for chosen in choices if can_pay(chosen, resources)]
        return max(filter(None, merits))

    def check_deployment(self, step, resources):
        card = self.cards[step["card"]]
        self.hand.remove(step["card"])
        assert len(step["paid"]) == len(card["cost"])
        assert all(accepts(card, letter, resource) for letter, resource in zip(card["cost"], step["paid"]))
        resources.subtract(step["paid"])
        assert min(resources.values(), default=0) >= 0
        row = self.grid[card["type"]]
        old, row[step["slot"] - 1] = row[step["slot"] - 1], card
        assert step["replaced"] == (old and old["name"])
        if old:
            self.arsenal.append(old["name"])
        return worth(card) - worth(old)

    def check_attacks(self, turn, attacks):
        arrived = {step["slot"] for step in turn["deployed"] if self.cards[step["card"]]["type"] == "ship"}
        expected = [{"card": ship["name"], "slot": slot, "damage": ship["weapons"]}
                    for slot, ship in enumerate(self.grid["ship"], 1)
                    if attacks and ship and not (slot in arrived and "Slow" in ship["keywords"])]
        assert turn["attacks"] == expected
        self.base -= sum(attack["damage"] for attack in expected)

    def check_turn(self, turn):
        """Returns how the game ends on this turn, if it does."""
        resources = Counter("".join(card["income"] for row in self.grid.values() for card in row if card))
        assert +Counter(turn["income"]) == resources
        if not self.arsenal:
            assert turn["drawn"] is None and not turn["attacks"]
            return "ran_out"
        assert turn["drawn"] == self.draw()
        attacks = turn["turn"] > 1 or self.second
        wins, best_gain = self.check_choice(turn, resources, attacks)
        gain = sum(self.check_deployment(step, resources) for step in turn["deployed"])
        assert turn["second_draw"] == (self.draw() if not turn["deployed"] and len(self.arsenal) > 1 else None)
        self.check_attacks(turn, attacks)
        assert (self.base <= 0, gain) == (wins, best_gain)
        assert (turn["base"], turn["arsenal"]) == (self.base, len(self.arsenal))
        assert sorted(turn["hand"]) == sorted(self.hand)
        return "won" if self.base <= 0 else None

    def check(self, trace):
        self.check_opening(trace)
        endings = [self.check_turn(turn) for turn in trace["turns"]]
        assert endings == [None] * (len(endings) - 1) + [trace["end"]]
