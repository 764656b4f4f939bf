"""One Nash equilibrium of each of a batch of two-player matrix games, degenerate or not."""

import math
from fractions import Fraction

import numpy as np


def equilibria(payoffs: np.ndarray, legal: np.ndarray) -> np.ndarray:
    """(G, 2, A) strategies, for `payoffs` (G, 2, A, A) and each player's `legal` (G, 2, A).

    Of the pure equilibria, it is the one with the highest sum of payoffs, then the highest
    lesser payoff, then the first. Without any, it is the mixed one that Lemke-Howson finds.
    """
    games, _, actions = legal.shape
    allowed = legal[:, 0, :, None] & legal[:, 1, None, :]
    first, second = (np.where(allowed, payoffs[:, player], -np.inf) for player in range(2))
    chosen = allowed & (first == first.max(axis=1, keepdims=True))
    chosen &= second == second.max(axis=2, keepdims=True)
    for merit in (payoffs.sum(axis=1), payoffs.min(axis=1)):
        chosen &= merit == np.where(chosen, merit, -np.inf).max(axis=(1, 2), keepdims=True)
    cell = chosen.reshape(games, actions**2).argmax(axis=1)
    strategies = np.eye(actions)[np.stack(np.divmod(cell, actions), axis=1)]
    for game in np.flatnonzero(~chosen.any(axis=(1, 2))):
        cells = np.ix_(*legal[game])
        mixed = lemke_howson(payoffs[game, 0][cells], payoffs[game, 1][cells])
        strategies[game] = 0
        strategies[game][legal[game]] = np.concatenate(mixed)
    return strategies


def lemke_howson(first: np.ndarray, second: np.ndarray) -> tuple[list[float], list[float]]:
    """An equilibrium of the game with these (m, n) payoffs (Lemke and Howson, 1964).

    The arithmetic is exact and ties are broken lexicographically, so it always ends at one.
    Labels 0 to m - 1 are the first player's actions, and the next n the second's.
    """
    m, n = first.shape
    rows, columns = range(m), range(m, m + n)
    tableaux = _Tableau(second.T, rows, columns), _Tableau(first, columns, rows)
    label, turn = tableaux[0].pivot(0), 1
    while label != 0:
        label, turn = tableaux[turn].pivot(label), 1 - turn
    return tableaux[0].strategy(), tableaux[1].strategy()


class _Tableau:
    """The polytope `payoffs @ weights + slack = 1`, in integers, with a column for each label."""

    def __init__(self, payoffs: np.ndarray, weights: range, slack: range) -> None:
        self._weights, self._slack = weights, slack
        self._basis, self._divisor = list(slack), 1
        self._rows = []
        for own, integers in zip(slack, _positive_integers(payoffs), strict=True):
            row = [0] * (len(weights) + len(slack)) + [1]
            row[weights.start : weights.stop], row[own] = integers, 1
            self._rows.append(row)

    def pivot(self, entering: int) -> int:
        """Bring a label into the basis, and return the one that leaves."""
        rows = self._rows
        tied = [index for index, row in enumerate(rows) if row[entering] > 0]
        for column in (-1, *self._slack):
            if len(tied) > 1:
                ratios = [Fraction(rows[index][column], rows[index][entering]) for index in tied]
                least = min(ratios)
                tied = [index for index, ratio in zip(tied, ratios, strict=True) if ratio == least]
        pivot_row = rows[tied[0]]
        pivot = pivot_row[entering]
        for index, row in enumerate(rows):
            if row is not pivot_row:
                rows[index] = [
                    (pivot * own - row[entering] * other) // self._divisor
                    for own, other in zip(row, pivot_row, strict=True)
                ]
        self._divisor = pivot
        leaving, self._basis[tied[0]] = self._basis[tied[0]], entering
        return leaving

    def strategy(self) -> list[float]:
        levels = {label: row[-1] for label, row in zip(self._basis, self._rows, strict=True)}
        weights = [levels.get(label, 0) for label in self._weights]
        return [weight / sum(weights) for weight in weights]


def _positive_integers(payoffs: np.ndarray) -> list[list[int]]:
    """The same preferences exactly, scaled and shifted."""
    ratios = [[value.as_integer_ratio() for value in row] for row in payoffs.tolist()]
    scale = math.lcm(*(below for row in ratios for _, below in row))
    integers = [[above * (scale // below) for above, below in row] for row in ratios]
    shift = 1 - min(map(min, integers))
    return [[value + shift for value in row] for row in integers]
