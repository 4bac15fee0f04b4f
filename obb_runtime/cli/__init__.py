"""The obb command. Each subcommand imports its work only when it runs."""

from typing import Any

import click

from obb_runtime.cli import counting, data, models, sites, traffic
from obb_runtime.cli.process import prepare_process
from obb_runtime.errors import InputError
from obb_runtime.utils.addresses import without_addresses
from obb_runtime.utils.extras import lacking


def _with_notes(error: BaseException) -> str:
    return without_addresses("\n".join([str(error), *getattr(error, "__notes__", ())]))


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            if (message := without_addresses(error.format_message())) != error.format_message():
                raise click.UsageError(message, error.ctx) from None
            raise
        except InputError as error:
            raise click.ClickException(_with_notes(error)) from error
        except ModuleNotFoundError as error:
            if error.name != "cv2":  # the one need that a plain install leaves out
                raise
            raise click.ClickException(lacking(error, "deploy", "This")) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(_with_notes(error)) from error
        except KeyboardInterrupt as error:
            click.echo(_with_notes(error), err=True)
            raise

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # in the order of use


@click.group(
    cls=Commands,
    commands=[
        traffic.survey,
        counting.count,
        traffic.label,
        data.frames,
        data.check,
        data.convert,
        models.train,
        models.predict,
        models.score,
        models.export,
        sites.calibrate,
        traffic.site,
        traffic.track,
        models.configs,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="obb-plugins")
def main() -> None:
    """Find vehicles, which way they face and where they stand, from drones and fixed cameras."""
    prepare_process()
