import cv2
import numpy as np
import pytest
from helpers import found, quads

from obb_runtime.inference.tta import detect_with_tta


def test_tta_brings_every_view_back_with_its_heading():
    image = np.zeros((120, 200, 3), np.uint8)
    cv2.circle(image, (80, 45), 4, (0, 0, 255), -1)  # the front
    cv2.circle(image, (40, 25), 4, (255, 0, 0), -1)

    def detect(view):
        front, rear = (np.argwhere(view[..., c] > 127).mean(axis=0)[::-1] + 0.5 for c in (2, 0))
        length, heading = np.hypot(*(front - rear)), np.degrees(np.arctan2(*(front - rear)[::-1]))
        return found(quads((*(front + rear) / 2, length, length / 2, heading)))

    fused = detect_with_tta(detect, image, 0.3, scales=(0.5, 1, 1.5))
    assert fused.quads == pytest.approx(detect(image).quads, abs=0.3)
    assert fused.scores == pytest.approx([0.9])
