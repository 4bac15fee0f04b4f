"""Ships configs/ inside the wheel, which pyproject.toml's package search cannot do alone."""

from setuptools import find_packages, setup

setup(
    packages=[
        *find_packages(include=["obb_*"]),
        "obb_plugins.configs",
        "obb_plugins.configs._base_",
    ],
    package_data={
        "obb_runtime.results.pages": ["*.html", "*.css", "*/*.js"],
        "obb_runtime.ready": ["CREDITS", "aerial/model.*", "aerial/model_openvino/*"],
    },
    package_dir={"obb_plugins.configs": "configs"},
)
