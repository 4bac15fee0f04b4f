"""Our turns and conflicts beside SUMO's own, on the trajectories of a junction that it simulates.

    python tools/benchmark/sumo_junction.py OUT [--seed 1]

It is done twice: on the exact trajectories, and on what our tracker makes of noisy detections.
"""

import argparse
import math
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec
from itertools import permutations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from scipy.spatial import KDTree

from obb_runtime.ground.site import Mark, Site
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.road_users import MOTOR_VEHICLE
from obb_runtime.tracking.joining import joined
from obb_runtime.tracking.linking import cut_at_gaps, link
from obb_runtime.tracking.observing import Observation
from obb_runtime.tracking.smoothing import smooth
from obb_runtime.tracking.stitching import Piece, journeys
from obb_runtime.tracking.trajectory import Track, Trajectory
from obb_runtime.traffic.analysis import analyse
from obb_runtime.traffic.conflicts.search import Limits, find_conflicts
from obb_runtime.utils.text_table import aligned

# Not imported, since that points PROJ at a database which rasterio cannot read.
SUMO = Path(find_spec("sumo").origin).parent
RATE, SIZE_LW, REACH = 10, (4.5, 1.8), 70
ARMS = {"east": 1, "north": 1j, "west": -1, "south": -1j}
# Impatient drivers at a give-way junction, so that there are conflicts to find.
DRIVER = 'tau="0.7" decel="6" minGap="1.5" sigma="0.6" impatience="0.8" jmTimegapMinor="0.5"'
METRES_PER_PIXEL, SIDE = 0.1, 1600
# Of a detection: its centre in metres, its sizes as a share, its heading, and how often it is lost.
NOISE_METRES, NOISE_SHARE, NOISE_RADIANS, MISSED = 0.15, 0.04, 0.04, 0.05

type Pair = frozenset[int]


def run(program: str, folder: Path, words: str) -> None:
    command = [SUMO / "bin" / program, *words.split(), "--xml-validation", "never"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def simulate(folder: Path, vehicles: int, seed: int) -> None:
    nodes, edges = ['<node id="c" x="0" y="0" type="priority"/>'], []
    for name, way in ARMS.items():
        nodes.append(f'<node id="{name}" x="{REACH * way.real}" y="{REACH * way.imag}"/>')
        road = f'numLanes="2" speed="13" priority="{1 + abs(int(way.real))}"'
        edges.append(f'<edge id="{name}_in" from="{name}" to="c" {road}/>')
        edges.append(f'<edge id="{name}_out" from="c" to="{name}" {road}/>')
    rng, moves = np.random.default_rng(seed), list(permutations(ARMS, 2))
    trips = [f'<vType id="car" length="{SIZE_LW[0]}" width="{SIZE_LW[1]}" {DRIVER}/>']
    for number, seconds in enumerate(rng.exponential(3.2, vehicles).cumsum()):
        entry, leaving = moves[rng.integers(len(moves))]
        start = (
            f'id="{number}" type="car" depart="{seconds:.1f}" departSpeed="max" departLane="best"'
        )
        trips.append(f'<trip {start} from="{entry}_in" to="{leaving}_out"/>')
    folder.mkdir(parents=True, exist_ok=True)
    for name, lines in (("nodes", nodes), ("edges", edges), ("routes", trips)):
        (folder / f"{name}.xml").write_text(f"<{name}>{''.join(lines)}</{name}>")
    network = "-n nodes.xml -e edges.xml -o net.xml"
    run("netconvert", folder, f"{network} --no-turnarounds --offset.disable-normalization")
    device = "probability 1", "measures TTC,PET", "thresholds 1.5,5", "file ssm.xml", "extratime 6"
    outputs = "--fcd-output fcd.xml --tripinfo-output trips.xml --precision 3"
    options = " ".join(f"--device.ssm.{option}" for option in device)
    words = f"-n net.xml -r routes.xml --step-length {1 / RATE} --seed {seed} {outputs} {options}"
    run("sumo", folder, words)


def site() -> Site:
    half = SIDE * METRES_PER_PIXEL / 2
    matrix = np.array([[METRES_PER_PIXEL, 0, -half], [0, -METRES_PER_PIXEL, half], [0, 0, 1]])
    plain, outline = (
        Site(matrix, size_wh=(SIDE, SIDE)),
        np.array([18 - 8j, 50 - 8j, 50 + 8j, 18 + 8j]),
    )
    arms = [
        Mark(name, plain.to_pixels((outline * way).view(float).reshape(-1, 2)))
        for name, way in ARMS.items()
    ]
    return replace(plain, arms=tuple(arms))


def exact_tracks(folder: Path) -> list[Track]:
    rows = defaultdict(list)
    for step in ElementTree.parse(folder / "fcd.xml").getroot():
        for one in step:
            values = (one.get(name) for name in ("x", "y", "angle", "speed"))
            rows[int(one.get("id"))].append([step.get("time"), *values])
    tracks = []
    for number, table in rows.items():
        seconds, x, y, bearing, speeds = np.array(table, float).T
        axes = np.unwrap(np.radians(90 - bearing))
        ahead = geometry.unit_vectors(axes)
        centres = np.column_stack([x, y]) - ahead * SIZE_LW[0] / 2  # SUMO places the front
        frames, velocities = np.rint(seconds * RATE).astype(int), ahead * speeds[:, None]
        one = Trajectory(
            0, MOTOR_VEHICLE, np.array(SIZE_LW), frames, seconds, centres, velocities, 0 * ahead,
            axes, True, np.zeros((len(frames), 4)), np.ones(len(frames), bool),
        )  # fmt: skip
        tracks.append(Track(number, one))
    return tracks


def tracked(exact: list[Track], seed: int) -> list[Track]:
    """Each has the number of the vehicle that it follows."""
    rng, ground = np.random.default_rng(seed), site()
    numbers = np.concatenate([np.full(len(one.frames), number) for number, one in exact])
    frames, boxes = (
        np.concatenate([getattr(one, name) for _, one in exact]) for name in ("frames", "boxes")
    )
    spreads = NOISE_METRES, NOISE_METRES, *np.multiply(NOISE_SHARE, SIZE_LW), NOISE_RADIANS
    quads = ground.to_pixels(geometry.quads_from_boxes(rng.normal(boxes, spreads)))
    quads, is_found = geometry.clockwise(quads), rng.random(len(quads)) > MISSED

    def observations() -> Iterator[Observation]:
        for frame in range(frames.max() + 1):
            own = quads[(frames == frame) & is_found]
            ones = np.ones(len(own))
            yield Observation(
                frame / RATE, Detections(own, 0 * ones.astype(int), ones > 0, ones), np.eye(3)
            )

    parts = defaultdict(list)
    for links in cut_at_gaps(link(observations(), ground, [MOTOR_VEHICLE], 0.5), RATE):
        for track, row in zip(links.track_ids, links.sightings):
            parts[track].append(row)
    pieces = list(smooth(([np.array(rows)] for rows in parts.values()), [MOTOR_VEHICLE], RATE))
    chains = journeys([Piece.of(one, np.full(3, np.nan)) for one in pieces])
    ours = [joined([pieces[number] for number in chain], RATE) for chain in chains]
    middles = [
        (*one.centres[len(one.frames) // 2], one.frames[len(one.frames) // 2]) for one in ours
    ]
    nearest = KDTree(np.column_stack([boxes[:, :2], frames])).query(middles)[1]
    return list(map(Track, numbers[nearest].tolist(), ours))


def turn_errors(folder: Path, tracks: list[Track]) -> int:
    names = list(ARMS)
    cells = Counter(
        tuple(names.index(trip.get(lane).split("_")[0]) for lane in ("departLane", "arrivalLane"))
        for trip in ElementTree.parse(folder / "trips.xml").getroot()
    )
    cells.subtract(event.what[:2] for event in analyse(tracks, site(), RATE).turns)
    return sum(map(abs, cells.values()))


def their_conflicts(folder: Path) -> dict[tuple[Pair, str], float]:
    found: dict[tuple[Pair, str], float] = {}
    for conflict in ElementTree.parse(folder / "ssm.xml").getroot().iter("conflict"):
        pair = frozenset(int(conflict.get(role)) for role in ("ego", "foe"))
        for tag, name, limit in zip(("minTTC", "PET"), Limits._fields, Limits()):
            text = conflict.find(tag).get("value")
            if text != "NA" and float(text) < limit:
                found[pair, name] = min(float(text), found.get((pair, name), math.inf))
    return found


def our_conflicts(tracks: list[Track]) -> dict[tuple[Pair, str], float]:
    """SUMO gives a post-encroachment time only where ways cross."""
    return {
        (frozenset(one.tracks), name): getattr(one, name)
        for one in find_conflicts(tracks, RATE, Limits())
        for name in Limits._fields
        if math.isfinite(getattr(one, name)) and (name == "ttc" or one.type != "rear-end")
    }


def comparison(theirs: dict, ours: dict, name: str) -> tuple[int, int, int, int]:
    """How many SUMO has, we have, both have, and both have within 0.2 s."""
    keys = [{key for key in found if key[1] == name} for found in (theirs, ours)]
    both = keys[0] & keys[1]
    return *map(len, (*keys, both)), sum(abs(theirs[key] - ours[key]) <= 0.2 for key in both)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    simulate(options.out, 500, options.seed)
    exact, theirs = exact_tracks(options.out), their_conflicts(options.out)
    rows = [["", "turn errors", "measure", "SUMO", "ours", "both", "within 0.2 s"]]
    for title, tracks in (("exact", exact), ("tracked", tracked(exact, options.seed))):
        errors, ours = turn_errors(options.out, tracks), our_conflicts(tracks)
        rows += [
            [title, str(errors), name, *map(str, comparison(theirs, ours, name))]
            for name in Limits._fields
        ]
    print(aligned(rows))


if __name__ == "__main__":
    main()
