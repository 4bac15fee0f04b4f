"""From 16-bit and float values to 8 bits."""

import numpy as np

MOST_SAMPLES = 2**18
# Glints and hot pixels are this many times brighter than the bulk of a scene, or this rare.
BULK, GLINT_RATIO, GLINT_SHARE = 0.95, 8, 0.002
# Floats up to the first are reflectances, of which 1 is white. Above the second they are counts.
BRIGHTEST_REFLECTANCE, FEWEST_COUNTS = 1.5, 32


def white_level(values: np.ndarray) -> float:
    """The value that stands for white. Cameras keep 10, 12 or 14 bits in a 16-bit file."""
    if values.size > MOST_SAMPLES:  # a stride could fall in step with the rows
        values = values.flat[np.random.default_rng(0).integers(values.size, size=MOST_SAMPLES)]
    lit = values[np.isfinite(values) & (values > 0)].astype(float)
    if not lit.size:
        return 255
    scene = lit[lit <= GLINT_RATIO * np.quantile(lit, BULK)]
    brightest = float(np.quantile(scene, 1 - GLINT_SHARE))
    if values.dtype.kind == "f" and brightest < FEWEST_COUNTS:
        return 1 if brightest <= BRIGHTEST_REFLECTANCE else brightest
    return 2 ** max(int(brightest).bit_length(), 8) - 1


def to_8_bit(pixels: np.ndarray, white: float | None = None) -> np.ndarray:
    if pixels.dtype == np.uint8:
        return pixels
    white = white or white_level(pixels)
    scaled = np.nan_to_num(pixels.astype(np.float32), copy=False).clip(0, white) * (255 / white)
    return np.rint(scaled).astype(np.uint8)
