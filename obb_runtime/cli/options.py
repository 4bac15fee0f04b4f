"""Options that several commands share."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from obb_runtime.structures.task import Task
from obb_runtime.utils.choices import FRONT_EDGES, NO_FRONT
from obb_runtime.utils.shipped import model_path

if TYPE_CHECKING:
    from obb_runtime.utils.door import Door

PATH = click.Path(path_type=Path)
takes_model = click.argument("model", type=PATH, callback=lambda _, __, name: model_path(name))


class Positive(click.FloatRange):
    def __init__(self, largest: float | None = None) -> None:
        super().__init__(0, largest, min_open=True)

    def convert(self, value: Any, param: Any, ctx: Any) -> float:
        number = super().convert(value, param, ctx)
        return number if math.isfinite(number) else self.fail(f"{value} is not finite", param, ctx)


class ReadsLabels(click.Command):
    """A command with the options for reading DATA. `--classes` takes several names."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.params += [
            click.Option(
                ["--task"],
                type=click.Choice([task.value for task in Task]),
                help="Default: what the labels look like.",
            ),
            click.Option(
                ["--classes"],
                multiple=True,
                metavar="A B ...",
                help="Use only these. car=small-vehicle,van renames and merges.",
            ),
            click.Option(
                ["--front"],
                type=click.Choice([*FRONT_EDGES, NO_FRONT], case_sensitive=False),
                help="The edge that is the front, by its point numbers. Default: 1-2, unless "
                "the labels show that it means nothing.",
            ),
            click.Option(
                ["--labels"], metavar="PATTERN", help="Use only label files like '*.json'."
            ),
        ]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spelt_out: list[str] = []
        for word in args:
            if spelt_out[-2:-1] == ["--classes"] and not word.startswith("-"):
                spelt_out.append("--classes")
            spelt_out.append(word)
        return super().parse_args(ctx, spelt_out)


def output_folder(command: Callable[..., None]) -> Callable[..., None]:
    overwrite = click.option(
        "--overwrite",
        is_flag=True,
        help="Write into a folder that has files, in place of earlier results.",
    )
    out = click.option("--out", type=PATH, required=True, metavar="DIR", help="Where to write.")
    return out(overwrite(command))


def tell(lines: Iterable[str]) -> None:
    """Remarks go to standard error, so that standard output holds the result alone."""
    for line in lines:
        click.echo(line, err=True)


def tell_if_set_aside(door: Door) -> None:
    if door.place != door.folder:
        tell([f"This run is not whole, so it is in {door.place}, and the earlier results stay."])
