"""Turn counts as the edge relations that SUMO's routeSampler reads."""

import math
import re
from xml.etree import ElementTree

from obb_runtime.traffic.turning import Turning

NOT_IN_AN_ID = re.compile(r"[^\w.#-]")


def sumo_text(turning: Turning) -> str:
    """An arm's edges are named ARM_in and ARM_out. Times count from the first interval's start.

    Of several intervals each is written whole, since routeSampler cuts all to the shortest.
    """
    edges = [NOT_IN_AN_ID.sub("_", arm.name) for arm in turning.tally.site.arms]
    if len(set(edges)) < len(edges):
        edges = [f"{edge}_{number}" for number, edge in enumerate(edges, 1)]
    root = ElementTree.Element("data")
    bounds, intervals = turning.tally.clock.bounds, [one for one in turning.intervals if one.seen]
    for number, span, _ in intervals:
        start, end = bounds(number) if len(intervals) > 1 else span
        zero = bounds(intervals[0].number)[0] if len(intervals) > 1 else start
        times = {
            "id": str(number),
            "begin": f"{start - zero:.0f}",
            "end": f"{math.ceil(end - zero)}",
        }
        interval = ElementTree.SubElement(root, "interval", times)
        for entry, leaving, _ in turning.movements:
            if entry is not None and leaving is not None:
                ends = {"from": f"{edges[entry]}_in", "to": f"{edges[leaving]}_out"}
                count = turning.by_interval[number, entry, leaving]
                ElementTree.SubElement(interval, "edgeRelation", ends, count=str(count))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"
