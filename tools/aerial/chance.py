"""Random draws. They use NumPy's global state, which MMEngine seeds in each loader process."""

import math
from collections.abc import Callable, Sequence

import cv2
import numpy as np
from numpy.random import choice, normal, randint, uniform


def chance(share: float) -> bool:
    return uniform() < share


def log_uniform(low: float, high: float) -> float:
    return math.exp(uniform(math.log(low), math.log(high)))


def one_of[T](options: Sequence[T], weights: Sequence[float] | None = None) -> T:
    if weights is None:
        return options[randint(len(options))]
    return options[choice(len(options), p=np.divide(weights, np.sum(weights)))]


def grey(low: float = 0.1, high: float = 0.95) -> np.ndarray:
    """Colours are BGR, from 0 to 1."""
    return uniform(low, high) * normal(1, 0.025, 3)


def any_colour() -> np.ndarray:
    return grey() if chance(0.6) else uniform(0.05, 0.9, 3)


def blotches(shape: tuple[int, ...], across: float) -> np.ndarray:
    """Smooth noise of about unit spread, with features this many pixels across."""
    coarse = normal(size=[max(round(side / across), 2) for side in shape[:2]]).astype(np.float32)
    return cv2.resize(coarse, shape[1::-1], interpolation=cv2.INTER_CUBIC)


class Pool[T]:
    """Things that are slow to make. Each is drawn about `uses` times before it is replaced."""

    def __init__(self, make: Callable[[], T], size: int, uses: float) -> None:
        self.make, self.size, self.uses = make, size, uses
        self.things: list[T] = []

    def __call__(self) -> T:
        if self.things and not chance(1 / self.uses):
            return one_of(self.things)
        self.things = [*self.things[1 - self.size :], self.make()]
        return self.things[-1]
