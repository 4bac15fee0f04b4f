"""The files that the DOTA evaluation server takes."""

from itertools import count
from pathlib import Path
from typing import Any

from mmengine.dist import is_main_process
from mmengine.logging import print_log
from mmrotate.registry import METRICS

from obb_plugins.evaluation.whole_images import WholeImageMetric
from obb_runtime.results.dota import write_submission
from obb_runtime.utils.output import make_writable_folder


@METRICS.register_module()
class DOTASubmission(WholeImageMetric):
    """Writes Task1.zip (oriented) and Task2.zip (upright) into `out_dir`.

    The folder is settled here, before any inference. If it holds an earlier submission, this
    one goes beside it, into `out_dir-2` and so on.
    """

    default_prefix = "submission"

    def __init__(self, out_dir: str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        first = Path(out_dir).resolve()
        folders = (first.with_name(f"{first.name}-{n}") if n > 1 else first for n in count(1))
        self.out_dir = next(folder for folder in folders if not any(folder.glob("Task?.zip")))
        if is_main_process():
            make_writable_folder(self.out_dir)
            print_log(f"The submission will be written to {self.out_dir}", "current")

    def compute_metrics(self, results: list[dict[str, Any]]) -> dict[str, float]:
        found = self.merged(results)
        for task in (1, 2):
            path = self.out_dir / f"Task{task}.zip"
            write_submission(path, found, self.dataset_meta["classes"], task)
            print_log(f"Wrote {path}", "current")
        return {"images": len(found), "detections": sum(map(len, found.values()))}
