"""The commands that prepare labelled data."""

from pathlib import Path
from typing import Any

import click

from obb_runtime.cli.options import PATH, ReadsLabels, output_folder, tell
from obb_runtime.utils.choices import LABEL_FORMATS


@click.command()
@click.argument("video", type=PATH)
@output_folder
@click.option("--count", type=click.IntRange(1, 2000), default=20, show_default=True)
@click.option("--unlike", type=PATH, metavar="DIR", help="Avoid frames like the images in here.")
def frames(video: Path, out: Path, overwrite: bool, count: int, unlike: Path | None) -> None:
    """Pick varied frames of a video to label."""
    from obb_runtime.media.listing import list_sources
    from obb_runtime.media.varied_frames import write_varied_frames
    from obb_runtime.utils.door import Door

    taken = [file.path for file in list_sources(unlike) if not file.is_video] if unlike else []
    # A frame may have been labelled since, so none is ever replaced.
    with Door(out, "frames", overwrite, inputs=[video], adds=True) as door:
        written = write_varied_frames(video, door.draft, count, taken)
    shortfall = " The video has no others that differ." if written < count else ""
    click.echo(f"Wrote {written} frames to {out}.{shortfall}")


@click.command(cls=ReadsLabels)
@click.argument("data", type=PATH)
@click.option("--preview", type=PATH, metavar="DIR", help="Save crops turned front-up, and more.")
def check(data: Path, preview: Path | None, **reading: Any) -> None:
    """Describe a labelled folder, and list its faults."""
    from obb_runtime.labels.folder import read_folder, with_usable_splits
    from obb_runtime.labels.summary import describe
    from obb_runtime.utils.door import Door, refuse_inside

    labelled = with_usable_splits(read_folder(data, **reading))
    if preview:
        refuse_inside(preview, labelled.root)
    if len(labelled.objects):
        click.echo("\n".join([describe(labelled), "", *labelled.remarks()]).rstrip())
        if preview:
            from obb_runtime.drawing.label_preview import write_preview  # matplotlib is slow

            with Door(preview, "check", overwrite=True, inputs=[data, labelled.root]) as door:
                write_preview(labelled, door.draft)
            click.echo(f"Open {preview / 'fronts.jpg'} to see that the fronts are right.")
    if labelled.broken:
        raise click.ClickException("\n".join(["These cannot be used:", *labelled.broken]))
    labelled.refuse_unusable(data)


@click.command(cls=ReadsLabels)
@click.argument("data", type=PATH)
@click.option("--to", type=click.Choice(LABEL_FORMATS, case_sensitive=False), required=True)
@output_folder
def convert(data: Path, to: str, out: Path, overwrite: bool, **reading: Any) -> None:
    """Copy a labelled folder into another format, keeping the front."""
    from obb_runtime.labels.convert import convert
    from obb_runtime.labels.folder import read_folder, with_usable_splits
    from obb_runtime.utils.door import Door, refuse_inside

    labelled = with_usable_splits(read_folder(data, **reading))
    labelled.refuse_unusable(data)
    refuse_inside(out, labelled.root)
    with Door(out, "convert", overwrite, inputs=[data, labelled.root]) as door:
        tell(labelled.remarks() + convert(labelled, to, door.draft))
    click.echo(f"Wrote {len(labelled.images)} images and {len(labelled.objects)} objects to {out}")
