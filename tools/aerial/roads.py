"""Roads and car parks, each drawn as a straight strip. Metres: x along it, y across."""

import math
import string

import cv2
import numpy as np
from chance import any_colour, blotches, chance, grey, log_uniform, one_of
from numpy.random import choice, normal, randint, uniform

YELLOW = np.array([0.2, 0.7, 0.88])
SUBPIXEL_BITS = 3
ARROW = [(0, -0.1), (3, -0.1), (3, -0.4), (5, 0), (3, 0.4), (3, 0.1), (0, 0.1)]


class Strip:
    """`lanes` holds (y, heading) of each line of traffic, and `bays` (x, y, heading)."""

    def __init__(self, length: float, width: float, pixels_per_metre: float) -> None:
        self.length, self.width, self.pixels_per_metre = length, width, pixels_per_metre
        self.lanes: list[tuple[float, float]] = []
        self.bays: list[tuple[float, float, float]] = []
        self.is_depot = False
        self.surface = grey(0.16, 0.8) if chance(0.88) else grey(0.4, 0.75) * (0.75, 0.9, 1.05)
        self.paint = self.surface + (0.97 - self.surface) * uniform(0.3, 1)
        shape = math.ceil(width * pixels_per_metre), math.ceil(length * pixels_per_metre), 3
        self.pixels = np.empty(shape, np.uint8)
        self.fill(0, length, 0, width + 1, self.surface)

    def polygon(self, points: np.ndarray, colour: np.ndarray) -> None:
        fixed = (np.asarray(points) * self.pixels_per_metre * 2**SUBPIXEL_BITS).astype(np.int32)
        cv2.fillPoly(self.pixels, [fixed], (255 * colour).tolist(), cv2.LINE_AA, SUBPIXEL_BITS)

    def fill(self, x0: float, x1: float, y0: float, y1: float, colour: np.ndarray) -> None:
        self.polygon(np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1)]), colour)

    def line(self, y: float, colour: np.ndarray, dashed: bool = False) -> None:
        dash, gap = (uniform(0.5, 6), uniform(0.5, 8)) if dashed else (self.length, 1)
        thickness = log_uniform(0.02, 0.25)
        for x in np.arange(0, self.length, dash + gap):
            self.fill(x, x + dash, y, y + thickness, colour)

    def weather(self) -> None:
        """Patches, stains, the marks of tyres, and grain."""
        shape, metre = self.pixels.shape[:2], self.pixels_per_metre
        wear = np.ones(shape, np.float32)
        for _ in range(randint(12)):
            x, y = randint(shape[1]), randint(shape[0])
            patch = wear[y : y + int(uniform(0.4, 3) * metre), x : x + int(uniform(1, 12) * metre)]
            patch *= uniform(0.6, 1.25)
        for _ in range(randint(14)):
            spot, shade = (randint(shape[1]), randint(shape[0])), uniform(0.5, 1.2)
            cv2.circle(wear, spot, int(uniform(0.1, 0.6) * metre), shade, -1)
            crack = spot + normal(0, metre, (8, 2)).cumsum(axis=0)
            cv2.polylines(wear, [crack.astype(np.int32)], False, uniform(0.7, 1))
        wear += uniform(0, 0.08) * blotches(shape, metre * uniform(2, 10))
        wear += uniform(0, 0.04) * blotches(shape, 3)
        wear += uniform(0, 0.07) * blotches((shape[0], 1), metre * 0.7)
        self.pixels = cv2.multiply(self.pixels, cv2.merge([wear] * 3), dtype=cv2.CV_8U)


def road(length: float, pixels_per_metre: float) -> Strip:
    count, lane = one_of([1, 2, 3, 4, 6, 8], [1, 4, 2, 3, 2, 1]), uniform(2.8, 3.8)
    pavement, parking = uniform(0.3, 4), 2.3 * chance(0.35)
    edge = pavement + parking
    strip = Strip(length, count * lane + 2 * edge, pixels_per_metre)
    _pavements(strip, pavement)
    is_marked = chance(0.85)
    for index in range(count):
        y, heading = edge + (index + 0.5) * lane, math.pi * (index < count // 2)
        strip.lanes.append((y, heading))
        if chance(0.05):  # a lane for buses or cycles
            strip.fill(0, length, y - lane / 2, y + lane / 2, (any_colour() + strip.surface) / 2)
        if is_marked:
            colour = YELLOW if chance(0.15) else strip.paint
            strip.line(y - lane / 2, colour, dashed=index > 0 and chance(0.75))
            for x in uniform(0, length, randint(4)):
                _symbol(strip, x, y, lane)
    for x in uniform(0, length, randint(3) * is_marked):
        _crossing(strip, x, edge)
    if parking:
        for y in (pavement + 1.1, strip.width - pavement - 1.1):
            strip.bays += [(x, y, 0) for x in np.arange(3, length, uniform(5.2, 6.5))]
    strip.weather()
    return strip


def car_park(length: float, pixels_per_metre: float) -> Strip:
    rows, depth, aisle, pitch = randint(1, 5), uniform(4.9, 5.6), uniform(4, 7), uniform(2.3, 3)
    if is_depot := chance(0.2):
        rows, depth, pitch = randint(1, 3), uniform(12, 17), uniform(3, 4.2)
    strip = Strip(length, rows * depth + (rows + 1) // 2 * aisle, pixels_per_metre)
    strip.is_depot = is_depot
    angle, is_marked = math.pi / 2 if chance(0.7) else uniform(0.8, 1.2), chance(0.75)
    along = np.array([1 / math.tan(angle), 1]) * depth / 2
    for row in range(rows):
        y = (row + 0.5) * depth + (row + 1) // 2 * aisle
        for x in np.arange(0, length, pitch / math.sin(angle)):
            strip.bays.append((x, y, angle))
            side = np.array([x + pitch / math.sin(angle) / 2, y])
            if is_marked:
                ends = np.array([side - along, side + along])
                strip.polygon(np.vstack([ends, ends[::-1] + (0.04, 0)]), strip.paint)
    strip.weather()
    return strip


def _pavements(strip: Strip, width: float) -> None:
    for start in (0, strip.width - width):
        colour = grey(0.3, 0.85) * one_of([(1, 1, 1), (0.75, 0.8, 1.05), (0.5, 0.85, 0.65)])
        strip.fill(0, strip.length, start, start + width, colour)
        slab, variety = log_uniform(1, 9), one_of([0.02, 0.05, 0.2])
        for x in np.arange(0, strip.length, slab) if chance(0.6) else ():
            strip.fill(x, x + slab - 0.25, start, start + width, colour * normal(1, variety))
        strip.line(start or width, grey(0.3, 0.9))


def _symbol(strip: Strip, x: float, y: float, lane: float) -> None:
    """An arrow, a word, a painted panel or a box."""
    kind, metre = uniform(), strip.pixels_per_metre
    if kind < 0.45:
        size = uniform(0.6, 1.4) * one_of([-1, 1]), uniform(0.6, 1.6)
        strip.polygon(np.multiply(ARROW, size) + (x, y), strip.paint)
        return
    if kind > 0.7:
        end, half = x + uniform(2, 12), lane * uniform(0.25, 0.45)
        strip.fill(x, end, y - half, y + half, one_of([strip.paint, YELLOW, any_colour()]))
        strip.fill(
            x + 0.3, end - 0.3, y - half + 0.3, y + half - 0.3, strip.surface * grey(0.7, 1.3)
        )
    word = np.zeros((40, 80), np.uint8)
    letters = "".join(choice(list(string.ascii_uppercase + string.digits), randint(2, 5)))
    cv2.putText(word, letters, (2, 32), cv2.FONT_HERSHEY_SIMPLEX, 1, 255, randint(2, 5))
    left, top = int(x * metre), int((y - lane * 0.4) * metre)
    place = strip.pixels[top : top + int(lane * 0.8 * metre), left : left + int(4 * metre)]
    if place.size:
        place[cv2.resize(word.T, place.shape[1::-1]) > 127] = 255 * strip.paint


def _crossing(strip: Strip, x: float, edge: float) -> None:
    """A zebra, or hatching, with a stop line."""
    long, bar, skew = uniform(2, 6), uniform(0.25, 0.7), uniform(-3, 3) * chance(0.25)
    colours = [strip.paint, YELLOW if chance(0.15) else strip.paint]
    bars = np.arange(edge, strip.width - edge, bar * uniform(1.8, 3))
    for index, y in enumerate(bars):
        points = [(x, y), (x + long, y + skew), (x + long, y + skew + bar), (x, y + bar)]
        strip.polygon(np.array(points), colours[index % 2])
    strip.fill(x - 2.4, x - 2, edge, strip.width / 2, strip.paint)
