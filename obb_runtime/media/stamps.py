"""From the stamps that a recorder gave its frames to the times at which it took them."""

import numpy as np
from scipy.ndimage import grey_opening

# A decoder holds back at most this many frames to put them in order.
DEEPEST_REORDERING = 16
FASTEST_CAMERA = 2000  # frames a second
# A stream is steady if this share of its steps are within this share of the usual one.
STEADY_SHARE, STEADY_SPREAD = 0.6, 0.25
# Frames that are closer than this, in seconds and in steps, arrived together.
BUNCHED_SECONDS, BUNCHED_STEPS = 0.015, 0.45
# A wait of this many steps is a stall if the frames after it catch up.
STALL_STEPS = 2.5
LONGEST_STALL = 5.0
# A wait of this many seconds, and this many usual steps, is no part of the rate.
HOLE_SECONDS, HOLE_STEPS = 2.0, 5
LATE_FRAMES = "frames came late, and their uneven times were evened out"


def typical_step(times: np.ndarray) -> float | None:
    """The seconds from one frame to the next, whatever holes and bursts there are."""
    steps = np.diff(np.sort(times))
    if not (steps > 1 / FASTEST_CAMERA).any():
        return None
    usual = float(np.quantile(steps, 0.5, method="lower"))
    short = steps[steps <= max(HOLE_SECONDS, HOLE_STEPS * usual)]
    waits = np.flatnonzero(short > short.mean())  # bursts count only if they are whole
    mean = float((short[waits[0] : waits[-1]] if len(waits) > 1 else short).mean())
    is_usual = _is_near(steps, usual)
    if is_usual.mean() >= STEADY_SHARE and usual >= min(BUNCHED_SECONDS, mean / 2):
        mean = float(steps[is_usual].mean())  # stamps may be rounded to milliseconds
    return mean if mean > 1 / FASTEST_CAMERA else None


def on_one_clock(stamps: np.ndarray, is_key: np.ndarray) -> tuple[np.ndarray, int]:
    """Stamps, in decoding order, that go on where the clock went back, and how often it did."""
    step = typical_step(np.unique(stamps)) or 1
    stamps = _without_strays(stamps, step)
    runs = np.split(stamps, _restarts(stamps, is_key, step))
    step = typical_step(max(runs, key=len)) or step
    for place in range(1, len(runs)):
        runs[place] = runs[place] - runs[place].min() + runs[place - 1].max() + step
    return np.concatenate(runs), len(runs) - 1


def _without_strays(stamps: np.ndarray, step: float) -> np.ndarray:
    """Put a stamp that is far from its neighbours, which agree with each other, between them."""
    reach = DEEPEST_REORDERING + 1
    before, own, after = stamps[: -2 * reach], stamps[reach:-reach], stamps[2 * reach :]
    is_stray = _is_near(after - before, 2 * reach * step) & ((own < before) | (own > after))
    mended = stamps.copy()
    mended[reach:-reach] = np.where(is_stray, (before + after) / 2, own)
    return mended


def _restarts(stamps: np.ndarray, is_key: np.ndarray, step: float) -> list[int]:
    """B-frames go back too. But they are no key frames, and go back only so far."""
    starts = [0]
    for index in np.flatnonzero(np.diff(stamps) < -step / 2) + 1:
        recent = stamps[max(index - DEEPEST_REORDERING, starts[-1]) : index]
        if is_key[index] or (len(recent) == DEEPEST_REORDERING and stamps[index] < recent.min()):
            starts.append(int(index))
    return starts[1:]


def evened_out(times: np.ndarray, step: float) -> tuple[np.ndarray, int]:
    """Strictly rising times from 0, given sorted ones, and how many frames had come late.

    After a late frame the next ones catch up, so lateness is a bump in the lag behind a steady
    clock. A hole or a change of rate is a slope that stays, and an opening leaves those alone.
    """
    numbers, steps = np.arange(len(times)), np.diff(times)
    lag = times - numbers * step
    reach = int(np.clip(LONGEST_STALL / step, 4, 1000))
    # A stream often opens with a burst, whereas a lag at its very end may be a hole.
    padded = np.r_[np.full(2 * reach, lag[:reach].min()), lag, np.full(2 * reach, lag[-1])]
    lateness = lag - grey_opening(padded, 2 * reach + 1)[2 * reach : -2 * reach]

    # Uneven times may be true ones, as a phone's are. Only bumps with a sign of delay go.
    is_sign = np.r_[steps < min(BUNCHED_SECONDS, BUNCHED_STEPS * step), False]
    if len(steps) and _is_near(steps, step).mean() >= STEADY_SHARE:
        is_sign[1:] |= steps > STALL_STEPS * step
    in_bump = lateness > step / 10
    bumps = np.cumsum(~in_bump)
    is_late = in_bump & np.isin(bumps, bumps[in_bump & is_sign])

    apart = numbers * min(step / 20, 1e-3)  # for frames that still share a stamp
    rising = np.maximum.accumulate(times - lateness * is_late - apart) + apart
    return (rising - rising[0]).round(6), int(is_late.sum())


def _is_near(values: np.ndarray, usual: float) -> np.ndarray:
    return np.abs(values - usual) <= STEADY_SPREAD * usual
