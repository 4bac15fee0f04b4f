"""Drawing objects on an image."""

import colorsys
from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections, Objects

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
FONT = cv2.FONT_HERSHEY_SIMPLEX
SUBPIXEL_BITS = 4
# Past this many, captions would hide the objects, so only the legend names the classes.
MOST_CAPTIONS = 25


@cache
def class_colour(label: int) -> tuple[int, ...]:
    """A bright BGR colour. Steps of the golden ratio keep the hues of neighbours far apart."""
    rgb = colorsys.hsv_to_rgb((0.33 + label * 0.618) % 1, 0.85, 1)
    return tuple(round(255 * value) for value in reversed(rgb))


def class_caption(classes: Sequence[str], label: int) -> str:
    """The class's name, or its number from 1 if the font lacks its script, such as Chinese."""
    name = classes[label]
    is_drawable = all(letter == "?" or _drawn(letter) != _drawn("?") for letter in name)
    return name if is_drawable else f"class {label + 1}"


@cache
def _drawn(letter: str) -> bytes:
    """OpenCV does not say which letters it has, but draws the others as question marks."""
    patch = np.zeros((32, 32), np.uint8)
    cv2.putText(patch, letter, (4, 24), FONT, 0.6, WHITE)
    return patch.tobytes()


def draw_objects(image: np.ndarray, objects: Objects, classes: Sequence[str]) -> np.ndarray:
    """A copy of the image with an outline per object, and a white edge and spoke at its front."""
    canvas = np.array(image, order="C")
    thickness = max(1, round(max(image.shape[:2]) / 1200))
    present = np.unique(objects.labels).tolist()
    for label in present:
        mine, colour = objects[objects.labels == label], class_colour(label)
        if objects.boxes is not None:
            draw_lines(canvas, mine.extents, [value // 2 for value in colour])
        draw_lines(canvas, mine.quads, colour, thickness)
    fronted = objects.quads[objects.has_front]
    spokes = np.stack([geometry.centres(fronted), fronted[:, :2].mean(axis=1)], axis=1)
    draw_lines(canvas, spokes, WHITE, thickness)
    draw_lines(canvas, fronted[:, :2], WHITE, thickness + 1)
    size = 0.4 * thickness
    if isinstance(objects, Detections) and len(objects) <= MOST_CAPTIONS:
        for (x, y, _, _), label, score in zip(objects.bounds, objects.labels, objects.scores):
            draw_text(canvas, f"{score:.2f}", (x, y - 3), class_colour(label), size)
    for row, label in enumerate(present, 1):
        caption = class_caption(classes, label)
        draw_text(canvas, caption, (4, 38 * size * row), class_colour(label), size)
    return canvas


def draw_lines(
    canvas: np.ndarray, outlines: np.ndarray, colour: Sequence[int], thickness: int = 1
) -> None:
    """Draw (N, K, 2) closed outlines in place."""
    points = list(fixed_point(outlines))
    cv2.polylines(canvas, points, True, colour, thickness, cv2.LINE_AA, SUBPIXEL_BITS)


def draw_text(
    canvas: np.ndarray, text: str, at: tuple[float, float], colour: Sequence[int], size: float
) -> None:
    """Write on a black plate whose bottom-left corner is near `at`."""
    x, y = round(at[0]), round(at[1])
    thickness = max(1, round(size * 2))
    (width, height), below = cv2.getTextSize(text, FONT, size, thickness)
    cv2.rectangle(canvas, (x - 1, y - height - 1), (x + width, y + below - 1), BLACK, cv2.FILLED)
    cv2.putText(canvas, text, (x, y), FONT, size, colour, thickness, cv2.LINE_AA)


def fixed_point(points: np.ndarray) -> np.ndarray:
    """Our pixel coordinates as OpenCV's drawing calls take them with `SUBPIXEL_BITS`."""
    return np.rint((points.clip(-1e5, 1e5) - 0.5) * 2**SUBPIXEL_BITS).astype(np.int32)
