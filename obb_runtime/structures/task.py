"""The two ways in which vehicles are seen."""

from enum import StrEnum


class Task(StrEnum):
    """The labels settle it, and a model's card carries it from there."""

    AERIAL = "aerial"
    BOTTOM_FACE = "bottom-face"

    @property
    def has_boxes(self) -> bool:
        """Whether a quad is a bottom face, with the whole vehicle's upright box beside it."""
        return self is Task.BOTTOM_FACE

    @property
    def is_from_above(self) -> bool:
        """Such a view has one scale and no upright, and its camera drifts."""
        return self is Task.AERIAL
