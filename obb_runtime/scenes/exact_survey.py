"""The kept tracks of a survey that saw the crossroads exactly, with no film and no model."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from obb_runtime.ground.site_file import as_reference
from obb_runtime.results.kept import Facts, keep
from obb_runtime.scenes.junction import Junction
from obb_runtime.scenes.traffic import STEP, traffic
from obb_runtime.scenes.vehicles import CLASSES
from obb_runtime.structures import geometry
from obb_runtime.structures.road_users import MOTOR_VEHICLE
from obb_runtime.structures.task import Task
from obb_runtime.tracking.portraits import portrait
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.coverage import Coverage, Span
from obb_runtime.traffic.doubts import Doubts

RATE = 10


def exact_trajectories(seed: int, vehicles: int) -> list[tuple[Trajectory, tuple[int, int]]]:
    """Each with its entry and its exit."""
    rows, drivers = defaultdict(list), {}
    for step, (_, present) in enumerate(traffic(np.random.default_rng(seed), vehicles)):
        frame, rest = divmod(step, round(1 / RATE / STEP))
        for driver in present if not rest else ():
            vehicle, drivers[driver.number] = driver.placed(), driver
            rows[driver.number].append((frame, vehicle.x, vehicle.y, vehicle.heading, driver.speed))
    found = []
    for number, table in rows.items():
        (frames, x, y, axes, speeds), driver = np.transpose(table), drivers[number]
        velocities = geometry.unit_vectors(axes) * speeds[:, None]
        one = Trajectory(
            driver.vehicle.label, MOTOR_VEHICLE, np.array(driver.vehicle.size_lwh[:2]),
            frames.astype(int), frames / RATE, np.column_stack([x, y]), velocities,
            0 * velocities, np.unwrap(axes), True, np.zeros((len(x), 4)), np.ones(len(x), bool),
        )  # fmt: skip
        found.append((one, (driver.entry, driver.exit)))
    return found


def later(one: Trajectory, seconds: int) -> Trajectory:
    return replace(one, frames=one.frames + seconds * RATE, seconds=one.seconds + seconds)


def write_exact_survey(out: Path, trajectories: Iterable[Trajectory], duration: float) -> None:
    """All have the same thumbnail."""
    junction = Junction(0, from_pole=False, vehicles=20)
    shot = next(junction.shots(RATE, start=15))
    coverage = Coverage([Span(0, duration)], duration, round(duration * RATE))
    facts = Facts(["exact"], list(CLASSES), Task.AERIAL, RATE, 1, Clock(), coverage, Doubts(), {})
    site = replace(junction.site, reference=as_reference(shot.image))
    jpeg = portrait(shot.image, shot.objects.bounds[0]).jpeg
    keep(out, facts, site, ((one, jpeg) for one in trajectories))
