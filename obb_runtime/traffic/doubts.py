"""What a survey's reader must be told about how far to trust it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.traffic.tally import KMH, Tally
from obb_runtime.utils.sequences import listed

MOST_SPANS_NAMED = 10
FEET_PER_METRE = 3.28
FEWEST_WORTH_TELLING = 3  # sure detections, which is what makes a vehicle
MOST_TOO_BRIEF = 0.15  # a share of the sure detections
MOST_LOST_AT_A_LINE = 0.03  # a share of its count
# Where the usual vehicle goes further between frames, queues can be taken for each other.
LONGEST_SAFE_STEP = 7.0
LOWEST_SAFE_RATE = 2
LEAST_RECOGNISED = 0.8


@dataclass
class Doubts:
    """The stages add what they meet. `weigh` then turns that and the results into sentences."""

    sentences: list[str] = field(default_factory=list)
    is_whole: bool = True
    stopped: str | None = None  # why it ended early
    is_other_view: bool = False  # whether the footage does not fit the site's own reference
    scale_error: float = 1
    # Of sure detections.
    linked: int = 0
    too_wide: int = 0
    too_brief: int = 0

    def add_too_brief(self, detections: int) -> None:
        self.too_brief += detections

    def weigh(self, tally: Tally, rate: float) -> None:
        coverage = tally.coverage
        self.is_whole = not self.stopped and 2 * coverage.unregistered <= coverage.frames
        self.sentences[:0] = [
            *self._on_time(tally),
            *on_labels(tally.site),
            *self._on_site(),
            *self._on_counts(tally, rate),
            *_on_estimate(tally),
        ]

    def _on_time(self, tally: Tally) -> Iterator[str]:
        coverage, text = tally.coverage, tally.clock.text
        if self.stopped:
            when = f"{text(coverage.duration)}, after {coverage.frames} frames"
            yield f"{self.stopped.rstrip('.')}. The results end at {when}."
        if gaps := coverage.gaps:
            spans = listed(
                [f"{text(start)} to {text(end)}" for start, end in gaps], MOST_SPANS_NAMED
            )
            missing = sum(end - start for start, end in gaps)
            yield (
                f"{missing:.0f} s of {coverage.duration:.0f} s were not seen, and their traffic is "
                f"missing from the counts: {spans}."
            )
        if coverage.unregistered:
            advice = (
                "" if self.is_other_view else " If the camera does not move, give --no-register."
            )
            yield (
                f"{coverage.unregistered} of {coverage.frames} frames could not be registered, and "
                f"were left out.{advice}"
            )

    def _on_site(self) -> Iterator[str]:
        if self.is_other_view:
            yield (
                "The video does not match the site's reference frame. If the site is of another "
                "camera or view, every count and speed is wrong: mark it again with `obb site`."
            )
        if (error := self.scale_error) != 1:
            is_feet = abs(abs(np.log(error)) - np.log(FEET_PER_METRE)) < 0.25
            yield (
                f"The scale seems wrong: vehicles measure {error:.2g} times their usual width, and "
                "speeds and sizes are off by as much. "
                + ("Were feet and metres mixed up?" if is_feet else "Check the site's lengths.")
            )
        if self.too_wide >= FEWEST_WORTH_TELLING:
            yield (
                f"{self.too_wide} detections too wide to be vehicles were left out. "
                "Check the site's scale, and that the model was trained on such a view."
            )

    def _on_counts(self, tally: Tally, rate: float) -> Iterator[str]:
        analysis = tally.analysis
        if self.too_brief >= max(MOST_TOO_BRIEF * self.linked, FEWEST_WORTH_TELLING):
            yield (
                f"{self.too_brief} of {self.linked} sure detections were in tracks too short to "
                "count. If they were vehicles, the counts are short: use more frames a second or "
                "a longer view."
            )
        if rate < LOWEST_SAFE_RATE and analysis.mean_speeds:
            speed = np.median([event.what for event in analysis.mean_speeds])
            if speed / rate > LONGEST_SAFE_STEP:
                yield (
                    f"At {KMH * speed:.0f} km/h, vehicles go {speed / rate:.0f} m between frames, "
                    "so some may be missed or taken for each other. Use 2 frames a second or more."
                )
        counts = Counter(event.mark for event in analysis.crossings)
        lost = Counter(
            event.mark
            for event in analysis.lost_at_lines
            if not tally.coverage.is_at_an_end(event.what, 2 / rate)
        )
        for line, number in sorted(lost.items()):
            if number > MOST_LOST_AT_A_LINE * counts[line]:
                yield (
                    f"{number} tracks begin or end on the line {tally.site.lines[line].name!r} and "
                    "are not counted there. Move it to where vehicles are in plain view."
                )


def on_labels(site: Site) -> Iterator[str]:
    if site.recognised < LEAST_RECOGNISED:
        yield (
            f"Only {site.recognised:.0%} of the motion on this road was recognised, as "
            "happens with dark, wet or coarse footage. Unless its labels were corrected, do not "
            "rely on counts, classes or speeds."
        )


def _on_estimate(tally: Tally) -> Iterator[str]:
    if estimate := tally.site.estimate:
        yield (
            f"The camera was found from its traffic, so speeds and lengths are an {estimate}. "
            "Control points in the site make them measurements."
        )
