"""Time `obb count` on twelve generated hours with 20,000 vehicles.

python tools/benchmark/long_count.py OUT
"""

import resource
import sys
import time
from pathlib import Path

from contenders import obb

from obb_runtime.scenes.exact_survey import exact_trajectories, later, write_exact_survey

VEHICLES, REPEATS, SECONDS = 200, 100, 12 * 3600

if __name__ == "__main__":
    survey = Path(sys.argv[1], "survey")
    if not survey.exists():
        once = [one for one, _ in exact_trajectories(0, VEHICLES)]
        starts = range(0, SECONDS, SECONDS // REPEATS)
        write_exact_survey(survey, (later(one, at) for at in starts for one in once), SECONDS)
    start = time.perf_counter()
    obb("count", survey, "--out", survey.with_name("count"), "--overwrite")
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"{time.perf_counter() - start:.1f} s and {megabytes:.0f} MB")
