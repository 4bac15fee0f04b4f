"""The commands that tie a camera to the ground."""

from dataclasses import replace
from pathlib import Path

import click

from obb_runtime.cli.options import PATH


def _lens_values(
    ctx: click.Context, param: click.Parameter, text: str | None
) -> list[float] | None:
    try:
        values = [float(value) for value in text.split(",")] if text else None
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    if values and not (5 <= len(values) <= 9 and min(values[:2]) > 0):
        raise click.BadParameter("give 5 to 9 numbers, of which fx and fy are above 0")
    return values


@click.command()
@click.argument("points", type=PATH)
@click.option("--out", type=PATH, required=True, metavar="SITE.yaml")
@click.option("--overwrite", is_flag=True, help="Replace the file that this command wrote.")
@click.option("--image", type=PATH, metavar="FRAME", help="Draw a metre grid on this frame.")
@click.option(
    "--lens", callback=_lens_values, metavar="FX,FY,CX,CY,K1[,K2,P1,P2,K3]",
    help="The lens distortion, in OpenCV's terms.",
)  # fmt: skip
@click.option("--fit-lens", is_flag=True, help="Estimate it from 6 points or more. Needs --image.")
def calibrate(
    points: Path,
    out: Path,
    overwrite: bool,
    image: Path | None,
    lens: list[float] | None,
    fit_lens: bool,
) -> None:
    """Fit the ground to a CSV of u,v in pixels against x,y in metres or lat,lon."""
    from obb_runtime.drawing.ground_pictures import draw_grid
    from obb_runtime.ground import calibration
    from obb_runtime.ground.lens import Lens
    from obb_runtime.ground.site_file import as_reference, save_site
    from obb_runtime.media.images import read_image, write_image
    from obb_runtime.utils.door import file_door

    if fit_lens and (lens or not image):
        raise click.UsageError("--fit-lens needs --image, and takes the place of --lens")
    known = calibration.read_points(points)
    frame = read_image(image) if image else None
    size = None if frame is None else (frame.shape[1], frame.shape[0])
    given = Lens(*lens) if lens else None
    model = calibration.fit_lens(known, size) if fit_lens and size else given
    site = calibration.fit_site(known, model, size)
    grid = f"{out.stem}_grid.jpg"
    with file_door(out, overwrite, [points, image]) as door:
        if frame is not None:
            site = replace(site, reference=as_reference(frame))
            write_image(door.draft / grid, draw_grid(frame, site, known.pixels))
        save_site(site, door.draft / out.name)
    click.echo(f"{calibration.residual_table(known, site)}\nWrote {out}")
    if frame is not None:
        click.echo(f"Open {out.with_name(grid)} to see that the grid follows the road.")
