"""Writing an export, and checking it before it takes its name."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from obb_plugins.export.files import in_onnx_runtime, in_openvino, publish, save
from obb_plugins.export.graph import trace
from obb_plugins.export.int8 import quantise
from obb_plugins.export.own_images import OwnImages
from obb_plugins.model_file.network import open_model
from obb_runtime.errors import InputError
from obb_runtime.inference.backends import Backend, OnnxBackend, OpenVinoBackend
from obb_runtime.scenes.camera import drone_camera, pole_camera
from obb_runtime.scenes.render import photograph
from obb_runtime.scenes.world import random_world
from obb_runtime.utils.choices import ONNX

CHECKED_SIZES = ((320, 192), (250, 410))
CHECKED_CANDIDATES = 50
MOST_PIXELS_APART = 0.1


class Result(NamedTuple):
    pixels_apart: float  # the largest difference between float export and checkpoint
    int8_figures: dict[str, tuple[float, float]]  # each in float and in INT8

    @property
    def int8_loss(self) -> float:
        return max((before - after for before, after in self.int8_figures.values()), default=0)

    def lines(self) -> list[str]:
        first = f"In float, corners differ from the checkpoint's by {self.pixels_apart:.2g} px."
        return [first] + [
            f"INT8 changes {name} by {after - before:+.3f}, from {before:.3f} to {after:.3f}."
            for name, (before, after) in self.int8_figures.items()
        ]


class Exporter:
    def __init__(self, model: Path) -> None:
        if model.suffix.lower() != ".safetensors":
            raise InputError(f"{model}: export starts from the model.safetensors of a training run")
        self.path = model
        self.detector, self.card = open_model(model)

    def write(self, kind: str, out: Path, int8: OwnImages | None = None) -> Result:
        with self.drafting(kind, int8) as (exact, quantised, result):
            publish(quantised or exact, out)
        return result

    @contextmanager
    def drafting(
        self, kind: str, int8: OwnImages | None = None
    ) -> Iterator[tuple[Path, Path | None, Result]]:
        """Temporary exports in float and, if asked, in INT8, and how they compare."""
        with tempfile.TemporaryDirectory() as folder:
            model = self._traced if kind == ONNX else in_openvino(self._traced, self.card)
            exact = save(in_onnx_runtime(model) if kind == ONNX else model, Path(folder, "float"))
            backend = OnnxBackend(exact) if kind == ONNX else OpenVinoBackend(exact, exact=True)
            apart = self._check(backend)
            if not int8:
                yield exact, None, Result(apart, {})
                return
            model = quantise(model, int8.crops(exact))
            quantised = save(model, Path(folder, "int8"))
            yield exact, quantised, Result(apart, int8.figures(exact, quantised))

    @cached_property
    def _traced(self) -> Any:
        return trace(self.detector, self.card)

    def _check(self, backend: Backend) -> float:
        """The largest distance between corners, over the best candidates in generated images."""
        rng, distances = np.random.default_rng(0), []
        camera = drone_camera if self.card.task.is_from_above else pole_camera
        for size in CHECKED_SIZES:
            image = photograph(random_world(rng), camera(rng, size), rng)[0]
            features = self.detector.features_of([image])
            wanted = self.detector.bbox_head.candidates(features, 0)[0]
            found = backend.candidates(image, 0)
            if not len(wanted) or len(wanted) != len(found):
                raise InputError(f"{self.path}: its export does not give the same candidates")
            best = np.argsort(-wanted.scores)[:CHECKED_CANDIDATES]
            distances += np.abs(wanted.quads - found.quads)[best].max(axis=(1, 2)).tolist()
        # Not the largest: a candidate that cannot tell front from rear may fall either way.
        if (typical := np.percentile(distances, 90)) > MOST_PIXELS_APART:
            raise InputError(f"{self.path}: its export differs from it by {typical:.2f} px")
        return max(distances)
