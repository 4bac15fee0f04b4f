"""Vehicles of endless variety, built from their proportions."""

from typing import NamedTuple

import numpy as np
from bodies import DARK, GLASS, PAINT, WHITE, Body, between, block, joined, sheet, steps
from chance import any_colour, chance, grey, one_of
from numpy.random import normal, randint, uniform
from scipy.ndimage import gaussian_filter1d

TAIL_LIGHT = (0.1, 0.08, 0.55)
# Points across half a shell: door, shoulder, side window, roof.
SECTION = (22, 5, 22, 28)


class Cabin(NamedTuple):
    """Metres from the nose."""

    bonnet: float
    windscreen: float
    roof: float
    rear_window: float


def shell(length: float, width: float, height: float, cabin: Cabin, roundness: float) -> Body:
    """Painted bodywork with windows, lamps and mirrors. The nose is at x = 0."""
    back, marks = steps(0, length), np.cumsum(cabin)
    waist = min(height * uniform(0.58, 0.68), height - 0.45)
    belt = np.interp(back, [0, 0.3, marks[0] + 0.3, length], np.multiply([0.72, 0.86, 1, 1], waist))
    rise = np.interp(back, marks, [0, 1, 0.96, 0]) * (height - waist)
    rise = gaussian_filter1d(rise, uniform(1.5, 4), mode="nearest")
    nose, tail = roundness * uniform(0.7, 1.5), roundness * uniform(0.4, 1)
    corner = np.maximum((1 - back / nose).clip(0), (1 - (length - back) / tail).clip(0))
    half = width / 2 - min(roundness, 0.55) * 0.8 * (1 - np.sqrt(1.0001 - corner**2))
    eaves, crown = (
        0.9 * half - rise * uniform(0.15, 0.4) * min(roundness * 2, 1),
        uniform(0.03, 0.1),
    )

    door, shoulder, window, roof = (np.linspace(0, 1, count)[:, None] for count in SECTION)
    y = np.vstack([
        half + 0 * door, half * (1 - 0.1 * shoulder**2),
        0.9 * half + (eaves - 0.9 * half) * window, eaves * (1 - roof),
    ])  # fmt: skip
    z = np.vstack([
        0.2 + (belt - 0.32) * door, belt - 0.12 * (1 - shoulder),
        belt + rise * window, belt + rise + crown * (1 - (1 - roof) ** 2.5),
    ])  # fmt: skip
    y, z = (gaussian_filter1d(values, 1.2, axis=0, mode="nearest") for values in (y, z))
    side = sheet(-back, y, z, WHITE, PAINT)
    part = np.repeat(np.repeat(np.arange(4), SECTION), len(back))
    _glaze(side, part, (y / eaves).ravel(), marks)
    _trim(side, part, (y / half).ravel(), length, waist)
    other = side._replace(points=side.points * (1, -1, 1), normals=side.normals * (1, -1, 1))
    parts = [side, other]
    for end, x in ((0, 0), (-1, -length)):
        across, up = steps(-half[end], half[end])[:, None], steps(0.2, belt[end] + rise[end])
        parts.append(face := sheet(x, across, up, WHITE, PAINT))
        face.coat(face.points[:, 2] < uniform(0.3, 0.65), DARK)
    mirror = block((-marks[0] - 0.55, -marks[0] - 0.42), 0.2, (waist, waist + 0.1), WHITE, PAINT)
    parts += [mirror.shifted(0, sign * (width / 2 + 0.04)) for sign in (-1, 1)]
    return Body(*(np.concatenate(columns).astype(columns[0].dtype) for columns in zip(*parts)))


def _glaze(side: Body, part: np.ndarray, outwards: np.ndarray, marks: np.ndarray) -> None:
    back, on_top = -side.points[:, 0], (part == 3) & (outwards < uniform(0.86, 0.97))
    tint = grey(0.03, 0.2) * (1.15, 1.08, 1)
    bow = outwards**2 * min(marks[0], 1) * uniform(0.1, 0.3)
    if chance(0.1):
        side.coat((part >= 2) & between(back, marks[1], marks[2]), one_of([DARK, WHITE * 0.9]))
    side.coat(on_top & between(back, marks[0] + bow - 0.05, marks[1] + bow / 2), tint, GLASS)
    side.coat(on_top & between(back - bow, marks[0] - 0.1, marks[0] + 0.02), DARK)
    side.coat(on_top & between(back, marks[2] - bow / 3, marks[3] - bow / 2), tint * 0.8, GLASS)
    last = marks[2] if marks[2] - marks[1] < 3.2 or chance(0.5) else marks[1] + 0.9
    pillars = (back - marks[1]) % 1.1 < uniform(0.9, 1.1)
    side.coat((part == 2) & between(back, marks[0] + 0.35, last) & pillars, tint, GLASS)
    roof = between(back, marks[1] + 0.2, marks[2] - 0.15) & (part == 3)
    if chance(0.3):  # a sunroof
        pane = (back < marks[1] + one_of([0.65, 0.7, 1.3, 1.8])) & (outwards < uniform(0.55, 0.85))
        side.coat(roof & pane, tint, GLASS)
    if chance(0.3):  # rails
        side.coat(roof & between(outwards, 0.8, 0.92), one_of([DARK, grey()]))
    if chance(0.35):  # ribs
        side.colours[roof & ((outwards if chance(0.6) else back / 2) % 0.3 < 0.1)] *= 0.87


def _trim(side: Body, part: np.ndarray, outwards: np.ndarray, length: float, waist: float) -> None:
    back, z = -side.points[:, 0], side.points[:, 2]
    lamps = (outwards > uniform(0.45, 0.75)) & between(z, waist * 0.6, waist * 1.05)
    side.coat(lamps & (back < uniform(0.15, 0.45)), grey(0.15, 0.9), GLASS)
    side.coat(lamps & (back > length - uniform(0.06, 0.25)), TAIL_LIGHT)
    for axle in (0.85, length - 0.85):
        side.coat((part == 0) & (np.hypot(back - axle, z - 0.3) < 0.38), DARK)


def _bed(along: tuple[float, float], width: float, floor: float, wall: float) -> list[Body]:
    """An open load bed, with whatever is on it."""
    lining = (DARK * uniform(0.8, 3), 0) if chance(0.6) else (WHITE * 0.8, PAINT)
    parts = [block(along, width - 0.1, (floor - 0.3, floor), *lining)]
    rim, up = uniform(0.07, 0.2), (floor - 0.2, floor + wall)
    parts += [
        block(along, rim, up, WHITE, PAINT).shifted(0, sign * (width - rim) / 2) for sign in (-1, 1)
    ]
    parts += [block((end - 0.04, end + 0.04), width, up, WHITE, PAINT) for end in along]
    for _ in range(randint(8) * chance(0.55)):
        start, end = np.sort(uniform(*along, 2))
        across = uniform(0.2, 0.9) * width
        load = block((start, end), across, (floor, floor + uniform(0.1, 0.8)), any_colour())
        parts.append(load.shifted(0, uniform(-0.45, 0.45) * (width - across)))
    return parts


def _cargo(along: tuple[float, float], width: float, height: float) -> list[Body]:
    colour, kind = grey(0.7, 0.97) if chance(0.6) else any_colour(), uniform()
    if kind < 0.3:
        return _bed(along, width, 1.2, uniform(0.2, 1.1))
    if kind < 0.38:
        return [block(along, width * 0.9, (1, height - 1.3), colour, arch=1)]
    box = block(along, width, (0.9, height), colour, arch=uniform(0, 0.12))
    x, y, _ = box.points.T
    box.colours[x % uniform(0.3, 1.5) < 0.1] *= uniform(0.75, 1.05)
    box.colours[abs(y) > width / 2 - 0.08] *= uniform(0.6, 1.1)
    return [box]


def car() -> Body:
    length, width, height, boot, rear_window = one_of([
        (4.65, 1.82, 1.45, 0.55, 0.75), (4.65, 1.82, 1.45, 0.45, 0.9),  # saloons
        (4.15, 1.77, 1.48, 0.1, 0.45), (3.6, 1.62, 1.5, 0.05, 0.28),  # hatchbacks
        (4.6, 1.87, 1.68, 0.08, 0.38), (4.7, 1.8, 1.5, 0.08, 0.42),  # an SUV and an estate
    ]) * normal(1, [0.04, 0.025, 0.04, 0.15, 0.15])  # fmt: skip
    bonnet, windscreen = length * uniform(0.17, 0.27), uniform(0.6, 1)
    roof = length - bonnet - windscreen - rear_window - boot
    cabin = Cabin(bonnet, windscreen, roof, rear_window)
    parts = [shell(length, width, height, cabin, uniform(0.35, 0.7))]
    if chance(0.06):  # a taxi's sign, or a roof box
        start = -bonnet - windscreen - 0.3
        along = start - one_of([0.2, roof - 0.3]), start
        parts.append(block(along, uniform(0.4, 0.9), (height, height + 0.2), any_colour()))
    return joined(parts)


def pickup() -> Body:
    width, cabin = uniform(1.75, 2), Cabin(uniform(1, 1.4), 0.7, uniform(0.9, 1.7), 0.2)
    cab = sum(cabin)
    bed = _bed((-uniform(5, 5.6), 0.2 - cab), width, 0.75, 0.4)
    return joined([shell(cab, width, 1.8, cabin, 0.4), *bed])


def van() -> Body:
    length, bonnet, windscreen = uniform(4.8, 6.8), uniform(0.3, 1), uniform(0.45, 0.9)
    width, height = uniform(1.8, 2.05), uniform(1.9, 2.5)
    cabin = Cabin(bonnet, windscreen, length - bonnet - windscreen, 0.1)
    parts = [shell(length, width, height, cabin, uniform(0.25, 0.45))]
    for x in uniform(0.4 - length, -2, randint(5) * chance(0.35)):
        parts.append(block((x, x + 0.08), width * 0.8, (height, height + 0.15), grey()))
    return joined(parts)


def truck() -> Body:
    is_light = chance(0.45)
    width, height = (uniform(1.7, 2.1), 2) if is_light else (uniform(2.3, 2.55), uniform(2.6, 3.2))
    bonnet = uniform(1, 1.8) if chance(0.15) else uniform(0.08, 0.2)
    cabin = Cabin(bonnet, uniform(0.2, 0.45), uniform(1, 1.7), 0.05)
    cab, gap = sum(cabin), uniform(0.1, 0.3 if is_light else 0.9)
    load = uniform(2.9, 4.5) if is_light else one_of([uniform(4.5, 9), uniform(11, 13.6)])
    end = -cab - gap - load
    chassis = block((end + 0.3, 0.1 - cab), width * 0.8, (0.2, 0.8), DARK * 1.3)
    cargo = _cargo((end, -cab - gap), width + uniform(0, 0.15), height + uniform(0.2, 0.8))
    return joined([shell(cab, width, height, cabin, 0.22), chassis, *cargo])


def bus() -> Body:
    length = one_of([uniform(7, 9.5), uniform(10.5, 13), 18], [2, 7, 1])
    width, height = uniform(2.3, 2.55), uniform(2.8, 3.3)
    body = block((-length, -0.9), width, (0.3, height), WHITE, PAINT, arch=0.12)
    x, y, z = body.points.T
    body.coat(between(z, 1.4, height - 0.4) & (x % 1.4 > 0.12), DARK, GLASS)
    if chance(0.5):
        body.coat((z > height) & (abs(y) < width * uniform(0.3, 0.5)), grey(0.6, 0.97))
    if length > 15:
        body.coat(between(x, -11.3, -10), grey(0.15, 0.6))
    parts = [body, shell(1.6, width, height, Cabin(0.05, uniform(0.2, 0.5), 1.5, 0.1), 0.25)]
    for start in uniform(0.3 - length, -2.5, randint(2, 7)):
        long, across = one_of([(0.7, 0.7), (uniform(1.2, 2.8), uniform(1.2, 2))])
        up = height, height + uniform(0.15, 0.4)
        parts.append(block((start, min(start + long, -1)), across, up, grey(0.3), arch=0.05))
    return joined(parts)


def person() -> Body:
    shoulders = block((-0.13, 0.13), 0.48, (0.1, 1.35), any_colour(), arch=0.12)
    return joined([shoulders, block((-0.1, 0.12), 0.22, (1.4, 1.55), any_colour(), arch=0.1)])


def motorcycle() -> Body:
    half, width = uniform(0.85, 1.1), uniform(0.28, 0.5)
    parts = [
        block((-half, half), 0.14, (0, 0.55), DARK),
        block((-half * 0.85, half * 0.7), width, (0.35, 0.75), WHITE, PAINT, arch=0.1),
        block((-half * 0.7, 0.1), width * 0.75, (0.75, 0.88), DARK),
        block((0.4, 0.48), 0.72, (0.95, 1.02), DARK * 2),
    ]
    parts += [person().shifted(x) for x in (-0.05, -0.45)[: one_of([0, 1, 2], [2, 7, 1])]]
    return joined(parts)


def clutter() -> Body:
    """What is as large and as crisp as a vehicle: sheds, skips, shelters, stairs and panels."""
    half, width, height = uniform(0.3, 4.5), uniform(0.5, 3.6), uniform(0.1, 2.5)
    base = block((-half, half), width, (0, height), any_colour(), arch=one_of([0, 0, 0.4]))
    x, y, _ = base.points.T
    pitch, colour, material = uniform(0.25, 1.8), any_colour(), one_of([0, GLASS])
    inner = (abs(x) < half - 0.15) & (abs(y) < width / 2 - 0.15)
    pattern = one_of([x % pitch > 0.12, (x % pitch > 0.1) & (y % pitch > 0.1), y > 0, x > half])
    base.coat(inner & pattern, colour * uniform(0.3, 1), material)
    parts = [base]
    for start in uniform(-half, half, randint(4) * chance(0.4)):
        side = uniform(0.3, 1)
        fitting = block((start, start + side), side, (height, height + 0.3), any_colour())
        parts.append(fitting.shifted(0, uniform(-0.4, 0.4) * width))
    return joined(parts)
