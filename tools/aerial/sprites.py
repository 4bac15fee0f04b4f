"""Lighting a body, and drawing it as a camera far above would see it."""

import math
from typing import NamedTuple

import numpy as np
from bodies import PAINT, Body
from chance import chance, grey, log_uniform, one_of
from numpy.random import normal, uniform

METRES_PER_PIXEL = 0.06
ROW_BITS = 22
SHADOW_POINTS = 300
# BGR, and how common each is.
PAINTS = {
    (0.93, 0.93, 0.93): 24, (0.08, 0.07, 0.07): 20, (0.27, 0.25, 0.24): 14, (0.45, 0.43, 0.41): 9,
    (0.68, 0.66, 0.64): 12, (0.3, 0.15, 0.08): 5, (0.62, 0.33, 0.12): 3, (0.12, 0.1, 0.65): 4,
    (0.14, 0.08, 0.33): 3, (0.45, 0.53, 0.58): 2, (0.15, 0.72, 0.9): 1.5, (0.2, 0.3, 0.12): 1.5,
}  # fmt: skip


class Light(NamedTuple):
    sun: np.ndarray  # the unit vector towards it
    direct: float  # the sun's share of the light on level ground
    sky: np.ndarray  # the colour that gloss reflects
    exposure: float
    lean: np.ndarray  # how far a point is seen displaced on the ground, for each metre of height


def random_light(lean: np.ndarray) -> Light:
    bearing, height = uniform(0, math.tau), uniform(0.3, 1.35)
    sun = np.array([math.cos(bearing), math.sin(bearing), math.tan(height)]) * math.cos(height)
    direct = uniform(0, 0.25) if chance(0.45) else uniform(0.5, 0.88)
    sky = log_uniform(0.35, 1.8) * (1 + uniform(0, 1) * np.array([0.45, 0.05, -0.3]))
    return Light(sun, direct, sky, log_uniform(0.6, 1.6), lean)


def random_paint() -> np.ndarray:
    if chance(0.05):
        return uniform(0.05, 0.9, 3)
    return one_of(list(PAINTS), list(PAINTS.values())) * grey(0.85, 1.1)


class Sprite(NamedTuple):
    pixels: np.ndarray  # BGR from 0 to 255, already multiplied by the fourth channel, its cover
    corner: np.ndarray  # metres from the body's origin
    shadow: np.ndarray  # points in metres, whose hull it is


def draw(body: Body, heading: float, stretch: np.ndarray, light: Light) -> Sprite:
    cos, sin = math.cos(heading), math.sin(heading)
    turn = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]], np.float32)
    x, y, z = (np.float32(stretch)[:, None] * turn).T @ body.points.T
    seen = np.stack([x + z * np.float32(light.lean[0]), y + z * np.float32(light.lean[1])])
    corner = seen.min(axis=1) - 2 * METRES_PER_PIXEL
    columns, rows = ((seen - corner[:, None]) / METRES_PER_PIXEL).astype(int)
    width, height = columns.max() + 3, rows.max() + 3

    # Along a ray the highest point is the nearest. Its row number rides in the low bits.
    nearest = np.zeros(width * height, int)
    keys = (z * 500 + 500).astype(int) << ROW_BITS | np.arange(len(z))
    np.maximum.at(nearest, rows * width + columns, keys)
    covered = np.flatnonzero(nearest)
    visible = body.take(nearest[covered] & (1 << ROW_BITS) - 1)
    pixels = np.zeros((width * height, 4), np.float32)
    pixels[covered, :3] = 255 * _shade(visible._replace(normals=visible.normals @ turn), light)
    pixels[covered, 3] = 1

    some = np.random.randint(len(z), size=SHADOW_POINTS)
    ground = np.column_stack([x[some], y[some]])
    cast = ground - z[some, None] * light.sun[:2] / light.sun[2]
    return Sprite(pixels.reshape(height, width, 4), corner, np.vstack([ground, cast]))


def _shade(surface: Body, light: Light) -> np.ndarray:
    view = np.append(-light.lean, 1) / math.hypot(*light.lean, 1)
    facing = surface.normals @ view
    normals, facing = surface.normals * np.sign(facing)[:, None], abs(facing)
    mirrored = 2 * facing[:, None] * normals - view
    is_paint = surface.materials == PAINT
    colours = np.where(is_paint[:, None], surface.colours * random_paint(), surface.colours)

    sunlit = (normals @ light.sun).clip(0) / light.sun[2]
    openness = (0.6 + 0.4 * normals[:, 2]) * (0.4 + surface.points[:, 2] * 0.7).clip(max=1)
    diffuse = (1 - light.direct) * openness + light.direct * sunlit.clip(max=1.6)
    to_sun = (mirrored @ light.sun).clip(0)
    metallic = uniform(0, 0.7) * is_paint
    diffuse *= 1 - metallic / 2 + metallic * to_sun**3

    gloss = np.array([0, uniform(0.01, 0.06), log_uniform(0.01, 0.16)])[surface.materials]
    fresnel = gloss + (gloss > 0) * 0.3 * (1 - facing) ** 4
    clouds = 1 + uniform(0, 0.7) * np.sin(mirrored @ normal(0, 2.5, 3) + uniform(0, math.tau))
    sky = clouds * np.where(mirrored[:, 2] > 0, 1, 0.25)
    glint = light.direct * uniform(0, 25) * to_sun**80
    linear = colours**2 * diffuse[:, None] + fresnel[:, None] * (
        sky[:, None] * light.sky + glint[:, None]
    )
    return np.sqrt(linear.clip(0) * light.exposure).clip(max=1.15)
