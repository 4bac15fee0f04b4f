"""What `obb train` does: plan from the labels, write a config, run it, and report."""

from obb_plugins.training.exports import leave_exports
from obb_plugins.training.plan import Request
from obb_plugins.training.run import train
