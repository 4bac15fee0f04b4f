import cv2
import numpy as np
import pytest
import torch

from obb_plugins.models import CSPDarknet53, YOLOv4Neck
from obb_plugins.models.darknet_weights import VALUES, load_darknet_weights
from obb_runtime.errors import InputError


class Description:
    """YOLOv4 in Darknet's own terms, with random weights in the order that Darknet reads them."""

    def __init__(self):
        self.random = np.random.default_rng(0)
        self.sections, self.channels, self.values, self.outputs = [], [], [], []
        self.conv(32, 3)
        levels = [self.stage(*row) for row in ((64, 1), (128, 2), (256, 8), (512, 8), (1024, 4))]
        pooled = [self.leaky(512, 3)]
        for size in (5, 9, 13):
            self.route(pooled[-1])
            pooled.insert(0, self.add("maxpool", 512, size=size, stride=1))
        self.route(*pooled)
        tops = [self.leaky(512, 3)]
        for channels, level in ((256, levels[3]), (128, levels[2])):
            self.leaky(channels, 1)
            enlarged = self.add("upsample", channels, stride=2)
            self.route(level)
            self.route(self.leaky(channels, 1), enlarged)
            tops.append(self.leaky(channels, 5))
        last = tops.pop()
        for channels in (256, 512, 1024):
            self.conv(channels, 3, "leaky")
            self.outputs.append(f"conv_{self.conv(255, 1, 'linear')}")
            if tops:
                self.route(last)
                self.route(self.conv(channels, 3, "leaky", 2), tops.pop())
                last = self.leaky(channels, 5)

    def add(self, kind, channels, **settings):
        self.sections.append(f"[{kind}]\n" + "".join(f"{k}={v}\n" for k, v in settings.items()))
        self.channels.append(channels)
        return len(self.channels) - 1

    def route(self, *layers):
        self.add("route", sum(self.channels[n] for n in layers), layers=",".join(map(str, layers)))

    def conv(self, filters, size, activation="mish", stride=1):
        inputs, has_norm = (self.channels or [3])[-1] * size**2, activation != "linear"
        spans = [(-0.2, 0.2), (0.8, 1.2), (-0.2, 0.2), (0.8, 1.2)][: 4 if has_norm else 1]
        self.values += [self.random.uniform(*span, filters).astype("f4") for span in spans]
        self.values.append(
            self.random.standard_normal(filters * inputs, "f4") * (1.3 / inputs) ** 0.5
        )
        return self.add("convolutional", filters, batch_normalize=int(has_norm), filters=filters,
                        size=size, stride=stride, pad=1, activation=activation)  # fmt: skip

    def leaky(self, channels, count):
        return [self.conv(channels << n % 2, 1 + n % 2 * 2, "leaky") for n in range(count)][-1]

    def stage(self, channels, blocks):
        branch = channels if blocks == 1 else channels // 2
        start, bypass = self.conv(channels, 3, stride=2), self.conv(branch, 1)
        self.route(start)
        self.conv(branch, 1)
        for _ in range(blocks):
            self.conv(channels // 2, 1)
            self.conv(branch, 3)
            self.add("shortcut", branch, **{"from": -3, "activation": "linear"})
        self.route(self.conv(branch, 1), bypass)
        return self.conv(channels, 1)


@pytest.fixture(scope="module")
def darknet(tmp_path_factory):
    description, folder = Description(), tmp_path_factory.mktemp("darknet")
    header = np.array([0, 2, 5, 0, 0], "<i4").tobytes()
    (folder / "yolov4.weights").write_bytes(header + np.concatenate(description.values).tobytes())
    (folder / "yolov4.cfg").write_text(
        "[net]\nwidth=96\nheight=96\nchannels=3\n" + "".join(description.sections)
    )
    yield folder / "yolov4.cfg", folder / "yolov4.weights", description.outputs
    (folder / "yolov4.weights").unlink()


@torch.no_grad()
def test_features_match_opencvs_darknet_importer(darknet):
    cfg, weights, names = darknet
    backbone, neck, image = CSPDarknet53().eval(), YOLOv4Neck().eval(), torch.rand(1, 3, 96, 96)
    layers = load_darknet_weights(weights, backbone, neck)
    reference = cv2.dnn.readNetFromDarknet(str(cfg), str(weights))
    reference.setInput(image.numpy())
    for layer, level, expected in zip(layers, neck(backbone(image)), reference.forward(names)):
        assert expected.std(axis=(2, 3)).mean() > 0.01  # the image still shows in it
        assert np.abs(layer(level).numpy() - expected).max() < 1e-3


def test_wrong_and_cut_off_files_are_refused(darknet, tmp_path):
    narrow, path = CSPDarknet53(width=0.25), tmp_path / "bad.weights"
    for size, message in ((4 * VALUES, "cut off"), (4 * VALUES + 20, "not Darknet weights")):
        with path.open("wb") as file:
            file.truncate(size)
        with pytest.raises(InputError, match=message):
            load_darknet_weights(path, narrow)
    with pytest.raises(InputError, match="only the full-size"):
        load_darknet_weights(darknet[1], narrow)
