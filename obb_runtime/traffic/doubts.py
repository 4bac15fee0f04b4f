"""What a survey's reader must be told about how far to trust it."""

from dataclasses import dataclass, field

from obb_runtime.tracking.observing import Observation
from obb_runtime.traffic.clock import Clock
from obb_runtime.utils.sequences import listed

MOST_SPANS_NAMED = 10
RARELY = 0.05  # a share of the frames


@dataclass
class Doubts:
    clock: Clock
    frames: int = 0
    seconds: float = 0.0  # of the last frame
    unregistered: int = 0  # frames
    unregistered_spans: list[list[float]] = field(default_factory=list)
    too_wide: int = 0  # sure detections
    stopped: str | None = None  # why it ended early

    def note(self, observation: Observation) -> None:
        if observation.to_reference is None:
            spans = self.unregistered_spans
            if not spans or spans[-1][1] < self.seconds:
                spans.append([observation.seconds] * 2)
            spans[-1][1] = observation.seconds
            self.unregistered += 1
        self.frames += 1
        self.seconds = observation.seconds

    @property
    def is_whole(self) -> bool:
        return not self.stopped and 2 * self.unregistered <= self.frames

    def warnings(self) -> list[str]:
        warnings = []
        if self.stopped:
            when = f"{self.clock.text(self.seconds)}, after {self.frames} frames"
            warnings.append(f"{self.stopped}. The results end at {when}.")
        if self.too_wide > RARELY * self.frames:
            warnings.append(
                f"{self.too_wide} detections too wide to be vehicles were left out. "
                "Check the site's scale, and that the model was trained on such a view."
            )
        if self.unregistered:
            spans = [" to ".join(map(self.clock.text, span)) for span in self.unregistered_spans]
            warnings.append(
                f"{self.unregistered} of {self.frames} frames could not be registered, and were "
                f"left out: {listed(spans, MOST_SPANS_NAMED)}. If the camera does not move, give "
                "--no-register."
            )
        return warnings
