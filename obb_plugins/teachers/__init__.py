"""General pretrained models that label footage."""

from obb_plugins.teachers.pretrained import PretrainedTeacher
