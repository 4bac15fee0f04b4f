"""Small distances on the WGS84 ellipsoid."""

import numpy as np

EQUATOR_RADIUS = 6_378_137.0
ECCENTRICITY_SQUARED = 6.69437999014e-3


def east_north(degrees: np.ndarray, origin: np.ndarray) -> np.ndarray:
    """(..., 2) degrees -> metres east and north of an origin that is within a few kilometres."""
    return ((degrees - origin + 180) % 360 - 180) * _metres_per_degree(origin)


def lon_lat(metres: np.ndarray, origin: np.ndarray) -> np.ndarray:
    """Undoes `east_north`."""
    return (origin + metres / _metres_per_degree(origin) + 180) % 360 - 180


def _metres_per_degree(origin: np.ndarray) -> np.ndarray:
    latitude = np.radians(origin[..., 1])
    squash = 1 - ECCENTRICITY_SQUARED * np.sin(latitude) ** 2
    across = np.radians(EQUATOR_RADIUS) / np.sqrt(squash)
    return np.stack([across * np.cos(latitude), across * (1 - ECCENTRICITY_SQUARED) / squash], -1)
