"""Small distances on the WGS84 ellipsoid."""

from __future__ import annotations

import numpy as np

EQUATOR_RADIUS, ECCENTRICITY_SQUARED = 6_378_137.0, 6.69437999014e-3


def east_north(lon_lat: np.ndarray, origin: np.ndarray) -> np.ndarray:
    """(..., 2) degrees -> metres east and north of an origin that is within a few kilometres."""
    latitude = np.radians(origin[..., 1])
    squash = 1 - ECCENTRICITY_SQUARED * np.sin(latitude) ** 2
    across = EQUATOR_RADIUS / np.sqrt(squash)
    radii = np.stack([across * np.cos(latitude), across * (1 - ECCENTRICITY_SQUARED) / squash], -1)
    return np.radians((lon_lat - origin + 180) % 360 - 180) * radii
