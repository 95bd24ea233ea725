"""Usage: fit.py SAMPLER FOLDER OUTPUT

Fits the builder's weights to duels on made-up sets. Each round builds with the weights of the one before, so the fit
is best for the arsenals that the builder makes. The first round starts from nothing.
"""
import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from made_up import write_set

Floats = NDArray[np.float64]
SETS_BY_ROUND = [4, 8, 48]
POINTS_OF_ODDS = 600  # FI_POINTS_OF_ODDS
FAIR_RATING = 500  # FI_RATING_FAIR
QUALITY = 6000  # points for 500 of mean rating; it sets the scale of ratings
USUAL_RATING = 600  # of the cards in a built arsenal
TYPES = ["card:ship", "card:structure", "card:action", "card:reaction"]
RIDGE = 0.5  # keeps the weight of a feature that few cards have near 0
# Chance must not turn these around: the builder would seek out a drawback, or shun a gift.
NEVER_GOOD = ("card:own-loss", "card:further-resource", "card:slow", "arsenal:ship", "arsenal:structure", "arsenal:one")
EITHER_WAY = ("card:cost", "card:one-use-cost")
HEADING = """\
# Written by `make weights`, from duels between bots on made-up sets; fi-build(1) explains them.
# `card` gives points of rating for each unit of a feature, and `arsenal` points of the score.
version: 1
"""


def sample(sampler: str, cards: str, weights: Path, seed: str) -> tuple[list[str], Floats]:
    lines = subprocess.run([sampler, cards, str(weights), seed], stdout=subprocess.PIPE, text=True,
                           check=True).stdout.splitlines()
    return lines[0].split(","), np.loadtxt(lines[1:], delimiter=",")


def log_odds(columns: Floats, games: Floats, wins: Floats) -> Floats:
    """A logistic regression, by Newton's method."""
    weights = np.zeros(columns.shape[1])
    for _ in range(20):
        chance = 1 / (1 + np.exp(-columns @ weights))
        curvature = (columns.T * (games * chance * (1 - chance))) @ columns + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, columns.T @ (wins - games * chance) - RIDGE * weights)
    return weights


def has_wrong_sign(name: str, weight: float) -> bool:
    if name in TYPES or name.startswith(EITHER_WAY):
        return False
    return weight > 0 if name.startswith(NEVER_GOOD) else weight < 0


def fit_points(names: list[str], tables: list[Floats]) -> dict[str, float]:
    """Points of score for each column. One whose sign is wrong is left out, and the rest are fitted again."""
    rows = np.vstack(tables)
    # The other two parts are sums of the cards' columns.
    fitted = [name for name in names if ":" in name and name not in ("arsenal:quality", "arsenal:paid-late")]
    # Each set has a field of its own, and so a level of its own.
    levels = np.repeat(np.eye(len(tables)), [len(table) for table in tables], axis=0)
    used = fitted
    while True:
        columns = np.hstack([rows[:, [names.index(name) for name in used]], levels])
        points = dict(zip(used, POINTS_OF_ODDS * log_odds(columns, rows[:, 0], rows[:, 1])))
        used = [name for name in used if not has_wrong_sign(name, points[name])]
        if len(used) == len(points):
            return {name: points.get(name, 0) for name in fitted}


def fit(names: list[str], tables: list[Floats]) -> dict[str, float]:
    means = dict(zip(names, np.vstack(tables).mean(axis=0)))
    points = fit_points(names, tables)
    ratings = {name: points.pop(name) * FAIR_RATING / QUALITY for name in list(points) if name.startswith("card:")}
    # Raise every card alike to the usual rating, and take the same off again in the score.
    shift = USUAL_RATING - sum(ratings[name] * means[name] for name in ratings) / means["arsenal:paid-late"]
    return {"arsenal:quality": QUALITY, "arsenal:paid-late": -shift * QUALITY / FAIR_RATING, **points,
            **{name: rating + shift * (name in TYPES) for name, rating in ratings.items()}}


def write(path: Path, weights: dict[str, float]) -> None:
    text = HEADING
    for section in "arsenal", "card":
        text += f"{section}:\n" + "".join(f"  {name.split(':')[1]}: {round(weight)}\n"
                                          for name, weight in weights.items() if name.startswith(section))
    path.write_text(text)


def main(sampler: str, folder: Path, output: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    current = folder / "weights.yaml"
    write(current, {"arsenal:quality": QUALITY, "arsenal:paid-early": QUALITY / 3})
    for number, sets in enumerate(SETS_BY_ROUND, 1):
        seeds = [f"{number}.{at}" for at in range(sets)]
        samples = [sample(sampler, write_set(folder / "set", seed), current, seed) for seed in seeds]
        write(current, fit(samples[0][0], [table for _, table in samples]))
        print(f"round {number} of {len(SETS_BY_ROUND)}: {sum(table[:, 0].sum() for _, table in samples):,.0f} games",
              flush=True)
    output.write_text(current.read_text())


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
