"""A replay's frames: the benchmark's picture, beside how each agent's objective stands."""

import functools
import itertools
import textwrap

import numpy as np
from PIL import Image, ImageDraw

from ..envs.contract import Spec
from ..envs.drawing import GREEN, INK, RED, WHITE, Colour, agent_colour, font

_MARGIN, _LINE, _FONT_SIZE = 12, 20, 15
_PANEL_WIDTH, _PANEL_LETTERS = 340, 40
_LABEL_LINES = 3


class Framer:
    """All frames have the size that `first`, the episode's first picture, calls for."""

    def __init__(self, spec: Spec, first: np.ndarray) -> None:
        self._spec = spec
        self._left = first.shape[1] + 2 * _MARGIN
        # Each agent has its name, its formula, a line for its standing, and a gap.
        lines: list[tuple[str, Colour]] = [("", INK)] * 2
        self._standing_lines = []
        for agent, name in enumerate(spec.agents):
            formula = spec.objectives.formulas[agent] if spec.objectives else ""
            lines.append((name, agent_colour(agent)))
            lines += [(part, INK) for part in textwrap.wrap(formula, _PANEL_LETTERS)]
            self._standing_lines.append(len(lines))
            lines += [("", INK)] * 2
        self._label_line = len(lines)
        height = max(first.shape[0], (len(lines) + _LABEL_LINES) * _LINE) + 2 * _MARGIN
        self._blank = Image.new("RGB", (self._left + _PANEL_WIDTH, height), WHITE)
        for line, (text, colour) in enumerate(lines):
            self._write(self._blank, line, text, colour)

    def frame(
        self,
        picture: np.ndarray,
        step: int,
        automata: np.ndarray,
        labels: np.ndarray,
        payoffs: np.ndarray,
    ) -> Image.Image:
        frame = self._blank.copy()
        frame.paste(Image.fromarray(picture), (_MARGIN, _MARGIN))
        self._write(frame, 0, f"Step {step}", INK)
        for agent, line in enumerate(self._standing_lines):
            self._write(frame, line, *self.standing(agent, automata[agent], payoffs[agent]))
        if held := ", ".join(itertools.compress(self._spec.propositions, labels)):
            parts = textwrap.wrap(f"True now: {held}", _PANEL_LETTERS, max_lines=_LABEL_LINES)
            for line, part in enumerate(parts, self._label_line):
                self._write(frame, line, part, INK)
        return frame.quantize(method=Image.Quantize.FASTOCTREE)

    def standing(self, agent: int, state: int, payoff: float) -> tuple[str, Colour]:
        if not self._spec.objectives:
            return f"return {payoff:g}", INK
        automaton = self._spec.objectives.compiled[agent]
        accepting, decided = automaton.accepting[state], automaton.decided[state]
        verdict = "accepting" if accepting else "not accepting"
        colour = GREEN if accepting else RED if decided else INK
        return f"automaton state {state}: {verdict}{' for good' if decided else ''}", colour

    def _write(self, frame: Image.Image, line: int, text: str, colour: Colour) -> None:
        frame.paste(colour, (self._left, _MARGIN + line * _LINE), _lettering(text))


@functools.lru_cache(maxsize=256)
def _lettering(text: str) -> Image.Image:
    """Setting text is slow, and most lines repeat from frame to frame."""
    mask = Image.new("L", (_PANEL_WIDTH, _LINE))
    ImageDraw.Draw(mask).text((0, 0), text, 255, font(_FONT_SIZE))
    return mask
