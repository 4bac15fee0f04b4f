"""Exact journeys are cut, and must come together again."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from obb_runtime.scenes.exact_survey import RATE, exact_trajectories
from obb_runtime.scenes.junction import Junction
from obb_runtime.tracking.joining import joined
from obb_runtime.tracking.stitching import Piece, journeys
from obb_runtime.traffic.analysis import analyse, infer_turns
from obb_runtime.traffic.coverage import Coverage, Span

GREY = np.array([50.0, 128, 128])


@pytest.fixture(scope="module")
def traffic():
    return exact_trajectories(2, 60)


def owners_of_journeys(traffic, is_hidden):
    """All look alike, so that only place, time and order tell them apart."""
    pieces = []
    for owner, (one, _) in enumerate(traffic):
        rows = np.flatnonzero(~is_hidden(owner, one))
        for run in np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1):
            piece = replace(one.take(run), label=0, size_lw=np.array([4.5, 1.8]))
            pieces += [(owner, piece)] * (len(run) > 3)
    pieces.sort(key=lambda item: item[1].frames[0])
    chains = journeys([Piece.of(one, GREY) for _, one in pieces])
    return len(pieces), [{pieces[number][0] for number in chain} for chain in chains]


@pytest.mark.parametrize(
    "is_hidden",
    [
        lambda owner, one: (np.hypot(*one.centres.T) < 9) & (owner % 3 == 0),  # while it turns
        lambda owner, one: abs(one.centres[:, 0] + 25) < 6,  # all, under a bridge, and queueing
        lambda owner, one: (one.speeds < 1.5) & (owner % 4 > 0),  # while it waits
    ],
)
def test_each_journey_is_whole_and_holds_one_vehicle(traffic, is_hidden):
    pieces, owners = owners_of_journeys(traffic, is_hidden)
    assert pieces > 75 and sorted(owners, key=min) == [{number} for number in range(60)]


def test_a_gap_is_filled_along_the_turn_and_marked(traffic):
    whole = next(one for one, (entry, leaving) in traffic if (leaving - entry) % 2)
    first, last = np.flatnonzero(np.hypot(*whole.centres.T) < 13)[[0, -1]]
    mended = joined([whole.take(slice(last, None)), whole.take(slice(first))], RATE)
    assert np.array_equal(mended.frames, whole.frames) and mended.pieces == 2
    assert np.hypot(*(mended.centres - whole.centres).T).max() < 2.5
    assert (~mended.is_seen).sum() == last - first


def test_a_movement_is_completed_only_where_one_fits_and_never_twice(traffic):
    site, tracks = Junction(0, False, 1).site, [one for one, _ in traffic]
    moves = Counter(move for _, move in traffic)
    turners = [n for n, (_, (a, b)) in enumerate(traffic) if (a - b) % 2 and moves[a, b] > 3]
    late, early, split = turners[0], turners[2], turners[4]

    def cut(number, rows):
        middle = np.hypot(*tracks[number].centres.T).argmin()
        return tracks[number].take(rows(middle))

    tracks.append(cut(split, lambda middle: slice(middle + 4, None)))
    tracks[split] = cut(split, lambda middle: slice(middle + 4))
    tracks[late] = cut(late, lambda middle: slice(middle + 4))
    lost = np.flatnonzero(np.hypot(*tracks[early].centres.T) < 16)[0]
    tracks[early] = tracks[early].take(slice(lost))  # before its lane parts
    analysis = analyse(enumerate(tracks), site, RATE)
    infer_turns(analysis, site, Coverage([Span(0, 999)], 999))
    turns = [event.what for event in analysis.turns]
    assert [n for n, turn in enumerate(turns) if turn.is_inferred] == [late, split]
    assert [turns[n][:2] for n in (late, split)] == [traffic[n][1] for n in (late, split)]
    assert turns[early].exit is None and turns[-1].entry is None


def test_nothing_is_joined_across_time_that_was_not_seen(traffic):
    one = traffic[0][0]
    pieces = [Piece.of(one.take(rows), GREY) for rows in (slice(20), slice(40, None))]
    assert journeys(pieces) == [[0, 1]] and journeys(pieces, [one.seconds[21]]) == [[0], [1]]
