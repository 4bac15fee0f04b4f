"""The obb command. Each subcommand imports its work only when it runs."""

from __future__ import annotations

from typing import Any

import click

from obb_runtime import __version__
from obb_runtime.cli import data, models, sites
from obb_runtime.errors import InputError


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(str(error)) from error

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # in the order of use


@click.group(
    cls=Commands,
    commands=[
        data.frames,
        data.check,
        data.convert,
        models.train,
        models.predict,
        models.score,
        sites.calibrate,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__)
def main() -> None:
    """Find vehicles, which way they face and where they stand, from drones and fixed cameras."""
