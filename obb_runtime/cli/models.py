"""The commands that train, export, run and score a model."""

import json
import shlex
from pathlib import Path
from typing import Any

import click

from obb_runtime.cli.options import (
    PATH,
    Positive,
    ReadsLabels,
    output_folder,
    takes_model,
    tell,
    tell_if_set_aside,
)
from obb_runtime.cli.process import interruptible
from obb_runtime.utils.choices import (
    EXPORT_FORMATS,
    MODELS,
    ONNX,
    RESULT_FORMATS,
    SCRATCH,
    SIZE_NAMES,
)
from obb_runtime.utils.shipped import READY_NAME, READY_WEIGHTS, weights_path

DEFAULT_MINUTES = 10


@click.command(cls=ReadsLabels)
@click.argument("data", type=PATH)
@output_folder
@click.option("--minutes", type=Positive(), help=f"Time to train for. Default: {DEFAULT_MINUTES}.")
@click.option("--epochs", type=Positive(), help="Passes over the images, in place of a time.")
@click.option("--model", type=click.Choice(MODELS), help="Default: fast, in the size that suits.")
@click.option(
    "--from", "start", type=PATH, metavar=f"{READY_NAME}|{SCRATCH}|MODEL",
    help=f"What to start from. Default: {READY_NAME} for vehicles from above.",
)  # fmt: skip
@click.option("--metres-per-pixel", type=Positive(1000), help="Lets a GeoTIFF set its own scale.")
@click.option("--resume", is_flag=True, help="Go on with a run that was killed.")
@click.option("--no-export", is_flag=True, help="Leave no ONNX or OpenVINO model.")
def train(
    data: Path,
    out: Path,
    overwrite: bool,
    minutes: float | None,
    epochs: float | None,
    model: str | None,
    start: Path | None,
    metres_per_pixel: float | None,
    resume: bool,
    no_export: bool,
    **reading: Any,
) -> None:
    """Train a detector on a labelled folder."""
    from obb_runtime.labels.folder import read_folder, with_usable_splits
    from obb_runtime.utils.door import Door
    from obb_runtime.utils.progress import progress_bar
    from obb_runtime.workflows.train import LIFTED, NAMES, lifted, suits_ready_model, train

    if model not in (None, *SIZE_NAMES) and start not in (None, Path(SCRATCH)):
        raise click.UsageError("--from brings its own network, so --model can only be a size")
    labelled = with_usable_splits(read_folder(data, **reading))
    labelled.part("train").refuse_unusable(data, need_objects=not labelled.needs_lifting)
    tell([] if labelled.needs_lifting else labelled.remarks())
    if not (start or model) and suits_ready_model(labelled):
        start = READY_WEIGHTS
        tell([f"Starting from the ready aerial model. --from {SCRATCH} starts from nothing."])
    start = weights_path(start) if start and start != Path(SCRATCH) else None
    inputs = [data, labelled.root, start]
    request = {
        "data": data, "front": reading["front"], "labels": reading["labels"],
        "minutes": minutes or (None if epochs else DEFAULT_MINUTES), "epochs": epochs,
        "model": model or MODELS[0], "start": start, "metres_per_pixel": metres_per_pixel,
        "resume": resume,
    }  # fmt: skip
    with (
        Door(out, "train", overwrite, inputs=inputs, names=NAMES, resumes=resume) as door,
        interruptible() as stop,
        progress_bar() as progress,
    ):
        if labelled.needs_lifting:
            labelled, front = lifted(labelled, door.draft, progress)
            request.update(data=out / LIFTED, front=front, labels=None)
        trained = train(labelled, door.draft, not no_export, progress, stop, **request)
        door.is_whole = trained.is_whole
    if trained.report:
        click.echo(trained.report.table())
    tell(trained.remarks)
    tell_if_set_aside(door)
    path = shlex.quote(str(door.place / trained.quickest))
    click.echo(f"\nTo use it: obb predict {path} IMAGES --out found --draw")


@click.command(cls=ReadsLabels)
@takes_model
@click.option("--format", "kind", type=click.Choice(EXPORT_FORMATS), default=ONNX)
@click.option("--out", type=PATH, required=True, help="A .onnx file, or a folder for OpenVINO.")
@click.option("--overwrite", is_flag=True, help="Replace a model that is there.")
@click.option("--int8", "data", type=PATH, metavar="DATA", help="Quantise, on these images.")
def export(
    model: Path, kind: str, out: Path, overwrite: bool, data: Path | None, **reading: Any
) -> None:
    """Write a model that runs without torch or OpenMMLab."""
    from obb_runtime.utils.door import Door, file_door
    from obb_runtime.utils.extras import import_extra

    if (kind == ONNX) != (out.suffix.lower() == ".onnx"):
        raise click.UsageError("--out is a .onnx file for ONNX, and a folder for OpenVINO")
    if kind == ONNX:
        door, name = file_door(out, overwrite, [model]), out.name
    else:
        door, name = Door(out, "export", overwrite, inputs=[model, data]), ""
    with door:
        exporting = import_extra("obb_plugins.export", "host", "Exporting")
        exporter = exporting.Exporter(weights_path(model))
        images = data and exporting.OwnImages.read(data, exporter.card.classes, **reading)
        if images and not images.classes:
            tell(
                [f"{data} has no labels of this model's classes, so the float model is the truth."]
            )
        result = exporter.write(kind, door.draft / name, images)
    if images and not result.int8_figures:
        tell([f"{data} shows no objects, so what INT8 loses could not be measured."])
    click.echo("\n".join([*result.lines(), f"Wrote {out}"]))


@click.command()
@takes_model
@click.argument("source", nargs=-1, required=True)
@output_folder
@click.option("--format", "result_format", type=click.Choice(RESULT_FORMATS), default="csv")
@click.option("--score", type=Positive(1), help="The lowest score to keep. Default: the model's.")
@click.option("--scale", type=Positive(), help="Enlarge by this. Default: found from the picture.")
@click.option("--tta", is_flag=True, help="Also look mirrored and turned: slower, surer.")
@click.option("--draw", is_flag=True, help="Save pictures with the detections on them.")
@click.option("--site", type=PATH, metavar="SITE.yaml", help="Add positions on the ground.")
def predict(
    model: Path,
    source: tuple[str, ...],
    out: Path,
    overwrite: bool,
    result_format: str,
    draw: bool,
    site: Path | None,
    **settings: Any,
) -> None:
    """Detect objects in images, folders, globs, GeoTIFFs or videos."""
    from obb_runtime.inference.detector import Detector
    from obb_runtime.media.listing import list_sources
    from obb_runtime.results.writers import NAMES
    from obb_runtime.utils.door import Door
    from obb_runtime.workflows.predict import predict
    from obb_runtime.workflows.sites import site_for

    files = list_sources(*source, leaving_out=out)
    detector = Detector(model, **settings)
    ground = site_for(model, detector.card.task, site) if site else None
    inputs = [model, site, *map(Path, source), *(file.path for file in files)]
    with (
        Door(out, "predict", overwrite, inputs=inputs, names=NAMES[result_format]) as door,
        interruptible() as stop,
    ):
        outcome = predict(detector, files, door.draft, result_format, draw, ground, stop)
        door.is_whole = not (outcome.faults or stop.is_set())
    click.echo(f"Found {outcome.detections} objects in {outcome.pictures} images. See {door.place}")
    tell(outcome.notes + detector.auto_scale.remarks())
    if ground and ground.estimate:
        tell([f"Positions and sizes rest on the site's scale, which is an {ground.estimate}."])
    tell_if_set_aside(door)
    if outcome.faults:
        heading = f"{len(outcome.faults)} of {len(files)} files could not be finished:"
        raise click.ClickException("\n".join([heading, *outcome.faults]))
    if stop.is_set():
        raise click.ClickException(f"Interrupted. The results end after {outcome.pictures} images.")


@click.command(cls=ReadsLabels)
@click.argument("results", type=PATH)
@click.argument("data", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the tables.")
def score(results: Path, data: Path, as_json: bool, **reading: Any) -> None:
    """Score detections.csv, or DOTA Task 1 files, against labels."""
    from obb_runtime.labels.folder import read_folder
    from obb_runtime.workflows.score import score_results

    labelled = read_folder(data, need_images=False, **reading)
    labelled.refuse_unusable(data)
    report, notes = score_results(results, labelled)
    tell(labelled.remarks() + notes)
    tables = f"{report.table()}\n\n{report.confusion_table()}"
    click.echo(json.dumps(report.to_json(), indent=1) if as_json else tables)


@click.command()
@output_folder
def configs(out: Path, overwrite: bool) -> None:
    """Copy the configs for mim, to read or to edit."""
    from obb_runtime.utils.door import Door, refuse_inside
    from obb_runtime.utils.files import find_files
    from obb_runtime.utils.output import copy_file
    from obb_runtime.utils.shipped import CONFIGS

    refuse_inside(out, CONFIGS)
    paths = find_files(CONFIGS, {".py"})
    with Door(out, "configs", overwrite) as door:
        for path in paths:
            copy_file(path, door.draft / path.relative_to(CONFIGS))
    click.echo(f"Copied {len(paths)} configs to {out}")
