"""The OpenMMLab plugin. Importing it registers every part in `mmrotate.registry`."""

from obb_plugins.host import check_host

check_host()

from obb_plugins import datasets, engine, evaluation, models, structures  # noqa: E402
