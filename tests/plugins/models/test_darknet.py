import numpy as np
import pytest
import torch
from darknet_reference import CHANNELS_KEPT, FEATURES, Description

from obb_plugins.models import CSPDarknet53, YOLOv4Neck
from obb_plugins.models.darknet_weights import VALUES, load_darknet_weights
from obb_runtime.errors import InputError


@pytest.fixture(scope="module")
def darknet(tmp_path_factory):
    description, weights = Description(), tmp_path_factory.mktemp("darknet") / "yolov4.weights"
    description.write_weights(weights)
    yield torch.from_numpy(description.image), weights
    weights.unlink()


@torch.no_grad()
def test_features_match_opencvs_darknet_importer(darknet):
    image, weights = darknet
    backbone, neck = CSPDarknet53().eval(), YOLOv4Neck().eval()
    layers = load_darknet_weights(weights, backbone, neck)
    with np.load(FEATURES) as saved:
        reference = list(saved.values())
    for layer, level, expected in zip(layers, neck(backbone(image)), reference, strict=True):
        assert expected.std(axis=(2, 3)).mean() > 0.01  # the image still shows in it
        assert np.abs(layer(level)[:, CHANNELS_KEPT].numpy() - expected).max() < 1e-3


def test_wrong_and_cut_off_files_are_refused(darknet, tmp_path):
    narrow, path = CSPDarknet53(width=0.25), tmp_path / "bad.weights"
    for size, message in ((4 * VALUES, "cut off"), (4 * VALUES + 20, "not Darknet weights")):
        with path.open("wb") as file:
            file.truncate(size)
        with pytest.raises(InputError, match=message):
            load_darknet_weights(path, narrow)
    with pytest.raises(InputError, match="only the full-size"):
        load_darknet_weights(darknet[1], narrow)
