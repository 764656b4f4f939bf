"""Pictures of boards. Cells are numbered in row order."""

import functools
from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]

# Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE, RED, PINK, ORANGE = (0, 114, 178), (213, 94, 0), (204, 121, 167), (230, 159, 0)
SKY, GREEN, YELLOW = (86, 180, 233), (0, 158, 115), (240, 228, 66)
WHITE, PAPER, GREY, INK = (255, 255, 255), (244, 242, 236), (150, 150, 150), (50, 50, 56)
AGENT_COLOURS = (BLUE, RED, PINK, ORANGE, SKY)

_LONGEST_SIDE = 384


def agent_colour(agent: int) -> Colour:
    return AGENT_COLOURS[agent % len(AGENT_COLOURS)]


def pale(colour: Colour) -> Colour:
    red, green, blue = ((part + 2 * 255) // 3 for part in colour)
    return red, green, blue


@functools.cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


class Board:
    """A grid of square tiles, with lines of text under it."""

    def __init__(self, height: int, width: int, captions: tuple[str, ...] = ()) -> None:
        self._width = width
        self._tile = tile = _LONGEST_SIDE // max(height, width)
        self._image = Image.new("RGB", (width * tile, height * tile + 22 * len(captions)), WHITE)
        self._draw = ImageDraw.Draw(self._image)
        self.fill(range(height * width), PAPER)
        for line, caption in enumerate(captions):
            self._draw.text((6, height * tile + 22 * line + 2), caption, INK, font(15))

    def fill(self, cells: Iterable[int], colour: Colour) -> None:
        for cell in cells:
            top, left = (self._tile * index for index in divmod(int(cell), self._width))
            self._draw.rectangle((left, top, left + self._tile - 2, top + self._tile - 2), colour)

    def dots(self, cells: Iterable[int], colour: Colour, shift: tuple[int, int] = (0, 0)) -> None:
        """Small things, such as coins. `shift` moves them towards a corner: down, then right."""
        for cell in cells:
            self._disc(self._centre(cell, shift), 0.14 if any(shift) else 0.25, colour)

    def write(self, cell: int, text: str, colour: Colour, size: float = 0.6) -> None:
        self._write(self._centre(cell), text, colour, size)

    def agents(self, cells: Iterable[int], facings: Iterable[int] | None = None) -> None:
        """Numbered discs, side by side if they share a cell, or arrowheads if they face a way."""
        places = [int(cell) for cell in cells]
        ways = None if facings is None else list(facings)
        for agent, cell in enumerate(places):
            if cell < 0:
                continue
            sharing = places.count(cell)
            centre = self._centre(cell)
            centre += self._tile * ((places[:agent].count(cell) + 0.5) / sharing - 0.5)
            if ways is None:
                radius = min(0.32, 0.5 / sharing)
                self._disc(centre, radius, agent_colour(agent))
                self._write(centre, str(agent), WHITE, 1.4 * radius)
            else:
                outline = np.array([-0.5j, 0.45 + 0.45j, 0.2j, -0.45 + 0.45j]) * 1j ** ways[agent]
                corners = [(point.real, point.imag) for point in centre + self._tile * outline]
                self._draw.polygon(corners, agent_colour(agent))

    def pixels(self) -> np.ndarray:
        return np.array(self._image)

    def _centre(self, cell: int, shift: tuple[int, int] = (0, 0)) -> complex:
        """Points are x + yj, so that a quarter turn is a multiplication."""
        row, column = divmod(int(cell), self._width)
        point = complex(column + 0.5 + 0.32 * shift[1], row + 0.5 + 0.32 * shift[0])
        return self._tile * point - (1 + 1j)

    def _disc(self, centre: complex, radius: float, colour: Colour) -> None:
        x, y, reach = centre.real, centre.imag, radius * self._tile
        self._draw.ellipse((x - reach, y - reach, x + reach, y + reach), colour)

    def _write(self, centre: complex, text: str, colour: Colour, size: float) -> None:
        face = font(round(size * self._tile))
        self._draw.text((centre.real, centre.imag), text, colour, face, anchor="mm")
