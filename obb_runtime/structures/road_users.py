"""The kinds of road user, each with its physics and its limits. In metres and seconds."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class RoadUser:
    """The defaults are a motor vehicle's."""

    usual_width: float = 1.85
    widest: float = 6.0  # twice a lorry, to allow for far and poorly seen ones

    # A new track may be going at any road speed, but hardly sideways.
    first_speed: float = 15.0
    first_side_speed: float = 3.0
    # How far velocity wanders in a second. Sideways it grows with speed, up to the same.
    wander: float = 1.8
    least_side_wander: float = 0.3
    side_wander_per_speed: float = 0.4
    turn_rate: float = 0.5  # radians a second
    follows_arcs: bool = True  # as anything on wheels does
    # The usual acceleration and its change, which are the smoother's prior.
    acceleration: float = 2.0
    jerk: float = 2.0

    # How long a track lasts unseen. One that stands is likely to be hidden in a queue.
    moving_gap: float = 3.5
    standing_gap: float = 6.0
    # After that, one that stood is still known again this much later, up to this far ahead.
    longest_hidden: float = 30.0
    farthest_hidden: float = 10.0

    waiting_speed: float = 0.3  # anything slower is written as zero
    standing_speed: float = 0.7  # the same for the tracker, whose speeds are rougher
    travelling_speed: float = 1.0  # anything slower is left out of mean speeds
    fastest_reversing: float = 4.0

    # A stay on one side of a line counts when it reaches this far and lasts this long.
    solid_metres: float = 1.5
    solid_seconds: float = 0.5
    parked_metres: float = 3.0  # one that strays less than this has not travelled


MOTOR_VEHICLE = RoadUser()
PEDESTRIAN = replace(
    MOTOR_VEHICLE,
    usual_width=0.6,
    farthest_hidden=2.0,
    first_speed=2.0,
    first_side_speed=2.0,
    wander=1.0,
    least_side_wander=1.0,
    turn_rate=2.0,
    follows_arcs=False,
    travelling_speed=0.4,
    fastest_reversing=0.7,
    solid_metres=0.5,
)
CYCLE = replace(
    MOTOR_VEHICLE,
    usual_width=0.7,
    farthest_hidden=4.0,
    first_speed=10.0,
    least_side_wander=0.6,
    turn_rate=1.0,
    travelling_speed=0.7,
    fastest_reversing=1.0,
    solid_metres=1.0,
)
KINDS = {
    **dict.fromkeys(("pedestrian", "person"), PEDESTRIAN),
    **dict.fromkeys(("bicycle", "cyclist", "motorcycle"), CYCLE),
}


def kind_of(class_name: str) -> RoadUser:
    return KINDS.get(class_name.casefold(), MOTOR_VEHICLE)
