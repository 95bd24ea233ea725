"""Usage: made_up.py FOLDER COUNT

Sets of random, made-up cards. Strong and weak ones are mixed on purpose, so that a fit can tell them apart.
"""
import json
import random
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FACTIONS = {"terran": "T", "pirate": "P", "organic": "O", "invader": "I", "neutral": "X"}
CARDS_A_FACTION = 48
COSTS = [0] * 6 + [1] * 5 + [2] * 4 + [3] * 3 + [4, 5, 6]
KEYWORDS = ["Bombard {}", "Spread shot {}", "Retaliate {}", "Weaken {}", "Repair {}", "Cheap repairs"]
KEYWORDS_OF_STRUCTURES = ["Plating {}", "Regenerate {}"]
Card = dict[str, Any]


@dataclass(frozen=True)
class Style:
    """How a whole set leans. A bot that has met only one style plays the others badly."""
    toughness: float = 1
    with_keyword: float = 0.5
    with_ability: float = 0.5
    used_once: float = 1
    rise_of_costs: float = 0


def random_style(dice: random.Random) -> Style:
    plainness = dice.choice([0, 0.3, 1, 1, 1.3])
    return Style(dice.uniform(0.7, 1.8), 0.5 * plainness, 0.5 * plainness, dice.choice([0, 0.4, 1, 1.3]),
                 dice.choice([0, 0, 0.5]))


def step(dice: random.Random, size: int, letter: str) -> Card:
    """One effect. `size` is about the damage that it would be fair to deal to a ship."""
    def about(share: float) -> int:
        return max(1, round(size * share * dice.uniform(0.4, 1.6)))

    steps: list[Card] = [
        {"do": "damage", "amount": about(1), "target": "chosen ship"},
        {"do": "damage", "amount": about(1), "target": "chosen ship"},
        {"do": "damage", "amount": about(1), "target": "chosen structure"},
        {"do": "damage", "amount": about(0.4), "target": "enemy ship"},
        {"do": "damage", "amount": about(0.5), "target": "chosen base"},
        {"do": "repair", "amount": about(1), "target": "your base"},
        {"do": "repair", "amount": about(1), "target": "chosen your ship"},
        {"do": "draw", "amount": min(about(0.3), 3)},
        {"do": "gain", "resources": letter * min(about(0.3), 4)},
        {"do": "weapons", "amount": about(0.4), "target": "chosen your ship"},
        {"do": "look"},
    ]
    if size >= 6:
        steps += [{"do": "destroy", "target": "chosen ship"}, {"do": "return", "target": "chosen ship"}]
    return dice.choice(steps)


def action(dice: random.Random, cost: int, letter: str) -> Card:
    steps = [step(dice, 3 + 3 * cost, letter)]
    if dice.random() < 0.15:
        steps.append({"do": "damage", "amount": dice.randint(1, 5), "target": "your base"})
    return {"when": "used", "steps": steps}


def reaction(dice: random.Random, cost: int) -> Card:
    event = dice.choice(["action", "reaction", "attack", "attack"])
    if event == "attack":
        amount = dice.randint(1, 3 + 3 * cost)
        return {"when": event, "about": "enemy", "steps": [{"do": "damage", "amount": amount, "target": "subject"}]}
    return {"when": event, "about": f"enemy cost<={dice.randint(0, 2 + cost)}", "steps": [{"do": "fail"}]}


def on_the_grid(dice: random.Random, cost: int, letter: str, is_ship: bool) -> Card:
    price = dice.randint(1, 3)
    paid = {"when": "used", "price": letter * price}
    abilities: list[Card] = [
        {**paid, "steps": [step(dice, price, letter)], "limits": ["once-a-turn"]},
        {**paid, "steps": [{"do": "damage", "amount": dice.randint(1, 3), "target": "chosen ship"}]},
        {"when": "turn", "about": "your", "steps": [step(dice, 1 + cost // 2, letter)]},
        {"when": dice.choice(["deployed", "destroyed", "replaced"]), "about": "self",
         "steps": [step(dice, 2 + cost, letter)]},
        {"when": "deployed", "about": "self",
         "steps": [{"do": "damage", "amount": dice.randint(1, 3), "target": "your base"}]},
        {"when": "always", "power": dice.choice(["immune", "untargetable", "weapons-only"] + ["bypasses"] * is_ship)},
        {**paid, "steps": [step(dice, 8, letter)], "price": letter * (price + 2), "limits": ["once-a-turn"]},
        {**reaction(dice, cost), "reaction": True, "limits": ["once-a-turn"], "price": letter * (price - 1)},
        {**paid, "steps": [{"do": "move", "target": "self", "to": "chosen your slot"}]},
    ]
    return dice.choices(abilities, [3, 2, 3, 5, 1, 1, 1, 1, is_ship])[0]


def figures(dice: random.Random, cost: int, letter: str, is_ship: bool, style: Style) -> Card:
    income = dice.choices([0, 1, 2], [2, 7, 2] if cost else [1, 12, 0.3])[0]
    choices = KEYWORDS_OF_STRUCTURES + (KEYWORDS if is_ship else [])
    has_keyword = dice.random() < style.with_keyword
    keywords = [dice.choice(choices).format(dice.randint(1, 3 if cost else 1))] if has_keyword else []
    if not is_ship:
        return {"income": letter * income, "durability": dice.randint(2, 6) + cost, "keywords": keywords}
    return {"income": letter * income, "weapons": max(1, cost + dice.randint(1, 3) + 1 - income),
            "durability": round((6 + 3 * cost) * dice.uniform(0.7, 1.3) * style.toughness),
            "keywords": keywords + ["Slow"] * (dice.random() < 0.1 * cost)}


def make_card(dice: random.Random, name: str, faction: str, style: Style) -> tuple[Card, list[Card]]:
    """Its facts, and its abilities as fi-effects(5) writes them."""
    letter, cost = FACTIONS[faction], dice.choice(COSTS)
    kind = dice.choices(["ship", "structure", "action", "reaction"],
                        [45, 22, 23 * style.used_once, 10 * style.used_once])[0]
    last = dice.choice("TPOIX") if cost > 1 and letter != "X" and dice.random() < 0.1 else letter
    price = cost + int(cost * style.rise_of_costs)
    card = {"name": name, "faction": faction, "type": kind, "cost": (letter * price)[1:] + last * (cost > 0),
            "rarity": "standard" if cost < 4 else "renowned" if cost < 5 else "pinnacle", "income": "", "tags": []}
    if kind in ("action", "reaction"):
        return {**card, "keywords": []}, [action(dice, cost, letter) if kind == "action" else reaction(dice, cost)]
    abilities = [on_the_grid(dice, cost, letter, kind == "ship")] if dice.random() < style.with_ability else []
    return {**card, **figures(dice, cost, letter, kind == "ship", style)}, abilities


def write_set(folder: Path, seed: str, style: Style = Style()) -> str:
    dice = random.Random(seed)
    cards = [make_card(dice, f"Made-up {faction} {chr(65 + number // 26)}{chr(97 + number % 26)}", faction, style)
             for faction in FACTIONS for number in range(CARDS_A_FACTION)]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "set.yaml").write_text(json.dumps({
        "version": 1, "name": "made-up", "game": "future-invaders", "complete": True, "made_up": True,
        "cards": [card for card, _ in cards]}))
    (folder / "effects.yaml").write_text(json.dumps({
        "version": 1, "cards": [{"name": card["name"], "abilities": abilities} for card, abilities in cards]}))
    return str(folder)


if __name__ == "__main__":
    for at in range(int(sys.argv[2])):
        print(write_set(Path(sys.argv[1]) / f"set-{at}", f"bot.{at}", random_style(random.Random(at))))
