"""What light, lens, sensor and codec do to a picture."""

import cv2
import numpy as np
from chance import blotches, chance, log_uniform, one_of
from numpy.random import normal, randint, uniform


def in_any_light(pixels: np.ndarray) -> np.ndarray:
    """Haze, dusk, glare and a camera's own curve."""
    levels = (np.linspace(0, 1, 256)[:, None] * log_uniform(0.75, 1.35)).clip(max=1)
    levels = levels ** (log_uniform(0.65, 1.6) * normal(1, 0.04, 3))
    if chance(0.3):
        levels += uniform(0, 0.1) * np.sin(2 * np.pi * levels - np.pi)  # more contrast
    if chance(0.2):
        haze = uniform(0, 0.45)
        levels = levels * (1 - haze) + haze * uniform(0.5, 0.9)
    if chance(0.1):
        levels *= log_uniform(0.1, 0.6) * normal(1, 0.12, 3)
    return cv2.LUT(pixels, (255 * levels).clip(0, 255).astype(np.uint8)[:, None])


def through_any_camera(pixels: np.ndarray, car_pixels: float) -> np.ndarray:
    """As if taken with fewer pixels, down to ten for a car, and then enlarged again."""
    size = pixels.shape[1::-1]
    shrink = log_uniform(min(10 / car_pixels, 1), 1) if chance(0.45) else 1
    pixels = cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    if chance(0.4):
        pixels = cv2.GaussianBlur(pixels, (0, 0), uniform(0.3, 0.5 + 0.5 * shrink))
    if chance(0.07 * shrink):
        pixels = cv2.blur(pixels, (randint(2, 6), 1))  # motion
    if chance(0.35):
        amount, soft = uniform(0.2, 1.3), cv2.GaussianBlur(pixels, (0, 0), uniform(0.7, 1.6))
        pixels = cv2.addWeighted(pixels, 1 + amount, soft, -amount, 0)
    if chance(0.3):
        grain = log_uniform(1, 7) * blotches(pixels.shape, uniform(1.3, 2.5))
        pixels = cv2.add(pixels, cv2.merge([grain] * 3), dtype=cv2.CV_8U)
    if chance(0.65):
        coded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, randint(25, 95)])[1]
        pixels = cv2.imdecode(coded, cv2.IMREAD_COLOR)
    return cv2.resize(
        pixels, size, interpolation=one_of([cv2.INTER_LINEAR, cv2.INTER_CUBIC], [3, 1])
    )
