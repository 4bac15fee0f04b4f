"""Traffic that queues at the crossroads' signals, and turns."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from obb_runtime.scenes.vehicles import Vehicle, random_vehicle
from obb_runtime.scenes.world import ARMS, KERB, LANE_WIDTH, REACH, turned

STEP = 0.05  # seconds
# One arm has green at a time, so that paths never cross.
GREEN = 10.0
CLEARING = 3.0
ARRIVALS_PER_SECOND = 0.8
STOP_LINE = REACH - KERB - 6  # metres along a route
# The intelligent driver model's acceleration, comfortable braking, least gap and time gap.
ACCELERATION = 2.5
BRAKING = 2.5
LEAST_GAP = 2.0
HEADWAY = 0.8
TURNING_SPEED = 6.0
RIGHT, STRAIGHT, LEFT = 1, 2, 3  # arms counter-clockwise from the entry to the exit


@dataclass(eq=False)
class Driver:
    number: int
    vehicle: Vehicle
    entry: int  # arm k lies k quarter turns counter-clockwise from +x
    lane: int  # 0 is next to the middle line
    move: int
    wish: float  # m/s
    along: float = 0.0
    speed: float = 0.0

    @property
    def exit(self) -> int:
        return (self.entry + self.move) % len(ARMS)

    @property
    def _bend(self) -> tuple[float, float, float]:
        """Metres right of the middle line, the bend's radius, and 1 for left or -1 for right."""
        offset, side = (self.lane + 0.5) * LANE_WIDTH, 1 if self.move == LEFT else -1
        return offset, KERB + 2 + side * offset, side

    def placed(self) -> Vehicle:
        """Worked out for an entry from -x, and then turned."""
        (offset, radius, side), start = self._bend, -KERB - 2
        x, y, heading = self.along - REACH, -offset, 0.0
        if self.move != STRAIGHT and x > start:
            angle, beyond = min((x - start) / radius, math.pi / 2), x - start - radius * math.pi / 2
            x = start + radius * math.sin(angle)
            y += side * (radius * (1 - math.cos(angle)) + max(beyond, 0))
            heading = side * angle
        turn = ARMS[self.entry] + math.pi
        x, y = turned(np.array([x, y]), turn)
        return replace(self.vehicle, x=x, y=y, heading=heading + turn)

    def drive(self, others: list[Driver], is_green: bool) -> None:
        half = self.vehicle.size_lwh[0] / 2
        obstacles = [
            (other.along - other.vehicle.size_lwh[0] / 2 - self.along - half, other.speed)
            for other in others
            if (other.entry, other.lane) == (self.entry, self.lane)
            and other.along > self.along
            and (other.move == self.move or other.along < REACH + 6)
        ]
        if not is_green and (gap := STOP_LINE - self.along - half) > self.speed**2 / (4 * BRAKING):
            obstacles.append((gap + LEAST_GAP - 0.5, 0.0))
        is_turning = self.move != STRAIGHT and STOP_LINE - 15 < self.along < REACH + 5
        push = max(1 - (self.speed / (TURNING_SPEED if is_turning else self.wish)) ** 4, -1.5)
        closing = 2 * math.sqrt(ACCELERATION * BRAKING)
        push -= max(
            (
                (
                    (LEAST_GAP + self.speed * max(HEADWAY + (self.speed - speed) / closing, 0))
                    / max(gap, 0.1)
                )
                ** 2
                for gap, speed in obstacles
            ),
            default=0,
        )
        self.speed = max(self.speed + max(ACCELERATION * push, -3 * BRAKING) * STEP, 0)
        self.along += self.speed * STEP


def traffic(rng: np.random.Generator, count: int) -> Iterator[tuple[float, list[Driver]]]:
    """The time and the drivers at each step, until `count` vehicles have come and gone."""
    drivers: list[Driver] = []
    step = arrived = 0
    while drivers or arrived < count:
        if arrived < count and rng.random() < ARRIVALS_PER_SECOND * STEP:
            entry, lane = int(rng.integers(len(ARMS))), int(rng.integers(2))
            if all(d.along > 30 for d in drivers if (d.entry, d.lane) == (entry, lane)):
                move = STRAIGHT if rng.random() < 0.5 else (LEFT, RIGHT)[lane]
                wish = rng.uniform(9, 14)
                drivers.append(Driver(arrived, random_vehicle(rng), entry, lane, move, wish, 0, 8))
                arrived += 1
        phase, since = divmod(step * STEP, GREEN + CLEARING)
        for driver in drivers:
            driver.drive(drivers, since < GREEN and phase % len(ARMS) == driver.entry)
        drivers = [driver for driver in drivers if driver.along < 2 * REACH]
        yield step * STEP, drivers
        step += 1
